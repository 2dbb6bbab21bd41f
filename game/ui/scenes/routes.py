"""Where the router's ways lead."""

from collections.abc import Callable
from pathlib import Path

from game.play.match import Match
from game.ui.scene import Context
from game.ui.scenes import free_match
from game.ui.scenes.decks import importing
from game.ui.scenes.setup import SetupScene


class Routes:
    def __init__(self, app: Context) -> None:
        self._app = app

    def set_up_match(self) -> None:
        """By going back, if the screen is open already."""
        scenes = self._app.scenes
        if setup := next((scene for scene in scenes if isinstance(scene, SetupScene)), None):
            scenes.return_to(setup)
        else:
            scenes.push(SetupScene(self._app))

    def resume_match(self, name: str, failed: Callable[[], object]) -> None:
        free_match.resume_first(self._app, [name], failed)

    def play_on(self, match: Match) -> None:
        free_match.play_on(self._app, match)

    def import_file(self, path: Path) -> None:
        importing.import_file(self._app, path)

    def import_clipboard(self) -> None:
        importing.import_clipboard(self._app)
