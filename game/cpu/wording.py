"""A line of play in plain words: its steps in their order, and then what they gain."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, takewhile
from typing import Final, NamedTuple, TypeVar

from game.catalog.problems import capitalised, counted
from game.catalog.typed_text import printable
from game.cpu.newcomers import newcomers
from game.cpu.secrets import minds_draws
from game.rules import events as happened
from game.rules.actions import Action, Attack, Choose, EndTurn, Mulligan, Play, TakeAether, Use
from game.rules.events import Event, reveals
from game.rules.state import DRAW
from game.rules.targeting import fixtures
from game.rules.view import View

E = TypeVar("E", bound=Event | Action)
_MOST_CLAUSES: Final = 5
_LONGEST_LABEL: Final = 60
_PLAIN_ANSWERS: Final = {"Yes": "accepts", "No": "declines", "Done": "chooses no more"}
_ROOM: Final = 170  # letters that the Hint's and the Review's panels hold in readable type


class _Detail(NamedTuple):
    names: int  # a longer list is given as a count
    gains: int
    pairs: bool  # says who attacks whom, and what each card is aimed at


_DETAILS: Final = (
    _Detail(3, 3, True),
    _Detail(2, 2, True),
    _Detail(2, 1, True),
    _Detail(2, 2, False),
    _Detail(1, 1, False),
)


def describe(view: View, actions: Sequence[Action], events: Sequence[Event]) -> str:
    """`events` are those of one way the actions can fall. Nothing that rests on luck or a hidden card is promised."""
    if isinstance(first := actions[0], Mulligan):
        names = [piece.card.name for piece in view.state.players[view.seat].hand if piece.uid in first.cards]
        return f"Redraws {_named(names, 'cards', 2)}, to look for cheaper cards." if names else "Keeps this hand."
    cast = _Cast(view, events)
    for detail in _DETAILS:
        if len(words := _Account(cast, actions, events, detail).words()) <= _ROOM:
            break
    return words


def steps_in_words(view: View, actions: Sequence[Action], events: Sequence[Event]) -> str:
    """What is done, with nothing on what comes of it."""
    return _Account(_Cast(view, events), actions, events, _DETAILS[1]).steps()


def result_in_words(view: View, action: Action, events: Sequence[Event]) -> str:
    """What is sure to come of one step, to follow "That". It is empty if nothing worth telling does."""
    return _Account(_Cast(view, events), [action], events, _DETAILS[1]).result()


class _Cast:
    """What each card and character of a line is called, and whose it is."""

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self.seat = view.seat
        self._cards = {each.uid: (each.seat, each.card.name) for each in newcomers(view.state, events)}
        for seat, player in enumerate(view.state.players):
            self._cards |= {piece.uid: (seat, piece.card.name) for piece in player.hand}
            self._cards |= {unit.uid: (seat, unit.card.name) for unit in player.units}
        self._cards |= {piece.uid: (view.seat, piece.card.name) for piece in fixtures(view.state, view.seat)}
        self._minds_draws = minds_draws(view.state)

    def is_unforeseeable(self, event: Event) -> bool:
        """A draw is sure to happen, and which card it is matters only if a card asks."""
        return self._minds_draws if isinstance(event, happened.CardDrawn) else reveals(event)

    def answer(self, option: happened.Offer) -> str:
        if option.character is not None:
            return f"chooses {self.characters([option.character], 1)}"
        label = printable(option.label, _LONGEST_LABEL).rstrip(".")
        return f"chooses {label}" if option.card else _PLAIN_ANSWERS.get(label, f"chooses “{label}”")

    def card(self, uid: int) -> str:
        return self._cards[uid][1] if uid in self._cards else "a card"

    def is_enemy(self, uid: int) -> bool:
        return uid == 1 - self.seat or (uid in self._cards and self._cards[uid][0] != self.seat)

    def characters(self, uids: Iterable[int], most: int) -> str:
        """Each side's units under its own "your" or "their", and a hero by itself."""
        groups: dict[str, list[str]] = {}
        for uid in dict.fromkeys(uids):
            if uid in (self.seat, 1 - self.seat):
                groups["your hero" if uid == self.seat else "the enemy hero"] = []
            else:
                groups.setdefault("their" if self.is_enemy(uid) else "your", []).append(self.card(uid))
        return _joined([_owned(owner, names, most) for owner, names in groups.items()])


