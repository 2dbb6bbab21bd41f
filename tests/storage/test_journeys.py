import json
import shutil
from pathlib import Path

import pytest

from game.cpu.levels import choose
from game.play.campaign.atlas import Place
from game.play.campaign.content import campaign_content
from game.play.campaign.fights import fight_at, start_match
from game.play.campaign.journey import Journey
from game.rules.actions import Concede
from game.rules.state import BALANCED_RULES, OFFICIAL_RULES
from game.rules.view import view_of
from game.storage.folder import DataFolder
from game.storage.history import list_matches
from game.storage.journeys import Slot, erase, glimpse, is_taken
from game.storage.matches import examine_match
from tests.storage.keeping import full_disk

BOSS = Place("boss", "Boss", "boss", opponent="Nightjar", deck="shade-boss", world="The Drowned Fen", twist="shade")
RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path)
    yield folder
    folder.flush()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "campaign").mkdir()
    return tmp_path / "campaign" / "slot-1.json"


def mid_fight(folder):
    slot, content = Slot.begin(folder, 1, Journey.begin("tide", 5)), campaign_content()
    match = start_match(fight_at(BOSS, slot.journey, content), slot.journey, content)
    slot.begin_fight(BOSS.id, match)
    for _ in range(12):
        match.do(choose(view_of(match.state, match.state.active), "normal"))
        slot.save_fight(match)
    return slot, match


def close(slot, folder):
    slot.close()
    folder.flush()


def rewrite(path, change):
    document = json.loads(path.read_text(encoding="utf-8"))
    change(document)
    path.write_text(json.dumps(document), encoding="utf-8")


def test_a_fight_resumes_where_it_stood(folder):
    slot, match = mid_fight(folder)
    slot.close()
    assert glimpse(folder, 1) == (slot.journey, True)
    place_id, resumed = Slot.resume(folder, 1).unfinished_fight()
    assert (place_id, resumed.events) == (BOSS.id, match.events)


def test_a_finished_fight_leaves_the_slot_for_the_history(folder):
    slot, match = mid_fight(folder)
    match.do(Concede())
    slot.end_fight(match)
    assert not glimpse(folder, 1).mid_fight
    assert len(folder.names("history")) == 1


def test_slots_are_apart_and_none_is_written_over(folder):
    for number, home in ((1, "ember"), (3, "wild")):
        Slot.begin(folder, number, Journey.begin(home, 1)).close()
    assert Slot.begin(folder, 1, Journey.begin("void", 2)) is None
    assert erase(folder, 3)
    folder.flush()
    assert (glimpse(folder, 1).journey.home, glimpse(folder, 2), glimpse(folder, 3)) == ("ember", None, None)


def test_a_slot_open_in_one_copy_cannot_be_opened_or_erased_by_another(folder, tmp_path):
    slot, other = Slot.begin(folder, 1, Journey.begin("ember", 1)), DataFolder(tmp_path)
    assert Slot.resume(other, 1) is None
    assert not erase(other, 1)
    slot.close()
    assert Slot.resume(other, 1).journey == slot.journey


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:200]),
        lambda path: rewrite(path, lambda file: file["data"].update(home="veil")),
        lambda path: rewrite(path, lambda file: file["data"].update(coins=-1)),
        lambda path: rewrite(path, lambda file: file["data"].update(deck={"a": 1000, "b": 1000})),
    ],
)
def test_a_damaged_slot_is_kept_and_its_last_good_copy_opens(folder, path, damage):
    slot, _ = mid_fight(folder)
    close(slot, folder)
    damage(path)
    assert glimpse(folder, 1) == (slot.journey, True)
    assert "slot-1.json is damaged" in folder.notices[0]
    assert path.with_name("slot-1.json.damaged-1").exists()


def test_a_newer_slot_is_left_alone(folder, path):
    path.write_text(content := '{"format": "aetherion-campaign", "version": 99, "data": 0}')
    assert (glimpse(folder, 1), is_taken(folder, 1)) == (None, True)
    assert Slot.begin(folder, 1, Journey.begin("ember", 1)) is None
    assert path.read_text() == content


