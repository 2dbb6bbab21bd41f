"""Champions, bosses and traders have faces of their own."""

from game.play.campaign.content import campaign_content
from game.rules.cards import REALMS
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.draw.faces import portrait_art
from game.ui.draw.pictures import baked_files
from game.ui.scenes.expedition.party import trader_of
from tests.play.expedition.runs import at_a
from tests.ui.test_expedition import act, enter


def cast():
    """The picture of each champion, boss and trader, by name. The Expedition meets the campaign's people."""
    champions = campaign_content().story.champions
    faces = {champion.name: portrait_art(realm, champion.portrait) for realm, champion in champions.items()}
    for realm in REALMS:
        places = [place for place in load_campaign_map(realm).places.values() if place.kind in ("boss", "trader")]
        faces |= {place.opponent: portrait_art(realm, place.portrait) for place in [*places, trader_of(realm)]}
    return faces


def test_no_champion_boss_or_trader_borrows_a_cards_picture():
    of_cards = {path.read_bytes() for art, path in baked_files().items() if art.startswith("art/cards/")}
    assert [name for name, art in cast().items() if baked_files()[art].read_bytes() in of_cards] == []


def test_no_two_of_them_share_a_face_and_no_portrait_is_unused():
    painted = [art for art in baked_files() if art.startswith("art/portraits/")]
    assert sorted(cast().values()) == sorted(painted)


def test_anyone_else_wears_a_cards_picture_or_the_realms_hero():
    assert portrait_art("void", "imp") == "art/cards/imp"
    assert portrait_art("void", "nobody") == portrait_art("void", "") == "art/heroes/void"


def test_the_champion_and_the_boss_bring_their_portraits_to_the_table(driver):
    run = at_a("boss", "ember-boss")
    enter(driver, run)
    act(driver)
    champion = campaign_content().story.champions[run.champion]
    assert {seat.portrait for seat in driver.scene.match.setup.seats} == {champion.portrait, "ysolde-the-kindler"}
