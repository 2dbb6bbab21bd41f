"""Choosing which part of a picture a card shows."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect, Surface, Vector2

from game.rules.cards import Card
from game.storage.workshop.pictures import MOST_ZOOM, Framing
from game.ui.draw import strokes
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD
from game.ui.layout import REST, Column, Row
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BUTTON, SMALL, look_of
from game.ui.widgets.base import Key, Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.values import Slider, Value

_ZOOM = 1.5  # of the card
_ART = around((200, 172), 340, 340)  # where a card's face puts its picture
_SHOWN_HEIGHT = 345  # of the card: down to its name
_NOTCH = 0.06
_KEY_STEP = 24
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


class Viewfinder(Widget):
    """The picture slides behind the top of the card. A keyboard takes hold of it with Enter, and lets go likewise."""

    sound = None
    scrolls = True

    def __init__(self, rect: FRect, card: Card, picture: Surface, framing: Framing) -> None:
        super().__init__(rect)
        self.framing = framing.within(picture.get_size())
        self.zoom = Value(lambda: math.log(self.framing.zoom, MOST_ZOOM), self._set_zoom)
        self._card = card
        self._picture = picture
        self._corner = Vector2(rect.centerx - CARD.centerx * _ZOOM, rect.centery - _SHOWN_HEIGHT / 2 * _ZOOM)
        self._square = FRect(self._corner + Vector2(_ART.topleft) * _ZOOM, Vector2(_ART.size) * _ZOOM)
        self._grabbed = Vector2()
        self._scaled: tuple[object, Surface] | None = None
        self.keyed = False

    def _set_zoom(self, share: float) -> None:
        self.framing = self.framing._replace(zoom=MOST_ZOOM**share).within(self._picture.get_size())

    @property
    def _whole(self) -> FRect:
        """Where all of the picture lies."""
        left, top, side = self.framing.square(self._picture.get_size())
        scale = self._square.width / side
        return FRect(self._square.topleft - Vector2(left, top) * scale, Vector2(self._picture.get_size()) * scale)

    def _slide(self, by: Vector2) -> None:
        (x, y, zoom), whole = self.framing, self._whole
        self.framing = Framing(x - by.x / whole.width, y - by.y / whole.height, zoom).within(self._picture.get_size())

    def press(self, at: Vector2) -> None:
        self._grabbed = at

    def drag(self, at: Vector2) -> None:
        if at != self._grabbed:
            self._slide(at - self._grabbed)
        self._grabbed = at

    def scroll(self, notches: float) -> None:
        self._set_zoom(self.zoom.get() + notches * _NOTCH)

    def key(self, key: Key, *, hovered: bool) -> bool:
        if hovered and key.code in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            self.keyed ^= not key.repeated
        elif hovered and self.keyed and key.code in _ARROWS:
            self._slide(Vector2(_ARROWS[key.code]) * _KEY_STEP)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.plate("panel/inset", self.rect)
        view = self.rect.inflate(-12, -12)
        with canvas.clipped(view):
            self._draw_picture(canvas, view)
            canvas.put(canvas.sheet(("viewfinder", self._card), view.size, self._paint_frame), view.center)

    def _draw_picture(self, canvas: Canvas, view: FRect) -> None:
        """Only the part in sight is scaled, since all of it at the closest zoom could be huge."""
        whole, size = self._whole, Vector2(self._picture.get_size())
        scale = whole.width / size.x
        part = pygame.Rect((Vector2(view.topleft) - whole.topleft) / scale, Vector2(view.size) / scale)
        part = part.inflate(4, 4).clip(self._picture.get_rect())
        pixels = canvas.pixels((part.width * scale, part.height * scale))
        if self._scaled is None or self._scaled[0] != (part, pixels):
            self._scaled = (part, pixels), pygame.transform.smoothscale(self._picture.subsurface(part), pixels)
        canvas.put(self._scaled[1], whole.topleft + Vector2(part.topleft) * scale, "topleft")

    def _paint_frame(self, sheet: Canvas) -> None:
        frame, size = f"card/{self._card.type}", (CARD.width * _ZOOM, CARD.height * _ZOOM)
        at = self._corner - self.rect.inflate(-12, -12).topleft + Vector2(size) / 2
        sheet.box(sheet.bounds, "#0b0710b8")
        sheet.draw(f"{frame}-body", at, size, tint=look_of(self._card.realm).frame)
        window = sheet.picture(f"{frame}-window", size, "#000000")
        corner = window.get_rect(center=sheet.place(at)).topleft
        sheet.stamp([strokes.whole(window, corner, blend=pygame.BLEND_RGBA_SUB)])
        sheet.draw(f"{frame}-trim", at, size)
        sheet.text(self._card.name, at + Vector2(0, 32 * _ZOOM), BUTTON.sized(27 * _ZOOM), max_width=286 * _ZOOM)


class FramingScene(PanelScene):
    def __init__(
        self, app: Context, card: Card, picture: Surface, framing: Framing, framed: Callable[[Framing], object]
    ) -> None:
        super().__init__(app, "Frame the Picture", 1240, 990)
        self._framed = framed
        view, self._advice, zoom, buttons = Column(self.inside, REST, 36, 56, 72, gap=10)
        self.viewfinder = Viewfinder(view, card, picture, framing)
        use, cancel = Row.centred(buttons.center, 2, (340, 68))
        self._zoom = around(zoom.center, 620, zoom.height)
        self.widgets = [
            Button("Use This", use, self._use, "green"),
            Button("Cancel", cancel, self.back),
            Slider(self._zoom, self.viewfinder.zoom),
            self.viewfinder,
        ]

    def _use(self) -> None:
        self.app.scenes.pop()
        self._framed(self.viewfinder.framing)

    def draw_content(self, canvas: Canvas) -> None:
        advice = "Drag the picture to move it. The wheel zooms."
        if self.app.pointer.by_keyboard:
            advice = (
                "The arrows move it. Enter lets go."
                if self.viewfinder.keyed
                else "Enter on the picture takes hold of it."
            )
        canvas.text(advice, self._advice.center, SMALL)
        canvas.draw("icon/search", (self._zoom.left - 16, self._zoom.centery), 36)
