"""Taking a sheet's cards in among the player's own, as an ordinary card file."""

import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

import tomlkit
from msgspec.structs import replace

from game.catalog.card_files import CardSpec, Entry, build
from game.catalog.library import built_in
from game.catalog.name_clashes import Settled, free_id, settle
from game.catalog.picture_files import picture_in
from game.catalog.problems import CatalogError, counted, quoted
from game.catalog.sheets.reading import Row
from game.catalog.typed_text import name_key, read_text, slug, tidy
from game.storage import disk
from game.storage.collection import Collection
from game.storage.custom_cards import MAX_CUSTOM_CARDS, add_card_file
from game.storage.offers import SheetOffer
from game.storage.sets.set_files import picture_name
from game.storage.workshop import pictures
from game.storage.workshop.card_document import CardDocument
from game.storage.workshop.drafts import Draft, sound_values
from game.storage.workshop.drawer import Drawer, Filed
from game.storage.workshop.text_files import rewrite

Fate = Literal["new", "update", "same", "bad"]
_FATES: dict[Fate, str] = {"new": "new", "update": "updated", "same": "unchanged", "bad": "left out"}


class Outcome(NamedTuple):
    """What becomes of a row."""

    row: Row
    fate: Fate
    entry: Entry | None = None
    problem: str = ""
    notes: tuple[str, ...] = ()
    draft: Draft | None = None  # what will be written
    over: Filed | None = None  # the player's card that it updates


