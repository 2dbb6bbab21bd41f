"""An attack, once it is known to be legal (R13, R37)."""

from game.rules import zones
from game.rules.actions import Attack
from game.rules.characters import lose_keyword
from game.rules.counting import has_died
from game.rules.damage import damage
from game.rules.effects import settle
from game.rules.events import AttackDeclared, Clashed
from game.rules.resolution import Resolution
from game.rules.state import Character, Deed, Unit
from game.rules.targeting import neighbours
from game.rules.turns import enter_phase


def attack(run: Resolution, action: Attack) -> None:
    state = run.state
    attacker, defender = state.character(action.attacker), state.character(action.target)
    assert attacker
    assert defender
    if state.phase == "play":
        enter_phase(run, "attack")
    if attacker.attacked:
        attacker.extra_attacks -= 1
    attacker.attacked, run.attacker, run.defender = True, attacker, defender
    run.events.append(AttackDeclared(run.step, attacker.uid, defender.uid))
    if type(attacker) is Unit:
        state.deeds += (Deed("attacks", attacker.seat, attacker.card),)
        if "stealth" in attacker.keywords:
            lose_keyword(run, None, attacker, "stealth")
    else:
        state.deeds += (Deed("hero_attacks", attacker.seat),)
    if "attacks" in state.watched:
        run.notice("attacks", attacker, defender)
    if "attacked" in state.watched:
        run.notice("attacked", defender, attacker)
    settle(run, "clash")
    clash(run)


def clash(run: Resolution) -> None:
    attacker, defender = run.attacker, run.defender
    assert attacker
    assert defender
    if not attacker.gone and not defender.gone and attacker.seat != defender.seat:
        run.events.append(Clashed(run.step, attacker.uid, defender.uid))
        if type(defender) is not Unit:
            damage(run, attacker.uid, defender, attacker.attack, "combat", attacker)
        elif attacker.traits or defender.traits:
            _exchange_blows(run, attacker, defender)
        else:
            damage(run, attacker.uid, defender, attacker.attack, "combat", attacker)
            damage(run, defender.uid, attacker, defender.attack, "combat", defender)
    if "has_attacked" in run.state.watched:
        run.notice("has_attacked", attacker, defender)
    if type(attacker) is not Unit:
        zones.change_weapon(run, None, attacker.seat, 0, -1)
    settle(run)


def _exchange_blows(run: Resolution, attacker: Character, defender: Unit) -> None:
    lead = ("strikes_first" in attacker.traits) - ("strikes_first" in defender.traits)
    strikes_back = "ranged" not in attacker.traits
    if strikes_back and lead < 0:
        damage(run, defender.uid, attacker, defender.attack, "combat", defender)
        if not has_died(attacker):
            _strike(run, attacker, defender)
        return
    _strike(run, attacker, defender)
    if strikes_back and not (lead > 0 and has_died(defender)):
        damage(run, defender.uid, attacker, defender.attack, "combat", defender)


def _strike(run: Resolution, attacker: Character, defender: Unit) -> None:
    _, excess = damage(run, attacker.uid, defender, attacker.attack, "combat", attacker)
    if "cleaves" in attacker.traits:
        for neighbour in neighbours(run.state, defender):
            damage(run, attacker.uid, neighbour, attacker.attack, "combat", attacker)
    if "tramples" in attacker.traits:
        hero = run.state.players[defender.seat].hero
        damage(run, attacker.uid, hero, excess, "combat", attacker, boosted=True)
