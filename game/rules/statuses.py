"""Burn, Void and Freeze (R16-R19). Each tells whether it took hold."""

from typing import Literal

from game.rules.damage import damage
from game.rules.events import Burned, BurnFaded, FreezeFaded, Frozen, StatusRemoved, Voided
from game.rules.limits import BURN_TURNS
from game.rules.resolution import Resolution
from game.rules.standing import adjusted
from game.rules.state import Character


def burn(run: Resolution, source: int, target: Character, stacks: int) -> bool:
    turns = adjusted(run, "burn_turns", target, BURN_TURNS) if run.state.intricate else BURN_TURNS
    if not turns or stacks <= 0 or "cannot_be_burned" in target.traits:
        return False
    target.burn += stacks
    target.burn_turns = turns
    run.board_changed = True
    run.events.append(Burned(run.step, source, target.uid, target.burn, turns))
    run.notice("burned", target)
    return True


def void(run: Resolution, source: int, target: Character) -> bool:
    if target.void or "cannot_be_voided" in target.traits:
        return False
    target.void = run.board_changed = True
    run.events.append(Voided(run.step, source, target.uid))
    run.notice("voided", target)
    return True


def freeze(run: Resolution, source: int, target: Character, turns: int = 1) -> bool:
    state = run.state
    if state.intricate:
        turns = adjusted(run, "freeze_turns", target, turns)
    if turns <= 0 or "cannot_be_frozen" in target.traits:
        return False
    too_late_for_this_turn = target.seat == state.active and (target.attacked or state.phase == "end")
    target.frozen = max(target.frozen, turns + too_late_for_this_turn)
    run.board_changed = True
    run.events.append(Frozen(run.step, source, target.uid, target.frozen))
    run.notice("frozen", target)
    return True


def cure(run: Resolution, source: int, target: Character, status: Literal["burn", "freeze", "void"]) -> bool:
    if status == "burn" and target.burn:
        target.burn = target.burn_turns = 0
    elif status == "freeze" and target.frozen:
        target.frozen = 0
        run.notice("thaws", target)
    elif status == "void" and target.void:
        target.void = False
    else:
        return False
    run.board_changed = True
    run.events.append(StatusRemoved(run.step, source, target.uid, status))
    return True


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
    if not target.frozen:
        run.notice("thaws", target)
