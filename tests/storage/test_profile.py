import shutil
from datetime import date
from pathlib import Path
from typing import get_args

import pytest

from game.catalog.decks import starter_decks
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.expedition.seeds import daily_seed
from game.play.profile.measures import Total
from game.play.puzzles.files import built_in_puzzles
from game.play.tutorial.lessons import lessons
from game.storage import drafts, expeditions
from game.storage.folder import DataFolder
from game.storage.journeys import Slot, erase
from game.storage.learning import record_lesson, record_puzzle
from game.storage.profile import PROFILE, PROFILE_FILE, Profile, load_profile, note_feats, reckon
from tests.play.test_profile import conceded
from tests.storage.keeping import contents, finished, full_disk, keep

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


def test_a_released_profile_opens_whole_and_loses_nothing(folder):
    shutil.copy(RELEASED / "profile-1.json", folder.root / PROFILE_FILE)
    profile = load_profile(folder)
    assert (len(profile.bests), profile.bests["weapon_damage"]) == (17, 21)
    assert (len(profile.earned), profile.earned["seven-rivals"]) == (7, 1798216014)
    later = reckon(folder).profile
    assert later.bests == profile.bests
    assert later.earned.items() >= profile.earned.items()


def test_a_newcomer_has_nothing_and_nothing_is_written(folder):
    reckoning = reckon(folder)
    assert (reckoning.profile, reckoning.career.quickest_win, contents(folder.root)) == (Profile(), None, {})
    assert reckoning.career.measures == dict.fromkeys(get_args(Total), 0)


def test_every_mode_counts_and_every_total_can_be_reached(folder):
    for deck in starter_decks():
        keep(folder, conceded(deck, "master"))
    keep(folder, finished(1, levels=(None, None)))
    for lesson in lessons():
        record_lesson(folder, lesson.id)
    for number, puzzle_id in enumerate(list(built_in_puzzles())[:21]):
        record_puzzle(folder, puzzle_id, hints=int(number == 0))
    record_puzzle(folder, "my-own", 0)
    journey = Journey.begin("ember", 1)
    journey.conquered = [*SHARD_REALMS, "veil"]
    Slot.begin(folder, 1, journey).close()
    runs = {
        realm: expeditions.StoredResult(realm, tier, tier < 6, 100 * tier, daily_seed(date(2030, 1, tier)), 0)
        for tier, realm in enumerate(SHARD_REALMS[:6], 1)
    }
    folder.save(expeditions.RESULTS_FILE, expeditions.RESULTS, expeditions.StoredResults(runs))
    folder.save(drafts.RESULTS_FILE, drafts.RESULTS, drafts.StoredResults({"a": drafts.DraftResult(7, 1)}))

    reckoning = reckon(folder)

    assert reckoning.career.measures == {
        "wins": 10, "master_wins": 10, "realms_won": 10, "streak": 10, "friendly_matches": 1, "lessons": len(lessons()),
        "puzzles": 21, "unaided_puzzles": 20, "shards": 10, "campaigns": 1, "draft_wins": 7, "expeditions": 6,
        "daily_expeditions": 6, "expedition_tier": 5, "expedition_score": 600, "champions_won": 5,
    }  # fmt: skip
    assert (len(reckoning.new_achievements), len(reckoning.new_prizes)) == (16, 7)
    erase(folder, 1)
    assert reckon(folder)[::2] == (reckoning.profile, [])


def test_a_defeat_and_a_match_played_on_from_the_middle_are_no_wins(folder):
    keep(folder, finished(1, loser=0))
    keep(folder, finished(2), retried=True)
    assert reckon(folder).profile == Profile()


def test_a_feat_outlasts_a_full_disk_and_what_a_later_release_earned_is_kept(folder):
    folder.save(PROFILE_FILE, PROFILE, Profile({"later": 3}, {"later": 5}))
    with full_disk(folder):
        note_feats(folder, conceded(starter_decks()[0]))
    folder.retry_failed_saves()
    reckoning = reckon(folder)
    assert [each.id for each in reckoning.new_achievements] == ["not-a-scratch"]
    assert [each.id for each in reckoning.new_prizes] == ["wolf"]
    assert (reckoning.profile.bests["later"], reckoning.profile.earned["later"]) == (3, 5)
