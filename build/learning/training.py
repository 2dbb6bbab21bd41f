"""Training one network on self-play data: by temporal differences, and by what each odd turn cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from game.cpu.evaluation import FURTHEST_CORRECTION, PLAY
from game.cpu.network import Layer
from learning.games import Table

_BATCH = 1024
_LONGEST_TRACE = 20
_COMMON_SENSE = 4.0
_LEAST_GAIN = 0.3  # of what the plain sum says that an improvement is worth
_HELD_OUT = 0.05
_TRACE = 0.3  # the lambda of TD(lambda)
_DECAY = 0.3


@dataclass(frozen=True)
class Course:
    inputs: Sequence[int]  # columns of the table's positions
    ignored: Sequence[int]  # those of them that get no weight
    units: Sequence[int]  # in each hidden layer
    epochs: int
    contrast: float  # the weight of a branch's difference from the game, beside that of the positions themselves
    aside: Sequence[int] = ()  # their part is learned apart and dropped, so that no other input gets the credit


class Model:
    """The log-odds of a position, by its row in the table: the plain sum with a bounded correction."""

    def __init__(self, table: Table, course: Course) -> None:
        self._positions, self._inputs = torch.from_numpy(table["positions"]), torch.tensor(course.inputs)
        sample = self._positions[::20, self._inputs].float()
        self._mean, self._spread = sample.mean(0), sample.std(0).clamp(min=0.3)
        self._spread[torch.isin(self._inputs, torch.tensor(course.ignored))] = torch.inf
        self.plain = self._positions[:, : len(PLAY)].float() @ torch.tensor(PLAY)
        sizes = [len(course.inputs), *course.units, 1]
        self._layers = torch.nn.ModuleList(map(torch.nn.Linear, sizes[:-1], sizes[1:]))
        self._aside = torch.tensor(course.aside, dtype=torch.long)
        self._aside_weights = torch.nn.Parameter(torch.zeros(len(course.aside)))
        self._aside_mean = self._positions[::20, self._aside].float().mean(0)

    def __call__(self, rows: torch.Tensor) -> torch.Tensor:
        (first, *rest), x = self._layers, self._positions[rows].float()
        weight = torch.zeros(x.shape[1], first.out_features)  # for every column: picking the inputs out is slower
        weight = weight.index_copy(0, self._inputs, (first.weight / self._spread).T)
        aside = (x[:, self._aside] - self._aside_mean) @ self._aside_weights
        x = x @ weight + first.bias - self._mean @ weight[self._inputs]
        for layer in rest:
            x = layer(x.relu())
        return self.plain[rows] + aside + x[:, 0] / (1 + x[:, 0].abs() / FURTHEST_CORRECTION)

    def parameters(self) -> list[torch.Tensor]:
        return [*self._layers.parameters(), self._aside_weights]

    def chances(self, rows: torch.Tensor) -> torch.Tensor:
        return torch.cat([self(some).detach().sigmoid() for some in rows.split(8 * _BATCH)])

    def layers(self) -> list[Layer]:
        weights = [layer.weight.double() for layer in self._layers]
        biases = [layer.bias.double() for layer in self._layers]
        weights[0] = weights[0] / self._spread
        biases[0] = biases[0] - weights[0] @ self._mean.double()
        return [Layer(_rounded(weight.T), _rounded(bias)) for weight, bias in zip(weights, biases, strict=True)]


def _rounded(numbers: torch.Tensor) -> Any:
    return np.round(numbers.detach().numpy(), 5).tolist()


def train(table: Table, course: Course, teacher: Model | None = None) -> Model:
    """A network judges the turns ahead for itself, unless it has a teacher."""
    torch.manual_seed(0)
    model, turns = Model(table, course), {name: torch.from_numpy(table[name]) for name in table}
    continued = (turns["next"] >= 0).nonzero()[:, 0]
    held_out, taught = continued.tensor_split([int(len(continued) * _HELD_OUT)])
    batches = len(taught) // _BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=course.epochs * batches, pct_start=0.1)
    for epoch in range(course.epochs):
        if not (teacher and epoch):
            chances = (teacher or model).chances(turns["open"])
            targets = _returns(turns, chances, _TRACE if teacher or epoch else 1, _LONGEST_TRACE)
            near = _returns(turns, chances, _TRACE, 2)
        for rows in taught[torch.randperm(len(taught))[: batches * _BATCH]].view(-1, _BATCH):
            fit, contrast, nonsense = _losses(model, turns, rows, targets, near, with_open=not teacher)
            optimiser.zero_grad()
            (fit + course.contrast * contrast + _COMMON_SENSE * nonsense).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        fit, contrast, _ = _losses(model, turns, held_out, targets, near, with_open=False)
    print(f"held out: log loss {fit:.4f}, squared error of an odd turn's cost {contrast:.5f}")
    return model


def _losses(
    model: Model,
    turns: dict[str, torch.Tensor],
    rows: torch.Tensor,
    targets: torch.Tensor,
    near: torch.Tensor,
    *,
    with_open: bool,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    """Of the positions' chances, of the branches' differences from the game, and of improvements that look worse."""
    seen = model(turns["seen"][rows])
    has_other, has_twin, has_better = (turns[name][rows] >= 0 for name in ("other", "twin", "better"))
    extra = rows[: len(rows) // 2] if with_open else rows[:0]
    said = torch.cat([seen, model(torch.cat([turns["other"][rows[has_other]], turns["open"][extra]]))])
    fit = log_loss(said, targets[torch.cat([rows, rows[has_other], extra])])

    twins = turns["twin"][rows[has_twin]]
    odd, usual = seen[has_twin].sigmoid(), model(turns["seen"][twins]).sigmoid()
    even = ((odd + usual) / 2).detach()
    contrast = ((odd - usual - near[rows[has_twin]] + near[twins]) ** 2 / (2 * even * (1 - even) + 0.1)).mean()

    better, before = turns["better"][rows[has_better]], turns["seen"][rows[has_better]]
    least = _LEAST_GAIN * (model.plain[better] - model.plain[before]).clamp(0, 0.5)
    return fit, contrast, (least - model(better) + seen[has_better]).relu().mean()


def _returns(turns: dict[str, torch.Tensor], chances: torch.Tensor, trace: float, depth: int) -> torch.Tensor:
    """TD(lambda) returns, over at most that many turns. The next turn is the opponent's."""
    following, result = turns["next"].long(), turns["result"]
    returns = chances = torch.where(result >= 0, result, chances)
    for _ in range(depth):
        returns = torch.where(following >= 0, 1 - (trace * returns + (1 - trace) * chances)[following], chances)
    return returns
