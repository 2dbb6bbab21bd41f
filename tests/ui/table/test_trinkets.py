"""Spare Aether, a hero's power and treasures, and Abilities on cards that are not units."""

import pygame
import pytest

from game.rules.actions import TAKE_AETHER, Use
from game.ui.scenes.match import MatchScene
from game.ui.table.board import Board
from game.ui.table.inspector import _of_counter
from tests.matches import staged

SPARE = {"turns": 2, "aether": 1, "spare_aether": 1, "hand": ["(2) 2/2 Haste."]}
ZAP = "Ability (1): Deal 2 damage to an enemy."


def sit(driver, *sides):
    return driver.open(MatchScene(driver.app, staged(*sides)))


def test_the_gem_gives_its_aether_by_click_or_key_and_undo_puts_it_back(driver):
    scene = sit(driver, SPARE)
    driver.move(driver.spot("spare", 0))
    driver.tick(30)
    driver.draw()
    driver.perform(TAKE_AETHER)
    side = scene.stage.board.sides[0]
    assert (side.aether, side.spare_aether) == (2, 0)
    assert scene.table.chronicle.entries[-1].headline == "You took the spare Aether."
    driver.key(pygame.K_u)
    assert scene.stage.board.sides[0].spare_aether == 1
    driver.key(pygame.K_g)
    assert [move.action for move in scene.match.moves] == [TAKE_AETHER]


@pytest.mark.parametrize(("turns", "locked"), [(1, True), (2, False)])
def test_the_gem_says_that_it_is_locked_exactly_while_it_is_refused(driver, turns, locked):
    scene = sit(driver, SPARE | {"turns": turns})
    driver.draw()
    term = _of_counter(scene.table, next(spot for spot in scene.spots if spot.kind == "spare"))
    assert term.text.startswith("Locked until your second turn.") == locked
    driver.click(driver.spot("spare", 0))
    assert (not scene.match.moves) == locked


def test_the_other_players_gem_cannot_be_taken(driver):
    scene = sit(driver, SPARE, {"spare_aether": 1})
    driver.click(driver.spot("spare", 1))
    assert not scene.match.moves


def test_a_hint_takes_the_gem_to_win(driver):
    scene = sit(driver, SPARE, {"health": 2})
    driver.push_button("Hint")
    driver.draw()
    assert scene.advice.caption == ("Step 1 of 3: a win this turn", "Take your spare Aether.")


@pytest.mark.parametrize("by_keyboard", [False, True])
@pytest.mark.parametrize(
    "side",
    [{"power": f"relic {ZAP}"}, {"treasures": ["relic", f"relic {ZAP}"]}, {"relic": f"relic {ZAP}"}],
    ids=["power", "treasure", "relic"],
)
def test_an_ability_that_is_on_no_unit_is_aimed_like_any_other(driver, side, by_keyboard):
    scene = sit(driver, side)
    (uid,) = scene.table.options.uses
    if by_keyboard:
        for wanted in (("ability", uid), ("figure", 1)):
            while scene.spot is None or scene.spot[:2] != wanted:
                driver.key(pygame.K_TAB)
            driver.tick(30)
            driver.draw()
            driver.key(pygame.K_RETURN)
    else:
        driver.perform(Use(uid, 1))
    assert scene.match.state.players[1].hero.health == 28
    assert scene.stage.board == Board.of(scene.match.state)
