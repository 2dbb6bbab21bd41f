"""Messages that belong to no one screen, such as a file that could not be saved."""

from collections import deque

from pygame import FRect, Vector2

from game.ui.draw.canvas import Canvas
from game.ui.theme import BODY, GOLD, SMALL, SUBHEADING

_CORNER = FRect(16, 14, 520, 144)  # clear of every screen's title, even the draft's, which is left of centre
_SIZES: dict[str, tuple[float, float]] = {"icon": (56, 56), "back": (74, 104), "table": (140, 64)}  # by folder


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._pictures: dict[str, str] = {}
        self._age = 0.0
        self._refusal = ""

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def refuse(self, reason: str) -> None:
        """It answers the last click, so it shows at once, and in place of any refusal before it."""
        for stale in (self._refusal, reason):
            self.withdraw(stale)
        self._refusal, self._age = reason, 0
        self.waiting.appendleft(reason)

    def award(self, heading: str, note: str, picture: str) -> None:
        """Something won, on a plaque. `picture` is an icon, a card back or a table."""
        text = f"{heading}\n{note}"
        self._pictures[text] = picture
        self.add(text)

    def withdraw(self, text: str) -> None:
        """Takes back a message that is no longer true."""
        if text in self.waiting:
            if text == self.waiting[0]:
                self._age = 0
            self.waiting.remove(text)

    def update(self, seconds: float) -> None:
        self._age = self._age + seconds if self.waiting else 0
        if self.waiting and self._age > self._lifetime():
            self._pictures.pop(self.waiting.popleft(), "")
            self._age = 0

    def _lifetime(self) -> float:
        return min(12.0, 2 + len(self.waiting[0]) / 18)

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        alpha = min(1.0, self._age * 6, (self._lifetime() - self._age) * 4)
        if picture := self._pictures.get(self.waiting[0]):
            _draw_plaque(canvas, self.waiting[0], picture, alpha, flare=max(0.45, 1.5 - self._age))
            return
        words = canvas.wrapped(self.waiting[0], BODY, _CORNER.width - 56, "center", 420)
        width = words.get_bounding_rect().width / canvas.scale + 56
        panel = FRect(_CORNER.topleft, (width, canvas.size_of(words).y + 28))
        canvas.plate("panel/tooltip", panel, alpha=alpha)
        canvas.put(words, panel.center, alpha=alpha)


def _draw_plaque(canvas: Canvas, text: str, picture: str, alpha: float, flare: float) -> None:
    heading, _, note = text.partition("\n")
    folder, medal = picture.partition("/")[0], Vector2(_CORNER.left + 80, _CORNER.centery)
    left, width = _CORNER.left + 158, _CORNER.width - 176
    canvas.plate("panel/tooltip", _CORNER, alpha=alpha)
    canvas.draw("fx/rays", medal, 280, tint=GOLD, alpha=min(alpha, flare))
    if folder == "icon":
        canvas.draw("panel/laurel", medal, 160, alpha=alpha)
        canvas.draw("panel/round", medal, 86, alpha=alpha)
    canvas.draw(picture, medal, _SIZES[folder], alpha=alpha)
    canvas.text(heading, (left, _CORNER.top + 32), SUBHEADING.sized(28), "midleft", max_width=width, alpha=alpha)
    canvas.put(
        canvas.wrapped(note, SMALL.sized(25), width, "left", 84), (left, _CORNER.top + 50), "topleft", alpha=alpha
    )
