"""An ability on its way to resolving."""

from msgspec import Struct


class Delayed(Struct, frozen=True):
    """Sentences put off until the start or the end of one of the match's turns."""

    turn: int
    at_end: bool
