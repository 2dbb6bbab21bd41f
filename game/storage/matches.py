"""One file a match: in saves/ while it is unfinished, and then under the same name in history/."""

import secrets
import time
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.cpu.levels import Level
from game.play.match import Match
from game.rules.cards import Realm
from game.storage.claims import Claim
from game.storage.folder import DataFolder, Format
from game.storage.records import (
    MAX_ACTIONS,
    Label,
    MatchRecord,
    Replay,
    actions_of,
    from_version_1,
    record_of,
    replay_of,
    turns_played,
)

SAVES = "saves"
HISTORY = "history"
UNCERTAIN = "This match was played under earlier rules, so it may not go exactly as it did."


class Side(Struct, frozen=True, omit_defaults=True):
    name: Label
    deck: Label
    realm: Realm
    level: Level | None = None
    hero: Label = ""
    portrait: Label = ""


class Summary(Struct, frozen=True, omit_defaults=True):
    """What a list of matches shows, so that none has to be played through."""

    played: Annotated[int, Meta(ge=0, le=32_000_000_000)]  # the last action, in seconds since 1970
    sides: tuple[Side, Side]
    turns: Annotated[int, Meta(ge=0, le=10**6)]
    winner: Annotated[int, Meta(ge=0, le=2)] | None = None  # a seat, or 2 for a draw
    retried: bool = False  # played on from the middle of a finished match


class StoredMatch(Struct, frozen=True):
    summary: Summary
    record: MatchRecord


def _from_version_1(data: Any) -> Any:
    standing = {"winner": data["summary"].get("winner"), "turns": data["summary"]["turns"]}
    return data | {"record": from_version_1(data["record"], standing)}


MATCH = Format("aetherion-match", 2, StoredMatch, indented=False, migrations={1: _from_version_1})


class Opened(NamedTuple):
    match: Match
    stored: StoredMatch


class Examined(NamedTuple):
    replay: Replay
    stored: StoredMatch


class Keeper:
    """Keeps one match on disk as it is played. Until it is closed, no other copy of the game opens that match."""

    def __init__(self, folder: DataFolder, name: str, claim: Claim, opened: Opened) -> None:
        self.match, self._stored = opened
        self.safe = True  # whether the latest position is on disk
        self._folder = folder
        self._name = name
        self._claim = claim

    @classmethod
    def begin(cls, folder: DataFolder, match: Match, *, retried: bool = False) -> "Keeper":
        name = f"{SAVES}/{stamp()}.json"
        keeper = cls(folder, name, folder.claim(name), Opened(match, stored_match(match, retried=retried)))
        keeper.save()
        return keeper

    @classmethod
    def resume(cls, folder: DataFolder, name: str) -> "Keeper | None":
        """None if the match cannot be read or replayed, or is being played in another copy."""
        claim = folder.claim(name)
        if claim.granted and (opened := open_match(folder, name)):
            # It goes on under today's rules, and so is recorded afresh.
            stored = replace(opened.stored, record=record_of(opened.match))
            return cls(folder, name, claim, Opened(opened.match, stored))
        claim.release()
        return None

    def save(self) -> None:
        summary = _summary(self.match, self._stored.summary.retried)
        self._stored = StoredMatch(summary, replace(self._stored.record, actions=actions_of(self.match)))
        self._write()

    def make_safe(self) -> bool:
        """Whether the latest position is on disk, after another try if need be: there may be room by now."""
        if not self.safe:
            self._write()
        return self.safe

    def close(self) -> None:
        if not self.make_safe():
            self._folder.retry_at_exit(self._write, unless_changed=self._name)
        self._claim.release(for_good=self._stored.summary.winner is not None)

    def _write(self) -> None:
        folder, over = self._folder, self._stored.summary.winner is not None
        if len(self._stored.record.actions) > MAX_ACTIONS:
            if self.safe:
                folder.notices.append(f"Only the first {MAX_ACTIONS:,} actions of a match are saved.")
            self.safe = False
            return
        self.safe = folder.save_quickly(_in_history(self._name) if over else self._name, MATCH, self._stored)
        if over and self.safe:
            folder.later(lambda: folder.remove(self._name))


def stamp() -> str:
    """A file name that sorts by time, and that another running copy will not choose."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(4)}"


def keep_finished(folder: DataFolder, match: Match) -> None:
    """Adds to the history a match that had no Keeper."""
    Keeper.begin(folder, match).close()


def stored_match(match: Match, *, retried: bool = False) -> StoredMatch:
    return StoredMatch(_summary(match, retried), record_of(match))


def stored_unfinished(record: MatchRecord, played: float) -> StoredMatch:
    """For one that does not replay, so that its summary has to come from the record alone."""
    first, second = (
        Side(seat.name, seat.deck.name, seat.deck.realm, seat.level, seat.hero, seat.portrait) for seat in record.seats
    )
    turns = sum(action.do == "end" for action in record.actions) // 2 + 1
    return StoredMatch(Summary(int(played), (first, second), turns), record)


def examine_match(folder: DataFolder, name: str) -> Examined | None:
    """None if the file cannot be read. One that does not replay is not damaged, and stays as it is."""
    if (stored := folder.load(name, MATCH)) is None:
        return None
    replay = replay_of(stored.record)
    twin = folder.last_good_copy(name, MATCH) if replay.problem else None
    if twin and twin.summary == stored.summary and twin != stored and not (whole := replay_of(twin.record)).problem:
        folder.notices.append(f"{name} does not replay, so its last good copy was opened. {replay.problem}")
        return Examined(whole, twin)
    if not replay.problem and not replay.certain:
        folder.notices.append(UNCERTAIN)
    return Examined(replay, stored)


def open_match(folder: DataFolder, name: str) -> Opened | None:
    """None, and a notice, unless all of it replays."""
    if (examined := examine_match(folder, name)) is None:
        return None
    match, problem, _ = examined.replay
    if problem or match is None:
        folder.notices.append(f"{name} cannot be replayed, and was left as it is. {problem}")
        return None
    return Opened(match, examined.stored)


def unfinished(folder: DataFolder) -> list[str]:
    """The last played first. A kill as a match ends can leave its save beside its replay; that is left out."""
    names = [name for name in folder.names(SAVES) if folder.saved_at(_in_history(name)) is None]
    return sorted(names, key=lambda name: (folder.saved_at(name) or 0, name), reverse=True)


def is_in_play(folder: DataFolder, name: str) -> bool:
    claim = folder.claim(name)
    claim.release()
    return not claim.granted


def discard(folder: DataFolder, name: str) -> bool:
    claim = folder.claim(name)
    removed = claim.granted and folder.remove(name)
    claim.release(for_good=removed)
    return removed


def _in_history(name: str) -> str:
    return HISTORY + name.removeprefix(SAVES)


def _summary(match: Match, retried: bool) -> Summary:
    first, second = (
        Side(seat.name, seat.deck.name, seat.deck.realm, seat.level, seat.hero, seat.portrait)
        for seat in match.setup.seats
    )
    return Summary(int(time.time()), (first, second), turns_played(match), match.state.winner, retried)
