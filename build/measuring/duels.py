"""Mirror matches between two players, who may be more than the game's own levels."""

import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from time import process_time
from typing import Literal

import msgspec

from game.catalog.decks import Deck, built_in_decks, read_deck_file, starter_decks
from game.catalog.library import built_in
from game.cpu.levels import Level, decide
from game.cpu.lookahead import Lookahead
from game.rules.actions import Action, Attack, EndTurn
from game.rules.engine import apply, new_match
from game.rules.legal import legal_actions
from game.rules.state import DRAW, OFFICIAL_RULES, HouseRules, State
from game.rules.view import view_of

SEED = 5001
"""Nothing is tuned on the games of this seed."""

Player = Level | Literal["rusher", "released"]
"""`rusher` spends like `normal`, but attacks the hero whenever it may. `released` is the other's level in a release."""


@dataclass(frozen=True)
class Run:
    share: float = 1
    jobs: int = 1
    release: Path | None = None
    seed: int = SEED

    def games(self, usual: int, step: int = 2) -> int:
        return max(step, round(usual * self.share / step) * step)


@dataclass(frozen=True)
class Duel:
    points: float  # of the first player named
    seconds: list[float]  # of CPU time, for each of its turns


def duels(run: Run, first: Level, second: Player, rules: HouseRules, usual_games: int) -> list[Duel]:
    """The decks take turns, and each deal is played twice with the seats swapped."""
    play, numbers = partial(_duel, run, first, second, rules), range(run.games(usual_games, 2 * len(_decks(rules))))
    if run.jobs == 1:
        return list(map(play, numbers))
    with ProcessPoolExecutor(run.jobs) as pool:
        return list(pool.map(play, numbers, chunksize=2))


def _decks(rules: HouseRules) -> tuple[Deck, ...]:
    return starter_decks() if rules == OFFICIAL_RULES else built_in_decks()


@cache
def _released_decks(release: Path) -> list[Deck]:
    return [read_deck_file(path, built_in()) for path in sorted((release / "cards" / "decks").glob("*.toml"))]


def _duel(run: Run, first: Level, second: Player, rules: HouseRules, number: int) -> Duel:
    deal, seat = divmod(number, 2)
    decks = _released_decks(run.release) if run.release and second == "released" else _decks(rules)
    deck, seed = decks[deal % len(decks)].cards, (run.seed << 32) + deal
    state, _ = new_match((deck, deck), seed, rules)
    seconds: dict[int, float] = defaultdict(float)
    release = _release(run.release) if run.release and second == "released" else None
    _tell(release, ([card.id for card in deck], seed))
    while state.winner is None:
        start = process_time()
        if state.active == seat:
            action = decide(view_of(state, seat), first, Lookahead())
            seconds[state.turn] += process_time() - start
        elif second == "released":
            assert release
            assert release.stdout
            _tell(release, first)
            action = msgspec.json.decode(release.stdout.readline(), type=Action)
        else:
            action = _rush(state) if second == "rusher" else decide(view_of(state, 1 - seat), second, Lookahead())
        apply(state, action)
        _tell(release, action)
    return Duel(0.5 if state.winner == DRAW else state.winner == seat, list(seconds.values()))


def _rush(state: State) -> Action:
    action = decide(view_of(state, state.active), "normal", Lookahead())
    at_hero = (each for each in legal_actions(state) if isinstance(each, Attack) and each.target == 1 - state.active)
    return next(at_hero, action) if isinstance(action, Attack | EndTurn) else action


@cache
def _release(folder: Path) -> "subprocess.Popen[bytes]":
    """It serves all this process's games, and ends when its input does."""
    command = [sys.executable, str(Path(__file__).with_name("released.py"))]
    environment = os.environ | {"PYTHONPATH": str(folder.resolve())}
    return subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _tell(release: "subprocess.Popen[bytes] | None", what: object) -> None:
    if release and release.stdin:
        release.stdin.write(msgspec.json.encode(what) + b"\n")
