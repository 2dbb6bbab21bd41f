"""Narrowing the cards down, as the collection screen does."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.catalog.typed_text import name_key
from game.rules.cards import REALMS, Card
from game.ui.keywords import keywords_on
from game.ui.theme import look_of

DEAREST = 7


@dataclass
class CardFilter:
    """A card must fit every group that has something picked, and within a group any one of the picks."""

    search: str = ""
    picks: dict[str, set[str]] = field(default_factory=dict)

    def has(self, group: str, option: str) -> bool:
        return option in self.picks.get(group, ())

    def toggle(self, group: str, option: str) -> None:
        self.picks[group] = self.picks.get(group, set()) ^ {option}

    def clear(self) -> None:
        self.search, self.picks = "", {}

    def apply(self, cards: Iterable[Card]) -> list[Card]:
        found = [card for card in cards if self._admits(card)]
        return sorted(found, key=lambda card: (REALMS.index(card.realm), card.token, card.cost, card.name))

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
        if card.token and not (self.search.strip() or self.has("rarity", "token") or self.has("rarity", "custom")):
            return False
        kind = f"{'custom' * card.custom} {card.rarity} {card.type}"
        words = name_key(f"{card.name} {card.text} {kind} {card.realm} {look_of(card.realm).name}")
        return all(word in words for word in re.findall(r"\S+", name_key(self.search)))
