"""What designers write in a cell, and what it means."""

import re

from game.catalog.problems import quoted
from game.catalog.sheets.workbooks import DATE
from game.catalog.typed_text import name_key, slug, tidy
from game.rules.cards import CARD_TYPES, RARITIES, REALMS

TYPES = {each: each for each in CARD_TYPES} | {
    **dict.fromkeys(("minion", "creature", "ally", "monster", "character", "follower", "🪖"), "unit"),
    **dict.fromkeys(("equipment", "🗡"), "weapon"),
    **dict.fromkeys(("artifact", "artefact", "enchantment", "🔮"), "relic"),
    **dict.fromkeys(("field", "location", "terrain", "environment", "🌍"), "world"),
}
REALM_WORDS = {each: each for each in REALMS} | {
    **dict.fromkeys(("neutral", "the-veil", "colorless", "colourless", "any"), "veil"),
    "fire": "ember",
    "ice": "frost",
    "lightning": "storm",
    "air": "storm",
    "earth": "stone",
    "shadow": "shade",
    "dark": "shade",
    "nature": "wild",
    "water": "tide",
    "light": "dawn",
    "metal": "forge",
}
RARITY_WORDS = {word: each for each in RARITIES for word in (each, each[0])} | {
    "basic": "common",
    "free": "common",
    "legend": "legendary",
    "mythic-rare": "mythic",
}

_NOTHING = {"", "n/a", "na", "none", "null", "(none)", "/"}
_LONGEST_NOTHING = 100
_YES = {"yes", "y", "true", "x", "1", "token", "✓", "✔", "✅", "☑"}
_NO = {"no", "n", "false", "0", "✗", "❌", "☐"}
_UNITS = re.compile(r"[⚔❤♥🛡🔷💎🗡\ufe0f(){}\[\]]|\b(?:aether|mana|atk|attack|hp|health|durability)\b")
_ERROR = re.compile(r"#(?:REF!|N/A|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!)")


def is_nothing(cell: str) -> bool:
    return len(cell) < _LONGEST_NOTHING and name_key(cell).strip("-: ") in _NOTHING


def word(cell: str) -> str:
    """Its letters as one lower-case word, or else its emoji."""
    return slug(cell) or cell.replace("\N{VARIATION SELECTOR-16}", "").strip()


def check_cell(key: str, cell: str) -> None:
    """Raises ValueError if the spreadsheet has put something of its own there."""
    if cell == DATE:
        raise ValueError(f"the spreadsheet turned its {key} into a date; format the column as text and type it again")
    if _ERROR.fullmatch(cell):
        raise ValueError(f"its {key} is the spreadsheet's error {cell}")


def number(key: str, cell: str) -> int:
    """Raises ValueError."""
    if found := re.fullmatch(r"\+?(\d{1,9})(?:[.,]00?|e\+00)?", _UNITS.sub("", name_key(cell)).strip()):
        return int(found[1])
    raise ValueError(f"{key} {quoted(cell)} should be a whole number, 0 or more")


def is_yes(key: str, cell: str) -> bool:
    """Raises ValueError."""
    if word(cell) not in _YES | _NO:
        raise ValueError(f"{key} {quoted(cell)} should be yes or no")
    return word(cell) in _YES


def sentences(cell: str) -> str:
    """In a cell, a new line often stands for a full stop."""
    text = ""
    for line in filter(None, map(tidy, cell.splitlines())):
        is_new = text and text[-1] not in '.,:;!"' and not (line[0].islower() or line[0].isdecimal())
        text += "." * bool(is_new) + " " * bool(text) + line
    return text
