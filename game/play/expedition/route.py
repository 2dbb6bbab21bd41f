"""The way through each realm, dealt from the seed: rows of stops, of which one a row is visited."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, pairwise
from random import Random

from msgspec import Struct

from game.play.campaign.journey import SHARD_REALMS, VEIL
from game.play.expedition.content import Content
from game.play.expedition.kinds import MASTERWORK
from game.play.expedition.tables import Land, LegPlan, StopKind
from game.rules.cards import Realm

_WIDEST_ROW = 3
_NARROW_ROW_CHANCE = 0.25


class Stop(Struct, frozen=True):
    kind: StopKind
    subject: str = ""  # the id of an opponent's deck, or of an event
    treasure: str = ""  # what an elite fights with, and gives up; or any other opponent's trick
    onward: tuple[int, ...] = ()  # lanes of the next row


class Leg(Struct, frozen=True):
    realm: Realm
    rows: tuple[tuple[Stop, ...], ...]  # the last is the boss alone


def deal_route(seed: str, content: Content) -> tuple[Leg, ...]:
    dice, plans = Random(f"{seed}/route"), content.road.leg
    realms = [*dice.sample(SHARD_REALMS, len(plans) - 1), VEIL]
    events = _shuffled(list(content.events), dice)
    themed = {name for theme in content.themes for name in theme.treasures}
    themed |= {card.name for card in content.treasures if MASTERWORK in card.text}
    held: dict[StopKind, Iterator[str]] = {
        "elite": _shuffled([c.id for c in content.treasures if c.rarity == "rare" and c.name not in themed], dice),
        "fight": _shuffled([card.id for card in content.tricks], dice),
    }
    return tuple(
        Leg(realm, _rows(plan, content.lands[realm], dice, events, held))
        for realm, plan in zip(realms, plans, strict=True)
    )


def _rows(
    plan: LegPlan, land: Land, dice: Random, events: Iterator[str], held: dict[StopKind, Iterator[str]]
) -> tuple[tuple[Stop, ...], ...]:
    kinds: list[list[StopKind]] = []
    for possible in plan.rows:
        width = _WIDEST_ROW - (dice.random() < _NARROW_ROW_CHANCE)
        kinds.append(list(dice.sample(possible, min(width, len(possible)))))
    kinds.append(["boss"])
    rows, met = [], [Counter[str]() for _ in kinds[0]]  # for each lane, the opponents on the ways that lead to it
    for row, following in pairwise(kinds):
        stops, met_next = list[Stop](), [Counter[str]() for _ in following]
        for kind, onward, earlier in zip(row, _links(len(row), len(following), dice), met, strict=True):
            familiar = earlier + Counter(stop.subject for stop in stops)
            stranger = min(dice.sample(land.fights, len(land.fights)), key=familiar.__getitem__)
            subject = next(events) if kind == "event" else {"fight": stranger, "elite": land.elite}.get(kind, "")
            stops.append(Stop(kind, subject, next(held[kind], "") if kind in held else "", onward))
            for lane in onward:
                met_next[lane] += earlier + Counter([subject] * 2)
        rows.append(tuple(stops))
        met = met_next
    return (*rows, (Stop("boss", land.boss, next(held["fight"], "")),))


def _links(here: int, there: int, dice: Random) -> list[tuple[int, ...]]:
    """A staircase from the top lanes to the bottom ones: it reaches every stop, and no two paths cross."""
    links: list[list[int]] = [[0], *([] for _ in range(here - 1))]
    start = end = 0
    while (start, end) != (here - 1, there - 1):
        lead = (start + 0.5) / here - (end + 0.5) / there
        if end == there - 1 or (start < here - 1 and lead + dice.uniform(-0.1, 0.1) < 0):
            start += 1
        else:
            end += 1
        links[start].append(end)
    return [tuple(each) for each in links]


def _shuffled(items: list[str], dice: Random) -> Iterator[str]:
    """None comes again until all have come."""
    return cycle(dice.sample(items, len(items)))
