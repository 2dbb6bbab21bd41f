"""Plays the event queue, one beat at a time. A beat is the events of one step that land together.

A chain is what one action brings about within one turn. A long one gathers speed, and its tail is not acted out.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from game.rules import events as ev
from game.ui.table.choreography import CUES
from game.ui.table.choreography.arrivals import is_a_legends_entrance
from game.ui.table.stage import Stage

_HURRY = 1.7
# These seconds are the choreography's own, before any speed is applied.
_UNHURRIED_SECONDS = 8
_SECONDS_TO_GAIN_PACE = 2
_MOST_SECONDS = 45
_LONG_SECONDS = 6
_MOST_HURRY = 8
_LONG_CHAIN = 80  # events; during a shorter one a click is the player's next move
SKIPPED_A_FRAME = 250
# A step is split into beats where it reads better so: cards are drawn one by one, and deaths follow the blow.
_OPENERS = (ev.CardDrawn, ev.CardAdded, ev.TurnStarted, ev.MulliganOffered)
_LONERS = (ev.ChancePicked, ev.ChanceRolled, ev.ChoiceOffered, ev.ChoiceMade, ev.CardsShown)
_AFTERMATH = (ev.UnitDied, ev.WeaponBroke)
_NEVER_SKIPPED = (ev.LoopCut, ev.GameEnded)


class _Chain:
    def __init__(self) -> None:
        self.events: deque[ev.Event] = deque()
        self.is_long = False
        self.seconds_played = 0.0
        self.skipped = False


class Director:
    def __init__(self, stage: Stage, landed: Callable[[ev.Event], None], may_play: Callable[[ev.Event], bool]) -> None:
        """`landed` hears of each event as the board takes it. The queue waits while `may_play` says no."""
        self._stage = stage
        self._landed = landed
        self._may_play = may_play
        self._actions: deque[deque[_Chain]] = deque()
        self._beat: Iterator[float] | None = None
        self._wait = 0.0

    @property
    def idle(self) -> bool:
        return not self._actions and self._beat is None

    @property
    def _chain(self) -> _Chain | None:
        return self._actions[0][0] if self._actions else None

    @property
    def hurry(self) -> float:
        """The screen catches up with a player who is several actions ahead, and with a chain that drags on."""
        chain = self._chain
        overtime = chain.seconds_played - _UNHURRIED_SECONDS if chain and chain.events and not chain.skipped else 0
        return max(_HURRY if len(self._actions) > 1 else 1, min(_MOST_HURRY, 1 + overtime / _SECONDS_TO_GAIN_PACE))

    @property
    def can_skip(self) -> bool:
        return bool((chain := self._chain) and chain.is_long and chain.events and not chain.skipped)

    def skip(self) -> bool:
        """Go to the end of a long chain. Whether there was one."""
        if not (self.can_skip and self._chain):
            return False
        self._chain.skipped, self._wait = True, 0
        return True

    def add(self, events: Iterable[ev.Event]) -> None:
        chains = deque([_Chain()])
        for event in events:
            if isinstance(event, ev.TurnStarted):
                chains.append(_Chain())
            chains[-1].events.append(event)
        for chain in chains:
            chain.is_long = len(chain.events) >= _LONG_CHAIN
        self._actions.append(chains)

    def hold(self, seconds: float) -> None:
        self._wait += seconds

    def clear(self) -> None:
        self._actions.clear()
        self._beat, self._wait = None, 0

    def update(self, seconds: float) -> None:
        self._wait -= seconds * self._stage.pace * self.hurry
        while self._wait <= 0:
            self._beat = self._beat or self._next_beat()
            if self._beat is None or (chain := self._chain) is None:
                self._wait = 0
                return
            if (pause := next(self._beat, None)) is None:
                self._beat = None
            else:
                self._wait += pause
                chain.seconds_played += pause
                chain.is_long |= chain.seconds_played > _LONG_SECONDS
                chain.skipped |= chain.seconds_played > _MOST_SECONDS

    def _next_beat(self) -> Iterator[float] | None:
        """None if nothing more is to be played in this frame."""
        while (chain := self._chain) and not chain.events:
            self._actions[0].popleft()
            if not self._actions[0]:
                self._actions.popleft()
        if chain is None or not self._may_play(chain.events[0]):
            return None
        events = chain.events
        if chain.skipped and not isinstance(events[0], _NEVER_SKIPPED):
            self._pass_over(events)
            return None
        beat = [events.popleft()]
        while events and not is_a_legends_entrance(self._stage, beat[-1]) and _joins(beat, events[0]):
            beat.append(events.popleft())
        return self._play(beat)

    def _pass_over(self, events: deque[ev.Event]) -> None:
        for _ in range(min(SKIPPED_A_FRAME, len(events))):
            if isinstance(events[0], _NEVER_SKIPPED):
                return
            self._land(events.popleft())

    def _play(self, beat: list[ev.Event]) -> Iterator[float]:
        cues = [CUES[type(event)](self._stage, event) for event in beat]
        yield max([next(cue) for cue in cues])
        holds = []
        for event, cue in zip(beat, cues, strict=True):
            self._land(event)
            holds.append(next(cue, 0))
        yield max(holds)

    def _land(self, event: ev.Event) -> None:
        self._stage.board.apply(event, self._stage.library)
        self._landed(event)


def _joins(beat: list[ev.Event], event: ev.Event) -> bool:
    if event.step != beat[0].step or isinstance(event, _OPENERS + _LONERS) or isinstance(beat[0], _LONERS):
        return False
    if isinstance(event, ev.CardMoved) and event.to != "transformed":
        return False
    return not isinstance(event, _AFTERMATH) or isinstance(beat[0], _AFTERMATH)
