"""A short fingerprint of a position, by which a replay is held to the match that was played.

Stored records hold these, so the facts below never change, whatever a State gains. What a later mechanic does still
shows in them, as Health, cards or Aether.
"""

import hashlib

import msgspec

from game.rules.state import Character, Piece, Player, State


def digest(state: State) -> str:
    facts = (state.rng, state.active, state.phase, state.winner, _piece(state.world), *map(_player, state.players))
    return hashlib.blake2s(msgspec.json.encode(facts), digest_size=4).hexdigest()


def _player(player: Player) -> tuple[object, ...]:
    weapon = player.weapon
    return (
        (player.aether, player.turns, player.fatigue),
        _character(player.hero),
        [card.id for card in player.deck],
        [_piece(piece) for piece in player.hand],
        [(unit.card.id, _character(unit)) for unit in player.units],
        (_piece(weapon), weapon.attack, weapon.durability) if weapon else None,
        _piece(player.relic),
    )


def _character(one: Character) -> tuple[object, ...]:
    statuses = (one.burn, one.burn_turns, one.frozen, one.void, one.silenced)
    return one.uid, one.attack, one.health, one.max_health, sorted(one.keywords), statuses


def _piece(piece: Piece | None) -> tuple[int, str] | None:
    return (piece.uid, piece.card.id) if piece else None
