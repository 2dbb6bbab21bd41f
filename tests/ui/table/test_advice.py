"""How a hint is drawn."""

import pytest
from msgspec.structs import replace

from game.rules.actions import Attack
from game.ui.scenes.match import MatchScene
from game.ui.table import advice
from tests.matches import staged


@pytest.fixture
def drawn(driver, monkeypatch):
    """Draws a frame, and gives the hint's arrows as (start, end) and the names of its ghosts."""
    arrows, ghosts, token = [], [], advice.unit_token
    monkeypatch.setattr(advice, "draw_arrow", lambda _canvas, start, end, *_: arrows.append((start, end)))
    monkeypatch.setattr(
        advice, "unit_token", lambda canvas, card, **how: ghosts.append(card.name) or token(canvas, card, **how)
    )

    def drawn():
        arrows.clear()
        ghosts.clear()
        driver.draw()
        return arrows[::-1], ghosts

    return drawn


def hint_at(driver, *sides):
    scene = driver.open(MatchScene(driver.app, staged(*sides)))
    driver.push_button("Hint")
    return scene


def test_a_hint_shows_one_step_at_a_time_each_with_its_sentence(driver, drawn):
    enemy = {"health": 5, "units": ["0/1 Guard. On Death: Summon a Sapling. Give your units Guard."]}
    scene, captions = hint_at(driver, {"units": ["1/5", "1/5", "5/5"]}, enemy), []
    while step := scene.advice.step:
        assert [start for start, _ in drawn()[0]] == [scene.stage.sprite(step.attacker).at]
        captions.append(scene.advice.caption)
        scene.attempt(step)
        scene.table.catch_up()
    assert [title for title, _ in captions] == [f"Step {n} of 3: a win this turn" for n in (1, 2, 3)]
    assert captions[1][1].startswith("Attack their Sapling with your ")
    assert captions[2][1] == "Attack the enemy hero with your Test 2. That wins the match."


def test_a_unit_to_be_played_stands_as_a_ghost_and_may_be_dropped_anywhere(driver, drawn):
    scene = hint_at(driver, {"hand": ["2/2 Haste."], "units": ["0/1"]}, {"health": 2})
    assert drawn()[1] == ["Test 1"]
    driver.perform(replace(scene.advice.step, at=0))
    assert isinstance(scene.advice.step, Attack)


def test_another_move_ends_the_hint(driver):
    scene = hint_at(driver, {"units": ["2/2", "2/2"]}, {"health": 4, "units": ["0/9"]})
    own, other = (player.units[0].uid for player in scene.match.state.players)
    driver.perform(Attack(own, other))
    assert not scene.advice.wanted


@pytest.mark.parametrize(("health", "asks"), [(2, False), (4, False), (5, True)])
def test_attack_now_is_not_asked_when_the_attacks_win(driver, health, asks):
    scene = driver.open(MatchScene(driver.app, staged({"units": ["2/2", "2/2"], "hand": ["1/1"]}, {"health": health})))
    scene.attempt(Attack(scene.match.state.players[0].units[0].uid, 1))
    assert (driver.scene is not scene, len(scene.match.moves)) == (asks, not asks)


def test_the_arrows_give_way_to_a_refusal(driver, drawn):
    hint_at(driver, {"units": ["3/3"]}, {"health": 3})
    driver.scene.undo()
    assert not drawn()[0]
    driver.tick(200)
    assert drawn()[0]
