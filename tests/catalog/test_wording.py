"""Cards as people write them, and the house style that each comes to."""

import re
from pathlib import Path

import pytest

from game.catalog.language.assistance import review

UNITS = {
    # The rule sheet's pictures, shorthand and markup
    "⚡ Haste. On Attack: 📜 Draw 1 card.": "Haste. On Attack: Draw a card.",
    "On Play: Apply 🔥 Burn to an enemy unit.": "On Play: Burn an enemy unit.",
    "On Play: 📣 Summon a 2⚔️/2❤️ Wolf.": "On Play: Summon a 2/2 Wolf.",
    "On Play: 📣 2x 1/1 Drone.": "On Play: Summon two 1/1 Drones.",
    "Pay 2🔷: Burn target unit.": "Ability (2): Burn a unit.",
    "OP: 2 dmg > rnd enemy; EOT: self heal 1": "On Play: Deal 2 damage to a random enemy. "
    "End of Turn: Heal this unit for 1.",
    "[Attack] 💀 target if ❤️ ≤ 3": "On Attack: If the defender has 3 or less Health, Destroy the defender.",
    "<b>Taunt</b>. <b>Deathrattle:</b> Draw two cards.": "Guard. On Death: Draw 2 cards.",
    "Guard (Enemies must attack this first.)": "Guard.",
    "Echo, Haste": "Haste. Echo.",
    # Timings in prose, before or after
    "When this enters play, burn every enemy unit.": "On Play: Burn all enemy units.",
    "You get to draw a card when this dies.": "On Death: Draw a card.",
    "At the beginning of your upkeep, you lose 1 life.": "Start of Turn: Deal 1 damage to your hero.",
    "Once per turn, you may pay 1 Aether to draw a card.": "Ability (1): Draw a card.",
    "The first time an ally dies each turn, draw 1.": "When a friendly unit dies, draw a card. Only once each turn.",
    "After this attacks and kills a minion, gain +1/+1.": "When this unit kills a unit, give this unit +1/+1.",
    "Units that attack this gain Burn.": "When this unit is attacked by a unit, Burn the attacker.",
    "Combo: Draw a card.": "On Play: If you played another card this turn, draw a card.",
    # Passives with no heading
    "Adjacent minions have +1 Attack and Taunt.": "Passive: Adjacent units have +1/+0. "
    "Passive: Adjacent units have Guard.",
    "Enemy units cost (1) more.": "Passive: Enemy units cost 1 more.",
    "Enrage: +3 Attack.": "Passive: While this unit is damaged, this unit has +3/+0.",
    "Lifesteal": "Passive: This unit heals your hero for the damage it deals.",
    "Poisonous": "Passive: This unit Destroys any unit it damages.",
    "Divine Shield": "Passive: This unit ignores the next damage it would take.",
    "Windfury": "Passive: This unit can attack twice each turn.",
    "Costs (1) less for each card in your hand.": "Passive: This card costs 1 less for each card in your hand.",
    "Your Imps have +1 Attack while they are damaged.": "Passive: Your damaged Imps have +1/+0.",
    # Targets left out, and pronouns
    "Deal 2 damage.": "On Play: Deal 2 damage to a character.",
    "Battlecry: Gain +1/+1.": "On Play: Give this unit +1/+1.",
    "On Attack: Apply Burn. Heal 1.": "On Attack: Burn the defender. Heal your hero for 1.",
    "Whenever this damages a unit, freeze it.": "When this unit deals damage to a unit, Freeze the victim.",
    "Whenever this takes damage, it gets +2 Attack.": "When this unit takes damage, give this unit +2/+0.",
    "On Death: Return it to your hand.": "On Death: Put this card into your hand.",
    "Draw a card. If it's a unit, it costs 1 less.": "On Play: Draw a card. "
    "If that card is a unit, reduce the cost of that card by 1.",
    "Whenever your opponent plays a card, they take 1 damage.": "When your opponent plays a card, "
    "deal 1 damage to the enemy hero.",
    # Sentences about other sentences
    "Freeze an enemy. If it's already Frozen, deal 3 damage to it instead.": "On Play: Choose an enemy. "
    "If it is Frozen, deal 3 damage to it. Otherwise, Freeze it.",
    "Heal 2, or 4 if you have a Relic.": "On Play: If you have a Relic, heal your hero for 4. "
    "Otherwise, heal your hero for 2.",
    "Choose one - Deal 2 damage; or Silence a unit.": "On Play: Choose one: deal 2 damage to a character; "
    "or Silence a unit.",
    "Discard 1 to draw 2.": "On Play: Discard a card. If you do, draw 2 cards.",
    "Destroy your opponent's weapon and gain Armor equal to its Attack.": "On Play: Gain X Armour, "
    "where X is your opponent's Weapon's Attack. Break the enemy's Weapon.",
    "Play: Enemy units get -1/-1. Draw a card for each that dies.": "On Play: Give all enemy units -1/-1. "
    "Draw a card for each unit that died this way.",
    # Aether, now and later
    "Gain 2 Aether this turn.": "On Play: Gain 2 Aether.",
    "Gain 2 Aether next turn.": "On Play: Gain 2 more Aether next turn.",
    "Gain 1 Aether permanently.": "On Play: Gain 1 maximum Aether.",
    # Cards
    "Battlecry: Discover a relic.": "On Play: Add one of 3 random Relics to your hand.",
    "Your opponent mills 2 cards.": "On Play: Your opponent discards the top 2 cards of their deck.",
    "Draw cards until you have 5 in hand.": "On Play: Draw until you have 5 cards in hand.",
    "Shuffle a Bomb into your opponent's deck. When drawn, it deals 5 damage to them.": "On Play: Shuffle a Bomb with "
    '"On Draw: Deal 5 damage to your hero. Remove this card from the match." into your opponent\'s deck.',
    "Resurrect a friendly unit with 1 Health.": "On Play: Summon a unit from your fallen with 1 Health.",
    # Words that could be taken another way
    "When a unit attacks it gets Frozen.": "When a unit attacks, Freeze that unit.",
    "On Attack: Deal 1 to all other enemies.": "On Attack: Deal 1 damage to all enemies other than it.",
    "On Attack: If the target dies, draw 1.": "When this unit kills a unit, draw a card.",
    "When somebody plays a unit they heal 2.": "When a player plays a unit, heal its owner for 2.",
    "When it attacks you gain 1 Aether.": "When this unit attacks, gain 1 Aether.",
    "Destroy your Imps. Gain +2/+2 for each one destroyed.": "On Play: Destroy your Imps. "
    "Give this unit +2/+2 for each unit that died this way.",
    "Ally dies → draw 1 (1x/turn).": "When a friendly unit dies, draw a card. Only once each turn.",
    "Freeze all enemies and heal 1 for each of them.": "On Play: Freeze all enemies. Heal your hero for that much.",
    "Play: ❄️ x2 (enemy units)": "On Play: Freeze 2 enemy units.",
    "EoT: you -1❤️": "End of Turn: Deal 1 damage to your hero.",
    "Can attack immediately, but dies at the end of the turn.": "Haste. End of Turn: Sacrifice this unit.",
    "If he's still alive at the start of your next turn, draw.": "On Play: At the start of your next turn, "
    "if this unit survived, draw a card.",
    # Chatter
    "guard, but he can't attack because he is asleep": "Guard. Passive: This unit cannot attack.",
    "When it dies it sneezes and angrily deals 1 damage to all units.": "On Death: Deal 1 damage to all units.",
}
OTHERS = {
    ("weapon", "Whenever this attacks, it gains +1 Attack."): "When this Weapon attacks, give your Weapon +1/+0.",
    ("weapon", "When this breaks, draw a card."): "On Death: Draw a card.",
    ("relic", "Sacrifice this: Draw 2 cards."): "Ability (0): Break your Relic. Draw 2 cards.",
    ("world", "All units get -1⚔️."): "Passive: Your units have -1/+0.",
    ("world", "At the start of each player's turn, they draw a card."): "Start of Turn: Draw a card.",
    (
        "world",
        'All units have "Attack: Grant me +1/+0."',
    ): 'Passive: Your units have "On Attack: Give this unit +1/+0."',
}


