"""One puzzle in a list."""

from collections.abc import Callable

from pygame import FRect

from game.play.puzzles.files import DIFFICULTIES, GOALS, Puzzle
from game.storage.learning import Solved
from game.ui.draw.canvas import Canvas
from game.ui.scenes.puzzles.solving import GOAL_ICONS
from game.ui.theme import BOOSTED, CREAM, GOLD, SMALL, STRONG
from game.ui.widgets.buttons import Clickable


class PuzzleRow(Clickable):
    def __init__(self, rect: FRect, puzzle: Puzzle, solved: Solved | None, on_click: Callable[[], object]) -> None:
        super().__init__(rect, on_click)
        self.label = puzzle.title
        self.puzzle, self.solved = puzzle, solved

    def draw(self, canvas: Canvas) -> None:
        rect, puzzle = self.rect, self.puzzle
        lit, left = self.glow > 0.5, rect.left + 58
        canvas.plate("panel/tooltip" if lit else "panel/inset", rect)
        canvas.draw(f"icon/{'check' if self.solved else GOAL_ICONS[puzzle.goal]}", (rect.left + 31, rect.centery), 34)
        title = STRONG._replace(size=24, colour=GOLD if lit else CREAM)
        canvas.text(puzzle.title, (left, rect.centery - 14), title, "midleft", max_width=rect.width - 72)
        about, style = GOALS[puzzle.goal], SMALL.sized(20)
        if self.solved:
            about, style = "Solved" if self.solved.hints else "Solved unaided", style.coloured(BOOSTED)
        canvas.text(about, (left, rect.centery + 15), style, "midleft", max_width=rect.width - 144)
        for pip in range(DIFFICULTIES.index(puzzle.difficulty) + 1):
            canvas.draw("icon/skull", (rect.right - 24 - 22 * pip, rect.centery + 15), 21)
