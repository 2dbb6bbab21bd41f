"""The words beside the player's hero: a puzzle's goal and hints, or what a lesson says."""

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.theme import BODY, CAPTION, SUBHEADING

PLAQUE = FRect(22, 696, 684, 182)  # at its tallest: clear of the row above and the hand below
_HEADER = 56
_MARGIN = 22


def draw_plaque(canvas: Canvas, icon: str, heading: str, aside: str, text: str, width: float = PLAQUE.width) -> FRect:
    """It grows upwards to hold the text. Gives the room it took."""
    words = canvas.wrapped(text, BODY.sized(29), width - 2 * _MARGIN, "left", PLAQUE.height - _HEADER - 8)
    height = _HEADER + (round(canvas.size_of(words).y) + 10 if text else 6)
    panel = FRect(PLAQUE.left, PLAQUE.bottom - height, width, height)
    middle = panel.top + 31
    canvas.plate("panel/tooltip", panel)
    canvas.draw(f"icon/{icon}", (panel.left + 40, middle), 36)
    taken = canvas.text(aside, (panel.right - _MARGIN, middle), CAPTION, "midright", max_width=270)
    canvas.text(
        heading, (panel.left + 68, middle), SUBHEADING.sized(27), "midleft", max_width=panel.width - 110 - taken
    )
    canvas.put(words, (panel.left + _MARGIN, panel.top + _HEADER - 2), "topleft")
    return panel
