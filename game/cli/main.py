"""The command line.

Each worker process imports this module too, so the commands are imported only when there is one to parse. Those that
draw import the ui when they run, so that the others never load pygame.
"""

import argparse
import errno
import gc
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence

from game.catalog.problems import CatalogError


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name that the terminal cannot spell is no reason to fail
    try:
        try:
            given = sys.argv[1:] if arguments is None else arguments
            return _run(_parser().parse_args(given) if given else argparse.Namespace(run=_open_game))
        finally:
            if sys.stdout:
                sys.stdout.flush()  # here, where a closed pipe can still be met in silence
    except OSError as error:
        if not isinstance(error, BrokenPipeError) and not (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise
        _discard_output()
        return 1


def _discard_output() -> None:
    """Its reader has gone, as `head` does, and Python would complain of what is still unwritten as it exits."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())


def _run(options: argparse.Namespace) -> int:
    try:
        status: int = options.run(options)
    except CatalogError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    from game.cli import bench, cards, deck, engine, puzzle, selftest, sets, simulate
    from game.version import game_version

    parser = argparse.ArgumentParser(prog="aetherion", description="With no command, opens the game.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {game_version()}")
    parser.set_defaults(run=_open_game)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in (cards, deck, sets, puzzle, engine, simulate, bench, selftest):
        command.register(commands)
    return parser


def _open_game(_options: argparse.Namespace) -> int:
    gc.disable()  # importing makes little garbage, and looking for it would delay the title
    from game.ui.launch import launch

    gc.freeze()
    gc.enable()
    return launch()
