"""Matches that release 0.1.0 played, through build/pin_matches.py. They must go the same way in every later version.

Only the kinds of event and the fields which that release had are compared, so the rules are free to grow.
"""

import json
import lzma
from functools import cache
from pathlib import Path

import msgspec
import pytest

from build.pin_matches import every_card, plain, shown_by
from game.rules import statuses
from game.storage.records import MatchRecord, match_from

PINNED = json.loads(lzma.decompress((Path(__file__).with_name("released") / "pinned-0.1.0.json.xz").read_bytes()))
NUMBERS = range(len(PINNED["matches"]))


@cache
def replayed(number):
    return match_from(msgspec.convert(PINNED["matches"][number]["record"], MatchRecord))


def check(match, pinned):
    events = [each for each in match.events if type(each).__name__ in PINNED["events"]]
    for index, (now, then) in enumerate(zip(plain(events, PINNED["fields"]), pinned["events"], strict=True)):
        assert now == then, f"event {index}"
    assert plain(match.state, PINNED["fields"]) == pinned["state"]


@pytest.mark.parametrize("number", NUMBERS)
def test_a_pinned_match_has_the_same_events_and_ends_in_the_same_state(number):
    check(replayed(number), PINNED["matches"][number])


def test_between_them_they_use_every_released_event_card_and_house_rule():
    wanted = {
        *(f"event {kind}" for kind in PINNED["events"]),
        *(f"card {card}" for card in PINNED["cards"]),
        *(f"rule {name}" for name in PINNED["house_rules"]),
    }
    assert [len(PINNED[each]) for each in ("events", "cards", "house_rules")] == [36, 227, 5]
    assert not wanted.difference(*(shown_by(replayed(number)) for number in NUMBERS))


def test_released_cards_keep_their_ids_numbers_and_text():
    library = every_card()
    tables = {card["table"]["id"]: card["table"] for each in PINNED["matches"] for card in each["record"]["cards"]}
    for card_id in PINNED["cards"]:
        today = library.spec(library[card_id]).as_table()
        for key in tables[card_id].keys() - {"art", "flavor"}:
            assert today[key] == tables[card_id][key], card_id


def test_a_changed_rule_is_noticed(monkeypatch):
    monkeypatch.setattr(statuses, "BURN_TURNS", 1)
    burning = next(each for each in PINNED["matches"] if any(event["kind"] == "Burned" for event in each["events"]))
    with pytest.raises((AssertionError, ValueError)):
        check(match_from(msgspec.convert(burning["record"], MatchRecord)), burning)
