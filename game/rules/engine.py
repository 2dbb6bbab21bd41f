"""Starting a match and doing actions in it."""

from collections.abc import Sequence
from contextlib import suppress

from game.rules import moves, turns
from game.rules.actions import Action, Attack, Concede, EndTurn, Mulligan, Play, Use
from game.rules.cards import Card
from game.rules.chance import roll, seeded
from game.rules.events import Conceded, Event
from game.rules.legal import refusal
from game.rules.resolution import UNLIMITED, Dice, MatchOverError, Resolution
from game.rules.state import OFFICIAL_RULES, Character, HouseRules, Player, State


class IllegalActionError(ValueError):
    """The message is the reason, in a player's words."""


def new_match(
    decks: Sequence[Sequence[Card]], seed: int, rules: HouseRules = OFFICIAL_RULES
) -> tuple[State, list[Event]]:
    """The first deck is seat 0, who goes first. Deck legality is the catalog's concern."""
    first, second = (Player(Character(seat, seat), list(deck)) for seat, deck in enumerate(decks))
    state = State((first, second), rules, seeded(seed))
    return state, deal(state)


def deal(state: State) -> list[Event]:
    """Shuffle, deal and begin, on a table where nobody has had a turn yet."""
    run = Resolution(state)
    with suppress(MatchOverError):
        turns.deal(run)
    return run.events


def apply(state: State, action: Action) -> list[Event]:
    """Do the action, changing `state`, and say what happened. An illegal one raises and changes nothing."""
    if reason := refusal(state, action):
        raise IllegalActionError(reason)
    return resolve(state, action)


def resolve(state: State, action: Action, dice: Dice = roll, allowance: int = UNLIMITED) -> list[Event]:
    """`apply` without the check, for an action taken from `legal_actions`. May raise AllowanceSpentError."""
    run = Resolution(state, dice, allowance)
    try:
        if type(action) is Attack:
            moves.attack(run, action)
        elif type(action) is Play:
            moves.play(run, action)
        elif type(action) is EndTurn:
            turns.end_turn(run)
        elif type(action) is Use:
            moves.use(run, action)
        elif type(action) is Mulligan:
            turns.mulligan(run, action)
        elif type(action) is Concede:
            loser = state.active if action.seat is None else action.seat
            run.events.append(Conceded(run.step, loser))
            raise run.finish(1 - loser)
    except MatchOverError:
        pass
    return run.events
