"""Training one network on self-play data, by temporal differences."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as log_loss

from game.cpu.evaluation import PLAY
from game.cpu.features import NAMES
from game.cpu.network import Layers
from learning.games import Table

_EPOCHS = 10
_BATCH = 1024
_TRACE = 0.6
_LONGEST_TRACE = 25
_AFTER_AN_ODD_TURN = 0.25  # the weight of a position whose future was spoiled on purpose
_COMMON_SENSE = 4.0
_LEAST_GAIN = 0.3  # of what the plain sum says that an improvement is worth
_HELD_OUT = 0.05
# Printed cards never do their owner harm by these, and a player's own may. So the plain sum alone judges them.
_UNTAUGHT = ("relic", "relic_effects", "world_effects", "promises")


def train(
    table: Table, inputs: Sequence[int], units: int, columns: Sequence[str], ignored: Sequence[str] = ()
) -> tuple[Layers, float]:
    """A correction to the plain sum, taught on those columns, and its log loss on the results of held-out turns."""
    torch.manual_seed(0)
    mean, spread = table["during"][:, inputs].mean(0), np.maximum(table["during"][:, inputs].std(0), 0.1)
    spread[
        [place for place, each in enumerate(inputs) if each < len(PLAY) and (2 * NAMES)[each] in (*_UNTAUGHT, *ignored)]
    ] = np.inf
    x = {name: torch.tensor((table[name][:, inputs] - mean) / spread) for name in (*columns, "better")}
    plain = {name: torch.tensor(table[name][:, : len(PLAY)] @ np.array(PLAY, dtype=np.float32)) for name in x}
    plain_gain = plain["better"] - plain["end"]
    net = torch.nn.Sequential(torch.nn.Linear(len(inputs), units), torch.nn.ReLU(), torch.nn.Linear(units, 1))
    taught = int(len(plain_gain) * (1 - _HELD_OUT))
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=_EPOCHS * (taught // _BATCH))
    for epoch in range(_EPOCHS):
        with torch.no_grad():
            targets, weights = _targets(table, (plain["end"] + net(x["end"])[:, 0]).sigmoid(), _TRACE if epoch else 1)
        for rows in torch.randperm(taught)[: taught // _BATCH * _BATCH].view(-1, _BATCH):
            said = {name: plain[name][rows] + net(each[rows])[:, 0] for name, each in x.items()}
            loss = sum(log_loss(said[name], targets[rows], weights[name][rows]) for name in columns) / len(columns)
            shortfall = _LEAST_GAIN * plain_gain[rows].clamp(0, 0.5) - (said["better"] - said["end"])
            optimiser.zero_grad()
            (loss + _COMMON_SENSE * shortfall.relu().mean()).backward()
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        results = torch.tensor(table["result"][taught:])
        held_out = log_loss(
            plain["end"][taught:] + net(x["end"][taught:])[:, 0], results, weights["end"][taught:]
        ).item()
        hidden = net[0].weight.double().numpy() / spread
        biases, output = net[0].bias.numpy() - hidden @ mean, net[2].weight[0].double().numpy()
    rounded = (each.round(5).tolist() for each in (hidden.T, biases, output))
    return Layers(next(rounded), next(rounded), next(rounded), round(net[2].bias.item(), 5)), held_out


def _targets(table: Table, chances: torch.Tensor, trace: float) -> tuple[torch.Tensor, dict[str, torch.Tensor]]:
    """TD(lambda) returns, and how much each row counts in each column. The next row is the opponent's turn."""
    result, odd, last = (torch.tensor(table[name]) for name in ("result", "odd", "last"))
    chances, targets = torch.where(last > 0, result, chances), result
    for _ in range(_LONGEST_TRACE):
        targets = torch.where(last > 0, result, 1 - (trace * targets + (1 - trace) * chances).roll(-1))
    unspoiled = 1 - (1 - _AFTER_AN_ODD_TURN) * odd.roll(-1) * (1 - last)
    ended = unspoiled * (1 - last)  # a winning turn has no end
    return targets, {"end": ended, "veiled": ended, "during": unspoiled * (1 - odd)}
