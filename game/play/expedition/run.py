"""One run's progress. It holds ids, so it outlives changes to the cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from msgspec import Struct

from game.play.expedition.route import Leg, Stop
from game.rules.cards import Realm

TaskKind = Literal["fight", "event", "trader", "camp", "bundle", "treasure", "upgrade", "remove", "onward"]
Outcome = Literal["won", "lost"]


class Offer(Struct, frozen=True):
    """Cards, or a treasure. At a trader's, one with no cards is the removal of a card."""

    cards: tuple[str, ...]
    title: str = ""
    about: str = ""
    price: int = 0
    sold: bool = False


class Task(Struct, frozen=True):
    """Something to settle before walking on."""

    kind: TaskKind
    offers: tuple[Offer, ...] = ()


class Result(Struct, frozen=True):
    """All that a finished run reports."""

    champion: Realm
    tier: int
    won: bool
    score: int
    seed: str


@dataclass
class Run:
    seed: str
    champion: Realm
    tier: int
    legs: tuple[Leg, ...]
    health: int
    max_health: int
    deck: list[str]
    treasures: list[str] = field(default_factory=list)
    coins: int = 0
    trail: list[list[int]] = field(default_factory=lambda: [[]])  # for each leg begun, the lane taken in each row
    tasks: list[Task] = field(default_factory=list)  # the first is due
    outcome: Outcome | None = None

    @property
    def leg_index(self) -> int:
        return len(self.trail) - 1

    @property
    def leg(self) -> Leg:
        return self.legs[self.leg_index]

    @property
    def visited(self) -> list[Stop]:
        return [
            leg.rows[row][lane]
            for leg, lanes in zip(self.legs, self.trail, strict=False)
            for row, lane in enumerate(lanes)
        ]

    @property
    def stop(self) -> Stop:
        """The last one reached."""
        return self.visited[-1]

    @property
    def is_at_the_end(self) -> bool:
        return self.leg_index == len(self.legs) - 1 and len(self.trail[-1]) == len(self.leg.rows)

    @property
    def task(self) -> Task | None:
        return self.tasks[0] if self.tasks else None

    @property
    def ways(self) -> tuple[int, ...]:
        """The lanes of the next row that the trail leads to."""
        if self.outcome:
            return ()
        return self.stop.onward if self.trail[-1] else tuple(range(len(self.leg.rows[0])))

    def dice(self, purpose: str) -> Random:
        """Fixed by the seed and the place, so that reloading changes no offer and no shuffle."""
        lanes = self.trail[-1]
        return Random(f"{self.seed}/{self.leg_index}/{len(lanes)}/{lanes[-1:]}/{purpose}")

    def due(self, *kinds: TaskKind) -> Task:
        """Raises ValueError unless the task that is due is one of those."""
        if self.task is None or self.task.kind not in kinds:
            raise ValueError(f"No {kinds[0]} is waiting")
        return self.task

    def heal(self, amount: int) -> None:
        self.health = min(self.max_health, self.health + amount)


def score_lines(run: Run) -> dict[str, int]:
    won = run.outcome == "won"
    unsettled = run.outcome == "lost" or bool(run.task and run.task.kind == "fight")
    passed = [stop.kind for stop in (run.visited[:-1] if unsettled else run.visited)]
    lines = {
        "Stops passed": 5 * len(passed),
        "Fights won": 20 * passed.count("fight"),
        "Elites beaten": 60 * passed.count("elite"),
        "Bosses beaten": 100 * passed.count("boss"),
        "The Veil mended": 300 * won,
        "Health left": 5 * run.health * won,
        "Coins left": run.coins // 5,
    }
    lines[f"Tier {run.tier} bonus"] = sum(lines.values()) * (run.tier - 1) // 5
    return {label: points for label, points in lines.items() if points}


def result_of(run: Run) -> Result:
    return Result(run.champion, run.tier, run.outcome == "won", sum(score_lines(run).values()), run.seed)


def highest_tier(results: Iterable[Result], tiers: int) -> int:
    """The highest that is open: a win opens the next."""
    return min(tiers, max((result.tier + 1 for result in results if result.won), default=1))
