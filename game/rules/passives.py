"""Working out what the Passives in play add up to (R10, R25)."""

from collections import Counter
from functools import lru_cache

from game.rules.abilities import CostChange, Keyword, Moment, Target
from game.rules.cards import CARD_TYPES
from game.rules.characters import rekey, restate
from game.rules.events import PricesChanged
from game.rules.resolution import Resolution, Source
from game.rules.state import NO_KEYWORDS, PRINTED_PRICES, Character, Prices, State, Unit
from game.rules.targeting import everyone, neighbours
from game.rules.triggers import speaking_cards

Holders = list[tuple[Source, int]]
"""Each card with a Passive, once for each seat that it calls "you"."""


def refresh(run: Resolution) -> None:
    state = run.state
    watched: frozenset[Moment] = frozenset()
    holders: Holders = []
    has_auras = False
    for source, seats in speaking_cards(state):
        card = source.card
        watched |= card.moments
        if card.passives:
            has_auras |= bool(card.stat_auras or card.keyword_auras)
            for seat in seats:
                holders.append((source, seat))
    if has_auras or state.has_auras:
        units = state.players[0].units + state.players[1].units
        # Keywords go first, since a stat Passive may ask for them.
        _refresh_keywords(run, holders, units)
        _refresh_stats(run, holders, units)
    if holders or state.has_passives:
        _refresh_prices(run, holders)
    state.watched, state.has_passives, state.has_auras = watched, bool(holders), has_auras


def _covered(state: State, target: Target, source: Source, seat: int) -> list[Character]:
    return neighbours(state, source) if target.pick == "adjacent" else everyone(state, target.who, seat, source.uid)


def _refresh_keywords(run: Resolution, holders: Holders, units: list[Unit]) -> None:
    granted: dict[int, frozenset[Keyword]] = {}
    for source, seat in holders:
        for aura in source.card.keyword_auras:
            for covered in _covered(run.state, aura.target, source, seat):
                granted[covered.uid] = granted.get(covered.uid, NO_KEYWORDS) | {aura.keyword}
    for unit in units:
        if (keywords := granted.get(unit.uid, NO_KEYWORDS)) != unit.aura_keywords:
            unit.aura_keywords = keywords
            rekey(run, None, unit)


def _refresh_stats(run: Resolution, holders: Holders, units: list[Unit]) -> None:
    totals: dict[int, tuple[int, int]] = {}
    for source, seat in holders:
        for aura in source.card.stat_auras:
            for covered in _covered(run.state, aura.target, source, seat):
                attack, health = totals.get(covered.uid, (0, 0))
                totals[covered.uid] = (attack + aura.attack, health + aura.health)
    for unit in units:
        attack, health = totals.get(unit.uid, (0, 0))
        if attack != unit.aura_attack or health != unit.aura_health:
            rise = max(0, health - unit.aura_health)
            unit.aura_attack, unit.aura_health = attack, health
            restate(run, None, unit, rise)


def _refresh_prices(run: Resolution, holders: Holders) -> None:
    changes: list[tuple[CostChange, ...]] = [(), ()]
    for source, seat in holders:
        for change in source.card.cost_changes:
            changes[seat if change.side == "friendly" else 1 - seat] += (change,)
    for payer, player in enumerate(run.state.players):
        prices = _prices(changes[payer]) if changes[payer] else PRINTED_PRICES
        if prices != player.prices:
            player.prices = prices
            run.events.append(PricesChanged(run.step, payer, prices))


@lru_cache(maxsize=1024)
def _prices(changes: tuple[CostChange, ...]) -> Prices:
    totals: Counter[str] = Counter()
    for change in changes:
        for kind in CARD_TYPES if change.of == "card" else (change.of,):
            totals[kind] += change.change
    return Prices(**totals)
