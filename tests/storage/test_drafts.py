import json
import shutil
from pathlib import Path

import pytest

from game.catalog.library import built_in
from game.play.draft.run import Bout, Draft
from game.storage.drafts import DRAFT_FILE, RESULTS_FILE, DraftResult, DraftSlot, draft_results, waiting_draft
from game.storage.folder import DataFolder
from tests.storage.keeping import full_disk

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "draft").mkdir()
    shutil.copy(RELEASED / "draft-1.json", tmp_path / DRAFT_FILE)
    shutil.copy(RELEASED / "draft-results-1.json", tmp_path / RESULTS_FILE)
    return DataFolder(tmp_path)


def test_released_files_open_whole(folder):
    slot = DraftSlot.resume(folder)
    draft = slot.draft
    assert (draft.seed, len(draft.pool), draft.kept, draft.missing(built_in())) == (3, 280, True, 0)
    assert (len(draft.picks), draft.picks[:2]) == (30, ["thalassor-the-mirrored", "inkwell-octopus"])
    assert draft.bouts == [Bout("won", "stone"), Bout("lost", "forge")]
    assert len(slot.unfinished_fight().match.moves) == 10
    assert draft_results(folder) == [DraftResult(2, 3), DraftResult(7, 0)]


def test_a_draft_is_neither_opened_twice_nor_begun_over(folder):
    slot = DraftSlot.resume(folder)
    assert DraftSlot.resume(DataFolder(folder.root)) is None
    slot.close()
    assert DraftSlot.begin(folder, Draft.begin(built_in(), 1)) is None
    assert waiting_draft(folder) == slot.draft


def test_a_result_is_filed_once_and_outlasts_a_full_disk(tmp_path):
    folder = DataFolder(tmp_path)
    slot = DraftSlot.begin(folder, Draft(1, (), ["a"] * 30, [Bout("lost", "ember")] * 2))
    slot.draft.bouts.append(Bout("lost", "tide"))
    with full_disk(folder):
        slot.clear_away()
    assert waiting_draft(folder).losses == 2
    folder.retry_failed_saves()
    DraftSlot.resume(folder).clear_away()
    assert (draft_results(folder), waiting_draft(folder)) == ([DraftResult(0, 3)], None)


@pytest.mark.parametrize(
    "change",
    [
        {"picks": ["a"]},
        {"picks": ["a"] * 31},
        {"retired": True},
        {"fight": None, "bouts": [{"outcome": "won", "against": "ember"}] * 8},
        {"seed": "x"},
    ],
)
def test_an_impossible_draft_is_set_aside(folder, change):
    path = folder.root / DRAFT_FILE
    content = json.loads(path.read_text())
    path.write_text(json.dumps(content | {"data": content["data"] | change}))
    assert DraftSlot.resume(folder) is None
    assert "run.json is damaged" in folder.notices[0]
    assert path.with_name("run.json.damaged-1").exists()
