import pickle

import pytest

from game.cli.notation import write_action
from game.cpu.hint import hint
from game.cpu.wording import describe
from game.rules.engine import apply
from game.rules.view import view_of
from tests.cpu.turns import play_turn
from tests.script import Script

CARDS = {"Ogre": "2/3 Guard.", "Scholar": "3/3 On Play: Draw a card.", "Gambler": "3/3 On Play: Burn a random enemy."}


def hinted(p1, p2=None):
    """The hint's actions in the engine's notation, and its sentence, with each card called by its key in CARDS."""
    script = Script(p1, p2)
    found, line = hint(view_of(script.state, 0)), []
    sentence = found.sentence
    for card in script.library:
        for name, short in CARDS.items():
            if short.endswith(f"/{card.health} {card.text}"):
                sentence = sentence.replace(card.name, name)
    for action in found.actions:
        line.append(write_action(script.state, action))
        apply(script.state, action)
    return line, sentence


def test_a_win():
    assert hinted({"units": ["4/4"]}, {"health": 4}) == (
        ["attack p1.u0 > p2"],
        "Attacks the enemy hero with your Test 1. That wins the match.",
    )


def test_a_kill_and_damage():
    line, sentence = hinted({"units": ["3/9", "4/1"]}, {"units": [CARDS["Ogre"]]})
    assert line == ["attack p1.u0 > p2.u0", "attack p1.u1 > p2", "end"]
    assert sentence == (
        "Attacks their Ogre with your Test 1, then the enemy hero with your Test 2. "
        "That kills their Ogre and deals 4 damage to the enemy hero, losing nothing."
    )


def test_nothing_to_do():
    assert hinted({}) == (["end"], "Ends the turn: nothing more is worth doing.")


@pytest.mark.parametrize(
    ("card", "sentence"),
    [("Scholar", "Plays Scholar. That draws a card."), ("Gambler", "Plays Gambler; the rest depends on chance.")],
)
def test_the_line_stops_at_the_unknown(card, sentence):
    assert hinted({"units": ["2/2"], "hand": [CARDS[card]]}, {"units": ["1/1"]}) == (["play 0"], sentence)


def test_a_sure_win_is_announced_across_a_draw():
    found = hinted({"units": ["2/2"], "hand": ["1/1 On Play: Draw a card. Give your units +1/+0."]}, {"health": 3})
    assert found == (["play 0"], "Plays Test 2. That leads to a win this turn, whatever chance brings.")


def test_a_lucky_kill_is_not_promised():
    _, sentence = hinted({"hand": ["3/3 On Play: Deal 5 damage to a random enemy."]}, {"health": 5, "units": ["1/1"]})
    assert "win" not in sentence.lower()


def test_the_line_is_what_hard_plays():
    position = {"units": ["3/2", "2/4"], "hand": ["(4) 4/4", "(3) weapon 3/2"]}, {"units": ["4/3", "1/2 Guard."]}
    assert hinted(*position)[0] == play_turn(Script(*position).state, "hard")


def test_a_hint_crosses_processes():
    found = hint(view_of(Script({"units": ["1/1"]}).state, 0))
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_weapon_is_played_before_it_strikes():
    _, sentence = hinted({"hand": ["@Searing Kris"]})
    assert sentence.startswith("Plays Searing Kris, then attacks the enemy hero with your hero. That deals ")


@pytest.mark.parametrize(
    ("p1", "p2", "steps", "words"),
    [
        (
            {"weapon": "@Stormstring Bow"},
            {"units": ["@Caravan Camel"]},
            ["attack p1 > p2", "attack p1.u0 > p2.u0"],
            "with your Spark Finch. That deals 2 damage to the enemy hero, losing your Spark Finch.",
        ),
        (
            {"units": ["5/5", "5/5"]},
            {"units": ["0/1"], "relic": "relic When a friendly unit dies, summon a Sapling."},
            ["attack p1.u0 > p2.u0", "attack p1.u1 > p2.u0"],
            "then their Sapling with your Test 1.",
        ),
        (
            {"hand": ["1/1 On Play: Add a Sapling to your hand."]},
            {},
            ["play 0", "play 0"],
            "Plays Test 1 and Sapling.",
        ),
        (
            {"units": ["1/1 Ability (1): Freeze an enemy."]},
            {},
            ["use p1.u0 > p2"],
            "Uses your Test 1's Ability on the enemy hero. That Freezes the enemy hero.",
        ),
        ({"health": 1, "deck": [], "hand": [CARDS["Scholar"]]}, {}, ["play 0"], "That loses the match."),
    ],
)
def test_every_card_of_a_line_is_named_with_its_side(p1, p2, steps, words):
    script = Script(p1, p2)
    view, actions, events = view_of(script.state, 0), [], []
    for step in steps:
        actions.append(script.action(step))
        events += script.run(step).events
    assert words in describe(view, actions, events)


def test_a_long_line_is_told_briefly_and_in_order():
    units = ["@Caravan Camel", "@Ashvow Zealot", "@Brandtail Scorpion"]
    _, sentence = hinted({"units": units, "hand": ["@Searing Kris", "@Kindling Sprite"]}, {"units": units[1:]})
    assert sentence.lower().index("plays ") < sentence.index(", then attacks ")
    assert len(sentence) <= 170
