"""The built-in puzzles, a book at a time and realm by realm."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.play.puzzles.files import Puzzle, book_of, built_in_puzzles
from game.storage.learning import Solved, load_learning
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.layout import Column, Grid, inset
from game.ui.scene import Context
from game.ui.scenes.panels import FOOTER, LandscapeScene
from game.ui.scenes.puzzles.own import OwnPuzzlesScene
from game.ui.scenes.puzzles.rows import PuzzleRow
from game.ui.scenes.puzzles.solving import PuzzleScene
from game.ui.theme import NUMBER, SMALL, SUBHEADING, look_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.values import Choice, attribute

_TILES = Grid(FRect(24, 124, 1872, 832), 5, 2, gap=(8, 8))
_BOOKS = {0: "Book One", 1: "Book Two"}
_TALLY = around((1380, FOOTER[1]), 280, 60)


class PuzzlesScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "tide", "Puzzles")
        self._puzzles = list(built_in_puzzles().values())
        self._solved: dict[str, Solved] = load_learning(app.folder).puzzles
        self.book = next((book_of(each) for each in self._puzzles if each.id not in self._solved), 0)
        self.books = Choice(around(FOOTER, 480, 68), _BOOKS, attribute(self, "book", self.shown))

    def shown(self) -> None:
        self._solved = load_learning(self.app.folder).puzzles
        book = (puzzle for puzzle in self._puzzles if book_of(puzzle) == self.book)
        self._realms = {realm: list(group) for realm, group in groupby(book, lambda puzzle: puzzle.realm)}
        self._tiles = dict(zip(self._realms, _TILES, strict=True))
        self.widgets = []
        for realm, puzzles in self._realms.items():
            places = Column.repeated(inset(self._tiles[realm], 26, 140), len(puzzles), 74, gap=5)
            for puzzle, rect in zip(puzzles, places, strict=True):
                self.widgets.append(PuzzleRow(rect, puzzle, self._solved.get(puzzle.id), partial(self._open, puzzle)))
        self.widgets.append(self.books)
        own = FRect(1560, 984, 320, 68)
        self.widgets.append(Button("Your Own", own, lambda: self.app.scenes.push(OwnPuzzlesScene(self.app))))
        self.add_back_button()

    def _open(self, puzzle: Puzzle) -> None:
        """Next Puzzle leads on through those not yet solved, and round to the first."""
        place = self._puzzles.index(puzzle)
        others = self._puzzles[place + 1 :] + self._puzzles[:place]
        following = [each for each in others if each.id not in self._solved]
        self.app.scenes.push(PuzzleScene(self.app, puzzle, following=following))

    def draw_content(self, canvas: Canvas) -> None:
        for realm, puzzles in self._realms.items():
            tile, look = self._tiles[realm], look_of(realm)
            canvas.plate("panel/panel", tile)
            canvas.put(hero_token(canvas, realm, 0.52), (tile.left + 82, tile.top + 78))
            left = tile.left + 144
            canvas.text(look.name, (left, tile.top + 62), SUBHEADING.sized(28), "midleft", max_width=188)
            canvas.draw(f"emblem/{realm}", (left + 16, tile.top + 100), 32)
            self._draw_tally(canvas, puzzles, (left + 42, tile.top + 100), 23)
        canvas.plate("panel/pill", _TALLY)
        self._draw_tally(canvas, self._puzzles, (_TALLY.centerx - 82, _TALLY.centery), 28)

    def _draw_tally(self, canvas: Canvas, puzzles: list[Puzzle], at: tuple[float, float], size: float) -> None:
        solved = sum(puzzle.id in self._solved for puzzle in puzzles)
        width = canvas.text(f"{solved}/{len(puzzles)}", at, NUMBER.sized(size), "midleft")
        canvas.text("solved", (at[0] + width + 8, at[1]), SMALL.sized(size), "midleft")
