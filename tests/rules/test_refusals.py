import pytest

from game.rules.actions import Attack, Concede, Play, Use
from game.rules.engine import apply
from game.rules.legal import refusal, stranded_by_attacking
from tests.script import Script, on_play


@pytest.fixture
def game():
    hand = ["(11) 1/1", "weapon 1/1", on_play("Destroy an enemy."), "1/1"]
    units = ["1/1", "1/1 Ability (11): Draw a card.", {"name": "1/1 Ability (0): Draw a card.", "frozen": True}]
    units += ["1/1 Ability (0): Burn a frozen enemy."]
    return Script(p1={"hand": hand, "units": units}, p2={"units": ["1/1 Stealth.", "1/9 Guard.", "1/1"]})


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("play 0", "Not enough Aether"),
        ("play 1 at 0", "Only a unit takes a place in the row"),
        ("play 3 at 5", "There is no such place in your row"),
        ("play 3 > p2", "That takes no target"),
        ("play 2", "Choose an enemy that is a unit with 3 or less Health"),
        ("play 2 > p2.u1", "Choose an enemy that is a unit with 3 or less Health"),
        ("play 2 > p2.u0", "A unit in Stealth cannot be targeted"),
        ("use p1", "Only your own units' Abilities can be used"),
        ("use p1.u0", "That unit has no Ability"),
        ("use p1.u1", "Not enough Aether"),
        ("use p1.u2", "A Frozen unit cannot use its Ability"),
        ("use p1.u3", "That Ability has no legal target"),
        ("attack p1 > p2.u1", "Your hero needs a Weapon with Attack"),
        ("attack p2.u2 > p1", "Only your own units and hero can attack"),
        ("attack p1.u0 > p1", "Only enemies can be attacked"),
        ("attack p1.u0 > p2", "A Guard unit must be attacked first"),
        ("attack p1.u0 > p2.u0", "A unit in Stealth cannot be targeted"),
    ],
)
def test_a_refusal_says_why(game, action, reason):
    game.run(f"refuse {action}: ^{reason}$")


def test_uids_that_name_nothing_are_refused(game):
    player = game.state.players[0]
    assert refusal(game.state, Play(999)) == "That card is not in your hand"
    assert refusal(game.state, Play(player.hand[2].uid, 999)) == "That target is not in play"
    assert refusal(game.state, Attack(player.units[0].uid, 999)) == "That target is not in play"
    assert refusal(game.state, Use(-1)) == "Only your own units' Abilities can be used"
    assert refusal(game.state, Concede(2)) == "There is no such player"


def test_the_waiting_player_may_concede(game):
    apply(game.state, Concede(1))
    assert game.state.winner == 0


def test_a_first_attack_would_strand_what_is_playable(game):
    assert stranded_by_attacking(game.state) == [game.action(text) for text in ("play 1", "play 2 > p2.u2", "play 3")]
    game.run("attack p1.u0 > p2.u1")
    assert stranded_by_attacking(game.state) == []
