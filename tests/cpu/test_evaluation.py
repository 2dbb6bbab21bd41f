import pytest

from game.cpu.evaluation import score, win_chance
from tests.script import Script

BOARD = {"units": ["3/4", "2/5"]}


def worth(p1=None, p2=None, **more):
    return score(Script(BOARD | (p1 or {}), BOARD | (p2 or {}), **more).state, 0)


@pytest.mark.parametrize("status", ["Burn", "Void", "Freeze"])
@pytest.mark.parametrize("target", ["p2.u0", "p2"])
def test_a_status_on_an_enemy_is_a_gain(status, target):
    script = Script({"units": [f"2/2 Ability (0): {status} an enemy."], "health": 12}, BOARD | {"weapon": "weapon 4/2"})
    before = score(script.state, 0)
    assert score(script.run(f"use p1.u0 > {target}").state, 0) > before


def test_a_weapon_counts_for_its_attack_durability_and_text():
    weapons = ["weapon 2/1", "weapon 3/1", "weapon 3/3", "weapon 3/3 On Attack: Draw a card."]
    values = [worth(), *(worth({"weapon": weapon}) for weapon in weapons)]
    assert values == sorted(set(values))


def test_a_relic_counts_for_what_it_does():
    texts = ["Deal 3 damage to your characters.", "Heal your hero for 1.", "Summon 2 Saplings."]
    harmful, slight, strong = (worth({"relic": f"relic End of Turn: {text}"}) for text in texts)
    assert harmful < worth() < slight < strong


def test_a_world_favours_the_side_it_suits():
    world = "world End of Turn: Give your units +1/+1."
    assert worth(p2={"units": []}, world=world) > worth(p2={"units": []})
    assert worth({"units": []}, world=world) < worth({"units": []})


def test_an_empty_deck_counts_only_where_there_is_fatigue():
    assert worth({"deck": []}) < worth()
    assert worth({"deck": []}, rules={"no_fatigue": True}) == worth()


def test_win_chance_follows_the_match():
    script = Script({"units": ["6/6", "5/5"]}, {"health": 6})
    assert 0.9 < win_chance(script.state, 0) < 1
    assert win_chance(script.state, 0) + win_chance(script.state, 1) == pytest.approx(1)
    script.run("attack p1.u0 > p2")
    assert (win_chance(script.state, 0), win_chance(script.state, 1)) == (1, 0)
