"""Whole runs played by a simulated player."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from msgspec import Struct

from game.cpu.levels import decide
from game.cpu.lookahead import Lookahead
from game.cpu.processes import SPAWN, interrupts_held, settle_in
from game.play.expedition import fights, steps
from game.play.expedition.content import expedition_content
from game.play.expedition.players import PLAYERS, Sensible
from game.play.expedition.run import Run
from game.play.match import Match
from game.rules.cards import Realm
from game.rules.view import view_of


class Entrant(Struct, frozen=True):
    champion: Realm
    tier: int
    seed: str
    player: str = "sensible"


def entrants(champions: Sequence[Realm], games: int, tier: int, seed: int, player: str) -> list[Entrant]:
    """Each champion in turn, and each run on a route of its own."""
    return [Entrant(champions[number % len(champions)], tier, f"{seed}X{number}", player) for number in range(games)]


def play_run(entrant: Entrant) -> Run:
    content = expedition_content()
    run = steps.begin(entrant.champion, entrant.tier, entrant.seed, content)
    player = PLAYERS[entrant.player](run, content)
    while run.outcome is None:
        if run.task and run.task.kind == "fight":
            fights.settle(run, play_out(fights.start_match(run, content), player), content)
        else:
            player.step()
    return run


def play_out(match: Match, player: Sensible) -> Match:
    """No wall clock cuts a search short, so a busy machine changes no result."""
    while match.state.winner is None:
        view, level = view_of(match.state, match.state.active), match.level_to_move
        match.do(decide(view, level, Lookahead()) if level else player.act(view))
    return match


def play_runs(field: Sequence[Entrant], jobs: int) -> Iterator[Run]:
    """In the field's order, and the same for any number of jobs."""
    if jobs == 1:
        yield from map(play_run, field)
        return
    pool = ProcessPoolExecutor(jobs, SPAWN, initializer=settle_in)
    try:
        with interrupts_held():
            played = pool.map(play_run, field)
        yield from played
    finally:
        pool.shutdown(cancel_futures=True)
