"""What the networks are told of each card in play or in a hand. A zone's inputs are the sum of its cards' marks."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Final

from game.cpu.appraisal import appraise
from game.cpu.pricing.estimate import estimate
from game.cpu.reach import punch
from game.cpu.standing import as_plain
from game.rules.cards import Card
from game.rules.descriptions import Keyword
from game.rules.state import Player, State
from game.rules.view import UNKNOWN

Sketch = tuple[int, Card | None, int, int, frozenset[Keyword], bool, bool]
"""A zone, a card unless it is silenced, Attack, Health, keywords, and whether it is Frozen and whether it withers.

Health is what the next End Phase will leave; a Weapon's is its Durability.
"""

_HAND, _GEAR = 2, 4  # zone 0 is the active player's row; each of the other player's zones comes one later
_NO_KEYWORDS: Final[frozenset[Keyword]] = frozenset()
_MOST: Final = 10
_BLANK: Final = Card(id="blank", name="Blank", type="unit", cost=0)


def sketches(state: State) -> list[Sketch]:
    """The active player is taken to be ending the turn."""
    found: list[Sketch] = []
    _sketch_side(found, state.players[state.active], 0)
    _sketch_side(found, state.players[1 - state.active], 1)
    return found


def _sketch_side(found: list[Sketch], player: Player, side: int) -> None:
    for unit in player.units:
        attack, health = unit.attack - unit.turn_attack, unit.health
        if unit.traits or unit.loans or unit.armour or unit.abilities:
            attack, health = map(round, as_plain(unit)[:2])
        withering, card = unit.burn + unit.void, None if unit.silenced else unit.card
        found.append((side, card, attack, health - withering, unit.keywords, unit.frozen + side > 1, withering > 0))
    for piece in player.hand:
        if (card := piece.card).id != UNKNOWN.id and (card.type != "relic" or not player.relic):
            found.append((_HAND + side, card, 0, 0, _NO_KEYWORDS, False, False))
    if weapon := player.weapon:
        found.append((_GEAR + side, weapon.card, weapon.attack, weapon.durability, _NO_KEYWORDS, False, False))
    if player.relic:
        found.append((_GEAR + side, player.relic.card, 0, 0, _NO_KEYWORDS, False, False))


def _of_unit(sketch: Sketch) -> list[float]:
    card, keywords, is_frozen, withers = sketch[1] or _BLANK, *sketch[4:]
    attack, health = _capped(sketch[2]), _capped(sketch[3])
    lives = health > 0
    text, hidden = appraise(card), "stealth" in keywords
    guards, each_turn = "guard" in keywords and not hidden, _capped(text.each_turn.usually())
    alive = (
        1, *_steps(attack, 1, 2, 3, 4, 5, 6, 8), *_steps(health, 2, 3, 4, 5, 6, 8),
        *(attack * (health <= most) for most in (1, 2, 3, 4)), health * (attack >= 3),
        guards, guards * attack, guards * health, hidden, hidden * each_turn, is_frozen, is_frozen * attack, withers,
        *map(_capped, (text.each_turn.flat, text.each_turn.friend, text.each_turn.enemy, text.ability, text.on_death)),
        each_turn * (health <= 2), each_turn * (health >= 5), card.has_auras, _bargain(card),
        *(not card.moments.isdisjoint(kind) for kind in _KINDS_OF_MOMENT),
    )  # fmt: skip
    return [*(each * lives for each in alive), not lives, attack * (not lives)]


_KINDS_OF_MOMENT: Final = (
    ("turn_starts",), ("turn_ends",), ("attacks", "has_attacked", "deals_damage", "kills"),
    ("attacked", "damaged", "survives"), ("enters", "plays_card", "plays_unit", "draws"),
)  # fmt: skip


def _of_held(sketch: Sketch) -> list[float]:
    card = sketch[1] or _BLANK
    text, keywords = appraise(card), card.script.keywords
    return [
        1, *_steps(card.cost, 2, 3, 4, 5, 6, 8), *(card.type == kind for kind in ("weapon", "relic", "world")),
        _bargain(card), _capped(text.on_play), _capped(text.each_turn.usually()), text.helps_friends,
        bool(card.choice and card.choice.who.side != "friendly"), min(punch(card), 6),
        _capped(card.health) * ("guard" in keywords), _capped(card.attack) * ("haste" in keywords),
    ]  # fmt: skip


def _of_gear(sketch: Sketch) -> list[float]:
    """Only its good is told: printed cards never do their owner harm, and a player's own may."""
    _, card, attack, durability, *_ = sketch
    text = appraise(card := card or _BLANK)
    helps = card.type == "relic" and text.each_turn.usually() + text.ability > 0
    worth = text.each_turn.flat, text.each_turn.friend, text.each_turn.enemy, text.ability, card.cost
    return [*_steps(attack, 1, 2, 3, 4, 5), *_steps(durability, 2, 3), helps, *(helps * _capped(n) for n in worth)]


def _steps(number: float, *thresholds: int) -> list[bool]:
    return [number >= each for each in thresholds]


def _capped(number: float) -> float:
    return max(0, min(number, _MOST))


def _bargain(card: Card) -> float:
    return 0 if card is _BLANK or card.token else max(-2, min(estimate(card).fair_cost - card.cost, 2))


_ZONES: Final[Sequence[Callable[[Sketch], list[float]]]] = (_of_unit, _of_unit, _of_held, _of_held, _of_gear, _of_gear)
_STARTS: Final = (0, *accumulate(len(zone((0, None, 0, 0, _NO_KEYWORDS, False, False))) for zone in _ZONES))
MARKS: Final = _STARTS[-1]
"""How many inputs the zones have together."""
ROW_MARKS: Final = _STARTS[_HAND]
"""How many of them, from the first, tell of the two rows."""


def marks(sketch: Sketch) -> tuple[int, list[float]]:
    """Where its zone's inputs start, and what it adds to them."""
    return _STARTS[sketch[0]], _ZONES[sketch[0]](sketch)
