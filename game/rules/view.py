"""What one player may know of a match."""

from typing import Final

from msgspec import Struct

from game.rules.cards import Card
from game.rules.state import Piece, State

UNKNOWN: Final = Card(id="?", name="Unknown card", type="unit", cost=10**9, health=1)
"""Stands in for a hidden card. Nobody can afford it. Test for it by id: a copy may have crossed a process."""


class View(Struct, frozen=True):
    """`state` plays like the match, but without its generator, and both decks and the other hand hold UNKNOWN."""

    seat: int
    state: State
    own_deck: tuple[Card, ...]  # what is left of it, by cost and name


def view_of(state: State, seat: int) -> View:
    seen = state.clone()
    seen.rng = 0
    for player in seen.players:
        player.deck = [UNKNOWN] * len(player.deck)
    enemy = seen.players[1 - seat]
    enemy.hand = [Piece(piece.uid, UNKNOWN) for piece in enemy.hand]
    own_deck = sorted(state.players[seat].deck, key=lambda card: (card.cost, card.name, card.id))
    return View(seat, seen, tuple(own_deck))
