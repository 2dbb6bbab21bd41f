"""The draft under way, with any match in progress; and the results of those that are over."""

from typing import Annotated

from msgspec import Meta, Struct

from game.catalog.decks import MIN_DECK_SIZE
from game.play.draft.run import MOST_LOSSES, MOST_WINS, Bout, Draft, Outcome
from game.rules.cards import Realm
from game.storage.fight_slots import SoleSlot, StoredFight
from game.storage.folder import DataFolder, Format
from game.storage.records import Label

DRAFT_FILE = "draft/run.json"
RESULTS_FILE = "draft/results.json"


class StoredBout(Struct, frozen=True):
    outcome: Outcome
    against: Realm


class StoredDraft(Struct, frozen=True, omit_defaults=True):
    stamp: Label  # tells this draft from any other, in the results
    seed: int
    pool: Annotated[tuple[Label, ...], Meta(max_length=10_000)]
    picks: Annotated[tuple[Label, ...], Meta(max_length=MIN_DECK_SIZE)] = ()
    bouts: Annotated[tuple[StoredBout, ...], Meta(max_length=1000)] = ()
    retired: bool = False
    kept: bool = False
    fight: StoredFight | None = None


class DraftResult(Struct, frozen=True):
    wins: Annotated[int, Meta(ge=0, le=MOST_WINS)]
    losses: Annotated[int, Meta(ge=0, le=MOST_LOSSES)]


class StoredResults(Struct, frozen=True):
    drafts: dict[Label, DraftResult]  # by stamp, the earliest first


DRAFT = Format("aetherion-draft", 1, StoredDraft, indented=False)
RESULTS = Format("aetherion-draft-results", 1, StoredResults, indented=False)


class DraftSlot(SoleSlot[Draft, StoredDraft]):
    file = DRAFT_FILE

    @property
    def draft(self) -> Draft:
        return self._progress

    @staticmethod
    def _load(folder: DataFolder) -> StoredDraft | None:
        return _load(folder)

    @staticmethod
    def _revived(stored: StoredDraft) -> Draft:
        return _draft(stored)

    def _is_over(self) -> bool:
        return self.draft.is_over

    def _write(self) -> bool:
        draft = self.draft
        bouts = tuple(StoredBout(bout.outcome, bout.against) for bout in draft.bouts)
        stored = StoredDraft(
            self._stamp, draft.seed, draft.pool, tuple(draft.picks), bouts, draft.retired, draft.kept, self._fight
        )
        return self._folder.save_quickly(DRAFT_FILE, DRAFT, stored) and self._file_result()

    def _file_result(self) -> bool:
        """A draft that was given up before any match has none."""
        draft = self.draft
        if not (draft.is_over and draft.bouts) or self._stamp in (filed := _filed(self._folder)):
            return True
        result = DraftResult(draft.wins, draft.losses)
        return self._folder.save(RESULTS_FILE, RESULTS, StoredResults(filed | {self._stamp: result}))


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(DRAFT, DRAFT_FILE)
    folder.keep_at_hand(RESULTS, RESULTS_FILE)


def has_draft(folder: DataFolder) -> bool:
    return folder.saved_at(DRAFT_FILE) is not None


def waiting_draft(folder: DataFolder) -> Draft | None:
    stored = _load(folder)
    return _draft(stored) if stored else None


def draft_results(folder: DataFolder) -> list[DraftResult]:
    """The earliest first."""
    return list(_filed(folder).values())


def _filed(folder: DataFolder) -> dict[str, DraftResult]:
    stored = folder.load(RESULTS_FILE, RESULTS)
    return stored.drafts if stored else {}


def _load(folder: DataFolder) -> StoredDraft | None:
    return folder.load_as(DRAFT_FILE, DRAFT, _checked)


def _draft(stored: StoredDraft) -> Draft:
    bouts = [Bout(bout.outcome, bout.against) for bout in stored.bouts]
    return Draft(stored.seed, tuple(dict.fromkeys(stored.pool)), list(stored.picks), bouts, stored.retired, stored.kept)


def _checked(stored: StoredDraft) -> StoredDraft:
    draft = _draft(stored)
    if draft.wins > MOST_WINS or draft.losses > MOST_LOSSES:
        raise ValueError("it goes on past its end")
    if len(draft.picks) < MIN_DECK_SIZE and (draft.bouts or stored.fight):
        raise ValueError("it has a match but no deck")
    if stored.fight and draft.is_over:
        raise ValueError("it holds a match that is not due")
    return stored
