"""With the wildest legal cards, thinking ends within a count of work. No test here reads a clock."""

import pytest

from game.cpu import hint as hinting
from game.cpu.levels import LEVELS, decide
from game.cpu.lookahead import MOST_NODES, Lookahead
from game.play import review
from game.play.puzzles import solver
from game.play.puzzles.referee import next_move
from game.rules import resolution
from game.rules.actions import END_TURN, Attack
from game.rules.legal import refusal
from game.rules.view import view_of
from tests.script import Script

STORM = "(0) 1/999 When a unit takes damage, heal a random unit for 1." + " Deal 1 damage to a random unit." * 28
ECHOES = "(0) 1/999" + " When a unit takes damage, heal all units for 9." * 9 + " Deal 1 damage to all units." * 18
HOARD = "(0) 1/999 When a unit takes damage, deal 1 damage to all units." + " Add 5 Saplings to your hand." * 30
SPARKS = [f"(0) 1/{999 - each} On Play: Deal 1 damage to all units." for each in range(5)]
DUSK = "relic End of Turn: Deal 1 damage to all units."
WILD = {
    "random picks": ({"units": [STORM] * 2, "hand": SPARKS}, {"units": [STORM] * 2}),
    "triggers in every step, and at the turn's end": (
        {"units": [ECHOES] * 4, "hand": SPARKS, "relic": DUSK},
        {"units": [ECHOES] * 5},
    ),
    "thousands of cards in hand": ({"units": [HOARD] * 2, "hand": SPARKS}, {"units": [HOARD] * 2}),
}
WIDE = (
    {"hand": [f"(0) 1/{each + 1} On Play: Deal 1 damage to a character." for each in range(300)]},
    {"units": ["2/9"] * 5},
)
SMALL_BUDGET = 5000


@pytest.fixture
def runs(monkeypatch):
    """The events of each action that is resolved, by whatever path."""
    lists, begin = [], resolution.Resolution.__init__
    monkeypatch.setattr(
        resolution.Resolution, "__init__", lambda run, *more: (begin(run, *more), lists.append(run.events))[0]
    )
    return lists


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", WILD)
def test_a_level_keeps_to_its_budget(name, level, runs):
    state = Script(*WILD[name]).state
    action = decide(view_of(state, 0), level, Lookahead(most_nodes=SMALL_BUDGET))
    assert refusal(state, action) is None
    assert sum(map(len, runs)) < 200_000


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("position", [WILD["random picks"], WIDE], ids=["long actions", "many actions"])
def test_a_level_that_cannot_try_everything_still_plays(position, level):
    look = Lookahead()
    assert decide(view_of(Script(*position).state, 0), level, look) != END_TURN
    assert look.nodes < 2 * MOST_NODES


@pytest.mark.parametrize("name", WILD)
def test_the_hint_and_the_review_keep_to_their_budgets(name, runs, monkeypatch):
    for module in (hinting, review):
        monkeypatch.setattr(module, "MOST_NODES", SMALL_BUDGET)
    state = Script(*WILD[name]).state
    assert refusal(state, hinting.hint(view_of(state, 0)).actions[0]) is None
    review.judge(review.Choice(0, state, (Attack(state.players[0].units[0].uid, 1), END_TURN)))
    assert sum(map(len, runs)) < 800_000


@pytest.mark.parametrize("name", WILD)
def test_the_solver_gives_up(name, runs, monkeypatch):
    monkeypatch.setattr(solver, "MOST_POSITIONS", SMALL_BUDGET)
    assert "too large" in next_move("win", Script(*WILD[name]).state, True).sentence
    assert sum(map(len, runs)) < 200_000


def test_the_solver_follows_a_draw_of_the_whole_deck():
    state = Script({"deck": ["(99) 1/1"] * 1000, "hand": ["1/1 On Play: Draw 999 cards."]}).state
    assert "no sure solution" in next_move("win", state, True).sentence
