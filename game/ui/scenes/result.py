"""The ending of a free match: victory, defeat or a draw, its figures, and what may follow."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.match import Match
from game.rules.events import CardPlayed, Damaged, UnitDied
from game.rules.state import DRAW, SEATS
from game.ui.scene import Context, Scene
from game.ui.scenes.ending import DEFEAT, TIE, VICTORY, Ending, EndingScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.pause import Entry
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.table.table import Table

_MOODS = {"victory": VICTORY, "defeat": DEFEAT, "tie": TIE}


class Sequels(NamedTuple):
    """What the result screen's buttons lead to."""

    rematch: Callable[[], None]
    review: Callable[[int], None]  # for this seat
    new_match: Callable[[], None]


class ResultScene(EndingScene):
    def __init__(
        self,
        app: Context,
        match_scene: Scene,
        table: Table,
        sequels: Sequels,
        make_safe: Callable[[], bool] = lambda: True,
    ) -> None:
        """Every way out first calls `make_safe`, and asks if the result is still not on disk."""
        match, leave = table.match, partial(leave_once_saved, app, "This result", make_safe)
        winner, two_people = match.state.winner, len(match.people) == 2
        seat = winner if two_people and winner in SEATS and winner is not None else table.stage.viewer
        self.outcome = "tie" if winner == DRAW else "victory" if winner == seat else "defeat"
        won = f"{match.setup.seats[seat].name} Wins" if two_people else "Victory"
        title = {"victory": won, "defeat": "Defeat", "tie": "A Draw"}[self.outcome]
        entries: list[Entry] = [
            ("Rematch", lambda: leave(sequels.rematch), "green"),
            ("Review", lambda: sequels.review(seat), "blue"),
            ("New Match", lambda: leave(sequels.new_match), "gold"),
            ("Match Log", lambda: app.scenes.push(LogScene(app, table)), "gold"),
            ("Main Menu", lambda: leave(app.scenes.home), "gold"),
        ]
        ending = Ending(_MOODS[self.outcome], title, _figures(match, seat), match.setup.seats[seat].deck.realm)
        super().__init__(app, ending, entries, lambda: leave(lambda: app.scenes.leave(match_scene)))


def _figures(match: Match, seat: int) -> dict[str, int]:
    events = match.events
    return {
        "Turns": match.state.players[seat].turns,
        "Cards played": sum(isinstance(each, CardPlayed) and each.seat == seat for each in events),
        "Enemy units fallen": sum(isinstance(each, UnitDied) and each.seat != seat for each in events),
        "Enemy hero damage": sum(
            each.amount for each in events if isinstance(each, Damaged) and each.target == 1 - seat
        ),
    }
