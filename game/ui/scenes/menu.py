"""Where the title screen leads. A new mode or screen is one row here."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.tutorial.lessons import lessons
from game.storage.drafts import DRAFT_FILE
from game.storage.expeditions import RUN_FILE
from game.storage.learning import load_learning
from game.storage.matches import HISTORY
from game.ui.preloading import FOR_CAMPAIGN, FOR_EXPEDITION, FOR_MENUS, Files
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.slots import SlotsScene
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.credits import CreditsScene
from game.ui.scenes.decks.shelf import DecksScene
from game.ui.scenes.draft.lobby import LobbyScene, continue_draft
from game.ui.scenes.expedition.outset import open_expedition
from game.ui.scenes.free_match import can_continue, continue_match
from game.ui.scenes.history.listing import HistoryScene
from game.ui.scenes.profile.screen import ProfileScene
from game.ui.scenes.puzzles.listing import PuzzlesScene
from game.ui.scenes.reading import when_preloaded
from game.ui.scenes.reference import ReferenceScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.tutorial.lessons import LessonsScene, teach
from game.ui.scenes.workshop.listing import MyCardsScene


class Destination(NamedTuple):
    label: str
    about: str  # shown under the logo while the pointer is on the button
    go: Callable[[Context], object]
    icon: str = ""  # for a tool's round button
    needs: Files = FOR_MENUS

    def open(self, app: Context) -> None:
        when_preloaded(app, lambda: self.go(app), self.needs)


def opening(scene: Callable[[Context], Scene]) -> Callable[[Context], None]:
    return lambda app: app.scenes.push(scene(app))


PLAY = Destination("Play", "One match, against the CPU or a friend.", opening(SetupScene))
CONTINUE = Destination("Continue", "Go back to the match that you left.", continue_match)
LEARN = Destination("Learn to Play", "Short lessons teach the game on the real table.", teach)
UNDER_WAY = {
    RUN_FILE: Destination("Continue Run", "Go back to your Expedition.", open_expedition, needs=FOR_EXPEDITION),
    DRAFT_FILE: Destination("Continue Draft", "Go back to your draft.", continue_draft),
}

# There is room for nine modes and seven tools.
MODES = (
    PLAY,
    Destination("Expedition", "One run to the Veil. Your wounds come with you.", open_expedition, needs=FOR_EXPEDITION),
    Destination("Campaign", "Cross ten realms, winning cards as you go.", opening(SlotsScene), needs=FOR_CAMPAIGN),
    Destination("Draft", "Pick a deck one card at a time, and see how far it goes.", opening(LobbyScene)),
    Destination("Tutorial", "Take any lesson, as often as you like.", opening(LessonsScene)),
    Destination("Puzzles", "Find the one line that works.", opening(PuzzlesScene)),
    Destination("Decks", "Build, test and share decks.", opening(DecksScene)),
    Destination("Collection", "Browse every card.", opening(CollectionScene)),
    Destination("Workshop", "Make a card of your own, and play it at once.", opening(MyCardsScene)),
)
TOOLS = (
    Destination("Profile", "Your records and achievements, card backs and tables.", opening(ProfileScene), "player"),
    Destination("History", "Watch and review your matches.", opening(HistoryScene), "turn"),
    Destination("Rules", "Look up a rule, a keyword or a control.", opening(ReferenceScene), "search"),
    Destination("Settings", "Display, sound and confirmations.", opening(SettingsScene), "settings"),
    Destination("Credits", "Whose work the game is built on.", opening(CreditsScene), "log"),
    Destination("Quit", "The realms will wait for you.", lambda app: app.scenes.clear(), "close"),
)


def suggestion(app: Context) -> Destination:
    """The one thing to do next. A newcomer has finished neither a match nor the lessons."""
    if can_continue(app):
        return CONTINUE
    if saved := [(at, name) for name in UNDER_WAY if (at := app.folder.saved_at(name)) is not None]:
        return UNDER_WAY[max(saved)[1]]
    if app.folder.names(HISTORY):
        return PLAY
    learnt = load_learning(app.folder).lessons
    return PLAY if learnt and all(lesson.id in learnt for lesson in lessons()) else LEARN
