"""The order in which messages show, and where."""

import pygame
import pytest
from pygame import FRect

from game.ui.scene import Scene
from game.ui.scenes.draft.frame import MAIN
from game.ui.toasts import Toasts


class Blank(Scene):
    def draw(self, canvas):
        canvas.box(canvas.bounds, "#204060")


@pytest.mark.parametrize("picture", ["", "icon/check"])
def test_a_message_leaves_the_titles_clear(driver, picture):
    driver.open(Blank(driver.app))
    toasts, text = driver.app.toasts, "A long message, which takes several lines. " * 4
    titles = FRect(MAIN.centerx - 170, 0, 900, 200)

    def pixels():
        canvas = driver.app.window.canvas
        area = pygame.Rect(canvas.place(titles.topleft), canvas.pixels(titles.size))
        return pygame.image.tobytes(driver.draw().subsurface(area), "RGB")

    before = pixels()
    toasts.award("Won", text, picture) if picture else toasts.add(text)
    driver.tick(30)
    assert pixels() == before


def test_a_refusal_shows_at_once_and_replaces_the_last_but_no_news():
    toasts = Toasts()
    toasts.add("Saved.")
    for reason in ("Too many.", "Too dear.", "Too dear."):
        toasts.refuse(reason)
    assert list(toasts.waiting) == ["Too dear.", "Saved."]
