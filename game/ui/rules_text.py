"""How the game's terms are set in running text, and a card's text in its box."""

import re

from game.rules.cards import Card
from game.ui.glossary import HEADINGS
from game.ui.keywords import KEYWORD_TABLE

_BOLD = [
    *(re.escape(form) for row in KEYWORD_TABLE.values() for form in row.bold),
    *(f"{term.title}:?" for key, term in HEADINGS.items() if key not in ("when", "ability", "passive")),
    r"Ability \(\d+\):",
    "Passive:",
]
GAME_TERMS = re.compile(rf"\b(?:{'|'.join(_BOLD)})(?!\w)")


def bold_spans(text: str, names: tuple[str, ...] = ()) -> list[range]:
    """Where the text uses a term. A word within one of the `names` is none, whatever it looks like."""
    for name in names:
        text = text.replace(name, "_" * len(name))
    return [range(*found.span()) for found in GAME_TERMS.finditer(text)]


def names_on(card: Card) -> tuple[str, ...]:
    return tuple(ref.name for ref in card.refs)


def clause_by_clause(card: Card) -> str:
    """Its text, with each ability and Passive starting a line."""
    text = card.text
    for opening in [ability.wording for ability in card.script.abilities] + ["Passive:"] * bool(card.passives):
        if opening:
            text = text.replace(f". {opening}", f".\n{opening}")
    return text
