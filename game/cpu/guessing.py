"""Plausible worlds behind a view: a hand the opponent might hold, and an order for each deck.

The guess uses what any player knows: the cards that have been seen, and the game's card set. It knows no deck list.
"""

from collections import Counter
from random import Random
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.catalog.decks import copies_allowed
from game.catalog.library import built_in
from game.rules.cards import Card
from game.rules.passives import take_stock
from game.rules.state import Piece, Player, State
from game.rules.view import UNKNOWN, View

_NEUTRAL: Final = "veil"
_NEUTRAL_ODDS: Final = 0.35
_PASSED_OVER_ODDS: Final = 0.4  # a card that could have been played by now probably would have been


class Guess(Struct, frozen=True):
    seat: int
    own_deck: list[Card]
    enemy_cards: list[Card]  # the hand first, then the top of the deck
    rng: int

    def applied_to(self, state: State) -> State:
        """`state` with the hidden cards filled in. It may be later in the turn than the view the guess was made for."""
        world = state.clone()
        world.rng = self.rng
        me, enemy = world.players[self.seat], world.players[1 - self.seat]
        drawn = iter(self.own_deck[len(me.deck) :])
        me.hand = [piece if is_known(piece.card) else _as(piece, next(drawn, UNKNOWN)) for piece in me.hand]
        spare = iter(self.own_deck)
        me.deck = [card if is_known(card) else next(spare, UNKNOWN) for card in me.deck]
        held = iter(self.enemy_cards)
        enemy.hand = [piece if is_known(piece.card) else _as(piece, next(held, UNKNOWN)) for piece in enemy.hand]
        enemy.deck = [card if is_known(card) else next(held, UNKNOWN) for card in reversed(enemy.deck)][::-1]
        if world.restless or any(piece.card.own_costs for piece in me.hand + enemy.hand):
            take_stock(world)
        return world


def _as(piece: Piece, card: Card) -> Piece:
    return replace(piece, card=card)


def is_known(card: Card) -> bool:
    return card.id != UNKNOWN.id


def guesses(view: View, count: int) -> list[Guess]:
    """The same throughout a turn, so that a plan is not dropped halfway for a change of luck."""
    enemy = view.state.players[1 - view.seat]
    pool, dice = _pool(enemy), Random(enemy.turns)
    found = []
    for _ in range(count):
        # Sorting by these keys draws without replacement, in proportion to the odds.
        enemy_cards = [card for card, odds in sorted(pool, key=lambda entry: -(dice.random() ** (1 / entry[1])))]
        own_deck = sorted(view.own_deck, key=lambda _: dice.random())
        found.append(Guess(view.seat, own_deck, enemy_cards, dice.getrandbits(60)))
    return found


def _pool(enemy: Player) -> list[tuple[Card, float]]:
    """Each copy that the opponent may still have, with its odds."""
    gear = [piece.card for piece in (enemy.weapon, enemy.relic) if piece]
    seen = [card for card in (*enemy.fallen, *gear, *(unit.card for unit in enemy.units)) if not card.token]
    realms, copies_seen = {card.realm for card in seen} - {_NEUTRAL}, Counter(card.id for card in seen)
    likely = [card for card in built_in() if not realms or card.realm in realms or card.realm == _NEUTRAL]
    pool = []
    for card in {card.id: card for card in likely + seen}.values():
        odds = _NEUTRAL_ODDS if card.realm == _NEUTRAL and not copies_seen[card.id] else 1.0
        if card.cost < enemy.full_aether:
            odds *= _PASSED_OVER_ODDS
        pool += [(card, odds)] * (copies_allowed(card) - copies_seen[card.id])
    return pool
