"""What happens after every step (R26)."""

from game.rules import passives
from game.rules.resolution import Resolution
from game.rules.state import DRAW
from game.rules.triggers import queue_triggers, speaking_cards
from game.rules.zones import bury


def end_step(run: Resolution) -> None:
    if run.casualties or run.happened or run.board_changed:
        _settle(run)
    run.step += 1


def _settle(run: Resolution) -> None:
    state = run.state
    # Listed before the dead leave, so that On Death queues from the place where the unit stood.
    listeners = speaking_cards(state) if run.happened or (run.casualties and "dies" in state.watched) else []
    if run.casualties:
        run.casualties = False
        _check_heroes(run)
        for seat in (state.active, 1 - state.active):
            for unit in [unit for unit in state.players[seat].units if unit.health <= 0 or unit.destroyed]:
                bury(run, unit)
    if run.board_changed:
        run.board_changed = False
        passives.refresh(run)
    if run.happened:
        queue_triggers(run, listeners)
        run.happened.clear()
    run.arrived = ()


def _check_heroes(run: Resolution) -> None:
    standing = [player.hero.seat for player in run.state.players if player.hero.health > 0]
    if len(standing) < 2:
        raise run.finish(standing[0] if standing else DRAW)
