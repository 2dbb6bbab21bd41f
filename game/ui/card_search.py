"""What the search box understands: words, and terms such as `cost:2`, `attack>2` and `tribe:beast`."""

import operator
import re
from collections.abc import Callable
from functools import partial

from game.catalog.typed_text import name_key
from game.rules.cards import Card
from game.ui.theme import look_of

Test = Callable[[Card], bool]

# None where the card has no such number.
STATS: dict[str, Callable[[Card], int | None]] = {
    "cost": lambda card: card.cost,
    "attack": lambda card: card.attack if card.type in ("unit", "weapon") else None,
    "health": lambda card: card.health if card.type == "unit" else None,
    "durability": lambda card: card.durability if card.type == "weapon" else None,
}
_KINDS: dict[str, Callable[[Card], tuple[str, ...]]] = {
    "tribe": lambda card: card.tribes,
    "type": lambda card: (card.type,),
    "rarity": lambda card: (card.rarity,),
    "realm": lambda card: (card.realm, *look_of(card.realm).name.split()),
}
_OTHER_NAMES = {"aether": "cost", "mana": "cost", "atk": "attack", "hp": "health"}
_COMPARISONS = {
    "<=": operator.le, ">=": operator.ge, "!=": operator.ne, "==": operator.eq,
    "<": operator.lt, ">": operator.gt, "=": operator.eq, ":": operator.eq,
}  # fmt: skip
_STAT_TERM = re.compile(
    rf"\b({'|'.join([*STATS, *_OTHER_NAMES])}) ?(?:: ?)?({'|'.join(_COMPARISONS)}) ?"
    r"(?:(\d{1,9})(\+|-\d{0,9})?(?!\w),?|$)"
)
_KIND_TERM = re.compile(rf"\b({'|'.join(_KINDS)}) ?[:=] ?([\w'-]*),?")


def search_tests(search: str) -> list[Test]:
    """A card must pass them all. A term that is still being typed passes every card that has the stat or a tribe."""
    text = name_key(search).replace("≤", "<=").replace("≥", ">=")
    tests: list[Test] = [partial(_has_stat, *term) for term in _STAT_TERM.findall(text)]
    text = _STAT_TERM.sub(" ", text)
    tests += [partial(_is_of_kind, *term) for term in _KIND_TERM.findall(text)]
    words = _KIND_TERM.sub(" ", text).split()
    return [*tests, partial(_mentions, words)] if words else tests


def _has_stat(stat: str, sign: str, number: str, reach: str, card: Card) -> bool:
    value = STATS[_OTHER_NAMES.get(stat, stat)](card)
    if value is None or not number:
        return value is not None
    if reach and _COMPARISONS[sign] is operator.eq:  # 3+, or 2-4
        return int(number) <= value <= int(reach[1:] or value)
    return bool(_COMPARISONS[sign](value, int(number)))


def _is_of_kind(kind: str, word: str, card: Card) -> bool:
    """By its first letters, or by its plural, in which its last letter may change: wolves, harpies."""
    names = map(name_key, _KINDS[kind](card))
    return any(
        name.startswith(word) or word in (f"{name}s", f"{name}es", f"{name[:-1]}ves", f"{name[:-1]}ies")
        for name in names
    )


def _mentions(words: list[str], card: Card) -> bool:
    kind = f"{'custom' * card.custom} {card.rarity} {card.type} {' '.join(card.tribes)}"
    text = name_key(f"{card.name} {card.text} {kind} {card.realm} {look_of(card.realm).name}")
    return all(word in text for word in words)
