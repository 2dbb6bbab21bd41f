"""A key that two positions of one turn share when they are the same to play on from."""

from collections import Counter
from collections.abc import Hashable
from operator import attrgetter
from typing import Final

from msgspec.structs import astuple

from game.cpu.appraisal import appraise
from game.rules.state import Player, State

# Every field counts unless it is named here, so that a new one cannot be forgotten.
_TOLD_APART: Final = ("players", "deeds", "hero", "deck", "hand", "units", "fallen")
_IMMATERIAL: Final = ("rng", "next_uid", "rules", "earlier_deeds")
_REST_OF_STATE, _REST_OF_PLAYER = (
    attrgetter(*(name for name in whole.__struct_fields__ if name not in _TOLD_APART + _IMMATERIAL))
    for whole in (State, Player)
)


def fingerprint(state: State) -> Hashable:
    """The same things done in another order leave the same position, unless places in a row matter."""
    deeds = frozenset(Counter(state.deeds).items()) if state.deeds else None
    first, second = state.players
    is_ordered = _places_matter(state)
    return _REST_OF_STATE(state), deeds, _side(first, is_ordered), _side(second, is_ordered)


def _places_matter(state: State) -> bool:
    player = state.players[state.active]
    cards = [unit.card for each in state.players for unit in each.units]
    cards += [piece.card for piece in (*player.hand, player.weapon, player.relic, state.world) if piece]
    return any(appraise(card).minds_neighbours for card in cards)


def _side(player: Player, is_ordered: bool) -> Hashable:
    row = [astuple(unit) for unit in player.units]
    return (
        _REST_OF_PLAYER(player), astuple(player.hero), tuple(row) if is_ordered else frozenset(row),
        tuple([(piece.card, piece.changes) for piece in player.hand]), len(player.deck),
        len(player.fallen), frozenset(player.fallen[player.older_fallen :]), player.fallen[-1:],
    )  # fmt: skip
