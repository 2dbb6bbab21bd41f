"""What one player may know of a match."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import Card
from game.rules.choice import Choice
from game.rules.pending import Pending
from game.rules.state import Deed, Piece, State

UNKNOWN: Final = Card(id="?", name="Unknown card", type="unit", cost=10**9, health=1)
"""Stands in for a hidden card. Nobody can afford it. Test for it by id: a copy may have crossed a process."""


class View(Struct, frozen=True):
    """`state` plays like the match, but without its generator, and both decks and the other hand hold UNKNOWN."""

    seat: int
    state: State
    own_deck: tuple[Card, ...]  # what is left of it, by cost and name


def view_of(state: State, seat: int) -> View:
    seen = state.clone()
    seen.rng = 0
    for player in seen.players:
        player.deck = [UNKNOWN] * len(player.deck)
    enemy = seen.players[1 - seat]
    enemy.hand = [Piece(piece.uid, UNKNOWN) for piece in enemy.hand]
    seen.restless = state.intricate or any(piece.card.own_costs for piece in seen.players[seat].hand)
    seen.deeds = _known_deeds(state.deeds, seat)
    seen.earlier_deeds = tuple([_known_deeds(deeds, seat) for deeds in state.earlier_deeds])
    seen.delayed = tuple(replace(each, pending=_known(each.pending, seat)) for each in state.delayed)
    if state.choice:
        seen.choice = _known_choice(state.choice, seat, asked=seat == state.active)
    own_deck = sorted(state.players[seat].deck, key=lambda card: (card.cost, card.name, card.id))
    return View(seat, seen, tuple(own_deck))


def _known_deeds(deeds: tuple[Deed, ...], seat: int) -> tuple[Deed, ...]:
    hidden = Deed("drawn", 1 - seat, UNKNOWN)
    return tuple([hidden if deed.what == "drawn" and deed.seat != seat else deed for deed in deeds])


def _known(pending: Pending, seat: int) -> Pending:
    cards = tuple(each if seat in each.seen_by else replace(each, card=UNKNOWN) for each in pending.cards)
    return replace(pending, cards=cards)


def _known_choice(choice: Choice, seat: int, *, asked: bool) -> Choice:
    if not asked or choice.continuation is None:
        return replace(choice, options=(), continuation=None)
    asking, *waiting = choice.continuation.queue
    # A card that the other player has drawn shows itself only when its own ability begins.
    public = [each for each in waiting if each.seat == seat or each.ability.heading != "on_draw"]
    queue = tuple(_known(each, seat) for each in (asking, *public))
    return replace(choice, continuation=replace(choice.continuation, queue=queue))
