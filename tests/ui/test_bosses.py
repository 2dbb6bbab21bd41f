"""A boss's table, music and staging, in the campaign and on an Expedition."""

import pytest

from game.folders import ASSETS
from game.play.campaign.content import campaign_content
from game.play.campaign.journey import Journey
from game.play.expedition.content import expedition_content
from game.play.expedition.route import Stop
from game.rules.actions import Concede
from game.rules.cards import REALMS
from game.storage.expeditions import RunSlot
from game.storage.journeys import Slot
from game.ui.draw.pictures import baked_files
from game.ui.scenes.campaign.presence import BossEntranceScene, BossFallScene
from game.ui.scenes.campaign.slots import SlotsScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.expedition.party import opponent_at
from game.ui.scenes.match import MatchScene
from game.ui.theme import look_of
from tests.play.expedition.runs import at_a
from tests.ui.test_campaign import read_on, walk_to
from tests.ui.test_expedition import enter


def campaign_fight(driver, kind):
    """In Cinderreach. Gives the way back to it from the bottom of the stack."""
    journey = Journey.begin("stone", 11)
    journey.map_id = "ember"
    Slot.begin(driver.app.folder, 1, journey).close()
    driver.open(SlotsScene(driver.app))
    driver.push_button("Continue")
    read_on(driver)
    travel = driver.scene
    places = travel.land.places.values()
    travel.journey.cleared |= {travel.journey.key_of(place) for place in places if place.kind == "duel"}
    travel.shown()
    walk_to(driver, next(place for place in places if place.kind == ("boss" if kind == "boss" else "duel")))
    driver.push_button("Fight")
    return lambda: driver.push_button("Continue")


def expedition_fight(driver, kind):
    run = at_a(kind, "ember-boss" if kind == "boss" else "ember-4")
    assert run.leg.realm == "ember"
    RunSlot.begin(driver.app.folder, run).close()
    enter(driver)
    driver.push_button("Fight")
    return lambda: enter(driver)


def fight_of(driver):
    driver.tick()
    return next(scene for scene in driver.app.scenes if isinstance(scene, MatchScene))


def table_and_music(driver):
    return fight_of(driver).stage.chosen_table, driver.app.scenes.music


def test_every_boss_has_a_table_of_its_own_and_the_last_has_its_own_music():
    looks = {realm: look_of(realm) for realm in REALMS}
    assert len({look.boss_table for look in looks.values()} - set(REALMS)) == len(REALMS)
    for look in looks.values():
        assert f"table/{look.boss_table}" in baked_files()
        assert (ASSETS / "sound/music" / f"{look.boss_music}.ogg").is_file()
        assert look.boss_music.startswith("boss")
    assert [realm for realm, look in looks.items() if look.boss_music == looks["veil"].boss_music] == ["veil"]


@pytest.mark.parametrize("realm", REALMS)
def test_both_modes_know_each_realms_boss(realm):
    place = opponent_at(Stop("boss", expedition_content().lands[realm].boss), realm)
    assert (place.kind, campaign_content().deck(place.deck).realm) == ("boss", realm)


@pytest.mark.parametrize("begin", [campaign_fight, expedition_fight])
def test_a_boss_keeps_its_table_and_music_under_any_world_and_when_resumed(driver, begin):
    driver.app.settings.table = "tavern"
    resume = begin(driver, "boss")
    first = fight_of(driver)
    assert first.stage.board.world
    assert table_and_music(driver) == ("boss-ember", "boss-1")
    driver.app.scenes.home()
    assert driver.app.scenes.music == "menu"
    resume()
    assert fight_of(driver) is not first
    assert table_and_music(driver) == ("boss-ember", "boss-1")


@pytest.mark.parametrize("begin", [campaign_fight, expedition_fight])
def test_a_lesser_foe_has_neither(driver, begin):
    driver.app.settings.table = "tavern"
    begin(driver, "elite")
    assert table_and_music(driver) in {("tavern", "match-1"), ("tavern", "match-2")}


@pytest.mark.parametrize("won", [True, False])
def test_an_expeditions_boss_enters_and_falls_only_if_beaten(driver, won):
    driver.app.settings.speed = "fast"
    expedition_fight(driver, "boss")
    scene = fight_of(driver)
    assert isinstance(driver.scene, BossEntranceScene)
    driver.click((10, 10))
    scene.do(Concede(1 - scene.stage.viewer if won else scene.stage.viewer))
    seen = set()
    driver.until(lambda: seen.add(type(driver.scene)) or isinstance(driver.scene, EndingScene), seconds=0.1)
    assert (BossFallScene in seen) == won
