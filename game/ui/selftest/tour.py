"""A walk through every scene. A test fails when there is a scene that it does not reach."""

from itertools import chain
from pathlib import Path

from game.catalog.deck_text import write_text
from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.catalog.problems import counted
from game.play.campaign import rewards
from game.play.campaign.atlas import MAP_IDS, Kind, Place
from game.play.campaign.fights import fight_at, start_match
from game.play.campaign.journey import Journey
from game.play.match import Match, Seat, Setup
from game.play.puzzles.files import built_in_puzzles
from game.rules.actions import END_TURN
from game.rules.state import HouseRules
from game.storage.journeys import SLOTS, Slot
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.recovery import recover
from game.ui.scenes.campaign.briefing import BriefingScene
from game.ui.scenes.campaign.deck import JourneyDeckScene
from game.ui.scenes.campaign.fight import FightScene
from game.ui.scenes.campaign.presence import BossEntranceScene, BossFallScene
from game.ui.scenes.campaign.shrine import ShrineScene
from game.ui.scenes.campaign.spoils import SpoilsScene
from game.ui.scenes.campaign.telling import StoryScene
from game.ui.scenes.campaign.trader import TraderScene
from game.ui.scenes.campaign.travel import TravelScene
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.cover import CoverScene
from game.ui.scenes.decks.contents import ContentsScene
from game.ui.scenes.decks.importing import ImportScene, RefusalScene, import_file
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.scenes.puzzles.outcome import OutcomeScene
from game.ui.scenes.puzzles.solving import PuzzleScene
from game.ui.scenes.result import ResultScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.tutorial.lessons import offer_tutorial
from game.ui.selftest.choosing import answer_a_choice
from game.ui.selftest.drafting import draft_a_deck
from game.ui.selftest.expedition import go_on_an_expedition
from game.ui.selftest.robot import Robot, SelfTestError, at_the_title
from game.ui.selftest.sharing import share_cards
from game.ui.selftest.workshop import make_a_card

# The buttons to press, each time starting from the title.
_WALKS = (
    ("Play", "Custom"),
    ("Campaign", "New Journey"),
    ("Puzzles", "Your Own"),
    ("Decks", "New Deck"),
    ("Decks", "Your Own Cards"),
    ("Decks", "Share", "Print"),
    ("Decks", "Test"),
    ("Decks", "Edit a Copy", "Improve"),
    ("Decks", "Hands", "Next Turn"),
    ("Collection",),
    ("Profile", "Records", "Champions", "Backs and Tables"),
    ("History",),
    ("Rules",),
    ("Settings",),
    ("Credits",),
)


def scenes(home: Path) -> str:
    with at_the_title(home) as robot:
        tour(robot)
    return counted(len(robot.drawn), "scene")


def tour(robot: Robot) -> None:
    for stage in (
        _first_lesson,
        _two_people,
        answer_a_choice,
        _lost_match,
        _menus,
        _cards_and_decks,
        make_a_card,
        share_cards,
        _puzzle,
        _campaign,
        go_on_an_expedition,
        draft_a_deck,
        _error,
    ):
        stage(robot)
        robot.app.scenes.home()
        robot.frame()


def _first_lesson(robot: Robot) -> None:
    offer_tutorial(robot.app)
    robot.frame()
    robot.press("Teach Me", "Menu", "Leave")


def _two_people(robot: Robot) -> None:
    first, second = starter_decks()[:2]
    setup = Setup((Seat("One", first), Seat("Two", second)), 1, HouseRules(mulligan=True))
    robot.open(FreeMatchScene(robot.app, Match(setup, built_in())))
    robot.reach(CoverScene).back()
    robot.reach(MulliganScene).back()
    robot.frame()


def _lost_match(robot: Robot) -> None:
    """The player passes up a win and concedes, so that the review has something to show."""
    deck = starter_decks()[0]
    unit = max((card for card in deck.cards if card.type == "unit"), key=lambda card: card.attack).name
    position = Position(p1=PlacedSide(units=[unit], deck=[unit]), p2=PlacedSide(health=1, deck=[unit]))
    setup = Setup((Seat("You", deck), Seat("CPU", deck, "easy")), 1, position=position, dealt=False)
    scene = robot.open(FreeMatchScene(robot.app, Match(setup, built_in())))
    for label in ("Log", "Cards"):
        robot.press(label)
        robot.app.scenes.return_to(scene)
    scene.do(END_TURN)
    scene.concede()
    robot.reach(ResultScene)
    robot.press("Review")
    review = robot.reach(ReviewScene)
    robot.until(lambda: review.reviewer.done, "a verdict")
    for label in ("Show Me", "Watch Replay"):
        robot.press(label)
        robot.app.scenes.return_to(review)


def _menus(robot: Robot) -> None:
    for labels in _WALKS:
        robot.press(*labels)
        robot.app.scenes.home()


def _cards_and_decks(robot: Robot) -> None:
    app, deck = robot.app, starter_decks()[0]
    robot.visit(ContentsScene(app, deck), CardDetailScene(app, deck.cards, deck.cards[0]))
    dropped = app.folder.root / "dropped.txt"
    import_file(app, dropped)
    robot.reach(RefusalScene).back()
    dropped.write_text(write_text(deck), encoding="utf-8")
    import_file(app, dropped)
    robot.reach(ImportScene)


def _puzzle(robot: Robot) -> None:
    robot.open(PuzzleScene(robot.app, next(iter(built_in_puzzles().values()))))


def _campaign(robot: Robot) -> None:
    app, realm = robot.app, starter_decks()[0].realm
    journey, land = Journey.begin(realm, seed=1), load_campaign_map(realm)
    journey.travel(land)
    slot = Slot.begin(app.folder, SLOTS[0], journey)
    if slot is None:
        raise SelfTestError("a journey could not be begun")

    def place(kind: Kind) -> Place:
        """From another map, if this one has none of the kind."""
        lands = chain([land], map(load_campaign_map, MAP_IDS))
        return next(each for some in lands for each in some.places.values() if each.kind == kind)

    travel = robot.open(TravelScene(app, slot))
    while isinstance(robot.scene, StoryScene):
        robot.scene.back()
        robot.frame()
    content, library = travel.content, travel.content.library
    fight = fight_at(place("boss"), journey, content)
    rewards.clear(journey, place("duel"), library)
    robot.visit(
        BriefingScene(app, fight, journey, library, app.scenes.pop, travel.edit_deck),
        TraderScene(app, slot, place("trader"), realm, library),
        JourneyDeckScene(app, slot, library),
        BossEntranceScene(app, fight.place, realm, content.story.voices[realm].entrance),
        BossFallScene(app, fight.place, realm, shard=True),
        ShrineScene(app, slot, place("shrine"), library),
        SpoilsScene(app, slot, library, travel.edit_deck),
    )
    match = start_match(fight, journey, content)
    slot.begin_fight(fight.place.id, match)
    scene = robot.open(FightScene(app, slot, fight.place, match, library, None))
    scene.pause()
    robot.frame()
    app.scenes.return_to(scene)
    scene.concede()
    robot.reach(OutcomeScene)


def _error(robot: Robot) -> None:
    recover(robot.app, SelfTestError("This is only a test."), TitleScene)
    robot.frame()
