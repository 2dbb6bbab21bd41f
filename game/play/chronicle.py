"""The match in plain sentences, written from its events."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from game.catalog.library import Library
from game.catalog.problems import capitalised
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.limits import ABILITIES_PER_ACTION
from game.rules.state import DRAW, SEATS, State

Kind = Literal["turn", "play", "use", "attack", "end"]
_CAUSES = {"burn": " from Burn", "void": " from Void", "fatigue": " from fatigue"}


class Line(Struct, frozen=True):
    text: str
    owner: int | None = None
    private: str = ""  # what `owner` reads instead

    def read_by(self, seat: int | None) -> str:
        return self.private if self.private and seat == self.owner else self.text


class Entry(Struct):
    """One action, or the start or end of a turn, with what came of it."""

    kind: Kind
    seat: int
    headline: str
    card: Card | None = None
    lines: list[Line] = field(default_factory=list)


class Chronicle:
    def __init__(self, names: Sequence[str], library: Library, start: State | None = None) -> None:
        """`start` is the board on which the events begin, if it is not empty."""
        self._names = names
        self._library = library
        self._units: dict[int, tuple[int, Card]] = {}
        self._weapons: dict[int, Card] = {}
        self._active = start.active if start else 0
        self.entries = [Entry("turn", self._active, "The match began.")]
        for seat, player in enumerate(start.players if start else ()):
            self._units |= {unit.uid: (seat, unit.card) for unit in player.units}
            if player.weapon:
                self._weapons[seat] = player.weapon.card

    def record(self, event: ev.Event) -> None:
        match event:
            case ev.UnitEntered():
                self._units[event.uid] = (event.seat, self._library[event.card])
            case ev.WeaponEquipped():
                self._weapons[event.seat] = self._library[event.card]
            case ev.TurnStarted():
                self._active = event.seat
        if entry := self._opening(event):
            self.entries.append(entry)
        elif isinstance(event, ev.CardDrawn | ev.CardPutBack):
            deed = f"{self._names[event.seat]} {'drew' if isinstance(event, ev.CardDrawn) else 'put back'}"
            self.entries[-1].lines.append(Line(f"{deed} a card.", event.seat, f"{deed} {self._title(event.card)}."))
        elif text := self._on_character(event) or self._on_cards(event) or self._on_match(event):
            self.entries[-1].lines.append(Line(_sentence(text)))

    def _opening(self, event: ev.Event) -> Entry | None:
        match event:
            case ev.TurnStarted(seat=seat):
                return Entry("turn", seat, _sentence(f"{self._whose(seat)} turn {event.turns} began"))
            case ev.PhaseChanged(phase="end"):
                return Entry("end", self._active, f"{self._names[self._active]} ended the turn.")
            case ev.CardPlayed(seat=seat):
                aim = "" if event.target is None else f", choosing {self._who(event.target)}"
                headline = f"{self._names[seat]} played {self._title(event.card)}{aim}."
                return Entry("play", seat, headline, self._library[event.card])
            case ev.AbilityStarted(heading="ability", seat=seat):
                headline = f"{self._names[seat]} used the Ability of {self._title(event.card)}."
                return Entry("use", seat, headline, self._library[event.card])
            case ev.AttackDeclared(source=source):
                card = self._weapons[source] if source in SEATS else self._units[source][1]
                headline = _sentence(f"{self._who(source)} attacked {self._who(event.target)}")
                return Entry("attack", self._active, headline, card)
        return None

    def _on_character(self, event: ev.Event) -> str | None:
        match event:
            case ev.Damaged():
                deed = f"took {event.amount} damage{_CAUSES.get(event.cause, '')}"
            case ev.Healed():
                deed = f"was healed for {event.amount}"
            case ev.StatsChanged():
                deed = f"became {event.attack}/{event.health}"
            case ev.KeywordsChanged():
                deed = f"now has {' and '.join(sorted(map(str.title, event.keywords))) or 'no keywords'}"
            case ev.Burned():
                deed = "was Burned" + (f" ({event.stacks} stacks)" if event.stacks > 1 else "")
            case ev.BurnFaded(stacks=0):
                deed = "stopped Burning"
            case ev.Frozen() | ev.Voided() | ev.Silenced() | ev.Destroyed():
                deed = f"was {type(event).__name__}"
            case ev.FreezeFaded(turns=0):
                deed = "thawed"
            case ev.ChancePicked():
                deed = "was picked at random"
            case _:
                return None
        return f"{self._who(event.target)} {deed}"

    def _on_cards(self, event: ev.Event) -> str | None:
        match event:
            case ev.UnitEntered(how="summoned"):
                return f"{self._names[event.seat]} summoned {self._title(event.card)}"
            case ev.UnitEntered(how="echo"):
                return f"{self._title(event.card)} left a {event.attack}/{event.health} Echo"
            case ev.UnitDied():
                return f"{self._who(event.uid)} died"
            case ev.UnitReturned():
                return f"{self._who(event.uid)} returned to the hand"
            case ev.CardAdded():
                return f"{self._title(event.card)} was added to {self._whose(event.seat)} hand"
            case ev.WeaponChanged(source=int()):
                return f"{self._whose(event.seat)} Weapon became {event.attack}/{event.durability}"
            case ev.WeaponBroke():
                return f"{self._whose(event.seat)} {self._title(event.card)} broke"
            case ev.AbilityStarted() if event.heading not in ("on_play", "echo"):
                return f"{self._title(event.card)} triggered"
        return None

    def _on_match(self, event: ev.Event) -> str | None:
        match event:
            case ev.AetherChanged(cause="gained"):
                return f"{self._whose(event.seat)} Aether rose to {event.aether}"
            case ev.Fatigued():
                return f"{self._whose(event.seat)} deck was empty"
            case ev.LoopCut():
                return f"after {ABILITIES_PER_ACTION} abilities in one action, the rest were dropped"
            case ev.Conceded():
                return f"{self._names[event.seat]} conceded"
            case ev.GameEnded():
                return "the match was a draw" if event.winner == DRAW else f"{self._names[event.winner]} won"
        return None

    def _title(self, card_id: str) -> str:
        return self._library[card_id].name

    def _whose(self, seat: int) -> str:
        return possessive(self._names[seat])

    def _who(self, uid: int) -> str:
        if uid in SEATS:
            return f"{self._whose(uid)} hero"
        seat, card = self._units[uid]
        return f"{self._whose(seat)} {card.name}"


def possessive(name: str) -> str:
    """For the middle of a sentence."""
    return {"You": "your", "The CPU": "the CPU's"}.get(name, f"{name}'s")


def _sentence(text: str) -> str:
    return f"{capitalised(text)}."
