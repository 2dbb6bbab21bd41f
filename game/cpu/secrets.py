"""Actions whose result depends on cards that the player cannot see. A view's blanks would misjudge them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.cpu.guessing import is_known
from game.cpu.sight import cards_in_sight
from game.rules import events as ev
from game.rules.abilities import Watch
from game.rules.cards import Card
from game.rules.counts import CardsIn, Tally, ThoseCards
from game.rules.descriptions import ANY_CARD, Stored, Those
from game.rules.state import State
from game.rules.view import UNKNOWN
from game.rules.walking import parts

_TELLING: Final = frozenset((ev.CardMoved, ev.CardsShown, ev.CardsChecked, ev.ChoiceOffered))
_OPPOSITE: Final = Card(id="?opposite", name=UNKNOWN.name, type="relic", cost=0)
"""All that UNKNOWN is not: free, and no unit."""


def handles_secrets(events: Sequence[ev.Event], minding_draws: bool) -> bool:
    """Whether hidden cards had a say in the events. A card that is only drawn has none."""
    if minding_draws and any(type(event) is ev.CardDrawn and event.card == UNKNOWN.id for event in events):
        return True
    return not _TELLING.isdisjoint(map(type, events)) and any(map(_is_about_a_blank, events))


def _is_about_a_blank(event: ev.Event) -> bool:
    match event:
        case ev.CardMoved():
            return event.card == UNKNOWN.id
        case ev.CardsShown():
            return UNKNOWN.id in event.cards
        case ev.ChoiceOffered():
            return any(option.card == UNKNOWN.id for option in event.options)
    return isinstance(event, ev.CardsChecked)


def minds_draws(state: State) -> bool:
    """Whether any card in sight asks what a drawn card is."""
    return any(map(_minds_draws, cards_in_sight(state)))


@lru_cache(maxsize=4096)
def _minds_draws(card: Card) -> bool:
    return any(map(_reads_a_hand, parts(card.script)))


def _reads_a_hand(part: object) -> bool:
    match part:
        case Watch(moment="draws", kind=kind) | Tally(what="drawn", kind=kind) | CardsIn("hand", kind):
            return kind != ANY_CARD
        case Stored(zone):
            return zone == "hand"
    return isinstance(part, Those | ThoseCards)


def has_blanks(state: State) -> bool:
    return not all(is_known(card) for each in state.players for card in (*each.deck, *(p.card for p in each.hand)))


def with_opposite_blanks(state: State) -> State:
    """What comes about both here and in `state` is taken to come about whatever the hidden cards are."""
    other = state.clone()
    for player in other.players:
        player.deck = [card if is_known(card) else _OPPOSITE for card in player.deck]
        player.hand = [piece if is_known(piece.card) else replace(piece, card=_OPPOSITE) for piece in player.hand]
    return other


def blank_again(guessed: State, before: State, seat: int) -> None:
    """Takes back the guesses that are still hidden from `seat`, so that no later step counts on them."""
    blanks = {piece.uid for player in before.players for piece in player.hand if not is_known(piece.card)}
    known = {piece.uid for piece in before.players[1 - seat].hand} - blanks
    for owner, player in enumerate(guessed.players):
        player.deck = [UNKNOWN] * len(player.deck)
        player.hand = [
            replace(piece, card=UNKNOWN) if piece.uid in blanks or (owner != seat and piece.uid not in known) else piece
            for piece in player.hand
        ]
