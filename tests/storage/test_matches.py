"""Saves, the history and settings, with one copy of the game or two."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.actions import Concede
from game.storage import history, matches
from game.storage.folder import DataFolder
from game.storage.history import Tally, list_matches, tallies
from game.storage.matches import Keeper, discard, is_in_play, open_match, unfinished
from game.storage.settings import load_settings, save_settings
from tests.matches import staged
from tests.storage.keeping import advance, contents, finished, full_disk, keep, picture, played
from tests.strategies import chances, seeded


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path)


@pytest.fixture
def second_copy(tmp_path):
    return DataFolder(tmp_path)


def test_each_save_can_be_read_the_moment_it_returns(folder, second_copy):
    keeper = Keeper.begin(folder, played(1, 0))
    (name,) = unfinished(second_copy)
    for _ in range(4):
        advance(keeper.match, 1)
        keeper.save()
        assert picture(open_match(second_copy, name).match) == picture(keeper.match)


def test_a_finished_match_moves_to_the_history(folder):
    keeper = Keeper.begin(folder, played(1))
    keeper.match.do(Concede(1))
    keeper.save()
    assert unfinished(folder) == []
    keeper.close()
    folder.flush()

    assert folder.names("saves") == []
    (listed,) = list_matches(folder)
    assert listed.summary.winner == 0
    assert picture(open_match(folder, listed.name).match) == picture(keeper.match)


def test_a_kill_as_a_match_ends_does_not_offer_it_again(folder, monkeypatch):
    keeper = Keeper.begin(folder, played(1))
    monkeypatch.setattr(folder, "remove", lambda _: False)
    keeper.match.do(Concede(0))
    keeper.save()
    assert [each.summary.winner for each in list_matches(folder)] == [1]


def test_every_unfinished_match_is_kept_and_the_last_played_comes_first(folder):
    keep(folder, played(1))
    (older,) = unfinished(folder)
    keep(folder, played(2))
    for name in set(unfinished(folder)) - {older}:
        os.utime(folder.root / name, (0, 0))
    assert [open_match(folder, name).match.setup.seed for name in unfinished(folder)] == [1, 2]


def test_a_match_in_play_is_safe_from_a_second_copy(folder, second_copy):
    keeper = Keeper.begin(folder, played(1))
    (name,) = unfinished(second_copy)
    assert is_in_play(second_copy, name)
    assert Keeper.resume(second_copy, name) is None
    assert not discard(second_copy, name)

    keeper.close()

    assert picture(Keeper.resume(second_copy, name).match) == picture(keeper.match)


def test_two_copies_keep_each_other_s_settings(folder, second_copy):
    one, other = load_settings(folder), load_settings(second_copy)
    one.speed, other.music_volume = "fast", 0.1
    save_settings(folder, one)
    save_settings(second_copy, other)
    one.larger_text = True
    save_settings(folder, one)
    save_settings(second_copy, other)

    merged = load_settings(DataFolder(folder.root))
    assert (merged.speed, merged.music_volume, merged.larger_text) == ("fast", 0.1, True)


def test_a_match_that_ends_on_a_full_disk_is_kept_once_there_is_room(folder):
    keeper = Keeper.begin(folder, played(1))
    with full_disk(folder):
        keeper.match.do(Concede(1))
        keeper.save()
        assert not keeper.safe
        assert len(unfinished(folder)) == 1
        assert "No space left" in folder.notices[0]
    keeper.close()
    assert [each.summary.winner for each in list_matches(folder)] == [0]


def test_a_match_past_the_limit_keeps_its_last_save(folder, monkeypatch):
    monkeypatch.setattr(matches, "MAX_ACTIONS", 12)
    keeper = Keeper.begin(folder, played(1, 12))
    for _ in range(2):
        advance(keeper.match, 1)
        keeper.save()
    assert len(open_match(folder, *unfinished(folder)).match.moves) == 12
    assert folder.notices == ["Only the first 12 actions of a match are saved."]


def test_a_save_whose_actions_make_no_sense_gives_way_to_its_last_good_copy(folder):
    match = played(1)
    keep(folder, match)
    (name,) = unfinished(folder)
    path = folder.root / name
    path.write_bytes(path.read_bytes().replace(b'"actions":[', b'"actions":[{"do":"play","by":999},'))
    assert picture(open_match(folder, name).match) == picture(match)
    assert "action 1 cannot be played" in folder.notices[0]


def test_win_rates_count_only_whole_matches_against_the_cpu(folder, second_copy):
    keep(folder, finished(1, loser=1, levels=(None, "easy")))
    keep(second_copy, finished(2, loser=0, levels=("easy", None)))
    keep(folder, finished(3, loser=1, levels=("hard", None)))
    keep(folder, finished(4, levels=(None, None)))
    keep(second_copy, finished(5), retried=True)
    keep(folder, played(6))

    listed = list_matches(folder)

    assert [each.summary.winner is None for each in listed] == [True] + [False] * 5
    assert tallies(listed, lambda each: each.other.level) == {"easy": Tally(wins=2), "hard": Tally(losses=1)}


def test_the_history_reads_each_match_once_and_notices_changes(folder, monkeypatch):
    for seed in range(3):
        keep(folder, finished(seed))
    first = list_matches(folder)
    folder.remove(first[0].name)
    keep(folder, finished(3))
    read, summary = [], history._summary
    monkeypatch.setattr(history, "_summary", lambda *arguments: read.append(arguments) or summary(*arguments))

    assert [each.name for each in sorted(list_matches(folder))] == folder.names("history")
    assert len(read) == 1


@pytest.mark.parametrize("share", [0, 0.01, 0.5, 0.999])
def test_truncating_every_file_loses_nothing(folder, share):
    def everything(folder):
        listed = list_matches(folder)
        return load_settings(folder), listed, [picture(open_match(folder, each.name).match) for each in listed]

    keep(folder, played(1))
    keep(folder, finished(2))
    settings = load_settings(folder)
    settings.speed = "slow"
    save_settings(folder, settings)
    before = everything(folder)
    folder.flush()
    cut = {path: content[: int(len(content) * share)] for path, content in contents(folder.root).items()}
    cut = {path: content for path, content in cut.items() if path.suffix == ".json"}
    for path, content in cut.items():
        path.write_bytes(content)

    assert everything(folder) == before

    assert len(folder.notices) == len(cut) == 4
    assert {path: path.with_name(f"{path.name}.damaged-1").read_bytes() for path in cut} == cut


@pytest.fixture(scope="module")
def saved_bytes(tmp_path_factory):
    folder = DataFolder(tmp_path_factory.mktemp("original"))
    keep(folder, advance(staged({"hand": ["2/2 Haste."]}), 4))
    return (folder.root / unfinished(folder)[0]).read_bytes()


@seeded(150)
@given(chance=chances, noise=st.binary(max_size=3) | st.sampled_from([b"9" * 30, b"-", b"\\ud800", b"[" * 5000]))
def test_a_save_with_any_bytes_changed_opens_or_is_set_aside(tmp_path_factory, saved_bytes, chance, noise):
    folder, at = DataFolder(tmp_path_factory.mktemp("fuzz")), chance.randrange(len(saved_bytes))
    content = saved_bytes[:at] + noise + saved_bytes[at + chance.randrange(3) :]
    (folder.root / "a.json").write_bytes(content)

    opened = open_match(folder, "a.json")

    assert bool(opened) != bool(folder.notices)
    assert list(contents(folder.root).values()) == [content]
