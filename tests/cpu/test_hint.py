import pickle

import pytest

from game.cli.notation import write_action
from game.cpu.hint import hint
from game.rules.engine import apply
from game.rules.view import view_of
from tests.cpu.turns import play_turn
from tests.script import Script

CARDS = {"Ogre": "7/3 Guard.", "Scholar": "3/3 On Play: Draw a card.", "Gambler": "3/3 On Play: Burn a random enemy."}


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
    assert hinted({"units": ["4/4"]}, {"health": 4}) == (["attack p1.u0 > p2"], "Wins the match.")


def test_a_kill_and_damage():
    line, sentence = hinted({"units": ["3/9", "4/1"]}, {"units": [CARDS["Ogre"]]})
    assert line == ["attack p1.u0 > p2.u0", "attack p1.u1 > p2", "end"]
    assert sentence == "Kills Ogre and deals 4 damage to the enemy hero, losing nothing."


def test_nothing_to_do():
    assert hinted({}) == (["end"], "Ends the turn: nothing more is worth doing.")


@pytest.mark.parametrize(
    ("card", "sentence"),
    [("Scholar", "Plays Scholar and draws a card."), ("Gambler", "Plays Gambler; the rest depends on chance.")],
)
def test_the_line_stops_at_the_unknown(card, sentence):
    assert hinted({"units": ["2/2"], "hand": [CARDS[card]]}, {"units": ["1/1"]}) == (["play 0"], sentence)


def test_a_sure_win_is_announced_across_a_draw():
    found = hinted({"units": ["2/2"], "hand": ["1/1 On Play: Draw a card. Give your units +1/+0."]}, {"health": 3})
    assert found == (["play 0"], "Leads to a win this turn, whatever chance brings.")


def test_a_lucky_kill_is_not_promised():
    _, sentence = hinted({"hand": ["3/3 On Play: Deal 5 damage to a random enemy."]}, {"health": 5, "units": ["1/1"]})
    assert "win" not in sentence.lower()


def test_the_line_is_what_hard_plays():
    position = {"units": ["3/2", "2/4"], "hand": ["(4) 4/4", "(3) weapon 3/2"]}, {"units": ["4/3", "1/2 Guard."]}
    assert hinted(*position)[0] == play_turn(Script(*position).state, "hard")


def test_a_hint_crosses_processes():
    found = hint(view_of(Script({"units": ["1/1"]}).state, 0))
    assert pickle.loads(pickle.dumps(found)) == found
