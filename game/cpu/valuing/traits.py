"""Traits, as the Attack and Health that a plain unit would need to be as good."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.cpu.valuing.odds import USUAL_STAT
from game.rules.descriptions import Trait


class _Like(NamedTuple):
    attack_share: float = 0.0  # of its Attack
    health: float = 0.0
    health_an_attack: float = 0.0  # a unit that survives a fight gets to use its Attack again


LIKE: Final[dict[Trait, _Like]] = {
    "cannot_attack": _Like(-0.75), "cannot_attack_heroes": _Like(-0.25), "cannot_be_attacked": _Like(0, 2, 0.5),
    "attacks_twice": _Like(0.6), "ignores_guard": _Like(0.15), "ignores_stealth": _Like(0.04), "rushes": _Like(),
    "drains": _Like(0.35), "deadly": _Like(), "tramples": _Like(0.15), "cleaves": _Like(0.5),
    "strikes_first": _Like(0, 0, 0.5), "ranged": _Like(0, 0.5, 0.5), "elusive": _Like(0, 0.8),
    "immune": _Like(0, 5, 1), "shield": _Like(0, 1.2, 0.4), "returns": _Like(0, 1, 0.7), "shelters": _Like(0, 0.5),
    "cannot_use_abilities": _Like(0, -0.3), "cannot_be_burned": _Like(0, 0.2), "cannot_be_frozen": _Like(0.05),
    "cannot_be_voided": _Like(0, 0.2), "cannot_be_silenced": _Like(0, 0.2), "cannot_be_destroyed": _Like(0, 0.2),
    "cannot_be_healed": _Like(0, -0.2),
}  # fmt: skip
_DEADLY_ATTACK: Final = 3.5  # Destroy stops at 3 Health, which the damage has already brought nearer
_RUSH: Final = 1.2


def plain_stats(attack: float, health: float, traits: Iterable[Trait]) -> tuple[float, float]:
    printed = attack
    for trait in sorted(traits):  # a set's order differs between processes, and rounding would follow it
        like = LIKE[trait]
        attack += like.attack_share * printed + (trait == "deadly" and printed > 0) * _DEADLY_ATTACK / 2
        health += like.health + like.health_an_attack * printed
    return max(0, attack), max(0.5, health)


def trait_worth(trait: Trait, attack: float = USUAL_STAT, health: float = USUAL_STAT) -> float:
    """To a unit that is about to enter play."""
    if trait == "rushes":
        return _RUSH * attack / USUAL_STAT
    return sum(plain_stats(attack, health, (trait,))) - attack - health
