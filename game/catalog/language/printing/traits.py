"""Each trait as a plain sentence, for one holder and for several."""

from game.rules.descriptions import Trait

_SENTENCES: dict[Trait, str] = {
    "cannot_attack": "cannot attack",
    "cannot_attack_heroes": "cannot attack heroes",
    "cannot_be_attacked": "cannot be attacked",
    "attacks_twice": "can attack twice each turn",
    "ignores_guard": "ignore{s} Guard",
    "ignores_stealth": "ignore{s} Stealth",
    "rushes": "can attack units at once",
    "drains": "heal{s} your hero for the damage {it} deal{s}",
    "deadly": "Destroy{s} any unit {it} damage{s}",
    "tramples": "deal{s} excess damage to the enemy hero",
    "cleaves": "also damage{s} the defender's neighbours",
    "strikes_first": "strike{s} first",
    "ranged": "take{s} no damage when attacking",
    "elusive": "cannot be chosen by enemy effects",
    "immune": "take{s} no damage",
    "shield": "ignore{s} the next damage {it} would take",
    "returns": "come{s} back with 1 Health the first time {it} die{s}",
    "shelters": "take{s} damage in place of your hero",
    "cannot_use_abilities": "cannot use Abilities",
    "cannot_be_burned": "cannot be Burned",
    "cannot_be_frozen": "cannot be Frozen",
    "cannot_be_voided": "cannot be Voided",
    "cannot_be_silenced": "cannot be Silenced",
    "cannot_be_destroyed": "cannot be Destroyed",
    "cannot_be_healed": "cannot be healed",
}


def predicate(trait: Trait, *, many: bool = False) -> str:
    return _SENTENCES[trait].format(s="s" * (not many), it="they" if many else "it")
