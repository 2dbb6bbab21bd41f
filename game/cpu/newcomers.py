"""The cards that a line of play makes on its way, which the table does not show yet."""

from collections.abc import Sequence

from msgspec import Struct

from game.cpu.sight import cards_in_sight
from game.rules.cards import Card
from game.rules.events import CardAdded, CardMoved, Event, UnitEntered, UnitReturned
from game.rules.state import State


class Newcomer(Struct, frozen=True):
    uid: int
    seat: int
    card: Card


def newcomers(before: State, events: Sequence[Event]) -> tuple[Newcomer, ...]:
    """Units that entered play and cards that were put in a hand. A drawn card is not known, so it is left out."""
    cards, found = _cards_within_reach(before), {}
    for event in events:
        if isinstance(event, UnitEntered | CardAdded | UnitReturned) and event.card in cards:
            uid = event.hand_uid if isinstance(event, UnitReturned) else event.uid
            found[uid] = Newcomer(uid, event.seat, cards[event.card])
        elif isinstance(event, CardMoved) and event.to == "hand" and event.uid is not None and event.card in cards:
            found[event.uid] = Newcomer(event.uid, event.seat, cards[event.card])
    return tuple(found.values())


def _cards_within_reach(state: State) -> dict[str, Card]:
    """By id: those in play, in a hand, fallen or on offer, and all that they can make."""
    waiting = cards_in_sight(state) + [card for player in state.players for card in player.fallen]
    waiting += [option.card for option in state.choice.options if option.card] if state.choice else []
    cards: dict[str, Card] = {}
    while waiting:
        if (card := waiting.pop()).id not in cards:
            cards[card.id] = card
            waiting += card.can_make
    return cards
