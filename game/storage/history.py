"""The list of matches, and win rates.

The match files are the truth. An index a month saves reading thousands of them, and is mended from them on every
reading, so neither a kill nor a second copy of the game can leave it wrong.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import groupby
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.storage.folder import DataFolder, Format
from game.storage.matches import HISTORY, MATCH, SAVES, Side, Summary, unfinished

K = TypeVar("K", bound=Hashable)


class _Index(Struct):
    matches: dict[str, Summary]


class _Heading(Struct):
    summary: Summary


_INDEX = Format("aetherion-history-index", 1, _Index, indented=False)
_HEADING = Format(MATCH.name, MATCH.version, _Heading, migrations=MATCH.migrations)


class Listed(NamedTuple):
    name: str
    summary: Summary

    @property
    def seat(self) -> int:
        """The player's, or the first player's of two."""
        return int(self.summary.sides[0].level is not None and self.summary.sides[1].level is None)

    @property
    def own(self) -> Side:
        return self.summary.sides[self.seat]

    @property
    def other(self) -> Side:
        return self.summary.sides[1 - self.seat]

    @property
    def is_save(self) -> bool:
        """False too for a campaign fight that was never finished, and is kept because it no longer replays."""
        return self.name.startswith(SAVES)

    @property
    def counts(self) -> bool:
        """Towards win rates: a person's match against the CPU, from its start to its end."""
        against_cpu = self.own.level is None and self.other.level is not None
        return against_cpu and self.summary.winner is not None and not self.summary.retried


class Tally(Struct):
    wins: int = 0
    losses: int = 0
    draws: int = 0

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def rate(self) -> float:
        return self.wins / max(1, self.matches)


def list_matches(folder: DataFolder) -> list[Listed]:
    """The unfinished, then the finished; the last played first. It can be slow, so call it through `later`."""
    months = groupby(folder.names(HISTORY), _index_of)
    finished = [each for index, names in months for each in _month(folder, index, list(names))]
    finished.sort(key=lambda each: (each.summary.played, each.name), reverse=True)
    return [Listed(name, summary) for name in unfinished(folder) if (summary := _summary(folder, name))] + finished


def tallies(matches: Iterable[Listed], by: Callable[[Listed], K]) -> dict[K, Tally]:
    found: dict[K, Tally] = defaultdict(Tally)
    for each in matches:
        if each.counts:
            tally, winner = found[by(each)], each.summary.winner
            tally.wins += winner == each.seat
            tally.losses += winner == 1 - each.seat
            tally.draws += winner not in (each.seat, 1 - each.seat)
    return dict(found)


def _index_of(name: str) -> str:
    month = name.removeprefix(f"{HISTORY}/")[: len("YYYY-MM")]
    return f"history-index/{month}.json"


def _month(folder: DataFolder, index: str, names: list[str]) -> list[Listed]:
    known = (folder.load(index, _INDEX) or _Index({})).matches
    matches = {name: summary for name in names if (summary := known.get(name) or _summary(folder, name))}
    if matches.keys() != known.keys():
        folder.save_quickly(index, _INDEX, _Index(matches))
    return [Listed(*each) for each in matches.items()]


def _summary(folder: DataFolder, name: str) -> Summary | None:
    heading = folder.load(name, _HEADING)
    return heading.summary if heading else None
