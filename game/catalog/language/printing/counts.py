"""Counts and conditions in house style."""

from typing import assert_never

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.printing.nouns import STATS, STATUSES, Voice, bounded, described, kind_of, one, some, words
from game.rules import counts as c
from game.rules.counts import Condition, Count
from game.rules.descriptions import ANYONE, Bounds, Kind, Side, Target, Who
from game.rules.walking import rewritten

SOME, NONE = Bounds(1), Bounds(high=0)
_PLAYERS: dict[Side, str] = {"friendly": "you", "enemy": "your opponent"}
_PERIODS = {"turn": "this turn", "last_turn": "last turn", "match": "this match"}
_DONE = {"played": "played", "drawn": "drew", "discarded": "discarded"}


def counters(name: str, *, many: bool) -> str:
    return words(name, "counters" if many else "counter")


def things(count: Count, voice: Voice, *, many: bool = False) -> str | None:
    """What is counted, if it is things and not an amount."""
    s = "s" * many
    match count:
        case c.Characters(target) if target.pick == "all":
            return words(target.who.other and "other", described(target.who, many=many))
        case c.Characters(target) if target.pick == "adjacent":
            return f"adjacent {described(replace(target.who, heroes=False), many=many)}"
        case c.Died(target) if target == voice.scope.meaning(d.THEM):
            return f"unit{s} that died this way"
        case c.ThoseCards(kind, None):
            return f"{kind_of(kind, many=many)} among those cards"
        case c.BurnStacks(target):
            return f"Burn on {voice.target(target)}"
        case c.Holding("cards", side):
            return f"card{s} in {voice.zone('hand', side)}"
        case c.Holding("fallen_units", side):
            return words("fallen", side != "any" and side, f"unit{s}")
        case c.Holding("weapon" | "relic" | "world" as slot, side):
            return words(slot != "world" and side != "any" and side, f"{slot.title()}{s}")
        case c.CardsIn(zone, kind, side):
            return f"{kind_of(kind, many=many)} {'among' if zone == 'fallen' else 'in'} {voice.zone(zone, side)}"
        case c.Tally("died", during, side, kind):
            noun = kind_of(
                replace(kind, type=None if kind.tribe else "unit"), many=many, adjective=side * (side != "any")
            )
            return f"{noun} that died {_PERIODS[during]}"
        case c.Tally("played" | "drawn" | "discarded" as what, during, side, kind):
            return f"{kind_of(kind, many=many)} {_PLAYERS.get(side, 'they')} {_DONE[what]} {_PERIODS[during]}"
        case c.Tally("attacks" | "hero_attacks" as what, during, side):
            return f"time{s} {_attacker(what, side)} attacked {_PERIODS[during]}"
        case c.Counters(name):
            return f"{counters(name, many=many)} on {voice.target(d.THIS)}"
    return None


def _attacker(what: str, side: Side) -> str:
    return _PLAYERS.get(side, "they") if what == "attacks" else "your hero" if side == "friendly" else "the enemy hero"


def measure(count: Count, voice: Voice) -> str:
    match count:
        case c.StatOf(Target("most" | "least" as pick, who, by=by), stat) if by == stat:
            among = words(who.other and "other", described(who, many=True))
            return f"the {'highest' if pick == 'most' else 'lowest'} {STATS[stat]} among {among}"
        case c.StatOf(target, stat):
            if target.pick in ("all", "adjacent") and target.who.units:
                return f"the total {STATS[stat]} of {voice.target(target)}"
            return f"{voice.possessive(target)} {STATS[stat]}"
        case c.Holding("weapon_attack" | "weapon_durability" as what, side):
            return f"{voice.whose(side)} Weapon's {what.removeprefix('weapon_').title()}"
        case c.Holding("aether" | "full_aether" as what, side):
            return f"{voice.whose(side)} {'unspent' if what == 'aether' else 'maximum'} Aether"
        case c.ThoseCards(_, stat) if stat:
            return f"that card's {STATS[stat]}"
        case c.Tally("hero_damage", during, side):
            return f"the damage {_PLAYERS.get(side, 'they')} took {_PERIODS[during]}"
        case c.Tally("healing", during, side):
            return f"the Health {_PLAYERS.get(side, 'they')} restored {_PERIODS[during]}"
        case c.ThatMuch():
            return "that amount"
        case c.Excess():
            return "the excess damage"
        case c.Roll(low, high):
            return f"a random number from {low} to {high}"
        case c.Half(inner, rounded_up):
            return f"half {measure(inner, voice)}, rounded {'up' if rounded_up else 'down'}"
        case c.Characters() | c.BurnStacks() | c.Holding() | c.CardsIn() | c.Tally() | c.Counters():
            return f"the number of {things(count, voice, many=True)}"
        case c.Died() | c.ThoseCards() | c.Did() | c.Chance() | c.Lead() | c.Joined():
            return f"1 if {fact(Condition(count), voice)}"
        case _:
            assert_never(count)


def for_each(count: Count, voice: Voice) -> str:
    return f"for each {things(count, voice) or f'point of {measure(count, voice)}'}"


def _several(bounds: Bounds, single: str, many: str) -> str:
    if bounds == SOME:
        return single.replace("other ", "another ", 1) if single.startswith("other ") else one(single)
    return f"no {many}" if bounds == NONE else f"{bounded(bounds, fewer=True)} {many}"


def _have(side: Side, *, negated: bool = False) -> str:
    if negated:
        return "you do not have" if side == "friendly" else "your opponent does not have"
    return "you have" if side == "friendly" else "your opponent has"


