"""Singulars and plurals of the names of tribes and tokens."""

import re
from functools import lru_cache

_IRREGULAR = {
    "mice": "mouse", "geese": "goose", "oxen": "ox", "lice": "louse", "fungi": "fungus", "cacti": "cactus",
    "children": "child", "larvae": "larva", "knives": "knife", "heroes": "hero", "volcanoes": "volcano",
    "colossi": "colossus", "cyclopes": "cyclops", "echoes": "echo", "octopuses": "octopus", "walruses": "walrus",
}  # fmt: skip
_PLURALS = {one: many for many, one in _IRREGULAR.items()}
_UNCHANGING = ("undead", "fish", "sheep", "deer", "folk", "fae", "fey", "kin", "spawn", "vermin", "samurai", "moose")
_ENDING_IN_IE = ("zombie", "pixie", "genie", "brownie", "valkyrie", "kelpie", "selkie", "faerie", "cookie", "nixie")
_TO_SINGULAR = (
    ("(el|ol|ar|ea|ie)ves$", r"\1f"), ("ies$", "y"), ("(ss|sh|tch|ich|ech|ach|[^a]x)es$", r"\1"),
    ("(s|er|[ie])men$", r"\1man"), ("(?<![su])s$", ""),
)  # fmt: skip
_TO_PLURAL = (
    ("(el|ol|ar|ea|ie)f$", r"\1ves"), ("(?<=[^aeiou])y$", "ies"), ("(s|sh|ch|x)$", r"\1es"),
    ("(s|er|[ie])man$", r"\1men"), ("$", "s"),
)  # fmt: skip


@lru_cache(maxsize=4096)
def singular(name: str) -> str:
    if name.lower().endswith(tuple(f"{each}s" for each in _ENDING_IN_IE)):
        return name[:-1]
    return name if name.lower().endswith(tuple(_PLURALS)) else _inflected(name, _IRREGULAR, _TO_SINGULAR)


def plural(name: str) -> str:
    return name if is_unchanging(name) else _inflected(name, _PLURALS, _TO_PLURAL)


def is_unchanging(name: str) -> bool:
    return name.lower().endswith(
        (*_UNCHANGING, *(f"{each}ed" for each in "bcdfghklmnprstvz"))
    ) and not name.lower().endswith("pumpkin")


def titled(name: str) -> str:
    """A name typed all in one case, or begun in lower case, gets its capitals."""
    if name[0].isupper() and not name.isupper():
        return name
    first, *others = name.lower().split()
    return " ".join([first.capitalize(), *(each if each in ("of", "the") else each.capitalize() for each in others)])


def _inflected(name: str, irregular: dict[str, str], endings: tuple[tuple[str, str], ...]) -> str:
    head, of, tail = name.partition(" of " if " of " in name else " (")
    before, space, last = head.rpartition(" ")
    if other := irregular.get(last.lower()):
        last = last[0] + other[1:]
    else:
        last = next((re.sub(old, new, last, count=1) for old, new in endings if re.search(old, last)), last)
    return before + space + last + of + tail
