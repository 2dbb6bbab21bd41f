"""Changes to a unit's own stats, keywords and abilities."""

from game.rules.abilities import Ability, Keyword
from game.rules.damage import damage as damage
from game.rules.damage import destroy as destroy
from game.rules.damage import heal as heal
from game.rules.events import AbilitiesChanged, KeywordsChanged, Silenced, StatsChanged
from game.rules.resolution import Resolution
from game.rules.state import NO_KEYWORDS, NO_TRAITS, Character, Unit
from game.rules.traits import set_own_traits


def give_stats(run: Resolution, source: int | None, unit: Unit, attack: int, health: int) -> None:
    unit.own_attack += attack
    unit.own_health += health
    restate(run, source, unit, health)


def restate(run: Resolution, source: int | None, unit: Unit, health_change: int) -> None:
    """Work out a unit's stats from their parts (R12, R25)."""
    attack = max(0, unit.own_attack + unit.aura_attack)
    max_health = max(1, unit.own_health + unit.aura_health)
    set_shown_stats(run, source, unit, attack, unit.health + health_change, max_health)


def set_shown_stats(
    run: Resolution, source: int | None, character: Character, attack: int, health: int, max_health: int
) -> None:
    health = min(max_health, health)
    if (attack, health, max_health) == (character.attack, character.health, character.max_health):
        return
    character.attack, character.health, character.max_health = attack, health, max_health
    if health <= 0:
        run.casualties = True
    run.events.append(StatsChanged(run.step, source, character.uid, attack, health, max_health))


def set_own_keywords(run: Resolution, source: int | None, unit: Unit, keywords: frozenset[Keyword]) -> None:
    unit.own_keywords = keywords
    run.board_changed = True
    rekey(run, source, unit)


def lose_keyword(run: Resolution, source: int | None, unit: Unit, keyword: Keyword) -> None:
    """A Passive goes on giving Guard or Haste, but never again Stealth."""
    if keyword == "stealth":
        unit.exposed = True
        unit.aura_keywords -= {keyword}
    if unit.loans:
        unit.loans = tuple(loan for loan in unit.loans if loan.gift != keyword)
    set_own_keywords(run, source, unit, unit.own_keywords - {keyword})


def rekey(run: Resolution, source: int | None, unit: Unit) -> None:
    before, keywords = unit.keywords, unit.own_keywords | unit.aura_keywords
    if keywords != before:
        unit.keywords = keywords
        run.events.append(KeywordsChanged(run.step, source, unit.uid, keywords))
        if "stealth" in before and "stealth" not in keywords:
            run.notice("loses_stealth", unit)


def set_own_abilities(run: Resolution, source: int | None, unit: Unit, abilities: tuple[Ability, ...]) -> None:
    unit.own_abilities = abilities
    run.state.intricate = run.board_changed = run.speakers_changed = True
    regrant(run, source, unit)


def regrant(run: Resolution, source: int | None, unit: Unit) -> None:
    abilities = unit.own_abilities + unit.aura_abilities
    if abilities != unit.abilities:
        unit.abilities = abilities
        run.events.append(AbilitiesChanged(run.step, source, unit.uid, tuple(each.wording for each in abilities)))


def silence(run: Resolution, source: int, unit: Unit) -> bool:
    if "cannot_be_silenced" in unit.traits:
        return False
    unit.silenced = True
    run.note_change(unit)
    run.events.append(Silenced(run.step, source, unit.uid))
    set_own_keywords(run, source, unit, NO_KEYWORDS)
    if unit.loans:
        unit.loans = tuple(loan for loan in unit.loans if loan.gift is None)
    if unit.own_traits:
        set_own_traits(run, source, unit, NO_TRAITS)
    if unit.own_abilities:
        set_own_abilities(run, source, unit, ())
    run.notice("silenced", unit)
    return True
