"""How a hint is drawn."""

import pytest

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


def test_a_summoned_attacker_stands_as_a_ghost(driver, drawn):
    hint_at(driver, {"weapon": "weapon 2/2 On Attack: Summon a Sapling. Give your units Haste."})
    arrows, ghosts = drawn()
    assert (len(arrows), ghosts) == (2, ["Sapling"])


def test_a_summoned_enemy_is_aimed_at_in_its_own_row(driver, drawn):
    enemy = {"health": 5, "units": ["0/1 Guard. On Death: Summon a Sapling. Give your units Guard."]}
    scene = hint_at(driver, {"units": ["1/5", "1/5", "5/5"]}, enemy)
    arrows, ghosts = drawn()
    assert ghosts == ["Sapling"]
    assert scene.stage.zones.far.row.collidepoint(arrows[1][1])


def test_the_arrows_give_way_to_a_refusal(driver, drawn):
    hint_at(driver, {"units": ["3/3"]}, {"health": 3})
    driver.scene.undo()
    assert not drawn()[0]
    driver.tick(200)
    assert drawn()[0]
