"""The engine protocol's spelling of actions and states."""

import re
from typing import Any

from game.catalog.problems import quoted
from game.rules.actions import END_TURN, Action, Attack, Choose, Concede, Mulligan, Play, Use
from game.rules.state import Character, Player, State

SEAT_NAMES = ("p1", "p2", "draw")

_NUMBER = r"[0-9]{1,6}"
_WHO = rf"p[12](?:\.u{_NUMBER})?"
_PLAY = re.compile(rf"play ({_NUMBER})(?: at ({_NUMBER}))?(?: > ({_WHO}))?")
_USE = re.compile(rf"use ({_WHO})(?: > ({_WHO}))?")
_ATTACK = re.compile(rf"attack ({_WHO}) > ({_WHO})")
_CHOOSE = re.compile(rf"choose ({_NUMBER})")
_MULLIGAN = re.compile(rf"keep|mulligan((?: {_NUMBER})*)")


class NotationError(ValueError):
    pass


def read_action(state: State, text: str) -> Action:
    text = " ".join(text.lower().replace(">", " > ").split())
    if text == "end":
        return END_TURN
    if text == "concede":
        return Concede()
    if found := _PLAY.fullmatch(text):
        at = None if found[2] is None else int(found[2])
        return Play(_hand_uid(state, found[1]), _uid(state, found[3]) if found[3] else None, at)
    if found := _USE.fullmatch(text):
        return Use(_uid(state, found[1]), _uid(state, found[2]) if found[2] else None)
    if found := _ATTACK.fullmatch(text):
        return Attack(_uid(state, found[1]), _uid(state, found[2]))
    if found := _CHOOSE.fullmatch(text):
        return Choose(int(found[1]))
    if found := _MULLIGAN.fullmatch(text):
        return Mulligan(tuple(_hand_uid(state, index) for index in (found[1] or "").split()))
    raise NotationError(
        f'{quoted(text)} is not an action; try "play 0 at 1 > p2.u0", "use p1.u0", "attack p1.u0 > p2" or "end"'
    )


def _hand_uid(state: State, index: str) -> int:
    hand = state.players[state.active].hand
    if int(index) >= len(hand):
        raise NotationError(f"There is no card {index} in a hand of {len(hand)}; cards count from 0")
    return hand[int(index)].uid


def _uid(state: State, name: str) -> int:
    seat_name, _, place = name.partition(".u")
    seat = SEAT_NAMES.index(seat_name)
    if not place:
        return seat
    units = state.players[seat].units
    if int(place) >= len(units):
        raise NotationError(f"There is no unit {name}; units count from 0")
    return units[int(place)].uid


def write_action(state: State, action: Action) -> str:
    match action:
        case Play(card, target, at):
            place = "" if at is None else f" at {at}"
            return f"play {_hand_index(state, card)}{place}{_aimed_at(state, target)}"
        case Use(unit, target):
            return f"use {_name(state, unit)}{_aimed_at(state, target)}"
        case Attack(attacker, target):
            return f"attack {_name(state, attacker)}{_aimed_at(state, target)}"
        case Choose(index):
            return f"choose {index}"
        case Mulligan(cards):
            return "mulligan " + " ".join(str(_hand_index(state, uid)) for uid in cards) if cards else "keep"
    return "concede" if isinstance(action, Concede) else "end"


def _hand_index(state: State, uid: int) -> int:
    return [piece.uid for piece in state.players[state.active].hand].index(uid)


def _aimed_at(state: State, uid: int | None) -> str:
    return "" if uid is None else f" > {_name(state, uid)}"


def _name(state: State, uid: int) -> str:
    for seat, player in enumerate(state.players):
        for place, unit in enumerate(player.units):
            if unit.uid == uid:
                return f"{SEAT_NAMES[seat]}.u{place}"
    return SEAT_NAMES[uid]


def write_state(state: State) -> dict[str, Any]:
    return {
        "active": SEAT_NAMES[state.active],
        # A match can end in the Draw or End Phase, which the protocol has no name for.
        "phase": {"draw": "play", "end": "attack"}.get(state.phase, state.phase),
        "winner": None if state.winner is None else SEAT_NAMES[state.winner],
        "world": state.world and state.world.card.name,
        "p1": _write_player(state.players[0]),
        "p2": _write_player(state.players[1]),
    }


def _write_player(player: Player) -> dict[str, Any]:
    weapon = player.weapon
    return _write_character(player.hero) | {
        "aether": player.aether,
        "turns": player.turns,
        "hand": [piece.card.name for piece in player.hand],
        "deck": [card.name for card in reversed(player.deck)],
        "relic": player.relic and player.relic.card.name,
        "weapon": weapon and {"name": weapon.card.name, "attack": weapon.attack, "durability": weapon.durability},
        "units": [
            {"name": unit.card.name, "attack": unit.attack, "max_health": unit.max_health}
            | {"keywords": sorted(unit.keywords), "silenced": unit.silenced}
            | _write_character(unit)
            for unit in player.units
        ],
    }


def _write_character(character: Character) -> dict[str, Any]:
    return {
        "uid": character.uid,
        "health": character.health,
        "burn": character.burn,
        "frozen": character.frozen > 0,
        "void": character.void,
    }
