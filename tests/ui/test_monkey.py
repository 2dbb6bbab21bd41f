"""Random clicks, drags, keys and resizes: nothing raises, and there is always a way back to the title."""

import random

import pygame
import pytest
from pygame import Vector2

from game.ui import file_manager
from game.ui.scenes.title import TitleScene

KEYS = [
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_HOME),
    *(pygame.K_e, pygame.K_u, pygame.K_h, pygame.K_l, pygame.K_c, pygame.K_r, pygame.K_v),
]
TEXTS = ["a", "burn", " ", "../x", "CON", "é火", "{0}<b>"]
SIZES = [(1280, 720), (1366, 768), (1280, 800), (1680, 720)]
WAYS_OUT = ("Main Menu", "Leave")
# From the title screen. Each starts the monkey somewhere that it would seldom reach by itself.
DOORS = [
    [],
    ["Play"],
    ["Play", "Begin"],
    ["Play", "Mulligan", "Free order", "Begin"],
    ["Campaign"],
    ["Tutorial"],
    ["Puzzles"],
    ["Decks"],
    ["Collection"],
    ["History"],
    ["Rules"],
    ["Settings"],
    ["Credits"],
]


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.chance = driver, random.Random(seed)
        self.visited = set()

    def somewhere(self):
        stops = self.driver.scene.stops()
        if stops and self.chance.random() < 0.85:
            return Vector2(self.chance.choice(stops).center)
        return Vector2(self.chance.uniform(-60, 1980), self.chance.uniform(-60, 1140))

    def drag(self):
        self.driver.press(self.somewhere())
        if self.driver.app.scenes:
            self.driver.release(self.somewhere())

    def resize(self):
        self.driver.app.window.system.size = self.chance.choice(SIZES)
        self.driver.app.frame(0.1)
        self.driver.app.frame(0.1)

    def play_a_while(self, steps):
        driver, chance = self.driver, self.chance
        deeds = {
            lambda: driver.click(self.somewhere()): 30,
            self.drag: 20,
            lambda: driver.key(chance.choice(KEYS), chance.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])): 22,
            lambda: driver.move(self.somewhere()): 6,
            lambda: driver.press(self.somewhere()): 2,
            lambda: driver.click(self.somewhere(), pygame.BUTTON_RIGHT): 3,
            lambda: driver.post(pygame.MOUSEWHEEL, y=chance.choice([-3, -1, 1])): 3,
            lambda: driver.type(chance.choice(TEXTS)): 3,
            lambda: driver.post(pygame.WINDOWFOCUSLOST): 1,
            lambda: driver.tick(8, 0.1): 10,
            self.resize: 0.25,
        }
        for deed in chance.choices(list(deeds), list(deeds.values()), k=steps):
            deed()
            if not driver.app.scenes:
                driver.open(TitleScene(driver.app))
            if type(driver.scene) not in self.visited or chance.random() < 0.15:
                self.visited.add(type(driver.scene))
                driver.draw()


def go_home(driver):
    driver.post(pygame.WINDOWFOCUSLOST)
    for _ in range(30):
        if isinstance(driver.scene, TitleScene):
            return
        labels = [getattr(widget, "label", None) for widget in driver.scene.widgets if widget.visible]
        way_out = next((label for label in labels if label in WAYS_OUT), None)
        driver.push_button(way_out) if way_out else driver.key(pygame.K_ESCAPE)
    pytest.fail(f"no way back from {driver.scene}")


@pytest.mark.parametrize("seed", range(len(DOORS)))
def test_a_monkey_breaks_nothing_and_can_always_go_home(driver, seed, monkeypatch):
    monkeypatch.setattr(file_manager, "show", lambda _folder: None)
    random.seed(seed)
    driver.app.settings.speed = "fast" if seed % 2 else "instant"
    driver.open(TitleScene(driver.app))
    monkey = Monkey(driver, seed)
    for _ in range(2):
        for label in DOORS[seed % len(DOORS)]:
            driver.push_button(label)
        monkey.play_a_while(150)
        go_home(driver)
    assert isinstance(driver.scene, TitleScene)
