"""A fair cost at once, from a card's stats and script."""

from math import sqrt
from typing import Final

from msgspec import Struct

from game.cpu.appraisal import appraise
from game.cpu.pricing import rates
from game.cpu.valuing.effects import TURNS_IN_PLAY, ability_worth
from game.cpu.valuing.odds import odds, usual
from game.cpu.valuing.passives import TO_LATER_UNITS, passive_worth
from game.cpu.valuing.traits import trait_worth
from game.rules import abilities as a
from game.rules.cards import Card

Z_95: Final = 1.96
_AURAS: Final = a.StatAura | a.KeywordAura | a.TraitAura | a.AbilityAura
_DOUBT: Final = 0.3
_DOUBT_OF_TEXT: Final = 0.25
_BODY: Final = ("unit", "stats", "weapon", "weapon_damage")
_MOST_SWINGS: Final = 5
_MOST_OWN_DISCOUNT: Final = 8


class Price(Struct, frozen=True):
    """In Aether, with a 95% interval. Above 10, the card is too strong for any cost."""

    fair_cost: float
    low: float
    high: float

    @property
    def words(self) -> str:
        halves = round(2 * self.fair_cost) / 2
        if halves > 10:
            return "Stronger than any cost allows for"
        return f"Plays like {'an' if int(halves) == 8 else 'a'} {halves:g}-cost card"


def price_around(cost: float, deviation: float) -> Price:
    low, high = cost - Z_95 * deviation, max(0.0, cost) + Z_95 * deviation
    return Price(*(round(max(0.0, each), 1) for each in (cost, low, high)))


def estimate(card: Card) -> Price:
    """The card's references must be linked, as a Library's are."""
    return price_around(*guess(card))


def guess(card: Card) -> tuple[float, float]:
    """The cost, and its standard deviation: the more of it that rests on text, the less sure it is."""
    priced = {name: rates.AETHER_FOR[name] * amount for name, amount in strengths(card).items()}
    from_text = sum(abs(aether) for name, aether in priced.items() if name not in _BODY)
    return max(0.0, sum(priced.values()) + own_discount(card)), _DOUBT + _DOUBT_OF_TEXT * from_text


def strengths(card: Card) -> dict[str, float]:
    """What the card has of each thing that costs Aether."""
    text, can_be_played = appraise(card), (1 + odds(card.script.requires)) / 2
    auras = sum(passive_worth(each).usually() for each in card.passives if isinstance(each, _AURAS))
    each_turn, at_once = text.each_turn.usually(), text.on_play + text.out_of_play
    found = {card.type: 1.0, "on_play": at_once, "on_death": text.on_death}
    if card.type == "unit":
        ends = (ability for ability in card.script.abilities if ability.heading == "end_of_turn")
        found["on_play"] += sum(ability_worth(each).usually() for each in ends)  # it fires once before any answer
        found |= _of_unit(card, each_turn - auras, auras / TO_LATER_UNITS, text.ability)
    elif card.type == "weapon":
        swings = min(card.durability, _MOST_SWINGS)
        lasting = each_turn + text.ability + _own_traits(card) / TURNS_IN_PLAY
        found |= {"weapon_damage": card.attack * swings, "weapon_triggers": lasting * swings}
    else:
        found[f"{card.type}_text"] = each_turn + text.ability
    return {name: amount * (1 if name == card.type else can_be_played) for name, amount in found.items()}


def _of_unit(card: Card, triggers: float, auras: float, ability: float) -> dict[str, float]:
    attack, health, keywords = card.attack, card.health, card.script.keywords
    has_echo = card.script.echo and health > 1
    copies, staying = 1 + 0.7 * has_echo, sqrt(min(health, 12))
    return {
        "stats": (attack + health + 2 * sqrt(attack * health)) / 2 + _own_traits(card),
        "echo": has_echo * (max(0, attack - 1) + health - 1),
        "guard": ("guard" in keywords) * health * copies,
        "haste": ("haste" in keywords) * attack * copies,
        "stealth": ("stealth" in keywords) * attack * copies,
        "triggers": triggers * staying * copies,
        "auras": auras * copies,
        "ability": ability * staying * copies,
    }


def _own_traits(card: Card) -> float:
    return sum(
        odds(each.condition) * trait_worth(each.trait, card.attack, card.health or card.durability)
        for each in card.passives
        if isinstance(each, a.TraitAura) and each.target.pick == "self"
    )


def own_discount(card: Card) -> float:
    """How much less than its printed cost the card is usually played for."""
    own = (each for each in card.passives if isinstance(each, a.OwnCost))
    return min(_MOST_OWN_DISCOUNT, -sum(each.change * odds(each.condition) * usual(each.times) for each in own))
