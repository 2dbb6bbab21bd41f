"""A key that two positions of one turn share when they are the same to play on from."""

from collections import Counter
from collections.abc import Hashable
from operator import attrgetter
from typing import Final

from msgspec.structs import astuple

from game.cpu.appraisal import appraise
from game.cpu.sight import cards_in_sight
from game.rules.pending import Delayed
from game.rules.state import Player, State

# Every field counts unless it is named here, so that a new one cannot be forgotten.
_TOLD_APART: Final = ("players", "deeds", "delayed", "hero", "deck", "hand", "units", "fallen")
_IMMATERIAL: Final = ("rng", "next_uid", "rules", "earlier_deeds")
_REST_OF_STATE, _REST_OF_PLAYER = (
    attrgetter(*(name for name in whole.__struct_fields__ if name not in _TOLD_APART + _IMMATERIAL))
    for whole in (State, Player)
)


def fingerprint(state: State) -> Hashable:
    """The same things done in another order leave the same position, unless a card can tell the difference."""
    texts = [appraise(card) for card in cards_in_sight(state)]
    is_ordered = any(text.minds_neighbours for text in texts)
    deeds = frozenset(Counter(state.deeds).items()) if any(text.minds_deeds for text in texts) else None
    first, second = state.players
    delayed = tuple(map(promise_key, state.delayed))
    return _REST_OF_STATE(state), deeds, delayed, _side(first, is_ordered), _side(second, is_ordered)


def promise_key(delayed: Delayed) -> Hashable:
    ability = delayed.pending
    meant = tuple(each and each.uid for each in (ability.it, ability.subject, ability.other, *ability.those))
    return delayed.turn, delayed.when, delayed.seat, ability.source.uid, ability.todo, ability.amount, meant


def _side(player: Player, is_ordered: bool) -> Hashable:
    row = [astuple(unit) for unit in player.units]
    return (
        _REST_OF_PLAYER(player), astuple(player.hero), tuple(row) if is_ordered else frozenset(row),
        tuple([(piece.card, piece.changes) for piece in player.hand]), len(player.deck),
        len(player.fallen), frozenset(player.fallen[player.older_fallen :]), player.fallen[-1:],
    )  # fmt: skip
