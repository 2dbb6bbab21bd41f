"""The Workshop's first screen: the player's cards, finished or not."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.catalog.picture_files import picture_in
from game.catalog.problems import CatalogError, counted
from game.catalog.typed_text import name_key
from game.rules.cards import Card, Realm
from game.storage.workshop import pictures
from game.storage.workshop.drafts import BLANK, UNNAMED, Draft
from game.storage.workshop.drawer import Filed
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, card_back, card_face, card_halo
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.scene import Context
from game.ui.scenes.decks.workshop import WorkshopScene as CardFilesScene
from game.ui.scenes.panels import FOOTER, LandscapeScene
from game.ui.scenes.printing import PrintScene
from game.ui.scenes.sharing.sets import SetsScene
from game.ui.scenes.workshop.card_picker import CardPickerScene
from game.ui.scenes.workshop.editing import Editing, Rivals
from game.ui.scenes.workshop.editor import CardEditorScene
from game.ui.theme import BODY, CAPTION, HURT, SMALL, SUBHEADING, look_of
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, Clickable, IconButton, Painted
from game.ui.widgets.pager import Pager
from game.ui.widgets.text_box import TextBox
from game.ui.widgets.values import attribute

_SIDE, _SHELF = Row(FRect(40, 116, 1840, 852), 420, REST, gap=10)
_NEW, _COPY_ANY, _RULE, _MIDDLE, _SECOND_RULE, _SEARCH, _ASIDE, _UNDO = Column(
    inset(_SIDE, 36, 44, 44), 80, 68, 24, REST, 24, 54, 40, 64, gap=14
)
_SHARING = Column.repeated(_MIDDLE, 3, 64, gap=14)
_COLUMNS, _ROWS = 5, 2
_ZOOM = 0.66
_TOOL = 46
_FAN: tuple[tuple[Realm, int, int], ...] = (("ember", -190, 10), ("frost", 190, -10), ("wild", 0, 0))
_COPY = Term("hand", "Copy", "Starts a new card from this one.")
_PRINT = Term("deck", "Print", "The finished cards that are listed, for a real table. Search to print only some.")
_DELETE = Term("close", "Delete", "It can be undone. Decks keep its place, marked as unknown.")


class MyCardsScene(LandscapeScene):
    """The card that was changed last comes first."""

    brightness = 100

    def __init__(self, app: Context) -> None:
        super().__init__(app, "forge", "Workshop")
        self.cards: list[Filed] | None = None
        self.search = ""
        self._faces: dict[Filed, tuple[Card, bool]] = {}  # and whether it can be played
        self._working = 0
        self._listed_with: object = None
        self._has_changed = True  # perhaps, by hand
        self._editing: Editing | None = None
        places = Grid(_SHELF, _COLUMNS, _ROWS)
        self.cells = [self._cell(index, place) for index, place in enumerate(places)]
        self._pages = Pager[Filed](around((_SHELF.centerx, FOOTER[1]), 528, 68), len(places), self._show_page)
        self.page_with(self._pages)
        self._search = TextBox(_SEARCH, attribute(self, "search", self._filter), "Search my cards", 60)
        self._files = Button("Card Files", _SHARING[2], self._open_files)
        self._print = Button("Print", _SHARING[1], self._open_printing, tip=_PRINT)
        self._undo = Button("Undo Delete", _UNDO, self._undo_delete, "blue")
        self.widgets = [
            Button("New Card", _NEW, self.new_card, "green"),
            Button("Start From a Card", _COPY_ANY, self._pick_model),
            Button("Sets and Sheets", _SHARING[0], lambda: app.scenes.push(SetsScene(app))),
            self._print,
            self._files,
            self._search,
            self._undo,
        ]
        self.widgets += [*(widget for cell in self.cells for widget in cell), *self._pages.widgets]
        self.add_back_button()
        self._show_page()

    def _cell(self, index: int, place: FRect) -> list[Clickable]:
        def on_card(action: Callable[[Filed], object]) -> Callable[[], object]:
            return lambda: self._working or action(self._pages.showing[index])

        face, tools = Column(place, CARD.height * _ZOOM, _TOOL, gap=0)
        copy, delete = Row.centred(tools.center, 2, (_TOOL, _TOOL), 14)
        return [
            Painted(inset(face, 16, 8, 8), partial(self._draw_card, index), on_card(self.edit)),
            IconButton("hand", "", copy.center, on_card(self._copy_own), _TOOL, _COPY),
            IconButton("close", "", delete.center, on_card(self.delete), _TOOL, _DELETE),
        ]

    # Keeping up with the files

    def shown(self) -> None:
        if editing := self._editing:
            self._has_changed, self._editing = editing.has_written, None
        self._refresh(editing.draft if editing else None)

    def _refresh(self, reveal: Draft | None = None) -> None:
        self._working += 1
        drawer = self.app.collection.drawer

        def show(cards: list[Filed]) -> None:
            self._working -= 1
            self.cards, self._faces, self._listed_with = cards, {}, self.app.collection.cards
            self._filter()
            if found := next((card for card in self._pages.items if reveal and card.draft.name == reveal.name), None):
                self._pages.reveal(found)

        if self._has_changed:
            self._has_changed = False
            self.app.own_cards.reload(quietly=True)
        self.app.errands.send(lambda: sorted(drawer.cards(), key=_age), show)

    def _filter(self) -> None:
        def fits(draft: Draft) -> bool:
            words = name_key(f"{draft.name} {draft.text} {draft.tribe} {draft.type} {draft.realm} {draft.rarity}")
            return all(word in words for word in name_key(self.search).split())

        self._pages.offer([card for card in self.cards or () if fits(card.draft)])

    def _show_page(self) -> None:
        for index, cell in enumerate(self.cells):
            for widget in cell:
                widget.visible = index < len(self._pages.showing)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        collection = self.app.collection
        if not self._working and self._listed_with is not collection.cards:
            self._refresh()
        self._print.enabled = bool(collection.cards.files and self._pages.items)
        self._undo.visible = bool(collection.drawer.deleted)

    # Making and changing cards

    def _rivals(self, of: Filed | None = None) -> Rivals:
        collection = self.app.collection
        others = [card for card in collection.library if card not in collection.cards.files]
        return Rivals([*others, *(card.draft for card in self.cards or () if card != of)], collection.drawer.deleted)

    def _open(self, editing: Editing) -> CardEditorScene:
        self._editing, self.search = editing, ""
        self.app.scenes.push(editor := CardEditorScene(self.app, editing))
        return editor

    def edit(self, card: Filed) -> None:
        self._open(Editing(self.app, card, self._rivals(card)))

    def new_card(self, model: Draft = BLANK, name: str = UNNAMED) -> CardEditorScene:
        self.app.errands.deliver(wait=True)  # its name must not be that of a card still being listed
        rivals = self._rivals()
        editing = Editing(self.app, rivals.named(replace(model, plural=""), rivals.free_name(name)), rivals)
        editing.wanted = model is not BLANK
        return self._open(editing)

    def _pick_model(self) -> None:
        self.app.scenes.push(CardPickerScene(self.app, "Start From a Card", self.app.collection.library, self.copy))

    def copy(self, card: Card) -> None:
        model = Draft.read(self.app.collection.library.spec(card).as_table())
        self._copy(replace(model, art=card.art or ("" if card.custom else card.id)), card.picture)

    def _copy_own(self, card: Filed) -> None:
        self._copy(card.draft, self._face_of(card)[0].picture)

    def _copy(self, model: Draft, picture: Path | None) -> None:
        folder = self.app.collection.cards_folder.resolve()
        is_at_hand = picture is not None and picture.is_relative_to(folder)
        if picture:
            model = replace(model, art=picture.relative_to(folder).as_posix() if is_at_hand else "")
        is_own = any(card.draft.name == model.name for card in self.cards or ())
        editor = self.new_card(model, model.name if is_own else f"My {model.name}")
        if picture and not is_at_hand:
            editor.art.adopt(picture)

    def delete(self, card: Filed) -> None:
        self._change_files(partial(self.app.collection.drawer.delete, card), f'"{card.draft.name}" was not deleted.')

    def _undo_delete(self) -> None:
        drawer = self.app.collection.drawer
        if not drawer.deleted or self._working:
            return
        if name_key(name := drawer.deleted[-1].name) in self._rivals().names:
            self.app.refuse(f'Another card is called "{name}" now. Rename that one first.')
        else:
            self._change_files(drawer.undo_delete, "The card could not be brought back.", drawer.deleted[-1])

    def _change_files(self, change: Callable[[], None], failure: str, reveal: Draft | None = None) -> None:
        def attempt() -> None:
            try:
                change()
            except CatalogError as error:
                self.app.folder.notices.append(f"{failure} {error}.")

        self.app.errands.send(attempt)
        self._has_changed = True
        self._refresh(reveal)

    def _open_printing(self) -> None:
        faces = map(self._face_of, self._pages.items)
        self.app.scenes.push(PrintScene(self.app, "My Cards", [card for card, loaded in faces if loaded]))

    def _open_files(self) -> None:
        self._has_changed = True
        self.app.scenes.push(CardFilesScene(self.app))

    # Input

    def subject_at(self, at: Vector2) -> object:
        widget, cells = self.widget_at(at), zip(self._pages.showing, self.cells, strict=False)
        return next((card.draft.name for card, cell in cells if widget in cell), None) or super().subject_at(at)

    def dropped(self, path: Path) -> bool:
        if is_picture := path.suffix.lower() in pictures.SUFFIXES:
            self.new_card().art.take_file(path)
        return is_picture

    def key_pressed(self, key: Key) -> bool:
        if key.command and key.code == pygame.K_z and not self._search.active:
            self._undo_delete()
            return True
        return super().key_pressed(key)

    # Drawing

    def _face_of(self, filed: Filed) -> tuple[Card, bool]:
        if filed not in self._faces:
            collection, draft = self.app.collection, filed.draft
            card = collection.library.find(draft.card_id)
            loaded = card and collection.cards_folder / collection.cards.files.get(card, "") == filed.path
            if not (card and loaded):
                card = draft.sketch()
                with suppress(ValueError):
                    card.picture = picture_in(collection.cards_folder, filed.path.parent, draft.art)
            self._faces[filed] = card, bool(loaded)
        return self._faces[filed]

    def _draw_card(self, index: int, canvas: Canvas, cell: Painted) -> None:
        card, loaded = self._face_of(self._pages.showing[index])
        at = Vector2(cell.rect.centerx, cell.rect.centery - 6 * cell.glow)
        canvas.put(card_halo(canvas, card, _ZOOM, look_of(card.realm).glow), at, alpha=cell.glow)
        canvas.put(card_face(canvas, card, _ZOOM), at)
        if not loaded:
            ribbon = around(at + Vector2(0, -26), 190, 42)
            canvas.plate("panel/button-red", ribbon)
            canvas.text("Unfinished", ribbon.center, CAPTION.sized(23))

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", _SIDE)
        for rule in (_RULE, _SECOND_RULE):
            canvas.draw("panel/divider", rule.center, (rule.width, rule.width / 25))
        if self.cards == []:
            self._draw_welcome(canvas)
        elif self.cards and not self._pages.items:
            canvas.text("None of your cards has those words.", _SHELF.center, BODY.sized(34))
        collection = self.app.collection
        if deleted := collection.drawer.deleted:
            words = f'"{deleted[-1].name}" was deleted.'
        else:
            words = counted(len(self.cards), "card") if self.cards else "No cards yet" * (self.cards == [])
        canvas.text(words, (_ASIDE.centerx, _ASIDE.centery), SMALL, max_width=_ASIDE.width)
        if problems := collection.cards.problems:
            at = (self._files.rect.centerx, self._files.rect.bottom + 20)
            canvas.text(f"It lists {counted(len(problems), 'problem')}.", at, SMALL.coloured(HURT))

    def _draw_welcome(self, canvas: Canvas) -> None:
        x, y = _SHELF.center
        for realm, across, angle in _FAN:
            back = canvas.turned(card_back(canvas, realm, 0.7), angle, resting=True)
            canvas.put(back, (x + across, y - 130 + abs(angle) * 2))
        canvas.text("Make a card of your own", (x, y + 150), SUBHEADING.sized(44))
        words = "Write what it does in plain words, see what it should cost, and play it at once."
        canvas.text(words, (x, y + 210), CAPTION.sized(30)._replace(face="body"))


def _age(card: Filed) -> tuple[float, Path, int]:
    try:
        return -card.path.stat().st_mtime, card.path, card.place
    except OSError:
        return 0, card.path, card.place
