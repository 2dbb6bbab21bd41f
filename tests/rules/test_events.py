import pytest

from game.rules import events
from tests.script import Script, hurt, on_play


def story(game):
    return " ".join(event.__struct_config__.tag for event in game.events)


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        ("Deal 9 damage to all enemy units.", "damaged unit_died"),
        ("Destroy all enemy units.", "destroyed unit_died"),
        ("Heal all enemies for 1.", "healed"),
        (
            "Burn the enemy hero. Freeze the enemy hero. Void the enemy hero. Void the enemy hero.",
            "burned frozen voided",
        ),
        ("Silence all enemy units.", "silenced keywords_changed"),
        ("Give this unit +1/+1.", "stats_changed"),
        ("Return all enemy units to their owner's hand.", "unit_returned"),
        ("Draw 2 cards.", "card_drawn fatigued damaged"),
        ("Add a Sapling to your hand. Summon a Sapling.", "card_added unit_entered"),
        ("Burn a random enemy.", "chance_picked burned"),
        ("Deal 30 damage to the enemy hero.", "damaged game_ended"),
    ],
)
def test_an_effect_tells_what_it_changed(sentence, told):
    game = Script(p1={"hand": [on_play(sentence)], "deck": ["1/1"]}, p2={"units": [hurt("1/3 Guard.", 2)]})
    assert story(game.run("play 0")) == f"card_played aether_changed unit_entered ability_started {told}"


@pytest.mark.parametrize(
    ("card", "told"),
    [
        ("weapon 2/2", "weapon_broke weapon_equipped"),
        ("relic Passive: Your cards cost 1 less.", "relic_placed prices_changed"),
        ("world", "world_opened"),
    ],
)
def test_each_type_of_card_tells_of_its_arrival(card, told):
    game = Script(p1={"hand": [card], "weapon": "weapon 1/1"})
    assert story(game.run("play 0")) == f"card_played aether_changed {told}"


def test_an_exchange_is_one_step_that_carries_its_results():
    game = Script(p1={"weapon": "weapon 2/1"}, p2={"units": ["3/5"]}).run("attack p1 > p2.u0")
    unit, step = game.look_up("p2.u0.uid"), game.events[-1].step
    assert [event for event in game.events if event.step == step] == [
        events.Clashed(step, 0, unit),
        events.Damaged(step, 0, unit, 2, 3, "combat"),
        events.Damaged(step, unit, 0, 3, 27, "combat"),
        events.WeaponChanged(step, 0, 2, 0, None),
        events.WeaponBroke(step, 0, game.state.players[0].fallen[0].id),
    ]


def test_the_end_of_a_turn_is_told_in_order():
    assert story(Script(p1={"burn": 1, "frozen": True}).run("end")) == (
        "phase_changed damaged burn_faded freeze_faded aether_changed "
        "turn_started phase_changed aether_changed card_drawn phase_changed"
    )


@pytest.mark.parametrize(("sentence", "news"), [("Draw a card.", True), ("Burn a random enemy.", False)])
def test_a_draw_reveals_something_and_a_pick_among_one_does_not(sentence, news):
    game = Script(p1={"hand": [on_play(sentence)]}).run("play 0")
    assert any(map(events.reveals, game.events)) == news
