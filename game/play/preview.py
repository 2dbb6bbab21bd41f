"""What an action would do, as far as its player can know."""

from itertools import dropwhile, islice, takewhile
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from game.cpu.secrets import handles_secrets, minds_draws, with_opposite_blanks
from game.rules import events as ev
from game.rules.actions import Action, Attack
from game.rules.descriptions import Trait
from game.rules.legal import refusal
from game.rules.outcomes import outcomes
from game.rules.resolution import AllowanceSpentError
from game.rules.state import Character, State, Unit
from game.rules.view import view_of

MAX_OUTCOMES = 64
MAX_WORK = 2000  # steps and events over all outcomes: counted, so that every machine shows the same preview
_MOST_ATTACKS = 12

Mark = (
    Literal[
        "burn",
        "freeze",
        "void",
        "silence",
        "return",
        "guard",
        "haste",
        "stealth",
        "stolen",
        "transform",
        "granted",
        "close",
    ]
    | Trait
)
"""`close` leaves play without dying."""
_MARKS: dict[type[ev.Event], Mark] = {
    ev.Burned: "burn",
    ev.Frozen: "freeze",
    ev.Voided: "void",
    ev.Silenced: "silence",
    ev.UnitReturned: "return",
    ev.ControlChanged: "stolen",
    ev.Readied: "attacks_twice",
}


class Forecast(Struct, frozen=True):
    """For one character. When chance has a say, only `uncertain` is set."""

    health: int = 0
    attack: int = 0
    dies: bool = False
    marks: frozenset[Mark] = frozenset()
    uncertain: bool = False
    armour: int = 0
    unshielded: bool = False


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
    if handles_secrets(branches[0], minds_draws(seen)):
        # Nothing is promised from the first hidden card on. Two opposite guesses at it show whom it may concern.
        known = list(takewhile(lambda event: not ev.reveals(event), branches[0]))
        others = _branches(with_opposite_blanks(seen), action) or []
        touched = {uid for events in branches + others for uid in _follow(characters, events[len(known) :]).forecasts}
        sure = _follow(characters, known)
        forecasts = {uid: each for uid, each in sure.forecasts.items() if uid in characters and each != Forecast()}
        return Preview(forecasts | dict.fromkeys(touched & characters.keys(), Forecast(uncertain=True)))
    previews = [_follow(characters, events) for events in branches]
    forecasts = {}
    for uid in characters:
        possible = {each.forecasts.get(uid, Forecast()) for each in previews}
        if possible != {Forecast()}:
            forecasts[uid] = possible.pop() if len(possible) == 1 else Forecast(uncertain=True)
    winners = {each.winner for each in previews}
    draws = (min(each.draws[0] for each in previews), min(each.draws[1] for each in previews))
    return Preview(forecasts, draws, winners.pop() if len(winners) == 1 else None)


def attacks_win(state: State, first: Attack) -> bool:
    """Whether this attack, and then all that can follow it at the enemy hero, is sure to win."""
    seen, seat = view_of(state, state.active).state, state.active
    attack: Attack | None = first
    for _ in range(_MOST_ATTACKS):
        if attack is None or seen.choice:
            return False
        if preview(seen, attack).winner == seat:
            return True
        try:
            outcome = next(outcomes(seen, attack, MAX_WORK))
        except AllowanceSpentError:
            return False
        if any(map(ev.reveals, outcome.events)):
            return False
        seen, player = outcome.state, outcome.state.players[seat]
        blows = (Attack(each.uid, 1 - seat) for each in (*player.units, player.hero))
        attack = next((each for each in blows if refusal(seen, each) is None), None)
    return False


def _branches(seen: State, action: Action) -> list[list[ev.Event]] | None:
    """The events of each way that the action can go this turn, or None if they are too many or too long to follow."""
    branches = []
    try:
        for outcome in islice(outcomes(seen, action, MAX_WORK), MAX_OUTCOMES + 1):
            branches.append(_this_turn(outcome.events))
            if not involves_chance(branches[0]):
                break  # any other outcome differs only in the next turn
    except AllowanceSpentError as error:
        known = _this_turn(error.events)
        return [known] if len(known) < len(error.events) and not involves_chance(known) else None
    if len(branches) <= MAX_OUTCOMES:
        return branches
    return branches[:1] if _only_deals_cards(branches) else None


def _only_deals_cards(branches: list[list[ev.Event]]) -> bool:
    """As when one of all the game's cards is added to a hand: however chance falls, nothing on the table is touched."""
    tails = (dropwhile(lambda event: not involves_chance([event]), events) for events in branches)
    return all(isinstance(event, ev.ChanceRolled | ev.CardEvent | ev.ChoiceOffered) for tail in tails for event in tail)


def _this_turn(events: list[ev.Event]) -> list[ev.Event]:
    return list(takewhile(lambda event: not isinstance(event, ev.TurnStarted), events))


def involves_chance(events: list[ev.Event]) -> bool:
    return any(
        isinstance(event, ev.ChancePicked | ev.ChanceRolled) or (isinstance(event, ev.ChoiceMade) and event.by_chance)
        for event in events
    )


def _follow(characters: dict[int, Character], events: list[ev.Event]) -> Preview:
    found: dict[int, Forecast] = {}
    draws, winner = [0, 0], None
    for event in events:
        uid = (
            event.uid
            if isinstance(event, ev.UnitReturned | ev.UnitDied | ev.CardMoved)
            else getattr(event, "target", None)
        )
        if isinstance(event, ev.CardDrawn):
            draws[event.seat] += 1
        elif isinstance(event, ev.GameEnded):
            winner = event.winner
        elif uid in characters and (forecast := _after(found.get(uid, Forecast()), characters[uid], event)):
            found[uid] = forecast
    return Preview(found, (draws[0], draws[1]), winner)


def _after(forecast: Forecast, now: Character, event: ev.Event) -> Forecast | None:
    """None if the event changes nothing that is foretold."""

    def marked(*marks: Mark) -> Forecast:
        return replace(forecast, marks=forecast.marks.union(marks))

    match event:
        case ev.Damaged() | ev.Healed():
            return replace(forecast, health=event.health - now.health, dies=event.health <= 0)
        case ev.StatsChanged():
            attack, health = event.attack - now.attack, event.health - now.health
            return replace(forecast, attack=attack, health=health, dies=event.health <= 0)
        case ev.ArmourChanged():
            return replace(forecast, armour=event.armour - now.armour)
        case ev.KeywordsChanged():
            return marked(*event.keywords - now.keywords)
        case ev.TraitsChanged():
            return replace(marked(*event.traits - now.traits), unshielded="shield" in now.traits - event.traits)
        case ev.AbilitiesChanged() if isinstance(now, Unit) and len(event.abilities) > len(now.abilities):
            return marked("granted")
        case ev.CardMoved(origin="row"):
            return marked("transform" if event.to == "transformed" else "close")
        case ev.UnitDied():
            return replace(forecast, dies=True)
    return marked(_MARKS[type(event)]) if type(event) in _MARKS else None
