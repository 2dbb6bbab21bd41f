"""Messages that belong to no one screen, such as a file that could not be saved."""

from collections import deque

from pygame import FRect

from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.theme import BODY

_WIDTH = 900


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._age = 0.0

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def withdraw(self, text: str) -> None:
        """Takes back a message that is no longer true."""
        if text in self.waiting:
            if text == self.waiting[0]:
                self._age = 0
            self.waiting.remove(text)

    def update(self, seconds: float) -> None:
        self._age = self._age + seconds if self.waiting else 0
        if self.waiting and self._age > self._lifetime():
            self.waiting.popleft()
            self._age = 0

    def _lifetime(self) -> float:
        return min(12.0, 2 + len(self.waiting[0]) / 18)

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        words = canvas.wrapped(self.waiting[0], BODY, _WIDTH - 48, "center", 300)
        width = words.get_bounding_rect().width / canvas.scale + 56
        panel = FRect(SCREEN.centerx - width / 2, 8, width, canvas.size_of(words).y + 28)
        alpha = min(1.0, self._age * 6, (self._lifetime() - self._age) * 4)
        canvas.plate("panel/tooltip", panel, alpha=alpha)
        canvas.put(words, panel.center, alpha=alpha)
