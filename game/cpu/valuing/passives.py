"""What a Passive is worth for each round of turns that it stays."""

from typing import Final, assert_never

from game.cpu.valuing.effects import gift_worth
from game.cpu.valuing.odds import USUAL_STAT, odds, share_of_cards, usual
from game.cpu.valuing.traits import trait_worth
from game.cpu.valuing.worth import AETHER, Worth, spread
from game.rules import abilities as a
from game.rules.abilities import Passive
from game.rules.descriptions import Side

TO_LATER_UNITS: Final = 0.25
_FOR_US: Final[dict[Side, float]] = {"friendly": 1, "enemy": -1, "any": 0.2}  # whoever plays it has built for it


def passive_worth(passive: Passive) -> Worth:
    """What an aura gives now is already in the units' stats; this is what it will give to later ones."""
    return _while_it_holds(passive) * (odds(passive.condition) * usual(passive.times))


def _while_it_holds(passive: Passive) -> Worth:
    match passive:
        case a.StatAura(target=target):
            return spread(target, TO_LATER_UNITS * (passive.attack + passive.health))
        case a.KeywordAura(target=target):
            return spread(target, 0.5 if passive.keyword == "haste" else 0.2)
        case a.TraitAura(target=target):
            return spread(target, TO_LATER_UNITS * trait_worth(passive.trait) * (target.pick != "self"))
        case a.AbilityAura(target=target):
            return spread(target, TO_LATER_UNITS * gift_worth(passive.ability))
        case a.WeaponAura(side=side):
            return Worth(0.3 * passive.attack * _FOR_US[side])
        case a.CostChange(side=side):
            purchases = (1.3 if passive.of in ("card", "unit") else 0.4) * share_of_cards(passive.kind)
            saving = -passive.change * (min(purchases, 0.9) if passive.first else purchases)
            return Worth(AETHER * saving * _FOR_US[side])
        case a.OwnCost():
            return Worth()  # it is in what the card costs
        case a.Adjust(target=target):
            return spread(target, _adjustment(passive))
        case a.Twice(side=side):
            return Worth(1.5 * _FOR_US[side])
        case a.Ban(side=side):
            return Worth(-5 * share_of_cards(passive.kind) * _FOR_US[side])
        case _:
            assert_never(passive)


def _adjustment(adjust: a.Adjust) -> float:
    """To each character that it covers."""
    number = USUAL_STAT if adjust.what.startswith("damage") else 2
    adjusted = {"plus": number + adjust.amount, "times": number * adjust.amount, "at_most": min(number, adjust.amount)}
    change = max(-number, min(adjusted[adjust.how] - number, 10))
    each = {"damage_taken": -0.7, "damage_dealt": 0.5, "healing": 0.15, "burn_turns": -0.3, "freeze_turns": -0.3}
    return change * each[adjust.what] * (0.6 if adjust.cause or adjust.against else 1)
