"""Many games on many cores, and what their results add up to."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from typing import Final

from msgspec import Struct

from game.cpu.processes import SPAWN, interrupts_held, settle_in
from game.cpu.selfplay import Contestant, GameResult, play_game
from game.rules.cards import Card
from game.rules.state import DRAW, HouseRules

_Z_95: Final = 1.96


class Fixture(Struct, frozen=True):
    """One game between sides A and B. `decks` index the tournament's."""

    decks: tuple[int, int]
    seed: int
    seat_of_a: int


class Tournament(Struct, frozen=True):
    decks: tuple[tuple[Card, ...], ...]
    levels: tuple[Contestant, Contestant]
    rules: HouseRules
    timed: bool = False

    def play(self, fixture: Fixture) -> GameResult:
        sides = (fixture.seat_of_a, 1 - fixture.seat_of_a)
        decks = [self.decks[fixture.decks[side]] for side in sides]
        return play_game(decks, [self.levels[side] for side in sides], fixture.seed, self.rules, self.timed)


class Share(Struct, frozen=True):
    """A share of games, with its 95% Wilson interval."""

    games: int
    rate: float
    low: float
    high: float


def schedule(pairings: Sequence[tuple[int, int]], games: int, seed: int) -> list[Fixture]:
    """Each seed is played twice, with the seats swapped. Runs with different seeds share no games."""
    return [
        Fixture(pairing, (seed << 32) + number * games + game // 2, game % 2)
        for game in range(games)
        for number, pairing in enumerate(pairings)
    ]


def results(tournament: Tournament, fixtures: Sequence[Fixture], jobs: int) -> Iterator[GameResult]:
    """In the fixtures' order, and the same for any number of jobs."""
    if jobs == 1:
        yield from map(tournament.play, fixtures)
        return
    pool = ProcessPoolExecutor(jobs, SPAWN, initializer=_join, initargs=(tournament,))
    is_slow = "hard" in tournament.levels or "master" in tournament.levels
    try:
        with interrupts_held():
            played = pool.map(_play, fixtures, chunksize=1 if is_slow else 8)
        yield from played
    finally:
        pool.shutdown(cancel_futures=True)


_joined: Tournament
"""In a pool's process, the tournament: it is sent once, so that its cards are copied and appraised once."""


def _join(tournament: Tournament) -> None:
    global _joined
    settle_in()
    _joined = tournament


def _play(fixture: Fixture) -> GameResult:
    return _joined.play(fixture)


def points(result: GameResult, seat: int) -> float:
    return 0.5 if result.winner == DRAW else float(result.winner == seat)


def share(scores: Sequence[float]) -> Share:
    games = len(scores)
    rate, pull = sum(scores) / games, _Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Share(games, round(rate, 4), round(max(0.0, middle - margin), 4), round(middle + margin, 4))
