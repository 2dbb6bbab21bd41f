"""Burn, Void and Freeze (R16-R19)."""

from game.rules.characters import damage
from game.rules.events import Burned, BurnFaded, FreezeFaded, Frozen, Voided
from game.rules.limits import BURN_TURNS
from game.rules.resolution import Resolution
from game.rules.state import Character


def burn(run: Resolution, source: int, target: Character, stacks: int) -> None:
    target.burn += stacks
    target.burn_turns = BURN_TURNS
    run.board_changed = True
    run.events.append(Burned(run.step, source, target.uid, target.burn, BURN_TURNS))
    run.notice("burned", target)


def void(run: Resolution, source: int, target: Character) -> None:
    if not target.void:
        target.void = run.board_changed = True
        run.events.append(Voided(run.step, source, target.uid))
        run.notice("voided", target)


def freeze(run: Resolution, source: int, target: Character) -> None:
    state = run.state
    too_late_for_this_turn = target.seat == state.active and (target.attacked or state.phase == "end")
    target.frozen = max(target.frozen, 2 if too_late_for_this_turn else 1)
    run.board_changed = True
    run.events.append(Frozen(run.step, source, target.uid, target.frozen))
    run.notice("frozen", target)


def smoulder(run: Resolution, target: Character) -> None:
    """One End Phase of Burn and Void."""
    if target.burn:
        damage(run, None, target, target.burn, "burn")
        target.burn_turns -= 1
        if not target.burn_turns:
            target.burn = 0
            run.board_changed = True
        run.events.append(BurnFaded(run.step, target.uid, target.burn, target.burn_turns))
    if target.void:
        damage(run, None, target, 1, "void")


def thaw(run: Resolution, target: Character) -> None:
    target.frozen -= 1
    run.board_changed = True
    run.events.append(FreezeFaded(run.step, target.uid, target.frozen))
