"""Giving the card a picture: from a file, from the clipboard, or from a built-in card."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.catalog.library import built_in
from game.catalog.picture_files import picture_in
from game.rules.cards import Card
from game.storage.workshop import pictures
from game.storage.workshop.pictures import Framing
from game.ui.draw.canvas import Canvas
from game.ui.layout import Row
from game.ui.own_pictures import open_picture, surface_of
from game.ui.scene import Scene
from game.ui.scenes.file_browser import FileBrowserScene
from game.ui.scenes.workshop.card_picker import CardPickerScene
from game.ui.scenes.workshop.clipboard import copied_picture, picture_named_in
from game.ui.scenes.workshop.editing import Editing
from game.ui.scenes.workshop.form import below_label, draw_label
from game.ui.scenes.workshop.framing import FramingScene
from game.ui.theme import HURT
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import IconButton
from game.ui.widgets.text_box import clipboard_text

if TYPE_CHECKING:
    from PIL.Image import Image

_BUTTON = 60


class ArtBar:
    def __init__(self, scene: Scene, area: FRect, editing: Editing) -> None:
        self._scene = scene
        self._app = scene.app
        self._area = area
        self._editing = editing
        self._art = ""
        self.picture: Path | None = None
        self._flaw = ""
        self._seen: set[Path] = set()
        self._busy = 0
        actions: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("folder", "Browse", self.browse),
            ("paste", "Paste", self.paste),
            ("hand", "Borrow", self._borrow),
            ("crop", "Frame", self.reframe),
            ("close", "Remove", partial(editing.change, art="")),
        )
        buttons = [
            IconButton(icon, label, (place.centerx, place.top + _BUTTON / 2), action, _BUTTON)
            for (icon, label, action), place in zip(actions, Row.even(below_label(area), len(actions)), strict=True)
        ]
        self._frame, self._remove = buttons[-2:]
        self.widgets: list[Widget] = [*buttons]
        self.update()

    def update(self) -> None:
        if self._art != (art := self._editing.draft.art):
            self._art, self.picture, self._flaw = art, None, ""
            if art and not built_in().find(art):
                try:
                    self.picture = picture_in(self._app.collection.cards_folder, self._editing.folder, art)
                    self._seen.add(self.picture)
                except ValueError as error:
                    self._flaw = f"{art}: {error}"
        self._frame.enabled, self._remove.enabled = self.picture is not None, bool(art)

    def tidy_up(self) -> None:
        """The squares that were tried and not kept."""
        collection = self._app.collection
        spared = [draft.art for draft in (*collection.drawer.deleted, self._editing.draft)]
        self._app.errands.send(partial(pictures.discard_unused, collection.cards_folder, self._seen, spared))

    def draw(self, canvas: Canvas) -> None:
        if self._flaw:
            draw_label(canvas, "Picture", self._area, self._flaw, HURT)
        else:
            draw_label(canvas, "Picture", self._area, "One moment…" if self._busy else "Or drop one on the window")

    # Where a picture comes from

    def browse(self) -> None:
        self._app.scenes.push(FileBrowserScene(self._app, "Choose a Picture", pictures.SUFFIXES, self.take_file))

    def take_file(self, path: Path) -> None:
        self._fetch(path.name, partial(open_picture, path), self._frame_new)

    def paste(self) -> None:
        """Text is asked for last: on X11, SDL empties a clipboard that is slow to answer, as a large picture is."""

        def take(copied: "Image | Path | None") -> None:
            self._busy -= 1
            if self._scene not in self._app.scenes:
                return
            if (copied := copied or picture_named_in(clipboard_text())) is None:
                self._app.refuse("No picture was found on the clipboard. Copy one, or save it and press Browse.")
            else:
                self.take_file(copied) if isinstance(copied, Path) else self._frame_new(copied)

        self._busy += 1
        self._app.errands.send(copied_picture, take)

    def adopt(self, path: Path) -> None:
        """Another card's picture, as that card shows it."""
        self._fetch(path.name, partial(open_picture, path), lambda picture: self._keep(picture, None, Framing()))

    def reframe(self) -> None:
        if self.picture:
            whole, framing = pictures.origin_of(self.picture) or (None, Framing())
            source = whole or self.picture
            self._fetch(source.name, partial(open_picture, source), partial(self._open, whole, framing))

    def _borrow(self) -> None:
        def borrow(card: Card) -> None:
            self._editing.change(art=card.art or card.id)

        self._app.scenes.push(CardPickerScene(self._app, "Borrow a Picture", built_in(), borrow))

    def _fetch(self, what: str, read: Callable[[], "Image"], then: Callable[["Image"], object]) -> None:
        def attempt() -> "Image | ValueError":
            try:
                return read()
            except ValueError as error:
                return error

        def fetched(picture: "Image | ValueError") -> None:
            self._busy -= 1
            if isinstance(picture, ValueError):
                self._app.refuse(f"{what} cannot be used: {picture}.")
            elif self._scene in self._app.scenes:
                then(picture)

        self._busy += 1
        self._app.errands.send(attempt, fetched)

    # Framing and keeping it

    def _frame_new(self, picture: "Image") -> None:
        self._open(None, Framing(), picture)

    def _open(self, whole: Path | None, framing: Framing, picture: "Image") -> None:
        card, keep = self._editing.draft.sketch(), partial(self._keep, picture, whole)
        self._app.scenes.return_to(self._scene)
        self._app.scenes.push(FramingScene(self._app, card, surface_of(picture), framing, keep))

    def _keep(self, picture: "Image", whole: Path | None, framing: Framing) -> None:
        """It waits for the disk, so that the card has its picture even if the editor is closed next."""
        folder = self._app.collection.cards_folder
        try:
            square = pictures.keep_square(folder, picture, framing, whole)
        except OSError as error:
            self._app.refuse(f"The picture could not be saved in {folder}: {error.strerror}.")
            return
        self._editing.end_run()
        self._editing.change(art=Path(os.path.relpath(square.resolve(), self._editing.folder.resolve())).as_posix())
