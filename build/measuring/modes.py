"""The tables of the campaign, the Expedition and the draft."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean

import balance_campaign
from game.catalog.library import built_in
from game.cpu.tournament import Tournament, points, results, schedule
from game.play.campaign.atlas import Place
from game.play.campaign.content import campaign_content
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.draft.advice import best_of
from game.play.draft.run import Draft
from game.play.expedition import run as expeditions
from game.play.expedition.simulation import entrants, play_runs
from game.rules.cards import Card
from game.rules.state import BALANCED_RULES
from game.ui.campaign_map.loading import load_campaign_map
from measuring.duels import Run
from measuring.markdown import table, wins

# The numbers of shards held, and the journeys from each starting realm on which such a boss is fought.
STAGES = {
    "0": (range(1), 2),
    "1 to 4": (range(1, 5), 2),
    "5 to 8": (range(5, 9), 2),
    "9": (range(9, 10), 5),
    "10": (range(10, 11), 5),
}
DUELLING_JOURNEYS = 10
# The player, the tier, the usual number of runs, and the aim. The first is also given by champion.
EXPEDITIONS = (
    ("sensible", 1, 400, "25% to 35%"),
    ("random", 1, 80, "under 10%"),
    ("face", 1, 120, "under 10%"),
    *(("sensible", tier, 60, "ever fewer") for tier in (4, 7, 10)),
)


def campaign(run: Run) -> Iterator[str]:
    def cell(kind: str, shards: range, journeys: int) -> tuple[str, int]:
        measure = partial(_one_fight, kind, shards)
        [scores] = balance_campaign.play(measure, run.games(journeys, 1), run.seed, campaign_content()).values()
        return wins(scores), len(scores)

    rows = [
        (name, *cell("duel", shards, DUELLING_JOURNEYS), *cell("boss", shards, journeys))
        for name, (shards, journeys) in STAGES.items()
    ]
    return table(("shards held", "duels won", "of", "bosses beaten", "of"), rows)


def _one_fight(kind: str, shards: range, journey: Journey, place: Place) -> balance_campaign.Cell | None:
    """One game a journey, so that a cell's games are independent."""
    dice = Random(f"{journey.seed}/{kind}/{shards}")
    if len(journey.shards) != dice.choice(shards):
        return None
    alike = [each for each in load_campaign_map(journey.map_id).places.values() if each.kind == kind]
    return ("", "") if place is dice.choice(alike) else None


def expedition(run: Run) -> Iterator[str]:
    played = [_runs(run, games, tier, player) for player, tier, games, _ in EXPEDITIONS]
    rows = [
        (f"`{player}`", tier, len(runs), f"{fmean(len(each.visited) for each in runs):.1f}", wins(_won(runs)), aim)
        for (player, tier, _, aim), runs in zip(EXPEDITIONS, played, strict=True)
    ]
    yield from table(("player", "tier", "runs", "stops reached", "won", "aim"), rows)
    yield ""
    by_champion = [[each for each in played[0] if each.champion == realm] for realm in SHARD_REALMS]
    shares = [f"{fmean(_won(runs)):.0%}" for runs in by_champion]
    yield from table(("aim 15% to 45%", *SHARD_REALMS), [(f"of {len(by_champion[0])} runs at tier 1", *shares)])


def _runs(run: Run, games: int, tier: int, player: str) -> list[expeditions.Run]:
    field = entrants(SHARD_REALMS, run.games(games, len(SHARD_REALMS)), tier, run.seed, player)
    return list(play_runs(field, run.jobs))


def _won(runs: Sequence[expeditions.Run]) -> list[bool]:
    return [each.outcome == "won" for each in runs]


def advice(run: Run) -> Iterator[str]:
    """Each pair of decks plays once from each seat."""
    dice, pairs = Random(run.seed), run.games(600) // 2
    ways = (best_of, lambda offered, _: dice.choice(offered))
    decks = tuple(_drafted(dice.getrandbits(63), choose) for _ in range(pairs) for choose in ways)
    fixtures = schedule([(2 * pair, 2 * pair + 1) for pair in range(pairs)], 2, run.seed)
    played = results(Tournament(decks, ("normal", "normal"), BALANCED_RULES), fixtures, run.jobs)
    scores = [points(result, fixture.seat_of_a) for fixture, result in zip(fixtures, played, strict=True)]
    yield f"Between `normal` players, advised picks beat random ones in {wins(scores)} of {len(scores)} games."


def _drafted(seed: int, choose: Callable[[list[Card], list[Card]], Card]) -> tuple[Card, ...]:
    library = built_in()
    draft = Draft.begin(library, seed)
    while draft.is_picking:
        draft.pick(choose(draft.offered(library), draft.picked(library)), library)
    return draft.deck(library).cards
