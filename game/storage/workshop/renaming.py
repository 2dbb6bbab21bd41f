"""Carrying a card's new name into the cards and puzzles that mention it. Decks go by its id, which stays."""

import re
from collections.abc import Collection, MutableMapping, MutableSequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomlkit
from msgspec.structs import replace
from tomlkit.exceptions import TOMLKitError

from game.catalog.card_files import tribes_in
from game.catalog.language.assistance import review
from game.catalog.language.inflection import plural
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.catalog.typed_text import name_key, read_text, tidy
from game.play.puzzles.files import MOST_BYTES, puzzle_files
from game.rules.cards import RARITIES, REALMS
from game.rules.descriptions import CardRef
from game.rules.walking import parts
from game.storage.workshop.drafts import Draft
from game.storage.workshop.drawer import Drawer, Filed
from game.storage.workshop.text_files import rewrite

_ANY_NAME = "Zyzzor"
_COUNTED = re.compile(
    r"\b(?:summon|add) (?:an?|[0-9]+|two|three) $", re.IGNORECASE
)  # the guess in a text that does not read
_NAMING_KEYS = ("p1", "p2", "world", "hand", "deck", "units", "weapon", "relic", "name")


def rename_elsewhere(drawer: Drawer, puzzles: Path, card: Filed, old: Draft, names: Collection[str]) -> list[str]:
    """`card` has its new name already; `names` are those of all cards. Gives a problem for each file that refused."""
    problems, others = [], [other for other in drawer.cards() if other[:2] != card[:2]]
    tribes = {tribe for other in others for tribe in tribes_in(other.draft.tribe)}
    for other in others:
        if (text := with_new_name(other.draft, old, card.draft, names, tribes)) != other.draft.text:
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


def with_new_name(card: Draft, old: Draft, new: Draft, names: Collection[str], tribes: Collection[str] = ()) -> str:
    """The card's text, with each mention of `old` made one of `new`. Those of a tribe of the same name stay."""
    forms = {name_key(form): new.plural or plural(new.name) for form in _plurals(old)} | {name_key(old.name): new.name}
    text = tidy(card.text)
    if not any(form in text.casefold() for form in forms):
        return card.text
    longer = [key for name in names if (key := name_key(name)) not in forms and name_key(old.name) in key]
    either = "|".join(map(re.escape, sorted([*forms, *longer], key=len, reverse=True)))
    built_in_tribes = (tribe for each in built_in() for tribe in each.tribes)
    kinds = {name_key(each) for each in (*tribes, *built_in_tribes, *tribes_in(old.tribe), *REALMS, *RARITIES, "token")}

    def mentions(written: str) -> int | None:
        if (script := review(written, card.type, [*names, old.name]).script) is None:
            return None
        made = [part.name for part in parts(script) if isinstance(part, CardRef) and part.token is None]
        described = [getattr(part, key, None) or "" for part in parts(script) for key in ("tribe", "not_tribe")]
        return sum(
            name_key(each) in forms for each in [*made, *(each for each in described if name_key(each) not in kinds)]
        )

    in_all = mentions(text)

    def is_a_mention(found: re.Match[str]) -> bool:
        """A card may be called Guard, and the keyword must not follow it. So another name is tried in its place."""
        before = text[: found.start("name")]
        if in_all is None:
            return found["name"][0].isupper() and bool(_COUNTED.search(before))
        stand_in = _ANY_NAME if name_key(found["name"]) == name_key(old.name) else plural(_ANY_NAME)
        return mentions(before + stand_in + text[found.end() :]) in range(in_all)

    def renamed(found: re.Match[str]) -> str:
        if (name := forms.get(name_key(found["name"]))) is None or not is_a_mention(found):
            return found[0]
        article = found["a"] and f"{found['a']}{'n' * (name[0].casefold() in 'aeiou')} "
        return (article or "") + name

    changed = re.sub(rf"(?<!\w)(?:(?P<a>a)n? )?(?P<name>{either})(?!\w)", renamed, text, flags=re.IGNORECASE)
    return card.text if changed == text else changed


def _plurals(card: Draft) -> list[str]:
    return [card.plural] if card.plural else [plural(card.name), f"{card.name}s"]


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
