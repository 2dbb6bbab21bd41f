"""Fitting weights to self-play data."""

import numpy as np
from scipy.optimize import lsq_linear
from scipy.special import expit

from fitting.games import Array, Branch, Game
from game.cpu.features import NAMES

_NEWTON_STEPS = 8
_RIDGE = 3e-4
_PULL = 0.04
_LEAST_PULL = 0.5
_TRACE = 0.85
_SENSIBLE = {
    "pressure": (-np.inf, 0),
    "facing_lethal": (-np.inf, 0),
    "frozen_attack": (-np.inf, -0.015),
    # Left free, these make the CPU sit on cheap cards with Aether to spare, which wins no more games.
    "held_cost": (-0.01, 0.01),
    "late_cards": (0, 0.05),
    "late_cost": (0, 0.03),
}
_DEPENDS_ON_THE_TURN = ("pressure", "facing_lethal", "guard_health", "frozen_attack", "dying_attack")


def fit_forecast(games: list[Game], turn_ends_only: bool = False) -> Array:
    """Logistic regression of each game's result on its positions."""
    rows = [game.ends_turn | (not turn_ends_only) for game in games]
    positions = np.concatenate([game.positions[kept] for game, kept in zip(games, rows, strict=True)])
    results = np.concatenate([game.results[kept] for game, kept in zip(games, rows, strict=True)])
    penalty = _RIDGE * len(positions) * positions.var(axis=0) + 1
    weights = np.zeros(positions.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = expit(positions @ weights)
        slope = positions.T @ (chances - results) + penalty * weights
        curvature = (positions.T * (chances * (1 - chances))) @ positions + np.diag(penalty)
        weights = weights - np.linalg.solve(curvature, slope)
    return weights


def fit_play(games: list[Game], prior: Array) -> Array:
    """Regress how a fork's branches fared against each other on how their positions differ.

    A forecast learns what goes with winning, such as a full hand; a player needs to know what causes it. The branches
    of a fork share everything but the choice. Where the data says little, the weights stay near `prior`.
    """
    forecast = fit_forecast(games, turn_ends_only=True)
    differences, gains = [], []
    for fork in (fork for game in games for fork in game.forks):
        positions = np.array([branch.turn_ends[0] for branch in fork])
        chances = expit(positions @ forecast)
        slope = np.mean(chances * (1 - chances))  # of the chance of winning, against its log-odds
        fared = np.array([_fared(branch, forecast) for branch in fork])
        differences.append(slope * (positions - positions.mean(axis=0))[:, : len(prior)])
        gains.append(fared - fared.mean())
    x, y = np.concatenate(differences), np.concatenate(gains)
    spread = (x**2).sum(axis=0)
    penalty = _PULL * spread + _LEAST_PULL
    curvature = x.T @ x + np.diag(penalty) + _mirroring(spread)
    root = np.linalg.cholesky(curvature)
    fit = lsq_linear(root.T, np.linalg.solve(root, x.T @ y + penalty * prior), _bounds(), method="bvls")
    return np.asarray(fit.x, dtype=float)


def _bounds() -> tuple[Array, Array]:
    """Common sense, where noise could otherwise make a good thing look bad."""
    low, high = np.array([_SENSIBLE.get(name, (0, np.inf)) for name in NAMES]).T
    return np.concatenate([low, -high]), np.concatenate([high, -low])


def _mirroring(spread: Array) -> Array:
    """A penalty on valuing a thing differently for the two sides, unless it matters who moves next."""
    stiffness = spread.reshape(2, -1).max(axis=0) * [name not in _DEPENDS_ON_THE_TURN for name in NAMES]
    return np.tile(np.diag(stiffness), (2, 2))


def _fared(branch: Branch, forecast: Array) -> float:
    """A TD(lambda) return: the forecasts of the following turns, blended, have less noise than the last alone."""
    chances = expit(branch.turn_ends @ forecast)
    chances[1::2] = 1 - chances[1::2]
    *earlier, fared = [*chances[1:]] if branch.result is None else [*chances[1:], branch.result]
    for chance in reversed(earlier):
        fared = _TRACE * fared + (1 - _TRACE) * chance
    return float(fared)
