"""The text box, worked as a person works one."""

import random
from types import SimpleNamespace

import pygame
import pytest
from pygame import FRect

from game.ui.scene import Scene
from game.ui.widgets.text_box import Mark, TextBox
from game.ui.widgets.values import attribute

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT
TEXT = "On Play: Deal 2 damage to all enemy units and draw a card."


def open_box(driver, height=130):
    scene = Scene(driver.app)
    box = TextBox(FRect(100, 100, 340, height), attribute(SimpleNamespace(text=TEXT), "text"), "Type", 120)
    scene.widgets = [box]
    driver.open(scene)
    driver.draw()
    driver.click(box.point_of(0))
    driver.tick(10, 0.1)
    return box


@pytest.fixture
def box(driver):
    return open_box(driver)


def test_a_click_puts_the_caret_between_any_two_letters(driver, box):
    assert len(box.layout.row_starts) > 1
    for place in range(len(TEXT) + 1):
        driver.tick(6, 0.1)
        driver.click(box.point_of(place))
        assert box.buffer.span == (place, place)


def test_dragging_selects_and_typing_replaces(driver, box):
    driver.drag(box.point_of(TEXT.index("and")), box.point_of(TEXT.index("Deal")))
    driver.type("Burn")
    assert box.value.get() == "On Play: Burnand draw a card."


def test_two_clicks_take_a_word_and_three_take_all(driver, box):
    at = box.point_of(TEXT.index("mage"))
    driver.double_click(at)
    assert box.buffer.selected == "damage"
    driver.click_again(at, 0.1)
    assert box.buffer.selected == TEXT


def test_cut_paste_undo_and_redo(driver, box):
    for _ in range(3):
        driver.key(pygame.K_RIGHT, CTRL | SHIFT)
    driver.key(pygame.K_x, CTRL)
    driver.key(pygame.K_END, CTRL)
    driver.key(pygame.K_v, CTRL)
    moved = TEXT.removeprefix("On Play:") + "On Play:"
    assert box.value.get() == moved
    for letter in " one two":
        driver.type(letter)
    seen = []
    for _ in range(5):
        driver.key(pygame.K_z, CTRL)
        seen.append(box.value.get())
    assert seen == [f"{moved} one", moved, TEXT.removeprefix("On Play:"), TEXT, TEXT]
    driver.key(pygame.K_y, CTRL)
    driver.key(pygame.K_z, CTRL | SHIFT)
    assert box.value.get() == moved


def test_a_paste_is_one_paragraph_within_the_limit(driver, box):
    pygame.scrap.put_text("one\r\ntwo\x07" + "x" * 10**6)
    driver.key(pygame.K_v, CTRL)
    assert box.value.get() == ("one two" + "x" * 200)[: 120 - len(TEXT)] + TEXT


def test_an_input_method_composes_at_the_caret(driver, box):
    driver.post(pygame.TEXTEDITING, text="ひ", start=0, length=1)
    driver.key(pygame.K_DELETE)
    driver.draw()
    assert (box.value.get(), box.layout.words[0].text) == (TEXT, "ひOn")
    driver.type("火")
    assert (box.value.get(), box.composing) == ("火" + TEXT, "")


def test_a_letter_and_its_accent_go_together(driver, box):
    driver.type("e\N{COMBINING ACUTE ACCENT}")
    driver.key(pygame.K_BACKSPACE)
    assert box.value.get() == TEXT


@pytest.mark.parametrize("height", [52, 130])
def test_the_caret_stays_in_sight_whatever_is_pressed(driver, height):
    box, chance = open_box(driver, height), random.Random(height)
    box.marks = [Mark(3, 30, "#ff0000"), Mark(200, 200, "#ff0000")]
    keys = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_z]
    for _ in range(150):
        if chance.random() < 0.3:
            driver.type(chance.choice(["W" * 30, " ", "é火 ", "+1/+1"]))
        else:
            driver.key(chance.choice([*keys, pygame.K_BACKSPACE]), chance.choice([0, SHIFT, CTRL]))
        box.active = True
        driver.draw()
        assert box.rect.collidepoint(box.point_of(box.buffer.caret))
