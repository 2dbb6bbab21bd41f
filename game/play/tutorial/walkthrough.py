"""A player's place in a lesson. Only the lesson's own moves get through, so it cannot reach a dead end."""

from game.play.puzzles.wording import spoken
from game.play.tutorial.lessons import Lesson, Step
from game.play.tutorial.names import move_named
from game.rules.actions import Action, Play
from game.rules.state import State


class Walkthrough:
    def __init__(self, lesson: Lesson) -> None:
        self._steps = lesson.step
        self.index = 0
        self._made: list[str] = []

    @property
    def step(self) -> Step:
        return self._steps[self.index]

    @property
    def is_reading(self) -> bool:
        return not self.step.do and not self.step.enemy

    def expected(self, state: State) -> dict[Action, str]:
        """The moves that may come next, with their spelling."""
        left = self._left()
        return {move_named(state, text): text for text in (left[:1] if self.step.enemy else left)}

    def objection(self, state: State, action: Action) -> str | None:
        """The nudge for a legal move that the lesson does not want now."""
        expected = self.expected(state)
        if _anywhere(action) in expected:
            return None
        if not expected:
            return "One moment: read the note, then press Continue."
        return self.step.nudge or f"Not yet. {spoken(state, next(iter(expected)))}"

    def record(self, before: State, action: Action) -> None:
        self._made.append(self.expected(before)[_anywhere(action)])
        if not self._left():
            self.advance()

    def advance(self) -> None:
        """The last step stays up while the match ends."""
        if self.index + 1 < len(self._steps):
            self.index += 1
            self._made = []

    def _left(self) -> list[str]:
        return [text for text in self.step.do + self.step.enemy if text not in self._made]


def _anywhere(action: Action) -> Action:
    """A unit may be dropped at any place in the row."""
    return Play(action.card, action.target) if isinstance(action, Play) else action
