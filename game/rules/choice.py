"""A question that waits for the active player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from game.rules.cards import Card
    from game.rules.continuation import Continuation


class Option(Struct, frozen=True):
    """One answer. A mode, a yes, a no and a "Done" have only their label."""

    label: str
    card: Card | None = None
    character: int | None = None  # the uid of a unit or hero in play
    hand: int | None = None  # the uid of a card in a hand


class Choice(Struct, frozen=True):
    """In the other player's view it has no options and no continuation."""

    source: int  # the uid of the card that asks
    card: Card
    prompt: str
    options: tuple[Option, ...]
    continuation: Continuation | None = None

    def __hash__(self) -> int:
        return hash((self.source, self.prompt, self.options))
