"""Playing and attacking as a hand on a mouse does it."""

import pygame
import pytest

from game.rules.actions import Attack, Play, Use
from game.storage.settings import load_settings
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.match import MatchScene
from game.ui.scenes.pause import PauseScene
from tests.matches import staged

BURNER = "(2) 2/2 On Play: Burn an enemy unit."
TABLE = (960, 560)


@pytest.fixture
def sit(driver, monkeypatch):
    """Seats the player at a staged position. The scene's `refusals` lists what it has said no to."""
    refusals, refuse = [], MatchScene.refuse
    monkeypatch.setattr(MatchScene, "refuse", lambda scene, reason: (refusals.append(reason), refuse(scene, reason)))

    def sit(*sides, **options):
        scene = driver.open(MatchScene(driver.app, staged(*sides, **options)))
        scene.refusals = refusals
        return scene

    return sit


def card(driver, index=0):
    return driver.spot("card", driver.scene.stage.board.sides[0].hand[index].uid)


def uid(scene, seat, index=0):
    return scene.match.state.players[seat].units[index].uid


def unit(driver, seat, index=0):
    return driver.spot("figure", uid(driver.scene, seat, index))


def actions(scene):
    return [move.action for move in scene.match.moves]


def test_a_hovered_card_grows(driver, sit):
    scene = sit({"hand": ["1/1", "2/2"]})
    driver.move(card(driver, 1))
    driver.tick(2)
    small, large = (sprite.zoom for sprite in scene.stage.cards.values())
    assert large > small * 1.5


def test_the_row_parts_where_the_card_will_land(driver, sit):
    scene = sit({"hand": ["7/7"], "units": ["1/1", "2/2"]})
    apart = unit(driver, 0, 1).x - unit(driver, 0, 0).x
    driver.press(card(driver))
    driver.move(TABLE)
    assert unit(driver, 0, 1).x - unit(driver, 0, 0).x == pytest.approx(2 * apart)
    driver.release(TABLE)
    assert [each.attack for each in scene.match.state.players[0].units] == [1, 7, 2]


def test_two_clicks_do_what_a_drag_does(driver, sit):
    scene = sit({"hand": [BURNER], "units": ["3/3"]}, {"units": ["1/5"]})
    for place in (card(driver), (1300, 600), unit(driver, 1)):
        driver.click(place)
    driver.click(unit(driver, 0))
    driver.click(driver.spot("figure", 1))
    assert actions(scene) == [Play(uid(scene, 0, 1), uid(scene, 1), 1), Attack(uid(scene, 0), 1)]


def test_a_card_dropped_back_on_the_hand_is_not_played(driver, sit):
    scene = sit({"hand": ["1/1"]})
    driver.drag(card(driver), (700, 1000))
    assert (actions(scene), scene.gestures.current) == ([], None)


CANCELS = {
    "right click": lambda driver: driver.click(TABLE, pygame.BUTTON_RIGHT),
    "Esc": lambda driver: driver.key(pygame.K_ESCAPE),
    "losing focus": lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
    "letting go outside": lambda driver: driver.release((-30, 500)),
}
GESTURES = {
    "holding a card": lambda driver: (driver.press(card(driver)), driver.move(TABLE)),
    "choosing its target": lambda driver: driver.drag(card(driver), TABLE),
    "aiming an attack": lambda driver: (driver.press(unit(driver, 0)), driver.move(unit(driver, 1))),
}


@pytest.mark.parametrize("cancel", CANCELS)
@pytest.mark.parametrize("gesture", GESTURES)
def test_cancelling_spends_nothing(driver, sit, gesture, cancel):
    scene = sit({"hand": [BURNER], "units": ["3/3"]}, {"units": ["1/5"]})
    GESTURES[gesture](driver)
    assert scene.gestures.current
    driver.draw()
    CANCELS[cancel](driver)
    driver.release(unit(driver, 1))
    assert (driver.scene, scene.gestures.current, scene.match.state) == (scene, None, scene.match.start)


def test_only_legal_targets_light_up_and_another_says_why(driver, sit):
    scene = sit({"units": ["3/3"]}, {"units": ["1/1", "1/5 Guard."]})
    driver.press(unit(driver, 0))
    assert scene.gestures.current.targets == {uid(scene, 1, 1)}
    driver.release(unit(driver, 1, 0))
    assert (actions(scene), scene.refusals) == ([], ["A Guard unit must be attacked first"])


def test_what_cannot_act_says_why(driver, sit):
    scene = sit({"turns": 1, "hand": ["(5) 1/1"], "units": [{"name": "1/1 Ability (1): Draw a card.", "frozen": True}]})
    for place in (card(driver), unit(driver, 0), driver.spot("ability", uid(scene, 0))):
        driver.click(place)
    assert scene.refusals == [
        "Not enough Aether",
        "Frozen characters cannot attack",
        "A Frozen unit cannot use its Ability",
    ]


