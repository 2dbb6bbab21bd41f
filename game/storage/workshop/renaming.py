"""Carrying a card's new name into the cards and puzzles that mention it. Decks go by its id, which stays."""

import re
from collections.abc import Collection, MutableMapping, MutableSequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from msgspec.structs import replace
from tomlkit.exceptions import TOMLKitError

from game.catalog.language.inflection import plural
from game.catalog.parser import parse
from game.catalog.problems import CatalogError, TextError
from game.catalog.typed_text import name_key, read_text, tidy
from game.play.puzzles.files import MOST_BYTES, puzzle_files
from game.storage.workshop.drafts import Draft
from game.storage.workshop.drawer import Drawer, Filed
from game.storage.workshop.text_files import rewrite

_ANY_NAME = "Zyzzyx"
_NAMING_KEYS = ("p1", "p2", "world", "hand", "deck", "units", "weapon", "relic", "name")


def rename_elsewhere(drawer: Drawer, puzzles: Path, card: Filed, old: Draft, names: Collection[str]) -> list[str]:
    """`card` has its new name already; `names` are those of all cards. Gives a problem for each file that refused."""
    problems = []
    for other in drawer.cards():
        if other[:2] != card[:2] and (text := with_new_name(other.draft, old, card.draft, names)) != other.draft.text:
            try:
                drawer.save(other, replace(other.draft, text=text))
            except CatalogError as error:
                problems.append(str(error))
    for path in puzzle_files(puzzles):
        try:
            _rename_in_puzzle(path, old.name, card.draft.name)
        except OSError as error:
            problems.append(f"{path.name}: {error.strerror}")
    return problems


def with_new_name(card: Draft, old: Draft, new: Draft, names: Collection[str]) -> str:
    """The card's text, with each mention of `old` made one of `new`."""
    forms = {name_key(form): new.plural or plural(new.name) for form in _plurals(old)} | {name_key(old.name): new.name}
    text = tidy(card.text)
    if not any(form in text.casefold() for form in forms):
        return card.text
    longer = [key for name in names if (key := name_key(name)) not in forms and name_key(old.name) in key]
    either = "|".join(map(re.escape, sorted([*forms, *longer], key=len, reverse=True)))

    def renamed(found: re.Match[str]) -> str:
        name = forms.get(name_key(found["name"]))
        stand_in = text[: found.start("name")] + _ANY_NAME + text[found.end() :]
        # A card may be called Guard, and the keyword must not follow it: no other name could stand there.
        if name is None or (_reads(text, card) and not _reads(stand_in, card)):
            return found[0]
        article = found["a"] and f"{found['a']}{'n' * (name[0].casefold() in 'aeiou')} "
        return (article or "") + name

    changed = re.sub(rf"(?<!\w)(?:(?P<a>a)n? )?(?P<name>{either})(?!\w)", renamed, text, flags=re.IGNORECASE)
    return card.text if changed == text else changed


def _plurals(card: Draft) -> list[str]:
    return [card.plural] if card.plural else [plural(card.name), f"{card.name}s"]


def _reads(text: str, card: Draft) -> bool:
    try:
        parse(text, card.type)
    except TextError:
        return False
    return True


def _rename_in_puzzle(path: Path, old: str, new: str) -> None:
    if path.stat().st_size <= MOST_BYTES:
        with suppress(CatalogError, TOMLKitError):  # the list of puzzles reports one that cannot be read
            document = tomlkit.parse(text := read_text(path))
            _rename_within(document, old, new)
            if document.as_string() != text:
                rewrite(path, document.as_string())


def _rename_within(values: MutableMapping[str, Any] | MutableSequence[Any], old: str, new: str) -> None:
    places: list[Any] = [*range(len(values))]
    if isinstance(values, MutableMapping):
        places = [key for key in values if key.strip().lower() in _NAMING_KEYS]
    for place in places:
        if isinstance(value := values[place], MutableMapping | MutableSequence):
            _rename_within(value, old, new)
        elif isinstance(value, str) and name_key(value) == name_key(old):
            values[place] = new
