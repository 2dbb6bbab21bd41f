"""Every way that an action's random picks can fall, found without the match's generator."""

from collections.abc import Iterator

from msgspec import Struct

from game.rules.actions import Action
from game.rules.engine import resolve
from game.rules.events import Event
from game.rules.state import State


class Outcome(Struct):
    state: State
    events: list[Event]
    likelihood: float


class _LoadedDice:
    """Follows a script, then rolls zeros, and remembers every die it was asked for."""

    def __init__(self, script: tuple[int, ...]) -> None:
        self.script = script
        self.sides: list[int] = []

    def __call__(self, _state: State, sides: int) -> int:
        self.sides.append(sides)
        return self.script[len(self.sides) - 1] if len(self.sides) <= len(self.script) else 0


def outcomes(state: State, action: Action) -> Iterator[Outcome]:
    """Lazily, since there can be very many. The action must be legal; `state` is left as it is."""
    scripts: list[tuple[int, ...]] = [()]
    while scripts:
        script, after, likelihood = scripts.pop(), state.clone(), 1.0
        dice = _LoadedDice(script)
        events = resolve(after, action, dice)
        for index, sides in enumerate(dice.sides):
            likelihood /= sides
            if index >= len(script):
                zeros = (0,) * (index - len(script))
                scripts += [(*script, *zeros, face) for face in range(1, sides)]
        yield Outcome(after, events, likelihood)
