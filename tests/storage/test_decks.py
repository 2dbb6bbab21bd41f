import errno
import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog.decks import UnknownCard, deck_of, starter_decks
from game.catalog.library import built_in
from game.storage import disk
from game.storage.collection import Collection
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.decks import DeckShelf
from game.storage.folder import DataFolder
from tests.strategies import json_values, seeded

RELEASED = Path(__file__).parent / "released/deck-1.json"
NEWT, WHELP = built_in().named("Soot Newt"), built_in().named("Cinder Whelp")


def start(home):
    folder = DataFolder(home)
    shelf = DeckShelf(folder, built_in())
    shelf.refresh()
    return shelf, folder.notices


def contents(home):
    return {deck.name: Counter(card.name for card in deck.cards) for deck in start(home)[0].decks()}


def edited(deck, copies):
    return deck_of(deck.name, copies, deck.id)


def test_a_deck_from_the_first_release_opens(tmp_path):
    (tmp_path / "decks").mkdir()
    shutil.copy(RELEASED, tmp_path / "decks")
    assert contents(tmp_path) == {"Mûr ../x": {"Lantern Badger": 2, "Soot Newt": 2, "Vorrax Worldpyre": 1}}


def test_names_are_never_paths(tmp_path):
    home, names = tmp_path / "Jürgen ☃", ["../x", "CON", "a/b\\c:*?", ".", "Burn", "x" * 40]
    shelf, notices = start(home)
    for name in names:
        shelf.add(deck_of(name, {NEWT: 1}))
    assert (set(contents(home)), notices) == (set(names), [])
    assert list(tmp_path.iterdir()) == [home]
    assert [shelf.add(deck_of(name, {})).name for name in ("burn", "x" * 40)] == ["burn (2)", "x" * 36 + " (2)"]


def test_an_unknown_card_is_kept_through_edits_until_it_is_back(tmp_path):
    file = add_card_file(tmp_path / "cards", "mine", EXAMPLE)
    collection = Collection(DataFolder(tmp_path))
    badger = collection.library.named("Lantern Badger")
    collection.shelf.add(deck_of("Mine", Counter([*starter_decks()[0].cards, badger])))

    file.unlink()
    collection.reload_cards()
    [deck] = collection.shelf.decks()
    assert (type(deck.cards[0]), deck.cards[0].name, collection.shelf.legal_decks()) == (UnknownCard, badger.name, [])
    collection.shelf.save(deck_of("Renamed", Counter(deck.cards), deck.id))

    file.write_text(EXAMPLE.replace('name = "Lantern Badger"', 'name = "Lamp Badger"\nid = "lantern-badger"'))
    later = Collection(DataFolder(tmp_path))
    later.shelf.refresh()
    assert later.library.named("Lamp Badger") in later.shelf.legal_decks()[0].cards


def test_deletions_are_undone_latest_first(tmp_path):
    shelf, _ = start(tmp_path)
    for name in ("One", "Two"):
        assert shelf.delete(shelf.add(deck_of(name, {NEWT: 2})))
    assert contents(tmp_path) == {}
    shelf.undo_delete()
    assert (contents(tmp_path), shelf.last_deleted) == ({"Two": {"Soot Newt": 2}}, "One")


@pytest.fixture
def two_games(tmp_path):
    first, _ = start(tmp_path)
    deck = first.add(deck_of("Shared", {NEWT: 1}))
    return deck, first, *start(tmp_path)


def test_two_games_editing_one_deck_keep_both_edits(tmp_path, two_games):
    deck, first, second, notices = two_games
    first.save(edited(deck, {NEWT: 2}))
    branch = second.save(edited(deck, {WHELP: 1}))
    second.save(edited(branch, {WHELP: 2}))
    assert contents(tmp_path) == {"Shared": {"Soot Newt": 2}, "Shared (2)": {"Cinder Whelp": 2}}
    assert len(notices) == 1
    assert "Shared (2)" in notices[0]


def test_a_deck_that_another_game_changed_is_not_deleted_unseen(tmp_path, two_games):
    deck, first, second, notices = two_games
    first.save(edited(deck, {NEWT: 2}))
    assert not second.delete(deck)
    assert contents(tmp_path) == {"Shared": {"Soot Newt": 2}}
    assert "not deleted" in notices[0]


def test_an_edit_outlives_another_games_deletion(tmp_path, two_games):
    deck, first, second, _ = two_games
    first.delete(deck)
    second.save(edited(deck, {WHELP: 1}))
    assert contents(tmp_path) == {"Shared": {"Cinder Whelp": 1}}


def test_on_a_full_disk_a_deck_waits_until_it_can_be_saved(tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    shelf, notices = start(tmp_path)
    deck = shelf.add(deck_of("Mine", {NEWT: 1}))
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", full)
        deck = shelf.save(edited(deck, {NEWT: 2}))
        shelf.refresh()
        assert (shelf.decks(), shelf.unsaved) == ([deck], [deck.id])
        assert "No space left" in notices[0]
        assert contents(tmp_path) == {"Mine": {"Soot Newt": 1}}
    shelf.refresh()
    assert (contents(tmp_path), shelf.unsaved) == ({"Mine": {"Soot Newt": 2}}, [])


@pytest.mark.parametrize("share_left", [0, 0.3, 0.99])
def test_a_truncated_deck_is_set_aside_and_its_last_good_copy_opens(tmp_path, share_left):
    shelf, _ = start(tmp_path)
    deck = shelf.save(edited(shelf.add(deck_of("Mine", {NEWT: 1})), {NEWT: 2}))
    path = tmp_path / f"decks/{deck.id}.json"
    path.write_bytes(stump := path.read_bytes()[: int(path.stat().st_size * share_left)])
    assert "damaged" in start(tmp_path)[1][0]
    assert contents(tmp_path) == {"Mine": {"Soot Newt": 1}}
    assert [each.read_bytes() for each in path.parent.glob("*.damaged*")] == [stump]


def test_a_deck_that_a_newer_game_rewrote_is_left_alone(tmp_path):
    shelf, _ = start(tmp_path)
    deck = shelf.add(deck_of("Mine", {NEWT: 1}))
    path = tmp_path / f"decks/{deck.id}.json"
    path.write_text(newer := '{"format": "aetherion-deck", "version": 99, "data": 0}')
    shelf.save(edited(deck, {NEWT: 2}))
    assert (path.read_text(), contents(tmp_path)) == (newer, {"Mine": {"Soot Newt": 2}})


@seeded(80)
@given(key=st.sampled_from(["id", "name", "copies"]), value=json_values | st.integers(990, 1010))
def test_a_file_with_any_value_opens_or_is_reported(tmp_path_factory, key, value):
    home = tmp_path_factory.mktemp("home")
    document = json.loads(RELEASED.read_bytes())
    document["data"]["cards"][0][key] = value
    (home / "decks").mkdir()
    (home / "decks/odd.json").write_text(json.dumps(document))
    shelf, notices = start(home)
    assert len(shelf.decks()) + len(notices) == 1
    assert all(len(deck.cards) <= 1000 for deck in shelf.decks())
