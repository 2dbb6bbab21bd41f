"""An action that stopped for an answer, and all that it has still to do."""

from typing import Literal

from msgspec import Struct

from game.rules.pending import Pending
from game.rules.state import Character, Phase

Stage = Literal["done", "clash", "statuses", "expiry", "next_turn", "start_of_turn", "play_phase"]
"""What an action does once its queue is empty."""


class Continuation(Struct, frozen=True):
    """Never changed, and its characters are copies, so clones of a state share it."""

    phase: Phase
    stage: Stage
    queue: tuple[Pending, ...]  # the ability that asks comes first
    notes: tuple[object, ...]  # what its sentence had settled before it asked; see Act.settled
    secret: bool  # the other player may not know the answer
    combatants: tuple[Character, ...]
    resolved: int
    work: int
