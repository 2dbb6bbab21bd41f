"""All that the player's files say they have done, read afresh from every mode's own."""

from itertools import groupby
from typing import NamedTuple

from game.play.campaign.journey import SHARD_REALMS
from game.play.expedition.run import Result
from game.play.expedition.seeds import is_daily
from game.play.profile.measures import Measure
from game.play.puzzles.files import built_in_puzzles
from game.storage.drafts import DraftResult, draft_results, waiting_draft
from game.storage.expeditions import load_results
from game.storage.folder import DataFolder
from game.storage.history import Listed, list_matches
from game.storage.journeys import SLOTS, glimpse
from game.storage.learning import load_learning


class Career(NamedTuple):
    matches: list[Listed]  # those that count towards win rates, the latest first
    drafts: list[DraftResult]
    expeditions: list[Result]
    measures: dict[Measure, int]

    @property
    def quickest_win(self) -> int | None:
        return min((each.summary.turns for each in self.matches if _is_won(each)), default=None)


def read_career(folder: DataFolder) -> Career:
    """It can be slow, so call it off the window's thread."""
    listed, drafts, expeditions = list_matches(folder), draft_results(folder), load_results(folder)
    under_way = waiting_draft(folder)
    measures = _of_matches(listed) | _of_learning(folder) | _of_journeys(folder) | _of_expeditions(expeditions)
    measures["draft_wins"] = max([under_way.wins if under_way else 0, *(each.wins for each in drafts)])
    return Career([each for each in listed if each.counts], drafts, expeditions, measures)


def _is_won(listed: Listed) -> bool:
    return listed.summary.winner == listed.seat


def _of_matches(listed: list[Listed]) -> dict[Measure, int]:
    counted = [each for each in listed if each.counts]
    wins = list(filter(_is_won, counted))
    return {
        "wins": len(wins),
        "master_wins": sum(each.other.level == "master" for each in wins),
        "realms_won": len({each.own.realm for each in wins}.intersection(SHARD_REALMS)),
        "streak": max((len(list(run)) for won, run in groupby(counted, _is_won) if won), default=0),
        "friendly_matches": sum(each.other.level is None and each.summary.winner is not None for each in listed),
    }


def _of_learning(folder: DataFolder) -> dict[Measure, int]:
    learning = load_learning(folder)
    solved = [each for puzzle_id, each in learning.puzzles.items() if puzzle_id in built_in_puzzles()]
    unaided = sum(not each.hints for each in solved)
    return {"lessons": len(learning.lessons), "puzzles": len(solved), "unaided_puzzles": unaided}


def _of_journeys(folder: DataFolder) -> dict[Measure, int]:
    journeys = [seen.journey for number in SLOTS if (seen := glimpse(folder, number))]
    return {
        "shards": max((len(journey.shards) for journey in journeys), default=0),
        "campaigns": sum(journey.finished for journey in journeys),
    }


def _of_expeditions(results: list[Result]) -> dict[Measure, int]:
    won = [result for result in results if result.won]
    return {
        "expeditions": len(results),
        "daily_expeditions": sum(is_daily(result.seed) for result in results),
        "expedition_tier": max((result.tier for result in won), default=0),
        "expedition_score": max((result.score for result in results), default=0),
        "champions_won": len({result.champion for result in won}),
    }
