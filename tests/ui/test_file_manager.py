import subprocess
import sys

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
    assert str(tmp_path / "cards") in driver.app.toasts.waiting[0]
