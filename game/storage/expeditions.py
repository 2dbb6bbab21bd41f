"""The Expedition under way, with any fight in progress; and the results of those that are over."""

import time
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.catalog.decks import MAX_DECK_SIZE
from game.play.campaign.journey import SHARD_REALMS
from game.play.expedition.run import Outcome, Result, Run, TaskKind, result_of
from game.play.expedition.tables import StopKind
from game.rules.cards import Realm
from game.storage.fight_slots import SoleSlot, StoredFight
from game.storage.folder import DataFolder, Format
from game.storage.records import Label

RUN_FILE = "expedition/run.json"
RESULTS_FILE = "expedition/results.json"

Count = Annotated[int, Meta(ge=0, le=10**9)]
Health = Annotated[int, Meta(ge=0, le=999)]
Lanes = Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(max_length=10)]
Ids = Annotated[tuple[Label, ...], Meta(max_length=MAX_DECK_SIZE)]
TierNumber = Annotated[int, Meta(ge=1, le=99)]


class StoredStop(Struct, frozen=True, omit_defaults=True):
    kind: StopKind
    subject: Label = ""
    treasure: Label = ""
    onward: Lanes = ()


class StoredLeg(Struct, frozen=True):
    realm: Realm
    rows: Annotated[
        tuple[Annotated[tuple[StoredStop, ...], Meta(min_length=1, max_length=5)], ...],
        Meta(min_length=1, max_length=10),
    ]


class StoredOffer(Struct, frozen=True, omit_defaults=True):
    cards: Annotated[tuple[Label, ...], Meta(max_length=5)]
    title: Label = ""
    about: Label = ""
    price: Count = 0
    sold: bool = False


class StoredTask(Struct, frozen=True, omit_defaults=True):
    kind: TaskKind
    offers: Annotated[tuple[StoredOffer, ...], Meta(max_length=10)] = ()


class StoredRun(Struct, frozen=True, omit_defaults=True):
    """The route is kept whole, so a later release that deals routes otherwise leaves this one as it was."""

    seed: Label
    champion: Realm
    tier: TierNumber
    legs: Annotated[tuple[StoredLeg, ...], Meta(min_length=1, max_length=10)]
    health: Health
    max_health: Health
    deck: Ids
    treasures: Ids
    coins: Count
    trail: Annotated[tuple[Lanes, ...], Meta(min_length=1)]
    tasks: Annotated[tuple[StoredTask, ...], Meta(max_length=20)]
    outcome: Outcome | None = None


class StoredExpedition(Struct, frozen=True, omit_defaults=True):
    stamp: Label  # tells this run from any other, in the results
    run: StoredRun
    fight: StoredFight | None = None


class StoredResult(Struct, frozen=True):
    champion: Realm
    tier: TierNumber
    won: bool
    score: Count
    seed: Label
    ended: Annotated[int, Meta(ge=0, le=32_000_000_000)]  # in seconds since 1970


class StoredResults(Struct, frozen=True):
    runs: dict[Label, StoredResult]  # by stamp, the earliest first


EXPEDITION = Format("aetherion-expedition", 1, StoredExpedition, indented=False)
RESULTS = Format("aetherion-expedition-results", 1, StoredResults, indented=False)


class RunSlot(SoleSlot[Run, StoredExpedition]):
    file = RUN_FILE

    @property
    def run(self) -> Run:
        return self._progress

    @staticmethod
    def _load(folder: DataFolder) -> StoredExpedition | None:
        return folder.load_as(RUN_FILE, EXPEDITION, _checked)

    @staticmethod
    def _revived(stored: StoredExpedition) -> Run:
        return msgspec.convert(msgspec.to_builtins(stored.run), Run)

    def _is_over(self) -> bool:
        return self.run.outcome is not None

    def _write(self) -> bool:
        run = msgspec.convert(self.run, StoredRun, from_attributes=True)
        saved = self._folder.save_quickly(RUN_FILE, EXPEDITION, StoredExpedition(self._stamp, run, self._fight))
        return (self.run.outcome is None or self._file_result()) and saved

    def _file_result(self) -> bool:
        runs = _stored_results(self._folder)
        if self._stamp in runs:
            return True
        result = StoredResult(**msgspec.structs.asdict(result_of(self.run)), ended=int(time.time()))
        return self._folder.save(RESULTS_FILE, RESULTS, StoredResults(runs | {self._stamp: result}))


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(EXPEDITION, RUN_FILE)
    folder.keep_at_hand(RESULTS, RESULTS_FILE)


def has_run(folder: DataFolder) -> bool:
    return folder.saved_at(RUN_FILE) is not None


def load_results(folder: DataFolder) -> list[Result]:
    """Of every finished run, the earliest first."""
    return [msgspec.convert(each, Result, from_attributes=True) for each in _stored_results(folder).values()]


def _stored_results(folder: DataFolder) -> dict[str, StoredResult]:
    stored = folder.load(RESULTS_FILE, RESULTS)
    return stored.runs if stored else {}


def _checked(stored: StoredExpedition) -> StoredExpedition:
    run = stored.run
    due = [task.kind for task in run.tasks]
    if run.champion not in SHARD_REALMS:
        raise ValueError(f"the realm {run.champion} has no champion")
    if run.health > run.max_health or not (run.health or run.outcome):
        raise ValueError(f"its champion cannot have {run.health} Health")
    if len(run.trail) + due.count("onward") > len(run.legs) or not all(map(_is_sound, run.legs)):
        raise ValueError("its route leads nowhere")
    for leg, lanes in zip(run.legs, run.trail, strict=False):
        if len(lanes) > len(leg.rows) or any(lane >= len(row) for lane, row in zip(lanes, leg.rows, strict=False)):
            raise ValueError("its trail leaves its route")
    if not run.trail[-1] and {"fight", "event"}.intersection(due):
        raise ValueError("it waits at a stop that it has not reached")
    if stored.fight and due[:1] != ["fight"]:
        raise ValueError("it holds a fight that is not due")
    return stored


def _is_sound(leg: StoredLeg) -> bool:
    widths = [*map(len, leg.rows[1:]), 0]
    return all(
        bool(stop.onward) == bool(width) and all(lane < width for lane in stop.onward)
        for row, width in zip(leg.rows, widths, strict=True)
        for stop in row
    )
