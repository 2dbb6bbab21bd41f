"""A real window on a virtual X display, and a real pointer moved by xdotool."""

import os
import queue
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from game.ui.table.zones import load_zones

PATIENCE = 60

pytestmark = pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))), reason="needs Xvfb and xdotool"
)


@contextmanager
def running(command, **options):
    """Gives the process, and a function that waits for its next line."""
    process, lines = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options), queue.Queue()
    threading.Thread(target=lambda: [lines.put(line.strip()) for line in process.stdout], daemon=True).start()
    try:
        yield process, lambda: lines.get(timeout=PATIENCE)
    finally:
        process.terminate()
        process.wait()


@pytest.fixture
def environment(tmp_path):
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp"]) as (_, next_line):
        yield os.environ | {
            "DISPLAY": f":{next_line()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "AETHERION_HOME": str(tmp_path),
        }


def test_a_card_is_dragged_into_play_and_then_attacks(environment):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE).strip()

    zones = load_zones()
    with running([sys.executable, "-m", "tests.ui.real_window"], env=environment) as (game, next_line):
        assert next_line() == "ready"
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid)

        def drag(start, end):
            start, end = (["mousemove", "--window", window, round(x / 1.5), round(y / 1.5)] for x, y in (start, end))
            xdotool(*start, "sleep", 0.4, "mousedown", 1, "sleep", 0.2, *end, "sleep", 0.2, "mouseup", 1, "sleep", 0.6)

        drag(zones.near.hand.center, zones.near.row.center)
        assert next_line() == "play 0 at 0"
        drag(zones.near.row.center, (1919 + 90, 100))  # let go outside the window
        drag(zones.near.row.center, zones.far.hero.center)
        assert next_line() == "attack p1.u0 > p2"
