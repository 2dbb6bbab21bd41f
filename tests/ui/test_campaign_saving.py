"""A journey through a kill and a full disk."""

import pygame

from game.play.campaign.content import campaign_content
from game.play.campaign.fights import fight_at, start_match
from game.play.campaign.journey import Journey
from game.rules.actions import Concede
from game.storage.history import list_matches
from game.storage.journeys import Slot, glimpse
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.scenes.campaign.slots import SlotsScene
from game.ui.scenes.campaign.travel import TravelScene
from game.ui.scenes.puzzles.outcome import OutcomeScene
from tests.storage.keeping import full_disk


def test_a_fight_won_just_before_a_kill_is_rewarded_on_return(driver):
    folder, land, content = driver.app.folder, load_campaign_map("shade"), campaign_content()
    slot = Slot.begin(folder, 1, Journey.begin("stone", 11))
    slot.journey.travel(land)
    place = next(place for place in land.places.values() if place.kind == "duel")
    match = start_match(fight_at(place, slot.journey, content), slot.journey, content)
    slot.begin_fight(place.id, match)
    path = folder.root / "campaign" / "slot-1.json"
    before_the_end = path.read_bytes()
    match.do(Concede(1 - match.people[0]))
    slot.end_fight(match)
    slot.close()
    folder.flush()
    path.write_bytes(before_the_end)

    driver.open(SlotsScene(driver.app))
    driver.push_button("Continue")
    driver.until(lambda: isinstance(driver.scene, OutcomeScene))

    assert driver.scene.won
    journey, mid_fight = glimpse(folder, 1)
    assert (journey.wins, mid_fight, len(list_matches(folder))) == (1, False, 1)


def test_leaving_a_journey_that_cannot_be_saved_asks_first(driver):
    folder, journey = driver.app.folder, Journey.begin("stone", 11)
    journey.told |= {"prologue", "overworld/intro"}
    slots = driver.open(SlotsScene(driver.app))
    slot = Slot.begin(folder, 1, journey)
    driver.open(TravelScene(driver.app, slot))
    with full_disk(folder):
        journey.coins = 77
        slot.save()
        driver.key(pygame.K_ESCAPE)
        assert "could not be saved" in driver.scene.text
    driver.push_button("Leave")
    assert driver.scene is slots
    assert slots.glimpses[1].journey.coins == 77
