"""Whom the words of a resolving ability refer to, with no chance and no question."""

from typing import Final, assert_never

from game.rules.abilities import Target, Who
from game.rules.pending import Pending
from game.rules.resolution import Resolution
from game.rules.state import Character, Unit
from game.rules.targeting import compared, everyone, last_neighbours, neighbours, opposite, qualifies, stat_of

_SUBJECT_DEALS: Final = ("deals_damage", "kills")


def referred_to(run: Resolution, pending: Pending, target: Target, seat: int | None = None) -> list[Character]:
    """Whom the words mean, even if they have left play. A pick left to chance or a player means all it could be."""
    found = meant(run, pending, target, pending.seat if seat is None else seat)
    return joined(found, referred_to(run, pending, target.plus, seat)) if target.plus else found


def joined(first: list[Character], second: list[Character]) -> list[Character]:
    named = {each.uid for each in first}
    return first + [each for each in second if each.uid not in named]


def meant(run: Resolution, pending: Pending, target: Target, seat: int) -> list[Character]:
    """Without its `plus`, and with sides as `seat` sees them."""
    state, source, pick = run.state, pending.source, target.pick
    one: Character | None
    match pick:
        case "all" | "random" | "asked":
            return matching(run, pending, target.who, seat)
        case "chosen":
            one = pending.chosen
        case "it":
            one = pending.it
        case "self":
            one = source if isinstance(source, Unit) else state.players[pending.seat].hero
        case "subject":
            one = pending.subject
        case "defender":
            one = _defender(run, pending)
        case "attacker":
            one = pending.combatants[0] if pending.combatants else run.attacker
        case "victim" | "dealer":
            watch = pending.ability.watch
            subject_deals = watch is not None and watch.moment in _SUBJECT_DEALS
            one = pending.subject if subject_deals == (pick == "dealer") else pending.other
        case "owner":
            one = owner(run, pending)
        case "most" | "least" | "leftmost" | "rightmost":
            return foremost(matching(run, pending, target.who, seat), target)
        case "those":
            return fitting(run, pending, list(pending.those), target.who, seat)
        case "opposite":
            return fitting(run, pending, opposite(state, source), target.who, seat)
        case "adjacent" | "beside_it" | "beside_defender" | "beside_subject":
            return fitting(run, pending, _beside(run, pending, target), target.who, seat)
        case _:
            assert_never(pick)
    return [one] if one else []


def _defender(run: Resolution, pending: Pending) -> Character | None:
    return pending.combatants[1] if pending.combatants else run.defender


def owner(run: Resolution, pending: Pending) -> Character | None:
    owned = pending.it or (pending.those[0] if pending.those else pending.subject)
    return owned and run.state.players[owned.seat].hero


def _beside(run: Resolution, pending: Pending, target: Target) -> list[Character]:
    if target.pick == "beside_it":
        return neighbours(run.state, pending.it)
    if target.pick == "adjacent":
        around = last_neighbours if pending.ability.heading == "on_death" else neighbours
        return around(run.state, pending.source)
    return last_neighbours(run.state, pending.subject if target.pick == "beside_subject" else _defender(run, pending))


def foremost(found: list[Character], target: Target) -> list[Character]:
    """The end of each row, or all who tie for the most or the least."""
    if target.pick in ("leftmost", "rightmost"):
        units = [each for each in found if isinstance(each, Unit)]
        return list({unit.seat: unit for unit in (units if target.pick == "rightmost" else units[::-1])}.values())
    best = (max if target.pick == "most" else min)((stat_of(each, target.by) for each in found), default=0)
    return [each for each in found if stat_of(each, target.by) == best]


def matching(run: Resolution, pending: Pending, who: Who, seat: int) -> list[Character]:
    found = everyone(run.state, who, seat, pending.source.uid)
    return fitting(run, pending, found, who, seat) if who.versus or who.except_it else found


def fitting(run: Resolution, pending: Pending, found: list[Character], who: Who, seat: int) -> list[Character]:
    if who.versus:
        who = compared(run.state, who, pending.source, pending.seat)
    if who.except_it and (spared := _excepted(run, pending)):
        found = [each for each in found if each.uid != spared.uid]
    return [each for each in found if qualifies(each, who, seat, pending.source.uid)]


def _excepted(run: Resolution, pending: Pending) -> Character | None:
    watch = pending.ability.watch
    about_an_attack = watch is not None and watch.moment in ("attacks", "has_attacked")
    return pending.it or (_defender(run, pending) if about_an_attack else pending.subject)
