"""Fit the CPU's weights by self-play and rewrite game/cpu/weights.py. Each run starts from the last one's weights.

python build/fit_weights.py --games 3000 --seed 1
python build/fit_weights.py --check --games 1000 --seed 2    # how well `win_chance` is calibrated; writes nothing
"""

import argparse
import os
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from rich.progress import track
from scipy.special import expit

from fitting.games import Array, Game, play
from fitting.regression import fit_forecast, fit_play
from game.cpu import evaluation, weights
from game.cpu.features import NAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--archive", type=Path, help="a file that keeps the games, so that later runs add to them")
    parser.add_argument("--check", action="store_true", help="only measure the forecast's calibration")
    options = parser.parse_args()
    games = self_play(options.games, options.seed, options.jobs, with_forks=not options.check)
    if options.check:
        print_calibration(games)
        return
    if options.archive:
        games += pickle.loads(options.archive.read_bytes()) if options.archive.exists() else []
        options.archive.write_bytes(pickle.dumps(games))
    source = module_text(fit_play(games, np.array(evaluation.PLAY)), fit_forecast(games))
    Path(weights.__file__).write_text(source, encoding="utf-8")
    print(f"Fitted to {len(games)} games and {sum(len(game.forks) for game in games)} forks")


def self_play(games: int, seed: int, jobs: int, with_forks: bool) -> list[Game]:
    # Negative, so that `aetherion simulate` never measures on a game that was used for fitting.
    seeds = [-(seed << 32) - number for number in range(1, games + 1)]
    with ProcessPoolExecutor(jobs) as pool:
        played = pool.map(partial(play, weights=evaluation.PLAY, with_forks=with_forks), seeds, chunksize=10)
        return list(track(played, "Playing", games, transient=True))


def module_text(play_weights: Array, forecast: Array) -> str:
    timing = zip(evaluation.TIMING, forecast[2 * len(NAMES) :], strict=True)
    lines = [
        '"""Written by build/fit_weights.py. Each pair is for the active player and for the other."""',
        "",
        *table("PLAY", play_weights),
        *table("FORECAST", forecast),
        "FORECAST_TIMING = {",
        *(f'    "{name}": {weight:.4f},' for name, weight in timing),
        "}",
    ]
    return "\n".join(lines) + "\n"


def table(title: str, fitted: Array) -> list[str]:
    rows = (f'    "{name}": ({fitted[row]:.4f}, {fitted[row + len(NAMES)]:.4f}),' for row, name in enumerate(NAMES))
    return [f"{title} = {{", *rows, "}"]


def print_calibration(games: list[Game]) -> None:
    chances = expit(np.concatenate([game.positions for game in games]) @ np.array(evaluation.FORECAST))
    results = np.concatenate([game.results for game in games])
    print("forecast  positions  mean    won")
    for tenth in range(10):
        band = np.minimum(chances * 10 // 1, 9) == tenth
        if band.any():
            mean, won = chances[band].mean(), results[band].mean()
            print(f"{tenth * 10:2}-{tenth * 10 + 10:3}%  {band.sum():10}  {mean:5.1%}  {won:5.1%}")
    print(f"Brier score {np.mean((chances - results) ** 2):.3f}; always saying 50% scores 0.250")


if __name__ == "__main__":
    main()
