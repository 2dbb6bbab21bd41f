"""What holds for any cards, any house rules and any play."""

from hypothesis import given

from game.rules import passives
from game.rules.actions import END_TURN, TAKE_AETHER, Attack, Choose, Mulligan, Play, Use
from game.rules.engine import IllegalActionError, apply, new_match
from game.rules.legal import legal_actions, refusal
from game.rules.resolution import Resolution
from game.rules.targeting import fixtures
from tests.strategies import chances, positions, random_action, seeded, set_ups

LONGEST_MATCH = 5000


def play_out(state, chance):
    """Each action done, with its events."""
    for _ in range(LONGEST_MATCH):
        if state.winner is not None:
            return
        action = random_action(chance, state)
        yield action, apply(state, action)
    raise AssertionError("the match does not end")


def assert_within_limits(state):
    uids = [piece.uid for player in state.players for piece in (*player.hand, *player.units)]
    assert len(uids) == len(set(uids))
    for player in state.players:
        assert 0 <= player.aether <= 10
        assert len(player.units) <= 5
        assert player.hero.attack == (player.weapon.attack if player.weapon else 0)
        assert player.weapon is None or player.weapon.durability > 0
        for character in (player.hero, *player.units):
            assert character.attack >= 0
            assert 0 < character.health <= character.max_health
            assert bool(character.burn) == bool(character.burn_turns)
            assert not character.gone


def assert_passives_hold(state):
    fresh = state.clone()
    passives.refresh(Resolution(fresh))
    assert fresh == state


@seeded(150)
@given(set_ups, chances)
def test_limits_hold_until_the_match_ends(set_up, chance):
    state, _ = new_match(*set_up)
    for _, events in play_out(state, chance):
        steps = [event.step for event in events]
        assert steps == sorted(steps)
        if state.winner is None:
            assert_within_limits(state)
            assert_passives_hold(state)
    assert legal_actions(state) == []


def conceivable_actions(state):
    characters = [0, 1, *(unit.uid for player in state.players for unit in player.units)]
    cards = [piece.uid for player in state.players for piece in player.hand[:8]]
    targets = [None, *characters, *cards[:1]]
    pieces = [piece.uid for seat in (0, 1) for piece in fixtures(state, seat)]
    yield from map(Choose, range(-1, 4))
    yield from (END_TURN, TAKE_AETHER, Mulligan(), Mulligan(tuple(cards[:1])))
    yield from (Play(card, target) for card in cards + characters[:3] for target in targets)
    yield from (Use(unit, target) for unit in characters + pieces for target in targets)
    yield from (Attack(attacker, target) for attacker in characters for target in targets[1:])


@seeded(120)
@given(positions)
def test_listed_actions_succeed_and_all_others_change_nothing(state):
    before, legal = state.clone(), legal_actions(state)
    assert len(set(legal)) == len(legal)
    for action in legal:
        assert apply(state.clone(), action)
    for action in set(conceivable_actions(state)) - set(legal):
        try:
            apply(state, action)
        except IllegalActionError as error:
            reason = str(error)
        else:
            reason = None
        assert reason
        assert reason == refusal(state, action)
    assert state == before


@seeded(40)
@given(positions, chances)
def test_a_clone_plays_on_alone_and_the_same(state, chance):
    twin, written = state.clone(), repr(state)
    history = list(play_out(twin, chance))
    assert repr(state) == written
    assert [(action, apply(state, action)) for action, _ in history] == history
    assert state == twin


@seeded(40)
@given(set_ups, chances)
def test_the_same_seed_replays_the_same(set_up, chance):
    (first, dealt), (second, dealt_again) = new_match(*set_up), new_match(*set_up)
    assert dealt == dealt_again
    for action, events in play_out(first, chance):
        assert apply(second, action) == events
    assert first == second
