"""Cards written with no sight of the grammar, played to show that they do what their words say."""

import pytest

from tests.script import Script, hurt

THEIRS = {"units": ["2/3", hurt("4/6 Guard.", 5)], "hand": ["1/1"], "health": 20}


@pytest.mark.parametrize(
    ("card", "steps"),
    [
        (
            "2/2 Freeze an enemy when this comes into play, then heal yourself for 2.",
            "play 0 > p2.u0; p2.u0.frozen = true; p1.health = 22",
        ),
        (
            "2/2 Brings a 2/3 Sidekick with Guard along with him when you play him.",
            'play 0; p1.u2.health = 3; p1.u2.keywords = ["guard"]',
        ),
        ("2/2 Play this and choose a unit. That unit is silenced forever.", "play 0 > p2.u1; p2.u1.keywords = []"),
        ("2/2 Heal one of your units all the way back to full when you play this.", "play 0 > p1.u0; p1.u0.health = 7"),
        (
            "2/2 On Play: pick an enemy unit and shuffle it into their deck.",
            "play 0 > p2.u1; p2.units.# = 1; p2.deck.# = 11",
        ),
        (
            "2/2 When played, both players discard their whole hand and draw 3 new cards.",
            "play 0; p1.hand.# = 3; p2.hand.# = 3; p2.fallen.# = 1",
        ),
        ("2/2 ETB: opp -2 HP, you +2 HP.", "play 0; p2.health = 18; p1.health = 22"),
        ("2/2 ETB: 2 dmg to tgt, then Destroy it if HP ≤ 3.", "play 0 > p2.u1; p2.units.# = 1"),
        ("2/2 ETB: X dmg to enemy unit, X = cards in hand.", "play 0 > p2.u0; p2.u0.health = 2"),
        ("2/2 Other friendlies +1/+1.", "play 0; p1.u0.attack = 4; p1.u1.attack = 2"),
        ("2/2 Taunt. Overload: (2)", "play 0; end; end; p1.aether = 8"),
        (
            "2/2 Battlecry: Shuffle two Firecrackers into your opponent's deck. When drawn, they deal 3 damage to "
            "their hero. Your opponent draws 12 cards.",
            "play 0; p2.health = 14; p2.hand.# = 11",
        ),
        (
            "2/2 When this unit enters, you may pay 2 life. If you do, draw a card.",
            "play 0; choose 0; p1.health = 18; p1.hand.# = 2",
        ),
        (
            "2/2 When this unit enters, you may pay 2 life. If you do, draw a card.",
            "play 0; choose 1; p1.health = 20; p1.hand.# = 1",
        ),
        (
            "2/2 When this unit enters, exile another target unit you control, then return it to the battlefield.",
            "play 0 > p1.u0; p1.units.# = 2; p1.u1.health = 7",
        ),
        (
            "2/2 When this enters, distribute two +1/+1 counters among any number of target units you control.",
            "play 0; p1.u0.attack = 5",
        ),
        (
            "2/2 On Play: Burn an enemy unit. If it was already Burning, draw a card.",
            "play 0 > p2.u0; p2.u0.burn = 1; p1.hand.# = 1",
        ),
        (
            "weapon 6/2 Whenever this weapon deals combat damage to a unit, that player discards a card.",
            "play 0; attack p1 > p2.u1; p2.hand.# = 0; p1.hand.# = 1",
        ),
        ("weapon 1/2 Hit unit: Void + -1 ATK.", "play 0; attack p1 > p2.u1; p2.u1.void = true; p2.u1.attack = 3"),
        (
            "relic Whenever a unit attacks you, its controller loses 1 life.",
            "play 0; end; attack p2.u0 > p1; p1.health = 18; p2.health = 19",
        ),
        (
            "relic Your other units do +1 damage when they attack.",
            "play 0; attack p1.u0 > p2.u1; p2.u1.health = 1",
        ),
        (
            "world Both players take 2 damage at the start of their own turn.",
            "play 0; end; p2.health = 18; p1.health = 20; end; p1.health = 18",
        ),
        ("world Every unit that costs 1 or more gets +2/+2.", "play 0; p1.u0.attack = 5; p2.u0.attack = 4"),
        (
            "world Whenever a unit dies, its controller draws a card.",
            "play 0; attack p1.u0 > p2.u1; p1.hand.# = 2; p2.hand.# = 1",
        ),
    ],
)
def test_a_card_does_what_it_says(card, steps):
    ours = {"hand": [card, "1/1"], "units": [hurt("3/7", 4)], "health": 20}
    Script(ours, THEIRS).run(steps)
