"""What may come next in a text: the language's phrases, and the names of cards where one can stand."""

import re
from collections.abc import Sequence

from game.catalog.language.assistance import Completion, completions
from game.catalog.language.inflection import plural
from game.rules.cards import CardType

_MOST_NAMES = 8
_NAMING = re.compile(
    r"\b(?P<verb>summon|add|into|equip) (?P<phrase>(?:(?P<count>an?|[0-9]+|two|three) )?(?P<begun>[^.]*))$",
    re.IGNORECASE,
)
_TAKES: dict[str, tuple[CardType, ...]] = {"summon": ("unit",), "into": ("unit",), "equip": ("weapon",)}


def offers(text: str, caret: int, card_type: CardType, cards: Sequence[tuple[str, CardType]]) -> list[Completion]:
    """`cards` are names and types, the likeliest first."""
    phrases = completions(text, caret, card_type, [name for name, _ in cards])
    verbs = [found.start() for found in re.finditer(r"\b(?:summon|add|into|equip) ", text[:caret], re.IGNORECASE)]
    if not verbs or not (found := _NAMING.match(text, verbs[-1], caret)):
        return phrases
    count, begun = found["count"] or "a", found["begun"].casefold()

    def counted(name: str) -> str:
        if count.lower() in ("a", "an", "1"):
            return f"{'an' if name[0].casefold() in 'aeiou' else 'a'} {name}"
        return f"{count} {plural(name)}"

    types = _TAKES.get(found["verb"].lower())
    fitting = [name for name, kind in cards if (types is None or kind in types) and name.casefold().startswith(begun)]
    ending = " to your hand " if found["verb"].lower() == "add" else " "
    names = [Completion(counted(name), found.start("phrase"), counted(name) + ending) for name in fitting[:_MOST_NAMES]]
    names = [each for each in names if each.text.strip().casefold() != found["phrase"].casefold()]
    return names + phrases if begun else phrases + names
