"""Each table of figures in the manual, as lines of Markdown."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, median, pstdev

import fit_prices
from balancing.matchups import Matchups, play_matchups
from balancing.mixed_decks import play_mixed
from balancing.picture import draw_matchups
from game.catalog.decks import Deck, copies_allowed, deck_families, deck_of, starter_decks
from game.catalog.library import built_in
from game.cli.games import studying
from game.cpu.brewing.brew import GAMES, Brew, Recipe
from game.cpu.evaluation import win_chance
from game.cpu.levels import Level, decide
from game.cpu.lookahead import Lookahead
from game.cpu.pricing.estimate import estimate
from game.cpu.tournament import Tournament, points, results, schedule
from game.cpu.worker import Worker
from game.play.deck_completion import completed
from game.rules.engine import apply, new_match
from game.rules.state import BALANCED_RULES, DRAW, OFFICIAL_RULES, PRESETS
from game.rules.view import view_of
from measuring import modes
from measuring.duels import Duel, Player, Run, duels
from measuring.markdown import table, wins

MATCHUPS_PICTURE = Path(__file__).resolve().parents[2] / "docs" / "images" / "matchups.png"
LADDER: list[tuple[Level, Player, str, int, int]] = [
    ("normal", "easy", "official", 400, 70),
    ("normal", "rusher", "official", 1600, 65),
    ("hard", "rusher", "official", 200, 82),
    ("hard", "normal", "balanced", 200, 75),
]
STARTER_GAMES: dict[tuple[Level, str], int] = {  # for each pairing
    ("normal", "official"): 40,
    ("normal", "balanced"): 70,
    ("hard", "balanced"): 8,
}


def levels(run: Run) -> Iterator[str]:
    rows = []
    for first, second, rules, games, target in LADDER:
        scores = [each.points for each in duels(run, first, second, PRESETS[rules], games)]
        rows.append((f"`{first}`", f"`{second}`", rules.title(), len(scores), wins(scores), f"{target}%"))
    return table(("A", "B", "rules", "games", "A wins", "target"), rows)


def release(run: Run) -> Iterator[str]:
    def row(level: Level, games: int, targets: str) -> tuple[object, ...]:
        played = duels(run, level, "released", OFFICIAL_RULES, games)
        return f"`{level}`", len(played), wins([each.points for each in played]), *_thinking(played), targets

    headings = ("level", "games", "wins", "mean turn", "95th percentile", "longest", "targets")
    return table(headings, [row("hard", 400, "58%, 1 s, 4 s"), row("master", 200, "58%, 3 s, 8 s")])


def _thinking(played: Sequence[Duel]) -> list[str]:
    times = sorted(seconds for each in played for seconds in each.seconds)
    return [f"{each:.2f} s" for each in (fmean(times), times[len(times) * 95 // 100], times[-1])]


@cache
def _starter_games(run: Run, level: Level, rules: str) -> Matchups:
    games = run.games(STARTER_GAMES[level, rules])
    return play_matchups(starter_decks(), level, games, run.seed, run.jobs, PRESETS[rules])


def seats(run: Run) -> Iterator[str]:
    """Between unlike decks. A pairing's two games with one seed are dealt differently, so they are independent."""
    rows = []
    for level, rules in STARTER_GAMES:
        first = [points(game, 0) for game in _starter_games(run, level, rules).games]
        rows.append((rules.title(), f"`{level}`", len(first), wins(first), "47% to 53%" * (rules == "balanced")))
    return table(("rules", "level", "games", "the first player wins", "target"), rows)


def starters(run: Run) -> Iterator[str]:
    decks, official = starter_decks(), _starter_games(run, "normal", "official")
    draw_matchups(official, MATCHUPS_PICTURE)
    runs = {f"`{level}`, {rules.title()}": _starter_games(run, level, rules) for level, rules in STARTER_GAMES}
    rows = [
        (name, each.overall(0).games, *(f"{each.overall(deck).rate:.0%}" for deck in range(len(decks))))
        for name, each in runs.items()
    ]
    yield from table(("", "games a deck", *(deck.id for deck in decks)), rows)
    winner, loser = max(official.scores, key=lambda pairing: official.rate(*pairing))
    yield ""
    yield (
        f"At `normal`, the widest pairing is {decks[winner].name} over {decks[loser].name} "
        f"({official.rate(winner, loser):.0%}), the median game gives each player "
        f"{median(game.turns for game in official.games):g} turns, and fatigue ends "
        f"{fmean(game.by_fatigue for game in official.games):.1%} of games."
    )


def bridges(run: Run) -> Iterator[str]:
    decks = deck_families()["bridge"]
    among = play_matchups(decks, "normal", run.games(80), run.seed, run.jobs, BALANCED_RULES)
    rows = [(deck.name, among.overall(place).games, wins(among.scores_of(place))) for place, deck in enumerate(decks)]
    yield from table(("deck", "games", "wins"), rows)
    scores = [score for each in _against(run, decks, starter_decks(), 4) for score in each]
    yield ""
    yield (
        f"Among them the first player wins {wins([points(game, 0) for game in among.games])}. "
        f"Against the starters, they together win {wins(scores)} of {len(scores):,} games."
    )


