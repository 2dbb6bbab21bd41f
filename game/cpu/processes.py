"""Child processes that stay out of the player's way and never outlive the game."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import Final

SPAWN: Final = multiprocessing.get_context("spawn")
_NICENESS: Final = 5
_BELOW_NORMAL_PRIORITY_CLASS: Final = 0x4000


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A child started in here inherits a blocked Ctrl-C, so it prints no traceback even while it is importing."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # starting it would lift the block
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def settle_in() -> None:
    """The first thing a child does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
