"""The card's text: its box, what the game makes of it, and the phrases that may come next."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog.language.assistance import Completion
from game.catalog.parser import MAX_NUMBER, MAX_TEXT_LENGTH
from game.rules.cards import Card, CardType
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Row, inset
from game.ui.rules_text import bold_spans
from game.ui.scene import Scene
from game.ui.scenes.workshop.editing import Editing
from game.ui.scenes.workshop.form import below_label, draw_label
from game.ui.scenes.workshop.offers import offers
from game.ui.scenes.workshop.phrases import Phrases
from game.ui.scenes.workshop.reading import Latest, Reading
from game.ui.scenes.workshop.verdict import Verdict
from game.ui.theme import BODY, MUTED
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import IconButton
from game.ui.widgets.text_box import TextBox
from game.ui.widgets.values import Value

_THINKING_SECONDS = 1.0  # a pause in typing that is not yet a stop
_LABELS = {".": "Full stop", ",": "Comma"}


class _Caret(NamedTuple):
    text: str
    place: int
    card_type: CardType


class TextPanel:
    def __init__(self, scene: Scene, area: FRect, editing: Editing, cards: Sequence[Card]) -> None:
        self._scene = scene
        self._editing = editing
        self._text, verdict, self._next = Column(area, 210, 196, REST, gap=14)
        text = Value(lambda: editing.draft.text, lambda text: editing.change(text=text))
        prompt = "Type what it does, or click the phrases below"
        self.box = TextBox(below_label(self._text), text, prompt, MAX_TEXT_LENGTH, BODY.sized(29))
        self.box.bold = bold_spans
        self.phrases = Phrases(inset(self._next, top=52), self._pick)
        self.verdict = Verdict(verdict, editing, lambda text: self._edit(0, len(self.box.buffer.text), text))
        known = [(card.name, card.type) for card in sorted(cards, key=lambda card: (not card.custom, not card.token))]
        self._offers = Latest[_Caret, list[Completion]](
            lambda caret: scene.app.worker.submit(offers, *caret, [*known, (editing.draft.name, editing.draft.type)]),
            self._show_offers,
        )
        less, more, erase = Row.repeated(FRect(self._next.right - 176, self._next.top, 176, 44), 3, 44, gap=10)
        self.less = IconButton("minus", "", less.center, partial(self._step_number, -1), 44)
        self.more = IconButton("plus", "", more.center, partial(self._step_number, 1), 44)
        self.erase = IconButton("erase", "", erase.center, self._erase_word, 44)
        self.less.tip = Term("minus", "Less", "Lowers the last number before the caret.")
        self.more.tip = Term("plus", "More", "Raises the last number before the caret.")
        self.erase.tip = Term("erase", "Erase", "Takes out the selection, or the word before the caret.")
        tools = [self.less, self.more, self.erase]
        for tool in tools:
            tool.takes_focus = False
        self.widgets: list[Widget] = [self.box, *self.verdict.widgets, *tools, self.phrases]

    # What the game makes of it

    def _is_under_way(self, reading: Reading) -> bool:
        """The only fault is that the writer has yet to finish, which is no time to complain."""
        problem, written = reading.review.problem, reading.text.rstrip()
        if written.endswith(".") or not self.box.active or self.box.buffer.caret < len(written):
            return False
        is_typing = self._editing.quiet_for < _THINKING_SECONDS
        if problem is None:
            return bool(reading.misfit) and is_typing
        return not problem.impossible and problem.end >= len(written) and (is_typing or bool(self._offers.answer))

    # Changing it by mouse

    def _edit(self, start: int, end: int, text: str) -> None:
        self._editing.end_run()
        self.box.edit(lambda buffer: buffer.replace(start, end, text))
        self._editing.end_run()
        if not self._scene.app.pointer.by_keyboard:
            self._scene.focus(self.box)

    @property
    def _caret(self) -> _Caret:
        """A selection counts as gone, since a phrase would replace it."""
        buffer = self.box.buffer
        start, end = buffer.span
        return _Caret(buffer.text[:start] + buffer.text[end:], start, self._editing.draft.type)

    def _show_offers(self) -> None:
        self.phrases.offer([_LABELS.get(each.label, each.label) for each in self._offers.answer or ()])

    def _pick(self, index: int) -> None:
        if self._offers.answer and self._offers.question == self._caret:
            offer, end = self._offers.answer[index], self.box.buffer.span[1]
            runs_on = offer.text[-1:].strip() and self.box.buffer.text[end : end + 1].isalnum()
            self._edit(offer.start, end, offer.text + " " * bool(runs_on))

    def _ghost(self) -> str:
        """The rest of the best phrase, once a word of it has been begun at the end of the text."""
        (text, place, _), offered = self._caret, self._offers.answer
        asked = self._offers.question
        if not (
            offered and asked and self.box.active and text.startswith(asked.text) and place == len(self.box.buffer.text)
        ):
            return ""
        begun, whole = text[offered[0].start :], offered[0].text
        return whole[len(begun) :] if begun.strip() and whole.casefold().startswith(begun.casefold()) else ""

    def complete(self) -> bool:
        """Whether there was a phrase for Tab to take."""
        if not (self._ghost().strip() and self._offers.answer):
            return False
        self._edit(self._offers.answer[0].start, len(self.box.buffer.text), self._offers.answer[0].text)
        return True

    def _number(self) -> re.Match[str] | None:
        buffer = self.box.buffer
        numbers = re.finditer("[0-9]{1,9}", buffer.text)
        return next((each for each in reversed(list(numbers)) if each.start() <= buffer.caret), None)

    def _step_number(self, by: int) -> None:
        if number := self._number():
            from_end = len(self.box.buffer.text) - max(self.box.buffer.caret, number.end())
            self._edit(*number.span(), str(min(max(int(number[0]) + by, 0), MAX_NUMBER)))
            self.box.buffer.move_to(len(self.box.buffer.text) - from_end)

    def _erase_word(self) -> None:
        buffer = self.box.buffer
        self._edit(*(buffer.span if buffer.selected else (buffer.step(-1, by_word=True), buffer.caret)), "")

    # Each frame

    def update(self, reading: Reading | None) -> None:
        self._offers.ask(self._caret)
        if reading:
            self.verdict.show(reading, under_way=self._is_under_way(reading))
            self.box.marks = self.verdict.marks if self.box.buffer.text.startswith(reading.text.rstrip()) else ()
        self.phrases.outdated = self._offers.question != self._caret
        self.box.ghost = self._ghost()
        self.phrases.first_is_keyed = bool(self.box.ghost.strip())
        self.less.enabled = self.more.enabled = self._number() is not None
        self.erase.enabled = self.box.buffer.span[1] > 0

    def draw(self, canvas: Canvas) -> None:
        aside = "Tab finishes the phrase" if self.phrases.first_is_keyed else "What it says is what it does"
        draw_label(canvas, "Text", self._text, aside)
        self.verdict.draw(canvas)
        draw_label(canvas, "What can come next", FRect(self._next.left, self._next.top + 8, self._next.width - 180, 30))
        if self._offers.answer == []:
            canvas.text("Nothing fits after these words.", self.phrases.rect.center, BODY.coloured(MUTED))
