"""An error marks its phrase, says whether the game could do it at all, and offers a text that reads."""

import pytest

from game.catalog.language.assistance import completions, review
from game.catalog.parser import parse
from game.catalog.problems import TextError


def marked(text, problem):
    return text[problem.start : problem.end]


@pytest.mark.parametrize(
    ("text", "phrase", "fix"),
    [
        ("Gaurd.", "Gaurd", "Guard."),
        ("Vigilant.", "Vigilant", "Tribe: Vigilant."),
        ("On Play: Burn an enemy unt. Draw a card.", "unt", "On Play: Burn an enemy unit. Draw a card."),
        ("Discover a Beast, then sumon two 1/1 Rats", "sumon", "Discover a Beast, then summon two 1/1 Rats"),
        ("On Play: Deal 2 damage to", "to", "On Play: Deal 2 damage to an enemy unit"),
        ("On Play: Give a unit +1/+1000.", "1000", "On Play: Give a unit +1/+999."),
        ("On Play: Burn that unit.", "that unit", "On Play: Burn an enemy unit."),
        ("When you draw a card, burn that unit.", "that unit", "When you draw a card, burn a random enemy."),
        ("End of Turn: Burn the defender.", "the defender", "End of Turn: Burn a random enemy."),
        ("On Play: Add 6 Imps to your hand.", "6", "On Play: Add 5 Imps to your hand."),
        ("On Play: Return a unit to your hand.", "your hand", "On Play: Return a unit to its owner's hand."),
        ('Summon a 1/1 Rat with "On Death: Draw a crad."', "crad", 'Summon a 1/1 Rat with "On Death: Draw a card."'),
    ],
)
def test_a_slip_is_marked_and_mended(text, phrase, fix):
    problem = review(text, "unit").problem
    assert (marked(text, problem), problem.fix, problem.impossible) == (phrase, fix, False)
    assert review(fix, "unit").problem is None


@pytest.mark.parametrize(
    "text", ["On Play: __import__('os').", "On Play: Frobnicate an enemy unit thoroughly for 2.", "On Play:", "When"]
)
def test_whatever_is_written_is_offered_a_whole_text_that_reads(text):
    problem = review(text, "unit").problem
    assert problem.message.startswith("say it another way: ")
    assert problem.message.endswith(f"Try: {review(problem.fix, 'unit').house_text}")


@pytest.mark.parametrize(
    ("text", "phrase", "reason"),
    [
        ("Flying", "Flying", "nothing blocks or flies"),
        ("Your spells cost 1 less.", "spells", "the only types of card"),
        ("On Play: Take an extra turn after this one.", "extra turn", "never added"),
        ("On Play: Destroy a unit regardless of its Health.", "regardless of its Health", "3 or less Health"),
        ("You can have up to 6 units.", "up to 6 units", "five units"),
        ("Passive: Void stacks.", "Void stacks", "never stacks"),
    ],
)
def test_what_the_game_cannot_do_is_not_blamed_on_the_wording(text, phrase, reason):
    problem = review(text, "unit").problem
    assert (marked(text, problem), problem.impossible, problem.fix) == (phrase, True, None)
    assert problem.message.startswith("the game cannot do this: ")
    assert reason in problem.message


@pytest.mark.parametrize(
    ("text", "phrase", "fix"),
    [
        ("On Play: Destroy the enemy hero.", "the enemy hero", "On Play: Destroy an enemy unit."),
        ("On Play: Give your hero +2/+0.", "your hero", "On Play: Give your Weapon +2/+0."),
        ("On Death: Return this unit to your hand.", "this unit", "On Death: Return it to your hand."),
        ("On Death: Give this unit +1/+1.", "this unit", None),
        ("End of Turn: Gain 1 Aether.", "End of Turn", "Start of Turn: Gain 1 Aether."),
        ("On Play: Deal 0 damage to a unit.", "0", None),
        ("On Play: If you have 6 or more units, draw a card.", "6", None),
        ("Can't attack. On Attack: Draw a card.", "On Attack", None),
        ("On Play: Draw a card. What a splendid whiskery fellow!", "What a splendid whiskery fellow", None),
    ],
)
def test_text_that_does_nothing_reads_with_a_warning(text, phrase, fix):
    (warning,) = review(text, "unit").warnings
    assert (marked(text, warning), warning.fix) == (phrase, fix)
    assert fix is None or review(fix, "unit").warnings == ()


def test_parse_raises_with_the_phrase_and_the_advice():
    with pytest.raises(TextError, match=r'at "Gaurd": say it another way: .* Try: Guard\.') as raised:
        parse("Gaurd.", "unit")
    assert raised.value.word == "Gaurd"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Guard. " * 200, "limit of 1000 characters"),
        ("x" * 5_000_000, "limit of 1000 characters"),
        ("Twice: " * 140 + "draw.", "tangled"),
        ("If you do, " * 80 + "draw.", "tangled"),
    ],
    ids=["long", "huge", "nested repeats", "nested conditions"],
)
def test_past_a_limit_is_refused(text, limit):
    assert limit in review(text, "unit").problem.message


CLAUSES = {
    "Guard.": "unit",
    "Echo.": "unit",
    "On Play: Give adjacent units +1/+1.": "unit",
    "On Death: Draw a card.": "unit weapon",
    "On Attack: Draw a card.": "unit weapon",
    "On Play: Draw a card.": "unit weapon relic world",
    "Ability (1): Draw a card.": "unit weapon relic world",
    "When a unit dies, draw a card.": "unit weapon relic world",
    "Passive: Your units have Guard.": "unit weapon relic world",
}


@pytest.mark.parametrize("card_type", ["unit", "weapon", "relic", "world"])
@pytest.mark.parametrize("clause", CLAUSES)
def test_each_type_may_have_only_its_own_clauses(clause, card_type):
    if card_type in CLAUSES[clause]:
        assert parse(clause, card_type) != parse("", card_type)
    else:
        with pytest.raises(TextError, match=f"only a unit can|a {card_type} (never attacks|is not a unit)"):
            parse(clause, card_type)


def test_a_card_can_be_built_from_completions_alone():
    text = ""
    for wanted in ("On Play:", "Deal 2 damage to", "an enemy unit", ".", "If", "it died,", "draw a card", "."):
        offer = next(each for each in completions(text, len(text), "unit") if each.label == wanted)
        text = text[: offer.start] + offer.text
    assert text.strip() == "On Play: Deal 2 damage to an enemy unit. If it died, draw a card."


def test_completions_name_only_whom_the_ability_knows():
    def offered(text):
        return {each.label for each in completions(text, len(text), "unit")}

    assert "the defender" in offered("On Attack: Burn the d")
    assert {"the defender", "that unit", "it"}.isdisjoint(offered("On Play: Burn "))
