"""What an action would do, as far as its player can know."""

from collections import defaultdict
from itertools import islice, takewhile
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.rules import events as ev
from game.rules.actions import Action
from game.rules.outcomes import outcomes
from game.rules.resolution import AllowanceSpentError
from game.rules.state import Character, State
from game.rules.view import view_of

MAX_OUTCOMES = 64
MAX_WORK = 2000  # steps and events over all outcomes: counted, so that every machine shows the same preview

Mark = Literal["burn", "freeze", "void", "silence", "return", "guard", "haste", "stealth"]
_MARKS: dict[type[ev.Event], Mark] = {ev.Burned: "burn", ev.Frozen: "freeze", ev.Voided: "void", ev.Silenced: "silence"}


class Forecast(Struct, frozen=True):
    """For one character. When chance has a say, only `uncertain` is set."""

    health: int = 0
    attack: int = 0
    dies: bool = False
    marks: frozenset[Mark] = frozenset()
    uncertain: bool = False


class Preview(Struct, frozen=True):
    forecasts: dict[int, Forecast] = field(default_factory=dict)
    draws: tuple[int, int] = (0, 0)  # unseen cards that each seat is sure to draw
    winner: int | None = None  # only when certain


def preview(state: State, action: Action) -> Preview:
    """Works on the active player's view, so hidden cards and the generator cannot leak. Stops at the turn's end."""
    seen = view_of(state, state.active).state
    characters = {each.uid: each for player in seen.players for each in (player.hero, *player.units)}
    branches = _branches(seen, action)
    if branches is None:
        return Preview(dict.fromkeys(characters, Forecast(uncertain=True)))
    previews = [_follow(characters, events) for events in branches]
    forecasts = {}
    for uid in characters:
        possible = {each.forecasts.get(uid, Forecast()) for each in previews}
        if possible != {Forecast()}:
            forecasts[uid] = possible.pop() if len(possible) == 1 else Forecast(uncertain=True)
    winners = {each.winner for each in previews}
    draws = (min(each.draws[0] for each in previews), min(each.draws[1] for each in previews))
    return Preview(forecasts, draws, winners.pop() if len(winners) == 1 else None)


def _branches(seen: State, action: Action) -> list[list[ev.Event]] | None:
    """The events of each way that the action can go this turn, or None if they are too many or too long to follow."""
    branches = []
    try:
        for outcome in islice(outcomes(seen, action, MAX_WORK), MAX_OUTCOMES + 1):
            branches.append(_this_turn(outcome.events))
            if not _involves_chance(branches[0]):
                break  # any other outcome differs only in the next turn
    except AllowanceSpentError as error:
        known = _this_turn(error.events)
        return [known] if len(known) < len(error.events) and not _involves_chance(known) else None
    return branches if len(branches) <= MAX_OUTCOMES else None


def _this_turn(events: list[ev.Event]) -> list[ev.Event]:
    return list(takewhile(lambda event: not isinstance(event, ev.TurnStarted), events))


def _involves_chance(events: list[ev.Event]) -> bool:
    return any(isinstance(event, ev.ChancePicked) for event in events)


def _follow(characters: dict[int, Character], events: list[ev.Event]) -> Preview:
    found: dict[int, Forecast] = defaultdict(Forecast)
    draws, winner = [0, 0], None

    def mark(uid: int, *marks: Mark) -> None:
        found[uid] = replace(found[uid], marks=found[uid].marks.union(marks))

    for event in events:
        match event:
            case ev.Damaged(target=uid) | ev.Healed(target=uid) | ev.StatsChanged(target=uid) if uid in characters:
                found[uid] = replace(found[uid], health=event.health - characters[uid].health, dies=event.health <= 0)
                if isinstance(event, ev.StatsChanged):
                    found[uid] = replace(found[uid], attack=event.attack - characters[uid].attack)
            case ev.KeywordsChanged(target=uid) if uid in characters:
                mark(uid, *event.keywords - characters[uid].keywords)
            case ev.Burned() | ev.Frozen() | ev.Voided() | ev.Silenced():
                mark(event.target, _MARKS[type(event)])
            case ev.UnitReturned():
                mark(event.uid, "return")
            case ev.UnitDied():
                found[event.uid] = replace(found[event.uid], dies=True)
            case ev.CardDrawn():
                draws[event.seat] += 1
            case ev.GameEnded():
                winner = event.winner
    return Preview(found, (draws[0], draws[1]), winner)
