"""The editor: a live card beside its fields."""

from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.catalog.typed_text import name_key
from game.play.sandbox import Sandbox
from game.rules.cards import NO_TEXT, Card
from game.storage.workshop import pictures
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import card_face, card_halo
from game.ui.draw.weather import Weather
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import FOOTER, LandscapeScene
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.scenes.workshop.art_bar import ArtBar
from game.ui.scenes.workshop.editing import Editing
from game.ui.scenes.workshop.form import Form
from game.ui.scenes.workshop.price_plate import PricePlate
from game.ui.scenes.workshop.reading import CardReader
from game.ui.scenes.workshop.sandbox import sandbox_table
from game.ui.scenes.workshop.text_panel import TextPanel
from game.ui.theme import CAPTION, HURT, look_of
from game.ui.widgets.base import Key
from game.ui.widgets.buttons import Button, IconButton, Painted
from game.ui.widgets.text_box import clipboard_text

_LEFT, _FIELDS, _TEXT = Row(FRect(40, 116, 1840, 852), 500, 610, REST, gap=16)
_SHOWCASE, _PRICE = Column(_LEFT, REST, 166, gap=8)
_ZOOM = 1.2


class CardEditorScene(LandscapeScene):
    brightness = 100

    def __init__(self, app: Context, editing: Editing) -> None:
        super().__init__(app, editing.draft.realm, "Card Editor")
        self.editing = editing
        fields, art = Column(inset(_FIELDS, 40, 36, 30), REST, 122, gap=12)
        others = [card for card in app.collection.library if name_key(card.name) in editing.rivals.names]
        self.form = Form(fields, editing)
        self.art = ArtBar(self, art, editing)
        self.text = TextPanel(self, inset(_TEXT, 40, 36, 36), editing, others)
        self.price = PricePlate(_PRICE, editing)
        self._reader = CardReader(app, [card.name for card in others], self.price.show)
        self._face: tuple[object, Card] | None = None
        self._pictured: tuple[object, Card] | None = None
        self._sandbox: Sandbox | None = None
        self._undo = IconButton("undo", "Undo", (_FIELDS.left + 60, FOOTER[1] - 10), self._take_back, 60)
        self._redo = IconButton("redo", "Redo", (_FIELDS.left + 150, FOOTER[1] - 10), editing.redo, 60)
        portrait = around((_SHOWCASE.centerx, _SHOWCASE.centery - 120 * _ZOOM), 280 * _ZOOM, 240 * _ZOOM)
        self.widgets = [
            *self.form.widgets,
            *self.art.widgets,
            *self.text.widgets,
            *self.price.widgets,
            Painted(portrait, lambda _canvas, _button: None, self._change_picture),
            self._undo,
            self._redo,
            Button("Try It", FRect(1560, 980, 320, 76), self.try_it, "green"),
        ]
        self.add_back_button()
        self._boxes = [self.form.name, self.form.tribe, self.form.flavour, self.text.box]
        if editing.filed is None and not app.pointer.by_keyboard:
            self.focus(self.form.name)
            self.form.name.buffer.select(0, len(editing.draft.name))

    # The card

    @property
    def card(self) -> Card:
        """As it looks just now, with the name that is being typed. A picture is too slow to make for each letter."""
        saved, reading = self.editing.draft, self._reader.reading
        draft, script = replace(saved, name=self.form.typed_name) if self.form.name.active else saved, NO_TEXT
        if reading:
            draft = replace(draft, text=reading.review.house_text or reading.text)
            script = reading.review.script or NO_TEXT
        look = (saved.name, saved.type, saved.realm, saved.art, self.art.picture)
        if self._pictured is None or self._pictured[0] != look:
            self._pictured = look, saved.sketch()
            self._pictured[1].picture = self.art.picture
        if self._face is None or self._face[0] != (draft, script, look):
            self._face = (draft, script, look), draft.sketch(script)
            self._face[1].redraft_of = self._pictured[1]
        return self._face[1]

    def _change_picture(self) -> None:
        self.art.reframe() if self.art.picture else self.art.browse()

    def _take_back(self) -> None:
        self.form.commit_name()
        self.editing.undo()

    # Trying it

    def try_it(self) -> None:
        """What is played is what was saved, loaded as any card is."""
        self.form.commit_name()
        self.focus(None)
        self.editing.wanted = True
        if self.editing.make_safe():
            self.app.own_cards.reload(self._open_sandbox, quietly=True)
        else:
            self.app.refuse(f"The card has to be saved before it can be tried. {self.editing.failure}.")

    def _open_sandbox(self) -> None:
        cards, draft = self.app.collection.cards, self.editing.draft
        card = cards.library.find(draft.card_id)
        if not self.app.scenes or self.app.scenes.top is not self:
            return
        if card is None or card not in cards.files or self.editing.rivals.objection(draft.name):
            about = f'card "{draft.name}": '
            cause = next((each.partition(about)[2] for each in cards.problems if about in each), "it did not load")
            self.app.refuse(f"It cannot be played yet: {cause}")
            return
        if self._sandbox:
            self._sandbox.take(card, cards.library)
        self._sandbox = self._sandbox or Sandbox(card, cards.library)
        self.app.scenes.push(sandbox_table(self.app, self._sandbox))

    # Life on the stack

    def interrupted(self) -> None:
        """Another screen is opening, or the window has lost the keyboard."""
        super().interrupted()
        if self not in self.app.scenes or self.app.scenes.top is not self:
            self.price.pause()
            self.form.commit_name()
        self.editing.make_safe()

    def closed(self) -> None:
        self.price.close()
        self.form.commit_name()
        self.editing.close()
        self.art.update()
        self.art.tidy_up()

    def back(self) -> None:
        """Esc first leaves the box that is being typed in."""
        self.form.commit_name()
        if self.text_field:
            self.focus(None)
        else:
            leave_once_saved(self.app, "The card", self.editing.make_safe, super().back)

    def update(self, seconds: float) -> None:
        self.form.update()
        super().update(seconds)
        draft = self.editing.draft
        self._reader.update(draft)
        self.art.update()
        self.text.update(self._reader.reading)
        self.price.update(seconds)
        self.editing.update(seconds)
        self._undo.enabled, self._redo.enabled = self.editing.can_undo, self.editing.can_redo
        if draft.realm != self.weather.realm:
            self.weather = Weather(draft.realm)

    # Input

    def dropped(self, path: Path) -> bool:
        if is_picture := path.suffix.lower() in pictures.SUFFIXES:
            self.art.take_file(path)
        return is_picture

    def key_pressed(self, key: Key) -> bool:
        box = next((each for each in self._boxes if each.active), None)
        if key.code == pygame.K_TAB and not key.shift and self.text.complete():
            return True
        if box and key.code == pygame.K_TAB and not self.app.pointer.by_keyboard:
            self.focus(self._boxes[(self._boxes.index(box) + (-1 if key.shift else 1)) % len(self._boxes)])
        elif key.command and key.code == pygame.K_v and not (box and clipboard_text()):
            if not key.repeated:
                self.art.paste()
        elif key.command and key.code in (pygame.K_z, pygame.K_y) and not box:
            self.editing.redo() if key.shift or key.code == pygame.K_y else self._take_back()
        else:
            return super().key_pressed(key)
        return True

    # Drawing

    def draw_content(self, canvas: Canvas) -> None:
        card, editing = self.card, self.editing
        canvas.put(card_halo(canvas, card, _ZOOM, look_of(card.realm).glow, 26), _SHOWCASE.center, alpha=0.5)
        canvas.put(card_face(canvas, card, _ZOOM), _SHOWCASE.center)
        canvas.plate("panel/panel", _FIELDS)
        canvas.plate("panel/panel", _TEXT)
        for part in (self.form, self.art, self.text, self.price):
            part.draw(canvas)
        if editing.failure:
            words = f"Not saved. {editing.failure}"
        elif editing.unsaved:
            words = "Saving…"
        else:
            words = f'Saved as "{editing.draft.name}"' if editing.filed else "Every change is saved as you make it"
        style = CAPTION.sized(24).coloured(HURT if editing.failure else CAPTION.colour)
        canvas.text(words, (1530, FOOTER[1]), style, "midright", max_width=740)
