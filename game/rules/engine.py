"""Starting a match and doing actions in it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import assert_never

from game.rules import combat, moves, turns
from game.rules.actions import Action, Attack, Choose, Concede, EndTurn, Mulligan, Play, TakeAether, Use
from game.rules.cards import Card
from game.rules.chance import roll, seeded
from game.rules.continuation import Stage
from game.rules.effects import answer
from game.rules.events import Conceded, Event
from game.rules.legal import refusal
from game.rules.resolution import UNLIMITED, Dice, MatchOverError, PausedError, Resolution
from game.rules.state import OFFICIAL_RULES, Character, HouseRules, Player, State


class IllegalActionError(ValueError):
    """The message is the reason, in a player's words."""


def new_match(
    decks: Sequence[Sequence[Card]], seed: int, rules: HouseRules = OFFICIAL_RULES
) -> tuple[State, list[Event]]:
    """The first deck is seat 0, who goes first. Deck legality is the catalog's concern."""
    first, second = (
        Player(Character(seat, seat), list(deck), spare_aether=rules.spare_aether(seat))
        for seat, deck in enumerate(decks)
    )
    state = State((first, second), rules, seeded(seed))
    return state, deal(state)


def deal(state: State) -> list[Event]:
    """Shuffle, deal and begin, on a table where nobody has had a turn yet."""
    run = Resolution(state)
    with suppress(MatchOverError, PausedError):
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
            combat.attack(run, action)
        elif type(action) is Play:
            moves.play(run, action)
        elif type(action) is EndTurn:
            turns.end_turn(run)
        elif type(action) is Use:
            moves.use(run, action)
        elif type(action) is Choose:
            _go_on(run, answer(run, action.index))
        elif type(action) is TakeAether:
            moves.take_aether(run)
        elif type(action) is Mulligan:
            turns.mulligan(run, action)
        elif type(action) is Concede:
            _concede(run, state.active if action.seat is None else action.seat)
    except (MatchOverError, PausedError):
        pass
    return run.events


def _concede(run: Resolution, loser: int) -> None:
    state = run.state
    if choice := state.choice:
        state.choice = None
        turns.enter_phase(run, choice.continuation.phase if choice.continuation else "play")
    run.events.append(Conceded(run.step, loser))
    raise run.finish(1 - loser)


def _go_on(run: Resolution, stage: Stage) -> None:
    match stage:
        case "done":
            pass
        case "clash":
            combat.clash(run)
        case "statuses":
            turns.suffer_statuses(run)
        case "expiry":
            turns.expire(run)
        case "next_turn":
            turns.pass_turn(run)
        case "start_of_turn":
            turns.announce_turn(run)
        case "play_phase":
            turns.enter_phase(run, "play")
        case _:
            assert_never(stage)
