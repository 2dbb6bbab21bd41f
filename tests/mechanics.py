"""Matches between decks of cards that use every mechanic which the table has to show."""

import random
from functools import cache

import msgspec

from game.catalog.card_files import read_tables
from game.catalog.library import Library
from game.catalog.positions import PlacedSide, Position
from game.play.match import Match, Seat, Setup
from game.rules.state import HouseRules
from tests.matches import NO_DECK, any_action
from tests.script import SAPLING, card_table

POWER = "relic Ability (1): Gain 2 Armour."
TREASURE = "relic End of Turn: Put a charge counter on this Relic."
CARDS = (
    "2/3 On Play: Choose one: Deal 2 damage to the enemy hero; or Draw a card.",
    "2/2 On Play: You may deal 2 damage to your hero. If you do, draw a card.",
    "2/2 On Play: Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.",
    "2/2 On Play: Look at the top 2 cards of your deck. Put any of them on the bottom.",
    "3/3 On Play: Discard a card of your choice.",
    "2/2 On Play: Your opponent discards a card of their choice.",
    "2/2 On Play: Discover a unit.",
    "1/3 End of Turn: Deal 1 damage to an enemy of your choice.",
    "1/3 Start of Turn: Choose one: Gain 1 Armour; or Gain 1 Aether.",
    "1/3 On Death: Choose one: Summon a Sapling; or Draw a card.",
    "2/2 On Play: Reveal your opponent's hand.",
    "2/2 On Play: Your opponent mills 2 cards.",
    "2/2 On Play: Shuffle 2 Saplings into your deck.",
    "2/2 On Play: Put a random card from your opponent's hand into your hand.",
    "2/2 On Play: Resurrect a random friendly unit.",
    "2/2 On Play: Put a random unit from your deck into play.",
    "2/2 On Play: Shuffle an enemy unit into its owner's deck.",
    "2/2 On Play: Give all units in your hand +1/+1.",
    "2/2 On Play: A random card in your hand costs 1 less.",
    "2/2 On Play: Your next unit costs 2 less.",
    "2/2 On Play: At the start of your next turn, draw a card.",
    "4/4 On Play: You have 1 less Aether next turn.",
    "2/2 On Play: Take control of an enemy unit.",
    "2/2 On Play: Take control of an enemy unit this turn.",
    "2/2 On Play: Transform an enemy unit into a Sapling.",
    "2/2 On Play: Summon a copy of a friendly unit.",
    "2/2 On Play: Give a friendly unit a shield.",
    '2/2 On Play: Give your units "On Death: Draw a card."',
    "2/2 On Play: Burn all units. Remove Burn from your units.",
    "2/2 On Play: A friendly unit can attack again.",
    "2/2 On Play: Flip a coin. If heads, gain 3 Armour.",
    "2/2 On Play: Destroy the enemy Relic.",
    "1/4 End of Turn: Put a charge counter on this unit.",
    "2/2 When you draw this card, gain 1 Armour.",
    "2/2 When you discard this card, summon a Sapling.",
    "2/2 Passive: This unit ignores the next damage it would take.",
    "2/1 Passive: This unit comes back with 1 Health the first time it dies.",
    "2/3 Passive: This unit can attack twice each turn.",
    "weapon 2/3 Ability (1): Deal 1 damage to an enemy.",
    "relic Ability (1): Draw a card.",
    "world Ability (1): Heal your hero for 2.",
)


@cache
def library():
    tables = [card_table(short, f"Test {number}") for number, short in enumerate((POWER, TREASURE, *CARDS))]
    entries, problems = read_tables([SAPLING, *tables], "test")
    assert not problems, problems
    return Library(entries)


def intricate(seed, levels=(None, None)):
    _, power, treasure, *cards = library()
    chance = random.Random(seed)
    seats = tuple(
        Seat(f"Player {number}", msgspec.structs.replace(NO_DECK, cards=tuple(chance.sample(cards, 30))), level)
        for number, level in enumerate(levels, 1)
    )
    side = PlacedSide(power=power.name, treasures=[treasure.name])
    return Match(Setup(seats, seed, HouseRules(even_start=True), Position(p1=side, p2=side)), library())


def at_each_choice(seed):
    """Random play against the CPU, cut short wherever the person has been asked something."""
    match, chance = intricate(seed, (None, "easy")), random.Random(seed)
    while match.state.winner is None:
        match.do(any_action(match.state, chance))
        if match.state.choice and match.state.active == 0:
            yield match.up_to(len(match.moves))
