"""Narrowing the cards down, as the collection screen does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from game.catalog.typed_text import name_key
from game.rules.cards import RARITIES, REALMS, Card
from game.ui.card_search import STATS, search_tests
from game.ui.keywords import keywords_on

DEAREST = 7


def _highest(stat: str) -> Callable[[Card], int]:
    """Cards that have no such number come last."""
    return lambda card: 1 if (value := STATS[stat](card)) is None else -value


ORDERS: dict[str, Callable[[Card], int | str]] = {
    "realm": lambda card: REALMS.index(card.realm),
    "cost": lambda card: card.cost,
    "name": lambda card: name_key(card.name),
    "attack": _highest("attack"),
    "health": _highest("health"),
    "rarity": lambda card: -RARITIES.index(card.rarity),
}


@dataclass
class CardFilter:
    """A card must fit every group that has something picked, and within a group any one of the picks."""

    search: str = ""
    picks: dict[str, set[str]] = field(default_factory=dict)
    order: str = "realm"

    def has(self, group: str, option: str) -> bool:
        return option in self.picks.get(group, ())

    def toggle(self, group: str, option: str) -> None:
        self.picks[group] = self.picks.get(group, set()) ^ {option}

    def clear(self) -> None:
        self.search, self.picks = "", {}

    def apply(self, cards: Iterable[Card]) -> list[Card]:
        tests, rank = [self._admits, *search_tests(self.search)], ORDERS[self.order]
        found = [card for card in cards if all(test(card) for test in tests)]
        return sorted(found, key=lambda card: (rank(card), card.token, card.cost, card.name))

    def _admits(self, card: Card) -> bool:
        traits: dict[str, set[str]] = {
            "realm": {card.realm},
            "type": {card.type},
            "cost": {str(min(DEAREST, card.cost))},
            "rarity": {"token" if card.token else card.rarity, *["custom"] * card.custom},
        }
        for group, picked in self.picks.items():
            if picked and picked.isdisjoint(keywords_on(card) if group == "keyword" else traits[group]):
                return False
        return (
            not card.token or bool(self.search.strip()) or self.has("rarity", "token") or self.has("rarity", "custom")
        )
