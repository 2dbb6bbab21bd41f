"""How well a card would suit a half-picked deck, and why. The CPU drafts by the same measure."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from game.catalog.decks import MIN_DECK_SIZE
from game.catalog.problems import counted
from game.cpu.pricing.estimate import Price, estimate
from game.play.campaign.suiting import is_supported
from game.rules.cards import Card

# Merit is in Aether: what a card is worth beyond its cost. These are the most that each other reason adds to it.
_CURVE: Final = 0.6
_KINSHIP: Final = 0.4
_GLUT: Final = 1.5
_IDLE_TEXT: Final = 1.0
_BANDS: Final = {"cheap": (0, 2, 8), "mid-cost": (3, 4, 12), "costly": (5, 99, 10)}  # costs, and how many a deck wants
_TYPES: Final = {"weapon": (1.0, 4), "relic": (-0.8, 1), "world": (-0.8, 1)}  # merit in a draft, and how many suffice
NOTABLE: Final = 0.3  # less than this is lost in the rounding of a price


class Reason(NamedTuple):
    merit: float
    words: str


class Opinion(NamedTuple):
    card: Card
    worth: Reason  # of the card alone
    fit: tuple[Reason, ...]  # with the deck

    @property
    def merit(self) -> float:
        return self.worth.merit + sum(reason.merit for reason in self.fit)

    @property
    def reasons(self) -> list[Reason]:
        """Its worth, and what weighs most in its fit, if anything does."""
        weightiest = max(self.fit, key=lambda reason: abs(reason.merit))
        return [self.worth, weightiest] if abs(weightiest.merit) >= NOTABLE else [self.worth]


def opinion_of(card: Card, picks: Sequence[Card]) -> Opinion:
    price = _price(card)
    worth = Reason(price.fair_cost - card.cost, price.words)
    return Opinion(card, worth, (_curve(card, picks), _kinship(card, picks), _support(card, picks), _type(card, picks)))


def best_of(cards: Sequence[Card], picks: Sequence[Card]) -> Card:
    return max(cards, key=lambda card: opinion_of(card, picks).merit)


@lru_cache(maxsize=1024)
def _price(card: Card) -> Price:
    return estimate(card)


def _curve(card: Card, picks: Sequence[Card]) -> Reason:
    name, (low, high, wanted) = next((name, band) for name, band in _BANDS.items() if card.cost <= band[1])
    short = wanted * len(picks) / MIN_DECK_SIZE - sum(low <= each.cost <= high for each in picks)
    words = f"You are short of {name} cards" if short > 0 else f"You have plenty of {name} cards"
    return Reason(_CURVE * max(-1, min(short / 4, 1)), words)


def _kinship(card: Card, picks: Sequence[Card]) -> Reason:
    kin = 0 if card.realm == "veil" else sum(each.realm == card.realm for each in picks)
    return Reason(_KINSHIP * min(kin / 6, 1), f"Joins {counted(kin, 'card')} of its realm")


def _support(card: Card, picks: Sequence[Card]) -> Reason:
    """A price counts on a card's text working. What that needs may yet come, but less likely with each pick."""
    if is_supported(card, picks):
        return Reason(0, "")
    return Reason(-_IDLE_TEXT * min(1, 2 * len(picks) / MIN_DECK_SIZE), "Needs cards that you are short of")


def _type(card: Card, picks: Sequence[Card]) -> Reason:
    alike = sum(each.type == card.type for each in picks)
    (merit, enough), kind = _TYPES.get(card.type, (0, MIN_DECK_SIZE)), card.type.title()
    if alike >= enough:
        return Reason(-_GLUT, f"You already have {counted(alike, kind)}")
    return Reason(merit, f"{kind}s {'do well' if merit > 0 else 'are slow'} in a draft")