def fact(condition: Condition, voice: Voice) -> str:
    count, bounds = condition.count, condition.bounds
    no = bounds == NONE
    match count:
        case c.Characters(target) if target.pick not in ("all", "adjacent") or d.is_hero(target):
            return _of_one(target, voice, no=no)
        case c.Characters(Target("all", who)) if who.side == "friendly" and (bounds != SOME or not who.heroes):
            single, many = (
                words(who.other and "other", described(who, many=each, side=False)) for each in (False, True)
            )
            return f"you have {_several(bounds, single, many)}"
        case c.Characters(Target("all", who)) if bounds == SOME:
            return f"there is {some(who)}"
        case c.Holding("cards", "friendly" | "enemy" as side):
            return f"{_have(side)} {_several(bounds, 'card', 'cards')} in hand"
        case c.Holding("weapon" | "relic" as slot, "friendly" | "enemy" as side):
            return f"{_have(side)} {'no' if no else 'a'} {slot.title()}"
        case c.Holding("turn", side):
            return words("it is", no and "not", voice.whose(side), "turn")
        case c.Holding("aether" | "full_aether" as what, "friendly" | "enemy" as side):
            return (
                f"{_have(side)} {'no' if no else bounded(bounds)} {'unspent' if what == 'aether' else 'maximum'} Aether"
            )
        case c.StatOf(Target("all", Who("friendly" | "enemy" as side, False)), "armour"):
            return words(_have(side), "no" if no else bounds != SOME and bounded(bounds), "Armour")
        case c.Died(target):
            return f"{voice.target(target)} {'survived' if no else 'died'}"
        case c.ThoseCards(kind, None):
            if kind.stats and kind.stats[0][0] == "cost" and kind == Kind(stats=kind.stats[:1]) and not no:
                return f"that card costs {bounded(kind.stats[0][1])}"
            return words("that card is", no and "not", one(kind_of(kind, many=False)))
        case c.Tally():
            return _of_a_tally(count, bounds)
        case c.Counters(name):
            return (
                f"{voice.target(d.THIS)} has {_several(bounds, counters(name, many=False), counters(name, many=True))}"
            )
        case c.Did():
            return "you do not" if no else "you do"
        case c.Chance(percent):
            return f"a {percent}% chance comes up"
        case c.Lead(first, second):
            return _of_a_lead(first, second, voice, no=no)
        case c.Joined(how, members):
            return words(no and "it is not so that", f" {how} ".join(fact(each, voice) for each in members))
    thing, several = things(count, voice), things(count, voice, many=True)
    if thing and several and not isinstance(count, c.BurnStacks):
        return f"there {'is' if bounds == SOME else 'are'} {_several(bounds, thing, several)}"
    return f"{measure(count, voice)} is {bounded(bounds)}"


def _of_one(target: Target, voice: Voice, *, no: bool) -> str:
    who = target.who
    plain = Who(who.side, units=False, heroes=True) if target.pick == "all" else ANYONE
    name = voice.target(replace(target, who=plain))
    is_, has = (f"{name} is not", f"{name} does not have") if no else (f"{name} is", f"{name} has")
    if replace(who, status=None) == plain and who.status:
        if who.status in STATUSES:
            return f"{is_} {STATUSES[who.status]}"
        return (
            f"{name} {'has not attacked' if no else 'attacked' if who.status == 'spent' else 'entered play'} this turn"
        )
    if replace(who, keyword=None, stats=()) == plain and who != plain:
        features = [
            who.keyword and who.keyword.title(),
            *(f"{bounded(bounds)} {STATS[stat]}" for stat, bounds in who.stats),
        ]
        return f"{has} {' and '.join(each for each in features if each)}"
    return f"{is_} {one(described(who, many=False))}"


def _of_a_tally(tally: c.Tally, bounds: Bounds) -> str:
    player, period, no = _PLAYERS.get(tally.side, "they"), _PERIODS[tally.during], bounds == NONE
    amount = "no" if no else bounds != SOME and bounded(bounds)
    match tally.what:
        case "played" | "drawn" | "discarded":
            single, many = (kind_of(tally.kind, many=each) for each in (False, True))
            other = "other " * (tally.what == "played" and tally.during == "turn" and tally.side == "friendly")
            return f"{player} {_DONE[tally.what]} {_several(bounds, other + single, other + many)} {period}"
        case "died":
            kind, side = (
                replace(tally.kind, type=None if tally.kind.tribe else "unit"),
                tally.side * (tally.side != "any"),
            )
            single, many = (kind_of(kind, many=each, adjective=side) for each in (False, True))
            return f"{_several(bounds, single, many)} died {period}"
        case "attacks" | "hero_attacks":
            return words(
                _attacker(tally.what, tally.side),
                "did not attack" if no else "attacked",
                not no and amount and f"{amount} times",
                period,
            )
        case "hero_damage":
            return words(player, "took", amount, "damage", period)
        case "healing":
            return words(player, "restored", amount, "Health", period)
        case _:
            assert_never(tally.what)


def _of_a_lead(first: Count, second: Count, voice: Voice, *, no: bool) -> str:
    for ours, theirs, more in ((first, second, True), (second, first, False)):
        if no or theirs != _mirrored(ours):
            continue
        match ours:
            case c.StatOf(d.YOU, "health"):
                return f"you have {'more' if more else 'less'} Health than your opponent"
            case c.Characters(Target("all", who)) if who.side == "friendly":
                return (
                    f"you have {'more' if more else 'fewer'} {described(who, many=True, side=False)} than your opponent"
                )
            case c.Holding("cards", "friendly"):
                return f"you have {'more' if more else 'fewer'} cards in hand than your opponent"
    return words(measure(first, voice), "is", no and "not", "more than", measure(second, voice))


def _mirrored(count: Count) -> Count:
    return rewritten(
        count, lambda part: replace(part, side="enemy") if getattr(part, "side", None) == "friendly" else part
    )
