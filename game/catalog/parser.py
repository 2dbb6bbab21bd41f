"""Card text to a `Script`: splitting it into words, and saying where the grammar stops following them."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from lark import Lark, Token, Tree, UnexpectedToken

from game.catalog.meaning import Meaning
from game.catalog.problems import TextError, one_of, suggestion
from game.catalog.script_rules import check_script
from game.catalog.typed_text import tidy
from game.rules.abilities import Script
from game.rules.cards import CardType

MAX_TEXT_LENGTH = 1000
MAX_NUMBER = 999

_WORD = re.compile(
    r"(?P<STATS>[+-] ?[0-9]+ ?/ ?[+-] ?[0-9]+)|(?P<NUMBER>[0-9]+(?=[ .,:()]|$))|[.,:()]|[^ .,:()]+",
)
_NAME = re.compile(r"\b(?:summon|add) (?:an?|[0-9]+) ([^.]+?)(?= for each\b| to your hand\b|\.)", re.IGNORECASE)
_SPOKEN = {"NUMBER": "a number", "STATS": "stats such as +1/+2", "NAME": "a card's name", "$END": "the end of the text"}


def parse(text: str, card_type: CardType) -> Script:
    """Raises TextError. The cards that the script names are not linked yet."""
    text = tidy(text)
    if len(text) > MAX_TEXT_LENGTH:
        raise TextError(text[:20] + "...", f"the text is longer than the limit of {MAX_TEXT_LENGTH} characters")
    if text and not text.endswith("."):
        text += "."
    script: Script = Meaning(text).transform(_tree(text))
    check_script(script, card_type)
    return script


@cache
def _grammar() -> Lark:
    source = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(source, parser="lalr", lexer="basic", propagate_positions=True)


@cache
def _terminals() -> dict[str, str]:
    """Each fixed word's terminal name."""
    return {terminal.pattern.value: terminal.name for terminal in _grammar().terminals}


def _tokens(text: str) -> Iterator[Token]:
    names = [range(*found.span(1)) for found in _NAME.finditer(text)]
    for word in _WORD.finditer(text):
        is_name = any(word.start() in name for name in names)
        kind = "NAME" if is_name else word.lastgroup or _terminals().get(word[0].lower(), "UNKNOWN")
        yield Token(kind, word[0], word.start(), 1, word.start(), 1, word.end(), word.end())
    yield Token("$END", "")


def _tree(text: str) -> Tree[Token]:
    parser = _grammar().parse_interactive("")
    read: list[Token] = []
    for token in _tokens(text):
        try:
            tree: Tree[Token] = parser.feed_token(token)
        except UnexpectedToken as error:
            raise _unexpected(read, token) from error
        if token.type in ("NUMBER", "STATS") and any(int(n) > MAX_NUMBER for n in re.findall("[0-9]+", token)):
            raise TextError(token, f"numbers go up to {MAX_NUMBER}")
        read.append(token)
    return tree


def _unexpected(read: list[Token], token: Token) -> TextError:
    # A parser that has failed may have closed rules on the way, and would offer too few words; so read again.
    parser = _grammar().parse_interactive("")
    for earlier in read:
        parser.feed_token(earlier)
    accepted = parser.accepts()  # type: ignore[no-untyped-call]
    words = sorted(word for word, terminal in _terminals().items() if terminal in accepted)
    options = [spoken for terminal, spoken in _SPOKEN.items() if terminal in accepted]
    expected = one_of([*options, *(f'"{word}"' for word in words)])
    last_word = next((word for word in reversed(read) if word not in ",:()"), ".")
    if token == "." and last_word != ".":
        # The full stop may be the one that `parse` supplied, so name a word that the author wrote.
        return TextError(last_word, f"the sentence stops too soon; expected {expected} to follow")
    return TextError(token, f"expected {expected}{suggestion(token, words)}")
