"""Damage on its way from dealer to victim (R36), healing, Armour and Destroy."""

from typing import Final, Literal

from game.rules.abilities import Moment
from game.rules.events import ArmourChanged, DamageCause, Damaged, DamagePrevented, Destroyed, Healed
from game.rules.limits import DESTROY_HEALTH
from game.rules.pending import Happening
from game.rules.resolution import Resolution
from game.rules.standing import adjusted
from game.rules.state import Character, Deed, Unit
from game.rules.traits import lose_trait

_MOMENTS: Final[frozenset[Moment]] = frozenset(("damaged", "survives", "deals_damage"))


Wound = tuple[int, int]
"""The damage that got through, and how much of it was more than the victim's Health."""
UNHURT: Final[Wound] = (0, 0)


def damage(
    run: Resolution,
    source: int | None,
    target: Character,
    amount: int,
    cause: DamageCause,
    dealer: Character | None = None,
    *,
    boosted: bool = False,
) -> Wound:
    """`boosted` says that the dealer's Passives have been counted already."""
    if amount <= 0:
        return UNHURT
    state = run.state
    if state.intricate:
        if dealer and not boosted:
            amount = adjusted(run, "damage_dealt", dealer, amount, cause, target)
        target = _sheltered(run, source, target, amount)
        if not (amount := _past_defences(run, source, target, amount, cause, dealer)):
            return UNHURT
    target.health = health = target.health - amount
    run.events.append(Damaged(run.step, source, target.uid, amount, health, cause))
    excess = 0
    if health <= 0:
        run.casualties = True
        excess = min(amount, -health)
        if state.intricate and excess < amount:
            run.fatal_blows += (Happening("dies", target, dealer, (), amount, excess, cause),)
    if target.uid == target.seat:
        state.deeds += (Deed("hero_damage", target.seat, None, None, amount),)
    if not _MOMENTS.isdisjoint(state.watched):
        _notice(run, Happening("damaged", target, dealer, (), amount, excess, cause))
    if dealer and dealer.traits:
        _follow_through(run, dealer, target, amount)
    return amount, excess


def _sheltered(run: Resolution, source: int | None, target: Character, amount: int) -> Character:
    if amount and not isinstance(target, Unit) and "immune" not in target.traits:
        for unit in run.state.players[target.seat].units:
            if "shelters" in unit.traits and unit.health > 0:
                run.events.append(DamagePrevented(run.step, source, target.uid, amount, "shelter"))
                return unit
    return target


def _past_defences(
    run: Resolution, source: int | None, target: Character, amount: int, cause: DamageCause, dealer: Character | None
) -> int:
    def prevent(stopped: int, by: Literal["immune", "shield", "armour", "passive"]) -> None:
        if stopped > 0:
            run.events.append(DamagePrevented(run.step, source, target.uid, stopped, by))

    if not amount or "immune" in target.traits:
        prevent(amount, "immune")
        return 0
    left = adjusted(run, "damage_taken", target, amount, cause, dealer)
    prevent(amount - left, "passive")
    if left and "shield" in target.traits:
        prevent(left, "shield")
        lose_trait(run, source, target, "shield")
        return 0
    absorbed = min(left, target.armour)
    prevent(absorbed, "armour")
    change_armour(run, source, target, -absorbed)
    return left - absorbed


def _notice(run: Resolution, hit: Happening) -> None:
    watched, details = run.state.watched, ((), hit.amount, hit.excess, hit.cause)
    if "damaged" in watched:
        run.happened.append(hit)
    if "survives" in watched:
        run.happened.append(Happening("survives", hit.subject, hit.other, *details))
    if hit.other and "deals_damage" in watched:
        run.happened.append(Happening("deals_damage", hit.other, hit.subject, *details))


def _follow_through(run: Resolution, dealer: Character, target: Character, amount: int) -> None:
    if "deadly" in dealer.traits and isinstance(target, Unit) and target.health > 0:
        destroy(run, dealer.uid, target, dealer)
    if "drains" in dealer.traits:
        heal(run, dealer.uid, run.state.players[dealer.seat].hero, amount)


def heal(run: Resolution, source: int, target: Character, amount: int) -> int:
    """Gives the Health restored."""
    if run.state.intricate and amount > 0:
        amount = 0 if "cannot_be_healed" in target.traits else adjusted(run, "healing", target, amount)
    restored = min(amount, target.max_health - target.health)
    if restored <= 0:
        return 0
    target.health += restored
    run.state.deeds += (Deed("healing", target.seat, None, None, restored),)
    run.events.append(Healed(run.step, source, target.uid, restored, target.health))
    run.notice("healed", target, None, None, restored)
    return restored


def change_armour(run: Resolution, source: int | None, target: Character, change: int) -> int:
    """Gives how much was gained or lost."""
    if change := max(change, -target.armour):
        target.armour += change
        run.state.intricate = True
        run.events.append(ArmourChanged(run.step, source, target.uid, change, target.armour))
        if change > 0:
            run.notice("gains_armour", target, amount=change)
    return abs(change)


def destroy(run: Resolution, source: int, unit: Unit, dealer: Character | None = None) -> bool:
    if unit.health > DESTROY_HEALTH or "cannot_be_destroyed" in unit.traits:
        return False
    doom(run, source, unit)
    if run.state.intricate:
        run.fatal_blows += (Happening("dies", unit, dealer),)
    return True


def doom(run: Resolution, source: int, unit: Unit) -> None:
    """It dies at the end of the step."""
    unit.destroyed = run.casualties = True
    run.events.append(Destroyed(run.step, source, unit.uid))
