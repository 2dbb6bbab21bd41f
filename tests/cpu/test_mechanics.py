"""Choices, hidden cards, Armour, traits and spare Aether, played as a sensible player would."""

from random import Random
from typing import get_args

import pytest

from game.cpu.fingerprint import fingerprint
from game.cpu.hint import hint
from game.cpu.lethal import forced_win
from game.cpu.levels import LEVELS, choose
from game.cpu.lookahead import Lookahead
from game.cpu.valuing.odds import FIRINGS_A_TURN
from game.cpu.valuing.traits import LIKE
from game.rules.abilities import Moment
from game.rules.actions import Choose
from game.rules.descriptions import Trait
from game.rules.state import Piece
from game.rules.view import view_of
from tests.cpu.turns import play_turn
from tests.script import Script, on_play

SKILLED = LEVELS[1:]
MODES = "3/3 On Play: Choose one: Heal your hero for 4; or deal 3 damage to the enemy hero."
PAYMENT = on_play("You may pay 2 Aether. If you do, deal 4 damage to the enemy hero.")
TOP_CARD = on_play("Reveal the top card of your deck. If it is a unit, deal 3 damage to the enemy hero.")


def after_a_turn(level, p1, p2=None, **more):
    script = Script({"turns": 5, "aether": 5} | p1, p2, **more)
    play_turn(script.state, level)
    return script


def is_forced(script):
    look, view = Lookahead(), view_of(script.state, 0)
    look.take_view(view)
    return forced_win(look, view.state, 3000) is not None


def test_every_moment_and_trait_has_an_estimate():
    assert (set(FIRINGS_A_TURN), set(LIKE)) == (set(get_args(Moment)), set(get_args(Trait)))


WINS = {
    "a mode": ({"hand": [MODES]}, {"health": 3}),
    "a payment": ({"hand": [PAYMENT]}, {"health": 4}),
    "a Relic's Ability": ({"relic": "relic Ability (2): Deal 2 damage to an enemy."}, {"health": 2}),
    "a second attack": ({"units": ["3/3 This unit can attack twice each turn."]}, {"health": 6}),
    "past a Guard": ({"units": ["3/3 This unit ignores Guard."]}, {"health": 3, "units": ["1/9 Guard."]}),
    "through Armour": ({"units": ["3/3", "2/2"]}, {"health": 2, "armour": 3, "units": ["2/1"]}),
    "doubled Attack": ({"units": ["4/4"], "hand": [on_play("Double a friendly unit's Attack.")]}, {"health": 8}),
    "a borrowed unit": (
        {"hand": [on_play("Take control of an enemy unit until the end of the turn. Give it Haste.")]},
        {"health": 7, "units": ["7/7"]},
    ),
    "a discount": (
        {"aether": 3, "hand": [on_play("The next unit you play this turn costs 3 less."), "(5) 6/1 Haste."]},
        {"health": 6},
    ),
    "a count": (
        {"health": 5, "hand": [on_play("Deal damage equal to your hero's missing Health to the enemy hero.")]},
        {"health": 25},
    ),
    "the fallen": ({"fallen": ["6/1 Haste."], "hand": [on_play("Resurrect a friendly unit.")]}, {"health": 6}),
    "milling into fatigue": (
        {"hand": [on_play("Your opponent mills 10 cards.")]},
        {"health": 1},
    ),
    "a choice at the turn's end": (
        {"units": ["0/1 End of Turn: Choose one: Draw a card; or deal 2 damage to the enemy hero."]},
        {"health": 2},
    ),
    "a World": ({"hand": ["world Start of Turn: Deal 2 damage to your hero."]}, {"health": 2}),
    "saying so": ({"hand": [on_play("If you have no other units, you win the match.")]}, {}),
    "spare Aether": ({"aether": 1, "spare_aether": 1, "hand": ["(2) 2/2 Haste."]}, {"health": 2}),
}  # fmt: skip


@pytest.mark.parametrize("name", WINS)
def test_a_win_is_found(name):
    p1, p2 = WINS[name]
    assert is_forced(Script({"turns": 5, "aether": 5} | p1, p2))
    assert all(after_a_turn(level, p1, p2).state.winner == 0 for level in ("hard", "master"))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", ["a mode", "a payment", "a second attack", "past a Guard", "spare Aether"])
def test_a_plain_win_is_taken_at_every_level(name, level):
    assert after_a_turn(level, *WINS[name]).state.winner == 0


@pytest.mark.parametrize(
    "text",
    [
        TOP_CARD,
        on_play("Draw a card. Deal damage equal to its cost to the enemy hero."),
        on_play("Deal 1 damage to the enemy hero for each unit in your opponent's hand."),
    ],
)
def test_a_win_that_rests_on_a_hidden_card_is_not_called_forced(text):
    script = Script({"aether": 5, "hand": [text]}, {"health": 3, "hand": ["1/1"] * 3})
    assert not is_forced(script)
    advice = hint(view_of(script.state, 0))
    assert not advice.wins
    assert "win" not in advice.sentence


@pytest.mark.parametrize("level", LEVELS)
def test_the_mode_that_does_some_good_is_chosen(level):
    after_a_turn(level, {"hand": [MODES]}).run("p2.health = 27")


@pytest.mark.parametrize("level", LEVELS)
def test_a_price_that_would_kill_is_declined(level):
    bargain = on_play("You may deal 2 damage to your hero. If you do, draw 3 cards.")
    assert after_a_turn(level, {"hand": [bargain], "health": 3, "burn": 1}).state.winner is None


