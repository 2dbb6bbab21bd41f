"""Changing one card in the text of a card file, and nothing else in it."""

import re
from collections.abc import Callable, Iterator, MutableMapping
from functools import partial, reduce
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from game.catalog.problems import CatalogError
from game.catalog.tables import parse_toml
from game.storage.workshop.drafts import BLANK, KEYS, STAT_KEYS, Draft, sound_values

Table = MutableMapping[str, Any]

_HEADER = re.compile(r"""^[ \t]*\[\[?[ \t]*["']?card["']?[ \t]*\]\]?[ \t]*(?:#.*)?$""", re.IGNORECASE | re.MULTILINE)
_UNSAFE = "the game cannot change it without harming the rest of it"


class CardDocument:
    """Each change is read back, and raises CatalogError unless every other card is as it was."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._others = parse_toml(text)
        found = self._others.pop("card", [])
        self.tables: list[Any] = found if isinstance(found, list) else [found]

    def drafts(self) -> dict[int, Draft]:
        return {index: Draft.read(table) for index, table in enumerate(self.tables) if isinstance(table, dict)}

    def with_card(self, index: int, draft: Draft) -> "CardDocument":
        changes = _changes(self.tables[index], draft)
        start, end, within = self._section(index)
        section = _edited(self.text[start:end], lambda cards: _write(cards[within][1], changes))
        changed = CardDocument(self.text[:start] + section + self.text[end:])
        if not self._agrees(changed, index, 1) or _changes(changed.tables[index], draft):
            raise CatalogError(_UNSAFE)
        return changed

    def with_cards(self, drafts: dict[int, Draft]) -> "CardDocument":
        """As `with_card` for each, but the file is read back only once."""
        if len(_HEADER.findall(self.text)) != len(self.tables):
            return reduce(lambda document, each: document.with_card(*each), drafts.items(), self)
        text = self.text
        for index in sorted(drafts, reverse=True):
            start, end, _ = self._section(index)
            text = text[:start] + CardDocument(text[start:end]).with_card(0, drafts[index]).text + text[end:]
        changed = CardDocument(text)
        others = [[repr(table) for at, table in enumerate(each.tables) if at not in drafts] for each in (self, changed)]
        if others[0] != others[1]:
            raise CatalogError(_UNSAFE)
        return changed

    def without_card(self, index: int) -> "CardDocument":
        """Comments on lines of their own stay."""
        start, end, within = self._section(index)
        if len(CardDocument(self.text[start:end]).tables) == 1:
            rest = "".join(line for line in self.text[start:end].splitlines(True) if line.lstrip().startswith("#"))
        else:
            rest = _edited(self.text[start:end], lambda cards: cards[within][0]())
        after = self.text[end:]
        changed = CardDocument(self.text[:start] + rest + (after if rest else after.removeprefix("\n")))
        if not self._agrees(changed, index, 0):
            raise CatalogError(_UNSAFE)
        return changed

    def text_of(self, index: int) -> str:
        """That card as a file of its own."""
        start, end, _ = self._section(index)
        section = self.text[start:end]
        return section if len(CardDocument(section).tables) == 1 else tomlkit.dumps({"card": [self.tables[index]]})

    def _agrees(self, changed: "CardDocument", index: int, in_its_place: int) -> bool:
        others = changed.tables[:index] + changed.tables[index + in_its_place :]
        return repr((others, changed._others)) == repr((self.tables[:index] + self.tables[index + 1 :], self._others))

    def _section(self, index: int) -> tuple[int, int, int]:
        """Where the card's lines are, and which card it is in them. tomlkit takes seconds over a whole large file.

        Comments after the card's last key are left out: they are usually about the next card.
        """
        starts = [found.start() for found in _HEADER.finditer(self.text)]
        if len(starts) != len(self.tables):
            return 0, len(self.text), index
        start = starts[index]
        lines = self.text[start : [*starts, len(self.text)][index + 1]].splitlines(True)
        while _says_nothing(lines[-1]):
            lines.pop()
        return start, start + sum(map(len, lines)), 0


def text_of(draft: Draft) -> str:
    return tomlkit.dumps({"card": [draft.table()]})


def _says_nothing(line: str) -> bool:
    """A blank, the fence round text from a chat, or a comment that cannot be the end of a string."""
    return line.strip() in ("", "```") or (line.lstrip().startswith("#") and '"""' not in line and "'''" not in line)


def _changes(table: dict[str, Any], draft: Draft) -> dict[str, Any]:
    """The new value of each key that does not yet say what the draft does; None for one that must go."""
    wanted, said, present = draft.table(), sound_values(table), {key.strip().lower() for key in table}
    stats = {key for keys in STAT_KEYS.values() for key in keys}
    changes = {key: value for key, value in wanted.items() if key not in said or said[key] != value}
    for key in present.intersection(KEYS).difference(wanted):
        usual = getattr(BLANK, key)
        if key in stats or (key in ("id", "plural", "art") and said.get(key) != usual):
            changes[key] = None
        elif key not in said or said[key] != usual:
            changes[key] = usual  # kept, for the sake of any comment beside it
    return changes


def _write(table: Table, changes: dict[str, Any]) -> None:
    spelt = {key.strip().lower(): key for key in table}
    for key, value in changes.items():
        if value is None:
            del table[spelt[key]]
        else:
            table[spelt.get(key, key)] = value


def _edited(text: str, edit: Callable[[list[tuple[Callable[[], object], Table]]], object]) -> str:
    """`edit` gets each card with a way to remove it."""
    try:
        document = tomlkit.parse(_with_plain_gaps(text if text.endswith("\n") else text + "\n"))
        edit(list(_cards_in(document)))
    except (TOMLKitError, IndexError) as error:
        raise CatalogError(_UNSAFE) from error
    return document.as_string()


def _with_plain_gaps(text: str) -> str:
    """The loader reads a no-break space as a space, and tomlkit does not."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


def _cards_in(document: Table) -> Iterator[tuple[Callable[[], object], Table]]:
    for key, cards in document.items():
        if key.strip().lower() != "card":
            continue
        if isinstance(cards, list):
            yield from ((partial(cards.__delitem__, index), card) for index, card in enumerate(cards))
        else:
            yield partial(document.pop, key), cards
