"""Whom a Passive covers and how strongly, and the Passives that are looked up only when they matter."""

from collections.abc import Iterator
from typing import Final, Literal, assert_never

from game.rules.abilities import Adjust, Cause, Heading, Side, Standing, Target
from game.rules.cards import Card
from game.rules.counting import count, holds, onlooker
from game.rules.limits import MAX_TIMES
from game.rules.pending import Source
from game.rules.references import fitting, referred_to
from game.rules.resolution import Resolution
from game.rules.state import Character, State
from game.rules.targeting import SEATS_OF, everyone
from game.rules.triggers import speaking_cards

Holders = list[tuple[Source, int]]
"""Each card with a Passive, once for each seat that it calls "you"."""

_ORDER: Final = ("plus", "times", "at_most")


def holders(state: State) -> Holders:
    return [(source, seat) for source, seats in speaking_cards(state) if has_passives(source) for seat in seats]


def has_passives(source: Source) -> bool:
    return bool(source.card.passives) and not (isinstance(source, Character) and source.silenced)


def strength(run: Resolution, passive: Standing, source: Source, seat: int) -> int:
    """What its numbers are multiplied by: 0 while its condition fails."""
    if passive.condition and not holds(run, onlooker(source, seat), passive.condition):
        return 0
    return min(MAX_TIMES, count(run, onlooker(source, seat), passive.times)) if passive.times else 1


def covered(run: Resolution, target: Target, source: Source, seat: int) -> list[Character]:
    who = target.who
    if target.pick == "all" and not (who.versus or target.plus):
        found = everyone(run.state, who, seat, source.uid)
    else:
        found = referred_to(run, onlooker(source, seat), target)
    if who.side == "any" and source.card.type == "world":  # it holds for each player, but covers nobody twice
        return [each for each in found if each.seat == seat]
    return found


def covered_seats(side: Side, source: Source, seat: int) -> tuple[int, ...]:
    return (seat,) if side == "any" and source.card.type == "world" else SEATS_OF[side][seat]


def adjusted(
    run: Resolution,
    what: Literal["damage_taken", "damage_dealt", "healing", "burn_turns", "freeze_turns"],
    character: Character,
    amount: int,
    cause: Cause | None = None,
    other: Character | None = None,
) -> int:
    """Additions first, then multiples, then ceilings, whatever the order of the cards (R36)."""
    found = [
        (adjust, times)
        for source, seat in holders(run.state)
        for adjust in source.card.adjusts
        if adjust.what == what and adjust.cause in (None, cause)
        if _reaches(run, adjust, source, seat, character, other) and (times := strength(run, adjust, source, seat))
    ]
    for adjust, times in sorted(found, key=lambda pair: _ORDER.index(pair[0].how)):
        match adjust.how:
            case "plus":
                amount += adjust.amount * times
            case "times":
                amount = min(amount * adjust.amount * times, max(amount, MAX_TIMES))
            case "at_most":
                amount = min(amount, adjust.amount * times)
            case _:
                assert_never(adjust.how)
    return max(0, amount)


def _reaches(
    run: Resolution, adjust: Adjust, source: Source, seat: int, character: Character, other: Character | None
) -> bool:
    if adjust.against and not (other and fitting(run, onlooker(source, seat), [other], adjust.against, seat)):
        return False
    through_hero = adjust.what == "damage_dealt" and adjust.cause == "effect"
    uids = (character.uid, character.seat) if through_hero else (character.uid,)
    return any(each.uid in uids for each in covered(run, adjust.target, source, seat))


def resolves_twice(run: Resolution, heading: Heading, whose: int) -> bool:
    return any(
        twice.heading == heading and whose in covered_seats(twice.side, source, seat)
        for source, seat in holders(run.state)
        for twice in source.card.twices
        if strength(run, twice, source, seat)
    )


def banners(state: State, card: Card) -> Iterator[Card]:
    """The cards in play that forbid the active player to play this one."""
    for source, seat in holders(state):
        for ban in source.card.bans:
            applies = state.active in covered_seats(ban.side, source, seat) and ban.kind.fits(card)
            if applies and strength(Resolution(state), ban, source, seat):
                yield source.card
