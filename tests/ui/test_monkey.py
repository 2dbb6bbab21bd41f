"""Random clicks, drags, keys and resizes: nothing raises, no deck changes unasked, and there is always a way home."""

import random
from collections import Counter
from itertools import islice

import pygame
import pytest
from pygame import Vector2

from game.catalog.decks import deck_of, starter_decks
from game.rules.actions import Choose
from game.ui import file_manager
from game.ui.scenes.match import MatchScene
from game.ui.scenes.title import TitleScene
from tests.mechanics import at_each_choice

ACTING_KEYS = [*(pygame.K_RETURN, pygame.K_SPACE) * 3, pygame.K_1, pygame.K_2, pygame.K_DELETE, pygame.K_v, pygame.K_z]
IDLE_KEYS = [  # as far as decks go
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB) * 3,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_BACKSPACE, pygame.K_PAGEDOWN, pygame.K_PAGEUP, pygame.K_HOME),
    *(pygame.K_t, pygame.K_g, pygame.K_e, pygame.K_u, pygame.K_h, pygame.K_l, pygame.K_c, pygame.K_r, pygame.K_i),
]
MODIFIERS = [0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
TEXTS = ["a", "burn", " ", "../x", "CON", "é火", "{0}<b>"]
SIZES = [(1280, 720), (1366, 768), (1280, 800), (1680, 720)]
WAYS_OUT = ("Main Menu", "Leave")
# From the title screen. Each starts the monkey somewhere that it would seldom reach by itself.
DOORS = [
    [],
    ["Play"],
    ["Play", "Begin"],
    ["Play", "Balanced", "Second", "Random", "Begin"],
    ["Play", "Custom", "Mulligan", "Free order", "Done", "Begin"],
    ["Campaign"],
    ["Tutorial"],
    ["Puzzles"],
    ["Decks"],
    ["Decks", "Edit"],
    ["Decks", "Hands"],
    ["Collection"],
    ["Workshop"],
    ["Workshop", "Sets and Sheets"],
    ["Workshop", "New Card"],
    ["Workshop", "New Card", "Try It"],
    ["Workshop", "New Card", "Try It", "Set Up"],
    ["History"],
    ["Rules"],
    ["Settings"],
    ["Credits"],
    ["Expedition"],
    ["Draft"],
    ["Profile"],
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

    def decks(self):
        """Naming a new deck puts it on the shelf, so those with no cards are left out."""
        return {deck.id: Counter(deck.cards) for deck in self.driver.app.collection.shelf.decks() if deck.cards}

    def double_click(self):
        """If the first click opens a screen, the second does nothing. If not, the two are about one deck or card."""
        driver, at, first_scene, at_first = self.driver, self.somewhere(), self.driver.scene, self.decks()
        driver.click(at)
        if not driver.app.scenes:
            return
        scene, between = driver.scene, self.decks()
        driver.click_again(at, self.chance.choice([0.05, 0.2, 0.4]))
        if scene is not first_scene:
            assert self.decks() == between
        assert len(at_first.keys() ^ self.decks().keys()) <= 1

    def flick(self):
        before, (across, up) = self.page(), self.chance.choice([(0, -5), (0, 3), (4, 0), (-4, 1)])
        self.driver.flick(across, up, events=12)
        assert abs(self.page() - before) <= (0 if across else 1)

    def page(self):
        page = getattr(getattr(self.driver.scene, "browser", self.driver.scene), "page", 0)
        return page if isinstance(page, int) else 0

    def asking_for_no_change(self, deed):
        def checked():
            before = self.decks()
            deed()
            assert self.decks() == before

        return checked

    def resize(self):
        self.driver.app.window.system.size = self.chance.choice(SIZES)
        self.driver.app.frame(0.1)
        self.driver.app.frame(0.1)

    def play_a_while(self, steps):
        driver, chance = self.driver, self.chance
        idle_deeds = {
            lambda: driver.key(chance.choice(IDLE_KEYS), chance.choice(MODIFIERS)): 14,
            lambda: driver.move(self.somewhere()): 6,
            lambda: driver.click(self.somewhere(), pygame.BUTTON_RIGHT): 3,
            lambda: driver.wheel(chance.choice([-3, -1, 1])): 3,
            self.flick: 3,
            lambda: driver.type(chance.choice(TEXTS)): 3,
            lambda: driver.post(pygame.WINDOWFOCUSLOST): 1,
            lambda: driver.tick(8, 0.1): 10,
            self.resize: 0.25,
        }
        deeds = {
            lambda: driver.click(self.somewhere()): 24,
            self.double_click: 10,
            self.drag: 20,
            lambda: driver.key(chance.choice(ACTING_KEYS), chance.choice(MODIFIERS)): 8,
            lambda: driver.press(self.somewhere()): 2,
        } | {self.asking_for_no_change(deed): weight for deed, weight in idle_deeds.items()}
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


@pytest.mark.usefixtures("quick_workshop")
@pytest.mark.parametrize("seed", range(len(DOORS)))
def test_a_monkey_breaks_nothing_and_can_always_go_home(driver, seed, monkeypatch):
    monkeypatch.setattr(file_manager, "show", lambda _folder: None)
    random.seed(seed)
    for deck in starter_decks()[:3]:
        driver.app.collection.shelf.add(deck_of(f"My {deck.name}", Counter(deck.cards)))
    driver.app.settings.speed = "fast" if seed % 2 else "instant"
    driver.open(TitleScene(driver.app))
    monkey = Monkey(driver, seed)
    for _ in range(2):
        for label in DOORS[seed % len(DOORS)]:
            driver.push_button(label)
        monkey.play_a_while(150)
        go_home(driver)
    assert isinstance(driver.scene, TitleScene)


@pytest.mark.parametrize("seed", [1, 3])
def test_a_monkey_answers_choices(driver, seed):
    random.seed(seed)
    monkey, answered = Monkey(driver, seed), 0
    driver.open(TitleScene(driver.app))
    for match in islice(at_each_choice(seed), 3):
        count = len(match.moves)
        driver.open(MatchScene(driver.app, match))
        monkey.play_a_while(40 if answered else 100)
        answered += any(isinstance(move.action, Choose) for move in match.moves[count:])
        go_home(driver)
    assert answered
