"""One plain sentence on what a line of play gains."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Final, TypeVar

from game.catalog.problems import capitalised
from game.rules import events as happened
from game.rules.actions import Action, EndTurn, Mulligan, Play, Use
from game.rules.events import Event
from game.rules.state import DRAW
from game.rules.view import View

E = TypeVar("E", bound=Event)
_MOST_GAINS: Final = 3
_MOST_NAMES: Final = 2


def describe(view: View, actions: Sequence[Action], events: Sequence[Event]) -> str:
    """`events` are those of one way the actions can fall. Nothing that follows a random pick is promised."""
    if isinstance(first := actions[0], Mulligan):
        names = [piece.card.name for piece in view.state.players[view.seat].hand if piece.uid in first.cards]
        return f"Redraws {_named(names, 'cards')}, to look for cheaper cards." if names else "Keeps this hand."
    certain = list(takewhile(lambda event: not isinstance(event, happened.ChancePicked), events))
    for ending in _only(certain, happened.GameEnded):
        if ending.winner in (view.seat, DRAW):
            return "Wins the match." if ending.winner == view.seat else "Draws the match."
    account = _Account(view, actions, list(takewhile(lambda e: not isinstance(e, happened.TurnStarted), certain)))
    gains, losses = account.gains()[:_MOST_GAINS], account.deaths(view.seat)
    if not gains and isinstance(first, EndTurn):
        return "Ends the turn: nothing more is worth doing."
    sentence, is_certain = _joined(gains or ["attacks"]), len(certain) == len(events)
    if losses:
        sentence += f", losing {_named(losses, 'units')}"
    elif is_certain and account.deaths(1 - view.seat):
        sentence += ", losing nothing"
    if not is_certain and not isinstance(actions[-1], EndTurn):
        sentence += "; the rest depends on chance"
    return f"{capitalised(sentence)}."


class _Account:
    def __init__(self, view: View, actions: Sequence[Action], events: list[Event]) -> None:
        self._seat, self._actions, self._events = view.seat, actions, events
        mine, theirs = view.state.players[view.seat], view.state.players[1 - view.seat]
        self._enemies = {unit.uid for unit in theirs.units} | {theirs.hero.uid}
        cards = {piece.uid: piece.card for piece in mine.hand} | {u.uid: u.card for u in mine.units + theirs.units}
        self._names = {uid: card.name for uid, card in cards.items()} | {theirs.hero.uid: "the enemy hero"}
        made = {effect.ref.card.id: effect.ref.card.name for card in cards.values() for effect in card.makes}
        for arrival in _only(events, happened.UnitEntered):
            self._names.setdefault(arrival.uid, made.get(arrival.card) or self._name(arrival.source))

    def gains(self) -> list[str]:
        """The weightiest first."""
        enemy_hero, events = 1 - self._seat, self._events
        hits = _only(events, happened.Damaged)
        damage = sum(hit.amount for hit in hits if hit.target == enemy_hero)
        healing = sum(heal.amount for heal in _only(events, happened.Healed) if heal.target == self._seat)
        drawn = sum(draw.seat == self._seat for draw in _only(events, happened.CardDrawn))
        played = [self._name(action.card) for action in self._actions if isinstance(action, Play)]
        used = [self._name(action.unit) for action in self._actions if isinstance(action, Use)]
        killed = self.deaths(enemy_hero)
        wounded = self._surviving_enemies([hit.target for hit in hits if hit.target != enemy_hero])
        phrases = [
            killed and f"kills {_named(killed, 'units')}",
            damage and f"deals {damage} damage to the enemy hero",
            played and f"plays {_named(played, 'cards')}",
            drawn and ("draws a card" if drawn == 1 else f"draws {drawn} cards"),
            *self._statuses(),
            healing and f"heals your hero for {healing}",
            wounded and f"wounds {_named(wounded, 'units')}",
            used and f"uses the Ability of {_named(used, 'units')}",
        ]
        return [phrase for phrase in phrases if isinstance(phrase, str)]

    def deaths(self, seat: int) -> list[str]:
        return [self._name(death.uid) for death in _only(self._events, happened.UnitDied) if death.seat == seat]

    def _statuses(self) -> list[str]:
        targets = {
            "Freezes": [event.target for event in _only(self._events, happened.Frozen)],
            "Burns": [event.target for event in _only(self._events, happened.Burned)],
            "Voids": [event.target for event in _only(self._events, happened.Voided)],
            "Silences": [event.target for event in _only(self._events, happened.Silenced)],
        }
        struck = {verb: self._surviving_enemies(uids) for verb, uids in targets.items()}
        return [f"{verb} {_named(names, 'enemies')}" for verb, names in struck.items() if names]

    def _surviving_enemies(self, uids: list[int]) -> list[str]:
        survivors = self._enemies - {death.uid for death in _only(self._events, happened.UnitDied)}
        return [self._name(uid) for uid in dict.fromkeys(uids) if uid in survivors]

    def _name(self, uid: int) -> str:
        return self._names.get(uid, "a new card")


def _only(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _named(names: list[str], plural: str) -> str:
    if len(names) > _MOST_NAMES:
        return f"{len(names)} {plural}"
    return _joined([name if copies == 1 else f"two copies of {name}" for name, copies in Counter(names).items()])


def _joined(phrases: list[str]) -> str:
    *others, last = phrases
    if not others:
        return last
    needs_comma = any(" and " in phrase for phrase in (phrases if len(others) > 1 else others))
    return f"{', '.join(others)}{',' * needs_comma} and {last}"
