"""No file is parsed on the window's thread."""

import os
import subprocess
import sys


def test_not_on_the_whole_tour_nor_by_a_player_who_outruns_the_preloading(tmp_path):
    command = [sys.executable, "-m", "tests.ui.watched_tour", str(tmp_path)]
    headless = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    assert not subprocess.check_output(command, env=headless, text=True).strip().splitlines()