def test_a_fight_that_no_longer_replays_moves_to_the_history(folder, path):
    slot, _ = mid_fight(folder)
    close(slot, folder)
    rewrite(path, lambda file: file["data"]["fight"]["record"]["actions"].append({"do": "play", "by": 9999}))
    resumed = Slot.resume(folder, 1)
    assert (resumed.unfinished_fight(), resumed.journey) == (None, slot.journey)
    assert "cannot be continued" in folder.notices[0]
    (listed,) = list_matches(folder)
    replay = examine_match(folder, listed.name).replay
    assert (listed.is_save, listed.counts, len(replay.match.moves)) == (False, False, 12)
    assert "action 13 cannot be played" in replay.problem
    assert not glimpse(folder, 1).mid_fight


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_kill_as_a_fight_ends_loses_nothing_and_counts_nothing_twice(folder, monkeypatch, writes):
    def end(slot, match):
        if match.state.winner is None:
            match.do(Concede())
        slot.journey.losses += 1
        slot.end_fight(match)

    slot, match = mid_fight(folder)
    allowed, save = iter(range(writes)), folder.save_quickly
    monkeypatch.setattr(folder, "save_quickly", lambda *what: next(allowed, None) is None or save(*what))
    end(slot, match)
    close(slot, folder)

    after = DataFolder(folder.root)
    assert len(list_matches(after)) == min(1, writes)
    slot = Slot.resume(after, 1)
    if fight := slot.unfinished_fight():
        assert (fight.match.state.winner is not None) == (writes == 1)
        end(slot, fight.match)
    close(slot, after)
    assert (len(list_matches(after)), glimpse(after, 1).journey.losses) == (1, 1)


def test_a_fight_that_ends_on_a_full_disk_is_kept_at_exit(folder):
    slot, match = mid_fight(folder)
    with full_disk(folder):
        match.do(Concede())
        slot.end_fight(match)
        slot.close()
    folder.retry_failed_saves()
    assert (len(list_matches(folder)), glimpse(folder, 1).mid_fight) == (1, False)


@pytest.mark.parametrize("released", ["campaign-1.json", "campaign-2.json", "campaign-3.json"])
def test_a_released_file_opens_whole_and_is_saved_whole(folder, path, released):
    shutil.copy(RELEASED / released, path)
    slot = Slot.resume(folder, 1)
    journey, (place_id, match) = slot.journey, slot.unfinished_fight()

    assert (journey.home, journey.seed, journey.map_id, journey.at) == ("tide", 5, "shade", "shade-boss")
    assert (journey.coins, journey.vigour, journey.wins, journey.losses) == (35, 2, 9, 4)
    assert (journey.conquered, journey.told) == (["frost"], {"prologue", "frost/outro"})
    assert journey.cleared == {"frost/frost-boss", "atlantis/harbour"}
    assert (journey.offer, journey.stalls) == (["veil-raven"], {"ember/ember-trader": ["soot-newt", "lost-card"]})
    assert (journey.deck.total(), journey.collection - journey.deck) == (30, {"lost-card": 2})
    assert (place_id, len(match.moves), match.state.world.card.name) == ("shade-boss", 12, "The Drowned Fen")
    is_new = released == "campaign-3.json"
    assert journey.rules == match.setup.rules == (BALANCED_RULES if is_new else OFFICIAL_RULES)
    assert (journey.seen, journey.new) == ({"veil-raven", "soot-newt", "lost-card"}, {"lost-card"} if is_new else set())
    slot.save()
    now, then = (json.loads(each.read_bytes())["data"] for each in (path, RELEASED / released))
    assert now.items() >= (then | {"fight": now["fight"]}).items()
    slot.close()
    assert Slot.resume(folder, 1).unfinished_fight().match.events == match.events
    assert not folder.notices
