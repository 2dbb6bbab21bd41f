"""Every starter deck against every other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, quantiles

from game.catalog.decks import Deck
from game.cpu.levels import Level
from game.cpu.selfplay import GameResult
from game.cpu.tournament import Share, Tournament, points, results, schedule, share
from game.rules.state import OFFICIAL_RULES, HouseRules


@dataclass(frozen=True)
class Matchups:
    decks: Sequence[Deck]
    level: Level
    games_a_pairing: int
    scores: dict[tuple[int, int], list[float]]  # of the first deck against the second, by their places in `decks`
    games: list[GameResult]

    def rate(self, deck: int, opponent: int) -> float:
        return fmean(self.scores[deck, opponent])

    def scores_of(self, deck: int) -> list[float]:
        return [score for (first, _), scores in self.scores.items() if first == deck for score in scores]

    def overall(self, deck: int) -> Share:
        return share(self.scores_of(deck))

    @property
    def first_player(self) -> Share:
        return share([points(game, 0) for game in self.games])


def play_matchups(
    decks: Sequence[Deck], level: Level, games: int, seed: int, jobs: int, rules: HouseRules = OFFICIAL_RULES
) -> Matchups:
    tournament = Tournament(tuple(deck.cards for deck in decks), (level, level), rules)
    fixtures = schedule(list(combinations(range(len(decks)), 2)), games, seed)
    played = list(results(tournament, fixtures, jobs))
    scores = defaultdict(list)
    for fixture, result in zip(fixtures, played, strict=True):
        first, second = fixture.decks
        scores[first, second].append(points(result, fixture.seat_of_a))
        scores[second, first].append(points(result, 1 - fixture.seat_of_a))
    return Matchups(decks, level, games, dict(scores), played)


def describe_matchups(matchups: Matchups) -> Iterator[str]:
    ids = [deck.id for deck in matchups.decks]
    yield " " * 6 + "".join(f"{each:>6}" for each in ids) + "  overall"
    for deck, name in enumerate(ids):
        cells = ("" if other == deck else f"{100 * matchups.rate(deck, other):.1f}" for other in range(len(ids)))
        yield f"{name:6}" + "".join(f"{cell:>6}" for cell in cells) + f"  {_with_interval(matchups.overall(deck))}"
    widest = sorted(matchups.scores, key=lambda pairing: -matchups.rate(*pairing))[:3]
    yield "Widest pairings: " + ", ".join(f"{ids[a]} over {ids[b]} {matchups.rate(a, b):.1%}" for a, b in widest)
    turns = [game.turns for game in matchups.games]
    low, median, high = quantiles(turns, n=4)
    yield f"Turns a player: mean {fmean(turns):.1f}, median {median:g}, middle half {low:g} to {high:g}"
    yield f"Games of 8 to 13 turns: {fmean(8 <= each <= 13 for each in turns):.1%}"
    yield f"Ended by fatigue: {fmean(game.by_fatigue for game in matchups.games):.2%} of {len(turns)} games"
    yield f"First player wins: {_with_interval(matchups.first_player)}"


def _with_interval(wins: Share) -> str:
    return f"{wins.rate:.1%} ({wins.low:.1%} to {wins.high:.1%})"
