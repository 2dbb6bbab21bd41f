"""One file a match: in saves/ while it is unfinished, and then under the same name in history/."""

import secrets
import time
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.cpu.levels import Level
from game.play.match import Match
from game.rules.cards import Realm
from game.storage.claims import Claim
from game.storage.folder import DataFolder, Format
from game.storage.records import MAX_ACTIONS, Label, MatchRecord, actions_of, match_from, record_of

SAVES = "saves"
HISTORY = "history"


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


MATCH = Format("aetherion-match", 1, StoredMatch, indented=False)


class Opened(NamedTuple):
    match: Match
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
        stored = StoredMatch(_summary(match, retried), record_of(match))
        keeper = cls(folder, name, folder.claim(name), Opened(match, stored))
        keeper.save()
        return keeper

    @classmethod
    def resume(cls, folder: DataFolder, name: str) -> "Keeper | None":
        """None if the match cannot be read, or is being played in another copy."""
        claim = folder.claim(name)
        if claim.granted and (opened := open_match(folder, name)):
            return cls(folder, name, claim, opened)
        claim.release()
        return None

    def save(self) -> None:
        summary = _summary(self.match, self._stored.summary.retried)
        self._stored = StoredMatch(summary, replace(self._stored.record, actions=actions_of(self.match)))
        self._write()

    def close(self) -> None:
        if not self.safe:
            self._write()  # there may be room on the disk by now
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


def open_match(folder: DataFolder, name: str) -> Opened | None:
    return folder.load_as(name, MATCH, lambda stored: Opened(match_from(stored.record), stored))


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
    turns = match.state.players[min(match.people, default=0)].turns
    return Summary(int(time.time()), (first, second), turns, match.state.winner, retried)
