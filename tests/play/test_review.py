from msgspec.structs import replace

from game.play.review import Line, Mistake, chances, choices, costliest, judge
from game.rules.actions import END_TURN, Attack, Choose, Concede, Play
from tests.matches import staged


def unit(match, seat, index=0):
    return match.state.players[seat].units[index].uid


def mistakes(match):
    return costliest(filter(None, map(judge, choices(match, 0))))


def test_a_missed_lethal_comes_with_the_line_that_wins():
    match = staged({"units": ["3/3"], "hand": ["2/1 Haste."]}, {"health": 5})
    match.do(Attack(unit(match, 0), 1))
    match.do(END_TURN)

    (mistake,) = mistakes(match)

    assert mistake.lethal
    retry = match.up_to(mistake.move)
    for action in mistake.better.actions:
        retry.do(action)
    assert retry.state.winner == 0
    assert match.state.winner is None


def test_conceding_is_a_mistake_only_with_a_win_in_hand():
    for health, expected in ((3, [True]), (30, [])):
        match = staged({"units": ["3/3"]}, {"health": health})
        match.do(Concede(0))
        assert [each.lethal for each in mistakes(match)] == expected


def test_leaving_the_enemy_a_certain_win_is_found():
    match = staged({"units": ["5/5"], "health": 4}, {"units": ["4/2"]})
    saving = Attack(unit(match, 0), unit(match, 1))
    match.do(Attack(unit(match, 0), 1))
    match.do(END_TURN)

    (mistake,) = mistakes(match)

    assert (mistake.lethal, mistake.played.chance, mistake.better.actions[0]) == (False, 0, saving)


def test_a_good_turn_and_a_winning_turn_are_not_faulted():
    match = staged({"units": ["3/3"]}, {"health": 6})
    for action in (Attack(unit(match, 0), 1), END_TURN, END_TURN, Attack(unit(match, 0), 1)):
        match.do(action)
    assert [choice.move for choice in choices(match, 0)] == [0]
    assert mistakes(match) == []
    assert (chances(match, 0)[-1], chances(match, 1)[-1], len(chances(match, 0))) == (1, 0, 5)


def test_a_lethal_that_hid_in_the_deck_is_missed_only_once_drawn():
    def passing(*, after_drawing):
        match = staged({"hand": ["1/1 On Play: Draw a card."], "deck": ["9/1 Haste."] * 3}, {"health": 9})
        if after_drawing:
            match.do(Play(match.state.players[0].hand[0].uid))
        match.do(END_TURN)
        return [each.move for each in mistakes(match) if each.lethal]

    assert passing(after_drawing=False) == []
    assert passing(after_drawing=True) == [1]


def test_three_turns_are_named_with_missed_lethals_first():
    def costing(turn, cost):
        return Mistake(turn, turn, False, Line((), "", 0.9 - cost), Line((), "", 0.9))

    lethal = replace(costing(6, 0.01), lethal=True)
    found = [costing(1, 0.1), costing(2, 0.5), costing(2, 0.4), costing(3, 0.2), lethal]
    assert costliest(found) == [lethal, costing(2, 0.5), costing(3, 0.2)]
    assert costliest([costing(1, 0.01)]) == []


def test_a_wrong_answer_to_a_choice_is_a_missed_lethal():
    modes = "1/1 On Play: Choose one: Gain 1 Armour; or Deal 2 damage to the enemy hero."
    match = staged({"hand": [modes]}, {"health": 2})
    for action in (Play(match.state.players[0].hand[0].uid), Choose(0), END_TURN):
        match.do(action)
    (mistake,) = mistakes(match)
    assert (mistake.lethal, mistake.better.actions[-1]) == (True, Choose(1))
