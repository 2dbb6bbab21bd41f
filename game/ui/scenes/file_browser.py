"""Choosing a file, without leaving the game."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

import pygame
from pygame import Surface, Vector2
from pygame.transform import smoothscale

from game.catalog.problems import one_of
from game.storage.browsing import Listing, listing_of, usual_places
from game.storage.workshop import pictures
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.own_pictures import open_picture, surface_of
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, CREAM, GOLD, HURT, MUTED, SMALL
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, IconButton, Painted
from game.ui.widgets.pager import Pager
from game.ui.widgets.text_box import TextBox
from game.ui.widgets.values import attribute

_COLUMNS, _ROWS = 6, 3
_THUMBNAIL = 160
_UP = Term("folder", "Up", "To the folder that holds this one.")


class FileBrowserScene(PanelScene):
    """It lists folders and the files with those `suffixes`, and closes itself before calling `chosen`."""

    _left_at: ClassVar[dict[tuple[Path, str], Path]] = {}  # by data folder and title

    def __init__(
        self,
        app: Context,
        title: str,
        suffixes: Collection[str],
        chosen: Callable[[Path], object],
        start: Path | None = None,
    ) -> None:
        super().__init__(app, title, 1640, 1000)
        self._suffixes = suffixes
        self._chosen = chosen
        self._listing: Listing | None = None
        self._thumbnails: dict[Path, Surface | None] = {}
        self._asking = False
        places = usual_places()
        self.folder = (
            start or self._left_at.get((app.folder.root, title)) or next(iter(places.values()), app.folder.root)
        )
        self.address = str(self.folder)
        side, main = Row(self.inside, 230, REST, gap=24)
        bar, self._well, footer = Column(main, 56, REST, 60, gap=14)
        up, address = Row(bar, 56, REST, gap=12)
        self._address = TextBox(address, attribute(self, "address"), "Type or paste a path", 1000, BODY.sized(25))
        cells = Grid(inset(self._well, 12, 12, 12), _COLUMNS, _ROWS, (6, 6))
        self._cells = [
            Painted(cell, partial(self._draw_cell, n), partial(self._pick, n)) for n, cell in enumerate(cells)
        ]
        self._pages = Pager[Path](around(footer.center, 420, footer.height), len(cells), self._show_page)
        self.page_with(self._pages)
        self.widgets = [*self._cells, IconButton("left", "", up.center, self._go_up, up.height, _UP), self._address]
        for (name, path), place in zip(places.items(), Column.repeated(side, len(places), 56, gap=10), strict=True):
            self.widgets.append(Button(name, place, partial(self.go_to, path)))
        self.widgets += self._pages.widgets
        self.add_close_button()
        self.go_to(self.folder)

    def go_to(self, folder: Path) -> None:
        self.folder = self._left_at[self.app.folder.root, self.title] = folder
        self.address, self._listing = str(folder), None
        self._pages.offer([])

        def show(listing: Listing) -> None:
            if folder == self.folder:
                self._listing = listing
                self._pages.offer(listing.folders + listing.files, page=0)

        self.app.errands.send(partial(listing_of, folder, self._suffixes), show)

    def _go_up(self) -> None:
        self.go_to(self.folder.parent)

    def _show_page(self) -> None:
        self._thumbnails = {}
        for index, cell in enumerate(self._cells):
            cell.visible = index < len(self._pages.showing)

    def _is_folder(self, path: Path) -> bool:
        return self._listing is not None and path in self._listing.folders

    def _pick(self, index: int) -> None:
        path = self._pages.showing[index]
        self.go_to(path) if self._is_folder(path) else self._choose(path)

    def _choose(self, path: Path) -> None:
        self.app.scenes.leave(self)
        self._chosen(path)

    def moment(self) -> object:
        return self.folder

    def dropped(self, path: Path) -> bool:
        self._follow(path)
        return True

    def key_pressed(self, key: Key) -> bool:
        if self._address.active and key.code in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._address.active = False
            with suppress(RuntimeError):  # "~somebody" who is nobody
                self._follow(self.folder / Path(self.address.strip().strip("\"'")).expanduser())
            return True
        return super().key_pressed(key)

    def _follow(self, path: Path) -> None:
        is_file = False
        with suppress(OSError):
            is_file = path.is_file()
        self._choose(path) if is_file else self.go_to(path)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        wanted = (path for path in self._pages.showing if path.suffix.lower() in pictures.SUFFIXES)
        if not self._asking and (path := next((each for each in wanted if each not in self._thumbnails), None)):
            self._asking = True  # one at a time, so that turning the page does not wait for the last page's
            self.app.errands.send(partial(_thumbnail, path), partial(self._take_thumbnail, path))

    def _take_thumbnail(self, path: Path, thumbnail: Surface | None) -> None:
        self._thumbnails[path], self._asking = thumbnail, False

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/inset", self._well)
        if self._listing and not self._pages.items:
            kinds = one_of(self._suffixes)
            words = self._listing.problem or f"Nothing here ends in {kinds}"
            style = BODY.coloured(HURT if self._listing.problem else MUTED)
            canvas.text(words, self._well.center, style, max_width=self._well.width - 60)
        elif self._listing:
            canvas.text(self._listing.problem, (self._well.left, self._well.bottom + 44), SMALL, "midleft")

    def _draw_cell(self, index: int, canvas: Canvas, cell: Painted) -> None:
        path, at = self._pages.showing[index], Vector2(cell.rect.centerx, cell.rect.top + 90)
        if cell.glow > 0.3:
            canvas.box(cell.rect, "#ffffff18", radius=12)
        if thumbnail := self._thumbnails.get(path):
            width, height = Vector2(thumbnail.get_size()) * _THUMBNAIL / max(thumbnail.get_size())
            size = canvas.pixels((width, height))
            canvas.put(canvas.pictures.composed.get((thumbnail, size), lambda: smoothscale(thumbnail, size)), at)
        elif self._is_folder(path):
            canvas.draw("icon/folder", at, 104)
        else:
            canvas.draw("icon/picture" if path.suffix.lower() in pictures.SUFFIXES else "icon/log", at, 88, alpha=0.6)
        style = BODY.sized(22).coloured(GOLD if cell.glow > 0.5 else CREAM)
        canvas.text(path.name, (at.x, cell.rect.bottom - 24), style, max_width=cell.rect.width - 14)


def _thumbnail(path: Path) -> Surface | None:
    try:
        return surface_of(open_picture(path, 2 * _THUMBNAIL))
    except ValueError:
        return None
