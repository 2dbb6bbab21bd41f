"""Effects on a player, and on the card that speaks."""

from typing import assert_never

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules import card_effects, zones
from game.rules.act import Act
from game.rules.characters import set_shown_stats
from game.rules.events import CardMoved, CountersChanged, Destination, Promised, RefillChanged
from game.rules.limits import MAX_AETHER, MAX_TIMES
from game.rules.loans import lend
from game.rules.state import SEATS, Unit, Voucher
from game.rules.steps import end_step
from game.rules.targeting import fixtures


def affect(act: Act, effect: a.PlayerEffect) -> None:  # noqa: C901
    run, seat, times = act.run, act.seat, act.times
    match effect:
        case a.Draw():
            _draw(act, effect.count * times)
        case a.Summon():
            act.made(zones.summon(run, act.source, seat, effect.ref.card, effect.count * times))
        case a.Echo():
            source = act.pending.source
            act.made(zones.echo(run, source) if isinstance(source, Unit) else [])
        case a.AddToHand():
            _add_to_hand(act, effect)
        case a.GainAether():
            _change_aether(act, effect.amount * times)
        case a.GiveWeapon():
            _give_weapon(act, effect)
        case a.LoseAether():
            if not effect.payment or run.state.players[seat].aether >= effect.amount * times:
                _change_aether(act, -effect.amount * times, paid=effect.payment)
        case a.Move():
            card_effects.move(act, effect)
        case a.Scry():
            card_effects.scry(act, effect)
        case a.ChangeCards():
            card_effects.change(act, effect)
        case a.Break():
            _break(act, effect)
        case a.Discount():
            _give_voucher(act, effect)
        case a.ChangeRefill():
            _change_refill(act, effect)
        case a.RaiseHealth():
            hero, amount = run.state.players[seat].hero, effect.amount * times
            set_shown_stats(run, act.source, hero, hero.attack, hero.health + amount, max(1, hero.max_health + amount))
            act.amount += abs(amount)
        case a.AddCounters():
            _add_counters(act, effect)
        case a.Win():
            raise run.finish(seat)
        case _:
            assert_never(effect)


def _draw(act: Act, cards: int) -> None:
    """The cards that are there come in one step; each fatigue is a step of its own (R5)."""
    run, seat = act.run, act.seat
    player = run.state.players[seat]
    before, drawn = len(player.hand), min(cards, len(player.deck))
    for _ in range(drawn):
        zones.draw(run, seat)
    if act.pending.todo:
        act.moved([zones.held(seat, piece) for piece in player.hand[before:]])
    if not run.state.rules.no_fatigue:
        for _ in range(cards - drawn):
            if not run.may_work():
                break
            end_step(run)
            zones.draw(run, seat)


def _add_to_hand(act: Act, effect: a.AddToHand) -> None:
    added = []
    for _ in range(effect.count * act.times):
        if zones.has_too_many_cards(act.run.state.players[act.seat]):
            break
        added.append(zones.held(act.seat, zones.add_to_hand(act.run, act.source, act.seat, effect.ref.card), SEATS))
    act.moved(added)


def _change_aether(act: Act, change: int, *, paid: bool = False) -> None:
    before = act.run.state.players[act.seat].aether
    after = max(0, min(MAX_AETHER, before + change))
    zones.set_aether(act.run, act.seat, after, "gained" if change > 0 else "spent" if paid else "lost")
    act.amount += abs(after - before)
    act.did |= paid


def _give_weapon(act: Act, effect: a.GiveWeapon) -> None:
    player = act.run.state.players[act.seat]
    if player.weapon:
        lend(act, player.hero, effect.lasting, attack=effect.attack * act.times)
        zones.change_weapon(act.run, act.source, act.seat, effect.attack * act.times, effect.durability * act.times)
        act.amount += 1


def _break(act: Act, effect: a.Break) -> None:
    run, seat = act.run, act.seat
    state, player = run.state, run.state.players[seat]
    if effect.slot == "weapon":
        if player.weapon:
            zones.break_weapon(run, seat, player.weapon)
            act.amount += 1
        return
    if (piece := player.relic if effect.slot == "relic" else state.world) is None:
        return
    if effect.slot == "relic":
        player.relic = None
        player.fallen += (piece.card,)
    else:
        state.world = None
    run.note_change(piece)
    to: Destination = "fallen" if effect.slot == "relic" else "nowhere"
    run.events.append(
        CardMoved(run.step, act.source, piece.card.id, piece.uid, seat, effect.slot, seat, to, SEATS, False)
    )
    act.amount += 1


def _give_voucher(act: Act, effect: a.Discount) -> None:
    run, state = act.run, act.run.state
    first = run.next_turn_of(act.seat) if effect.during == "next_turn" else state.turn
    discount = replace(effect, change=effect.change * act.times)
    card, last = act.pending.source.card, None if effect.during == "always" else first
    state.players[act.seat].vouchers += (Voucher(discount, first, last, card),)
    state.intricate = state.restless = act.did = True
    run.events.append(Promised(run.step, act.source, act.seat, card.id, "discount"))


def _change_refill(act: Act, effect: a.ChangeRefill) -> None:
    run, change = act.run, effect.change * act.times
    player = run.state.players[act.seat]
    if effect.every_turn:
        player.every_refill += change
    else:
        player.next_refill += change
    run.events.append(RefillChanged(run.step, act.source, act.seat, player.next_refill, player.every_refill))
    act.amount += abs(change)


def _add_counters(act: Act, effect: a.AddCounters) -> None:
    """A card holds no more than can be counted, so taking that many away takes all."""
    run, state, key = act.run, act.run.state, (act.source, effect.name)
    before = state.counters_on(act.source).get(effect.name, 0)
    after = max(0, min(MAX_TIMES, before + effect.amount * act.times))
    in_play = state.character(act.source) or any(each.uid == act.source for each in fixtures(state, act.pending.seat))
    if after < before or (after > before and in_play):
        others = tuple(each for each in state.counters if each[:2] != key)
        state.counters = (*others, (*key, after)) if after else others
        if in_play:
            run.events.append(CountersChanged(run.step, act.source, effect.name, after - before, after))
        act.amount += abs(after - before)
