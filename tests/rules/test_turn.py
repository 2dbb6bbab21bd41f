"""R1-R5."""

import pytest

from game.rules.actions import END_TURN
from game.rules.cards import Card
from game.rules.engine import apply, new_match
from game.rules.events import Damaged, PhaseChanged
from tests.script import Script, on_play

DECK = [Card(id=str(number), name=str(number), type="unit", cost=1, health=1) for number in range(30)]


def hand_sizes(state):
    return [len(player.hand) for player in state.players]


def test_r1_hands_are_three_and_four_and_both_draw_on_their_first_turn():
    state, _ = new_match([DECK, DECK], 1)
    assert (state.active, state.phase, hand_sizes(state)) == (0, "play", [4, 4])
    assert [player.hero.health for player in state.players] == [30, 30]
    apply(state, END_TURN)
    assert hand_sizes(state) == [4, 5]


def test_r1_the_seed_shuffles_each_deck_its_own_way():
    orders = [tuple(player.deck[:20]) for seed in (1, 2, -1) for player in new_match([DECK, DECK], seed)[0].players]
    assert len(set(orders)) == 6


def test_r1_a_seed_deals_the_same_cards_in_every_release():
    state, _ = new_match([DECK, DECK], 7)
    assert [piece.card.id for piece in state.players[0].hand] == ["27", "26", "14", "24"]


def test_r1_there_is_no_mulligan_and_no_hand_limit():
    Script(p1={"hand": ["1/1"] * 20}).run("refuse mulligan 0: house rule; end; end; p1.hand.# = 21")


def test_r2_the_nth_turn_has_n_aether_up_to_ten():
    state, _ = new_match([DECK, DECK], 1)
    for turn in range(24):
        assert state.players[state.active].aether == min(turn // 2 + 1, 10)
        assert state.players[1 - state.active].aether == 0
        apply(state, END_TURN)


def test_r2_gained_aether_may_pass_the_refill_but_not_ten():
    game = Script(p1={"turns": 2, "hand": [on_play("Gain 4 Aether."), on_play("Gain 9 Aether.")]})
    game.run("play 0; p1.aether = 5; play 0; p1.aether = 10; end; end; p1.aether = 3")


def test_r2_aether_gained_on_the_opponents_turn_lasts_until_the_refill():
    game = Script(p1={"units": ["5/5"]}, p2={"turns": 1, "units": ["1/1 On Death: Gain 5 Aether."]})
    game.run("attack p1.u0 > p2.u0; p2.aether = 5; end; p2.aether = 2")


def test_r2_aether_gained_in_the_end_phase_is_lost_in_it():
    Script(p1={"units": ["1/1 End of Turn: Gain 2 Aether."]}).run("end; p1.aether = 0")


@pytest.mark.parametrize(("less", "more", "left"), [(1, 0, 9), (5, 0, 10), (5, 4, 9), (5, 2, 10), (0, 3, 5)])
def test_r2_a_cost_is_the_sum_of_all_changes_and_never_below_zero(less, more, left):
    units = [f"1/1 Passive: Your units cost {less} less.", f"1/1 Passive: Your cards cost {more} more."]
    Script(p1={"hand": ["(2) 1/1"], "units": units}).run(f"play 0; p1.aether = {left}")


def test_r2_a_change_reaches_only_what_it_names():
    units = ["1/1 Passive: Your units cost 1 less. Passive: Your cards cost 2 more. Ability (1): Draw a card."]
    game = Script(p1={"hand": ["weapon 1/1"], "units": units}, p2={"hand": ["(2) 1/1"]})
    game.run("play 0; p1.aether = 7; use p1.u0; p1.aether = 6; end; play 0; p2.aether = 8")


def test_r2_a_card_does_not_change_its_own_cost():
    Script(p1={"hand": ["(3) 1/1 Passive: Your units cost 2 less."] * 2}).run("play 0; play 0; p1.aether = 6")


def test_r3_refill_then_draw_then_start_of_turn():
    text = "1/1 Start of Turn: Gain 2 Aether. Deal 1 damage to the enemy hero for each card in your hand."
    Script(p2={"turns": 2, "units": [text]}).run("end; p2.aether = 5; p1.health = 29; end; p1.health = 29")


def test_r3_the_phases_come_in_order():
    game = Script().run("end")
    assert [event.phase for event in game.emitted(PhaseChanged)] == ["end", "draw", "play"]


def test_r3_a_refused_attack_does_not_open_the_attack_phase():
    Script(p1={"hand": ["1/1"], "units": ["0/1"]}).run('refuse attack p1.u0 > p2; phase = "play"; play 0')


def test_r3_the_heros_attack_closes_the_play_phase_too():
    game = Script(p1={"weapon": "weapon 1/2", "hand": ["relic"], "units": ["1/1 Ability (0): Draw a card."]})
    game.run("attack p1 > p2; refuse play 0: after attacking; refuse use p1.u0: after attacking; attack p1.u0 > p2")


def test_r4_burn_and_void_hit_in_one_step_so_the_dying_cannot_save_each_other():
    units = [{"name": "1/1 On Death: Give your units +0/+5.", "burn": 1}, {"name": "1/1", "void": True}]
    game = Script(p1={"units": units, "burn": 1}).run("end; p1.units.# = 0; p1.health = 29")
    assert len({event.step for event in game.emitted(Damaged)}) == 1


def test_r4_a_burn_from_end_of_turn_hits_in_that_end_phase():
    Script(p1={"units": ["1/5 End of Turn: Burn this unit."]}).run("end; p1.u0.health = 4")


def test_r4_freeze_thaws_after_burn():
    unit = {"name": "1/1 On Death: Deal 1 damage to all frozen characters.", "burn": 1}
    Script(p1={"frozen": True, "units": [unit]}).run("end; p1.health = 29; p1.frozen = false")


def test_r5_each_missing_card_is_a_step_of_rising_fatigue():
    game = Script(p1={"deck": ["1/1"], "hand": [on_play("Draw 4 cards.")]})
    game.run("play 0; p1.hand.# = 1; p1.health = 24")
    assert len({event.step for event in game.emitted(Damaged)}) == 3
    game.run("end; end; p1.health = 20; p2.health = 30")


def test_r5_fatigue_stops_at_the_step_that_kills():
    game = Script(p1={"health": 2, "deck": [], "hand": [on_play("Draw 5 cards.")]})
    game.run('play 0; p1.health = -1; winner = "p2"')


def test_r5_deadly_fatigue_comes_before_start_of_turn():
    game = Script(p2={"health": 1, "deck": [], "units": ["1/1 Start of Turn: Heal your hero for 9."]})
    game.run('end; winner = "p1"; p2.health = 0')
