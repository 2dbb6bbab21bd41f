"""The match in plain sentences, written from its events."""

import typing
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from game.catalog.library import Library
from game.catalog.problems import capitalised
from game.play.cast import Cast
from game.play.cast import possessive as possessive
from game.play.narration import narrate
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.secrecy import seen_by
from game.rules.state import SEATS, State

Kind = Literal["turn", "play", "use", "attack", "end"]


class Line(Struct, frozen=True):
    text: str  # empty if only `owner` knows of it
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

    def read_by(self, seat: int | None) -> list[str]:
        return [text for line in self.lines if (text := line.read_by(seat))]


class Chronicle:
    def __init__(self, names: Sequence[str], library: Library, start: State | None = None) -> None:
        """`start` is the board on which the events begin, if it is not empty."""
        self.cast = Cast(names, library, start)
        self.entries = [Entry("turn", self.cast.active, "The match began.")]

    def record(self, event: ev.Event) -> None:
        if entry := self._opening(event):
            self.entries.append(entry)
        elif line := self._line(event):
            self.entries[-1].lines.append(line)
        self.cast.follow(event)

    def _opening(self, event: ev.Event) -> Entry | None:
        cast = self.cast
        match event:
            case ev.TurnStarted(seat=seat):
                return Entry("turn", seat, _sentence(f"{cast.whose(seat)} turn {event.turns} began"))
            case ev.PhaseChanged(phase="end"):
                return Entry("end", cast.active, f"{cast.names[cast.active]} ended the turn.")
            case ev.CardPlayed(seat=seat):
                aim = "" if event.target is None else f", choosing {cast.who(event.target)}"
                headline = f"{cast.names[seat]} played {cast.title(event.card)}{aim}."
                return Entry("play", seat, headline, cast.library[event.card])
            case ev.AbilityStarted(heading="ability", seat=seat):
                headline = f"{cast.names[seat]} used the Ability of {cast.title(event.card)}."
                return Entry("use", seat, headline, cast.library[event.card])
            case ev.SpareAetherTaken(seat=seat):
                return Entry("use", seat, self._told(event))
            case ev.AttackDeclared(source=source):
                card = cast.weapons[source] if source in SEATS else cast.card(source)
                return Entry(
                    "attack", cast.active, _sentence(f"{cast.who(source)} attacked {cast.who(event.target)}"), card
                )
        return None

    def _line(self, event: ev.Event) -> Line | None:
        """The words are made from what each reader may know, so they cannot give a hidden card away."""
        text = self._told(seen_by_both(event))
        for seat in SEATS:
            if (seen := seen_by(event, seat)) is not None and (private := self._told(seen)) != text:
                return Line(text, seat, private)
        return Line(text) if text else None

    def _told(self, event: ev.Event | None) -> str:
        text = narrate(self.cast, typing.cast(ev.AnyEvent, event)) if event else ""
        return text and _sentence(text)


def seen_by_both(event: ev.Event) -> ev.Event | None:
    seen = seen_by(event, 0)
    return seen and seen_by(seen, 1)


def _sentence(text: str) -> str:
    return f"{capitalised(text)}."
