"""Plays the event queue, one beat at a time. A beat is the events of one step that land together."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from game.rules import events as ev
from game.ui.table.choreography import CUES
from game.ui.table.stage import Stage

_HURRY = 1.7
# A step is split into beats where it reads better so: cards are drawn one by one, and deaths follow the blow.
_OPENERS = (ev.CardDrawn, ev.CardAdded, ev.TurnStarted, ev.MulliganOffered, ev.ChancePicked)
_AFTERMATH = (ev.UnitDied, ev.WeaponBroke)


class Director:
    def __init__(self, stage: Stage, landed: Callable[[ev.Event], None], may_play: Callable[[ev.Event], bool]) -> None:
        """`landed` hears of each event as the board takes it. The queue waits while `may_play` says no."""
        self._stage = stage
        self._landed = landed
        self._may_play = may_play
        self._queue: deque[ev.Event | None] = deque()  # None ends an action
        self._beat: Iterator[float] | None = None
        self._wait = 0.0

    @property
    def idle(self) -> bool:
        return not self._queue and self._beat is None

    @property
    def hurry(self) -> float:
        """The screen catches up with a player who is several actions ahead."""
        return _HURRY if self._queue.count(None) > 1 else 1

    def add(self, events: Iterable[ev.Event]) -> None:
        self._queue.extend((*events, None))

    def hold(self, seconds: float) -> None:
        self._wait += seconds

    def clear(self) -> None:
        self._queue.clear()
        self._beat, self._wait = None, 0

    def update(self, seconds: float) -> None:
        self._wait -= seconds * self._stage.pace * self.hurry
        while self._wait <= 0:
            self._beat = self._beat or self._next_beat()
            if self._beat is None:
                self._wait = 0
                return
            if (pause := next(self._beat, None)) is None:
                self._beat = None
            else:
                self._wait += pause

    def _next_beat(self) -> Iterator[float] | None:
        while self._queue and self._queue[0] is None:
            self._queue.popleft()
        if not self._queue or (first := self._queue[0]) is None or not self._may_play(first):
            return None
        beat = [first]
        self._queue.popleft()
        while (event := self._queue[0]) is not None and _joins(beat, event):
            beat.append(event)
            self._queue.popleft()
        return self._play(beat)

    def _play(self, beat: list[ev.Event]) -> Iterator[float]:
        cues = [CUES[type(event)](self._stage, event) for event in beat]
        yield max([next(cue) for cue in cues])
        holds = []
        for event, cue in zip(beat, cues, strict=True):
            self._stage.board.apply(event, self._stage.library)
            self._landed(event)
            holds.append(next(cue, 0))
        yield max(holds)


def _joins(beat: list[ev.Event], event: ev.Event) -> bool:
    if event.step != beat[0].step or isinstance(event, _OPENERS) or isinstance(beat[0], ev.ChancePicked):
        return False
    return not isinstance(event, _AFTERMATH) or isinstance(beat[0], _AFTERMATH)
