"""`aetherion simulate --expedition`: whole runs, played by a simulated player."""

import argparse
from collections.abc import Sequence
from statistics import fmean

import msgspec
from msgspec import Struct

from game.catalog.problems import CatalogError
from game.cli.arguments import positive
from game.cpu.tournament import share
from game.play.campaign.journey import SHARD_REALMS
from game.play.expedition.content import expedition_content
from game.play.expedition.players import PLAYERS
from game.play.expedition.run import Run, result_of
from game.play.expedition.simulation import entrants, play_runs


class Row(Struct):
    games: int
    win_rate: float
    interval: tuple[float, float]  # 95%, by Wilson
    stops: float  # reached, on average
    score: float


class Report(Row):
    tier: int
    player: str
    seed: int
    champions: dict[str, Row]


def add_expedition_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("whole Expeditions").add_argument
    add("--expedition", action="store_true", help="play --games runs in all, with each champion in turn")
    add("--tier", type=positive, help="default: 1")
    add("--champion", type=str.lower, choices=SHARD_REALMS, metavar="REALM", help="only this realm's champion")
    purpose = "sensible (the default); random, which picks at random between fights; or face, which attacks the hero"
    add("--player", type=str.lower, choices=PLAYERS, metavar="PLAYER", help=purpose)


def refuse_stray_options(options: argparse.Namespace) -> None:
    if not options.expedition and (stray := [key for key in ("tier", "champion", "player") if getattr(options, key)]):
        raise CatalogError(f"--{stray[0]} needs --expedition")
    for_matches = (options.decks, options.mirror, options.against_all, options.rule, options.cards, options.timing)
    if options.expedition and (any(for_matches) or options.levels != ["normal"] * 2):
        raise CatalogError(
            "an Expedition has its own decks, cards, levels and rules; see --tier, --champion and --player"
        )


def simulate_expeditions(options: argparse.Namespace, jobs: int) -> int:
    from rich.console import Console
    from rich.progress import track

    tier, player = options.tier or 1, options.player or "sensible"
    if tier > (tiers := len(expedition_content().tiers)):
        raise CatalogError(f"there is no tier {tier}; the tiers are 1 to {tiers}")
    champions = [options.champion] if options.champion else SHARD_REALMS
    field = entrants(champions, options.games, tier, options.seed, player)
    stderr, played = Console(stderr=True), play_runs(field, min(jobs, len(field)))
    runs = list(track(played, "Playing", len(field), console=stderr, transient=True, disable=not stderr.is_terminal))
    rows = {str(realm): _row(own) for realm in champions if (own := [run for run in runs if run.champion == realm])}
    report = Report(**msgspec.structs.asdict(_row(runs)), tier=tier, player=player, seed=options.seed, champions=rows)
    if options.json:
        print(msgspec.json.encode(report).decode())
    else:
        _print_table(report)
    return 0


def _row(runs: Sequence[Run]) -> Row:
    wins = share([run.outcome == "won" for run in runs])
    stops, score = fmean(len(run.visited) for run in runs), fmean(result_of(run).score for run in runs)
    return Row(wins.games, wins.rate, (wins.low, wins.high), round(stops, 2), round(score, 1))


def _print_table(report: Report) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table("Champion", title=f"Tier {report.tier}, {report.player} player", box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in ("Runs", "Wins", "95% interval", "Stops", "Score"):
        table.add_column(heading, justify="right", no_wrap=True)
    for name, row in (*report.champions.items(), ("All runs", report)):
        interval = " to ".join(f"{end:.1%}" for end in row.interval)
        table.add_row(name, str(row.games), f"{row.win_rate:.1%}", interval, f"{row.stops:.1f}", f"{row.score:.0f}")
    Console(highlight=False).print(table)
