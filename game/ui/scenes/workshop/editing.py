"""One card while it is open in the editor: its undo, and its way to the disk."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.catalog.card_files import MAX_CARD_NAME_LENGTH
from game.catalog.problems import CatalogError
from game.catalog.typed_text import name_key, slug
from game.play.puzzles import own as own_puzzles
from game.rules.cards import Card
from game.storage.workshop.drafts import Draft
from game.storage.workshop.drawer import Filed
from game.storage.workshop.renaming import rename_elsewhere, with_new_name
from game.ui.scene import Context

_QUIET_SECONDS = 0.4  # after a change, before it is written
_RETRY_SECONDS = 5.0
_ONE_CHANGE_SECONDS = 1.2  # changes to one field that come this close together are undone as one


class Rivals:
    """The names and ids that other cards have, whether they load or not."""

    def __init__(self, cards: Iterable[Card | Draft], deleted: Iterable[Draft] = ()) -> None:
        """A deleted card may be brought back, so its id stays its own."""
        known = [(card.name, card.card_id if isinstance(card, Draft) else card.id) for card in cards]
        self.names = {name_key(name): name for name, _ in known}
        self._ids = {card_id for _, card_id in known} | {draft.card_id for draft in deleted}

    def objection(self, name: str) -> str | None:
        if not slug(name):
            return "A name needs a letter or a digit"
        return "Another card has this name" if name_key(name) in self.names else None

    def free_name(self, name: str) -> str:
        endings = (f" {number}" * (number > 1) for number in count(1))
        names = (name[: MAX_CARD_NAME_LENGTH - len(ending)].rstrip() + ending for ending in endings)
        return next(each for each in names if name_key(each) not in self.names)

    def named(self, draft: Draft, name: str, card_id: str = "") -> Draft:
        """Its id is written down only if it is not the one that the name gives."""
        ids = chain([card_id or slug(name), slug(name)], (f"{slug(name)[:50]}-{number}" for number in count(2)))
        free = next(each for each in ids if each not in self._ids)
        return replace(draft, name=name, id="" if free == slug(name) else free)


class Editing:
    """A new card gets its file with its first change. The files are written on the errands' thread."""

    def __init__(self, app: Context, card: Filed | Draft, rivals: Rivals) -> None:
        self._app = app
        self.rivals = rivals
        self.filed = card if isinstance(card, Filed) else None
        self.draft = card.draft if isinstance(card, Filed) else card
        self.failure: str | None = None
        self.wanted = self.filed is not None  # on disk
        self.has_written = False
        self._is_new = self.filed is None
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._last_fields: object = None
        self.quiet_for = 0.0  # seconds
        self._writing = False

    @property
    def folder(self) -> Path:
        """Where its picture's path starts."""
        return self.filed.path.parent if self.filed else self._app.collection.cards_folder

    # Changing

    def change(self, **fields: Any) -> None:
        if (changed := replace(self.draft, **fields)) == self.draft:
            return
        if fields.keys() != self._last_fields or self.quiet_for > _ONE_CHANGE_SECONDS:
            self._past.append(self.draft)
        self.draft, self._future, self._last_fields = changed, [], fields.keys()
        self.wanted, self.quiet_for = True, 0

    def end_run(self) -> None:
        """The next change is undone by itself."""
        self._last_fields = None

    def rename(self, name: str) -> None:
        """It keeps the id that decks and replays know it by, unless it is too new for any to know it."""
        old = self.draft
        if name == old.name or self.rivals.objection(name):
            return
        held = (card.id for deck in self._app.collection.shelf.decks() for card in deck.cards)
        new = self.rivals.named(old, name, "" if self._is_new and old.card_id not in held else old.card_id)
        new = replace(new, plural="")
        self.end_run()
        self.change(name=name, id=new.id, plural="", text=with_new_name(old, old, new, self.rivals.names.values()))

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Draft], behind: list[Draft]) -> None:
        if source:
            behind.append(self.draft)
            self.draft, self._last_fields, self.quiet_for = source.pop(), None, 0

    # Saving

    @property
    def unsaved(self) -> bool:
        return self.wanted and (self.filed is None or self.filed.draft != self.draft)

    def update(self, seconds: float) -> None:
        self.quiet_for += seconds
        if self.unsaved and not self._writing and self.quiet_for > (_RETRY_SECONDS if self.failure else _QUIET_SECONDS):
            self._writing = True
            self._app.errands.send(partial(self._write, self.draft), self._written)

    def _written(self, _: object) -> None:
        self._writing = False
        if self.failure:
            self.quiet_for = _ONE_CHANGE_SECONDS

    def mend(self) -> None:
        """Writes the fields as they are shown, over any values in the file that the game cannot use."""
        self._app.errands.send(partial(self._write, self.draft))

    def make_safe(self) -> bool:
        """Waits for the disk."""
        if self.unsaved or self._writing:
            self._app.errands.start(partial(self._write, self.draft)).result()
        return not self.unsaved

    def close(self) -> None:
        if not self.make_safe():
            self._app.folder.retry_at_exit(partial(self._write, self.draft))
        elif self._is_new and self.filed:
            self.filed = self._app.collection.drawer.name_file_after(self.filed)

    def _write(self, draft: Draft) -> None:
        drawer, before = self._app.collection.drawer, self.filed
        try:
            self.filed, self.failure = drawer.save(before, draft) if before else drawer.add(draft), None
        except CatalogError as error:
            self.failure = str(error)
            return
        self.has_written = True
        # A card that shared its old name with another was not the one that the name meant.
        if before and before.draft.name != draft.name and not self.rivals.objection(before.draft.name):
            puzzles = self._app.folder.root / own_puzzles.FOLDER
            for problem in rename_elsewhere(drawer, puzzles, self.filed, before.draft, self.rivals.names.values()):
                self._app.folder.notices.append(f'A file still says "{before.draft.name}". {problem}.')
