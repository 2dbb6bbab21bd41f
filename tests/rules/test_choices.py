"""R30-R32: questions, and an action that goes on after one."""

import pytest

from game.rules import events
from game.rules.actions import Choose
from game.rules.engine import resolve
from game.rules.legal import legal_actions
from game.rules.outcomes import outcomes
from game.rules.view import view_of
from tests.script import Script, on_play

MODAL = "Choose one: Deal 2 damage to the enemy hero; or draw a card."


def labels(game):
    return [option.label for option in game.state.choice.options]


def test_modes_are_offered_in_printed_order_and_nothing_else_is_legal_meanwhile():
    game = Script(p1={"hand": [on_play(MODAL), "1/1"]}).run("play 0", 'phase = "choose"')
    assert game.legal() == ["choose 0", "choose 1"]
    assert [label[:4].lower() for label in labels(game)] == ["deal", "draw"]
    game.run("refuse end: First answer", "refuse play 0: First answer", "refuse choose 2: 2 options")
    game.run("choose 0", "p2.health = 28", 'phase = "play"', "refuse choose 0: nothing to choose")


def test_a_modes_target_is_asked_for_after_the_mode():
    text = on_play("Choose one: Deal 2 damage to an enemy unit; or draw a card.")
    game = Script(p1={"hand": [text]}, p2={"units": ["1/5", "1/5 Stealth.", "1/5"]}).run("play 0; choose 0")
    assert [option["target"] for option in game.look_up("choice.options")] == ["p2.u0", "p2.u2"]
    game.run("choose 1; p2.u0.health = 5; p2.u2.health = 3")


@pytest.mark.parametrize(("answer", "health", "aether"), [(0, 27, 7), (1, 30, 9)])
def test_you_may_has_yes_first_and_if_you_do_follows_it(answer, health, aether):
    text = on_play("You may pay 2 Aether. If you do, deal 3 damage to the enemy hero.")
    Script(p1={"hand": [text]}).run(f"play 0; choose {answer}; p2.health = {health}; p1.aether = {aether}")


def test_a_price_that_cannot_be_paid_is_not_offered():
    text = on_play("You may pay 2 Aether. If you do, deal 3 damage to the enemy hero.")
    Script(p1={"hand": [text], "aether": 2}).run('play 0; phase = "play"; p2.health = 30; p1.aether = 1')


def test_a_question_with_one_answer_is_not_asked():
    game = Script(p1={"units": ["2/2 On Attack: Deal 1 damage to an enemy unit."]}, p2={"units": ["1/5"]})
    game.run('attack p1.u0 > p2; phase = "attack"; p2.u0.health = 4; p2.health = 28')


def test_up_to_ends_with_done():
    game = Script(p1={"hand": [on_play("Freeze up to 2 enemy units.")]}, p2={"units": ["1/1", "1/1", "1/1"]})
    assert labels(game.run("play 0; choose 1"))[-1] == "Done"
    game.run("choose 2; p2.u0.frozen = false; p2.u1.frozen = true; p2.u2.frozen = false")


def test_an_attack_goes_on_after_a_question_unless_the_defender_is_gone():
    def attacking():
        p1 = {"units": ["2/9 On Attack: Deal 3 damage to an enemy unit."]}
        return Script(p1=p1, p2={"units": ["4/3", "1/9"]}).run("attack p1.u0 > p2.u0")

    attacking().run('choose 1; p1.u0.health = 5; p2.u0.health = 1; p2.u1.health = 6; phase = "attack"')
    attacking().run("choose 0; p1.u0.health = 9; p2.units.# = 1")


