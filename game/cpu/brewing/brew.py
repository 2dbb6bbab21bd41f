"""Play variations of a deck, rate each card by the games it was drawn in, and swap the worst for the best."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from random import Random
from typing import Final

from msgspec import Struct

from game.catalog.decks import copies_allowed, in_order
from game.cpu.batches import Study
from game.cpu.brewing.ratings import Lesson, Ratings
from game.cpu.brewing.shape import Shape
from game.cpu.selfplay import play_game
from game.cpu.tournament import Share, points, share
from game.cpu.worker import Worker
from game.rules.cards import Card
from game.rules.limits import HERO_HEALTH
from game.rules.state import OFFICIAL_RULES, HouseRules

GAMES: Final = 4000
_GAMES_A_BATCH: Final = 20
_BATCHES_A_ROUND: Final = 8
_SHARE_TO_CHECK: Final = 0.2
_GUESTS: Final = 0.3  # of a variation's cards
_CARDS_THAT_COUNT: Final = 10  # the first drawn: how many more come depends on how the game goes
_SWAPS_A_ROUND: Final = 3
_CAUTION: Final = 0.5  # standard deviations against the newcomer


class Swap(Struct, frozen=True):
    out: Card
    into: Card


class Recipe(Struct, frozen=True):
    """`pool` is how many copies of each card may be used; the deck's own are always allowed."""

    cards: tuple[Card, ...]
    pool: Mapping[Card, int]
    rivals: tuple[tuple[Card, ...], ...]
    rules: HouseRules = OFFICIAL_RULES
    most_swaps: int | None = None
    games: int = GAMES
    seed: int = 1


class _Game(Struct, frozen=True):
    cards: tuple[Card, ...]
    rival: int
    seat: int
    seed: int


class _Result(Struct, frozen=True):
    lesson: Lesson
    points: float


class Brew(Study[list[_Result]]):
    """The last fifth of the games is a check: the first deck and the new one play the same fresh seeds."""

    def __init__(self, recipe: Recipe, *workers: Worker) -> None:
        batches = ceil(recipe.games / _GAMES_A_BATCH)
        checks = ceil(batches * _SHARE_TO_CHECK)
        self._searches = max(1, batches - checks)
        super().__init__(workers, self._searches + checks)
        self.recipe = recipe
        self.cards = tuple(in_order(recipe.cards))
        allowed = Counter({card: min(copies, copies_allowed(card)) for card, copies in recipe.pool.items()})
        self._stock = Counter(in_order((allowed | Counter(recipe.cards)).elements()))
        self._ratings, self._dice = Ratings(self._stock), Random(recipe.seed)
        self._checked: list[float] = []

    @property
    def swaps(self) -> list[Swap]:
        """From the first deck to the best so far, the surest gain first."""
        first, now = Counter(self.recipe.cards), Counter(self.cards)
        outs = sorted((first - now).elements(), key=self._ratings.of)
        ins = sorted((now - first).elements(), key=self._ratings.of, reverse=True)
        return list(map(Swap, outs, ins))

    @property
    def before(self) -> Share | None:
        """The first deck's wins, once the check has begun."""
        return share(self._checked[::2]) if self._checked else None

    @property
    def after(self) -> Share | None:
        return share(self._checked[1::2]) if self._checked else None

    def _next_round(self) -> Iterator[Callable[[], list[_Result]]]:
        is_check = self._done >= self._searches
        last = self._batches if is_check else self._searches
        for batch in range(self._done, min(self._done + _BATCHES_A_ROUND, last)):
            numbers = range(batch * _GAMES_A_BATCH, (batch + 1) * _GAMES_A_BATCH)
            if is_check:
                decks = (tuple(in_order(self.recipe.cards)), self.cards)
                games = [self._game(_aligned(decks[number % 2], decks[0]), number // 2) for number in numbers]
            else:
                guests = self._guests()
                past_the_check = self._batches * _GAMES_A_BATCH
                games = [self._game(self._variation(guests), past_the_check + number) for number in numbers]
            rivals = {game.rival: self.recipe.rivals[game.rival] for game in games}
            yield partial(_play, games, rivals, self.recipe.rules)

    def _game(self, cards: Sequence[Card], number: int) -> _Game:
        return _Game(tuple(cards), number // 2 % len(self.recipe.rivals), number % 2, (self.recipe.seed << 32) + number)

    def _guests(self) -> list[Card]:
        """Spare cards, each as likely to be asked as it is to be among the best (Thompson sampling)."""
        spare, shape = list((self._stock - Counter(self.cards)).elements()), Shape(self.cards)
        spare.sort(key=lambda card: shape.crowding(card) / 2 - self._ratings.of(card, self._dice.gauss(0, 1)))
        return spare[: 2 * round(_GUESTS * len(self.cards))]

    def _variation(self, guests: list[Card]) -> list[Card]:
        added = self._dice.sample(guests, ceil(len(guests) / 2))
        return self._dice.sample(self.cards, len(self.cards) - len(added)) + added

    def _take(self, result: list[_Result]) -> None:
        if self._done >= self._searches:
            self._checked += [game.points for game in result]
            return
        self._ratings.learn([game.lesson for game in result])
        if (self._done + 1) % _BATCHES_A_ROUND == 0 or self._done + 1 == self._searches:
            limit = self.recipe.most_swaps
            self.cards = self.cards if limit is None else self.recipe.cards
            for _ in range(_SWAPS_A_ROUND if limit is None else min(limit, len(self.cards))):
                self.cards = self._swapped(self.cards)
            self._ratings.loosen()

    def _swapped(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """With the worst card changed for the best spare one, if that is better."""
        ratings, kept, whole = self._ratings, in_order(cards), Shape(cards)
        kept.remove(worst := min(kept, key=lambda card: ratings.of(card) - whole.crowding(card, held=True)))
        offers = {card: ratings.of(card, -_CAUTION) for card in self._stock - Counter(kept)}
        offers[worst], rest = ratings.of(worst), Shape(kept)
        return tuple(in_order([*kept, max(offers, key=lambda card: offers[card] - rest.crowding(card))]))


def _aligned(cards: Sequence[Card], model: Sequence[Card]) -> list[Card]:
    """With the cards that it shares with `model` in the same places, so that a seed deals the two alike."""
    shared, own = Counter(cards) & Counter(model), (Counter(cards) - Counter(model)).elements()
    aligned = []
    for card in model:
        aligned.append(card if shared[card] > 0 else next(own))
        shared[card] -= 1
    return aligned


def _play(games: Sequence[_Game], rivals: Mapping[int, Sequence[Card]], rules: HouseRules) -> list[_Result]:
    found = []
    for game in games:
        decks = (game.cards, rivals[game.rival])
        result = play_game(decks[::-1] if game.seat else decks, ("normal", "normal"), game.seed, rules)
        drawn = result.drawn[game.seat][:_CARDS_THAT_COUNT]
        won, lead = points(result, game.seat), result.health[game.seat] - result.health[1 - game.seat]
        merit = 0.5 + (won - 0.5) / 2 + max(-1, min(lead / HERO_HEALTH, 1)) / 3  # a rout tells more than a close game
        found.append(_Result(Lesson((("rival", game.rival), ("seat", game.seat)), drawn, merit), won))
    return found
