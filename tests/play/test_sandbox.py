import random

import pytest

from game.catalog.card_files import CardSpec, build
from game.catalog.library import built_in
from game.catalog.positions import PlacedUnit
from game.play.puzzles.files import Puzzle, read_puzzle
from game.play.sandbox import Sandbox
from game.rules.actions import Concede, Play
from game.rules.legal import legal_actions
from game.storage.workshop.puzzle_writing import add_puzzle

CARDS = list(built_in())


def test_every_built_in_card_can_be_played_at_once():
    for card in CARDS:
        state = Sandbox(card, built_in()).begin(0).state
        uid = state.players[0].hand[0].uid
        assert any(isinstance(action, Play) and action.card == uid for action in legal_actions(state)), card


@pytest.mark.parametrize("seed", range(8))
def test_any_table_that_is_played_to_can_be_copied_and_written_as_a_puzzle(tmp_path, seed):
    chance = random.Random(seed)
    sandbox = Sandbox(chance.choice(CARDS), built_in())
    sandbox.position.p1.hand = [card.name for card in chance.sample(CARDS, 10)]
    match = sandbox.begin(seed)
    for _ in range(40):
        if match.state.winner is None:
            match.do(chance.choice([each for each in legal_actions(match.state) if not isinstance(each, Concede)]))
    sandbox.copy_from(match.state)
    position = sandbox.position
    path = add_puzzle(
        tmp_path, Puzzle(title='A "quoted" ../title', world=position.world, p1=position.p1, p2=position.p2)
    )
    written, meant = read_puzzle(path, built_in()).begin(built_in()).state, sandbox.begin(0).state
    assert (written.players, written.world, path.parent) == (meant.players, meant.world, tmp_path)


def test_a_described_token_is_left_out_of_a_copied_table():
    entry = build(CardSpec("Hive", "relic", 1, text="On Play: Summon a 1/1 Bee."), "test")
    sandbox = Sandbox(entry.card, built_in().with_cards([entry]))
    match = sandbox.begin(0)
    match.do(Play(match.state.players[0].hand[0].uid))
    sandbox.copy_from(match.state)
    assert [len(state.players[0].units) for state in (match.state, sandbox.settle())] == [3, 2]


def test_units_that_a_passive_leaves_no_health_are_taken_off():
    entry = build(CardSpec("Blight", "relic", 1, text="Passive: Enemy units have -2/-2."), "test")
    sandbox = Sandbox(entry.card, built_in().with_cards([entry]))
    sandbox.position.p1.relic = "Blight"
    assert [[unit.health for unit in player.units] for player in sandbox.settle().players] == [[2, 3], [3, 5]]
    assert sandbox.notices == ['"Grove Wolf" cannot be in play: Passives leave it no Health.']


def test_a_unit_loses_health_that_only_a_passive_allowed():
    sandbox = Sandbox(CARDS[0], built_in())
    sandbox.position.p1.units = [PlacedUnit("Grove Wolf", health=3)]
    assert sandbox.settle().players[0].units[0].health == 2
