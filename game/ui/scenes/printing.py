"""Printing any list of cards: the choices, the progress, and where the result is."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Vector2

from game.catalog.decks import Deck, UnknownCard, in_order
from game.catalog.problems import counted
from game.rules.cards import Card
from game.storage.exports import FOLDER, free_path
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import card_face
from game.ui.file_manager import open_folder
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.printing.jobs import PrintJob
from game.ui.printing.orders import Form, Order
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, HURT, MUTED, NIGHT, STRONG
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.progress import draw_progress
from game.ui.widgets.values import Choice, Toggle, attribute

_FORMS: dict[Form, str] = {"a4": "PDF, A4", "letter": "PDF, Letter", "png": "Pictures"}
_COPIES = {1: "One of Each", 2: "Two of Each"}
_PAGE_ADVICE = "Print at actual size, and cut along the marks: the cards are 63 × 88 mm, and fit the usual sleeves."
_BACKS_ADVICE = " For the backs, print on both sides, flipped on the long edge."
_PICTURE_ADVICE = "A PNG file for each card: 63 × 88 mm at 300 dpi."
_PREVIEW_CARD = (132, 184)


class PrintScene(PanelScene):
    def __init__(self, app: Context, title: str, cards: Sequence[Card]) -> None:
        """`cards` holds each copy. If there is one of each, the player may ask for two."""
        super().__init__(app, f"Print {title}", 1340, 850)
        self.form: Form = "a4"
        self.copies = 1
        self.backs = False
        self.job: PrintJob | None = None

        @lru_cache(maxsize=1)
        def order_for(form: Form, copies: int, backs: bool) -> Order:
            return Order(title, [card for card in cards for _ in range(1 if card.token else copies)], form, backs)

        self._order_for = order_for
        self._page, side = Row(inset(self.inside, 8, 10, 14), 452, REST, gap=48)
        has_copies = len(set(cards)) < len(cards)
        form, copies, backs, self._summary, self._advice, self._status, buttons = Column(
            side, 64, 0 if has_copies else 64, 52, 48, 124, REST, 72, gap=14
        )
        self._options = [
            Choice(form, _FORMS, attribute(self, "form", self._forget_job)),
            Toggle("With card backs", inset(backs, 8), attribute(self, "backs", self._forget_job)),
        ]
        if not has_copies:
            self._options.insert(1, Choice(copies, _COPIES, attribute(self, "copies", self._forget_job)))
        save, folder = button_row(buttons.center, 320, 2)
        self._save = Button("Save", save, self._start_or_stop, "green")
        self._save.enabled = bool(cards)
        self._folder = app.folder.root / FOLDER
        self.widgets = [
            *self._options,
            self._save,
            Button("Open Folder", folder, lambda: open_folder(app, self._folder)),
        ]
        self.add_close_button()

    @property
    def order(self) -> Order:
        return self._order_for(self.form, self.copies, self.backs)

    @property
    def working(self) -> bool:
        return self.job is not None and self.job.is_alive()

    def _start_or_stop(self) -> None:
        if self.working:
            self._forget_job()
        else:
            self.job = PrintJob(self.order, free_path(self._folder, self.order.title, ".pdf" * (self.form != "png")))
            self.job.start()

    def _forget_job(self) -> None:
        if self.job:
            self.job.stop()
        self.job = None

    def closed(self) -> None:
        if self.working:
            self.app.toasts.add("Printing was stopped.")
        self._forget_job()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._save.label, self._save.finish = ("Stop", "red") if self.working else ("Save", "green")

    def draw_content(self, canvas: Canvas) -> None:
        self._draw_first_page(canvas)
        canvas.text(self.order.summary, self._summary.center, STRONG.sized(32), max_width=self._summary.width)
        advice = _PICTURE_ADVICE if self.form == "png" else _PAGE_ADVICE + _BACKS_ADVICE * self.backs
        canvas.paragraph(advice, self._advice, BODY.coloured(MUTED), "center")
        if self.job:
            self._draw_status(canvas, self.job)

    def _draw_first_page(self, canvas: Canvas) -> None:
        is_paper = self.form != "png"
        canvas.box(self._page, "#f4f0e6", radius=4) if is_paper else canvas.plate("panel/inset", self._page)
        gap = 0 if is_paper else 10
        places = Grid(around(self._page.center, *(3 * side + 2 * gap for side in _PREVIEW_CARD)), 3, 3, (gap, gap))
        for card, place in zip(self.order.faces if is_paper else dict.fromkeys(self.order.faces), places, strict=False):
            canvas.box(place.inflate(2, 2), NIGHT)
            canvas.put(card_face(canvas, card, 0.32), place.center)

    def _draw_status(self, canvas: Canvas, job: PrintJob) -> None:
        if job.is_alive():
            track, total = around(Vector2(self._status.center) - (0, 16), 560, 14), len(job.order.sides)
            draw_progress(canvas, track, job.done / total)
            canvas.text(f"Drawn {job.done} of {total}", (track.centerx, track.bottom + 32), BODY)
        else:
            words, colour = (f"Saved as {job.target}", GOLD) if job.written else (job.failure or "It failed.", HURT)
            lines = canvas.wrapped(words, BODY.coloured(colour), self._status.width, "center", self._status.height)
            canvas.put(lines, self._status.center)


def print_deck(app: Context, deck: Deck) -> None:
    known = [card for card in in_order(deck.cards) if not isinstance(card, UnknownCard)]
    if missing := len(deck.cards) - len(known):
        app.toasts.add(f"{counted(missing, 'unknown card')} cannot be printed.")
    app.scenes.push(PrintScene(app, deck.name, known))
