"""How the catalog says that something is wrong."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_QUOTED = 80
MOST_SUGGESTIONS = 50  # for one batch of problems, since each compares a name with every card's


class CatalogError(ValueError):
    """One or more problems, each a whole line that says where and why."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class TextError(ValueError):
    """Card text that does not parse, or breaks a rule of the language."""

    def __init__(self, word: str, reason: str) -> None:
        super().__init__(f"at {quoted(word)}: {reason}")
        self.word = word


def quoted(written: str) -> str:
    """Someone's words inside a message: cut short, and with anything that would not print spelled out."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in written[:MAX_QUOTED])
    return f'"{shown}{"..." * (len(written) > MAX_QUOTED)}"'


def suggestion(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A clause naming the nearest known word, or nothing."""
    by_folded = {each.casefold(): each for each in known}
    near = get_close_matches(word[:MAX_QUOTED].casefold(), by_folded, 1, likeness)
    return f' (did you mean "{by_folded[near[0]]}"?)' if near else ""


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def one_of(options: Iterable[str]) -> str:
    *others, last = options
    return f"{', '.join(others)} or {last}" if others else last


def capitalised(text: str) -> str:
    """Unlike str.capitalize, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]
