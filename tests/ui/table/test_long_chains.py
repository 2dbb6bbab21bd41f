from itertools import pairwise

import pytest

from game.ui.scenes.log import LogScene
from game.ui.scenes.match import MatchScene
from game.ui.table.board import Board
from game.ui.table.director import SKIPPED_A_FRAME
from tests.matches import staged
from tests.ui.table.test_choreography import do, frames, table_for

PHOENIX = "1/1 On Death: Summon a Test 1. Deal 1 damage to all units."
STORM = "1/999 When a unit takes damage, heal a random unit for 1." + " Deal 1 damage to a random unit." * 28
SPARK = "1/999 On Play: Deal 1 damage to all units."


def looping(**enemy):
    return staged({"units": [PHOENIX], "hand": ["1/1"]}, {"units": ["1/999"], **enemy})


def test_a_loop_starts_at_the_usual_pace_then_hurries_and_is_over_in_seconds(driver):
    table = table_for(driver, looping(), "normal")
    do(table, "attack p1.u0 > p2.u0")
    paces = [table.director.hurry for _ in frames(table, 0.1)]
    assert set(paces[:60]) == {1}
    assert max(paces) >= 8
    assert len(paces) * 0.1 < 20
    assert table.stage.board == Board.of(table.match.state)


def test_a_click_skips_a_long_chain_and_does_nothing_else(driver):
    driver.app.settings.speed = "normal"
    scene = driver.open(MatchScene(driver.app, looping()))
    do(scene.table, "attack p1.u0 > p2.u0")
    driver.tick(30)
    driver.draw()
    driver.click(driver.spot("card", scene.match.state.players[0].hand[0].uid))
    assert scene.gestures.current is None
    driver.until(lambda: scene.table.director.idle, frames=150)
    assert scene.stage.board == Board.of(scene.match.state)
    assert any("200 abilities" in line.text for line in scene.table.chronicle.entries[-1].lines)
    driver.draw()


def test_an_ordinary_action_is_not_skipped_since_a_click_then_is_the_next_move(driver):
    table = table_for(driver, staged({"hand": [SPARK], "units": ["1/1"] * 4}, {"units": ["1/1"] * 5}), "normal")
    do(table, "play 0")
    assert not any(table.director.skip() for _ in frames(table, 0.1))


def test_a_skip_stops_at_the_next_turn(driver):
    match = staged({"units": [PHOENIX, "1/999 End of Turn: Deal 1 damage to all units."]})
    table = table_for(driver, match, "normal")
    do(table, "end")
    assert table.director.skip()
    assert sum(table.stage.board.active == 1 for _ in frames(table, 0.1)) > 5


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_no_frame_takes_more_than_its_share_of_a_cascade(driver, monkeypatch, speed):
    table, landed = table_for(driver, staged({"units": [STORM] * 4, "hand": [SPARK]}), speed), []
    monkeypatch.setattr(table.chronicle, "record", landed.append)
    do(table, "play 0")
    counts = [0, *(len(landed) for _ in frames(table, 0.1))]
    assert counts[-1] == len(table.match.events) > 10_000
    assert max(after - before for before, after in pairwise(counts)) <= 2 * SKIPPED_A_FRAME
    assert table.stage.board == Board.of(table.match.state)


def test_the_log_of_a_loop_opens_at_its_last_line(driver, monkeypatch):
    scene, canvas, written = driver.open(MatchScene(driver.app, looping())), driver.app.window.canvas, []
    do(scene.table, "attack p1.u0 > p2.u0")
    driver.settle()
    log = driver.open(LogScene(driver.app, scene.table))
    driver.draw()
    monkeypatch.setattr(canvas, "text", lambda text, *_, **__: written.append(text))
    log.widgets[0].draw(canvas)
    lines = [line.text for line in scene.table.chronicle.entries[-1].lines]
    assert 20 < len(written) < 40
    assert written == lines[-len(written) :]


def test_a_few_slow_events_can_be_skipped_too(driver):
    table = table_for(driver, staged({"hand": ["1/1 On Play: Your opponent mills 10 cards."]}), "normal")
    do(table, "play 0")
    skips = [table.director.skip() for _ in frames(table, 0.1)]
    assert 0 < len(skips) - skips.index(True) < 5
    assert table.stage.board == Board.of(table.match.state)
