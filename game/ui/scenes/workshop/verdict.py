"""What the game makes of the card's text, and the one click that would improve it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog.language.assistance import Problem
from game.catalog.language.teaching import CANNOT, REWORD
from game.catalog.problems import capitalised
from game.catalog.typed_text import tidy
from game.ui.draw.canvas import Canvas
from game.ui.layout import inset
from game.ui.scenes.workshop.editing import Editing
from game.ui.scenes.workshop.reading import Reading
from game.ui.theme import BODY, CREAM, GOLD, HOSTILE, HURT, READY, STRONG, Colour
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.scrolling import ScrollView
from game.ui.widgets.text_box import Mark

_BUTTON = (150, 46)


class Note(NamedTuple):
    icon: str
    title: str
    text: str
    colour: Colour
    remedy: tuple[str, Callable[[], object]] | None = None  # a button's label, and what it does


_UNDER_WAY = Note("hint", "Go on", "Finish the sentence, or pick what comes next.", CREAM)
_NO_TEXT = Note("hint", "No text yet", "A card needs none. For example:\nEnd of Turn: Heal your hero for 2.", CREAM)


class Verdict:
    """The first note's remedy is the one that is offered."""

    def __init__(self, rect: FRect, editing: Editing, rewrite: Callable[[str], object]) -> None:
        self._rect = rect
        self._editing = editing
        self._rewrite = rewrite
        self.notes: list[Note] = []
        self.marks: list[Mark] = []
        self._judged: object = None
        self._view = ScrollView(inset(rect, 16, 12, 12), self._paint)
        self._button = Button("", FRect((rect.right - _BUTTON[0] - 36, rect.top + 10), _BUTTON), self._remedy, "green")
        self.widgets: list[Widget] = [self._view, self._button]
        self._view.takes_focus = self._button.takes_focus = self._button.visible = False

    def show(self, reading: Reading, *, under_way: bool) -> None:
        """Each frame. The card's text may have moved on since the reading."""
        flaw = self._editing.filed and self._editing.filed.flaw
        if self._judged != (judged := (reading, under_way, flaw)):
            self._judged, self._view.offset = judged, 0
            self.notes, self.marks = ([_UNDER_WAY], []) if under_way else self._judge(reading)
            if flaw:
                advice = "Fix It saves what you see here." if flaw.mendable else "Card Files opens its folder."
                mend = ("Fix It", self._editing.mend) if flaw.mendable else None
                self.notes.insert(0, Note("close", "Its file has a fault", f"{flaw.cause}. {advice}", HURT, mend))
        remedy = self.notes[0].remedy
        self._button.label = remedy[0] if remedy else ""
        self._button.visible = bool(remedy) and reading.text == self._editing.draft.text and not self._view.offset

    def _remedy(self) -> None:
        if remedy := self.notes[0].remedy:
            remedy[1]()

    def _judge(self, reading: Reading) -> tuple[list[Note], list[Mark]]:
        text, review, misfit = reading
        if problem := review.problem:
            title = capitalised(CANNOT if problem.impossible else REWORD)
            return [self._note_of(problem, "close", title, HURT)], [Mark(problem.start, problem.end, HOSTILE)]
        if misfit:
            return [Note("close", "It cannot be played yet", misfit, HURT)], []
        wording = ("Use This", partial(self._rewrite, review.house_text)) if review.house_text != tidy(text) else None
        understood = Note("check", "Understood as", review.house_text, READY, wording)
        warnings = [self._note_of(each, "when", "Take care", GOLD) for each in review.warnings]
        marks = [Mark(each.start, each.end, GOLD) for each in review.warnings]
        return [*warnings, understood if review.house_text else _NO_TEXT], marks

    def _note_of(self, problem: Problem, icon: str, title: str, colour: Colour) -> Note:
        message = capitalised(problem.message.removeprefix(f"{title.lower()}: "))
        message += "." * (not message.endswith((".", "?")))
        if problem.fix is None:
            return Note(icon, title, message, colour)
        message, _, offered = message.partition(" Try: ")
        message += f"\nTry: {offered or problem.fix or 'no text at all'}"
        return Note(icon, title, message, colour, ("Fix It", partial(self._rewrite, problem.fix)))

    def draw(self, canvas: Canvas) -> None:
        canvas.plate("panel/inset", self._rect)

    def _paint(self, canvas: Canvas, page: FRect) -> float:
        y = page.top
        for note in self.notes:
            canvas.draw(f"icon/{note.icon}", (page.left + 16, y + 22), 28)
            style = STRONG.sized(25).coloured(note.colour)
            canvas.text(note.title, (page.left + 42, y + 22), style, "midleft", max_width=360)
            y += 52 + canvas.paragraph(note.text, FRect(page.left + 2, y + 48, page.width, 900), BODY.sized(24))
        return y - 4 - page.top
