"""R41-R43: cards in decks, hands and among the fallen. Cards are told apart by their costs."""

import pytest

from game.rules import events
from game.rules.secrecy import seen_by
from tests.script import Script, on_play

DECK = ["(4) 1/1", "(2) weapon 1/1", "(7) 1/1", "(3) 1/1"]


def costs(game, zone, seat=0):
    cards = getattr(game.state.players[seat], zone)
    return [getattr(card, "card", card).cost for card in (reversed(cards) if zone == "deck" else cards)]


def played(sentences):
    side = {"deck": DECK, "fallen": ["(8) 8/8"]}
    p1, p2 = side | {"hand": [on_play(sentences), "(5) 1/1", "(6) 1/1"]}, side | {"hand": ["(9) 1/1"]}
    return Script(p1=p1, p2=p2).run("play 0")


@pytest.mark.parametrize(
    ("sentences", "answers", "zones"),
    [
        ("Draw a Weapon.", [], {"hand": [5, 6, 2], "deck": [4, 7, 3]}),
        ("Draw a Relic.", [], {"hand": [5, 6], "deck": [4, 2, 7, 3]}),
        ("Draw your most expensive card.", [], {"hand": [5, 6, 7]}),
        ("Discard a card.", [1], {"hand": [5], "fallen": [8, 6]}),
        ("Discard your hand. Draw that many cards.", [], {"hand": [4, 2], "fallen": [8, 5, 6]}),
        ("Discard the top 2 cards of your deck.", [], {"deck": [7, 3], "fallen": [8, 4, 2]}),
        ("Search your deck for a unit and put it into your hand.", [0], {"hand": [5, 6, 3]}),
        ("Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.", [1],
         {"hand": [5, 6, 2], "deck": [3, 4, 7]}),
        ("Look at the top 2 cards of your deck. Put any of them on the bottom.", [0, 1], {"deck": [2, 7, 3, 4]}),
        ("Look at the top 3 cards of your deck. Put them back in any order.", [2, 1], {"deck": [7, 2, 4, 3]}),
        ("Put a unit from your fallen into your hand.", [], {"hand": [5, 6, 8], "fallen": []}),
        ("Summon a unit from your fallen.", [], {"units": [1, 8], "fallen": []}),
        ("Summon the top unit of your deck.", [], {"units": [1, 4], "deck": [2, 7, 3]}),
        ("Add a copy of a random card in your opponent's hand to your hand.", [], {"hand": [5, 6, 9]}),
        ("Draw a card. Add a copy of it to your hand.", [], {"hand": [5, 6, 4, 4]}),
        ("Put a card from your hand on top of your deck.", [0], {"hand": [6], "deck": [5, 4, 2, 7, 3]}),
    ],
)  # fmt: skip
def test_where_cards_end_up(sentences, answers, zones):
    game = played(sentences).run(*(f"choose {index}" for index in answers), 'phase = "play"')
    assert {zone: costs(game, zone) for zone in zones} == zones


@pytest.mark.parametrize(
    ("sentences", "steps"),
    [
        ("Each player draws a card.", "p1.hand.# = 3; p2.hand.# = 2"),
        ("Your opponent discards a card.", "p2.hand = []; p2.fallen.# = 2"),
        ("Put a random card from your opponent's hand into your hand.", "p2.hand = []; p1.costs = [5, 6, 9]"),
        ("Shuffle 3 Saplings into your opponent's deck.", "p2.deck.# = 7"),
        ("Equip a Weapon from your deck.", "p1.weapon.attack = 1; p1.deck.# = 3"),
        ("Draw a card. Deal damage equal to its cost to the enemy hero.", "p2.health = 26"),
        ("Draw a card. It costs 3 less.", "p1.costs = [5, 6, 1]"),
        ("Draw a card. If it is a Weapon, gain 1 Armour. Otherwise, gain 2 Armour.", "p1.armour = 2"),
        ("Give all units in your hand +2/+1.", "play 0; p1.u1.attack = 3; p1.u1.health = 2"),
    ],
)
def test_what_becomes_of_cards(sentences, steps):
    played(sentences).run(steps)


def test_a_search_offers_cards_by_cost_and_not_in_the_decks_order():
    game = played("Search your deck for a unit and put it into your hand.")
    assert [option.card.cost for option in game.state.choice.options] == [3, 4, 7]


def test_one_of_three_offers_three_different_cards():
    game = played("Add one of 3 random units to your hand.")
    offered = [option.card for option in game.state.choice.options]
    assert len(set(offered)) == 3
    assert game.run("choose 2").state.players[0].hand[-1].card is offered[2]


@pytest.mark.parametrize(
    "sentence",
    [
        "Draw a Weapon.",
        "Add a random unit to your hand.",
        "Add a copy of a random card in your deck to your hand.",
        "Look at the top card of your deck, and you may put it on the bottom.",
    ],
)
def test_the_other_player_hears_of_no_hidden_card(sentence):
    game = played(sentence)
    told = game.events + (game.run("choose 0").events if game.state.choice else [])
    known = [each for event in told if (each := seen_by(event, 1))]
    named = {getattr(each, "card", "?") for each in known} | {
        getattr(each, "option", events.Offer("", "?")).card for each in known
    }
    assert named == {"?", game.state.players[0].units[0].card.id}
    assert not any(getattr(each, "options", ()) for each in known)


def test_a_card_with_no_room_stays_where_it_is():
    p1 = {"hand": [on_play("Summon a unit from your fallen.")], "units": ["1/1"] * 4, "fallen": ["8/8"]}
    Script(p1=p1).run("play 0; p1.fallen.# = 1")


def test_a_dead_unit_that_goes_to_a_hand_leaves_the_fallen():
    game = Script(p1={"units": ["1/1 On Death: Put this card into your hand."]}, p2={"units": ["5/5"]})
    game.run("attack p1.u0 > p2.u0; p1.hand.# = 1; p1.fallen = []")


def test_a_card_speaks_when_it_is_drawn_or_discarded():
    p1 = {
        "hand": [on_play("Discard a card. Draw a card."), "1/1 When you discard this, gain 2 Armour."],
        "deck": ["1/1 When you draw this, gain 1 Armour."],
    }
    Script(p1=p1).run("play 0; p1.armour = 3")


@pytest.mark.parametrize(
    ("sentence", "steps"),
    [
        ("Break the enemy's Weapon.", "p2.weapon = null; p2.fallen.# = 1"),
        ("Destroy the enemy's Relic.", "p2.relic = null; p2.u0.attack = 2"),
        ("Destroy the World.", "world = null; p2.u0.attack = 3"),
    ],
)
def test_breaking_a_card_ends_its_passives(sentence, steps):
    p2 = {"weapon": "weapon 1/1", "relic": "relic Passive: Your units have +2/+0.", "units": ["1/1"]}
    Script({"hand": [on_play(sentence)]}, p2, "world Passive: Your units have +1/+0.").run("play 0", steps)
