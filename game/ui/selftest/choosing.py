"""A card that stops to ask, and its answer."""

from game.catalog.card_files import read_tables
from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.play.match import Match, Seat, Setup
from game.rules.actions import Play
from game.ui.scenes.match import MatchScene
from game.ui.selftest.robot import Robot, require

_TEXT = "On Play: Choose one: Gain 3 Armour; or Draw a card."
_CARD = {"name": "Crossroads", "type": "unit", "cost": 1, "attack": 1, "health": 1, "text": _TEXT}


def answer_a_choice(robot: Robot) -> None:
    deck, library = starter_decks()[0], built_in().with_cards(read_tables([_CARD], "self-test")[0])
    position = Position(p1=PlacedSide(hand=["Crossroads"]))
    setup = Setup((Seat("You", deck), Seat("CPU", deck, "easy")), 1, position=position, dealt=False)
    robot.frame()  # so that the benchmark does not charge the next screen with this
    scene = robot.open(MatchScene(robot.app, Match(setup, library)))
    scene.do(Play(scene.match.state.players[0].hand[0].uid))
    robot.until(lambda: scene.chooser.choice, "a choice")
    robot.press("See the Table", "Choose")
    robot.click(scene.chooser.answers[0].rect)
    require(scene.match.state.players[0].hero.armour == 3, "the answer to a choice did nothing")
