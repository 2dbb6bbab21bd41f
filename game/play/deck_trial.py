"""How a deck fares against others, found out a game at a time."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Final

from msgspec import Struct

from game.catalog.decks import Deck, starter_decks
from game.cpu.levels import Level, decide
from game.cpu.lookahead import Lookahead
from game.cpu.selfplay import play_game
from game.cpu.tournament import Share, points, share
from game.cpu.worker import Job, Worker, WorkerError
from game.rules.cards import Card
from game.rules.engine import apply, new_match
from game.rules.events import CardDrawn, Event
from game.rules.state import DRAW, State
from game.rules.view import view_of

GAMES_A_ROUND: Final = 20  # against each rival
_JOBS_AHEAD: Final = 2  # so few that whatever else needs the worker hardly waits
_SECONDS_A_JOB: Final = 0.3


def play_pair(cards: Sequence[Card], rival: Sequence[Card], seed: int) -> list[float]:
    """The deck's points from going first and from going second, with Normal playing both sides."""
    orders = ((cards, rival), (rival, cards))
    return [points(play_game(decks, ("normal", "normal"), seed), seat) for seat, decks in enumerate(orders)]


class Game(Struct):
    state: State
    seat: int  # of the deck under test
    rival: str
    drawn: set[str]

    def note(self, events: Iterable[Event]) -> None:
        self.drawn |= {event.card for event in events if isinstance(event, CardDrawn) and event.seat == self.seat}


def play_on(game: Game, level: Level, seconds: float) -> Game:
    """A Master game outlasts the worker's patience, so it is played in stretches. Where they end changes no move."""
    state, deadline = game.state, monotonic() + seconds
    while state.winner is None:
        game.note(apply(state, decide(view_of(state, state.active), level, Lookahead())))
        if monotonic() >= deadline:
            break
    return game


class Trial:
    """It goes on only while `advance` is called. The same cards, rivals and level always give the same result."""

    def __init__(
        self, cards: Sequence[Card], worker: Worker, rivals: Sequence[Deck] = (), level: Level = "normal"
    ) -> None:
        """With no `rivals`, it plays the starters."""
        self.cards = cards
        self.rivals = rivals or starter_decks()
        self.level = level
        self.wanted = GAMES_A_ROUND * len(self.rivals)
        self.failure: str | None = None
        self._worker = worker
        self._scores: dict[str, list[float]] = {rival.id: [] for rival in self.rivals}
        self._scores_when_drawn: defaultdict[str, list[float]] = defaultdict(list)
        self._under_way: deque[Game] = deque()
        self._jobs: deque[Job[Game]] = deque()  # one for each of the first games under way

    def is_of(self, cards: Sequence[Card]) -> bool:
        return Counter(cards) == Counter(self.cards)

    @property
    def played(self) -> int:
        return sum(map(len, self._scores.values()))

    @property
    def running(self) -> bool:
        return self.played < self.wanted and not self.failure

    def against(self, rival: Deck) -> Share | None:
        return share(scores) if (scores := self._scores[rival.id]) else None

    def when_drawn(self, card: Card) -> Share | None:
        """Over the games in which a copy was drawn, the starting hand included."""
        return share(scores) if (scores := self._scores_when_drawn[card.id]) else None

    def overall(self) -> Share | None:
        return share([score for scores in self._scores.values() for score in scores]) if self.played else None

    def play_more(self) -> None:
        self.wanted += 0 if self.failure else GAMES_A_ROUND * len(self.rivals)
        self.failure = None

    def advance(self) -> None:
        try:
            while self._jobs and self._jobs[0].done():
                game = self._jobs.popleft().result()
                self._under_way.popleft()
                self._take_in(game)
        except WorkerError as error:
            self.failure = str(error).strip().rpartition("\n")[2]
            self.pause()
        if self.failure:
            return
        while len(self._under_way) < min(_JOBS_AHEAD, self.wanted - self.played):
            self._under_way.append(self._dealt(self.played + len(self._under_way)))
        for game in list(self._under_way)[len(self._jobs) :]:
            self._jobs.append(self._worker.submit(play_on, game, self.level, _SECONDS_A_JOB))

    def pause(self) -> None:
        """Frees the worker. The games that are under way go on at the next `advance`."""
        while self._jobs:
            self._jobs.pop().cancel()

    def _dealt(self, number: int) -> Game:
        """Each seed is played twice, with the seats swapped."""
        seed, seat = divmod(number, 2)
        rival = self.rivals[seed % len(self.rivals)]
        state, events = new_match((rival.cards, self.cards) if seat else (self.cards, rival.cards), seed)
        game = Game(state, seat, rival.id, set())
        game.note(events)
        return game

    def _take_in(self, game: Game) -> None:
        if game.state.winner is None:
            self._under_way.append(game)
            return
        score = 0.5 if game.state.winner == DRAW else float(game.state.winner == game.seat)
        self._scores[game.rival].append(score)
        for card_id in game.drawn:
            self._scores_when_drawn[card_id].append(score)
