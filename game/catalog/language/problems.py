"""How a reading goes wrong, and what the author is told."""

from msgspec import Struct


class Problem(Struct, frozen=True):
    message: str
    start: int  # of the phrase at fault, in the text as it was given
    end: int
    fix: str | None = None  # the whole text, corrected
    impossible: bool = False  # the game cannot do this, however it is said


class MisfitError(Exception):
    """Sentences that are good English, but make no card. `phrase` is what to mark, if the text has it."""

    def __init__(self, phrase: str, reason: str, *, instead: str | None = None, impossible: bool = False) -> None:
        super().__init__(reason)
        self.phrase, self.reason, self.instead, self.impossible = phrase, reason, instead, impossible
