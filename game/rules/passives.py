"""Working out what the Passives in play add up to (R10, R25, R44)."""

from typing import Final

from game.rules import auras, prices
from game.rules.abilities import Moment
from game.rules.resolution import InPlay, Resolution
from game.rules.standing import Holders as Holders
from game.rules.standing import has_passives
from game.rules.state import PRINTED_PRICES, State
from game.rules.triggers import speaking_cards, triggers_of

_PASSES: Final = 8
"""A fall in maximum Health can leave a unit undamaged, which another Passive may ask about."""


def refresh(run: Resolution, speakers: InPlay | None = None) -> None:
    """`speakers` are the speaking cards, if they are known."""
    state = run.state
    if speakers is None:
        speakers = speaking_cards(state)
    watched: frozenset[Moment] = frozenset()
    holders: Holders = []
    has_auras = fickle = has_prices = False
    for source, seats in speakers:
        card = source.card
        if card.triggers:
            watched |= card.moments
        if card.intricate:
            state.intricate = True
        if card.passives and (not state.intricate or has_passives(source)):
            has_auras = has_auras or card.has_auras
            has_prices = has_prices or bool(card.cost_changes)
            fickle = fickle or card.fickle
            for seat in seats:
                holders.append((source, seat))
    if (has_auras or state.has_auras) and auras.refresh(run, holders, fickle) and fickle:
        for _ in range(_PASSES):
            if run.casualties or not auras.refresh(run, holders, fickle):
                break
    first, second = state.players
    if has_prices or first.prices is not PRINTED_PRICES or second.prices is not PRINTED_PRICES:
        prices.refresh(run, holders)
    if fickle or state.restless:
        state.restless = prices.refresh_hands(run, holders) or fickle
    if state.intricate:
        speakers = speaking_cards(state)  # Passives may have given units triggers
        watched = frozenset(watch.moment for source, _ in speakers for watch, _ in triggers_of(source))
    run.speakers = speakers
    state.watched, state.has_passives, state.has_auras = watched, bool(holders), has_auras


def take_stock(state: State) -> None:
    """Makes the Passives hold in a state whose cards were placed by hand, in play or in a hand."""
    state.restless = True
    refresh(Resolution(state))
