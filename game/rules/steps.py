"""What happens after every step (R26)."""

from game.rules import passives
from game.rules.resolution import AllowanceSpentError, Resolution
from game.rules.state import DRAW
from game.rules.triggers import queue_triggers, speaking_cards
from game.rules.zones import bury


def end_step(run: Resolution) -> None:
    if run.casualties or run.happened or run.board_changed:
        _settle(run)
    run.step += 1
    if run.step + len(run.events) + len(run.queue) > run.allowance:
        raise AllowanceSpentError(run.events)


def _settle(run: Resolution) -> None:
    state = run.state
    # Listed before the dead leave, so that On Death queues from the place where the unit stood.
    listeners = speaking_cards(state) if run.happened or (run.casualties and "dies" in state.watched) else []
    if run.casualties:
        run.casualties = False
        _clear_the_dead(run)
    if run.speakers_changed or (run.board_changed and state.has_auras):
        passives.refresh(run)
    run.speakers_changed = run.board_changed = False
    if run.happened:
        queue_triggers(run, listeners)
        run.happened.clear()
    run.arrived = ()


def _clear_the_dead(run: Resolution) -> None:
    state = run.state
    active, waiting = state.players[state.active], state.players[1 - state.active]
    if active.hero.health <= 0:
        raise run.finish(DRAW if waiting.hero.health <= 0 else waiting.hero.seat)
    if waiting.hero.health <= 0:
        raise run.finish(active.hero.seat)
    for unit in active.units + waiting.units:
        if unit.health <= 0 or unit.destroyed:
            bury(run, unit)
