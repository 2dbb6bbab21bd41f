"""Finding the cards that a deck names."""

import re

from game.catalog.card_files import MAX_CARD_NAME_LENGTH
from game.catalog.decks import UnknownCard
from game.catalog.library import Library
from game.catalog.problems import MOST_SUGGESTIONS, suggestion
from game.catalog.typed_text import name_key, printable, slug
from game.rules.cards import Card

SET_CARD_ID = re.compile(r"^set-[0-9a-f]{8}:")
_VAGUELY_ALIKE = 0.35
_MISSPELT = 0.85


class CardFinder:
    """Gives one and the same UnknownCard each time it is asked for a card that is not there."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._by_name = {name_key(card.name): card for card in library}
        self._by_slug = {slug(card.name): card for card in reversed(list(library))}
        self._unknown: dict[str, UnknownCard] = {}
        self._suggestions: dict[str, str] = {}

    def known(self, name: str) -> Card | None:
        """Letter case and punctuation make no difference."""
        return self._by_name.get(name_key(name)) or self._by_slug.get(slug(name))

    def card(self, name: str, card_id: str = "") -> Card:
        """A set's card is found by its id alone: while the set is off, another card may have its name."""
        if found := self.library.find(card_id) or (not SET_CARD_ID.match(card_id) and self.known(name)):
            return found
        name = printable(name, MAX_CARD_NAME_LENGTH) or "?"
        return self._unknown.setdefault(card_id or name_key(name), UnknownCard(card_id, name))

    def nearest(self, name: str) -> str:
        """A clause naming the nearest card, or nothing."""
        if name not in self._suggestions and len(self._suggestions) < MOST_SUGGESTIONS:
            names = [card.name for card in self.library if not card.token]
            holding_it = [each for each in names if name_key(name) in name_key(each)]
            self._suggestions[name] = suggestion(name, holding_it, 0) or suggestion(name, names, _VAGUELY_ALIKE)
        return self._suggestions.get(name, "")

    def looks_misspelt(self, name: str) -> bool:
        return bool(suggestion(name, self._by_name, _MISSPELT))