@pytest.mark.parametrize(
    ("card_type", "text", "house"), [("unit", *each) for each in UNITS.items()] + [(*k, v) for k, v in OTHERS.items()]
)
def test_a_text_comes_to_its_house_style_which_means_the_same(card_type, text, house):
    read = review(text, card_type)
    assert (read.house_text, read.problem, read.warnings) == (house, None, ())
    assert review(house, card_type).script == read.script


@pytest.mark.parametrize("said", ["Old Queen Mab", "Mab", "the queen"])
def test_a_card_may_go_by_its_own_name(said):
    read = review(f"When {said} dies, draw a card.", "unit", name="Old Queen Mab")
    assert read.house_text == "On Death: Draw a card."


@pytest.mark.parametrize("text", ["[Toy] Haste.", "Tribe: Toy. Haste.", "Toy. Haste.", "Haste. This is a Toy."])
def test_a_text_may_give_the_card_its_tribe(text):
    read = review(text, "unit")
    assert (read.tribes, read.house_text) == (("Toy",), "Haste.")


def test_a_line_break_ends_a_sentence():
    assert review("Guard\nOn Play: Draw a card\nCan't attack", "unit").house_text == (
        "Guard. On Play: Draw a card. Passive: This unit cannot attack."
    )


MANUAL = (Path(__file__).parents[2] / "docs" / "card-language.md").read_text(encoding="utf-8")


def _rows(heading):
    table = MANUAL.partition(heading)[2].partition("\n\n")[0]
    return [(row.split("|")[1].strip(), re.findall("`(.+?)`", row)) for row in table.splitlines()[2:]]


def test_the_manuals_examples_show_what_it_says():
    examples = [texts for _, texts in _rows("| you write |")]
    assert [review(written, "unit").house_text for written, _ in examples] == [shown for _, shown in examples] != []


@pytest.mark.parametrize(("part", "examples"), _rows("| part |"))
def test_the_manuals_phrases_read(part, examples):
    frame = {"openings": "{} Draw a card.", "targets": "Deal 1 damage to {}."}.get(part, "{}")
    assert [review(frame.format(each), "unit").problem for each in examples] == [None] * len(examples)
