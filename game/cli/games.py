"""What the commands that play many games share: their rules, their processes and their progress bar."""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from time import sleep
from typing import Any, Final

from msgspec.structs import replace

from game.catalog.problems import CatalogError
from game.cli.arguments import positive
from game.cpu.batches import Study
from game.cpu.worker import Worker
from game.rules.state import PRESETS, HouseRules

_MOST_WORKERS: Final = 8  # a study's round has no work for more
_POLL_SECONDS: Final = 0.02


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    rules = HouseRules.__struct_fields__
    purpose = "official (the default), or balanced, which turns on even_start and mulligan"
    parser.add_argument("--rules", type=str.lower, choices=PRESETS, default="official", metavar="PRESET", help=purpose)
    parser.add_argument("--rule", action="append", default=[], choices=rules, help="turn on a house rule")


def rules_of(options: argparse.Namespace) -> HouseRules:
    return replace(PRESETS[options.rules], **dict.fromkeys(options.rule, True))


def add_jobs_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1, help="processes (default: one a core)")


@contextmanager
def studying(jobs: int, studies: int = 1) -> Iterator[tuple[list[Worker], Callable[[Study[Any]], None]]]:
    """Workers, and a function that runs a study to its end. One bar shows the progress of them all."""
    from rich.console import Console
    from rich.progress import Progress

    stderr = Console(stderr=True)
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker())) for _ in range(min(jobs, _MOST_WORKERS))]
        bar = stack.enter_context(Progress(console=stderr, transient=True, disable=not stderr.is_terminal))
        task = bar.add_task("Playing", total=studies)

        def finish(study: Study[Any]) -> None:
            earlier = bar.tasks[0].completed
            while study.running:
                study.advance()
                bar.update(task, completed=earlier + study.progress)
                sleep(_POLL_SECONDS)
            if study.failure:
                raise CatalogError(f"the games could not be played: {study.failure}")
            bar.update(task, completed=earlier + 1)

        yield workers, finish
