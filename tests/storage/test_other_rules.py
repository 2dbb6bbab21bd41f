"""Stored matches, opened under rules that are not the ones they were played under."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.play import match as playing
from game.play.match import Match, Seat, Setup
from game.rules import limits, statuses
from game.rules.actions import END_TURN, Action
from game.rules.events import Burned
from game.storage import records
from game.storage.folder import DataFolder
from game.storage.history import list_matches
from game.storage.matches import UNCERTAIN, Keeper, examine_match, open_match
from game.storage.records import match_from, record_of, replay_of
from tests.storage.keeping import advance, contents, keep, picture, played

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


def ember_match(seed, moves):
    deck = next(deck for deck in starter_decks() if deck.id == "ember")
    return advance(Match(Setup((Seat("You", deck), Seat("The CPU", deck, "easy")), seed), built_in()), moves)


def test_after_a_change_to_burn_each_match_opens_as_it_was_or_says_why_not(folder, monkeypatch):
    matches = {seed: ember_match(seed, 1000 if seed % 2 else 3 * seed) for seed in range(20)}
    for match in matches.values():
        keep(folder, match)
    listed = list_matches(folder)
    folder.flush()
    before = contents(folder.root)
    monkeypatch.setattr(statuses, "BURN_TURNS", 1)

    replays = [examine_match(folder, each.name).replay for each in listed]

    for shown, problem, certain in replays:
        original = matches[shown.setup.seed]
        assert certain
        assert bool(problem) == any(isinstance(each, Burned) for each in original.events)
        assert "other rules" in problem or len(shown.moves) == len(original.moves)
        assert picture(shown) == picture(original.up_to(len(shown.moves)))
    assert {bool(each.problem) for each in replays} == {True, False}
    assert any(each.problem and each.match.moves for each in replays)
    assert (list_matches(folder), contents(folder.root), folder.notices) == (listed, before, [])


def test_a_save_from_other_rules_is_not_resumed_or_touched(folder, monkeypatch):
    keep(folder, ember_match(1, 40))
    before = contents(folder.root)
    monkeypatch.setattr(statuses, "BURN_TURNS", 1)
    assert Keeper.resume(folder, *folder.names("saves")) is None
    assert "left as it is" in folder.notices[0]
    assert contents(folder.root) == before


def test_every_turn_has_a_digest():
    record = record_of(played(1, 60))
    assert all(action.digest for action in record.actions if action.do == "end")
    assert record.actions[-1].digest
    assert record.rules == records.RULES_VERSION


@pytest.mark.parametrize(("step", "words"), [(-1, "earlier rules"), (1, "a newer version")])
def test_another_version_of_the_rules_matters_only_if_the_match_goes_differently(step, words):
    record = replace(record_of(played(1)), rules=records.RULES_VERSION + step)
    assert replay_of(record)[1:] == ("", True)
    match, problem, _ = replay_of(replace(record, seed=2))
    assert match is None
    assert words in problem
    assert "begins differently" in problem


@pytest.mark.parametrize("change", [{"winner": 0}, {"turns": 7}])
def test_a_match_with_no_digests_is_held_to_its_summary(folder, change):
    file = json.loads((RELEASED / "match-1.json").read_bytes())
    file["data"]["summary"] |= change
    (folder.root / "a.json").write_text(json.dumps(file))

    match, problem, certain = examine_match(folder, "a.json").replay

    assert (len(match.moves), certain) == (49, False)
    assert "another outcome" in problem
    assert open_match(folder, "a.json") is None
    assert [path.name for path in contents(folder.root)] == ["a.json"]


@pytest.mark.parametrize(("released", "notices"), [("match-1.json", [UNCERTAIN]), ("match-2.json", [])])
@pytest.mark.parametrize("change", [(records, "RULES_VERSION", 2), (limits, "BURN_TURNS", 1)])
def test_under_later_rules_a_match_with_no_digests_opens_with_a_warning(folder, monkeypatch, released, notices, change):
    shutil.copy(RELEASED / released, folder.root / "a.json")
    monkeypatch.setattr(*change)
    assert open_match(folder, "a.json")
    assert folder.notices == notices


def test_a_save_with_no_digests_gains_them_as_it_goes_on(folder):
    file = json.loads((RELEASED / "match-1.json").read_bytes())
    del file["data"]["record"]["actions"][2:], file["data"]["summary"]["winner"]
    file["data"]["summary"]["turns"] = 1
    (folder.root / "a.json").write_text(json.dumps(file))
    keeper = Keeper.resume(folder, "a.json")
    advance(keeper.match, 20)
    keeper.save()
    assert open_match(folder, "a.json").stored.record == record_of(keeper.match)


@pytest.mark.parametrize("kind", get_args(Action))
def test_every_kind_of_action_can_be_recorded(kind):
    required = len(kind.__struct_fields__) - len(kind.__struct_defaults__)
    action = kind(*range(required))
    assert records._action(records._action_record(action)) == action


def test_an_error_half_way_through_an_action_leaves_a_match_that_replays(monkeypatch):
    def fail(state, _action):
        state.players[0].hero.health -= 1
        raise RuntimeError

    match = played(1)
    with monkeypatch.context() as patch, pytest.raises(RuntimeError):  # noqa: PT012
        patch.setattr(playing, "apply", fail)
        match.do(END_TURN)
    assert picture(match_from(record_of(match))) == picture(played(1))
