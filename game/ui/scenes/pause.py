"""The menu within a match."""

from collections.abc import Callable

from pygame import FRect

from game.ui.draw.canvas import Canvas
from game.ui.layout import Column, inset
from game.ui.scene import Context, Scene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import PanelScene
from game.ui.scenes.reference import ReferenceScene
from game.ui.scenes.settings import SettingsScene
from game.ui.theme import SMALL
from game.ui.widgets.buttons import Button, Finish

Entry = tuple[str, Callable[[], None], Finish]


class TableMenu(PanelScene):
    """Resume, Rules and Settings, above the entries of one way of playing."""

    def __init__(self, app: Context, title: str, entries: list[Entry], height: float = 630) -> None:
        super().__init__(app, title, 560, height)
        shared: list[Entry] = [
            ("Resume", self.back, "green"),
            ("Rules", lambda: app.scenes.push(ReferenceScene(app)), "gold"),
            ("Settings", lambda: app.scenes.push(SettingsScene(app)), "gold"),
        ]
        places = Column.repeated(inset(self.inside, 34, 7), len(shared + entries), 74, gap=16)
        self.widgets = [
            Button(label, place, action, finish)
            for (label, action, finish), place in zip(shared + entries, places, strict=True)
        ]


class PauseScene(TableMenu):
    way_back = "The match is kept. Continue, on the main menu, returns to it."
    cost_of_conceding = "The match ends now, and counts as your defeat."

    def __init__(self, app: Context, match_scene: Scene, concede: Callable[[], None], *, saved: bool = False) -> None:
        """Unless the match is `saved`, leaving abandons it."""
        entries: list[Entry] = [
            ("Concede", self._ask_to_concede, "red"),
            ("Main Menu", app.scenes.home if saved else self._ask_to_leave, "gold"),
        ]
        super().__init__(app, "Paused", entries, 690 if saved else 630)
        self._saved = saved
        self._match_scene = match_scene
        self._concede = concede

    def draw_content(self, canvas: Canvas) -> None:
        if self._saved:
            below = FRect(self.inside.left, self.widgets[-1].rect.bottom + 14, self.inside.width, 70)
            canvas.paragraph(self.way_back, below, SMALL, "center")

    def _ask_to_concede(self) -> None:
        def concede() -> None:
            self.app.scenes.return_to(self._match_scene)
            self._concede()

        self.app.scenes.push(Dialog(self.app, "Concede?", self.cost_of_conceding, ("Concede", "Fight On"), concede))

    def _ask_to_leave(self) -> None:
        text = "The match will be abandoned."
        self.app.scenes.push(Dialog(self.app, "Leave the match?", text, ("Leave", "Stay"), self.app.scenes.home))
