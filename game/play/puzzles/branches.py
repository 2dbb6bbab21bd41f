"""Everything that can happen next: each distinct move, and each way that luck can fall."""

from collections.abc import Hashable, Iterator
from itertools import chain
from typing import Final

from msgspec.structs import astuple

from game.cpu.appraisal import appraise
from game.rules.actions import Action, Attack, Play
from game.rules.cards import Card
from game.rules.events import CardDrawn
from game.rules.legal import legal_actions
from game.rules.outcomes import Outcome, outcomes
from game.rules.state import Piece, Player, State

_ALLOWANCE: Final = 300_000  # steps and events, for all the ways that one action can fall


def moves(state: State, *, every_place: bool) -> list[Action]:
    """Attacks on the hero come first. Of two copies in hand, one is tried."""
    player = state.players[state.active]
    cards = {uid: card for card, uid in {piece.card: piece.uid for piece in reversed(player.hand)}.items()}
    found: list[Action] = []
    for action in legal_actions(state):
        if not isinstance(action, Play):
            found.append(action)
        elif card := cards.get(action.card):
            places = range(len(player.units) if every_place and card.type == "unit" else 0)
            found += [action, *(Play(action.card, action.target, place) for place in places)]
    return sorted(found, key=lambda action: not (isinstance(action, Attack) and action.target == 1 - state.active))


def neighbours_matter(state: State) -> bool:
    pieces = [state.world, *chain.from_iterable((each.weapon, each.relic, *each.hand) for each in state.players)]
    cards = {piece.card for piece in pieces if piece}
    for player in state.players:
        cards.update(player.deck, (unit.card for unit in player.units))
    while made := {effect.ref.card for card in cards for effect in card.makes} - cards:
        cards |= made
    return any(appraise(card).minds_neighbours for card in cards)


def results(state: State, action: Action) -> Iterator[Outcome]:
    """After every random pick, and every order that the decks could have been in. Only the states differ by order."""
    for outcome in outcomes(state, action, _ALLOWANCE):
        draws = [event for event in outcome.events if type(event) is CardDrawn]
        for after in _redrawn(outcome.state, draws):
            yield Outcome(after, outcome.events, outcome.likelihood)


def _redrawn(state: State, draws: list[CardDrawn]) -> Iterator[State]:
    """No card acts as it is drawn, so a different draw is the same result with a different card in hand."""
    levels = [iter([state])]  # a stack, since one card can draw more cards than Python can nest calls
    while levels:
        if (twin := next(levels[-1], None)) is None:
            levels.pop()
        elif len(levels) > len(draws):
            yield twin
        else:
            levels.append(_with_each_first_draw(twin, draws[len(levels) - 1 :]))


def _with_each_first_draw(state: State, draws: list[CardDrawn]) -> Iterator[State]:
    first = draws[0]
    player = state.players[first.seat]
    unseen = {draw.uid for draw in draws}
    pool = player.deck + [piece.card for piece in player.hand if piece.uid in unseen]
    for card in dict.fromkeys(pool):
        twin, rest = state.clone(), pool.copy()
        rest.remove(card)
        side = twin.players[first.seat]
        side.hand = [
            Piece(piece.uid, card if piece.uid == first.uid else rest.pop()) if piece.uid in unseen else piece
            for piece in side.hand
        ]
        side.deck = rest
        yield twin


def fingerprint(state: State) -> Hashable:
    """Equal for positions that differ only in how their cards are numbered, or in the order of hands and decks."""
    return state.active, state.phase, state.world and state.world.card, *map(_side, state.players)


def _side(player: Player) -> Hashable:
    weapon = player.weapon
    return (
        tuple([astuple(character)[1:] for character in (player.hero, *player.units)]),
        weapon and astuple(weapon)[1:], player.relic and player.relic.card, player.aether, player.fatigue,
        _unordered([piece.card for piece in player.hand]), _unordered(player.deck), _unordered(player.fallen),
    )  # fmt: skip


def _unordered(cards: list[Card] | tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=id))
