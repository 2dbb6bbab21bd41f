"""What the counts in card text come to."""

from math import gcd
from typing import Final, assert_never

from game.rules import counts as c
from game.rules.abilities import Ability
from game.rules.cards import Card
from game.rules.counts import Condition, Count
from game.rules.descriptions import ANY_CARD, Zone
from game.rules.events import CardsChecked, ChanceRolled
from game.rules.pending import Pending, Source
from game.rules.references import fitting
from game.rules.references import referred_to as referred_to
from game.rules.resolution import Resolution
from game.rules.state import Character, Deed, Player, State, Unit
from game.rules.targeting import SEATS_OF, stat_of

_NO_ABILITY: Final = Ability("when", ())


def onlooker(source: Source, seat: int) -> Pending:
    """Reads the match for a Passive or a requirement: it rolls no dice and leaves no events."""
    return Pending(_NO_ABILITY, source, seat)


def holds(run: Resolution, pending: Pending, condition: Condition) -> bool:
    return condition.bounds.hold(count(run, pending, condition.count))


def is_met(state: State, condition: Condition, source: Source) -> bool:
    """Whether the active player meets what a card or an Ability requires."""
    return holds(Resolution(state), onlooker(source, state.active), condition)


def count(run: Resolution, pending: Pending, what: Count) -> int:  # noqa: C901
    match what:
        case c.Characters(target):
            found = referred_to(run, pending, target)
            if target.pick == "all" or target.plus:
                return len(found)
            return len(fitting(run, pending, found, target.who, pending.seat))
        case c.Holding():
            seats = (pending.seat,) if what.what == "world" else SEATS_OF[what.side][pending.seat]
            return sum(_held(run.state, seat, what) for seat in seats)
        case c.BurnStacks(target):
            return sum(each.burn for each in referred_to(run, pending, target))
        case c.StatOf():
            return _total_stat(run, pending, what)
        case c.Died(target):
            return sum(map(has_died, referred_to(run, pending, target)))
        case c.CardsIn():
            return sum(_cards_in(run, pending, seat, what) for seat in SEATS_OF[what.side][pending.seat])
        case c.ThoseCards(kind, stat):
            cards = [found.card for found in pending.cards if kind.fits(found.card)]
            return sum(getattr(card, stat) for card in cards) if stat else len(cards)
        case c.Tally():
            return sum(_tally(run.state, seat, what, pending.source.uid) for seat in SEATS_OF[what.side][pending.seat])
        case c.Counters(name):
            return run.state.counters_on(pending.source.uid).get(name, 0)
        case c.ThatMuch():
            return pending.amount
        case c.Excess():
            return pending.excess
        case c.Did():
            return pending.did
        case c.Chance() | c.Roll():
            return 0 if pending.ability is _NO_ABILITY else _rolled(run, pending.source.uid, what)
        case c.Half():
            return (count(run, pending, what.count) + what.rounded_up) // 2
        case c.Lead():
            return max(0, count(run, pending, what.count) - count(run, pending, what.over))
        case c.Joined(how, conditions):
            return (all if how == "and" else any)(holds(run, pending, each) for each in conditions)
    assert_never(what)


def has_died(character: Character) -> bool:
    return isinstance(character, Unit) and (character.health <= 0 or character.destroyed)


def _total_stat(run: Resolution, pending: Pending, what: c.StatOf) -> int:
    if what.stat == "cost" and what.target.pick == "self":
        return pending.source.card.cost
    found = referred_to(run, pending, what.target)
    if what.target.pick in ("most", "least"):
        found = found[:1]
    if what.stat == "armour":
        return sum(each.armour for each in found)
    if what.stat == "missing_health":
        return sum(each.max_health - max(0, each.health) for each in found)
    return sum(max(0, stat_of(each, what.stat)) for each in found)


def _held(state: State, seat: int, holding: c.Holding) -> int:
    player = state.players[seat]
    match holding.what:
        case "cards":
            return len(player.hand)
        case "fallen_units":
            return sum(card.type == "unit" for card in player.fallen)
        case "weapon":
            return player.weapon is not None
        case "weapon_attack":
            return player.hero.attack
        case "relic":
            return player.relic is not None
        case "world":
            return state.world is not None
        case "weapon_durability":
            return player.weapon.durability if player.weapon else 0
        case "aether":
            return player.aether
        case "full_aether":
            return player.full_aether
        case "turn":
            return seat == state.active
    assert_never(holding.what)


def _cards_in(run: Resolution, pending: Pending, seat: int, what: c.CardsIn) -> int:
    cards = _cards_of(run.state.players[seat], what.zone)
    if what.kind == ANY_CARD:
        return len(cards)
    if pending.ability is not _NO_ABILITY:
        note_check(run, pending.source.uid, seat, what.zone)
    return sum(map(what.kind.fits, cards))


def _cards_of(player: Player, zone: Zone) -> list[Card] | tuple[Card, ...]:
    if zone == "hand":
        return [piece.card for piece in player.hand]
    return player.deck if zone == "deck" else player.fallen


def note_check(run: Resolution, source: int, seat: int, zone: Zone) -> None:
    """What follows depends on cards that the active player may not see."""
    if zone == "deck" or (zone == "hand" and seat != run.state.active):
        run.events.append(CardsChecked(run.step, source, seat, zone))


def _tally(state: State, seat: int, tally: c.Tally, asker: int) -> int:
    wanted = ("attacks", "hero_attacks") if tally.what == "attacks" else (tally.what,)
    return sum(
        deed.amount
        for turn in _turns(state, seat, tally)
        for deed in turn
        if deed.seat == seat
        and deed.what in wanted
        and (deed.what != "played" or deed.uid != asker)
        and (deed.card is None or tally.kind.fits(deed.card))
    )


def _turns(state: State, seat: int, tally: c.Tally) -> tuple[tuple[Deed, ...], ...]:
    match tally.during:
        case "turn":
            return (state.deeds,)
        case "last_turn":
            return state.earlier_deeds[-2:-1] if seat == state.active else state.earlier_deeds[-1:]
        case "match":
            return (*state.earlier_deeds, state.deeds)
    assert_never(tally.during)


def _rolled(run: Resolution, source: int, what: c.Chance | c.Roll) -> int:
    if isinstance(what, c.Roll):
        result = what.low + run.dice(run.state, max(1, what.high - what.low + 1))
        run.events.append(ChanceRolled(run.step, source, "number", result))
    else:
        common = gcd(what.percent, 100)  # the smallest die, so that there are few outcomes to walk
        result = int(run.dice(run.state, 100 // common) < what.percent // common)
        run.events.append(ChanceRolled(run.step, source, "chance", result))
    return result
