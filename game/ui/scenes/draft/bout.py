"""A draft's match: saved with the draft after every action, and counted the moment it is decided."""

from collections.abc import Callable

from game.play.draft.run import MOST_LOSSES, MOST_WINS
from game.play.match import Match
from game.storage.drafts import DraftSlot
from game.ui.scene import Context, Scene
from game.ui.scenes.ending import DEFEAT, TIE, VICTORY, Ending, EndingScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mode import Mode
from game.ui.scenes.pause import Entry, PauseScene

_ENDINGS = {"won": (VICTORY, "Victory"), "lost": (DEFEAT, "Defeat"), "drawn": (TIE, "A Draw")}


class DraftBout(Mode[MatchScene]):
    def __init__(self, app: Context, slot: DraftSlot, match: Match) -> None:
        super().__init__(app, match)
        self._slot = slot
        self._seat = min(match.people, default=0)
        self.realm = match.setup.seats[1 - self._seat].deck.realm

    def position_changed(self) -> None:
        if self.match.state.winner is None:
            self._slot.save_fight(self.match)
        elif self._slot.mid_fight:
            self._slot.draft.settle(self.match)
            self._slot.end_fight(self.match)

    def menu(self, concede: Callable[[], None]) -> Scene:
        return _PauseScene(self.app, self.scene, concede, saved=self._slot.make_safe())

    def finish(self) -> None:
        self.position_changed()  # a match may be resumed with its last move made
        app, draft = self.app, self._slot.draft
        mood, title = _ENDINGS[draft.bouts[-1].outcome]
        figures = {"Wins": draft.wins, "Wins to go": MOST_WINS - draft.wins, "Lives left": MOST_LOSSES - draft.losses}
        entries: list[Entry] = [
            ("Continue", self.leave, "green"),
            ("Review", lambda: app.scenes.push(ReviewScene(app, self.match, self._seat, app.router.play_on)), "blue"),
            ("Match Log", lambda: app.scenes.push(LogScene(app, self.scene.table)), "gold"),
        ]
        if draft.is_over:
            figures = {"Wins": draft.wins, "Losses": draft.losses}
        ending = Ending(mood, title, figures, self.match.setup.seats[self._seat].deck.realm)
        app.scenes.push(EndingScene(app, ending, entries, self.leave))


class BoutScene(MatchScene):
    def __init__(self, app: Context, slot: DraftSlot, match: Match) -> None:
        super().__init__(app, match, DraftBout(app, slot, match))


class _PauseScene(PauseScene):
    way_back = "The match is kept. Continue your draft to return to it."
