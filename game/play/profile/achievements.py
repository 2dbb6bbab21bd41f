"""Achievements, and the card backs and tables that they earn, as cards/profile/achievements.toml gives them."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.catalog.problems import CatalogError
from game.catalog.tables import checked, read_toml
from game.folders import CARDS
from game.play.profile.measures import Measure

PrizeKind = Literal["back", "table"]
_Positive = Annotated[int, Meta(ge=1)]


class Achievement(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    about: str
    icon: str
    measure: Measure
    goal: _Positive = 1


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    achievements: tuple[Achievement, ...]


class Prize(Struct, frozen=True, forbid_unknown_fields=True):
    kind: PrizeKind
    id: str
    name: str
    after: _Positive  # that many achievements

    @property
    def title(self) -> str:
        return f"the {self.name} {'card back' if self.kind == 'back' else 'table'}"


class Honours(Struct, frozen=True):
    prizes: tuple[Prize, ...]  # in the order in which they open
    chapters: tuple[Chapter, ...]

    @property
    def achievements(self) -> list[Achievement]:
        return [achievement for chapter in self.chapters for achievement in chapter.achievements]

    def reached_by(self, measures: Mapping[str, int]) -> list[Achievement]:
        return [each for each in self.achievements if measures.get(each.measure, 0) >= each.goal]

    def count(self, earned: Collection[str]) -> int:
        """A file from a later release may name others."""
        return sum(each.id in earned for each in self.achievements)

    def prizes_for(self, earned: Collection[str]) -> list[Prize]:
        return [prize for prize in self.prizes if prize.after <= self.count(earned)]


@cache
def honours() -> Honours:
    path = CARDS / "profile" / "achievements.toml"
    document = read_toml(path)
    try:
        return checked(document, Honours)
    except ValueError as error:
        raise CatalogError(f"{path}: {error}") from error
