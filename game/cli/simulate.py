"""`aetherion simulate`: CPU against CPU, with any decks and levels."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.catalog.decks import Deck, starter_decks
from game.catalog.typed_text import printable
from game.cli.arguments import Commands, positive
from game.cli.games import add_jobs_option, add_rule_options, rules_of
from game.cli.player_files import DECK_HELP, PlayerFiles, add_cards_option
from game.cli.simulate_expedition import add_expedition_options, refuse_stray_options, simulate_expeditions
from game.cpu.selfplay import CONTESTANTS, GameResult, Thought
from game.cpu.tournament import Fixture, Share, Tournament, points, results, schedule, share
from game.rules.state import DRAW, HouseRules

if TYPE_CHECKING:
    from rich.table import Table

Played = list[tuple[Fixture, GameResult]]
_MOST_JOBS: Final = 61  # the limit of a process pool on Windows
_MOST_PAIRING_ROWS: Final = 10


class Row(Struct):
    name: str
    wins: Share
    first_player: Share
    turns: float


class Seconds(Struct):
    mean: float
    p95: float
    longest: float


class Thinking(Struct):
    level: str
    turns: int
    cpu: Seconds
    wall: Seconds


class Report(Struct):
    """In `overall` and `pairings`, the wins are those of the first level and the first deck named."""

    levels: tuple[str, str]
    seed: int
    rules: HouseRules
    overall: Row
    draws: int
    ended_by_fatigue: int
    decks: list[Row]
    pairings: list[Row]
    thinking: list[Thinking]
    mirror: bool = False  # every deck played itself


def register(commands: Commands) -> None:
    parser = commands.add_parser("simulate", help="play CPU against CPU and report win rates")
    add = parser.add_argument
    add("decks", nargs="*", metavar="DECK", help=f"{DECK_HELP} (default: every starter deck)")
    add("--levels", nargs=2, choices=CONTESTANTS, default=["normal"] * 2, metavar="LEVEL", help=", ".join(CONTESTANTS))
    add("--games", type=positive, default=20, help="games a pairing, with seats swapped in turn (default: 20)")
    pairing = parser.add_mutually_exclusive_group().add_argument
    pairing("--mirror", action="store_true", help="play each deck against itself instead of against the others")
    pairing("--against-all", metavar="DECK", help="play this deck against each of the others, which do not meet")
    add_rule_options(parser)
    add_cards_option(parser)
    add("--seed", type=int, default=1)
    add_jobs_option(parser)
    add("--timing", action="store_true", help="also report thinking time for each whole turn")
    add("--json", action="store_true", help="print one JSON object")
    add_expedition_options(parser)
    parser.set_defaults(run=_simulate)


def _simulate(options: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    refuse_stray_options(options)
    if options.expedition:
        return simulate_expeditions(options, min(options.jobs, _MOST_JOBS))
    decks = _decks(options.decks, options.cards, options.against_all)
    rules = rules_of(options)
    tournament = Tournament(tuple(deck.cards for deck in decks), tuple(options.levels), rules, options.timing)
    fixtures = schedule(_pairings(len(decks), options), options.games, options.seed)
    games = results(tournament, fixtures, min(options.jobs, len(fixtures), _MOST_JOBS))
    stderr = Console(stderr=True)
    games_shown = track(games, "Playing", len(fixtures), console=stderr, transient=True, disable=not stderr.is_terminal)
    report = _report(tournament, decks, list(zip(fixtures, games_shown, strict=True)), options.seed)
    if options.json:
        print(msgspec.json.encode(report).decode())
    else:
        Console(markup=False, emoji=False, highlight=False).print(_table(report), *_footnotes(report), sep="\n")
    return 0


def _decks(names: Sequence[str], card_files: Sequence[Path], challenger: str | None) -> list[Deck]:
    """A challenger comes first, and is left out of the others."""
    files = PlayerFiles(card_files)
    decks = [files.legal_deck(name, starters_first=True) for name in names] or list(starter_decks())
    if challenger is not None:
        first = files.legal_deck(challenger, starters_first=True)
        decks = [first, *(deck for deck in decks if deck != first)]
    return [replace(deck, name=printable(deck.name, len(deck.name))) for deck in decks]


def _pairings(decks: int, options: argparse.Namespace) -> list[tuple[int, int]]:
    if options.mirror or decks == 1:
        return [(deck, deck) for deck in range(decks)]
    if options.against_all is not None:
        return [(0, other) for other in range(1, decks)]
    pairings = list(combinations(range(decks), 2))
    # With two decks each level keeps the deck named with it; with more, unlike levels take each deck in turn.
    if decks > 2 and options.levels[0] != options.levels[1]:
        pairings += [(second, first) for first, second in pairings]
    return pairings


def _report(tournament: Tournament, decks: list[Deck], played: Played, seed: int) -> Report:
    by_pairing: dict[tuple[int, int], list[tuple[GameResult, int]]] = defaultdict(list)
    by_deck: dict[int, list[tuple[GameResult, int]]] = defaultdict(list)
    for fixture, result in played:
        a, b = fixture.decks
        by_pairing[a, b].append((result, fixture.seat_of_a))
        if a != b:
            by_deck[a].append((result, fixture.seat_of_a))
            by_deck[b].append((result, 1 - fixture.seat_of_a))
    return Report(
        levels=tournament.levels,
        seed=seed,
        rules=tournament.rules,
        overall=_row("All games", [(result, fixture.seat_of_a) for fixture, result in played]),
        draws=sum(result.winner == DRAW for _, result in played),
        ended_by_fatigue=sum(result.by_fatigue for _, result in played),
        decks=[_row(decks[deck].name, games) for deck, games in sorted(by_deck.items())],
        pairings=[_row(_pairing_name(decks[a], decks[b]), games) for (a, b), games in by_pairing.items()],
        thinking=_thinking(tournament, played),
        mirror=not by_deck,
    )


def _pairing_name(first: Deck, second: Deck) -> str:
    return first.name if first is second else f"{first.name} v {second.name}"


def _row(name: str, games: list[tuple[GameResult, int]]) -> Row:
    """Each game comes with the seat whose wins are counted."""
    return Row(
        name,
        wins=share([points(result, seat) for result, seat in games]),
        first_player=share([points(result, 0) for result, _ in games]),
        turns=round(fmean(result.turns for result, _ in games), 2),
    )


def _thinking(tournament: Tournament, played: Played) -> list[Thinking]:
    by_level: dict[str, list[Thought]] = defaultdict(list)
    for fixture, result in played:
        for thought in result.thoughts:
            by_level[tournament.levels[thought.seat != fixture.seat_of_a]].append(thought)
    return [
        Thinking(level, len(turns), _seconds([each.cpu for each in turns]), _seconds([each.wall for each in turns]))
        for level, turns in by_level.items()
    ]


def _seconds(times: list[float]) -> Seconds:
    return Seconds(*(round(each, 4) for each in (fmean(times), sorted(times)[len(times) * 95 // 100], max(times))))


def _table(report: Report) -> "Table":
    from rich import box
    from rich.table import Table

    table = Table("", title=" against ".join(report.levels), box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Games", "Wins", "95% interval", "First player", "Turns"):
        table.add_column(heading, justify="right", no_wrap=True)
    is_round_robin = 2 < len(report.decks) <= len(report.pairings)
    pairings = [] if is_round_robin and len(report.pairings) > _MOST_PAIRING_ROWS else report.pairings
    for rows in (report.decks if is_round_robin else [], pairings, [report.overall]):
        for row in rows:
            wins, first = row.wins, f"{row.first_player.rate:.1%}"
            table.add_row(row.name, str(wins.games), f"{wins.rate:.1%}", _interval(wins), first, f"{row.turns:.1f}")
        table.add_section()
    return table


def _footnotes(report: Report) -> list[str]:
    first = report.overall.first_player
    return [
        *([_mirror_note(report)] if report.mirror else []),
        "Wins are those of the side named first; a draw counts as half. Turns are per player.",
        f"The first player won {first.rate:.1%} ({_interval(first)}). "
        f"Draws: {report.draws}. Ended by fatigue: {report.ended_by_fatigue}.",
        *(
            f"{each.level}, 95th percentile a turn: {each.cpu.p95:.3f} s CPU, {each.wall.p95:.3f} s wall."
            for each in report.thinking
        ),
    ]


def _mirror_note(report: Report) -> str:
    who = "Each deck" if len(report.pairings) > 1 else report.pairings[0].name
    advice = " To learn how strong a deck is, use --against-all DECK." * (report.levels[0] == report.levels[1])
    return f"{who} played itself.{advice}"


def _interval(wins: Share) -> str:
    return f"{wins.low:.1%} to {wins.high:.1%}"
