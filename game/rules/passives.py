"""Working out what the Passives in play add up to (R10, R25, R44)."""

from typing import Final

from game.rules import auras, prices
from game.rules.abilities import Moment
from game.rules.resolution import Resolution
from game.rules.standing import Holders as Holders
from game.rules.standing import has_passives
from game.rules.state import State
from game.rules.triggers import speaking_cards

_PASSES: Final = 8
"""A fall in maximum Health can leave a unit undamaged, which another Passive may ask about."""


def refresh(run: Resolution) -> None:
    state = run.state
    watched: frozenset[Moment] = frozenset()
    holders: Holders = []
    has_auras = fickle = False
    for source, seats in speaking_cards(state):
        card = source.card
        watched |= card.moments
        if card.intricate:
            state.intricate = True
        if card.passives and (not state.intricate or has_passives(source)):
            has_auras |= card.has_auras
            fickle |= card.fickle
            for seat in seats:
                holders.append((source, seat))
    if has_auras or state.has_auras:
        for _ in range(_PASSES):
            if not auras.refresh(run, holders, fickle) or not fickle:
                break
    if holders or state.has_passives:
        prices.refresh(run, holders)
    if fickle or state.restless:
        state.restless = prices.refresh_hands(run, holders) or fickle
    if state.intricate:
        units = state.players[0].units + state.players[1].units
        watched |= {ability.watch.moment for unit in units for ability in unit.abilities if ability.watch}
    state.watched, state.has_passives, state.has_auras = watched, bool(holders), has_auras


def take_stock(state: State) -> None:
    """Makes the Passives hold in a state whose cards were placed by hand, in play or in a hand."""
    state.restless = True
    refresh(Resolution(state))
