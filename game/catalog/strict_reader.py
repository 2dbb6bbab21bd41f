"""The language's strict form, grammar.lark, in which any words at all can be the name of a card.

It is the last resort for a text that `language/` refuses, so every text in that form reads, however long.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from lark import Lark, Token, UnexpectedToken

from game.catalog.language.assistance import MAX_NUMBER, MAX_TEXT_LENGTH
from game.catalog.language.drafts import Clause, Opening, Quality
from game.catalog.language.problems import MisfitError
from game.catalog.language.reading import finished
from game.catalog.meaning import Meaning
from game.rules.abilities import Script
from game.rules.cards import CardType

_WORD = re.compile(
    r"(?P<STATS>[+-] ?[0-9]+ ?/ ?[+-] ?[0-9]+)|(?P<NUMBER>[0-9]+(?=[ .,:()]|$))|[.,:()]|[^ .,:()]+",
)
_NAME = re.compile(r"\b(?:summon|add) (?:an?|[0-9]+) ([^.]+?)(?= for each\b| to your hand\b|\.|$)", re.IGNORECASE)


def names_in(text: str) -> list[str]:
    """Whatever stands where the strict form has a card's name."""
    return _NAME.findall(text)


def read(text: str, card_type: CardType) -> Script | None:
    if (script := as_written(text)) is None:
        return None
    draft: list[Quality] = [*script.keywords, *["echo"] * script.echo]
    draft += [Clause((Opening(each.heading, each.watch, each.cost),), each.sentences) for each in script.abilities]
    try:
        return finished((*draft, *script.passives), card_type)
    except MisfitError:
        return None


def as_written(text: str) -> Script | None:
    """Unchecked. `text` is tidy."""
    if len(text) > MAX_TEXT_LENGTH:
        return None
    text += "." * (bool(text) and not text.endswith("."))
    parser = _grammar().parse_interactive("")
    try:
        for token in _tokens(text):
            if token.type in ("NUMBER", "STATS") and any(int(n) > MAX_NUMBER for n in re.findall("[0-9]+", token)):
                return None
            tree = parser.feed_token(token)
    except UnexpectedToken:
        return None
    script: Script = Meaning(text).transform(tree)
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
