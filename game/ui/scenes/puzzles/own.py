"""The puzzles that the player has written or been sent."""

from functools import partial

from pygame import FRect

from game.cpu.worker import Job, WorkerError
from game.play.puzzles.files import Puzzle
from game.play.puzzles.own import EXAMPLE, FOLDER, Shelf, read_shelf
from game.storage.custom_cards import add_card_file
from game.storage.learning import Solved, load_learning
from game.ui.draw.canvas import Canvas, around
from game.ui.file_manager import open_folder
from game.ui.layout import REST, Grid, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.scenes.puzzles.rows import PuzzleRow
from game.ui.scenes.puzzles.solving import PuzzleScene
from game.ui.theme import BODY, HURT, MUTED, SMALL, SUBHEADING
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.pager import Pager
from game.ui.widgets.scrolling import ScrollView

_LIST, _NOTES = Row(inset(CONTENT, bottom=4), REST, 720, gap=20)
_PLACES = Grid(inset(_LIST, 44, 48, 124), 2, 8, gap=(12, 8))
_HOW = (
    "In the Workshop, try a card, press Set Up, lay out a table and press Save as a Puzzle.\n"
    "A puzzle is a short text file, so you can also write the example, change it, and press Reload. "
    "To share one, send the file. Puzzle files go in:"
)


class OwnPuzzlesScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "forge", "Your Own Puzzles")
        self.shelf = Shelf([], [])
        self._folder = app.folder.root / FOLDER
        self._solved: dict[str, Solved] = {}
        arrows = around((_LIST.centerx, _LIST.bottom - 70), 320, 60)
        self._pager = Pager[Puzzle](arrows, len(_PLACES), self._lay_out, wraps=True)
        self.page_with(self._pager)
        self._reading: Job[Shelf] | None = None
        self._notes = ScrollView(FRect(_NOTES.left + 48, _NOTES.top + 44, _NOTES.width - 84, 748), self._paint_notes)
        self.reload()

    def reload(self) -> None:
        self._reading = self.app.worker.submit(read_shelf, self._folder, self.app.collection.library)

    def _add_example(self) -> None:
        try:
            path = add_card_file(self._folder, "example", EXAMPLE)
        except OSError as error:
            self.app.toasts.add(f"The example could not be saved in {self._folder}: {error.strerror}.")
        else:
            self.app.toasts.add(f"The example is in {path.name}.")
            self.reload()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            try:
                self.shelf = reading.result()
            except WorkerError:
                self.app.toasts.add("Your puzzles could not be read. Press Reload to try again.")
            self._pager.offer(self.shelf.puzzles)

    def shown(self) -> None:
        self._solved = load_learning(self.app.folder).puzzles
        self._lay_out()

    def _lay_out(self) -> None:
        self.widgets = [
            PuzzleRow(place, puzzle, self._solved.get(puzzle.id), partial(self._open, puzzle))
            for puzzle, place in zip(self._pager.showing, _PLACES, strict=False)
        ]
        example, folder, again = button_row(FOOTER, 340, 3, 68)
        self.widgets += [
            *self._pager.widgets,
            Button("Write an Example", example, self._add_example),
            Button("Open Folder", folder, partial(open_folder, self.app, self._folder)),
            Button("Reload", again, self.reload, "green"),
        ]
        self.widgets.append(self._notes)
        self.add_back_button()

    def _open(self, puzzle: Puzzle) -> None:
        following = self.shelf.puzzles[self.shelf.puzzles.index(puzzle) + 1 :]
        self.app.scenes.push(PuzzleScene(self.app, puzzle, following=following))

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", _LIST)
        canvas.plate("panel/panel", _NOTES)
        if not self.shelf.puzzles:
            canvas.text("Reading…" if self._reading else "No puzzles here yet.", _LIST.center, BODY.coloured(MUTED))

    def _paint_notes(self, canvas: Canvas, page: FRect) -> float:
        proving = 'To prove one and see its shortest solution, run "aetherion puzzle check FILE".'
        parts = [("Making your own", SUBHEADING), (_HOW, BODY), (str(self._folder), SMALL), (proving, BODY)]
        if self.shelf.problems:
            parts = [
                ("Files to mend", SUBHEADING),
                *((each, BODY.coloured(HURT)) for each in self.shelf.problems),
                *parts,
            ]
        y = page.top
        for text, style in parts:
            y += canvas.paragraph(text, FRect(page.left, y, page.width, 600), style) + 18
        return y - page.top
