"""Every way that an action's random picks can fall, found without the match's generator."""

from collections.abc import Iterator
from functools import reduce
from operator import truediv

from msgspec import Struct

from game.rules.actions import Action
from game.rules.engine import resolve
from game.rules.events import Event
from game.rules.resolution import UNLIMITED
from game.rules.state import State


class Outcome(Struct):
    state: State
    events: list[Event]
    likelihood: float


class _LoadedDice:
    """Follows a script, then rolls zeros, and remembers every die it was asked for."""

    def __init__(self, script: list[int]) -> None:
        self.faces = script
        self.sides: list[int] = []

    def __call__(self, _state: State, sides: int) -> int:
        if len(self.sides) == len(self.faces):
            self.faces.append(0)
        self.sides.append(sides)
        return self.faces[len(self.sides) - 1]

    def next_script(self) -> list[int] | None:
        """Turns the last die that has a face left, like an odometer. Each die shows 0, then counts down to 1."""
        for index in reversed(range(len(self.sides))):
            if face := (self.faces[index] - 1) % self.sides[index]:
                return [*self.faces[:index], face]
        return None


def outcomes(state: State, action: Action, allowance: int = UNLIMITED) -> Iterator[Outcome]:
    """Lazily, since there can be very many. The action must be legal; `state` is left as it is.

    Raises AllowanceSpentError once the outcomes together have taken more steps and events than the `allowance`.
    """
    script: list[int] | None = []
    while script is not None:
        after, dice = state.clone(), _LoadedDice(script)
        events = resolve(after, action, dice, allowance)
        allowance -= len(events) + (events[-1].step if events else 0)
        yield Outcome(after, events, reduce(truediv, dice.sides, 1.0))
        script = dice.next_script()
