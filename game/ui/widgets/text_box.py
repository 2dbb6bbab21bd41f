"""A box of wrapped text that is edited as in any other program."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.theme import BODY, CREAM, DIM, GOLD, Colour, Style
from game.ui.widgets.base import Key
from game.ui.widgets.text_buffer import TextBuffer
from game.ui.widgets.text_layout import TextLayout
from game.ui.widgets.values import TextField, Value

_DOUBLE_CLICK_SECONDS = 0.5
_MARGIN = 18
_LEADING = 1.28
_SELECTION = "#3f78d0b0"
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Mark(NamedTuple):
    """A wavy line under part of the text."""

    start: int
    end: int
    colour: Colour


def clipboard_text() -> str:
    with suppress(pygame.error, UnicodeError):  # it holds something that is not text
        return pygame.scrap.get_text()
    return ""


class TextBox(TextField):
    """With room for only one row, it scrolls sideways instead of wrapping. Enter and Tab leave it."""

    sound = None
    key_sound = None

    def __init__(self, rect: FRect, value: Value[str], prompt: str, max_length: int, style: Style = BODY) -> None:
        super().__init__(rect, value, prompt, max_length)
        self.buffer = TextBuffer(value.get(), max_length)
        self.style = style
        self.marks: Sequence[Mark] = ()
        self.ghost = ""  # shown faintly after the end of the text
        self.bold: Callable[[str], Sequence[range]] = lambda _: ()
        self._wraps = rect.height > style.size * 2.6
        self._scale, self._growth = 1.0, 1.0  # those of the last canvas
        self._laid_out: tuple[object, TextLayout] | None = None
        self._scrolled = Vector2()
        self._followed: object = None
        self._moved_at = 0.0
        self._clicks = (0, -math.inf, 0)  # how many in a row, and the time and place of the last
        self._column: float | None = None  # that Up and Down keep to

    # Changing the text

    def edit(self, change: Callable[[TextBuffer], object]) -> None:
        self._catch_up()
        change(self.buffer)
        self._moved_at = self._clock
        if self.buffer.text != self.value.get():
            self.value.set(self.buffer.text)

    def _catch_up(self) -> None:
        if self.buffer.text != self.value.get():
            self.buffer.take(self.value.get())

    def update(self, seconds: float, *, hovered: bool, held: bool) -> None:
        super().update(seconds, hovered=hovered, held=held)
        self._catch_up()
        self.scrolls = self._wraps and self._overflow > 0

    def type(self, text: str) -> None:
        self.composing, self._column = "", None
        self.edit(lambda buffer: buffer.type(text))

    # Keys

    def key(self, key: Key, *, hovered: bool) -> bool:
        if not self.active:
            return False
        self._catch_up()
        if key.code in (pygame.K_TAB, *_ENTER):
            self.active = False
            return key.code in _ENTER
        if key.code not in (pygame.K_UP, pygame.K_DOWN):
            self._column = None
        self.edit(lambda _: self._obey(key))
        return True

    def _obey(self, key: Key) -> None:
        if key.code in (pygame.K_UP, pygame.K_DOWN):
            self._change_row(key)
        elif not (self._use_clipboard(key) or self._change(key)):
            self._move(key)

    def _use_clipboard(self, key: Key) -> bool:
        buffer = self.buffer
        if (_is_shortcut(key) and key.code == pygame.K_v) or (key.shift and key.code == pygame.K_INSERT):
            if pasted := clipboard_text().strip("\r\n"):
                buffer.replace(*buffer.span, pasted)
        elif _is_shortcut(key) and key.code in (pygame.K_c, pygame.K_x, pygame.K_INSERT) and buffer.selected:
            with suppress(pygame.error):  # then nothing is cut either
                pygame.scrap.put_text(buffer.selected)
                if key.code == pygame.K_x:
                    buffer.erase(1)
        else:
            return False
        return True

    def _change(self, key: Key) -> bool:
        if key.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.buffer.erase(1 if key.code == pygame.K_DELETE else -1, by_word=_goes_by_word(key))
        elif _is_shortcut(key) and key.code in (pygame.K_z, pygame.K_y):
            self.buffer.redo() if key.shift or key.code == pygame.K_y else self.buffer.undo()
        else:
            return False
        return True

    def _move(self, key: Key) -> None:
        buffer, layout = self.buffer, self.layout
        row = layout.places_in(layout.row_of(buffer.caret))
        way = {pygame.K_HOME: -1, pygame.K_END: 1}.get(key.code, 0)
        if _is_shortcut(key) and key.code == pygame.K_a:
            buffer.select(0, len(buffer.text))
        elif way and key.command:
            buffer.move_to(way * len(buffer.text), selecting=key.shift)
        elif way := way or key.sideways * bool(key.modifiers & pygame.KMOD_META):
            buffer.move_to(row[0] if way < 0 else row[-1], selecting=key.shift)
        elif key.sideways and buffer.selected and not key.shift:
            buffer.move_to(buffer.span[key.sideways > 0])
        elif key.sideways:
            buffer.move_to(buffer.step(key.sideways, by_word=_goes_by_word(key)), selecting=key.shift)

    def _change_row(self, key: Key) -> None:
        layout, caret = self.layout, self.buffer.caret
        row = layout.row_of(caret) + (1 if key.code == pygame.K_DOWN else -1)
        self._column = layout.x_of(caret) if self._column is None else self._column
        self.buffer.move_to(layout.place_at(row, self._column), selecting=key.shift)

    # The mouse

    def press(self, at: Vector2) -> None:
        place, (count, last, where) = self._place_at(at), self._clicks
        count = count + 1 if self._clock - last < _DOUBLE_CLICK_SECONDS and abs(place - where) <= 1 else 1
        self._clicks, self._column = (count, self._clock, place), None
        if count == 1:
            self.edit(lambda buffer: buffer.move_to(place, selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)))
        else:
            self.edit(lambda buffer: buffer.select(*(buffer.word_at(place) if count == 2 else (0, len(buffer.text)))))

    def drag(self, at: Vector2) -> None:
        (count, _, pressed), place = self._clicks, self._place_at(at)
        if count == 1:
            self.buffer.move_to(place, selecting=True)
        elif count == 2:
            first, here = self.buffer.word_at(pressed), self.buffer.word_at(place)
            self.buffer.select(*((first[0], here[1]) if here >= first else (first[1], here[0])))

    def scroll(self, notches: float) -> None:
        self._scrolled.y = pygame.math.clamp(self._scrolled.y - notches * self._row_height, 0, self._overflow)

    def _place_at(self, at: Vector2) -> int:
        self._catch_up()
        within, layout = at - self._origin, self.layout
        place = layout.place_at(math.floor(within.y / self._row_height) if self._wraps else 0, within.x)
        while not self.buffer.can_stop_at(place):
            place -= 1
        return place

    # Where things are

    @property
    def _size(self) -> float:
        return self.style.size * (self._growth if self.style.grows else 1)

    @property
    def _row_height(self) -> float:
        return self._size * _LEADING

    @property
    def _page(self) -> FRect:
        return self.rect.inflate(-2 * _MARGIN, -22 if self._wraps else self._row_height - self.rect.height)

    @property
    def _origin(self) -> Vector2:
        return self._page.topleft - self._scrolled

    @property
    def _overflow(self) -> float:
        return max(0.0, len(self.layout.row_starts) * self._row_height - self._page.height)

    @property
    def layout(self) -> TextLayout:
        """Of the text with what is being composed in it."""
        text, caret = self.buffer.text, self.buffer.caret
        shown = text[:caret] + self.composing + text[caret:]
        key = (shown, self._scale, self._growth)
        if self._laid_out is None or self._laid_out[0] != key:
            size, width = max(1, round(self._size * self._scale)), self._page.width if self._wraps else math.inf
            self._laid_out = key, TextLayout(shown, self.style.face, size, self._scale, width, self.bold(shown))
        return self._laid_out[1]

    def point_of(self, place: int) -> Vector2:
        """The middle of the caret, if it stood there."""
        return self._origin + Vector2(self.layout.x_of(place), (self.layout.row_of(place) + 0.5) * self._row_height)

    def _follow(self, caret: int) -> None:
        """The wheel may then take the caret out of sight, until it next moves."""
        if self._followed == (now := (self.layout, caret, self.active)):
            return
        self._followed, page, scrolled = now, self._page, self._scrolled
        x, y = self.point_of(caret) - self._origin if self.active else (0, 0)
        scrolled.x = max(0, min(scrolled.x, x, self.layout.x_of(self.buffer.max_length) - page.width), x - page.width)
        if self.active and self._wraps:
            scrolled.y = max(min(scrolled.y, y - self._row_height / 2), y + self._row_height / 2 - page.height)
        scrolled.y = pygame.math.clamp(scrolled.y, 0, self._overflow if self._wraps else 0)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._scale, self._growth = canvas.scale, canvas.text_growth
        self._catch_up()
        caret = self.buffer.caret + len(self.composing)
        self._follow(caret)
        canvas.box(self.rect, "#0a0712e0", radius=12)
        edge = GOLD if self.active else "#b8985a" if self.glow > 0.5 else "#6b5836"
        canvas.box(self.rect, edge, radius=12, line=2)
        with canvas.clipped(self.rect.inflate(10 - 2 * _MARGIN, -10)):
            for part in self._parts(*self.buffer.span) if self.active and not self.composing else ():
                canvas.box(part, _SELECTION)
            self._draw_words(canvas)
            self._draw_underlines(canvas, caret)
            if self.active and (self._clock - self._moved_at) % 1 < 0.6:
                x, y = self.point_of(caret)
                canvas.box(FRect(x - 1, y - self._size * 0.55, 2, self._size * 1.1), GOLD)
        if self._wraps and self._overflow:
            page = self._page
            length = page.height**2 / (page.height + self._overflow)
            top = page.top + (page.height - length) * self._scrolled.y / self._overflow
            canvas.box(FRect(self.rect.right - 12, top, 5, length), GOLD, radius=2)

    def _draw_words(self, canvas: Canvas) -> None:
        origin, height, text = self._origin, self._row_height, self.buffer.text
        for word in self.layout.words:
            at = origin + Vector2(word.x, (word.row + 0.5) * height)
            if self.rect.top - height < at.y < self.rect.bottom + height:
                canvas.text(word.text, at, self.style._replace(face=word.face), "midleft")
        if not (text or self.composing):
            canvas.text(self._prompt, self.point_of(0), self.style.coloured(DIM), "midleft", max_width=self._page.width)
        elif self.ghost and self.active and not self.composing:
            canvas.text(self.ghost, self.point_of(len(text)), self.style.coloured(DIM), "midleft")

    def _draw_underlines(self, canvas: Canvas, caret: int) -> None:
        for part in self._parts(self.buffer.caret, caret):
            canvas.box(FRect(part.left, part.bottom - 5, part.width, 2), CREAM)
        for start, end, colour in () if self.composing else self.marks:
            x, y = self.point_of(start)
            for part in self._parts(start, end) or [FRect(x + 2, y - self._row_height / 2, 20, self._row_height)]:
                _draw_wave(canvas, FRect(part.left, part.bottom - 7, max(10, round(part.width)), 7), colour)

    def _parts(self, start: int, end: int) -> list[FRect]:
        origin, height = self._origin, self._row_height
        return [
            FRect(origin.x + left, origin.y + row * height, right - left, height)
            for row, left, right in self.layout.stretches(start, end)
        ]


def _is_shortcut(key: Key) -> bool:
    """AltGr reaches a program as Ctrl with Alt, and types a letter."""
    return key.command and not key.modifiers & pygame.KMOD_ALT


def _goes_by_word(key: Key) -> bool:
    return bool(key.modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT))


def _draw_wave(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    def paint(sheet: Canvas) -> None:
        for x in range(round(rect.width)):
            sheet.box(FRect(x, 2.2 + 2 * math.sin(x * 0.62), 1.6, 2.6), colour)

    canvas.put(canvas.sheet(("wave", rect.width, colour), rect.size, paint), rect.topleft, "topleft")
