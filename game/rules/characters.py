"""Damage, healing and changes to a unit's own stats and keywords."""

from game.rules.abilities import Keyword
from game.rules.events import DamageCause, Damaged, Destroyed, Healed, KeywordsChanged, Silenced, StatsChanged
from game.rules.limits import DESTROY_HEALTH
from game.rules.resolution import Resolution
from game.rules.state import NO_KEYWORDS, Character, Unit


def damage(run: Resolution, source: int | None, target: Character, amount: int, cause: DamageCause) -> None:
    if amount <= 0:
        return
    target.health -= amount
    if target.health <= 0:
        run.casualties = True
    run.events.append(Damaged(run.step, source, target.uid, amount, target.health, cause))
    run.notice("damaged", target)


def heal(run: Resolution, source: int, target: Character, amount: int) -> None:
    restored = min(amount, target.max_health - target.health)
    if restored > 0:
        target.health += restored
        run.events.append(Healed(run.step, source, target.uid, restored, target.health))
        run.notice("healed", target)


def destroy(run: Resolution, source: int, unit: Unit) -> None:
    if unit.health <= DESTROY_HEALTH:
        unit.destroyed = run.casualties = True
        run.events.append(Destroyed(run.step, source, unit.uid))


def give_stats(run: Resolution, source: int | None, unit: Unit, attack: int, health: int) -> None:
    unit.own_attack += attack
    unit.own_health += health
    restate(run, source, unit, health)


def restate(run: Resolution, source: int | None, unit: Unit, health_change: int) -> None:
    """Work out a unit's stats from their parts (R12, R25)."""
    attack = max(0, unit.own_attack + unit.aura_attack)
    max_health = max(1, unit.own_health + unit.aura_health)
    health = min(max_health, unit.health + health_change)
    if (attack, health, max_health) == (unit.attack, unit.health, unit.max_health):
        return
    unit.attack, unit.health, unit.max_health = attack, health, max_health
    if health <= 0:
        run.casualties = True
    run.events.append(StatsChanged(run.step, source, unit.uid, attack, health, max_health))


def set_own_keywords(run: Resolution, source: int | None, unit: Unit, keywords: frozenset[Keyword]) -> None:
    unit.own_keywords = keywords
    run.board_changed = True
    rekey(run, source, unit)


def rekey(run: Resolution, source: int | None, unit: Unit) -> None:
    keywords = unit.own_keywords | unit.aura_keywords
    if keywords != unit.keywords:
        unit.keywords = keywords
        run.events.append(KeywordsChanged(run.step, source, unit.uid, keywords))


def silence(run: Resolution, source: int, unit: Unit) -> None:
    unit.silenced = True
    run.note_change(unit)
    run.events.append(Silenced(run.step, source, unit.uid))
    set_own_keywords(run, source, unit, NO_KEYWORDS)
    run.notice("silenced", unit)
