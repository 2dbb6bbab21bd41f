import random
import re

import pytest

from game.catalog.library import built_in
from game.play.puzzles.exercise import PLAYER
from game.play.tutorial.lessons import lessons
from game.play.tutorial.names import move_named, names_in
from game.play.tutorial.walkthrough import Walkthrough
from game.rules.events import ChancePicked
from game.rules.legal import legal_actions

each_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


@each_lesson
@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_learner_tries_the_lesson_is_won_on_its_last_move(lesson, seed):
    match, walk, whim = lesson.begin(built_in()), Walkthrough(lesson), random.Random(seed)
    while match.state.winner is None:
        state = match.state
        allowed = [action for action in legal_actions(state) if walk.objection(state, action) is None]
        assert set(allowed) == set(walk.expected(state)), walk.step.say
        if walk.is_reading:
            walk.advance()
        else:
            action = whim.choice(allowed)
            walk.record(state, action)
            match.do(action)

    assert match.state.winner == PLAYER
    assert len(match.moves) == sum(len(step.do + step.enemy) for step in lesson.step)
    assert not any(isinstance(event, ChancePicked) for event in match.events)


def test_there_are_six_lessons_and_few_enough_words_to_read_in_seven_minutes():
    words = sum(len(step.say.split()) for lesson in lessons() for step in lesson.step)
    assert len({lesson.id for lesson in lessons()}) == 6
    assert words / 200 <= 7


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("play Nothing", "not on the table"),
        ("attack Sapling", "not a move"),
        ("eat Sapling", "not a"),
        ("choose Sapling", "not on offer"),
    ],
)
def test_a_misspelt_move_is_named(text, reason):
    with pytest.raises(ValueError, match=reason):
        move_named(lessons()[0].begin(built_in()).state, text)


@each_lesson
def test_the_words_of_every_step_name_each_move_that_it_accepts_and_offer_no_choice(lesson):
    for step in (step for step in lesson.step if step.do):
        for move in step.do:
            for name in names_in(move) or ["end"]:
                assert set(name.lower().split()) - {"the", "of", "their", "your"} & words_of(step.say), (name, step.say)
        assert not words_of(step.say) & {"please", "everything", "anything", "whichever", "either"}, step.say


def words_of(text):
    return set(re.findall(r"[a-z]+", text.lower()))