def tuned(run: Run) -> Iterator[str]:
    families = deck_families()
    decks = families["tuned"]
    outside = _against(run, decks, families["starter"] + families["bridge"], 8)
    among = play_matchups(decks, "normal", run.games(50), run.seed, run.jobs, BALANCED_RULES)
    rows = [(deck.name, wins(outside[place]), wins(among.scores_of(place))) for place, deck in enumerate(decks)]
    games = ("games a deck", len(outside[0]), among.overall(0).games)
    return table(("deck", "against starters and bridges", "against the other five"), [*rows, games])


def search(run: Run) -> Iterator[str]:
    """The deck that holds the newcomer best is picked on some games and judged on others, or luck would pick it."""
    rivals, pool = deck_families()["tuned"], {card: copies_allowed(card) for card in built_in()}
    start, games = tuple(completed({}, pool, Random(run.seed)).elements()), run.games(GAMES)
    recipe = Recipe(start, pool, tuple(each.cards for each in rivals), BALANCED_RULES, games=games, seed=run.seed)
    with studying(run.jobs) as (workers, finish):
        finish(brew := Brew(recipe, *workers))
    found = deck_of("Found", Counter(brew.cards))
    trials = _against(replace(run, seed=run.seed + 1), rivals, [found], 80)
    best = max(zip(trials, rivals, strict=True), key=lambda pair: fmean(pair[0]))[1]
    [scores] = _against(replace(run, seed=run.seed + 2), [found], [best], 400)
    yield (
        f"A fresh search of {games:,} games against these six, with every card allowed, found a deck that wins "
        f"{wins([1 - score for each in trials for score in each])} against them all. Against {best.name}, which "
        f"held it best, it wins {wins(scores)} of {len(scores)} more games (target: at most 55%)."
    )


def _against(run: Run, decks: Sequence[Deck], rivals: Sequence[Deck], games: int) -> list[list[float]]:
    """Each deck's points against all the rivals, at `normal` under Balanced rules."""
    tournament = Tournament(tuple(deck.cards for deck in (*decks, *rivals)), ("normal", "normal"), BALANCED_RULES)
    pairings = [(deck, len(decks) + rival) for deck in range(len(decks)) for rival in range(len(rivals))]
    fixtures = schedule(pairings, run.games(games), run.seed)
    scores: list[list[float]] = [[] for _ in decks]
    for fixture, result in zip(fixtures, results(tournament, fixtures, run.jobs), strict=True):
        scores[fixture.decks[0]].append(points(result, fixture.seat_of_a))
    return scores


def mixed(run: Run) -> Iterator[str]:
    standings = play_mixed(list(built_in()), "normal", games := run.games(1600), run.seed, run.jobs)
    rates = [each.wins.rate for each in standings]
    best, worst = (
        " and ".join(f"{each.card.name} ({each.wins.rate:.0%})" for each in ends)
        for ends in (standings[:2], standings[:-3:-1])
    )
    yield (
        f"Over {games:,} games, {sum(0.45 <= rate <= 0.55 for rate in rates)} of {len(rates)} cards win 45% to 55%; "
        f"the standard deviation is {100 * pstdev(rates):.1f} points. The strongest are {best}; the weakest, {worst}."
    )


def forecast(run: Run) -> Iterator[str]:
    said: list[tuple[float, float]] = []
    decks = starter_decks()
    for number in range(games := run.games(600)):
        pair = [decks[number % len(decks)].cards, decks[number // len(decks) % len(decks)].cards]
        state, chances = new_match(pair, (run.seed << 32) + number)[0], []
        while state.winner is None:
            chances.append(win_chance(state, 0))
            apply(state, decide(view_of(state, state.active), "normal", Lookahead()))
        said += [(chance, 0.5 if state.winner == DRAW else state.winner == 0) for chance in chances]
    tenths = [[pair for pair in said if min(9, int(10 * pair[0])) == tenth] for tenth in range(10)]
    gap = max(abs(fmean(chance - result for chance, result in tenth)) for tenth in tenths if tenth)
    yield (
        f"Over {games:,} games of `normal`, the share won is within {100 * gap:.0f} points of `win_chance` in every "
        f"tenth of its range, and the Brier score is {fmean((chance - result) ** 2 for chance, result in said):.3f}."
    )


def prices(run: Run) -> Iterator[str]:
    unseen, workers = fit_prices.halves()[1], [Worker() for _ in range(run.jobs)]
    sample = unseen[: run.games(8)]
    rows = [
        ("the estimate", *fit_prices.accuracy(unseen, list(map(estimate, unseen)))),
        ("after games", *fit_prices.accuracy(sample, [fit_prices.simulated(card, workers) for card in sample])),
    ]
    return table(("", "cards", "within 1 Aether (target 80%)", "mean error", "inside the interval"), rows)


TABLES: dict[str, Callable[[Run], Iterable[str]]] = {
    "levels": levels,
    "release": release,
    "seats": seats,
    "forecast": forecast,
    "prices": prices,
    "starters": starters,
    "bridges": bridges,
    "tuned": tuned,
    "search": search,
    "mixed": mixed,
    "campaign": modes.campaign,
    "expedition": modes.expedition,
    "draft-advice": modes.advice,
}