@pytest.mark.parametrize("handle", ["figure", "weapon"])
def test_an_armed_hero_attacks_from_its_portrait_or_its_weapon(driver, sit, handle):
    scene = sit({"weapon": "weapon 3/2"})
    driver.drag(driver.spot(handle, 0), driver.spot("figure", 1))
    assert actions(scene) == [Attack(0, 1)]


def test_an_ability_has_its_own_button(driver, sit):
    scene = sit({"units": ["1/1 Ability (2): Gain 1 Aether.", "1/1 Ability (1): Give a unit +1/+1."]})
    first, second = uid(scene, 0, 0), uid(scene, 0, 1)
    driver.click(driver.spot("ability", first))
    driver.click(driver.spot("ability", second))
    driver.click(unit(driver, 0, 1))
    assert actions(scene) == [Use(first), Use(second, second)]


def test_an_attack_that_would_strand_cards_is_confirmed_until_told_not_to_ask(driver, sit):
    scene = sit({"hand": ["1/1"], "units": ["3/3"]})
    driver.drag(unit(driver, 0), driver.spot("figure", 1))
    assert isinstance(driver.scene, Dialog)
    driver.push_button("Not Yet")
    assert actions(scene) == []
    driver.drag(unit(driver, 0), driver.spot("figure", 1))
    driver.push_button("Don't ask again")
    driver.push_button("Attack")
    assert not load_settings(driver.app.folder).confirm_attack
    driver.push_button("Undo")
    driver.drag(unit(driver, 0), driver.spot("figure", 1))
    assert (driver.scene, actions(scene)) == (scene, [Attack(uid(scene, 0), 1)])


@pytest.mark.parametrize(("cost", "free_order"), [(11, False), (1, True)])
def test_an_attack_that_strands_nothing_is_not_questioned(driver, sit, cost, free_order):
    scene = sit({"hand": [f"({cost}) 1/1"], "units": ["3/3"]}, free_order=free_order)
    driver.drag(unit(driver, 0), driver.spot("figure", 1))
    assert len(actions(scene)) == 1


def test_the_next_move_can_be_made_while_the_last_is_still_playing(driver, sit):
    driver.app.settings.speed = "slow"
    scene = sit({"units": ["1/1", "2/2"]})
    driver.drag(unit(driver, 0, 0), driver.spot("figure", 1))
    driver.drag(unit(driver, 0, 1), driver.spot("figure", 1))
    assert (scene.match.state.players[1].hero.health, scene.stage.board.sides[1].hero.health) == (27, 30)


def test_nothing_can_be_done_in_the_cpus_turn(driver, sit):
    driver.app.settings.speed = "slow"
    scene = sit({"hand": ["1/1"]})
    driver.push_button("End Turn")
    driver.drag(card(driver), TABLE)
    driver.push_button("Undo")
    assert (len(actions(scene)), scene.refusals) == (1, ["Wait for your turn"] * 2)


def test_aiming_and_hovering_end_turn_preview_the_result(driver, sit):
    scene = sit({"burn": 1, "units": ["3/3"]})
    driver.move(scene.end_turn_button.rect.center)
    assert scene.foreseen().forecasts[0].health == -1
    driver.press(unit(driver, 0))
    driver.move(driver.spot("figure", 1))
    driver.draw()
    assert scene.foreseen().forecasts[1].health == -3


def test_a_hint_shows_the_winning_line_and_follows_it(driver, sit):
    scene = sit({"hand": ["2/2 Haste."], "units": ["3/3"]}, {"health": 5})
    driver.push_button("Hint")
    driver.draw()
    assert [type(action) for action in scene.advice.hint.actions] == [Play, Attack, Attack]
    driver.drag(card(driver), TABLE)
    assert scene.advice.step is scene.advice.hint.actions[1]


def test_the_keyboard_alone_plays_a_card_and_attacks(driver, sit):
    scene = sit({"hand": ["2/2 Haste. On Play: Burn an enemy unit."]}, {"units": ["1/5"]})
    for code in (pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN):
        driver.key(code)
    while scene.spot is None or scene.spot[:2] != ("figure", uid(scene, 0)):
        driver.key(pygame.K_TAB)
    for code in (pygame.K_SPACE, pygame.K_UP, pygame.K_SPACE):
        driver.key(code)
    assert actions(scene) == [Play(uid(scene, 0), uid(scene, 1), 0), Attack(uid(scene, 0), 1)]


def test_the_pause_menu_concedes_even_in_the_cpus_turn(driver, sit):
    driver.app.settings.speed = "slow"
    scene = sit()
    driver.push_button("End Turn")
    driver.key(pygame.K_ESCAPE)
    assert isinstance(driver.scene, PauseScene)
    driver.push_button("Concede")
    driver.push_button("Concede")
    assert scene.match.state.winner == 1
