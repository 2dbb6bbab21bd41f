"""The learned part of the evaluation: small networks that say what its plain sum misses. See build/learn.py."""

import struct
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import Final, Literal

import msgspec
from msgspec import Struct

from game.folders import ASSETS

FILE: Final = ASSETS / "cpu" / "networks.json"
Name = Literal["quick", "keen"]

_LANE_BITS: Final = 64
_INPUT_SCALE: Final = 1024.0
_WEIGHT_SCALE: Final = 1 << 18


class Layers(Struct, frozen=True):
    hidden: list[list[float]]  # for each input, its weight in each hidden unit
    biases: list[float]
    output: list[float]
    output_bias: float


class Network:
    """Each input's weights are packed side by side in one integer, so one multiplication serves every hidden unit.

    That is several times faster than floats in plain Python, and needs no library.
    """

    def __init__(self, layers: Layers) -> None:
        units, scale = len(layers.biases), _INPUT_SCALE * _WEIGHT_SCALE
        self._rows = [_packed([round(weight * _WEIGHT_SCALE) for weight in row]) for row in layers.hidden]
        self._scales = [_INPUT_SCALE] * len(self._rows)
        # Half a lane keeps a negative sum from borrowing from the next lane. Flipping that bit makes it signed again.
        self._halves = _packed([1 << _LANE_BITS - 1] * units)
        self._start = self._halves + _packed([round(bias * scale) for bias in layers.biases])
        self._mask, self._lanes = (1 << _LANE_BITS * units) - 1, struct.Struct(f"<{units}q")
        self._output, self._bias = [weight / scale for weight in layers.output], layers.output_bias

    def __call__(self, inputs: Sequence[float]) -> float:
        total = sum(map(mul, map(float.__trunc__, map(mul, inputs, self._scales)), self._rows), self._start)
        sums = self._lanes.unpack(((total ^ self._halves) & self._mask).to_bytes(self._lanes.size, "little"))
        value = self._bias
        for each, weight in zip(sums, self._output, strict=True):
            if each > 0:
                value += each * weight
        return value


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << _LANE_BITS * lane for lane, number in enumerate(numbers))


@cache
def network(name: Name) -> Network:
    return Network(msgspec.json.decode(FILE.read_bytes(), type=dict[Name, Layers])[name])
