"""Every treasure and trick makes a difference to a fight."""

from functools import cache
from random import Random

import pytest

from game.play.expedition import fights
from game.play.expedition.content import expedition_content
from game.rules.actions import EndTurn
from game.rules.legal import legal_actions
from tests.play.expedition.runs import at_a

DECK = [
    *("cinder-whelp", "snowdrift-hare", "gnawing-leech", "pebbleback", "reedrunner-rat", "slag-cleaver"),
    *("daybreak-rooster", "acorn-hoarder", "wickskull", "soot-newt^mighty", "hired-muscle", "veil-raven"),
] * 2


@cache
def course(treasure, seed, trick=""):
    """What can be seen after each move of a game in which both sides do all that they can."""
    run, dice, seen = at_a("fight", "stone-1", trick, champion="wild", seed=str(seed)), Random(seed), []
    run.deck, run.treasures = DECK, [treasure]
    match = fights.start_match(run, expedition_content())
    while match.state.winner is None:
        actions = legal_actions(match.state)
        match.do(dice.choice([each for each in actions if not isinstance(each, EndTurn)] or actions))
        seen += [
            (
                side.hero.health,
                side.hero.attack,
                side.aether,
                len(side.hand),
                [(u.attack, u.health) for u in side.units],
            )
            for side in match.state.players
        ]
    return seen


@pytest.mark.parametrize("treasure", [card.id for card in expedition_content().treasures])
def test_a_treasure_changes_the_course_of_a_fight(treasure):
    assert any(course(treasure, seed) != course("none", seed) for seed in range(12))


@pytest.mark.parametrize("trick", [card.id for card in expedition_content().tricks])
def test_a_trick_changes_the_course_of_a_fight(trick):
    assert any(course("none", seed, trick) != course("none", seed) for seed in range(12))


def test_the_comparison_sees_nothing_in_a_card_that_does_nothing():
    assert course("veilfinder-compass", 0) == course("none", 0)  # it waits for a World, and there is none
