import subprocess
import sys
import time

import pytest

from game.ui.file_manager import open_folder

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows opens folders by another call")


def test_the_folder_is_made_and_opened_without_the_downloads_libraries(driver, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, env, **_: opened.append((command[1], env)))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "bundled")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "system")
    open_folder(driver.app, tmp_path / "cards")
    ((folder, environment),) = opened
    assert (folder, environment["LD_LIBRARY_PATH"]) == (str((tmp_path / "cards").resolve()), "system")
    assert (tmp_path / "cards").is_dir()


def test_with_no_file_manager_the_player_is_told_where_the_folder_is(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    open_folder(driver.app, tmp_path / "cards")
    assert list(driver.app.toasts.waiting) == [f"No file manager could be opened. The folder is {tmp_path / 'cards'}"]


def test_an_opener_that_finds_no_file_manager_is_noticed(driver, tmp_path, monkeypatch):
    failing = subprocess.Popen([sys.executable, "-c", "exit(3)"])
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: failing)
    open_folder(driver.app, tmp_path)
    failing.wait()
    for _ in range(500):
        time.sleep(0.01 * (not driver.app.folder.notices))
    assert driver.app.folder.notices == [f"No file manager could be opened. The folder is {tmp_path}"]
