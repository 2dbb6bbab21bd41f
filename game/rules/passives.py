"""Working out what the Passives in play add up to (R10, R25)."""

from collections import Counter
from collections.abc import Iterator

from game.rules.abilities import CostChange, Keyword, KeywordAura, Moment, Passive, StatAura, Target
from game.rules.cards import CARD_TYPES
from game.rules.characters import rekey, restate
from game.rules.events import PricesChanged
from game.rules.resolution import Resolution, Source
from game.rules.state import NO_KEYWORDS, PRINTED_PRICES, Character, Prices, State, Unit
from game.rules.targeting import everyone, neighbours
from game.rules.triggers import speaking_cards

Held = list[tuple[Passive, Source, int]]


def refresh(run: Resolution) -> None:
    state = run.state
    watched: frozenset[Moment] = frozenset()
    held: Held = []
    for source, seats in speaking_cards(state):
        watched |= source.card.moments
        for passive in source.card.passives:
            held += [(passive, source, seat) for seat in seats]
    state.watched = watched
    if held or state.has_passives:
        state.has_passives = bool(held)
        # Keywords go first, since a stat Passive may ask for them.
        _refresh_keywords(run, held)
        _refresh_stats(run, held)
        _refresh_prices(run, held)


def _covered(state: State, target: Target, source: Source, seat: int) -> list[Character]:
    return neighbours(state, source) if target.pick == "adjacent" else everyone(state, target.who, seat, source.uid)


def _units(state: State) -> list[Unit]:
    return state.players[0].units + state.players[1].units


def _refresh_keywords(run: Resolution, held: Held) -> None:
    granted: dict[int, frozenset[Keyword]] = {}
    for passive, source, seat in held:
        if type(passive) is KeywordAura:
            for unit in _covered(run.state, passive.target, source, seat):
                granted[unit.uid] = granted.get(unit.uid, NO_KEYWORDS) | {passive.keyword}
    for unit in _units(run.state):
        if (keywords := granted.get(unit.uid, NO_KEYWORDS)) != unit.aura_keywords:
            unit.aura_keywords = keywords
            rekey(run, None, unit)


def _refresh_stats(run: Resolution, held: Held) -> None:
    totals: dict[int, tuple[int, int]] = {}
    for passive, source, seat in held:
        if type(passive) is StatAura:
            for unit in _covered(run.state, passive.target, source, seat):
                attack, health = totals.get(unit.uid, (0, 0))
                totals[unit.uid] = (attack + passive.attack, health + passive.health)
    for unit in _units(run.state):
        attack, health = totals.get(unit.uid, (0, 0))
        if attack != unit.aura_attack or health != unit.aura_health:
            rise = max(0, health - unit.aura_health)
            unit.aura_attack, unit.aura_health = attack, health
            restate(run, None, unit, rise)


def _refresh_prices(run: Resolution, held: Held) -> None:
    changes = [(passive, seat) for passive, _, seat in held if type(passive) is CostChange]
    for seat, player in enumerate(run.state.players):
        prices = _prices(_changes_for(seat, changes)) if changes else PRINTED_PRICES
        if prices != player.prices:
            player.prices = prices
            run.events.append(PricesChanged(run.step, seat, prices))


def _changes_for(payer: int, changes: list[tuple[CostChange, int]]) -> Iterator[CostChange]:
    return (change for change, seat in changes if (seat == payer) == (change.side == "friendly"))


def _prices(changes: Iterator[CostChange]) -> Prices:
    totals: Counter[str] = Counter()
    for change in changes:
        for kind in CARD_TYPES if change.of == "card" else (change.of,):
            totals[kind] += change.change
    return Prices(**totals)
