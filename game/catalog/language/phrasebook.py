"""Phrases in house style, by the part of the grammar that they are: for completing a text, and as examples."""

from game.rules.cards import CardType


def _rows(text: str) -> tuple[str, ...]:
    return tuple(each.strip() for line in text.strip().splitlines() for each in line.split("|"))


_TIMINGS = "Start of Turn: | End of Turn: | When | Ability (2): | Passive:"
OPENINGS: dict[CardType, tuple[str, ...]] = {
    "unit": _rows(f"On Play: | On Attack: | On Death: | Guard. | Haste. | Stealth. | Echo. | {_TIMINGS}"),
    "weapon": _rows(f"On Play: | On Attack: | On Death: | {_TIMINGS}"),
    "relic": _rows(f"{_TIMINGS} | On Play:"),
    "world": _rows(f"{_TIMINGS} | On Play:"),
}

PHRASES: dict[str, tuple[str, ...]] = {
    "steps": _rows("""
        deal 2 damage to | draw a card | give | heal | summon | Burn | Freeze | Void | Silence | Destroy
        gain 1 Aether | gain 3 Armour | return | if | choose one: | you may | discard a card | transform
        take control of | sacrifice a friendly unit | equip a 2/2 Blade Weapon | your opponent discards a random card
        add one of 3 random units to your hand | search your deck for a Weapon | break the enemy's Weapon
        the next unit you play costs 1 less | deal 3 damage split at random among all enemies
    """),
    "events": _rows("""
        this unit takes damage, | this unit is attacked, | this unit deals damage, | this unit kills a unit,
        another friendly unit dies, | an enemy unit dies, | another friendly unit enters play, | your hero attacks,
        your hero is healed, | an enemy is Burned, | an enemy is Frozen, | you play a unit, | you play a Weapon,
        you draw a card, | you discard a card, | you use an Ability,
    """),
    "condition": _rows("""
        you have a Weapon, | you have a Relic, | there is a World, | you have 3 or more units, | it died,
        your hero has 15 or less Health, | you have 2 or fewer cards in hand, | there is a Frozen enemy,
        you played another card this turn, | you have fewer units than your opponent,
    """),
    "conditional": _rows("""
        your other units have | your units have | enemy units have | adjacent units have | your units cost 1 less
        enemy cards cost 1 more | this unit takes 1 less damage | this unit can attack twice each turn
        this unit ignores Guard | this unit cannot attack | this unit ignores the next damage it would take
        this unit heals your hero for the damage it deals | your Weapon has +1 Attack | while
    """),
    "each": _rows("""
        friendly unit | other friendly unit | enemy unit | card in your hand | fallen friendly unit | Frozen enemy
    """),
    "new_cards": _rows("""a 1/1 Wisp | two 1/1 Rats | a 2/2 Wolf with Haste | a 0/4 Wall with Guard"""),
    "copies": _rows("""a copy of this unit | a copy of a friendly unit"""),
    "boons": _rows("""+1/+1 | +2/+0 | +0/+2 | -1/-1 | Guard | Haste | Stealth | a shield"""),
    "target": _rows("""
        an enemy unit | an enemy | a friendly unit | a unit | a random enemy | a random enemy unit | the enemy hero
        your hero | this unit | all enemy units | all enemies | your units | your other units | all units
        adjacent units | it | that unit | the defender | the attacker
    """),
    "health_amount": _rows("""for 2 | for 4 | to full Health"""),
}
LINKS = ("into",)
ENDINGS = {
    "to its owner's hand": "", "this turn": "", "until your next turn": "", "for each": "enemy unit",
    "or": "draw a card", "and": "draw a card",
}  # fmt: skip
"""What may go on a sentence that is already whole, each with words that would finish it again."""

EXAMPLES = _rows("""
    Deal 2 damage to an enemy unit. | Deal 2 damage to all enemy units. | Deal 2 damage to the enemy hero.
    Deal 2 damage to a random enemy. | Heal your hero for 2. | Heal your units for 2. | Draw a card. | Draw 2 cards.
    Give a friendly unit +1/+1. | Give your units +1/+1. | Give an enemy unit -1/-1. | Give a friendly unit Guard.
    Give a friendly unit Haste. | Give a friendly unit Stealth. | Give a friendly unit a shield. | Gain 2 Armour.
    Burn an enemy. | Burn all enemy units. | Freeze an enemy. | Void an enemy unit. | Silence a unit.
    Destroy an enemy unit. | Summon a 1/1 Wisp. | Summon a copy of a friendly unit. | Gain 2 Aether.
    Return an enemy unit to its owner's hand. | Take control of an enemy unit. | Your opponent discards a random card.
    Search your deck for a unit. | Summon a random unit from your fallen. | Transform a unit into a 1/1 Toad.
    Break the enemy's Weapon. | Give your Weapon +1/+1. | The next card you play costs 2 less. | Sacrifice a unit.
    Swap the Attack and Health of a unit. | Look at the top 2 cards of your deck and put any of them on the bottom.
    Passive: Your units have +1/+0. | Passive: Your units cost 1 less. | Passive: Your hero takes 1 less damage.
    Passive: Enemy units cannot attack heroes. | When a friendly unit dies, draw a card.
""")
