"""Which cards a description in card text means, where chance or a player may have a say."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from game.rules.abilities import UnitsOnly
from game.rules.act import Act
from game.rules.aiming import aim
from game.rules.asking import ask
from game.rules.choice import Option
from game.rules.counting import has_died, note_check
from game.rules.descriptions import ANY_CARD, Cards, Conjured, Named, Printed, Stored, Those
from game.rules.events import ChanceRolled
from game.rules.limits import MAX_TIMES, OFFERED_CARDS
from game.rules.pending import Found, Source
from game.rules.state import SEATS, State, Unit
from game.rules.targeting import SEATS_OF, fixtures
from game.rules.zones import held


def find(act: Act, cards: Cards, times: int = 1, prompt: str = "Choose a card") -> list[Found]:
    match cards:
        case Stored():
            return search(act, cards, times, prompt)[0]
        case Named(ref, count):
            return [Found(ref.card, act.seat)] * min(MAX_TIMES, count * times)
        case Conjured():
            return _conjure(act, cards, min(MAX_TIMES, cards.count * times), prompt)
        case Printed():
            return _multiplied(_printed(act, cards), cards.count * times)
        case Those():
            return _multiplied(_those(act), times)
    assert_never(cards)


def _multiplied(cards: list[Found], count: int) -> list[Found]:
    """All but the first of each are new."""
    count = min(count, MAX_TIMES // max(1, len(cards)) + 1)
    return [each for found in cards for each in (found, *[as_new(found)] * (count - 1))]


def as_new(found: Found) -> Found:
    return Found(found.card, found.seat, seen_by=found.seen_by)


def in_zones(state: State, stored: Stored, seat: int) -> list[Found]:
    """Every card that is looked at, from the top."""
    cards: list[Found] = []
    for owner in SEATS_OF[stored.side][seat]:
        player = state.players[owner]
        if stored.zone == "deck":
            deck = player.deck[::-1][: stored.among or None]
            cards += [Found(card, owner, "deck", None, (), stored.pick == "bottom") for card in deck]
        elif stored.zone == "hand":
            cards += [held(owner, piece) for piece in reversed(player.hand)]
        else:
            fallen = player.fallen[player.older_fallen if stored.this_turn else 0 :]
            cards += [Found(card, owner, "fallen") for card in reversed(fallen)]
    return cards


def search(act: Act, stored: Stored, times: int, prompt: str) -> tuple[list[Found], list[Found]]:
    """The cards taken, and those from the top of a deck that were looked at and left."""
    state = act.run.state
    if stored.kind != ANY_CARD or stored.among or stored.pick not in ("top", "bottom", "random", "all"):
        act.settled(lambda: _note_checks(act, stored))
    if stored.among:
        looked_at = list(act.settled(lambda: tuple(seen(each, act.seat) for each in in_zones(state, stored, act.seat))))
    else:
        looked_at = in_zones(state, stored, act.seat)
    fitting = [each for each in looked_at if stored.kind.fits(each.card)]
    taken = _pick(act, stored, fitting, min(MAX_TIMES, stored.count * times), prompt)
    if not stored.among:
        return taken, []
    for each in taken:
        looked_at.remove(each)
    return taken, looked_at


def _note_checks(act: Act, stored: Stored) -> None:
    for seat in SEATS_OF[stored.side][act.seat]:
        note_check(act.run, act.source, seat, stored.zone)


def _pick(act: Act, stored: Stored, fitting: list[Found], count: int, prompt: str) -> list[Found]:
    match stored.pick:
        case "top":
            return fitting[:count]
        case "bottom":
            return fitting[::-1][:count]
        case "all":
            return fitting[::-1] if stored.zone == "hand" else fitting
        case "random":
            return _at_random(act, fitting, count)
        case "costliest" | "cheapest":
            ranked = sorted(fitting, key=lambda each: each.card.cost, reverse=stored.pick == "costliest")
            if len(ranked) <= count or not count:
                return ranked[:count]
            last_cost = ranked[count - 1].card.cost
            sure = [each for each in ranked[:count] if each.card.cost != last_cost]
            return sure + _at_random(act, [each for each in ranked if each.card.cost == last_cost], count - len(sure))
        case "asked":
            in_order = fitting if stored.among else fitting[::-1] if stored.zone == "hand" else _by_cost(fitting)
            return _chosen(act, in_order, count, prompt)
        case "offered":
            return _discovered(act, _by_cost(fitting), count, prompt)
    assert_never(stored.pick)


def _by_cost(cards: Iterable[Found]) -> list[Found]:
    """An order that does not tell a deck's own."""
    return sorted(cards, key=lambda each: (each.card.cost, each.card.name, each.card.id, each.seat))


