"""The language's strict form, grammar.lark: the plainest house style, in which any words can be a card's name.

An LALR parser reads it in a fraction of the time that free text takes, so it is tried first.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from lark import Lark, Token, Tree, UnexpectedToken
from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Clause, Opening, Quality
from game.catalog.language.naming import NAME
from game.catalog.language.problems import MisfitError
from game.catalog.language.reading import finished
from game.catalog.language.words import MAX_NUMBER, MAX_TEXT_LENGTH
from game.catalog.meaning import Meaning
from game.rules.abilities import Ability, Script, Target
from game.rules.cards import CardType
from game.rules.walking import parts_of_type, rewritten

_WORD = re.compile(
    r"(?P<STATS>[+-] ?[0-9]+ ?/ ?[+-] ?[0-9]+)|(?P<NUMBER>[0-9]+(?=[ .,:()]|$))|[.,:()]|[^ .,:()]+",
)


def read(text: str, card_type: CardType) -> Script | None:
    """`text` is tidy. None if it is not in the strict form."""
    if len(text) > MAX_TEXT_LENGTH:
        return None
    text += "." * (bool(text) and not text.endswith("."))
    if (tree := _tree(text)) is None:
        return None
    draft = [_drafted(rewritten(Meaning(text).transform(clause), _as_a_pronoun)) for clause in tree.children]  # type: ignore[arg-type]
    try:
        return None if None in draft else finished(tuple(each for each in draft if each), card_type)
    except MisfitError:
        return None


def _as_a_pronoun(part: object) -> object:
    pronouns = {"it": d.IT, "beside_it": d.IT, "subject": d.THAT_UNIT, "self": d.THIS_UNIT}
    return (
        replace(part, wording=pronouns[part.pick].wording)
        if isinstance(part, Target) and part.pick in pronouns
        else part
    )


def _drafted(clause: Ability | Quality) -> Quality | None:
    """None for the few clauses that only free text gives a meaning."""
    if not isinstance(clause, Ability):
        return clause
    watch = clause.watch
    if clause.choice is None and any(each.wording == d.IT.wording for each in parts_of_type(clause, Target)):
        return None
    if (
        watch
        and clause.heading == "when"
        and watch.subject.pick != "all"
        and (watch.subject.pick != "self" or watch.moment in ("dies", "enters"))
    ):
        return None
    return Clause((Opening(clause.heading, watch, clause.cost),), clause.sentences)


def _tree(text: str) -> Tree[Token] | None:
    parser = _grammar().parse_interactive("")
    try:
        for token in _tokens(text):
            if token.type in ("NUMBER", "STATS") and any(int(n) > MAX_NUMBER for n in re.findall("[0-9]+", token)):
                return None
            tree: Tree[Token] = parser.feed_token(token)
    except UnexpectedToken:
        return None
    return tree


@cache
def _grammar() -> Lark:
    source = files("game.catalog").joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(source, parser="lalr", lexer="basic", propagate_positions=True)


@cache
def _terminals() -> dict[str, str]:
    """Each fixed word's terminal name."""
    return {terminal.pattern.value: terminal.name for terminal in _grammar().terminals}


def _tokens(text: str) -> Iterator[Token]:
    names = [range(*found.span(1)) for found in NAME.finditer(text)]
    for word in _WORD.finditer(text):
        is_name = any(word.start() in name for name in names)
        kind = "NAME" if is_name else word.lastgroup or _terminals().get(word[0].lower(), "UNKNOWN")
        yield Token(kind, word[0], word.start(), 1, word.start(), 1, word.end(), word.end())
    yield Token("$END", "")
