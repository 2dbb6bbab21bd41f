"""`aetherion cards price`: what each card of a file should cost."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from game.catalog.typed_text import printable
from game.cli.arguments import Commands, positive
from game.cli.games import add_jobs_option, studying
from game.cli.player_files import CARDS_HELP, PlayerFiles
from game.cpu.pricing.assay import GAMES, Assay
from game.rules.cards import Card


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
    add_jobs_option(parser)
    add("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=_price)


def _price(options: argparse.Namespace) -> int:
    priced = list(_priced(PlayerFiles(options.files).named_cards, options.games, options.jobs))
    if options.json:
        print(msgspec.json.encode({"cards": priced}).decode())
    else:
        _print_table(priced)
    return 0


def _priced(cards: Sequence[Card], games: int, jobs: int) -> Iterator[Priced]:
    """A token is never paid for in a deck, so it gets the estimate alone."""
    with studying(jobs, len(cards)) as (workers, finish):
        for card in cards:
            finish(assay := Assay(card, *workers, games=0 if card.token else games))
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
