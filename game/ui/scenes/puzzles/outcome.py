"""An ending that is told in words: that of a puzzle, a lesson or a campaign's fight."""

from collections.abc import Callable, Sequence

from game.rules.cards import Realm
from game.ui.scene import Context
from game.ui.scenes.ending import SETBACK, VICTORY, Ending, EndingScene
from game.ui.scenes.pause import Entry


class OutcomeScene(EndingScene):
    def __init__(
        self,
        app: Context,
        realm: Realm,
        title: str,
        text: str,
        entries: Sequence[Entry],
        leave: Callable[[], None],
        *,
        won: bool = True,
        portrait: str = "",
    ) -> None:
        super().__init__(app, Ending(VICTORY if won else SETBACK, title, text, realm, portrait), entries, leave)
        self.text = text
