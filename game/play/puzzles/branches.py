"""Everything that can happen next: each distinct move, and each way that luck can fall."""

from collections.abc import Hashable, Iterator
from itertools import chain
from operator import attrgetter
from typing import Final

from msgspec.structs import astuple, replace

from game.cpu.appraisal import appraise
from game.cpu.fingerprint import promise_key
from game.cpu.secrets import minds_draws
from game.rules.abilities import CostChange
from game.rules.actions import Action, Attack, Play
from game.rules.cards import Card
from game.rules.counts import Tally
from game.rules.events import CardDrawn, CardMoved, CardsChecked, CardsShown, ChoiceOffered, Event
from game.rules.legal import legal_actions
from game.rules.outcomes import Outcome, outcomes
from game.rules.resolution import AllowanceSpentError
from game.rules.state import Player, State
from game.rules.walking import parts

_ALLOWANCE: Final = 300_000  # steps and events, for all the ways that one action can fall
_DEEPEST: Final = 40
_REST_OF_PLAYER: Final = attrgetter("aether", "fatigue", "next_refill", "every_refill", "vouchers", "spare_aether")


def moves(state: State, *, every_place: bool) -> list[Action]:
    """Attacks on the hero come first. Of two copies in hand, one is tried."""
    player = state.players[state.active]
    cards = {
        piece.uid: piece.card for piece in {(each.card, each.changes): each for each in player.hand[::-1]}.values()
    }
    found: list[Action] = []
    for action in legal_actions(state):
        if not isinstance(action, Play):
            found.append(action)
        elif card := cards.get(action.card):
            places = range(len(player.units) if every_place and card.type == "unit" else 0)
            found += [action, *(Play(action.card, action.target, place) for place in places)]
    return sorted(found, key=lambda action: not (isinstance(action, Attack) and action.target == 1 - state.active))


def neighbours_matter(state: State) -> bool:
    return any(appraise(card).minds_neighbours for card in _cards_within_reach(state))


def deeds_matter(state: State) -> bool:
    """Whether any card looks back on what has been done this turn."""
    found = (part for card in _cards_within_reach(state) for part in parts(card.script))
    return any(isinstance(part, Tally) or (isinstance(part, CostChange) and part.first) for part in found)


def _cards_within_reach(state: State) -> set[Card]:
    pieces = [
        state.world,
        *chain.from_iterable(
            (each.weapon, each.relic, each.power, *each.treasures, *each.hand) for each in state.players
        ),
    ]
    cards = {piece.card for piece in pieces if piece}
    for player in state.players:
        cards.update(player.deck, (unit.card for unit in player.units))
    while made := {each for card in cards for each in card.can_make} - cards:
        cards |= made
    return cards


def results(state: State, action: Action) -> Iterator[Outcome]:
    """After every random pick, and every order that the decks could have been in."""
    for outcome in outcomes(state, action, _ALLOWANCE):
        draws = [event for event in outcome.events if type(event) is CardDrawn]
        if _turns_on_the_order(state, outcome.events, is_drawing=bool(draws)):
            for twin in [state] if _is_looking(state) else _in_every_order(state):
                yield from outcomes(twin, action, _ALLOWANCE)
            return
        for after in _redrawn(outcome.state, draws):
            yield Outcome(after, outcome.events, outcome.likelihood)


def _turns_on_the_order(state: State, events: list[Event], *, is_drawing: bool) -> bool:
    """Whether a deck's order may have done more than decide which cards are now in a hand."""
    if is_drawing and (
        any(each.vouchers for each in state.players) or minds_draws(state) or any(map(_acts_in_hand, _decks(state)))
    ):
        return True
    return any(
        (type(event) is CardMoved and event.origin == "deck")
        or (type(event) is ChoiceOffered and (event.news or is_drawing))
        or (isinstance(event, CardsChecked | CardsShown) and event.zone == "deck")
        for event in events
    )


def _decks(state: State) -> list[Card]:
    return state.players[0].deck + state.players[1].deck


def _acts_in_hand(card: Card) -> bool:
    return bool(card.on_draw or card.own_costs)


def _is_looking(state: State) -> bool:
    """At cards that may lie in a deck, which must then stay as it is. Afterwards its order is unknown again."""
    options = state.choice.options if state.choice else ()
    return any(option.card and option.hand is None and option.character is None for option in options)


def _redrawn(state: State, draws: list[CardDrawn]) -> Iterator[State]:
    """Where no card minds what is drawn, a different draw is the same result with a different card in hand."""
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
            replace(piece, card=card if piece.uid == first.uid else rest.pop()) if piece.uid in unseen else piece
            for piece in side.hand
        ]
        side.deck = rest
        yield twin


def _in_every_order(state: State) -> Iterator[State]:
    first, second = (player.deck for player in state.players)
    for one in _orders(first):
        for other in _orders(second):
            twin = state.clone()
            twin.players[0].deck, twin.players[1].deck = list(one), list(other)
            yield twin


def _orders(deck: list[Card]) -> Iterator[list[Card]]:
    """Each different one once. Past a puzzle's ten cards there are too many to try in any case."""
    if len(deck) > _DEEPEST:
        raise AllowanceSpentError([])
    if not deck:
        yield []
    for card in dict.fromkeys(deck):
        rest = deck.copy()
        rest.remove(card)
        yield from ([*order, card] for order in _orders(rest))


def fingerprint(state: State, *, with_deeds: bool = False) -> Hashable:
    """Equal for positions that differ only in how their cards are numbered, or in the order of hands and decks."""
    delayed = tuple(map(promise_key, state.delayed))
    notes = (state.choice, state.counters, state.spent, delayed, state.deeds if with_deeds else ())
    # Notes name cards by number, and a choice goes on with the decks as they lie.
    numbered = any(notes) and (notes, *map(_numbers, state.players))
    ordered = state.choice and tuple(tuple(player.deck) for player in state.players)
    return state.active, state.phase, state.world and state.world.card, *map(_side, state.players), numbered, ordered


def _numbers(player: Player) -> Hashable:
    return tuple([each.uid for each in (*player.hand, *player.units, player.weapon, player.relic) if each])


def _side(player: Player) -> Hashable:
    weapon, changed = player.weapon, [(piece.card, piece.changes) for piece in player.hand if piece.changes]
    return (
        tuple([astuple(character)[1:] for character in (player.hero, *player.units)]),
        weapon and astuple(weapon)[1:], player.relic and player.relic.card, _REST_OF_PLAYER(player), tuple(changed),
        _unordered([piece.card for piece in player.hand]), _unordered(player.deck), _unordered(player.fallen),
    )  # fmt: skip


def _unordered(cards: list[Card] | tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=id))
