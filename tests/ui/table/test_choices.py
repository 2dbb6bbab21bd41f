"""Choices, answered on the real table."""

import pygame
import pytest

from game.play.chronicle import Chronicle
from game.play.preview import Forecast
from game.rules.actions import END_TURN, Choose, Play
from game.storage.records import match_from, record_of
from game.ui.scenes.history.replay import ReplayScene
from game.ui.scenes.match import MatchScene
from tests.matches import staged

MODES = "1/1 On Play: Choose one: Deal 3 damage to the enemy hero; or Draw a card."
MAY = "1/1 On Play: You may deal 2 damage to your hero. If you do, draw a card."
LOOK = "1/1 On Play: Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom."
DISCARD = "1/1 On Play: Discard a card of your choice."
SEARCH = "1/1 On Play: Search your deck for a card and put it into your hand."
AT_THE_END = "1/1 End of Turn: Deal 1 damage to an enemy of your choice."
DECK = [f"({cost}) 1/1" for cost in range(2, 10)]


def asked(driver, text, *others, enemy=None):
    """Plays the card with the mouse, and waits for its question."""
    scene = driver.open(MatchScene(driver.app, staged({"hand": [text, *others], "deck": DECK}, enemy)))
    driver.perform(Play(scene.match.state.players[0].hand[0].uid))
    driver.settle()
    driver.draw()
    assert scene.chooser.choice
    return scene


def names(scene):
    return [piece.card.name for piece in scene.stage.board.sides[0].hand]


def test_a_mode_is_previewed_and_then_chosen_with_a_click(driver):
    scene = asked(driver, MODES)
    driver.move(scene.chooser.answers[0].rect.center)
    driver.draw()
    assert scene.foreseen().forecasts == {1: Forecast(health=-3)}
    driver.perform(Choose(0))
    assert (scene.stage.board.sides[1].hero.health, scene.chooser.widgets) == (27, [])
    assert scene.end_turn_button.visible


@pytest.mark.parametrize("keys", [[pygame.K_2], [pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN]])
def test_the_keyboard_answers(driver, keys):
    scene = asked(driver, MODES)
    driver.move((5, 540))
    for code in keys:
        driver.key(code)
    assert scene.match.moves[-1].action == Choose(1)


def test_undo_goes_back_to_the_question_and_then_to_the_hand(driver):
    scene = asked(driver, MODES)
    driver.perform(Choose(0))
    driver.key(pygame.K_u)
    assert scene.chooser.covers_the_table
    driver.push_button("Undo")
    assert (scene.chooser.choice, names(scene)) == (None, [scene.match.start.players[0].hand[0].card.name])


def test_a_look_at_hidden_cards_ends_undo(driver):
    scene = asked(driver, LOOK)
    assert scene.match.undo_obstacle() == "A look at hidden cards cannot be undone"
    wanted = scene.chooser.choice.options[1].label
    driver.perform(Choose(1))
    assert names(scene) == [wanted]


def test_the_table_can_be_read_but_not_played_on_during_a_choice(driver):
    scene = asked(driver, MODES, "2/2", enemy={"units": ["3/3"]})
    unit = scene.match.state.players[1].units[0].uid
    driver.key(pygame.K_t)
    driver.move(driver.spot("figure", unit))
    assert scene.spot.key == unit
    driver.click(driver.spot("card", scene.match.state.players[0].hand[0].uid))
    driver.key(pygame.K_e)
    driver.draw()
    assert (scene.gestures.current, len(scene.match.moves)) == (None, 1)
    driver.push_button("Choose")
    assert scene.chooser.covers_the_table


def test_you_may_is_asked_without_covering_the_table(driver):
    scene = asked(driver, MAY)
    assert not scene.chooser.covers_the_table
    driver.push_button("Yes")
    assert (scene.stage.board.sides[0].hero.health, len(names(scene))) == (28, 1)


def test_a_card_is_chosen_to_discard(driver):
    scene = asked(driver, DISCARD, "2/2", "3/3")
    kept = names(scene)[:1]
    driver.perform(Choose(1))
    assert names(scene) == kept


def test_many_cards_turn_pages_and_a_hint_turns_to_its_own(driver):
    scene = asked(driver, SEARCH)
    assert list(scene.chooser.answers) == [0, 1, 2, 3, 4]
    driver.wheel(-1)
    assert list(scene.chooser.answers) == [5, 6, 7]
    for _ in range(2):
        driver.wheel(-1)
        driver.key(pygame.K_h)
        driver.draw()
        assert scene.advice.step.index in scene.chooser.answers
        assert scene.advice.caption[1].startswith("Choose Test")
        driver.key(pygame.K_h)


def test_a_character_is_picked_on_the_table_as_the_turn_ends(driver):
    scene = driver.open(MatchScene(driver.app, staged({"units": [AT_THE_END]}, {"units": ["0/1"]})))
    driver.perform(END_TURN)
    driver.settle()
    unit = scene.match.state.players[1].units[0].uid
    driver.move(driver.spot("figure", unit))
    driver.draw()
    assert scene.foreseen().forecasts[unit].dies
    driver.click(driver.spot("figure", unit))
    assert scene.match.state.character(unit) is None
    assert scene.match.undo_obstacle()


def test_a_double_click_answers_one_question_only(driver):
    scene = asked(driver, "1/1 On Play: Discard 2 cards of your choice.", "2/2", "3/3", "4/4", "5/5")
    driver.double_click(scene.chooser.answers[1].rect.move(60, 0).center)
    assert len(scene.match.moves) == 2


def test_a_match_saved_in_mid_choice_asks_again(driver):
    before = asked(driver, LOOK)
    scene = driver.open(MatchScene(driver.app, match_from(record_of(before.match))))
    assert [each.label for each in scene.chooser.choice.options] == [
        each.label for each in before.chooser.choice.options
    ]
    driver.perform(Choose(2))
    assert len(names(scene)) == 1


def cpu_looks():
    match = staged({}, {"hand": [LOOK], "deck": DECK})
    match.do(END_TURN)
    match.do(Play(match.state.players[1].hand[0].uid))
    seen = {option.card for option in match.state.choice.options}
    match.do(Choose(0))
    return match, seen


def test_the_log_tells_the_cpus_choice_without_its_cards():
    match, seen = cpu_looks()
    chronicle = Chronicle(["You", "The CPU"], match.library, match.start)
    for event in match.events:
        chronicle.record(event)
    assert chronicle.entries[-1].read_by(0)[0] == "The CPU made a hidden choice."
    told = [" ".join(chronicle.entries[-1].read_by(seat)) for seat in (0, 1)]
    assert [sum(card.name in text for card in seen) for text in told] == [0, 3]


@pytest.mark.parametrize("seat", [0, 1])
def test_the_cards_of_a_choice_are_drawn_only_for_the_one_who_chose(driver, monkeypatch, seat):
    match, seen = cpu_looks()
    driver.app.settings.speed, canvas, keys = "fast", driver.app.window.canvas, []
    scene, sheet = driver.open(ReplayScene(driver.app, match, seat, print, 1)), canvas.sheet
    monkeypatch.setattr(canvas, "sheet", lambda key, *more, **named: keys.append(key) or sheet(key, *more, **named))
    scene.toggle()
    while scene.playing or not scene.table.director.idle:
        driver.app.frame(0.1)
    drawn = {part for key in keys if isinstance(key, tuple) for part in key if part in list(seen)}
    assert drawn == (seen if seat else set())
