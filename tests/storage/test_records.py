import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.actions import END_TURN, Play
from game.storage.records import ActionRecord, MatchRecord, lend_pictures, match_from, record_of
from tests.matches import staged
from tests.storage.keeping import advance, picture, played
from tests.strategies import chances, json_values, seeded


def reopened(match):
    return match_from(msgspec.json.decode(msgspec.json.encode(record_of(match)), type=MatchRecord))


@pytest.mark.parametrize("seed", range(8))
def test_a_match_reopens_exactly_and_goes_on_the_same(seed):
    match = played(seed, 25)
    again = reopened(match)
    assert picture(again) == picture(match)
    assert again.setup.rules == match.setup.rules
    assert picture(advance(again, 500)) == picture(advance(match, 500))
    assert record_of(again) == record_of(match)


def test_a_record_carries_the_cards_of_a_position_and_what_they_make():
    match = staged({"hand": ["1/1 On Play: Summon 2 Saplings."], "relic": "relic"}, {"units": ["7/7 Guard."]})
    match.library.named("Sapling").custom = True
    again = reopened(match)

    again.do(Play(again.state.players[0].hand[0].uid))

    assert [unit.card.name for unit in again.state.players[0].units].count("Sapling") == 2
    assert again.state.players[1].units[0].attack == 7
    assert [card.name for card in again.library if card.custom] == ["Sapling"]


def test_custom_cards_borrow_the_pictures_that_still_exist(tmp_path):
    match, today = staged({"hand": ["1/1", "2/2"], "deck": []}, {"deck": []}), staged({"deck": ["9/9"]}, {"deck": []})
    for card in match.library:
        card.custom = True
    today.library["test-0"].picture = tmp_path / "mine.png"
    again = reopened(match)

    lend_pictures(today.library, again)

    assert [(card.attack, card.picture) for card in again.library] == [(1, tmp_path / "mine.png"), (2, None)]


def test_a_record_leaves_out_cards_that_the_match_cannot_use():
    assert "Sapling" not in [card.table["name"] for card in record_of(staged()).cards]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"actions": (ActionRecord("attack", 900, 1),)}, "action 1 cannot be played"),
        ({"actions": (ActionRecord("play"),)}, "does not say who acts"),
        ({"actions": (ActionRecord("concede", 7),)}, "does not say who acts"),
        ({"actions": (ActionRecord("juggle"),)}, '"juggle" is unknown'),
        ({"cards": ()}, "has no definition"),
        ({"house_rules": ("cheating",)}, "cheating"),
    ],
)
def test_a_record_that_makes_no_sense_says_why(change, message):
    with pytest.raises(ValueError, match=message):
        match_from(replace(record_of(played(1)), **change))


def test_an_overlong_card_text_is_refused():
    record = record_of(staged())
    record.cards[0].table["text"] = "Guard. " * 200
    with pytest.raises(ValueError, match="1000 characters"):
        match_from(record)


def small_record():
    match = staged({"hand": ["1/1 On Play: Summon a Sapling."], "weapon": "weapon 2/2"}, {"units": ["1/4"], "deck": []})
    match.do(Play(match.state.players[0].hand[0].uid))
    match.do(END_TURN)
    return msgspec.json.encode(record_of(advance(match, 3)))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


SMALL_RECORD = small_record()


@seeded(400)
@given(chances, json_values | st.integers(-3, 40))
def test_any_value_anywhere_opens_or_is_refused(chance, value):
    document = msgspec.json.decode(SMALL_RECORD)
    holder, key = chance.choice(list(places(document)))
    holder[key] = value
    try:
        record = msgspec.convert(document, MatchRecord)
        match = match_from(record)
    except ValueError:
        return
    assert len(match.moves) == len(record.actions)
    assert picture(reopened(advance(match, 3))) == picture(match)
