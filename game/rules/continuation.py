"""An action that stopped for an answer, and all that it has still to do."""

from typing import Literal

from msgspec import Struct

from game.rules.state import Phase

Stage = Literal["done", "clash", "statuses", "expiry", "next_turn", "start_of_turn", "play_phase"]
"""What an action does once its queue is empty."""


class Continuation(Struct, frozen=True):
    phase: Phase
    stage: Stage
