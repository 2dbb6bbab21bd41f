"""The engine protocol's spelling of actions and states."""

import re
from typing import Any, assert_never

from game.catalog.problems import quoted
from game.rules.actions import (
    END_TURN,
    TAKE_AETHER,
    Action,
    Attack,
    Choose,
    Concede,
    EndTurn,
    Mulligan,
    Play,
    TakeAether,
    Use,
)
from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.state import Character, Piece, Player, State, Unit
from game.rules.view import UNKNOWN

SEAT_NAMES = ("p1", "p2", "draw")

_NUMBER = r"[0-9]{1,6}"
_WHO = rf"p[12](?:\.u{_NUMBER})?"
_PLAY = re.compile(rf"play ({_NUMBER})(?: at ({_NUMBER}))?(?: > ({_WHO}))?")
_FIXTURE = rf"world|p[12]\.(?:weapon|relic|power|t{_NUMBER})"
_USE = re.compile(rf"use ({_WHO}|{_FIXTURE})(?: > ({_WHO}))?")
_ATTACK = re.compile(rf"attack ({_WHO}) > ({_WHO})")
_CHOOSE = re.compile(rf"choose ({_NUMBER})")
_MULLIGAN = re.compile(rf"keep|mulligan((?: {_NUMBER})*)")


class NotationError(ValueError):
    pass


def read_action(state: State, text: str) -> Action:
    text = " ".join(text.lower().replace(">", " > ").split())
    if text == "end":
        return END_TURN
    if text == "take aether":
        return TAKE_AETHER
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


def _fixtures(state: State) -> dict[str, Piece]:
    """The cards in play that are not units, by name."""
    found = {"world": state.world}
    for seat, player in zip(SEAT_NAMES, state.players, strict=False):
        found |= {f"{seat}.weapon": player.weapon, f"{seat}.relic": player.relic, f"{seat}.power": player.power}
        found |= {f"{seat}.t{place}": treasure for place, treasure in enumerate(player.treasures)}
    return {name: piece for name, piece in found.items() if piece}


def _uid(state: State, name: str) -> int:
    if re.fullmatch(_FIXTURE, name):
        if (piece := _fixtures(state).get(name)) is None:
            raise NotationError(f"There is no {name} in play")
        return piece.uid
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
        case TakeAether():
            return "take aether"
        case Concede():
            return "concede"
        case EndTurn():
            return "end"
    assert_never(action)


def _hand_index(state: State, uid: int) -> int:
    return [piece.uid for piece in state.players[state.active].hand].index(uid)


def _aimed_at(state: State, uid: int | None) -> str:
    return "" if uid is None else f" > {_name(state, uid)}"


def _name(state: State, uid: int) -> str:
    for seat, player in enumerate(state.players):
        for place, unit in enumerate(player.units):
            if unit.uid == uid:
                return f"{SEAT_NAMES[seat]}.u{place}"
    return next((name for name, piece in _fixtures(state).items() if piece.uid == uid), None) or SEAT_NAMES[uid]


def write_state(state: State) -> dict[str, Any]:
    return {
        "active": SEAT_NAMES[state.active],
        # A match can end in the Draw or End Phase, which the protocol has no name for.
        "phase": {"draw": "play", "end": "attack"}.get(state.phase, state.phase),
        "winner": None if state.winner is None else SEAT_NAMES[state.winner],
        "world": state.world and state.world.card.name,
        "p1": _write_player(state, state.players[0]),
        "p2": _write_player(state, state.players[1]),
        "choice": state.choice and _write_choice(state, state.choice),
        "counters": {name: held for name, piece in _fixtures(state).items() if (held := state.counters_on(piece.uid))},
    }


def _write_choice(state: State, choice: Choice) -> dict[str, Any]:
    options = [
        {
            "label": option.label,
            "card": option.card and option.card.name,
            "target": None if option.character is None else _name(state, option.character),
        }
        for option in choice.options
    ]
    return {"card": choice.card.name, "prompt": choice.prompt, "options": options}


def _write_player(state: State, player: Player) -> dict[str, Any]:
    weapon = player.weapon
    return _write_character(player.hero) | {
        "aether": player.aether,
        "spare_aether": player.spare_aether,
        "turns": player.turns,
        "hand": [_known_name(piece.card) for piece in player.hand],
        "costs": [_known_name(piece.card) and player.prices.of_held(piece) for piece in player.hand],
        "deck": [_known_name(card) for card in reversed(player.deck)],
        "fallen": [card.name for card in player.fallen],
        "relic": player.relic and player.relic.card.name,
        "power": player.power and player.power.card.name,
        "treasures": [piece.card.name for piece in player.treasures],
        "weapon": weapon and {"name": weapon.card.name, "attack": weapon.attack, "durability": weapon.durability},
        "units": [_write_unit(state, unit) for unit in player.units],
    }


def _known_name(card: Card) -> str | None:
    return None if card.id == UNKNOWN.id else card.name


def _write_unit(state: State, unit: Unit) -> dict[str, Any]:
    return _write_character(unit) | {
        "name": unit.card.name,
        "attack": unit.attack,
        "keywords": sorted(unit.keywords),
        "silenced": unit.silenced,
        "abilities": [ability.wording for ability in unit.abilities],
        "counters": state.counters_on(unit.uid),
    }


def _write_character(character: Character) -> dict[str, Any]:
    return {
        "uid": character.uid,
        "health": character.health,
        "max_health": character.max_health,
        "armour": character.armour,
        "burn": character.burn,
        "frozen": character.frozen > 0,
        "void": character.void,
        "attacked": character.attacked,
        "traits": sorted(character.traits),
    }
