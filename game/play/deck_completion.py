"""Filling an unfinished deck with cards that suit what is in it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import Final

from game.catalog.decks import MIN_DECK_SIZE, built_in_decks, copies_allowed, starter_decks
from game.rules.cards import Card, Realm

_DEAREST: Final = 7
_REALM_PULL: Final = 6.0
_NEUTRAL_FIT: Final = 0.3
_WHIM: Final = 0.6


def completed(copies: Mapping[Card, int], owned: Mapping[Card, int], chance: Random) -> Counter[Card]:
    """`copies` and enough of `owned` to make a full deck, shaped like the starters. Nothing is taken out."""
    deck = Counter(copies)
    playable = Counter({card: min(count, copies_allowed(card)) for card, count in copies.items()})
    spare = Counter({card: min(count, copies_allowed(card)) for card, count in owned.items()}) - playable
    realms = _realm_shares(playable.elements()) or {_any_realm(spare, chance): 1.0}
    whims = {card: chance.random() * _WHIM for card in spare}
    while spare and playable.total() < MIN_DECK_SIZE:
        held = _shape(playable.elements())
        card = max(spare, key=lambda each: _fit(each, realms, held) + whims[each])
        deck[card] += 1
        playable[card] += 1
        spare -= Counter([card])
    return deck


def _fit(card: Card, realms: Mapping[Realm, float], held: Counter[int | str]) -> float:
    kinship = _NEUTRAL_FIT if card.realm == "veil" else realms.get(card.realm, 0)
    wanted = _usual_shape()
    cost = _cost_band(card)
    gap_in_curve = (wanted.get(cost, 0) - held[cost]) / max(wanted.get(cost, 0), 1)
    glut_of_type = max(0.0, held[card.type] + 1 - wanted.get(card.type, 0))
    return _REALM_PULL * kinship + 2 * gap_in_curve - glut_of_type + (card in _proven_cards())


def _realm_shares(cards: Iterable[Card]) -> dict[Realm, float]:
    """1 for the main realm, and for the others less, but enough that a second realm is kept up."""
    counts = Counter(card.realm for card in cards if card.realm != "veil")
    return {realm: (count / max(counts.values())) ** 0.25 for realm, count in counts.items()}


def _any_realm(spare: Counter[Card], chance: Random) -> Realm:
    realms: list[Realm] = [card.realm for card in spare.elements() if card.realm != "veil"]
    return chance.choice(realms) if realms else "veil"


def _cost_band(card: Card) -> int:
    return max(1, min(card.cost, _DEAREST))


def _shape(cards: Iterable[Card]) -> Counter[int | str]:
    """How many cards there are at each cost and of each type."""
    return Counter(trait for card in cards for trait in (_cost_band(card), card.type))


@cache
def _usual_shape() -> dict[int | str, float]:
    cards = [card for deck in starter_decks() for card in deck.cards]
    return {trait: count * MIN_DECK_SIZE / len(cards) for trait, count in _shape(cards).items()}


@cache
def _proven_cards() -> frozenset[Card]:
    return frozenset(card for deck in built_in_decks() for card in deck.cards)
