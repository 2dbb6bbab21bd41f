"""Each trait in words, for the log and the table."""

from typing import NamedTuple

from game.rules.descriptions import Trait


class TraitWords(NamedTuple):
    title: str
    clause: str  # follows "It"
    more: str = ""

    @property
    def rule(self) -> str:
        return f"It {self.clause}. {self.more}".strip()

    @property
    def gained(self) -> str:
        return f"now {self.clause}"

    @property
    def lost(self) -> str:
        if self.clause.startswith("cannot "):
            return f"can {self.clause.removeprefix('cannot ')} again"
        return f"no longer {self.clause}"


TRAITS: dict[Trait, TraitWords] = {
    "shield": TraitWords("Shield", "has a shield", "That stops the next damage it would take, and is then used up."),
    "immune": TraitWords("Immune", "is immune to damage"),
    "cannot_attack": TraitWords("Cannot attack", "cannot attack"),
    "cannot_attack_heroes": TraitWords("Spares heroes", "cannot attack heroes"),
    "cannot_be_attacked": TraitWords("Out of reach", "cannot be attacked", "Effects still reach it."),
    "deadly": TraitWords("Deadly", "Destroys any unit it damages", "As ever, that needs 3 or less Health."),
    "attacks_twice": TraitWords("Attacks twice", "attacks twice a turn"),
    "returns": TraitWords("Returns", "comes back when it dies", "It does so once, with 1 Health."),
    "drains": TraitWords("Drains", "heals its hero for the damage it deals"),
    "strikes_first": TraitWords("Strikes first", "strikes first", "A unit that it kills does not strike back."),
    "ranged": TraitWords("Ranged", "attacks without being struck back"),
    "cleaves": TraitWords("Cleaves", "strikes the defender's neighbours too"),
    "tramples": TraitWords("Tramples", "deals its attacks' excess damage to the enemy hero"),
    "rushes": TraitWords("Rushes", "may attack units on the turn it enters", "Heroes must wait a turn."),
    "ignores_guard": TraitWords("Ignores Guard", "ignores Guard"),
    "ignores_stealth": TraitWords("Ignores Stealth", "may attack units in Stealth"),
    "elusive": TraitWords("Elusive", "cannot be chosen by enemy effects", '"All" and "random" effects still reach it.'),
    "shelters": TraitWords("Shelters", "takes the damage that its hero would"),
    "cannot_use_abilities": TraitWords("No Abilities", "cannot use Abilities"),
    "cannot_be_burned": TraitWords("Cannot be Burned", "cannot be Burned"),
    "cannot_be_frozen": TraitWords("Cannot be Frozen", "cannot be Frozen"),
    "cannot_be_voided": TraitWords("Cannot be Voided", "cannot be Voided"),
    "cannot_be_silenced": TraitWords("Cannot be Silenced", "cannot be Silenced"),
    "cannot_be_destroyed": TraitWords("Cannot be Destroyed", "cannot be Destroyed", "Damage still kills it."),
    "cannot_be_healed": TraitWords("Cannot be healed", "cannot be healed"),
}  # fmt: skip
"""The weightiest first."""


def in_order(traits: frozenset[Trait]) -> list[Trait]:
    return [trait for trait in TRAITS if trait in traits] if traits else []
