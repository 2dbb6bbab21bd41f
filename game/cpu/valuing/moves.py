"""What it is worth to move cards between decks, hands, the fallen and play."""

from typing import Final, assert_never

from game.cpu.valuing.odds import USUAL_HAND, USUAL_ROW, share_of_cards
from game.cpu.valuing.worth import CARD, USUAL_UNIT
from game.rules.abilities import Move
from game.rules.descriptions import CardPick, Cards, Conjured, Kind, Named, Printed, Stored, Those

_IN_A_DECK: Final = 0.1
_BETTER_FOR: Final[dict[CardPick, float]] = {"asked": 1.3, "offered": 1.2, "costliest": 1.3, "cheapest": 0.7}
_MOST_CARDS: Final = 4
_STATS_AN_AETHER: Final = 1.8


def move_worth(move: Move) -> float:
    """To the player who acts."""
    if move.to == "shown":
        return 0
    cards = move.cards
    quality = _BETTER_FOR.get(cards.pick, 1) if isinstance(cards, Stored | Conjured) else 1
    gained, lost = _on_arrival(move) * (-1 if move.theirs else 1), 0.0
    if isinstance(cards, Stored) and not move.copy:
        lost = {"hand": CARD, "deck": _IN_A_DECK, "fallen": 0}[cards.zone] * (-1 if cards.side == "enemy" else 1)
        if cards.pick == "asked" and lost > gained:
            quality = 0.7  # the player gives up the worst
    return cards_meant(cards) * quality * (gained - lost)


def _on_arrival(move: Move) -> float:
    match move.to:
        case "hand" | "drawn":
            return CARD
        case "play":
            is_resized = move.attack is not None and move.health is not None
            return (move.attack or 0) + (move.health or 0) + 1 if is_resized else body_of(move.cards)
        case "deck" | "top" | "bottom":
            return 3 * _IN_A_DECK
        case "fallen" | "nowhere" | "shown":
            return 0
        case _:
            assert_never(move.to)


def cards_meant(cards: Cards) -> float:
    """How many there usually are."""
    match cards:
        case Stored(zone, "all", kind):
            return (USUAL_HAND if zone == "hand" else _MOST_CARDS) * share_of_cards(kind)
        case Stored(zone, _, kind, count):
            is_sure = zone == "deck" and not cards.among
            return min(count, _MOST_CARDS) * (1 if is_sure else 0.5 + 0.4 * share_of_cards(kind))
        case Named(_, count) | Conjured(_, _, _, count):
            return min(count, _MOST_CARDS)
        case Printed(target, count):
            return min(count, _MOST_CARDS) * (USUAL_ROW if target.pick == "all" else 1)
        case Those():
            return 1
        case _:
            assert_never(cards)


def body_of(cards: Cards) -> float:
    """What one of them is usually worth in play."""
    match cards:
        case Named(ref):
            card = ref.card
            if card.type == "unit":
                return card.attack + card.health
            return 0.8 * card.attack * min(card.durability, 4) if card.type == "weapon" else USUAL_UNIT
        case Stored(kind=kind) | Conjured(kind=kind):
            return _body_of_kind(kind)
        case Printed() | Those():
            return USUAL_UNIT
        case _:
            assert_never(cards)


def _body_of_kind(kind: Kind) -> float:
    for stat, bounds in kind.stats:
        if stat == "cost":
            highest = bounds.low + 2 if bounds.high is None else bounds.high
            return 1 + _STATS_AN_AETHER * min(10, (bounds.low + 2 * highest) / 3)
    return USUAL_UNIT