@pytest.mark.parametrize(
    ("p1", "p2", "asked"),
    [
        ({"units": [f"1/1 End of Turn: {MODAL}"]}, {}, "p1"),
        ({"units": [{"name": f"1/1 On Death: {MODAL}", "burn": 1}]}, {}, "p1"),
        ({"units": [{"name": f"1/1 When this unit thaws, {MODAL}", "frozen": True}]}, {}, "p1"),
        ({}, {"units": [f"1/1 When you draw a card, {MODAL}"]}, "p2"),
        ({}, {"units": [f"1/1 Start of Turn: {MODAL}"]}, "p2"),
    ],
)
def test_a_turn_passes_whole_wherever_a_question_stops_it(p1, p2, asked):
    game = Script(p1=p1 | {"void": True}, p2=p2).run(f'end; phase = "choose"; active = "{asked}"; choose 0')
    game.run('active = "p2"; phase = "play"; p2.hand.# = 1; p2.aether = 10; p1.aether = 0; p2.turns = 11')
    assert game.look_up("p1.health") + game.look_up("p2.health") == 57


def test_waiting_triggers_keep_their_subject_across_a_question():
    p1 = {"hand": [on_play(MODAL)], "relic": "relic When you play a unit, give that unit +2/+2."}
    Script(p1=p1).run("play 0; p1.u0.attack = 1; choose 1; p1.u0.attack = 3")


def test_chance_settled_before_a_question_is_not_rolled_again():
    p1 = {"units": ["1/5 On Attack: A random friendly unit fights an enemy unit.", "1/5", "1/5"]}
    game = Script(p1=p1, p2={"units": ["1/5", "1/5"]}).run("attack p1.u0 > p2")
    (picked,) = game.emitted(events.ChancePicked)
    assert not game.run("choose 0").emitted(events.ChancePicked)
    assert game.state.character(picked.target).health == 4


@pytest.mark.parametrize(
    ("sentence", "path"), [("Deal 1 damage to a unit.", "p1"), ("Give a unit +0/+1.", "p2")]
)  # fmt: skip
def test_chance_answers_for_the_other_player_with_harm_for_enemies_and_help_for_friends(sentence, path):
    p2 = {"units": [f"0/1 On Death: {sentence}", "1/5", "1/5"]}
    game = Script(p1={"units": ["1/5", "1/5"]}, p2=p2)
    results = list(outcomes(game.state, game.action("attack p1.u0 > p2.u0")))
    assert [each.likelihood for each in results] == [0.5, 0.5]
    for each in results:
        changed = {unit.seat for player in each.state.players for unit in player.units if unit.health != 5}
        assert (each.state.choice, changed) == (None, {int(path == "p2")})


def test_the_active_player_answers_when_the_enemys_card_makes_them_choose():
    p2 = {"units": ["0/1 On Death: Your opponent discards a card."]}
    game = Script(p1={"units": ["1/1"], "hand": ["1/1", "(2) 2/2"]}, p2=p2)
    game.run("attack p1.u0 > p2.u0; choose 0; p1.costs = [2]")


def test_conceding_drops_the_question():
    Script(p1={"hand": [on_play(MODAL)]}).run('play 0; concede; winner = "p2"; choice = null; phase = "play"')


def test_clones_answer_apart():
    game = Script(p1={"hand": [on_play("Choose one: Give this unit +1/+1; or give this unit +2/+2.")]}).run("play 0")
    before = repr(game.state)
    twins = [game.state.clone(), game.state.clone()]
    for index, twin in enumerate(twins):
        resolve(twin, Choose(index))
    assert [twin.players[0].units[0].attack for twin in twins] == [2, 3]
    assert repr(game.state) == before


def test_the_askers_view_can_take_what_was_shown_and_the_other_view_shows_nothing():
    text = on_play("Look at the top 2 cards of your deck. Put one into your hand and the rest on the bottom.")
    game = Script(p1={"hand": [text], "deck": ["(4) 1/1", "(2) 1/1", "(7) 1/1"]}).run("play 0")
    own, other = (view_of(game.state, seat).state for seat in (0, 1))
    assert (other.choice.options, other.choice.continuation, legal_actions(other)) == ((), None, [])
    resolve(own, Choose(1))
    assert ([piece.card.cost for piece in own.players[0].hand], len(own.players[0].deck)) == ([2], 2)
    assert any(map(events.reveals, game.events))
