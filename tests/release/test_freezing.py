"""The parts of a release that need no build. .ci/run makes a real one and runs it."""

import configparser
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from build.freezing import archives, contents, entry, notices, unpacked
from game.ui.scenes.credits import CREDITS

posix_only = pytest.mark.skipif(os.name != "posix", reason="runs a shell script")


def dependencies():
    project = tomllib.loads((notices.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}


def test_every_dependency_is_pinned_by_name_and_version_alone():
    lines = (notices.HERE / "requirements.txt").read_text().splitlines()
    pins = [line for line in lines if line and not line.startswith("#")]
    assert all(re.fullmatch(r"[a-z0-9-]+==[\d.]+", pin) for pin in pins)
    assert dependencies() <= {pin.partition("==")[0] for pin in pins}


def test_every_dependency_is_credited_in_the_docs_and_on_screen():
    assert notices.uncredited(dependencies(), []) == []
    on_screen = " ".join(term.text for term in CREDITS).lower().replace("-", " ")
    assert [name for name in dependencies() if name.removeprefix("fontpkg-").replace("-", " ") not in on_screen] == []


def test_the_screen_and_the_docs_credit_the_same_people():
    written = notices.CREDITS.read_text(encoding="utf-8")
    names = {name for term in CREDITS for name in re.findall(r"(?:by|and) ([A-Z]\w+(?: [A-Z]\w+)*)", term.text)}
    assert {"Lorc", "Frank Wen"} <= names
    assert [name for name in names if name not in written] == []


def test_a_build_that_holds_something_uncredited_is_refused(tmp_path):
    files = ["libSDL2-2-50d19f93.0.so.0.3200.10", "SDL2_ttf.dll", "pygame/font.cpython-311-darwin.so", "libssl.so.3"]
    with pytest.raises(SystemExit, match=r"does not name: libssl\.so\.3, pytest\."):
        notices.write(tmp_path, ["game.cli", "lark.tree", "_pytest.main", "json"], files)


def test_each_bundled_package_brings_its_licence(tmp_path):
    notices.write(tmp_path, ["lark.tree"], ["pygame/base.pyc"])
    assert "Permission is hereby granted" in (tmp_path / "licences/lark.txt").read_text(encoding="utf-8")
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "licences/pygame-ce.txt").read_text(encoding="utf-8")
    assert not (tmp_path / "licences/rich.txt").exists()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cc-by-3.0", "Attribution 3.0 Unported"),
        ("portmidi", "Roger B. Dannenberg"),
        ("sdl-yuv2rgb", "Adrien Descamps"),
        *(("pillow", part) for part in ("MIT-CMU", "OPENJPEG", "ZSTD", "LIBLZMA", "XCB", "XAU")),
    ],
)
def test_the_notices_that_the_credits_promise_are_in_the_download(tmp_path, name, words):
    notices.write(tmp_path, ["PIL.Image"], [])
    assert words in (tmp_path / f"licences/{name}.txt").read_text(encoding="utf-8")


def test_the_download_gets_a_plain_framebuffer_only_from_a_display_that_asks_for_one(tmp_path, monkeypatch):
    (tmp_path / "aetherion").touch()
    download = unpacked.Unpacked(tmp_path, tmp_path)
    monkeypatch.delenv("SDL_FRAMEBUFFER_ACCELERATION", raising=False)
    assert "SDL_FRAMEBUFFER_ACCELERATION" not in download.environment(tmp_path)
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    assert download.environment(tmp_path)["SDL_FRAMEBUFFER_ACCELERATION"] == "0"


def test_the_workflow_builds_for_both_kinds_of_mac_with_actions_that_run_on_node_24():
    workflow = (notices.ROOT / ".github/workflows/release.yml").read_text(encoding="utf-8")
    first_on_node_24 = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow)
    assert {name for name, major in used if int(major) >= first_on_node_24[name]} == first_on_node_24.keys()
    runners = set(re.findall(r"\bos: ([\w.-]+)", workflow))
    assert runners == {"ubuntu-latest", "windows-latest", "macos-latest", "macos-15-intel"}


def test_libraries_that_belong_to_the_system_stay_out():
    files = ["libstdc++.so.6", "API-MS-WIN-core-file-l1-1-0.dll", "pygame/freesansbold.ttf", "libffi.so.8"]
    assert list(filter(contents.is_wanted, files)) == ["libffi.so.8"]


@pytest.mark.parametrize(
    ("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("1.2rc1", (1, 2, 0, 0)), ("3.dev4", (3, 0, 0, 0))]
)
def test_windows_version_numbers(version, numbers):
    assert contents.version_numbers(version) == numbers


@pytest.mark.parametrize("name", ["game-1.0.zip", "game-1.0.tar.gz"])
def test_an_archive_unpacks_to_one_folder_and_its_checksum_shows_damage(tmp_path, name):
    (tmp_path / "aetherion").mkdir()
    (tmp_path / "aetherion/README.txt").write_text("Hello")
    archive = tmp_path / name
    archives.pack(tmp_path / "aetherion", archive)
    shutil.unpack_archive(archive, tmp_path / "out")
    assert (tmp_path / "out/aetherion/README.txt").read_text() == "Hello"
    assert archives.is_intact(archive)
    archive.write_bytes(archive.read_bytes()[:-1])
    assert not archives.is_intact(archive)


@posix_only
def test_the_unpacked_download_cannot_write_in_its_folder_or_find_python(tmp_path):
    program = tmp_path / "aetherion/aetherion"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\ncase $1 in write) echo >made;; find) command -v python3;; *) echo "$1";; esac\n')
    program.chmod(0o755)
    archives.pack(program.parent, tmp_path / "game.tar.gz")
    with unpacked.unpacked(tmp_path / "game.tar.gz") as download:
        assert download.run("hello") == "hello\n"
        assert not str(download.folder).isascii()
        for command in ("write", "find"):
            with pytest.raises(unpacked.CheckError, match="exited with"):
                download.run(command)


@posix_only
def test_the_menu_entry_starts_the_game_from_wherever_it_is(tmp_path):
    folder = tmp_path / "my $games & é"
    folder.mkdir()
    for name in ("aetherion.desktop", "add-to-menu.sh"):
        shutil.copy(notices.HERE / name, folder)
    subprocess.run([folder / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    menu = configparser.ConfigParser(interpolation=None)
    menu.read(tmp_path / "applications/aetherion.desktop", encoding="utf-8")
    item = menu["Desktop Entry"]
    assert Path(item["Path"], item["Exec"].split()[-1]) == folder / "aetherion"
    assert Path(item["Icon"]) == folder / "aetherion.png"


def test_a_windowed_program_gets_streams_to_write_to(monkeypatch):
    errors = sys.stderr
    monkeypatch.setattr(sys, "argv", ["aetherion"])
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys, "stdout", None)
    entry.mend_streams()
    with sys.stdin, sys.stdout:
        assert (sys.stdin.buffer.read(), sys.stdout.write("é火"), sys.stderr) == (b"", 2, errors)