class _Account:
    def __init__(self, cast: _Cast, actions: Sequence[Action], events: Sequence[Event], detail: _Detail) -> None:
        self._cast, self._actions, self._detail = cast, actions, detail
        self._certain = list(takewhile(lambda event: not cast.is_unforeseeable(event), events))
        self._is_certain = len(self._certain) == len(events)
        self._answers = [made.option for made in _only(events, happened.ChoiceMade) if not made.by_chance]
        self._events = list(takewhile(lambda event: not isinstance(event, happened.TurnStarted), self._certain))

    def words(self) -> str:
        steps, result = self.steps(), self.result()
        if not result and isinstance(self._actions[0], EndTurn):
            return "Ends the turn: nothing more is worth doing."
        if self._is_certain or isinstance(self._actions[-1], EndTurn):
            return f"{steps}. That {result}." if result else f"{steps}."
        return (
            f"{steps}. That {result}; the rest depends on chance."
            if result
            else f"{steps}; the rest depends on chance."
        )

    def steps(self) -> str:
        """In brief, the plays and Abilities between two attacks are told together."""
        moves = [action for action in self._actions if isinstance(action, Play | Use | Attack | TakeAether | Choose)]
        alike = groupby(
            moves, lambda move: type(move) if self._detail.pairs else type(move) in (Play, Use) or type(move)
        )
        runs, answers = [list(run) for _, run in alike], iter(self._answers)
        clauses = [self._clause(run, answers) for run in runs[:_MOST_CLAUSES]]
        if rest := sum(map(len, runs[_MOST_CLAUSES:])):
            clauses.append(f"makes {rest} more move{'s' * (rest > 1)}")
        return capitalised(", then ".join(clauses or ["ends the turn"]))

    def _clause(self, moves: Sequence[Action], answers: Iterator[happened.Offer]) -> str:
        if isinstance(moves[0], TakeAether):
            return "takes the spare Aether"
        if isinstance(moves[0], Choose):
            given = [self._cast.answer(option) for option in islice(answers, len(moves))]
            return _joined(given) if 0 < len(given) <= self._detail.names else f"makes {counted(len(moves), 'choice')}"
        if attacks := _only(moves, Attack):
            return self._attacks(attacks)
        plays, uses = _only(moves, Play), _only(moves, Use)
        phrases = [self._plays(plays) if plays else "", self._uses(uses) if uses else ""]
        return _joined([each for each in (phrases if isinstance(moves[0], Play) else phrases[::-1]) if each])

    def _plays(self, plays: list[Play]) -> str:
        names = [self._cast.card(play.card) + self._aim(play.target) for play in plays]
        return f"plays {_named(names, 'cards', self._detail.names)}"

    def _uses(self, uses: list[Use]) -> str:
        if len(uses) > self._detail.names:
            return f"uses {len(uses)} Abilities"
        return "uses " + _joined([f"{self._who([use.unit])}'s Ability{self._aim(use.target)}" for use in uses])

    def _attacks(self, attacks: list[Attack]) -> str:
        if not self._detail.pairs:
            return f"attacks {self._who(attack.target for attack in attacks)}"
        bands = groupby(attacks, lambda attack: attack.target)
        blows = [f"{self._who([target])} with {self._who(each.attacker for each in band)}" for target, band in bands]
        return f"attacks {', then '.join(blows)}"

    def _aim(self, target: int | None) -> str:
        return f" on {self._who([target])}" if target is not None and self._detail.pairs else ""

    def result(self) -> str:
        seat = self._cast.seat
        for ending in _only(self._certain, happened.GameEnded):
            return {seat: "wins the match", DRAW: "draws the match"}.get(ending.winner, "loses the match")
        gains, losses = self._gains()[: self._detail.gains], self._deaths(seat)
        if not gains:
            return f"loses {self._who(losses)}" if losses else ""
        if losses:
            return f"{_joined(gains)}, losing {self._who(losses)}"
        return _joined(gains) + ", losing nothing" * (self._is_certain and bool(self._deaths(1 - seat)))

    def _gains(self) -> list[str]:
        """The weightiest first."""
        seat, events = self._cast.seat, self._events
        hits, killed = _only(events, happened.Damaged), self._deaths(1 - seat)
        damage = sum(hit.amount for hit in hits if hit.target == 1 - seat)
        healing = sum(heal.amount for heal in _only(events, happened.Healed) if heal.target == seat)
        drawn = sum(draw.seat == seat for draw in _only(events, happened.CardDrawn))
        struck = {
            "Freezes": [event.target for event in _only(events, happened.Frozen)],
            "Burns": [event.target for event in _only(events, happened.Burned)],
            "Voids": [event.target for event in _only(events, happened.Voided)],
            "Silences": [event.target for event in _only(events, happened.Silenced)],
            "breaks the shield of": [e.target for e in _only(events, happened.DamagePrevented) if e.by == "shield"],
            "wounds": [hit.target for hit in hits if hit.target != 1 - seat],
        }
        armour = sum(each.change for each in _only(events, happened.ArmourChanged) if each.target == seat)
        taken = [each.target for each in _only(events, happened.ControlChanged) if each.seat == seat]
        moves = _only(events, happened.CardMoved)
        removed = [move.uid for move in moves if move.origin == "row" and move.from_seat != seat and move.uid]
        dead = set(killed)
        alive = {
            verb: [uid for uid in uids if self._cast.is_enemy(uid) and uid not in dead] for verb, uids in struck.items()
        }
        phrases = [
            killed and f"kills {self._who(killed)}",
            taken and f"takes control of {self._who(taken)}",
            removed and f"gets rid of {self._who(removed)}",
            damage and f"deals {damage} damage to the enemy hero",
            drawn and ("draws a card" if drawn == 1 else f"draws {drawn} cards"),
            *(uids and f"{verb} {self._who(uids)}" for verb, uids in alive.items()),
            healing and f"heals your hero for {healing}",
            armour > 0 and f"gains {armour} Armour",
        ]
        return [phrase for phrase in phrases if isinstance(phrase, str)]

    def _deaths(self, seat: int) -> list[int]:
        return [death.uid for death in _only(self._events, happened.UnitDied) if death.seat == seat]

    def _who(self, uids: Iterable[int]) -> str:
        return self._cast.characters(uids, self._detail.names)


def _only(items: Sequence[object], kind: type[E]) -> list[E]:
    return [item for item in items if isinstance(item, kind)]


def _owned(owner: str, names: list[str], most: int) -> str:
    if len(names) > most or len(set(names)) < len(names):
        return f"{len(names)} of {owner} units"
    return f"{owner} {_joined(names)}" if names else owner


def _named(names: list[str], plural: str, most: int) -> str:
    if len(names) > most:
        return f"{len(names)} {plural}"
    runs = [(name, len(list(run))) for name, run in groupby(names)]
    return _joined([name if copies == 1 else f"{copies} copies of {name}" for name, copies in runs])


def _joined(phrases: list[str]) -> str:
    *others, last = phrases
    if not others:
        return last
    needs_comma = any(" and " in phrase for phrase in (phrases if len(others) > 1 else others))
    return f"{', '.join(others)}{',' * needs_comma} and {last}"
