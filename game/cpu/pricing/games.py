"""Games that weigh a card against the built-in cards of one cost."""

from collections.abc import Sequence
from random import Random
from typing import Final

from msgspec.structs import replace

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.cpu.selfplay import play_game
from game.cpu.tournament import points
from game.rules.abilities import AddToHand, Summon
from game.rules.cards import Card
from game.rules.descriptions import CardRef, Named
from game.rules.walking import rewritten

_FEWEST_PEERS: Final = 5
_PRINTED: Final = (
    "id", "name", "type", "realm", "rarity", "attack", "health", "durability", "text", "token", "tribes",
)  # fmt: skip


def copies_tried(card: Card) -> int:
    """More than a deck may hold, so that fewer games are needed; but a second Relic or World is a dead card."""
    return 4 if card.type in ("unit", "weapon") else 2


def edges(card: Card, cost: int, seeds: Sequence[int]) -> list[float]:
    """For each seed, a starter deck's points with the card at that cost, less its points with other cards of that cost.

    The two games have the same rival, seats and shuffle, so little but the card tells them apart.
    """
    tried, peers = at_cost(card, cost), _peers(card, cost)
    hosts = [deck.cards for deck in starter_decks()]
    most_kin = max(_kin(card, host) for host in hosts)
    homes = hosts if card.realm == "veil" else [host for host in hosts if _kin(card, host) == most_kin]
    found = []
    for seed in seeds:
        dice, seat = Random(seed), seed % 2
        home, rival = dice.choice(homes), dice.choice(hosts)
        others = [each for each in home if each.id != card.id and not each.type == card.type == "relic"]
        kept = dice.sample(others, min(len(others), len(home) - copies_tried(card)))
        rival = tuple(each for each in rival if each.id != card.id)
        scores = []
        for added in ([tried] * copies_tried(card), dice.choices(peers, k=copies_tried(card))):
            decks = (kept + added, rival)
            scores.append(points(play_game(decks[::-1] if seat else decks, ("normal", "normal"), seed), seat))
        found.append(scores[0] - scores[1])
    return found


def _kin(card: Card, deck: Sequence[Card]) -> int:
    return sum(each.realm == card.realm for each in deck)


def _peers(card: Card, cost: int) -> list[Card]:
    """Units and Weapons, which any deck can use. Where the cost has too few, those of the nearest costs join them."""
    usable = [each for each in built_in() if each.type in ("unit", "weapon") and not each.token and each.id != card.id]
    usable.sort(key=lambda each: abs(each.cost - cost))
    exact = [each for each in usable if each.cost == cost]
    return exact if len(exact) >= _FEWEST_PEERS else usable[:_FEWEST_PEERS]


def at_cost(card: Card, cost: int) -> Card:
    """Where the text names the card itself, that copy has the cost too."""
    itself = CardRef(card.name)

    def redirected(part: object) -> object:
        names_it = isinstance(part, Summon | AddToHand | Named) and part.ref.card is card
        return replace(part, ref=itself) if isinstance(part, Summon | AddToHand | Named) and names_it else part

    printed = {name: getattr(card, name) for name in _PRINTED}
    itself.card = Card(**printed, cost=cost, script=rewritten(card.script, redirected))
    return itself.card
