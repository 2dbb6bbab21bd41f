"""Playing a card, using an Ability and attacking, once they are known to be legal."""

from typing import Final

from game.rules import zones
from game.rules.abilities import Ability, Echo, Moment, Sentence
from game.rules.actions import Attack, Play, Use
from game.rules.cards import CardType
from game.rules.characters import damage, set_own_keywords
from game.rules.effects import settle
from game.rules.events import AttackDeclared, CardPlayed, Clashed
from game.rules.resolution import Pending, Resolution, Source
from game.rules.state import Character, Piece, Unit, new_unit
from game.rules.turns import enter_phase

_ECHO: Final = Ability("echo", (Sentence(Echo()),))
_PLAYS: Final[dict[CardType, Moment]] = {
    "unit": "plays_unit",
    "weapon": "plays_weapon",
    "relic": "plays_relic",
    "world": "plays_world",
}


def play(run: Resolution, action: Play) -> None:
    """R7."""
    seat, player = run.state.active, run.state.players[run.state.active]
    index = player.hand_index(action.card)
    assert index is not None
    piece = player.hand.pop(index)
    card = piece.card
    run.events.append(CardPlayed(run.step, seat, piece.uid, card.id, action.target))
    zones.set_aether(run, seat, player.aether - player.prices.of(card), "spent")
    run.step += 1
    source = _put_in_play(run, seat, piece, len(player.units) if action.at is None else action.at)
    if card.on_play:
        run.queue.append(Pending(card.on_play, source, seat, _chosen(run, action.target)))
    if card.script.echo:
        run.queue.append(Pending(_ECHO, source, seat))
    run.notice("plays_card", player.hero)
    run.notice(_PLAYS[card.type], source if isinstance(source, Unit) else player.hero)
    settle(run)


def _put_in_play(run: Resolution, seat: int, piece: Piece, place: int) -> Source:
    card = piece.card
    match card.type:
        case "unit":
            unit = new_unit(piece.uid, seat, card, card.attack, card.health)
            zones.enter(run, piece.uid, unit, place, "played")
            return unit
        case "weapon":
            return zones.equip(run, seat, piece)
        case "relic":
            zones.place_relic(run, seat, piece)
        case "world":
            zones.open_world(run, piece)
    return piece


def use(run: Resolution, action: Use) -> None:
    """R11."""
    seat, player = run.state.active, run.state.players[run.state.active]
    unit = run.state.character(action.unit)
    assert isinstance(unit, Unit)
    assert unit.card.activated
    unit.used_ability = True
    zones.set_aether(run, seat, player.aether - player.prices.of_ability(unit.card), "spent")
    run.queue.append(Pending(unit.card.activated, unit, seat, _chosen(run, action.target)))
    run.notice("uses_ability", player.hero)
    settle(run)


def _chosen(run: Resolution, uid: int | None) -> Character | None:
    return None if uid is None else run.state.character(uid)


def attack(run: Resolution, action: Attack) -> None:
    """R13."""
    state = run.state
    attacker, defender = state.character(action.attacker), state.character(action.target)
    assert attacker
    assert defender
    if state.phase == "play":
        enter_phase(run, "attack")
    attacker.attacked, run.defender = True, defender
    run.events.append(AttackDeclared(run.step, attacker.uid, defender.uid))
    if isinstance(attacker, Unit) and "stealth" in attacker.keywords:
        set_own_keywords(run, None, attacker, attacker.own_keywords - {"stealth"})
    run.notice("attacks", attacker)
    run.notice("attacked", defender)
    settle(run)
    if not attacker.gone and not defender.gone:
        run.events.append(Clashed(run.step, attacker.uid, defender.uid))
        damage(run, attacker.uid, defender, attacker.attack, "combat")
        if isinstance(defender, Unit):
            damage(run, defender.uid, attacker, defender.attack, "combat")
    if not isinstance(attacker, Unit):
        zones.change_weapon(run, None, attacker.seat, 0, -1)
    settle(run)