class SheetImport:
    """Making one changes nothing. It reads files, so the window does it on another thread."""

    def __init__(self, offer: SheetOffer, collection: Collection, *, keep_both: bool = False) -> None:
        """A row with the name of one of the player's cards updates it, or with `keep_both` gets a new name."""
        self.offer, self._folder = offer, collection.cards_folder
        cards = collection.read_cards()
        self._library = cards.library
        self._own = {name_key(card.draft.name): card for card in reversed(Drawer(self._folder).cards())}
        self._ids = {card.id for card in cards.library} | {card.draft.card_id for card in self._own.values()}
        self._copies: dict[Path, Path] = {}  # each picture's place among the cards, and where it is now
        of_sets = [cards.library.spec(card) for card in cards.library if card.custom and card not in cards.files]
        self._room = MAX_CUSTOM_CARDS - len(self._own) - len(of_sets)
        kept = of_sets + [card.draft.spec() for card in self._own.values() if keep_both]
        settled = iter(settle(offer.sheet.entries, kept))
        outcomes = [
            self._outcome(row, next(settled)) if row.entry else Outcome(row, "bad", problem=row.problem)
            for row in offer.sheet.rows
        ]
        self.outcomes = list(self._linked(outcomes))

    def count(self, *fates: Fate) -> int:
        return sum(outcome.fate in fates for outcome in self.outcomes)

    @property
    def summary(self) -> str:
        told = [f"{self.count(fate):,} {words}" for fate, words in _FATES.items() if self.count(fate)]
        return f"{counted(len(self.outcomes), 'card')}: {', '.join(told)}"

    def carry_out(self) -> None:
        """A file whose cards are updated is first copied to NAME.before-import-N. Raises CatalogError."""
        new = [each.draft for each in self.outcomes if each.fate == "new" and each.draft]
        try:
            updated = dict(self._updated_files())
            for place, source in self._copies.items():
                place.parent.mkdir(parents=True, exist_ok=True)
                disk.replace(place, source.read_bytes(), durably=False)
            if new:
                text = "\n".join(tomlkit.dumps({"card": [draft.table()]}) for draft in new)
                add_card_file(self._folder, f"from-{slug(self.offer.name)[:40]}", text)
            for path, text in updated.items():
                copies = (path.with_name(f"{path.name}.before-import-{number}") for number in count(1))
                disk.replace(next(each for each in copies if not each.exists()), path.read_bytes(), durably=True)
                rewrite(path, text)
        except OSError as error:
            raise CatalogError(f"the cards could not all be written in {self._folder}: {error.strerror}") from error

    def _outcome(self, row: Row, settled: Settled) -> Outcome:
        entry, notes = settled.entry, row.notes
        if settled.problem:
            return Outcome(row, "bad", problem=settled.problem)
        if settled.is_twin:
            return Outcome(row, "same", entry)
        said = row.table | {"name": entry.card.name} | ({"text": entry.spec.text} if "text" in row.table else {})
        if settled.old_name:
            notes += (f"The name {quoted(settled.old_name)} is taken, so it is {quoted(entry.card.name)}.",)
            said = {key: value for key, value in said.items() if key not in ("id", "plural")}
            said |= {"tribe": entry.spec.tribe} if entry.spec.tribe else {}
        own = self._own.get(name_key(entry.card.name))
        before = own.draft if own else Draft()
        draft = replace(before, **sound_values(said))
        draft = replace(draft, id=before.id if own else free_id(draft.card_id, self._ids), art=before.art)
        if tidy(draft.text) == tidy(before.text):
            draft = replace(draft, text=before.text)
        home = own.path.parent if own else self._folder
        try:
            draft, picture = self._with_art(draft, said.get("art", ""), home)
        except ValueError as error:
            notes, picture = (*notes, f"Art {quoted(said['art'])} was left out: {error}."), None
        return self._judged(Outcome(row, "new", entry, "", notes, draft, own), draft.spec(), picture)

    def _judged(self, outcome: Outcome, spec: CardSpec, picture: Path | None) -> Outcome:
        assert outcome.entry
        try:
            entry = build(spec, outcome.entry.origin)
        except ValueError as error:  # the row leaves the text of the player's card, and that does not suit it
            return Outcome(outcome.row, "bad", problem=str(error))
        today = self._library.find(entry.card.id)
        entry.card.custom, entry.card.picture = True, picture or (today.picture if today else None)
        if outcome.over:
            return outcome._replace(entry=entry, fate="same" if outcome.draft == outcome.over.draft else "update")
        self._room -= 1
        if self._room < 0:
            return Outcome(outcome.row, "bad", problem=f"it is past the limit of {MAX_CUSTOM_CARDS:,} custom cards")
        return outcome._replace(entry=entry)

    def _with_art(self, draft: Draft, art: str, home: Path) -> tuple[Draft, Path | None]:
        """Raises ValueError."""
        if not art or art == draft.art or built_in().find(art):
            return replace(draft, art=art or draft.art), None
        try:
            if self.offer.folder is None:
                raise ValueError("pasted cells bring no pictures")
            source = picture_in(self.offer.folder, self.offer.folder, art, "sheet's folder")
            place = self._folder / pictures.FOLDER / picture_name(source.read_bytes())
            self._copies[place] = source
        except (OSError, ValueError) as error:
            try:
                source = place = picture_in(self._folder, self._folder, art)
            except ValueError:
                raise ValueError(str(error)) from error
        return replace(draft, art=Path(os.path.relpath(place.resolve(), home.resolve())).as_posix()), source

    def _linked(self, outcomes: list[Outcome]) -> Iterator[Outcome]:
        entries = [each.entry for each in outcomes if each.entry and each.draft]
        library, problems = self._library.with_sound_cards(entries)
        finder = {name_key(card.name): card for card in library}
        for outcome in outcomes:
            if outcome.entry is None:
                yield outcome
            elif card := finder.get(name_key(outcome.entry.card.name)):
                yield outcome._replace(entry=Entry(outcome.entry.spec, card, outcome.entry.origin))
            else:
                start = f"{outcome.entry.place}: "
                own = (each.removeprefix(start) for each in problems if each.startswith(start))
                yield Outcome(outcome.row, "bad", problem=next(own, "a card that it names did not load"))

    def _updated_files(self) -> Iterator[tuple[Path, str]]:
        by_file: dict[Path, list[tuple[Filed, Draft]]] = defaultdict(list)
        for each in self.outcomes:
            if each.fate == "update" and each.over and each.draft:
                by_file[each.over.path].append((each.over, each.draft))
        for path, changes in by_file.items():
            document = CardDocument(read_text(path))
            drafts = document.drafts()
            if any(drafts.get(card.place) != card.draft for card, _ in changes):
                raise CatalogError(f"{path.name} has changed since the sheet was read; import the sheet again")
            yield path, document.with_cards({card.place: draft for card, draft in changes}).text
