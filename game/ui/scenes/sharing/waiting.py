"""A panel that stays open while its work is done, so that the screen below comes back to the result."""

from collections.abc import Sequence

from game.ui.scenes.panels import PanelScene
from game.ui.widgets.buttons import Button


class WaitingPanel(PanelScene):
    _resting: Sequence[tuple[Button, str]] = ()

    @property
    def is_waiting(self) -> bool:
        return bool(self._resting)

    def wait_with(self, buttons: Sequence[Button], words: str) -> None:
        """They are disabled, and the first says `words`."""
        self._resting = [(button, button.label) for button in buttons]
        buttons[0].label = words
        for button in buttons:
            button.enabled = False

    def shown(self) -> None:
        """After a refusal, the player may try again."""
        for button, label in self._resting:
            button.enabled, button.label = True, label
        self._resting = ()

    def close_if_open(self) -> None:
        if self.app.scenes and self.app.scenes.top is self:
            self.back()
