import pytest

from game.catalog.parser import parse
from game.catalog.problems import TextError


@pytest.mark.parametrize(
    ("text", "word", "advice"),
    [
        ("Gaurd.", "Gaurd", 'did you mean "guard"'),
        ("Guard Haste", "Haste", 'expected "."'),
        ("Guard..", ".", '"haste"'),
        ("Draw a card.", "Draw", '"on"'),
        ("On Play", "Play", 'expected ":"'),
        ("On Play:", "Play", '"burn"'),
        ("On Play: On Death: Draw a card.", "On", '"burn"'),
        ("On Play: Burn", "Burn", 'stops too soon; expected "a"'),
        ("On Play: Burn an enemy unt.", "unt", 'did you mean "unit"'),
        ("On Play: Burn a unit Draw a card.", "Draw", '"."'),
        ("On Play: Deal two damage to a unit.", "two", "a number"),
        ("On Play: Deal -1 damage to a unit.", "-1", "a number"),
        ("On Play: Deal 1000 damage to a unit.", "1000", "up to 999"),
        ("On Play: Give a unit +1/+1000.", "+1/+1000", "up to 999"),
        ("On Play: Give a unit 1/1.", "1/1", "+1/+2"),
        ("On Play: Give a unit Echo.", "Echo", '"stealth"'),
        ("On Play: Summon a", "a", "a card's name"),
        ("On Play: __import__('os').", "__import__", '"draw"'),
        ("Ability: Draw a card.", ":", '"("'),
        ("Passive: Your units have Guard. Your units have Haste.", "Your", '"passive"'),
        ("On Play: Burn a unit. Freeze an enemy.", "an enemy", "at most one target"),
        ("On Play: Burn it.", "it", "choose first"),
        ("On Play: Burn a random enemy. Burn it.", "it", "choose first"),
        ("On Play: Burn a unit. Ability (1): Burn its neighbours.", "its neighbours", "choose first"),
        ("On Play: If it is Frozen, burn a unit.", "it", "choose first"),
        ("On Death: Burn a unit.", "a unit", "a random"),
        ("On Attack: Burn a unit.", "a unit", "a random"),
        ("End of Turn: Burn a unit.", "a unit", "a random"),
        ("On Play: Burn the defender.", "the defender", "only in On Attack"),
        ("On Play: Burn that unit.", "that unit", '"When ..."'),
        ("When you draw a card, burn that unit.", "that unit", "about no character"),
        ("On Death: Burn adjacent units.", "adjacent units", '"your units"'),
        ("On Play: Draw a card. On Play: Draw a card.", "On Play", "at most one"),
        ("Ability (1): Draw a card. Ability (2): Draw a card.", "Ability", "at most one"),
        ("When it dies, draw a card.", "it", '"a friendly unit"'),
        ("When this unit dies, draw a card.", "this unit", '"On Death:"'),
        ("On Play: Give a unit +1/+1 this turn.", "this turn", "only Attack"),
        ("On Play: Burn a unit 0 times.", "0", "above 0"),
        ("On Play: Add 6 Imps to your hand.", "6", "at most 5"),
        ("On Play: Burn a unit. Return it to your hand.", "your hand", "its owner's hand"),
        ("When an enemy unit attacks, return that unit to your hand.", "your hand", "its owner's hand"),
        ("Passive: Enemy units have -1/-1.", "-1/-1", "never lowers Health"),
        ("Passive: Your units have Stealth.", "Stealth", '"Guard" or "Haste"'),
        ("Passive: Your damaged units have +1/+0.", "Your damaged units", "cannot depend"),
        ("Passive: Your units with Guard have Haste.", "Your units with Guard", "cannot depend"),
        ("Guard. " * 200, "Guard. Guard. Guard....", "limit of 1000"),
    ],
    ids=lambda value: value[:40],
)
def test_an_error_names_the_word_and_what_could_stand_there(text, word, advice):
    with pytest.raises(TextError) as caught:
        parse(text, "unit")
    assert str(caught.value).startswith(f'at "{word}": ')
    assert advice in str(caught.value)


CLAUSES = {
    "Guard.": "unit",
    "Echo.": "unit",
    "On Death: Draw a card.": "unit",
    "Ability (1): Draw a card.": "unit",
    "End of Turn: Burn this unit.": "unit",
    "Passive: Adjacent units have Guard.": "unit",
    "On Play: Draw a card.": "unit weapon",
    "On Attack: Draw a card.": "unit weapon",
    "Start of Turn: Draw a card.": "unit weapon relic world",
    "End of Turn: Draw a card.": "unit weapon relic world",
    "When a unit dies, draw a card.": "unit weapon relic world",
    "Passive: Your units have Guard.": "unit weapon relic world",
}


@pytest.mark.parametrize("card_type", ["unit", "weapon", "relic", "world"])
@pytest.mark.parametrize("clause", CLAUSES)
def test_each_type_may_have_only_its_own_clauses(clause, card_type):
    if card_type in CLAUSES[clause]:
        assert parse(clause, card_type) != parse("", card_type)
    else:
        with pytest.raises(TextError, match=f"a {card_type} (may have only|is not a unit)"):
            parse(clause, card_type)
