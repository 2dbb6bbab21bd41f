"""Rows, columns, grids and the pager."""

import pygame
import pytest
from pygame import FRect

from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.scenes.panels import LandscapeScene
from game.ui.widgets.pager import Pager

AREA = FRect(10, 20, 100, 60)


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        (Row(AREA, 20, REST, REST, gap=10), [(10, 20, 20, 60), (40, 20, 30, 60), (80, 20, 30, 60)]),
        (Column(AREA, REST, 15, gap=5), [(10, 20, 100, 40), (10, 65, 100, 15)]),
        (Column.repeated(AREA, 2, 10, gap=2), [(10, 20, 100, 10), (10, 32, 100, 10)]),
        (Row.centred((0, 0), 2, (10, 4), gap=6), [(-13, -2, 10, 4), (3, -2, 10, 4)]),
        (Column.centred((0, 0), 2, (10, 4), gap=6), [(-5, -7, 10, 4), (-5, 3, 10, 4)]),
        (Grid(AREA, 2, 2, gap=(20, 10)), [(10, 20, 40, 25), (70, 20, 40, 25), (10, 55, 40, 25), (70, 55, 40, 25)]),
        (Row.even(AREA, 0), []),
        ([inset(AREA, 5, 10, 20)], [(15, 30, 90, 30)]),
    ],
)
def test_places(places, expected):
    assert [tuple(place) for place in places] == expected


def paged(driver, count, **options):
    scene, shown = LandscapeScene(driver.app), []
    pager = Pager(FRect(800, 900, 320, 60), 3, lambda: shown.append(list(pager.showing)), **options)
    scene.page_with(pager)
    scene.widgets = pager.widgets
    pager.offer(range(count))
    driver.open(scene)
    return pager, shown


def test_a_pager_answers_its_arrows_the_wheel_and_the_keys_and_stops_at_its_ends(driver):
    pager, shown = paged(driver, 7)
    driver.key(pygame.K_PAGEUP)
    driver.click(pager.widgets[1].rect.center)
    driver.wheel(-1)
    driver.key(pygame.K_PAGEDOWN)
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_END)
    assert shown == [[0, 1, 2], [3, 4, 5], [6], [0, 1, 2], [6]]


def test_a_pager_may_wrap(driver):
    pager, _ = paged(driver, 7, wraps=True)
    driver.key(pygame.K_PAGEUP)
    assert pager.position() == "Page 3 of 3"


def test_a_pager_follows_a_list_that_shrinks_and_hides_at_one_page(driver):
    pager, _ = paged(driver, 7)
    pager.reveal(6)
    pager.offer(range(4))
    assert list(pager.showing) == [3]
    pager.offer([])
    assert (pager.page, [widget.visible for widget in pager.widgets]) == (0, [False] * 3)
