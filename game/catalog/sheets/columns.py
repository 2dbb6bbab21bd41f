"""A sheet's header: which column holds what."""

import re
from collections import defaultdict

from game.catalog.problems import CatalogError, quoted
from game.catalog.typed_text import slug

# Where two columns have names of one key, the one before the bar wins over the one after it.
_NAMES = {
    "name": "name cardname 🃏 🎴 | card title unit minion creature weapon relic world",
    "type": "type cardtype type-line | kind category",
    "cost": "cost aether aether-cost mana mana-cost 🔷 💎 | energy cmc mana-value price",
    "attack": "attack atk att ⚔ | power pow damage dmg strength str a 🗡",
    "health": "health hp ❤ ♥ | life toughness hit-points hitpoints defense defence def h",
    "durability": "durability dur 🛡 | uses charges",
    "stats": "stats statline p-t body |",
    "text": "text rules rules-text effect effects effect-text ability abilities ability-text 📜 | description desc",
    "keywords": "keywords keyword |",
    "realm": "realm | faction element class color colour",
    "rarity": "rarity | tier",
    "tribe": "tribe tribes subtype subtypes sub-type creature-type unit-type minion-type | race species family",
    "token": "token is-token |",
    "flavor": "flavor flavour flavor-text flavour-text | lore quote",
    "art": "art picture image image-file art-file | artwork illustration img",
    "plural": "plural |",
    "id": "id |",
    "copies": "copies count qty quantity amount |",
}
_MEANINGS = {
    name: (key, rank)
    for key, ranks in _NAMES.items()
    for rank, names in enumerate(ranks.split("|"))
    for name in names.split()
}
_JOINED = ("text", "keywords", "tribe", "copies")  # several columns of these are no contradiction
_TELLING = {"cost", "text", "attack", "health", "stats", "type"}
_LONGEST_HEAD = 60


class Header:
    def __init__(self, heads: list[str]) -> None:
        self.heads = heads
        self._columns: dict[str, list[int]] = {}
        ranked: dict[tuple[str, int], list[int]] = defaultdict(list)
        for column, head in enumerate(heads):
            if meaning := _meaning(head):
                ranked[meaning].append(column)
        for (key, _), columns in sorted(ranked.items()):
            if key not in self._columns:
                self._columns[key] = columns
            elif key == "text" and ("flavor", 0) not in ranked:  # a description beside an effect
                self._columns["flavor"] = columns[:1]
            elif key == "type" and "tribe" not in self._columns:  # a kind beside a type
                self._columns["tribe"] = columns

    @property
    def keys(self) -> set[str]:
        return set(self._columns)

    @property
    def is_one(self) -> bool:
        """As against a title or a card."""
        return "name" in self.keys and bool(self.keys & _TELLING) and not any(map(str.isdecimal, self.heads))

    @property
    def unused(self) -> list[str]:
        used = {column for key, columns in self._columns.items() if key != "copies" for column in columns}
        return [head for column, head in enumerate(self.heads) if head and column not in used]

    def check(self) -> None:
        """Raises CatalogError if it is ambiguous."""
        for key, columns in self._columns.items():
            if len(columns) > 1 and key not in _JOINED:
                first, second = (quoted(self.heads[column]) for column in columns[:2])
                raise CatalogError(f"both {first} and {second} could be the {key}; rename one of these columns")

    def head_of(self, key: str) -> str:
        return self.heads[self._columns[key][0]]

    def cells(self, row: list[str]) -> dict[str, list[str]]:
        padded = row + [""] * len(self.heads)
        return {key: [padded[column] for column in columns] for key, columns in self._columns.items()}


def _meaning(head: str) -> tuple[str, int] | None:
    if len(head) > _LONGEST_HEAD:
        return None
    head = re.sub(r"(?<=\S)\s*[(\[].*[)\]]", "", head)
    if whole := _named(head):
        return whole
    parts = [meaning for part in re.split(r"[/&]| or ", head) if (meaning := _named(part))]
    if [key for key, _ in parts[:2]] == ["attack", "health"]:
        return "stats", 0
    return parts[0] if parts else None


def _named(head: str) -> tuple[str, int] | None:
    if not (words := slug(head)):
        return _MEANINGS.get(head.replace("\N{VARIATION SELECTOR-16}", "").strip(" :*"))
    plain = re.sub(r"^(card|base)-|-?\d$|-(value|points|name)$", "", words)  # as in Card Type, or Ability 2
    return _MEANINGS.get(words) or _MEANINGS.get(plain)
