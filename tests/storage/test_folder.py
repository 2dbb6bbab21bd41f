import errno
import json
import os
import threading
from pathlib import Path

import pytest
from msgspec import Struct

from game.catalog.typed_text import MAX_FILE_BYTES
from game.storage import disk
from game.storage.folder import DataFolder
from game.storage.formats import Format
from tests.storage.keeping import contents


class Note(Struct):
    text: str


NOTE = Format("note", 1, Note)
NEWER = Format("note", 2, dict)


@pytest.fixture
def folder(tmp_path):
    return DataFolder(tmp_path / "Игры 遊戲 é")


@pytest.fixture(params=["save", "save_quickly"])
def save(request, folder):
    def save(text, name="a.json"):
        saved = getattr(folder, request.param)(name, NOTE, Note(text))
        folder.flush()
        return saved

    return save


def test_what_is_saved_loads_and_names_its_version(folder, save):
    assert folder.load("a.json", NOTE) is None
    assert save("één")
    assert folder.load("a.json", NOTE) == Note("één")
    assert json.loads((folder.root / "a.json").read_bytes()) == {
        "format": "note",
        "version": 1,
        "data": {"text": "één"},
    }
    assert not folder.notices


@pytest.mark.parametrize("damage", [b"", b'{"format": "no', b"\0" * 99, b"[" * 10**5, b'{"format":"x","version":1}'])
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_opens(folder, save, damage):
    save("good")
    save("good")
    (folder.root / "a.json").write_bytes(damage)

    assert folder.load("a.json", NOTE) == Note("good")

    assert (folder.root / "a.json.damaged-1").read_bytes() == damage
    (notice,) = folder.notices
    assert "a.json is damaged" in notice
    assert "a.json.damaged-1" in notice


@pytest.mark.parametrize("name", ["a.json", "a.json.bak"])
def test_saving_never_overwrites_damage(folder, save, name):
    save("first")
    for damage in (b"one", b"two"):
        (folder.root / name).write_bytes(damage)
        assert save("next")
    assert [(folder.root / f"{name}.damaged-{n}").read_bytes() for n in (1, 2)] == [b"one", b"two"]


@pytest.mark.parametrize("name", ["a.json", "a.json.bak"])
def test_a_newer_file_is_left_alone(folder, save, name):
    folder.save(name, NEWER, {"quite": "different"})
    before = contents(folder.root)

    assert folder.load("a.json", NOTE) is None
    assert not save("mine")

    assert contents(folder.root) == before
    assert folder.notices == ["a.json is from a newer version of Aetherion, and was left alone."]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failed_write_keeps_the_old_file_and_is_told_once(folder, save, monkeypatch, number):
    def fail(descriptor, _mode):
        os.close(descriptor)
        raise OSError(number, os.strerror(number))

    save("old")
    before = contents(folder.root)
    monkeypatch.setattr(os, "fdopen", fail)

    assert not save("new")
    assert not save("newer")

    assert contents(folder.root) == before
    assert folder.notices == [f"a.json could not be saved in {folder.root}: {os.strerror(number)}."]


def refuse(monkeypatch, method, name, times):
    """Gives the pauses that are taken, none of which takes any time."""
    real, refusals, pauses = getattr(Path, method), iter(range(times)), []

    def scanned(path, *arguments, **options):
        if name in (path.name, *(getattr(each, "name", "") for each in arguments)) and next(refusals, -1) >= 0:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, scanned)
    monkeypatch.setattr(disk.time, "sleep", pauses.append)
    return pauses


@pytest.mark.parametrize("times", [1, 2, 10])
@pytest.mark.parametrize("method", ["open", "stat", "replace", "unlink"])
def test_a_file_that_a_scanner_holds_is_waited_for(folder, monkeypatch, method, times):
    for text in ("old", "new"):
        folder.save("a.json", NOTE, Note(text))
    pauses = refuse(monkeypatch, method, "a.json", times)

    assert folder.load("a.json", NOTE) == Note("new")
    assert folder.saved_at("a.json")
    assert folder.save("a.json", NOTE, Note("newer"))
    assert folder.remove("a.json")

    assert (len(pauses), folder.notices, contents(folder.root)) == (times, [], {})


def test_a_lasting_refusal_costs_two_seconds_once_and_renames_nothing(folder, save, monkeypatch):
    save("good")
    before = contents(folder.root)
    with monkeypatch.context() as patch:
        pauses = refuse(patch, "open", "a.json", 1000)
        for _ in range(3):
            folder.load("a.json", NOTE)
            assert not save("other")
    assert sum(pauses) == pytest.approx(2)
    assert folder.notices[0] == "a.json could not be read: Permission denied."
    assert contents(folder.root) == before


