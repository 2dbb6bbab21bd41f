"""Earning a prize, choosing it, and seeing it on the table."""

import pygame
import pytest

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import Position
from game.play.match import Match, Seat, Setup
from game.play.profile.achievements import honours
from game.rules.actions import Concede
from game.storage.profile import PROFILE, PROFILE_FILE, Profile
from game.storage.settings import load_settings
from game.ui.draw.pictures import baked_files
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.title import TitleScene


def at_a_table(driver, world=None):
    own, other = starter_decks()[:2]
    setup = Setup((Seat("You", own), Seat("CPU", other, "easy")), 1, position=Position(world=world))
    scene = driver.open(FreeMatchScene(driver.app, Match(setup, built_in())))
    driver.settle()
    return scene


def colours(driver, world=None):
    """Of the player's deck, the CPU's deck and the table."""
    stage = at_a_table(driver, world).stage
    stage.scenery.hurry()
    surface, canvas, zones = driver.draw(), driver.app.window.canvas, stage.zones
    places = (zones.near.deck.inflate(-50, -70), zones.far.deck.inflate(-50, -70), zones.near.row)
    found = [pygame.transform.average_color(surface, canvas.area(place))[:3] for place in places]
    driver.app.scenes.home()
    return found


def differ(these, those):
    return [max(abs(a - b) for a, b in zip(*pair, strict=True)) > 8 for pair in zip(these, those, strict=True)]


@pytest.fixture(autouse=True)
def title(driver):
    driver.app.settings.reduced_motion = True
    driver.open(TitleScene(driver.app))


def test_every_prize_and_icon_has_its_picture():
    wanted = {f"{prize.kind}/{prize.id}" for prize in honours().prizes}
    assert wanted | {f"icon/{each.icon}" for each in honours().achievements} <= baked_files().keys()


def test_a_victory_is_announced_once_and_opens_only_the_first_prize(driver):
    app, told = driver.app, []
    for _ in range(2):
        at_a_table(driver).do(Concede(1))
        driver.until(lambda: isinstance(driver.scene, ResultScene))
        told.append([toast.partition("\n")[0] for toast in app.toasts.waiting])
        app.toasts.waiting.clear()
        driver.push_button("Main Menu")
    assert told == [["A First Victory", "Not a Scratch", "The Wolf card back"], []]
    for label in ("Profile", "Backs and Tables", "Wolf", "Lotus", "Tavern"):
        driver.push_button(label)
    saved = load_settings(app.folder)
    assert (saved.card_back, saved.table) == ("wolf", "")


def test_what_is_chosen_is_seen_in_play_until_a_world_brings_its_own_table(driver):
    earned = dict.fromkeys((each.id for each in honours().achievements), 0)
    driver.app.folder.save(PROFILE_FILE, PROFILE, Profile({}, earned))
    world = next(card.name for card in built_in() if card.type == "world")
    usual, in_a_world = colours(driver), colours(driver, world)
    for label in ("Profile", "Backs and Tables", "Nautilus", "Card Room", "Achievements"):
        driver.push_button(label)
        driver.draw()
    assert differ(colours(driver), usual) == [True, False, True]
    assert differ(colours(driver, world), in_a_world) == [True, False, False]

    driver.app.settings.card_back = driver.app.settings.table = "../of-a-later-release"
    assert differ(colours(driver), usual) == [False] * 3
