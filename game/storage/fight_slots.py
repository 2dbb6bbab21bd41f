"""A file that holds a mode's progress together with any fight in progress, so that the two never disagree."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Annotated, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.play.match import Match
from game.storage.claims import Claim
from game.storage.folder import DataFolder
from game.storage.matches import HISTORY, MATCH, UNCERTAIN, StoredMatch, discard, stamp, stored_match, stored_unfinished
from game.storage.records import MAX_ACTIONS, Label, MatchRecord, actions_of, record_of, replay_of


class StoredFight(Struct, frozen=True):
    place: Label  # where it is fought
    record: MatchRecord
    stamp: Annotated[str, Meta(pattern=r"\A[0-9a-f-]{0,40}\Z")] = ""  # names its file in the history, once it is over


class Unfinished(NamedTuple):
    place_id: str
    match: Match


class StoredProgress(Protocol):
    @property
    def fight(self) -> StoredFight | None: ...


class Stamped(StoredProgress, Protocol):
    @property
    def stamp(self) -> str: ...


Stored = TypeVar("Stored", bound=StoredProgress)
Kept = TypeVar("Kept", bound=Stamped)
Progress = TypeVar("Progress")


class FightSlot(ABC):
    """Until it is closed, no other copy of the game opens it."""

    def __init__(self, folder: DataFolder, name: str, claim: Claim) -> None:
        self.safe = True  # whether the latest step is on disk
        self._folder = folder
        self._name = name
        self._claim = claim
        self._fight: StoredFight | None = None
        self._for_history: dict[str, StoredMatch] = {}  # fights that have left the slot and are not yet there

    @classmethod
    def _begun(cls, folder: DataFolder, name: str, make: Callable[[Claim], Self]) -> Self | None:
        """None if there is such a file already, even one that cannot be opened."""
        claim = folder.claim(name)
        if not claim.granted or folder.saved_at(name) is not None:
            claim.release()
            return None
        slot = make(claim)
        slot.save()
        return slot

    @classmethod
    def _resumed(
        cls, claim: Claim, load: Callable[[], Stored | None], make: Callable[[Claim, Stored], Self]
    ) -> Self | None:
        """None if it cannot be read, or is being played in another copy."""
        if not claim.granted or (stored := load()) is None:
            claim.release()
            return None
        slot = make(claim, stored)
        slot._fight = stored.fight
        return slot

    @property
    def mid_fight(self) -> bool:
        return self._fight is not None

    @abstractmethod
    def _write(self) -> bool:
        """Saves the progress with `_fight`, and says whether the disk took it."""

    def save(self) -> None:
        """The history comes first, so that a fight is on disk in one place or the other at every moment."""
        for name, fight in list(self._for_history.items()):
            if self._folder.save_quickly(name, MATCH, fight):
                del self._for_history[name]
        self.safe = self._write() and not self._for_history

    def make_safe(self) -> bool:
        """Whether the latest step is on disk, after another try if need be: there may be room by now."""
        if not self.safe:
            self.save()
        return self.safe

    def close(self) -> None:
        if not self.make_safe():
            self._folder.retry_at_exit(self.save, unless_changed=self._name)
        self._claim.release()

    def unfinished_fight(self) -> Unfinished | None:
        """It may be over and still to be settled, after a kill. One that no longer replays moves to the history."""
        if (fight := self._fight) is None:
            return None
        fight = replace(fight, stamp=fight.stamp or stamp())
        ended = self._folder.load(_in_history(fight.stamp), MATCH)
        match, problem, certain = replay_of(ended.record if ended else fight.record)
        if problem or match is None:
            self._folder.notices.append(
                f"Your fight cannot be continued. {problem} It is kept in History, and you can begin it again."
            )
            played = self._folder.saved_at(self._name) or time.time()
            self._retire(fight.stamp, ended or stored_unfinished(fight.record, played))
            return None
        if not certain:
            self._folder.notices.append(UNCERTAIN)
        self._fight = replace(fight, record=record_of(match))  # it goes on under today's rules
        self.save()
        return Unfinished(fight.place, match)

    def begin_fight(self, place_id: str, match: Match) -> None:
        self._fight = StoredFight(place_id, record_of(match), stamp())
        self.save()

    def save_fight(self, match: Match) -> None:
        if self._fight:
            record = replace(self._fight.record, actions=actions_of(match)[:MAX_ACTIONS])
            self._fight = replace(self._fight, record=record)
        self.save()

    def end_fight(self, match: Match) -> None:
        """Call it once the result is counted: one write drops the fight and keeps the reward."""
        stored = stored_match(match)
        record = replace(stored.record, actions=stored.record.actions[:MAX_ACTIONS])
        self._retire((self._fight and self._fight.stamp) or stamp(), replace(stored, record=record))

    def _retire(self, fight_stamp: str, stored: StoredMatch) -> None:
        self._for_history[_in_history(fight_stamp)] = stored
        self._fight = None
        self.save()


class SoleSlot(FightSlot, Generic[Progress, Kept]):
    """Of a mode with one run under way. Its result is filed once it has one, and its file goes once that is seen."""

    file: ClassVar[str]

    def __init__(self, folder: DataFolder, claim: Claim, progress: Progress, run_stamp: str) -> None:
        super().__init__(folder, self.file, claim)
        self._progress = progress
        self._stamp = run_stamp

    @classmethod
    def begin(cls, folder: DataFolder, progress: Progress) -> Self | None:
        return cls._begun(folder, cls.file, lambda claim: cls(folder, claim, progress, stamp()))

    @classmethod
    def resume(cls, folder: DataFolder) -> Self | None:
        return cls._resumed(
            folder.claim(cls.file),
            lambda: cls._load(folder),
            lambda claim, stored: cls(folder, claim, cls._revived(stored), stored.stamp),
        )

    @staticmethod
    @abstractmethod
    def _load(folder: DataFolder) -> Kept | None: ...

    @staticmethod
    @abstractmethod
    def _revived(stored: Kept) -> Progress: ...

    @abstractmethod
    def _is_over(self) -> bool: ...

    def clear_away(self) -> None:
        """Closes it. If it is over and all is on disk, its file makes room for the next."""
        self.save()
        self.close()
        if self._is_over() and self.safe:
            discard(self._folder, self._name)


def _in_history(fight_stamp: str) -> str:
    return f"{HISTORY}/{fight_stamp}.json"
