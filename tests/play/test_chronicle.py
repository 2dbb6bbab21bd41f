from game.cli.notation import read_action
from game.play.chronicle import Chronicle
from tests.matches import staged


def told(match, *actions, reader=0):
    for action in actions:
        match.do(read_action(match.state, action))
    chronicle = Chronicle(["You", "The CPU"], match.library, match.start)
    for event in match.events:
        chronicle.record(event)
    return [[entry.headline, *(line.read_by(reader) for line in entry.lines)] for entry in chronicle.entries[1:]]


def test_a_play_and_an_attack_read_as_sentences():
    match = staged({"hand": ["2/2 Haste. On Play: Burn an enemy unit."]}, {"units": ["1/2"]})
    assert told(match, "play 0 > p2.u0", "attack p1.u0 > p2.u0") == [
        ["You played Test 1, choosing the CPU's Test 2.", "The CPU's Test 2 was Burned."],
        [
            "Your Test 1 attacked the CPU's Test 2.",
            "The CPU's Test 2 took 2 damage.",
            "Your Test 1 took 1 damage.",
            "The CPU's Test 2 died.",
        ],
    ]


def test_only_its_owner_reads_which_card_was_drawn():
    assert told(staged(), "end")[-1] == ["The CPU's turn 11 began.", "The CPU drew a card."]
    assert told(staged(), "end", reader=1)[-1][1] == "The CPU drew Test 0."


def test_the_log_says_when_a_loop_is_cut():
    match = staged(
        {"units": ["1/5 When this unit takes damage, heal this unit for 1. Deal 1 damage to this unit."]},
        {"units": ["1/9"]},
    )
    assert told(match, "attack p1.u0 > p2.u0")[-1][-1] == "After 200 abilities in one action, the rest were dropped."


def test_the_log_ends_with_the_result():
    assert told(staged(), "end", "concede")[-1][-2:] == ["The CPU conceded.", "You won."]


def test_aether_that_is_left_over_goes_without_saying():
    assert told(staged(), "end")[0] == ["You ended the turn."]


def test_a_theft_and_a_transformation_read_as_sentences():
    card = "1/1 On Play: Take control of a random enemy unit. Transform your other units into a Sapling. Gain 2 Armour."
    (entry,) = told(staged({"hand": [card]}, {"units": ["3/3"]}), "play 0")
    assert entry[-3:] == [
        "You took control of the CPU's Test 2.",
        "Your Test 2 turned into Sapling.",
        "Your hero gained 2 Armour.",
    ]
