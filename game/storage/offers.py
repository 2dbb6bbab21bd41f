"""What a file or a paste holds: a deck, a card file, a sheet of cards or a set. Its content tells which."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.catalog.archives import Archive, is_archive
from game.catalog.card_files import Entry, parse_card_file
from game.catalog.card_finder import CardFinder
from game.catalog.deck_text import ReadDeck, holds_cards, parse_deck
from game.catalog.decks import UnknownCard
from game.catalog.library import Library, built_in_files
from game.catalog.problems import CatalogError
from game.catalog.sheets.reading import NO_HEADER, Sheet, cells_in, read_sheet
from game.catalog.sheets.workbooks import Workbook, read_workbook
from game.catalog.tables import about
from game.catalog.typed_text import MAX_FILE_BYTES, decoded, read_bytes
from game.storage.collection import parse_any_deck
from game.storage.custom_cards import make_custom
from game.storage.sets import set_files
from game.storage.sets.loading import read_set_cards
from game.storage.sets.set_files import SetFile

PASTED = "Pasted"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
_FEWEST_CELLS_OF_A_CARD = 4


class CardFile(NamedTuple):
    name: str
    text: str


class SheetOffer(NamedTuple):
    sheet: Sheet
    name: str
    folder: Path | None  # where its pictures would be
    deck: ReadDeck | None = None  # if it has a column of copies, and so could be meant as one


Offer = ReadDeck | CardFile | SheetOffer | SetFile


class FileCards(NamedTuple):
    entries: list[Entry]
    problems: list[str]
    notes: list[str]
    source: Sheet | SetFile | None = None  # a set's pictures last as long as this does


def read_offer(path: Path, library: Library) -> Offer:
    """Raises CatalogError, which names the file."""
    content = read_content(path)
    with about(path):
        if isinstance(content, str):
            return _offer_in_text(content, library, path)
        return content if isinstance(content, SetFile) else _offer_in_cells(content, "", library, path)


def parse_offer(text: str, library: Library) -> Offer:
    """Raises CatalogError."""
    return _offer_in_text(text, library, None)


def read_sheet_file(path: Path) -> Sheet:
    """Raises CatalogError."""
    content = read_content(path)
    with about(path):
        if isinstance(content, SetFile):
            raise CatalogError('is a set; "aetherion set install" reads it')
        if (cells := _cells_meant(content, path) if isinstance(content, str) else content) is None:
            raise CatalogError("is not a sheet with a header; a card file only has to be put in the cards folder")
        return read_sheet(cells, str(path))


def read_set_file(path: Path) -> SetFile:
    """Raises CatalogError."""
    if not isinstance(content := read_content(path), SetFile):
        raise CatalogError(f"{path}: is not a set")
    return content


def read_any_cards(path: Path, cards_folder: Path) -> FileCards:
    """From a card file, a sheet or a set, with their pictures. What is wrong is among the problems."""
    try:
        content = read_content(path)
        if isinstance(content, SetFile):
            return FileCards(*read_set_cards(content.contents, content.pictures), [], content)
        with about(path):
            cells = _cells_meant(content, path) if isinstance(content, str) else content
            sheet = read_sheet(cells, str(path)) if cells else None
        entries, problems = (sheet.entries, sheet.problems) if sheet else parse_card_file(str(content), str(path))
    except CatalogError as error:
        return FileCards([], list(error.problems), [])
    bounds = cards_folder if path.resolve().is_relative_to(cards_folder.resolve()) else path.parent
    for entry in entries if path.resolve() not in built_in_files() else ():
        make_custom(entry, bounds, path.parent)
    return FileCards(entries, problems, sheet.all_notes if sheet else [], sheet)


def read_content(path: Path) -> str | Workbook | SetFile:
    """It is read once, so it may be a pipe. Raises CatalogError."""
    content = read_bytes(path, set_files.LIMITS.megabytes * 10**6)
    with about(path):
        if content.startswith(_OLD_OR_LOCKED_WORKBOOK):
            raise CatalogError("is an old .xls workbook, or one with a password; save it as a plain .xlsx or .csv")
        if is_archive(content) and (path.suffix.lower() == set_files.SUFFIX or set_files.holds_a_set(content)):
            return SetFile(Archive(content, set_files.LIMITS))
        if is_archive(content):
            return read_workbook(content)
    return decoded(content, path)


def _cells_meant(text: str, path: Path) -> Workbook | None:
    if holds_cards(text) or path.suffix.lower() == ".toml":
        return None
    cells = cells_in(text)
    if cells is None and (path.suffix.lower() in (".csv", ".tsv", ".xlsx") or _is_columns_of_cards(text)):
        raise CatalogError(NO_HEADER)
    return cells


def _offer_in_text(text: str, library: Library, path: Path | None) -> Offer:
    if len(text) <= MAX_FILE_BYTES:
        if holds_cards(text):
            return CardFile(path.stem if path else PASTED, text.replace("\r\n", "\n"))
        if cells := cells_in(text):
            return _offer_in_cells(cells, text, library, path)
        if _is_columns_of_cards(text) and not _deck_in(text, library, path):
            raise CatalogError(f"this table {NO_HEADER}")
    return parse_any_deck(text, library, _deck_title(path))


def _offer_in_cells(cells: Workbook, text: str, library: Library, path: Path | None) -> Offer:
    text = text or cells.as_lines
    try:
        sheet = read_sheet(cells, path.name if path else "the pasted cells")
    except CatalogError:
        if deck := _deck_in(text, library, path):
            return deck
        raise
    if _lists_a_deck(sheet, library):
        return parse_deck(text, library, _deck_title(path))
    deck = _deck_in(cells.as_lines, library, path) if "copies" in sheet.keys else None
    return SheetOffer(sheet, path.stem if path else PASTED, path.parent if path else None, deck)


def _lists_a_deck(sheet: Sheet, library: Library) -> bool:
    """A deck's table may give each card's cost and stats too, but then its cards are ones that the game knows."""
    finder, names = CardFinder(library), Counter(row.name for row in sheet.rows)
    known = list(filter(None, map(finder.known, names)))
    has_copies = "copies" in sheet.keys or 2 * len(names) <= len(sheet.rows) + len(names) // 2
    if 2 * sum(not card.custom for card in known) > len(names):
        return has_copies or "text" not in sheet.keys
    defines_cards = not sheet.keys.isdisjoint(("text", "keywords", "health", "stats", "durability"))
    return not defines_cards and (has_copies or 2 * len(known) > len(names))


def _deck_in(text: str, library: Library, path: Path | None) -> ReadDeck | None:
    """Only if the game knows some card of it."""
    with suppress(CatalogError):
        read = parse_deck(text, library, _deck_title(path))
        if not all(isinstance(card, UnknownCard) for card in read.deck.cards):
            return read
    return None


def _is_columns_of_cards(text: str) -> bool:
    return text.lstrip("\r\n").partition("\n")[0].count("\t") + 1 >= _FEWEST_CELLS_OF_A_CARD


def _deck_title(path: Path | None) -> str:
    return path.stem if path else f"{PASTED} Deck"
