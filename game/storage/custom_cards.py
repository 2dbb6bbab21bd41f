"""The cards that players write themselves, in `cards/` of the data folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.catalog.card_files import MAX_CARDS_IN_FILE, Entry, read_card_file
from game.catalog.library import Library, built_in
from game.catalog.picture_files import picture_in
from game.catalog.problems import CatalogError, quoted
from game.catalog.typed_text import read_text
from game.rules.cards import Card
from game.storage.namesakes import making_room

FOLDER = "cards"
MAX_CUSTOM_CARDS = MAX_CARDS_IN_FILE
EXAMPLE = """\
# Change this card, or copy it to make another. Then save the file and press Reload in the game.

[[card]]
name = "Lantern Badger"
type = "unit"       # unit, weapon, relic or world
realm = "wild"      # ember, frost, void, storm, stone, shade, wild, tide, dawn, forge or veil
rarity = "rare"     # common, uncommon, rare, legendary or mythic
cost = 3
attack = 2
health = 3
text = "Guard. On Play: Draw a card."
flavor = "It reads after dark."
# art = "badger.png"  # a PNG or JPEG in this folder
"""


class CardSet(NamedTuple):
    """The built-in cards and the player's, and what is wrong with any that are not as written."""

    library: Library
    problems: list[str]
    files: dict[Card, str]  # of each of the player's own cards; those of sets have none


MoreCards = Callable[[list[Entry]], tuple[list[Entry], list[str]]]
"""Given the player's own cards, those that load after them, and their problems."""


def load_cards(folder: Path, more: MoreCards = lambda _: ([], [])) -> CardSet:
    entries: list[Entry] = []
    problems = []
    for path in card_files_in(folder):
        if path.suffix.lower() != ".toml":
            problems.append(f'{path}: was not read, because its name does not end in ".toml"')
        elif len(entries) >= MAX_CUSTOM_CARDS:
            problems.append(f"{path}: was not read, because the limit is {MAX_CUSTOM_CARDS:,} custom cards")
        else:
            sound, broken = read_card_file(path)
            entries += sound
            problems += broken
    if surplus := entries[MAX_CUSTOM_CARDS:]:
        problems.append(f"{surplus[0].place}: this and later cards are past the limit of {MAX_CUSTOM_CARDS:,}")
    entries, renamed = making_room(entries[:MAX_CUSTOM_CARDS])
    # Before they are linked: what a card may conjure depends on which cards are custom.
    unpictured = [make_custom(entry, folder, Path(entry.origin).parent) for entry in entries]
    others, theirs = more(entries)
    library, misfits = built_in().beside(entries + others)
    files: dict[Card, str] = {}
    for entry in entries:  # the library may have read a card again
        if (card := library.find(entry.card.id)) and card.custom and library.spec(card) == entry.spec:
            files.setdefault(card, entry.origin)
    problems += [*renamed, *misfits, *filter(None, unpictured), *theirs]
    inside = f"{folder}{os.sep}"
    return CardSet(
        library,
        [problem.replace(inside, "") for problem in problems],
        {card: file.removeprefix(inside) for card, file in files.items()},
    )


def picture_problem(file: str, card: Card, cause: object) -> str:
    return f'{file}: card "{card.name}": art {quoted(card.art or "")}: {cause}; it shows its realm\'s picture instead'


def add_card_file(folder: Path, name: str, text: str) -> Path:
    """Writes it under a name that no other file has, unless the same text is there already. Raises OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in card_files_in(folder):
        with suppress(CatalogError):
            if path.suffix.lower() == ".toml" and read_text(path) == text:
                return path
    names = (folder / f"{name}{f'-{number}' * (number > 1)}.toml" for number in count(1))
    path = next(each for each in names if not each.exists())
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except OSError:
        path.unlink()
        raise
    return path


def card_files_in(folder: Path) -> list[Path]:
    """Notepad's `mine.toml.txt` is listed too, to be reported. Hidden files and editors' backups are not."""
    found = (path for path in folder.rglob("*") if path.name.lower().endswith((".toml", ".toml.txt")))
    try:
        return sorted(path for path in found if not path.name.startswith((".", "~")) and path.is_file())
    except OSError:
        return []


def make_custom(entry: Entry, folder: Path, start: Path) -> str | None:
    """Its `art` leads from `start`, and must stay inside `folder`. Gives any problem with that."""
    card = entry.card
    card.custom = True
    if card.art and not built_in().find(card.art):
        try:
            card.picture = picture_in(folder, start, card.art)
        except ValueError as error:
            return picture_problem(entry.origin, card, error)
    return None
