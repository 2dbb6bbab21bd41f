"""What the running game lends to its parts: the player's files, sound, notices, and help with slow work."""

from typing import Protocol

from game.cpu.worker import Worker
from game.storage.collection import Collection
from game.storage.folder import DataFolder
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.errands import Errands
from game.ui.toasts import Toasts


class Services(Protocol):
    folder: DataFolder
    settings: Settings
    collection: Collection
    audio: Audio
    toasts: Toasts
    worker: Worker
    errands: Errands

    def refuse(self, reason: str) -> None:
        """Sounds and says why what the player asked for was not done."""

    def save_settings(self) -> None: ...
