"""What counts usually come to, how often conditions hold, and how often triggers fire."""

from math import prod
from typing import Final, assert_never

from game.rules import counts
from game.rules.abilities import Ability, Moment
from game.rules.counts import Condition, Count
from game.rules.descriptions import ANY_CARD, Bounds, Kind, Target

EVEN_ODDS: Final = 0.5
USUAL_ROW: Final = 2
USUAL_HAND: Final = 3
USUAL_STAT: Final = 3

_USUAL_COUNT: Final = 2
_LONGEST_ODDS: Final = 0.02
_USUAL_HERO_HEALTH: Final = 20
_ONCE_A_MATCH: Final = 0.3  # spread over the turns that a card stays
_SHARE_OF_CARDS: Final = {None: 1.0, "unit": 0.8, "weapon": 0.15, "relic": 0.07, "world": 0.05}
_CARDS_IN: Final = {"hand": USUAL_HAND, "deck": 18, "fallen": 5}
_HOLDINGS: Final = {
    "cards": USUAL_HAND, "fallen_units": _USUAL_COUNT, "weapon": 0.5, "weapon_attack": _USUAL_COUNT, "relic": 0.5,
    "world": 0.5, "weapon_durability": 1, "aether": 1.5, "full_aether": 6, "turn": 0.5,
}  # fmt: skip
_DEEDS_A_TURN: Final = {
    "played": 0.8, "drawn": 1.3, "discarded": 0.2, "died": 0.6, "attacks": 1, "hero_attacks": 0.2, "hero_damage": 1.5,
    "healing": 0.5,
}  # fmt: skip
_TURNS_SO_FAR: Final = 6
FIRINGS_A_TURN: Final[dict[Moment, float]] = {
    "turn_starts": 0.8, "turn_ends": 1.0, "draws": 1.0, "uses_ability": 0.5,
    "plays_card": 1.3, "plays_unit": 1.0, "plays_weapon": 0.2, "plays_relic": 0.05, "plays_world": 0.05,
    "enters": 1.2, "dies": 0.7, "attacks": 0.9, "attacked": 0.5, "damaged": 0.8, "healed": 0.5, "burned": 0.5,
    "frozen": 0.5, "voided": 0.5, "silenced": 0.5, "discards": 0.25, "equips": 0.25, "weapon_breaks": 0.2,
    "gains_armour": 0.3, "deals_damage": 1.0, "kills": 0.4, "survives": 0.4, "has_attacked": 0.7, "targeted": 0.25,
    "strengthened": 0.35, "loses_shield": 0.25, "loses_stealth": 0.3, "thaws": 0.3, "returned": 0.15, "leaves": 0.7,
    "sacrificed": 0.2,
}  # fmt: skip


def firings(ability: Ability) -> float:
    """Of a trigger, in a round of turns."""
    if not (watch := ability.watch):
        return 0
    rate = FIRINGS_A_TURN[watch.moment] * share_of_characters(watch.subject) * share_of_cards(watch.kind)
    if watch.other:
        rate *= share_of_characters(watch.other) * (1 if watch.other.who.units else EVEN_ODDS)
    if watch.cause:
        rate *= EVEN_ODDS
    return min(rate, {None: rate, "turn": 0.8, "match": _ONCE_A_MATCH}[ability.once])


def share_of_characters(target: Target) -> float:
    """Of those on the right side, in a deck built for the card."""
    who = target.who
    if who.status or who.keyword or who.stats or who.tribe or who.heading or who.versus:
        return EVEN_ODDS
    return 0.75 if who.not_tribe or who.without else 1


def share_of_cards(kind: Kind) -> float:
    return _SHARE_OF_CARDS[kind.type] * (1 if kind in (ANY_CARD, Kind(kind.type)) else EVEN_ODDS)


def odds(condition: Condition | None) -> float:
    if condition is None:
        return 1
    count, bounds = condition.count, condition.bounds
    if isinstance(count, counts.Roll):
        lowest, highest = max(count.low, bounds.low), count.high if bounds.high is None else bounds.high
        return max(0, min(count.high, highest) - lowest + 1) / max(1, count.high - count.low + 1)
    if isinstance(count, counts.Chance | counts.Did | counts.Joined):
        return bounds.hold(1) * usual(count) + bounds.hold(0) * (1 - usual(count))
    return _odds_within(bounds, usual(count))


def _odds_within(bounds: Bounds, usually: float) -> float:
    """A player can often arrange what a card asks for, so only a demand far from the usual has worse than even odds."""
    if bounds.low > (within_reach := 1.5 * usually + 1):
        return max(_LONGEST_ODDS, EVEN_ODDS * (within_reach / bounds.low) ** 2)
    if bounds.high is not None and bounds.high < (within_reach := usually / 2 - 1):
        return EVEN_ODDS * (bounds.high + 1) / (within_reach + 1)
    return EVEN_ODDS


def usual(count: Count | None) -> float:  # noqa: C901 - a flat table
    """What it comes to in the middle of a match. With no count, a sentence resolves once."""
    match count:
        case None:
            return 1
        case counts.Characters(target) if target.who.tribe:
            return USUAL_ROW * 0.7
        case counts.Characters() | counts.BurnStacks() | counts.Died():
            return _USUAL_COUNT
        case counts.StatOf(target, stat) if not target.who.units:
            return {"health": _USUAL_HERO_HEALTH, "missing_health": _USUAL_HERO_HEALTH / 2}.get(stat, _USUAL_COUNT)
        case counts.StatOf(_, stat):
            return 1 if stat in ("missing_health", "armour") else USUAL_STAT
        case counts.Holding(what):
            return _HOLDINGS[what]
        case counts.CardsIn(zone, kind, side):
            return _CARDS_IN[zone] * share_of_cards(kind) * (2 if side == "any" else 1)
        case counts.ThoseCards(kind, stat):
            return share_of_cards(kind) * (USUAL_STAT if stat else 1)
        case counts.Tally(what, during, side, kind):
            turns = {"turn": 1, "last_turn": 1.5, "match": _TURNS_SO_FAR}[during]
            return _DEEDS_A_TURN[what] * turns * share_of_cards(kind) * (2 if side == "any" else 1)
        case counts.Counters():
            return _USUAL_COUNT
        case counts.ThatMuch():
            return USUAL_STAT
        case counts.Excess():
            return 1
        case counts.Did():
            return 0.7
        case counts.Chance(percent):
            return percent / 100
        case counts.Roll(low, high):
            return (low + high) / 2
        case counts.Half(whole):
            return usual(whole) / 2
        case counts.Lead(first, second):
            return max(usual(first) - usual(second), usual(first) / 4)
        case counts.Joined(how, conditions):
            return prod(map(odds, conditions)) if how == "and" else 1 - prod(1 - odds(each) for each in conditions)
        case _:
            assert_never(count)
