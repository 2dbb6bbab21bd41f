"""What happens after every step (R26)."""

from msgspec.structs import replace

from game.rules import passives
from game.rules.counting import has_died
from game.rules.pending import Happening
from game.rules.resolution import UNLIMITED, AllowanceSpentError, Resolution
from game.rules.state import DRAW, Unit
from game.rules.targeting import neighbours, place_of
from game.rules.triggers import InPlay, queue_triggers, speaking_cards
from game.rules.zones import bring_back, bury


def end_step(run: Resolution) -> None:
    state = run.state
    if run.happened or run.casualties or run.speakers_changed or state.restless:
        _settle(run)
    elif run.board_changed:
        if state.has_auras:
            _settle(run)
        run.board_changed, run.arrived, run.departed = False, (), ()
    run.step += 1
    if run.allowance is not UNLIMITED and run.step + len(run.events) + len(run.queue) > run.allowance:
        raise AllowanceSpentError(run.events)


def _settle(run: Resolution) -> None:
    state = run.state
    listeners: InPlay | None = None
    if run.speakers_changed:
        run.speakers = None
    while True:  # a Passive that lowers Health makes more casualties
        # Listed before the dead leave, so that On Death queues from the place where the unit stood.
        if listeners is None and (run.happened or (run.casualties and (state.intricate or "dies" in state.watched))):
            listeners = run.speakers = run.speakers or speaking_cards(state)
        if run.casualties:
            run.casualties = False
            _clear_the_dead(run)
        if run.speakers_changed or state.restless or (run.board_changed and state.has_auras):
            passives.refresh(run, run.speakers)
        run.speakers_changed = run.board_changed = False
        if not run.casualties:
            break
    if run.happened:
        if listeners is None:
            listeners = speaking_cards(state)
        queue_triggers(run, [*listeners, *run.departed] if run.departed else listeners)
        run.happened.clear()
    run.arrived = run.departed = ()


def _clear_the_dead(run: Resolution) -> None:
    state = run.state
    active, waiting = state.players[state.active], state.players[1 - state.active]
    if active.hero.health <= 0:
        raise run.finish(DRAW if waiting.hero.health <= 0 else waiting.hero.seat)
    if waiting.hero.health <= 0:
        raise run.finish(active.hero.seat)
    if state.intricate:
        _bury_with_care(run, [unit for unit in active.units + waiting.units if has_died(unit)])
    else:
        for unit in active.units + waiting.units:
            if unit.health <= 0 or unit.destroyed:
                bury(run, unit)
                run.notice("dies", unit)
    if run.speakers_changed:
        run.speakers = None


def _bury_with_care(run: Resolution, dead: list[Unit]) -> None:
    """Keeps track of who stood beside each, who killed it, and whether it comes back."""
    state = run.state
    for unit in dead:
        unit.last_neighbours = tuple(each.uid for each in neighbours(state, unit))
    for unit in dead:
        place = place_of(state.players[unit.seat].units, unit)
        bury(run, unit)
        blow = next((each for each in run.fatal_blows if each.subject is unit), None) or Happening("dies", unit)
        if "dies" in state.watched:
            run.happened.append(blow)
        if blow.other and "kills" in state.watched:
            run.happened.append(replace(blow, moment="kills", subject=blow.other, other=unit))
        run.notice("leaves", unit)
        if "returns" in unit.traits:
            bring_back(run, unit, place)
    run.fatal_blows = ()