def seen(found: Found, *seats: int) -> Found:
    return replace(found, seen_by=tuple(seat for seat in SEATS if seat in seats or seat in found.seen_by))


def _at_random(act: Act, cards: list[Found], count: int) -> list[Found]:
    run = act.run
    if len(cards) <= count:
        return cards
    run.events.append(ChanceRolled(run.step, act.source, "cards", count))
    return [cards.pop(run.dice(run.state, len(cards))) for _ in range(count)]


def _chosen(act: Act, cards: list[Found], count: int, prompt: str) -> list[Found]:
    news = any(act.seat not in each.seen_by for each in cards)
    left = list(act.settled(lambda: tuple(seen(each, act.seat) for each in cards)))
    if len(left) <= count:
        return left
    taken: list[Found] = []
    for _ in range(count):
        taken.append(choose_card(act, left, prompt, news=news and not taken))
        left.remove(taken[-1])
    return taken


def choose_card(act: Act, cards: list[Found], prompt: str, *, news: bool) -> Found:
    different = list(dict.fromkeys(cards))
    secret = any(each.seen_by != SEATS for each in different)
    return different[ask(act, prompt, list(map(option_for, different)), secret=secret, news=news)]


def option_for(found: Found) -> Option:
    return Option(found.card.name, found.card, hand=found.uid if found.zone == "hand" else None)


def _discovered(act: Act, cards: list[Found], count: int, prompt: str) -> list[Found]:
    """Each from three different cards. One that lies in a zone can be taken only once."""

    def offer() -> tuple[Found, ...]:
        different = list({each.card.id: each for each in cards}.values())
        return tuple(seen(each, act.seat) for each in _at_random(act, different, OFFERED_CARDS))

    taken = []
    for _ in range(count):
        if not (offered := act.settled(offer)):
            break
        taken.append(chosen := choose_card(act, list(offered), prompt, news=True))
        if chosen.zone and (same := [each for each in cards if (each.card, each.uid) == (chosen.card, chosen.uid)]):
            cards.remove(same[0])
    return taken


def _conjure(act: Act, cards: Conjured, count: int, prompt: str) -> list[Found]:
    run, pool = act.run, [Found(card, act.seat, seen_by=()) for card in cards.pool.cards if cards.kind.fits(card)]
    if cards.pick == "offered":
        return _discovered(act, pool, count, prompt)
    if len(pool) <= 1:
        return pool * count
    run.events.append(ChanceRolled(run.step, act.source, "cards", count))
    return [pool[run.dice(run.state, len(pool))] for _ in range(count)]


def _printed(act: Act, cards: Printed) -> list[Found]:
    if cards.target.pick == "self" and not cards.target.plus:
        return [_card_of(act.run.state, act.pending.source, act.pending.seat)]
    units = aim(act, UnitsOnly(cards.target))
    return [_card_of(act.run.state, unit, unit.seat) for unit in units if isinstance(unit, Unit)]


def _card_of(state: State, source: Source, seat: int) -> Found:
    if isinstance(source, Unit):
        seat, has_fallen = source.seat, source.gone and has_died(source)
    elif state.players[seat].hand_index(source.uid) is not None:
        return held(seat, source, SEATS)
    else:
        has_fallen = all(piece.uid != source.uid for piece in fixtures(state, seat))
    return Found(source.card, seat, "fallen" if has_fallen and source.card in state.players[seat].fallen else None)


def _those(act: Act) -> list[Found]:
    """Those that have since gone elsewhere can still be copied."""
    state, subject = act.run.state, act.pending.subject
    if act.pending.cards or not isinstance(subject, Unit):
        return list(act.pending.cards)
    return [_card_of(state, subject, subject.seat)]
