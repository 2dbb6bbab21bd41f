"""Where the frozen game starts, and each of its worker processes too."""

import multiprocessing
import os
import sys


def mend_streams() -> None:
    """A windowed program on Windows has only redirected streams, so a command borrows its caller's console."""
    has_console = False
    if sys.platform == "win32" and sys.argv[1:]:
        import ctypes

        parent_process = -1
        has_console = bool(ctypes.windll.kernel32.AttachConsole(parent_process))
    for name, mode, console in (("stdin", "r", "CONIN$"), ("stdout", "w", "CONOUT$"), ("stderr", "w", "CONOUT$")):
        if getattr(sys, name) is None:
            stream = open(console if has_console else os.devnull, mode, encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
            setattr(sys, name, stream)


if __name__ == "__main__":
    try:
        multiprocessing.freeze_support()
    except (OSError, EOFError):
        sys.exit(1)  # the game was killed as this worker started; on Windows an error box would stay open
    mend_streams()

    from game.cli.main import main  # only now, so that a worker loads no more than its jobs need

    sys.exit(main())
