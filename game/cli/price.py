"""`aetherion cards price`: what each card of a file should cost."""

import argparse
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from time import sleep
from typing import Final

import msgspec
from msgspec import Struct

from game.catalog.problems import CatalogError
from game.catalog.typed_text import printable
from game.cli.arguments import Commands, positive
from game.cli.player_files import CARDS_HELP, PlayerFiles
from game.cpu.pricing.assay import GAMES, Assay
from game.cpu.worker import Worker
from game.rules.cards import Card

_MOST_JOBS: Final = 8  # a round of games has no work for more
_POLL_SECONDS: Final = 0.02


class Priced(Struct):
    name: str
    cost: int
    fair_cost: float
    low: float
    high: float
    games: int


def register(commands: Commands) -> None:
    parser = commands.add_parser("price", help="estimate a fair cost for each card of a file")
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help=CARDS_HELP)
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--games", type=positive, default=GAMES, help=f"simulated games for each card (default: {GAMES})")
    effort("--quick", action="store_const", const=0, dest="games", help="only the instant estimate, with no games")
    add("--jobs", type=positive, default=os.cpu_count() or 1, help="processes (default: one a core)")
    add("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=_price)


def _price(options: argparse.Namespace) -> int:
    cards = PlayerFiles(options.files).named_cards
    priced = list(_priced(cards, options.games, min(options.jobs, _MOST_JOBS)))
    if options.json:
        print(msgspec.json.encode({"cards": priced}).decode())
    else:
        _print_table(priced)
    return 0


def _priced(cards: Sequence[Card], games: int, jobs: int) -> Iterator[Priced]:
    """A token is never paid for in a deck, so it gets the estimate alone."""
    from rich.console import Console
    from rich.progress import Progress

    stderr = Console(stderr=True)
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker())) for _ in range(jobs)]
        bar = stack.enter_context(Progress(console=stderr, transient=True, disable=not stderr.is_terminal))
        task = bar.add_task("Playing", total=len(cards))
        for done, card in enumerate(cards):
            assay = Assay(card, *workers, games=0 if card.token else games)
            while assay.running:
                assay.advance()
                bar.update(task, completed=done + assay.progress)
                sleep(_POLL_SECONDS)
            if assay.failure:
                raise CatalogError(f'the games with "{card.name}" could not be played ({assay.failure}); try --quick')
            yield Priced(card.name, card.cost, assay.price.fair_cost, assay.price.low, assay.price.high, assay.played)


def _print_table(priced: Sequence[Priced]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("Card", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Cost", "Fair cost", "95% interval", "Games", ""):
        table.add_column(heading, justify="right", no_wrap=True)
    for each in priced:
        verdict = "too cheap" if each.cost < each.low - 0.5 else "too dear" if each.cost > each.high + 0.5 else ""
        figures = f"{each.fair_cost:.1f}", f"{each.low:.1f} to {each.high:.1f}"
        table.add_row(printable(each.name, len(each.name)), str(each.cost), *figures, str(each.games), verdict)
    Console(markup=False, emoji=False, highlight=False).print(table)
