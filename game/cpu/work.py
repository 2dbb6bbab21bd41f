"""How much work an action was, for searches whose budgets must bound their time whatever the cards."""

from collections.abc import Sequence
from typing import Final

from game.cpu.sight import cards_in_play
from game.rules.events import Event
from game.rules.limits import ABILITIES_PER_ACTION
from game.rules.state import State

_TRIGGERS_AN_EVENT: Final = 5  # that take as long to queue as one event takes to make


def chain_length(events: Sequence[Event], *states: State) -> int:
    """Its steps and events. A long chain also queues the triggers in `states` many times, which no event tells."""
    length = len(events) + (events[-1].step if events else 0)
    if len(events) > ABILITIES_PER_ACTION:
        length += len(events) * max(map(_triggers, states)) // _TRIGGERS_AN_EVENT
    return length


def _triggers(state: State) -> int:
    given = sum(len(unit.abilities) for player in state.players for unit in player.units)
    return given + sum(len(card.triggers) for card in cards_in_play(state))
