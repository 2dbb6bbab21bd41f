"""A run on disk: after every step, through a kill, and as version 1 wrote it."""

import json
import shutil
from pathlib import Path

import pytest

from game.play.expedition import fights, steps
from game.play.expedition.content import expedition_content
from game.play.expedition.run import Result, result_of
from game.storage.expeditions import RESULTS_FILE, RUN_FILE, RunSlot, has_run, load_results
from game.storage.folder import DataFolder
from tests.play.expedition.runs import at_a, new_run, step
from tests.storage.keeping import full_disk

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path)
    yield folder
    folder.flush()


def put(folder, name, released):
    (folder.root / name).parent.mkdir(exist_ok=True)
    return Path(shutil.copy(RELEASED / released, folder.root / name))


def test_every_step_of_a_run_comes_back_and_its_result_is_filed_once(folder):
    slot = RunSlot.begin(folder, new_run())
    while slot.run.outcome is None:
        step(run := slot.run)
        slot.save()
        slot.close()
        slot = RunSlot.resume(folder)
        assert slot.run == run
    slot.clear_away()
    assert (has_run(folder), load_results(folder), folder.notices) == (False, [result_of(run)], [])


def test_there_is_one_run_in_one_window(folder):
    slot = RunSlot.begin(folder, new_run())
    assert RunSlot.resume(DataFolder(folder.root)) is None
    slot.close()
    assert RunSlot.begin(folder, new_run()) is None


def test_a_finished_run_stays_until_its_result_is_on_disk(folder):
    slot = RunSlot.begin(folder, new_run())
    with full_disk(folder):
        steps.give_up(slot.run)
        slot.clear_away()
    assert has_run(folder)
    folder.retry_failed_saves()
    assert [result.won for result in load_results(folder)] == [False]


def test_a_run_of_version_1_opens_in_the_middle_of_its_fight(folder):
    put(folder, RUN_FILE, "expedition-1.json")
    slot = RunSlot.resume(folder)
    run, match = slot.run, slot.unfinished_fight().match
    assert (run.seed, run.champion, run.tier, run.leg_index, run.task.kind) == ("KEPT", "frost", 2, 1, "fight")
    assert any("^" in card_id for card_id in run.deck)
    assert len(expedition_content().cards(run.deck + run.treasures)) == len(run.deck + run.treasures)
    assert (len(match.moves), folder.notices) == (12, [])
    slot.close()


def test_results_of_version_1_open(folder):
    put(folder, RESULTS_FILE, "expedition-results-1.json")
    assert load_results(folder) == [Result("wild", 1, False, 6, "GONE")]


@pytest.mark.parametrize(
    "damage",
    [{"trail": [[9]]}, {"trail": [[0]] * 5}, {"trail": [[]]}, {"health": 0}, {"champion": "veil"}, {"tasks": []}],
)
def test_a_run_that_makes_no_sense_is_set_aside(folder, damage):
    path = put(folder, RUN_FILE, "expedition-1.json")
    stored = json.loads(path.read_bytes())
    stored["data"]["run"] |= damage
    path.write_text(json.dumps(stored))
    assert RunSlot.resume(folder) is None
    assert "run.json is damaged" in folder.notices[0]
    assert path.with_name("run.json.damaged-1").exists()


def test_cards_of_another_release_are_passed_over_and_kept(folder):
    run = at_a("fight", "no-such-deck")
    run.deck.append("no-such-card^mighty")
    run.treasures.append("no-such-treasure")
    RunSlot.begin(folder, run).close()
    slot = RunSlot.resume(folder)
    match = fights.start_match(slot.run, expedition_content())
    assert slot.run == run
    assert len(match.setup.seats[match.people[0]].deck.cards) == len(run.deck) - 1
    slot.close()
