"""What other card programs put round a deck list: sections, set numbers and comments."""

import re

from game.catalog.card_finder import CardFinder
from game.catalog.typed_text import slug

_SIDEBOARDS = {"sideboard", "side-board", "side-deck", "maybeboard", "maybe-board"}
_OTHER_SIDES = {"side", "sb", "maybe", "considering", "companion", "tokens"}
_MAINS = {"deck", "main", "main-deck", "maindeck", "mainboard", "main-board", "commander"}
_SIDE_CARD = re.compile(r"^\s*SB:|\[(?:side|maybe)board[^\]]*\]", re.IGNORECASE)
_LAYOUT = re.compile(r"\s*(?:```\w*\s*|about\W*|\[metadata\]\s*|layout (?:main|sideboard):.*)", re.IGNORECASE)
_COSTED_COMMENT = re.compile(r"# ?(\d+x) \(\d+\) (.+)")
_PRINTING = re.compile(
    r"""^\[[^\]]*\]\ | ^\(\d+\)\        # a set or a cost, before the name
    | \ (?:\((?=\d*[a-z])\w{2,6}\)|\[[^\]]*\]|\*[a-z]\*).*   # a set in brackets, and all that follows it
    | \|.* | \ (?-i:[A-Z][A-Z\d]{1,4})\ \d+$""",
    re.IGNORECASE | re.VERBOSE,
)


def is_side_section(line: str) -> bool:
    """In a comment, only a word that can mean nothing else counts."""
    return _section(line) in (_SIDEBOARDS if line.lstrip().startswith(("#", "//")) else _SIDEBOARDS | _OTHER_SIDES)


def is_main_section(line: str) -> bool:
    return _section(line) in _MAINS


def is_side_card(line: str) -> bool:
    return bool(_SIDE_CARD.search(line)) and not is_side_section(line)


def is_layout(line: str) -> bool:
    return bool(_LAYOUT.fullmatch(line))


def without_printing(name: str) -> str:
    """`Soot Newt (VEI) 11` gives `Soot Newt`."""
    return _PRINTING.sub("", name) or name


def uncommented(lines: list[str], finder: CardFinder) -> list[str]:
    """One program writes every card as a comment, `# 2x (1) Soot Newt`, round a code of its own."""
    costed = [_COSTED_COMMENT.fullmatch(line.strip()) for line in lines]
    plain = [line.strip() for line in lines if line.strip() and "#" not in line]
    if not any(costed) or any(" " in line or finder.known(line) for line in plain):
        return lines
    return [f"{card[1]} {card[2]}" if card else line * ("#" in line) for line, card in zip(lines, costed, strict=True)]


def _section(line: str) -> str:
    return "-".join(word for word in slug(line).split("-") if not word.isdecimal() and word != "cards")