@pytest.mark.parametrize("level", SKILLED)
def test_the_useless_card_is_discarded(level):
    hand = ["5/5 On Play: Discard a card of your choice.", "(6) 6/7", "(6) relic End of Turn: Draw a card."]
    state = after_a_turn(level, {"hand": hand, "relic": "relic End of Turn: Heal your hero for 1."}).state
    assert [piece.card.type for piece in state.players[0].hand] == ["unit"]


@pytest.mark.parametrize("level", SKILLED)
def test_a_poor_card_goes_to_the_bottom_and_a_good_one_stays(level):
    seer = "3/3 On Play: Look at the top 2 cards of your deck. Put any of them on the bottom."
    for top in (["(9) 1/1", "(5) 8/8"], ["(5) 8/8", "(9) 1/1"]):
        deck = after_a_turn(level, {"hand": [seer], "deck": [*top, *["(4) 4/5"] * 8]}).state.players[0].deck
        assert (deck[0].attack, deck[-1].attack) == (1, 8)


@pytest.mark.parametrize("level", SKILLED)
def test_a_search_of_the_deck_is_valued_by_the_cards_left_in_it(level):
    caller = "(5) 1/1 On Play: Summon a random unit from your deck."
    for deck, played in (("(9) 9/9", [1, 9]), ("(1) 0/1", [5])):
        state = after_a_turn(level, {"hand": [caller, "(5) 5/5"], "deck": [deck] * 9}).state
        assert [unit.attack for unit in state.players[0].units] == played


@pytest.mark.parametrize("level", SKILLED)
def test_a_shield_is_broken_with_the_small_attacker(level):
    wall = "2/5 Guard. Passive: This unit ignores the next damage it would take."
    after_a_turn(level, {"units": ["5/5", "1/3"]}, {"units": [wall]}).run("p2.units.# = 0")


@pytest.mark.parametrize("level", LEVELS)
def test_spare_aether_is_taken_to_play_a_card_and_not_for_nothing(level):
    start = {"turns": 2, "aether": 2, "spare_aether": 1}
    assert after_a_turn(level, start | {"hand": ["(3) 4/4"]}).state.players[0].units
    assert after_a_turn(level, start | {"hand": ["(4) 4/4"]}).state.players[0].spare_aether == 1


@pytest.mark.parametrize("level", LEVELS[:3])
@pytest.mark.parametrize(
    "text",
    [
        "1/1 On Attack: Gain 1 Armour. This unit can attack again.",
        "1/1 End of Turn: Choose one: Gain 1 Armour; or heal your hero for 1. Repeat this 8 times.",
    ],
)
def test_the_turn_ends_whatever_repeats(text, level):
    assert after_a_turn(level, {"units": [text]}, {"relic": "relic Passive: Your hero takes no damage."}).state.active


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "text",
    [
        TOP_CARD,
        on_play("Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom."),
        on_play("Discover a unit."),
        on_play("Your opponent discards their most expensive card."),
        on_play("Summon a random unit from your opponent's hand."),
    ],
)
def test_hidden_cards_change_neither_a_play_nor_an_answer(text, level):
    cards = ["(1) 1/1", "(2) weapon 3/2", "(4) 4/4 Guard.", "(9) 9/9"]
    script = Script({"aether": 2, "hand": [text, "(2) 3/3"], "deck": cards * 2}, {"hand": cards[:2], "deck": cards})
    for step in ("play 0", None):
        state, seen = script.state, set()
        for seed in range(3):
            twin, dice = state.clone(), Random(seed)
            me, enemy = twin.players
            twin.rng = seed
            dice.shuffle(me.deck)
            enemy.hand = [Piece(piece.uid, dice.choice(enemy.deck)) for piece in enemy.hand]
            seen.add((choose(view_of(twin, 0), level), level == "hard" and hint(view_of(twin, 0)).sentence))
        assert len(seen) == 1
        if step:
            script.run(step)


@pytest.mark.parametrize(
    "gain",
    [
        "Gain 1 Armour", "Put a charge counter on this unit", "At the start of your next turn, draw a card",
        "Your next card costs 1 less", "Gain 1 extra Aether next turn", "Give the units in your hand +1/+1",
        "Give this unit a shield",
    ],
)  # fmt: skip
def test_positions_that_differ_in_one_new_thing_are_told_apart(gain):
    script = Script({"aether": 1, "hand": [on_play(f"Choose one: {gain}; or heal your hero for 1."), "(9) 1/1"]})
    asked = script.run("play 0").state
    keys = {fingerprint(Lookahead().after(asked, Choose(index))) for index in (0, 1)}
    assert len(keys | {fingerprint(asked)}) == 3


@pytest.mark.parametrize(
    ("p1", "p2", "sentence"),
    [
        (*WINS["a mode"], "Plays Test 0, then chooses “Deal 3 damage to the enemy hero”. That wins the match."),
        (*WINS["a payment"], "Plays Test 0, then accepts. That wins the match."),
        (*WINS["a Relic's Ability"], "Uses your Test 0's Ability on the enemy hero. That wins the match."),
        ({"aether": 1, "spare_aether": 1, "hand": ["(2) 4/4"]}, {}, "Takes the spare Aether, then plays Test 0."),
        ({"hand": [on_play("Gain 4 Armour.")]}, {}, "Plays Test 0. That gains 4 Armour."),
    ],
)
def test_a_hint_tells_it(p1, p2, sentence):
    script = Script({"deck": [], "turns": 2, "aether": 5} | p1, p2, rules={"no_fatigue": True})
    assert hint(view_of(script.state, 0)).sentence == sentence
