"""Card text to a `Script`. The work is done in `language/`."""

from collections.abc import Collection

from game.catalog.language import strict
from game.catalog.language.assistance import Review, review
from game.catalog.language.words import MAX_NUMBER as MAX_NUMBER
from game.catalog.language.words import MAX_TEXT_LENGTH as MAX_TEXT_LENGTH
from game.catalog.problems import TextError
from game.catalog.typed_text import tidy
from game.rules.abilities import Script
from game.rules.cards import CardType


def parse(text: str, card_type: CardType) -> Script:
    """Raises TextError. The cards that the script names are not linked yet."""
    return understood(text, card_type)[0]


def understood(text: str, card_type: CardType, names: Collection[str] = (), name: str = "") -> tuple[Script, Review]:
    """Raises TextError. The review has a problem if the text reads only by taking strange words for a card's name."""
    result = review(text, card_type, names, name)
    if result.script is not None:
        return result.script, result
    if script := strict.read(tidy(text), card_type):
        return script, Review(script, tidy(text), result.problem)
    raise error_of(result, text)


def error_of(result: Review, text: str) -> TextError:
    assert result.problem
    return TextError(tidy(text[result.problem.start : result.problem.end]), result.problem.message)
