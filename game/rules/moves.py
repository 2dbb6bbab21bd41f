"""Playing a card, using an Ability and taking spare Aether, once they are known to be legal."""

from typing import Final

from game.rules import prices, zones
from game.rules.abilities import ECHO, Moment
from game.rules.actions import Play, Use
from game.rules.cards import CardType
from game.rules.combat import attack as attack
from game.rules.effects import settle
from game.rules.events import CardPlayed, SpareAetherTaken
from game.rules.pending import Found, Pending, Source
from game.rules.resolution import Resolution
from game.rules.state import Character, Deed, Unit
from game.rules.targeting import own_card
from game.rules.triggers import spending

_PLAYS: Final[dict[CardType, Moment]] = {
    "unit": "plays_unit",
    "weapon": "plays_weapon",
    "relic": "plays_relic",
    "world": "plays_world",
}


def play(run: Resolution, action: Play) -> None:
    """R7."""
    state = run.state
    seat, player = state.active, state.players[state.active]
    index = player.hand_index(action.card)
    assert index is not None
    piece = player.hand.pop(index)
    card = piece.card
    run.events.append(CardPlayed(run.step, seat, piece.uid, card.id, action.target))
    zones.set_aether(run, seat, player.aether - player.prices.of_held(piece), "spent")
    if player.vouchers:
        prices.redeem(run, card)
    state.deeds += (Deed("played", seat, card, piece.uid),)
    run.step += 1
    place = len(player.units) if action.at is None else action.at
    source = zones.put_in_play(run, piece.uid, seat, piece, place, "played")
    if card.on_play:
        chosen = None if action.target is None else _chosen(run, source, action.target)
        run.queue.append(Pending(card.on_play, source, seat, chosen))
    if card.script.echo:
        run.queue.append(Pending(ECHO, source, seat))
    if "plays_card" in state.watched:
        run.notice("plays_card", player.hero, None, Found(card, seat))
    if (moment := _PLAYS[card.type]) in state.watched:
        run.notice(moment, source if isinstance(source, Unit) else player.hero, None, Found(card, seat))
    settle(run)


def use(run: Resolution, action: Use) -> None:
    """R11."""
    state = run.state
    seat, player = state.active, state.players[state.active]
    source = own_card(state, action.unit)
    assert source
    assert source.card.activated
    zones.set_aether(run, seat, player.aether - prices.ability_cost(state, source), "spent")
    pending = Pending(source.card.activated, source, seat, _chosen(run, source, action.target))
    if isinstance(source, Unit):
        source.used_ability = True
    if pending.ability.once or not isinstance(source, Unit):
        state.spent += (spending(pending),)
    state.deeds += (Deed("used", seat, source.card, source.uid),)
    run.queue.append(pending)
    run.notice("uses_ability", player.hero, source if isinstance(source, Unit) else None, Found(source.card, seat))
    settle(run)


def take_aether(run: Resolution) -> None:
    seat, player = run.state.active, run.state.players[run.state.active]
    player.spare_aether -= 1
    run.events.append(SpareAetherTaken(run.step, seat, player.spare_aether))
    zones.set_aether(run, seat, player.aether + 1, "gained")
    settle(run)


def _chosen(run: Resolution, source: Source, uid: int | None) -> Character | None:
    if uid is None or (chosen := run.state.character(uid)) is None:
        return None
    run.notice("targeted", chosen, source if isinstance(source, Unit) else run.state.players[run.state.active].hero)
    return chosen
