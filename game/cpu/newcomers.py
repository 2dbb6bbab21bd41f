"""The cards that a line of play makes on its way, which the table does not show yet."""

from collections.abc import Sequence

from msgspec import Struct

from game.rules.cards import Card
from game.rules.events import CardAdded, Event, UnitEntered, UnitReturned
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
    return tuple(found.values())


def _cards_within_reach(state: State) -> dict[str, Card]:
    """By id: those in play or in a hand, and all that they can make."""
    waiting = [state.world.card] if state.world else []
    for player in state.players:
        waiting += [each.card for each in (*player.hand, *player.units, player.weapon, player.relic) if each]
    cards: dict[str, Card] = {}
    while waiting:
        if (card := waiting.pop()).id not in cards:
            cards[card.id] = card
            waiting += card.can_make
    return cards
