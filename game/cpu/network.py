"""The learned part of the evaluation: small networks that say what its plain sum misses. See build/learn.py."""

import struct
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Final, Literal

import msgspec
from msgspec import Struct

from game.cpu.marks import MARKS, Sketch, marks
from game.folders import ASSETS

FILE: Final = ASSETS / "cpu" / "networks.json"
Name = Literal["quick", "keen"]

_LANE_BITS: Final = 64
_INPUT_SCALE: Final = 1024.0
_WEIGHT_SCALE: Final = 1 << 18
_SCALE: Final = _INPUT_SCALE * _WEIGHT_SCALE
_SKETCHES_KEPT: Final = 2048


class Layer(Struct, frozen=True):
    weights: list[list[float]]  # for each input, its weight in each unit
    biases: list[float]


class Network:
    """Its inputs are some numbers and then the marks of the cards. What a card adds is worked out once, and kept."""

    def __init__(self, layers: Sequence[Layer]) -> None:
        first, *middle, last = layers
        self._first, self._middle = _PackedLayer(first), [_PackedLayer(layer) for layer in middle]
        self._output, self._bias = [weight / _SCALE for [weight] in last.weights], last.biases[0]
        self._numbers = len(first.weights) - MARKS
        self._of_card = lru_cache(_SKETCHES_KEPT)(self._weigh)

    def _weigh(self, sketch: Sketch) -> int:
        start, added = marks(sketch)
        return self._first.weigh(added, self._numbers + start)

    def __call__(self, numbers: Iterable[float], cards: Iterable[Sketch]) -> float:
        sums = self._first.sums(sum(map(self._of_card, cards), self._first.weigh(numbers)))
        for layer in self._middle:
            sums = layer.sums(layer.weigh_sums(sums))
        value = self._bias
        for each, weight in zip(sums, self._output, strict=True):
            if each > 0:
                value += each * weight
        return value


class _PackedLayer:
    """Each input's weights are packed side by side in one integer, so one multiplication serves every unit.

    That is several times faster than floats in plain Python, and needs no library.
    """

    def __init__(self, layer: Layer) -> None:
        units = len(layer.biases)
        self._rows = [_packed([round(weight * _WEIGHT_SCALE) for weight in row]) for row in layer.weights]
        # Half a lane keeps a negative sum from borrowing from the next lane. Flipping that bit makes it signed again.
        self._halves = _packed([1 << _LANE_BITS - 1] * units)
        self._start = self._halves + _packed([round(bias * _SCALE) for bias in layer.biases])
        self._mask, self._lanes = (1 << _LANE_BITS * units) - 1, struct.Struct(f"<{units}q")

    def weigh(self, inputs: Iterable[float], start: int = 0) -> int:
        rows = self._rows[start:] if start else self._rows
        return sum([int(each * _INPUT_SCALE) * row for each, row in zip(inputs, rows, strict=False) if each])

    def weigh_sums(self, sums: Iterable[int]) -> int:
        """Of the layer before, whose units pass on only what is above zero."""
        return sum([each // _WEIGHT_SCALE * row for each, row in zip(sums, self._rows, strict=True) if each > 0])

    def sums(self, weighed: int) -> tuple[int, ...]:
        lanes = (weighed + self._start ^ self._halves) & self._mask
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << _LANE_BITS * lane for lane, number in enumerate(numbers))


@cache
def network(name: Name) -> Network:
    return Network(msgspec.json.decode(FILE.read_bytes(), type=dict[Name, list[Layer]])[name])
