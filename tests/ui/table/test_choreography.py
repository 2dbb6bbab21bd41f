import random

import pytest

from game.cli.notation import read_action
from game.rules import events as ev
from game.ui.table.arranging import Handling, arrange
from game.ui.table.board import Board
from game.ui.table.choreography import CUES
from game.ui.table.painting import draw_ground, draw_pieces
from game.ui.table.table import Table
from tests.matches import any_action, mixed, staged
from tests.mechanics import intricate
from tests.ui.driver import FRAME


def table_for(driver, match, speed="instant"):
    driver.app.settings.speed = speed
    return Table(match, driver.app.audio, driver.app.settings)


def frames(table, seconds=FRAME):
    """Plays the queue out, pausing after each frame."""
    while not table.director.idle:
        table.update(seconds)
        arrange(table.stage, Handling())
        yield


def do(table, *actions):
    for action in actions:
        table.do(read_action(table.match.state, action))


def test_every_kind_of_event_has_choreography():
    assert set(CUES) == set(ev.Event.__subclasses__())


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("begin", [mixed, intricate])
def test_the_board_equals_the_core_whenever_the_queue_drains(driver, begin, seed):
    match, chance = begin(seed), random.Random(seed)
    table = table_for(driver, match, "instant" if seed % 4 else "fast")
    while match.state.winner is None:
        if match.undo_obstacle() is None and chance.random() < 0.15:
            match.undo()
            table.catch_up()
        else:
            table.do(any_action(match.state, chance))
        if match.state.winner is None and chance.random() < 0.3:
            table.update(0.1)  # the next move is made in mid-animation
            continue
        list(frames(table, 0.2))
        assert table.stage.board == Board.of(match.state)


EVERYTHING = (
    "3/9 Echo. On Play: Burn a random enemy. Freeze all enemy units. Void the enemy hero. Give your units +1/+1. "
    "Give this unit Stealth. Heal your hero for 2. Summon a Sapling. Add a Sapling to your hand. Gain 1 Aether. "
    "Give your Weapon +1/+0. Silence all enemy units. Destroy a random enemy unit. Return all enemy units to their "
    "owner's hand. Draw a card. Burn your hero. Freeze your hero."
)
LOOP = "1/5 When this unit takes damage, heal this unit for 1. Deal 1 damage to this unit."


def novelties(driver, drawn):
    """Tables about to play an action of random play, for each that has a kind of event not yet drawn."""
    for seed in range(12):
        match, chance = intricate(seed), random.Random(seed)
        while match.state.winner is None and drawn != set(CUES):
            kinds = set(map(type, match.do(any_action(match.state, chance))))
            if kinds - drawn:
                table = table_for(driver, match.up_to(len(match.moves) - 1), "normal")
                table.do(match.moves[-1].action)
                yield table, kinds


@pytest.mark.parametrize("calm", [False, True])
def test_every_kind_of_event_is_drawn_and_heard_as_it_plays(driver, monkeypatch, calm):
    driver.app.settings.reduced_motion = calm
    hand = [
        "weapon 2/1",
        "relic Passive: Your units cost 1 less.",
        "world End of Turn: Gain 1 Aether.",
        EVERYTHING,
        "weapon 1/1",
    ]
    match = staged({"health": 9, "hand": hand, "units": ["1/1"]}, {"units": ["1/1", "1/9"], "deck": []})
    opening = next(each for each in map(mixed, range(50)) if each.setup.rules.mulligan)
    looping = staged({"units": [LOOP]}, {"units": ["1/9"]})
    scripts = [
        (match, ["play 0"] * 5 + ["attack p1.u0 > p2", "end", "concede"], 0.09),
        (opening, ["mulligan 0", "keep"], 0.2),
        (looping, ["attack p1.u0 > p2.u0"], 9),
    ]
    heard, canvas, play = set(), driver.app.window.canvas, driver.app.audio.play
    monkeypatch.setattr(driver.app.audio, "play", lambda name, volume=1: (heard.add(name), play(name, volume)))
    for each, actions, seconds in scripts:
        table = table_for(driver, each, "normal")
        do(table, *actions)
        for _ in frames(table, seconds):
            draw_ground(canvas, table)
            draw_pieces(canvas, table, Handling())
    drawn = {type(event) for each, _, _ in scripts for event in each.events}
    for table, kinds in novelties(driver, drawn):
        drawn |= kinds
        for _ in frames(table, 0.15):
            draw_ground(canvas, table)
            draw_pieces(canvas, table, Handling())
    assert drawn == set(CUES)
    assert {"armour", "steal", "offer", "counter", "dice"} <= heard
    assert {"burn", "freeze", "void", "silence", "echo", "weapon-break", "fatigue", "world", "coin"} <= heard


def healths(table):
    return tuple(unit.health for side in table.stage.board.sides for unit in side.units)


def test_numbers_change_on_impact_and_not_before(driver):
    table = table_for(driver, staged({"units": ["2/5"]}, {"units": ["1/5"]}), "normal")
    do(table, "attack p1.u0 > p2.u0")
    attacker = table.match.state.players[0].units[0].uid
    seen = [(healths(table), table.stage.sprite(attacker).offset.length()) for _ in frames(table)]
    impact = next(index for index, (health, _) in enumerate(seen) if health != (5, 5))
    assert seen[impact][0] == (4, 3)
    assert seen[impact][1] > 0.7 * max(reach for _, reach in seen) > 50


def test_the_hits_of_one_step_land_together(driver):
    match = staged({"hand": ["1/9 On Play: Deal 2 damage to all enemy units."]}, {"units": ["1/3", "1/4", "1/5"]})
    table = table_for(driver, match, "normal")
    do(table, "play 0")
    assert {healths(table)[-3:] for _ in frames(table)} == {(3, 4, 5), (1, 2, 3)}


def test_a_card_that_the_cpu_plays_stays_on_show_long_enough_to_read(driver):
    table = table_for(driver, staged({}, {"hand": ["1/1 On Play: Draw a card."]}), "fast")
    do(table, "end", "play 0")
    list(frames(table))
    assert table.stage.on_show.to_be_read
    assert table.stage.on_show.seconds > 2


def test_the_board_remembers_how_far_a_weapon_was_lowered_below_zero(driver):
    match = staged({"weapon": "weapon 1/3", "hand": ["1/1 On Play: Give your Weapon -3/+0."]})
    table = table_for(driver, match)
    do(table, "play 0")
    list(frames(table))
    assert table.stage.board.sides[0].weapon.below_zero == 2
    assert table.stage.board == Board.of(match.state)


@pytest.mark.parametrize(
    "text", ["Give this unit +2/+0.", "Deal 1 damage to this unit.", "Give this unit Guard.", "Freeze this unit."]
)
def test_words_stay_over_their_unit_wherever_it_was_dropped_and_however_the_row_moves(driver, monkeypatch, text):
    table = table_for(driver, staged({"hand": [f"1/5 On Play: {text} Summon 3 Saplings."]}))
    stage, canvas, places = table.stage, driver.app.window.canvas, []
    stage.cards[table.match.state.players[0].hand[0].uid].at.update(1700, 600)
    do(table, "play 0")
    for _ in range(30):
        table.update(FRAME)
        arrange(stage, Handling())
    monkeypatch.setattr(canvas, "put", lambda _surface, at, *_, **__: places.append(at[0]))
    stage.timeline.draw(canvas)
    assert places[-1] == pytest.approx(stage.place_of(stage.board.sides[0].units[0].uid).x)
