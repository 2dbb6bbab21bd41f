"""The match's own generator: SplitMix64, whose whole state is one integer, so a clone costs nothing.

It is written out because `random` does not promise the same shuffles in every Python release, and replays need that.
"""

from typing import TypeVar

from game.rules.state import State

T = TypeVar("T")
_MASK = (1 << 64) - 1


def seeded(seed: int) -> int:
    return seed & _MASK


def roll(state: State, sides: int) -> int:
    """A number from 0 to `sides - 1`."""
    state.rng = mixed = (state.rng + 0x9E3779B97F4A7C15) & _MASK
    mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
    return (mixed ^ (mixed >> 31)) % sides


def shuffle(state: State, items: list[T]) -> None:
    for last in range(len(items) - 1, 0, -1):
        other = roll(state, last + 1)
        items[last], items[other] = items[other], items[last]
