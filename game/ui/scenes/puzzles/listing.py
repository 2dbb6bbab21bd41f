"""The built-in puzzles, realm by realm."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.play.puzzles.files import Puzzle, built_in_puzzles
from game.rules.cards import Realm
from game.storage.learning import load_learning
from game.ui.app import App
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import hero_token
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.puzzles.own import OwnPuzzlesScene
from game.ui.scenes.puzzles.rows import PuzzleRow
from game.ui.scenes.puzzles.solving import PuzzleScene
from game.ui.theme import CAPTION, SMALL, SUBHEADING, look_of
from game.ui.widgets.buttons import Button

_COLUMNS = 5
_TILE = FRect(24, 124, 368, 412)
_GAP = 8


class PuzzlesScene(LandscapeScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, "tide", "Puzzles")
        self._puzzles = list(built_in_puzzles().values())
        self._realms = {realm: list(group) for realm, group in groupby(self._puzzles, lambda puzzle: puzzle.realm)}
        self._unsolved: list[Puzzle] = []

    def shown(self) -> None:
        solved = load_learning(self.app.folder).puzzles
        self._unsolved = [puzzle for puzzle in self._puzzles if puzzle.id not in solved]
        self.widgets = []
        for realm, puzzles in self._realms.items():
            tile = self._tile(realm)
            for row, puzzle in enumerate(puzzles):
                rect = FRect(tile.left + 26, tile.top + 142 + row * 82, tile.width - 52, 76)
                self.widgets.append(PuzzleRow(rect, puzzle, solved.get(puzzle.id), partial(self._open, puzzle)))
        own = FRect(1560, 984, 320, 68)
        self.widgets.append(Button("Your Own", own, lambda: self.app.scenes.push(OwnPuzzlesScene(self.app))))
        self.add_back_button()

    def _tile(self, realm: Realm) -> FRect:
        row, column = divmod(list(self._realms).index(realm), _COLUMNS)
        return _TILE.move(column * (_TILE.width + _GAP), row * (_TILE.height + _GAP))

    def _open(self, puzzle: Puzzle) -> None:
        """Next Puzzle leads on through those not yet solved, and round to the first."""
        place = self._puzzles.index(puzzle)
        following = [each for each in self._puzzles[place + 1 :] + self._puzzles[:place] if each in self._unsolved]
        self.app.scenes.push(PuzzleScene(self.app, puzzle, following=following))

    def draw_content(self, canvas: Canvas) -> None:
        for realm, puzzles in self._realms.items():
            tile, look = self._tile(realm), look_of(realm)
            canvas.plate("panel/panel", tile)
            canvas.put(hero_token(canvas, realm, 0.52), (tile.left + 82, tile.top + 78))
            left = tile.left + 144
            canvas.text(look.name, (left, tile.top + 62), SUBHEADING.sized(28), "midleft", max_width=196)
            canvas.draw(f"emblem/{realm}", (left + 16, tile.top + 100), 32)
            canvas.text(self._tally(puzzles), (left + 40, tile.top + 100), SMALL, "midleft", max_width=156)
        canvas.plate("panel/pill", around((SCREEN.centerx, 1018), 420, 60))
        canvas.text(self._tally(self._puzzles), (SCREEN.centerx, 1018), CAPTION.sized(28))

    def _tally(self, puzzles: list[Puzzle]) -> str:
        unsolved = {puzzle.id for puzzle in self._unsolved}
        return f"{sum(puzzle.id not in unsolved for puzzle in puzzles)} of {len(puzzles)} solved"
