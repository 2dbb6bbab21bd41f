from collections import Counter

import pytest

from game.rules.actions import END_TURN, Mulligan
from game.rules.cards import Card
from game.rules.engine import IllegalActionError, apply, new_match
from game.rules.legal import legal_actions, stranded_by_attacking
from game.rules.state import PRESETS, HouseRules
from tests.script import Script, on_play

DECK = [Card(id=str(number), name=str(number), type="unit", cost=1, health=1) for number in range(30)]


@pytest.fixture
def opening():
    return new_match([DECK, DECK], 3, HouseRules(mulligan=True))[0]


def test_free_order_allows_cards_and_abilities_after_attacking():
    game = Script(p1={"hand": ["2/2 Haste."], "units": ["1/1 Ability (1): Draw a card."]}, rules={"free_order": True})
    assert stranded_by_attacking(game.state) == []
    game.run('attack p1.u0 > p2; use p1.u0; play 0; attack p1.u1 > p2; p2.health = 27; phase = "attack"')


def test_statuses_every_turn_hits_both_sides_in_one_step():
    side = {"health": 2, "void": True}
    Script(side, side, rules={"statuses_every_turn": True}).run('end; p2.health = 1; end; winner = "draw"')


def test_statuses_every_turn_leaves_freeze_alone():
    Script(p2={"frozen": True}, rules={"statuses_every_turn": True}).run("end; p2.frozen = true")


def test_replace_relic_silences_the_old_one():
    game = Script(p1={"relic": "relic End of Turn: Draw a card.", "hand": ["relic"]}, rules={"replace_relic": True})
    game.run("play 0; end; p1.hand.# = 0")


def test_no_fatigue_draws_nothing():
    game = Script(p1={"deck": ["1/1"], "hand": [on_play("Draw 3 cards.")]}, rules={"no_fatigue": True})
    game.run("play 0; end; end; p1.health = 30; p1.hand.# = 1")


def test_no_fatigue_is_a_draw_once_both_have_finished_fifty_turns():
    game = Script(p1={"turns": 50}, p2={"turns": 49}, rules={"no_fatigue": True})
    game.run('end; winner = null; end; winner = "draw"; p1.turns = 50')


def test_a_death_in_the_last_end_phase_is_no_draw():
    game = Script(p1={"turns": 50, "health": 1, "void": True}, p2={"turns": 50}, rules={"no_fatigue": True})
    game.run('end; winner = "p2"')


def test_fifty_turns_end_nothing_under_the_official_rules():
    Script(p1={"turns": 50}, p2={"turns": 50}).run("end; winner = null")


def test_mulligan_offers_every_part_of_the_hand_to_each_player_once(opening):
    assert len(legal_actions(opening)) == 2**3
    apply(opening, Mulligan())
    assert len(legal_actions(opening)) == 2**4
    apply(opening, Mulligan())
    assert (opening.active, opening.phase, len(opening.players[0].hand)) == (0, "play", 4)
    with pytest.raises(IllegalActionError, match="only before the first turn"):
        apply(opening, Mulligan())


def test_mulligan_swaps_the_named_cards_for_others(opening):
    player = opening.players[0]
    kept, *unwanted = player.hand
    apply(opening, Mulligan(tuple(piece.uid for piece in unwanted)))
    hand = [piece.card for piece in player.hand]
    assert (len(hand), hand[0]) == (3, kept.card)
    assert not {piece.card for piece in unwanted} & set(hand)
    assert Counter(hand + player.deck) == Counter(DECK)


def test_mulligan_comes_before_all_else_and_names_ones_own_cards_once(opening):
    own, theirs = (player.hand[0].uid for player in opening.players)
    for action, reason in (
        (END_TURN, "First choose"),
        (Mulligan((own, own)), "once"),
        (Mulligan((theirs,)), "your hand"),
    ):
        with pytest.raises(IllegalActionError, match=reason):
            apply(opening, action)


def test_an_even_start_gives_the_second_player_five_cards_and_spare_aether():
    state, _ = new_match([DECK, DECK], 0, PRESETS["balanced"])
    assert state.phase == "mulligan"
    assert [(len(player.hand), player.spare_aether) for player in state.players] == [(3, 0), (5, 1)]


def test_spare_aether_is_taken_once_and_only_when_it_can_be_spent():
    p2 = {"turns": 0, "units": ["1/1"], "hand": ["(4) 1/1"]}
    game = Script(p1={"aether": 1}, p2=p2, rules={"even_start": True}).run("refuse take aether: no spare", "end")
    game.run("refuse take aether: first turn; end; end")
    game.run("attack p2.u0 > p1; refuse take aether: after attacking; end; end; take aether; play 0")
    game.run("p2.spare_aether = 0; refuse take aether: no spare; end; end; p2.aether = 4")


def test_spare_aether_is_not_wasted_at_the_limit():
    Script(active="p2", rules={"even_start": True}).run("refuse take aether: above 10")
