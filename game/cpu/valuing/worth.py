"""A worth that depends on the board, and how an effect's good or harm adds up over those it reaches."""

from typing import Final, assert_never

from msgspec import Struct

from game.cpu.valuing.odds import USUAL_ROW, share_of_characters
from game.rules.descriptions import Target

CARD: Final = 2.5
AETHER: Final = 0.7
HERO_HEALTH: Final = 0.5
USUAL_UNIT: Final = 6.0

_UNAIMED: Final = 0.8  # of an effect whose target the player does not choose
_ALREADY_IN_COMBAT: Final = 0.6


class Worth(Struct):
    """A sum that depends on the board: a flat part, and a part for each friendly, enemy and adjacent unit."""

    flat: float = 0.0
    friend: float = 0.0
    enemy: float = 0.0
    neighbour: float = 0.0

    def given(self, friends: float, enemies: float, neighbours: float = 0) -> float:
        return self.flat + self.friend * friends + self.enemy * enemies + self.neighbour * neighbours

    def usually(self) -> float:
        return self.given(USUAL_ROW, USUAL_ROW, 1)

    def for_the_opponent(self) -> "Worth":
        """What it is worth to a player that the other one has it."""
        return Worth(-self.flat, -self.enemy, -self.friend, -self.neighbour)

    def __add__(self, other: "Worth") -> "Worth":
        return Worth(
            self.flat + other.flat, self.friend + other.friend, self.enemy + other.enemy,
            self.neighbour + other.neighbour,
        )  # fmt: skip

    def __mul__(self, times: float) -> "Worth":
        return Worth(self.flat * times, self.friend * times, self.enemy * times, self.neighbour * times)


def spread(target: Target, benefit: float) -> Worth:
    """Of an effect that does each character it reaches `benefit` of good, or of harm if that is negative."""
    worth = _spread(target, benefit * share_of_characters(target))
    return worth + spread(target.plus, benefit) if target.plus else worth


def _spread(target: Target, benefit: float) -> Worth:
    who, several = target.who, min(target.count, USUAL_ROW + 0.5)
    friends, enemies = who.side != "enemy", who.side != "friendly"
    for_us = benefit * (friends - enemies)
    match target.pick:
        case "self":
            return Worth(benefit)
        case "adjacent":
            return Worth(neighbour=benefit)
        case "defender" | "beside_defender" | "opposite" | "victim" | "dealer" | "attacker":
            return Worth(-_ALREADY_IN_COMBAT * benefit)
        case "chosen" | "asked" | "beside_it":
            gain = abs(benefit) if friends and enemies else for_us
            return Worth(several * (max(0, gain) if target.up_to else gain))
        case "all":
            units = who.units * benefit
            return Worth(who.heroes * HERO_HEALTH * for_us, friends * units, -enemies * units)
        case "random" | "most" | "least" | "leftmost" | "rightmost":
            return Worth(several * (_UNAIMED if who.units else HERO_HEALTH) * for_us)
        case "it" | "those" | "subject" | "beside_subject" | "owner":
            return Worth((_UNAIMED if who.units else HERO_HEALTH) * for_us)
        case _:
            assert_never(target.pick)