def test_an_old_file_passes_through_each_later_migration_and_is_not_rewritten(folder):
    steps = {1: lambda data: {"words": [data["word"]]}, 2: lambda data: {"text": " ".join(data["words"])}}
    latest = Format("note", 3, Note, migrations=steps)
    for version, data in enumerate(({"word": "a b"}, {"words": ["a", "b"]}, {"text": "a b"}), 1):
        folder.save(f"{version}.json", Format("note", version, dict), data)
    before = contents(folder.root)
    assert [folder.load(f"{version}.json", latest) for version in (1, 2, 3)] == [Note("a b")] * 3
    assert contents(folder.root) == before

    folder.save("odd.json", Format("note", 1, list), [])
    assert folder.load("odd.json", latest) is None
    assert "lacks the shape of version 1" in folder.notices[0]


def test_a_failed_save_is_retried_at_exit_unless_the_file_has_moved_on(folder):
    retried = []
    for name in ("a.json", "b.json"):
        folder.retry_at_exit(lambda name=name: retried.append(name), unless_changed=name)
    folder.save("b.json", NOTE, Note("from another copy"))
    for _ in range(2):
        folder.retry_failed_saves()
    assert retried == ["a.json"]


def test_a_folder_that_cannot_be_made_is_reported(folder, save):
    folder.root.write_text("a file is in the way")
    with folder.locked("a.json"):
        assert not save("text")
    assert folder.load("a.json", NOTE) is None
    assert folder.names("decks") == []
    assert len(folder.notices) == 1


def test_files_past_the_limit_are_neither_written_nor_read(folder, save):
    assert not save("x" * MAX_FILE_BYTES)
    folder.root.mkdir()
    (folder.root / "b.json").write_bytes(b" " * (MAX_FILE_BYTES + 1))
    assert folder.load("b.json", NOTE) is None
    assert ["5 MB" in notice for notice in folder.notices] == [True, True]


def test_a_file_saved_again_by_an_editor_still_opens(folder):
    folder.save("a.json", NOTE, Note("é"))
    path = folder.root / "a.json"
    text = path.read_text(encoding="utf-8").replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        path.write_bytes(text.encode(encoding))
        assert folder.load("a.json", NOTE) == Note("é")


def test_names_and_remove_cover_last_good_copies(folder, save):
    for name in ("notes/a.json", "notes/a.json", "notes/b.json", "notes/b.json"):
        save("text", name)
    (folder.root / "notes/a.json").write_bytes(b"")
    folder.load("notes/a.json", NOTE)
    assert folder.names("notes") == ["notes/a.json", "notes/b.json"]

    assert folder.remove("notes/a.json")
    assert folder.remove("notes/b.json")

    assert [path.name for path in contents(folder.root)] == ["a.json.damaged-1"]


def test_a_removed_file_is_not_brought_back_by_its_late_copy(folder):
    for _ in range(20):
        folder.save_quickly("a.json", NOTE, Note("text"))
        folder.remove("a.json")
    folder.flush()
    assert not contents(folder.root)


def test_saving_quickly_leaves_the_waiting_to_another_thread(folder, monkeypatch):
    flushers = set()
    monkeypatch.setattr(os, "fsync", lambda _: flushers.add(threading.current_thread()))
    folder.save_quickly("a.json", NOTE, Note("text"))
    folder.flush()
    assert flushers
    assert threading.current_thread() not in flushers


def test_no_name_leads_out_of_the_folder(folder, save, tmp_path):
    for name in ("../x.json", "notes/../../x.json", str(tmp_path / "x.json")):
        with pytest.raises(ValueError, match="outside the data folder"):
            save("text", name)


def test_a_folder_full_of_bad_files_is_not_told_one_by_one(folder):
    (folder.root / "notes").mkdir(parents=True)
    for number in range(50):
        (folder.root / f"notes/{number}.json").write_bytes(b"?")
    assert not any(folder.load(name, NOTE) for name in folder.names("notes"))
    assert len(folder.notices) < 10
    assert "More files" in folder.notices[-1]
    assert len(contents(folder.root)) == 50


def test_only_old_leftovers_are_swept(folder, save):
    save("text")
    kept = {*contents(folder.root), folder.root / "new.aetherion-tmp"}
    for name in ("new", "old"):
        (folder.root / f"{name}.aetherion-tmp").write_bytes(b"half")
    for name in ("old.aetherion-tmp", "a.json"):
        os.utime(folder.root / name, (0, 0))
    disk.sweep(folder.root)
    assert set(contents(folder.root)) == kept
