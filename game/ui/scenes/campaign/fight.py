"""A campaign's match: saved in the slot after every action, and settled the moment it is decided."""

from collections.abc import Callable

from game.catalog.library import Library
from game.play.campaign.atlas import Place
from game.play.campaign.fights import settle, was_won
from game.play.campaign.rewards import Prize
from game.play.match import Match
from game.rules.state import DRAW
from game.storage.journeys import Slot
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.encounter import Encounter
from game.ui.scenes.campaign.tokens import said_at
from game.ui.scenes.log import LogScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.pause import Entry, PauseScene
from game.ui.scenes.puzzles.outcome import OutcomeScene


class CampaignFight(Encounter):
    def __init__(
        self, app: Context, slot: Slot, place: Place, match: Match, library: Library, retry: Callable[[], None] | None
    ) -> None:
        """`library` is today's, from which rewards come; a resumed match has the cards that it began with."""
        super().__init__(app, match, place, match.setup.seats[1 - min(match.people, default=0)].deck.realm)
        self._slot, self._library, self._retry = slot, library, retry
        self._settled = False
        self._prize: Prize | None = None

    def position_changed(self) -> None:
        if self.match.state.winner is None:
            self._slot.save_fight(self.match)
        elif not self._settled:
            self._settled = True
            self._prize = settle(self._slot.journey, self.place, self._library, won=was_won(self.match))
            self._slot.end_fight(self.match)

    def menu(self, concede: Callable[[], None]) -> Scene:
        return _PauseScene(self.app, self.scene, concede, saved=self._slot.make_safe())

    def finish(self) -> None:
        self.position_changed()  # a fight may be resumed with its last move made
        app, place, prize = self.app, self.place, self._prize
        if prize and self.show_the_fall(shard=prize.shard):
            return
        entries: list[Entry] = [("Match Log", lambda: app.scenes.push(LogScene(app, self.scene.table)), "gold")]
        if prize:
            title, line, note = "Victory", place.victory, f"You gain {prize.coins} coins." * bool(prize.coins)
            entries.insert(0, ("Continue", self.leave, "green"))
        else:
            title = "A Draw" if self.match.state.winner == DRAW else "Defeat"
            line, note = place.defeat, "You have lost nothing."
            entries.insert(0, ("To the Map", self.leave, "gold"))
            if self._retry:
                entries.insert(0, ("Try Again", self._retry, "green"))
        said = f"{place.opponent}: {said_at(place, line)}\n" if line else ""
        own, won = self.match.setup.seats[self.scene.stage.viewer], prize is not None
        app.scenes.push(
            OutcomeScene(
                app, own.deck.realm, title, (said + note).strip(), entries, self.leave, won=won, portrait=own.portrait
            )
        )


class FightScene(MatchScene):
    def __init__(
        self, app: Context, slot: Slot, place: Place, match: Match, library: Library, retry: Callable[[], None] | None
    ) -> None:
        super().__init__(app, match, CampaignFight(app, slot, place, match, library, retry))


class _PauseScene(PauseScene):
    way_back = "The fight is kept. Continue this journey to return to it."
