"""What one player may know of an event."""

from typing import Final

from msgspec.structs import replace

from game.rules import events as ev
from game.rules.view import UNKNOWN

_HIDDEN: Final = UNKNOWN.id


def seen_by(event: ev.Event, seat: int) -> ev.Event | None:
    """The event with "?" for each card that the seat may not see, or None if it may not know of the event at all."""
    match event:
        case ev.CardDrawn() | ev.CardPutBack() if event.seat != seat:
            return replace(event, card=_HIDDEN)
        case ev.CardMoved() if seat not in event.seen_by:
            return replace(event, card=_HIDDEN)
        case ev.HandCardChanged() if event.seat != seat:
            return None
        case ev.ChoiceOffered() if event.seat != seat:
            return replace(event, options=())
        case ev.ChoiceMade() if event.seat != seat and event.secret:
            return replace(event, index=0, option=ev.Offer(UNKNOWN.name, _HIDDEN))
    return event
