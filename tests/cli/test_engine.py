"""The engine protocol."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.engine import Session, serve
from game.cpu.levels import LEVELS
from tests.script import card_table
from tests.strategies import json_values, seeded

ROOT = Path(__file__).parents[2]
CARDS = [
    card_table("2/3 Guard. On Play: Burn an enemy. Ability (1): Heal a unit for 1.", "Imp"),
    card_table("weapon 3/2", "Axe"),
    card_table("relic", "Idol"),
    card_table("world Passive: Your units have +0/+1.", "Moor"),
]
POSITION = {
    "world": "Moor",
    "p1": {"hand": ["Imp", "Idol"], "deck": ["Axe", "Imp"], "weapon": "Axe", "units": ["Imp"]},
    "p2": {"health": 3, "turns": 4, "relic": "Idol"},
}
SETUP = {"op": "setup", "cards": CARDS, "position": POSITION}
FILLER = [card_table("1/1", f"Filler {number}") for number in range(15)]
DECK = [card["name"] for card in FILLER] * 2
NEW = {"op": "new", "cards": FILLER, "decks": [DECK, DECK]}


class Client:
    def __init__(self):
        self.session = Session()

    def ask(self, request):
        line = request if isinstance(request, bytes) else json.dumps(request).encode()
        return json.loads(msgspec.json.encode(self.session.answer(line)))

    def act(self, action):
        return self.ask({"op": "act", "action": action})


@pytest.fixture
def engine():
    client = Client()
    assert client.ask(SETUP)["ok"]
    return client


def placed(**p1):
    return SETUP | {"position": {"p1": p1}}


def test_setup_replies_with_the_position_and_every_legal_action():
    reply = Client().ask(SETUP)
    calm = {"burn": 0, "frozen": False, "void": False}
    imp = {"name": "Imp", "attack": 2, "health": 4, "max_health": 4, "keywords": ["guard"], "silenced": False}
    own = reply["state"].pop("p1")
    assert own.pop("units")[0].items() >= (imp | calm).items()
    assert own == calm | {
        "uid": 0, "health": 30, "aether": 10, "turns": 10, "hand": ["Imp", "Idol"], "deck": ["Axe", "Imp"],
        "relic": None, "weapon": {"name": "Axe", "attack": 3, "durability": 2},
        "max_health": 30, "armour": 0, "attacked": False, "traits": [], "costs": [1, 1], "fallen": [],
        "spare_aether": 0, "power": None, "treasures": [],
    }  # fmt: skip
    assert reply["state"].pop("p2").items() >= {"health": 3, "aether": 0, "relic": "Idol", "weapon": None}.items()
    assert reply["state"] == {"active": "p1", "phase": "play", "winner": None, "world": "Moor"} | {
        "choice": None,
        "counters": {},
    }
    assert reply["legal"] == [
        "play 0 > p2",
        "play 1",
        "use p1.u0 > p1.u0",
        "attack p1.u0 > p2",
        "attack p1 > p2",
        "end",
    ]
    assert reply["events"] == []


def test_the_top_card_is_listed_first(engine):
    engine.act("end")
    assert engine.act("end")["state"]["p1"]["hand"][-1] == "Axe"


def test_a_finished_match_has_no_actions(engine):
    reply = engine.act("attack p1 > p2")
    assert (reply["state"]["winner"], reply["legal"], reply["events"][-1]["type"]) == ("p1", [], "game_ended")
    assert (
        engine.act("end") == engine.ask({"op": "think", "level": "easy"}) == {"ok": False, "error": "The match is over"}
    )


@pytest.mark.parametrize("action", ["play 0 at 0 > p2", " PLAY  0 At 0>P2\t"])
def test_case_and_spacing_of_an_action_do_not_matter(engine, action):
    assert engine.ask({"op": " ACT", "action": action})["state"]["p2"]["burn"] == 1


def test_null_is_the_same_as_leaving_a_key_out():
    nulls = {"seed": None, "rules": None, "cards": [CARDS[2] | {"text": None, "attack": None}]}
    position = {"active": None, "p2": None, "p1": dict.fromkeys(["health", "aether", "hand", "units"])}
    assert Client().ask({"op": "setup", "position": position} | nulls) == Client().ask({"op": "setup", "position": {}})


@pytest.mark.parametrize("seed", [1, -1, 10**40])
def test_a_seed_gives_one_deal(seed):
    first, again, other = (Client().ask(NEW | {"seed": each}) for each in (seed, seed, seed + 1))
    assert first == again != other
    assert [len(first["state"][seat]["hand"]) for seat in ("p1", "p2")] == [4, 4]


def test_the_mulligan_is_spelled_with_hand_places():
    client = Client()
    reply = client.ask(NEW | {"rules": {"mulligan": True}})
    assert (reply["state"]["phase"], reply["legal"][0], reply["legal"][-1]) == ("mulligan", "keep", "mulligan 0 1 2")
    assert [event["type"] for event in client.act("mulligan 2 0")["events"]].count("card_put_back") == 2
    assert client.act("keep")["state"]["phase"] == "play"


def test_the_listed_cards_and_decks_can_be_sent_back():
    client = Client()
    cards, decks = client.ask({"op": "cards"})["cards"], client.ask({"op": "decks"})["decks"]
    name = next(iter(decks))
    by_name = client.ask({"op": "new", "decks": [name, name.upper()]})
    assert by_name["ok"]
    assert client.ask({"op": "new", "decks": [decks[name]] * 2, "cards": cards}) == by_name


def test_a_card_hides_a_built_in_one_for_one_match():
    client = Client()
    card = next(card for card in client.ask({"op": "cards"})["cards"] if card["type"] == "unit")
    setup = {"op": "setup", "position": {"p1": {"units": [card["name"]]}}}
    hidden = client.ask(setup | {"cards": [card_table("77/77", card["name"])]})
    assert hidden["state"]["p1"]["units"][0]["attack"] == 77
    assert client.ask(setup)["state"]["p1"]["units"][0]["attack"] < 77


@pytest.mark.parametrize("level", LEVELS)
def test_think_names_a_legal_action_and_does_not_do_it(level):
    client = Client()
    legal = client.ask(SETUP)["legal"]
    reply = client.ask({"op": "think", "level": level})
    assert reply["action"].replace(" at 0", "") in legal
    assert client.ask({"op": "think", "level": level}) == reply
    assert client.act(reply["action"])["ok"]


@pytest.mark.parametrize("asked", [{"op": "act", "action": "end"}, {"op": "think", "level": "easy"}])
def test_a_match_must_be_started_first(asked):
    assert "no match yet" in Client().ask(asked)["error"]


BAD_REQUESTS = [
    (b"end", "one JSON object"),
    (b'{"op":"cards"} {"op":"cards"}', "one JSON object"),
    (b'{"op":"act","action":"\xff"}', "one JSON object"),
    (b'{"op":"act","action":"\\ud800"}', "one JSON object"),
    (b'{"op":"setup","seed":NaN}', "one JSON object"),
    (b'{"op":"setup","seed":1e999}', "out of range"),
    (b'{"op":"setup","seed":' + b"9" * 5000 + b"}", "out of range"),
    (b"[" * 100_000, "nested too deeply"),
    (b'{"op":"setup","cards":' + b"[" * 600 + b"]" * 600 + b"}", "nested too deeply"),
    (b" " * 5_000_001, "at most 5 MB"),
    (None, '"op" is new'),
    ([], '"op" is new'),
    ({"op": ["act"]}, '"op" is new'),
    ({"op": "redo"}, '"op" is new'),
    ({"op": "act"}, 'missing "action"'),
    ({"op": "act", "action": 3}, "action: expected text"),
    *(({"op": "act", "action": text}, "not an action") for text in ("", "play -1", "play " + "9" * 5000, "attack p1")),
    ({"op": "act", "action": "play 2"}, "no card 2"),
    ({"op": "act", "action": "use p1.u1"}, "no unit p1.u1"),
    ({"op": "act", "action": "play 0"}, "Choose an enemy"),
    ({"op": "think", "level": "god"}, "the levels are easy"),
    ({"op": "new"}, 'missing "decks"'),
    (NEW | {"decks": [DECK]}, "length 2"),
    (NEW | {"decks": [DECK, DECK[1:]]}, "Deck 2: a deck needs at least 30"),
    (NEW | {"decks": ["nonesuch", DECK]}, "Deck 1: there is no deck"),
    (NEW | {"seed": "7"}, "seed: expected a whole number"),
    (NEW | {"seed": True}, "seed: expected a whole number"),
    (NEW | {"rules": {"free_ordr": True}}, 'no key "free_ordr"'),
    (NEW | {"rules": {"free_order": 1}}, "expected true or false"),
    (SETUP | {"cards": [CARDS[0] | {"cost": "1"}]}, 'card "Imp": cost: expected a whole number'),
    (SETUP | {"cards": [CARDS[0] | {"text": "Flying."}]}, 'card "Imp": at "Flying"'),
    (SETUP | {"cards": CARDS * 2}, "already used"),
    (SETUP | {"position": {"active": "p3"}}, "no such value"),
    (placed(units=["Imp"] * 6), "length <= 5"),
    (placed(units=["Axe"]), "is a weapon, not a unit"),
    (placed(units=[{"name": "Imp", "health": 4}]), "its maximum is 3"),
    (placed(hand=["Qqq"]), 'no card named "Qqq"'),
    (placed(health=0), "health: expected a whole number >= 1"),
    (placed(aether=11), "aether: expected a whole number <= 10"),
    (placed(turns=10**30), "turns: expected a whole number <= 999"),
]


@pytest.mark.parametrize(("asked", "reason"), BAD_REQUESTS, ids=[reason for _, reason in BAD_REQUESTS])
def test_a_bad_request_says_why_and_changes_nothing(engine, asked, reason):
    untouched = Client()
    untouched.ask(SETUP)
    reply = engine.ask(asked)
    assert not reply["ok"]
    assert reason in reply["error"]
    assert engine.act("end") == untouched.act("end")


def with_value(whole, path, value):
    """`whole` with one part, however deep, replaced."""
    if not path or not whole or not isinstance(whole, dict | list):
        return value
    key = (list(whole) if isinstance(whole, dict) else range(len(whole)))[path[0] % len(whole)]
    changed = whole.copy()
    changed[key] = with_value(whole[key], path[1:], value)
    return changed


@seeded(200)
@given(
    st.sampled_from([SETUP, SETUP, NEW | {"seed": 1, "rules": {"mulligan": True}}, {"op": "act", "action": "end"}]),
    st.lists(st.integers(0, 20), min_size=1, max_size=4),
    json_values,
)
def test_any_value_anywhere_gets_an_answer(request_, path, value):
    client = Client()
    client.ask({"op": "setup"})
    reply = client.ask(with_value(request_, path, value))
    assert reply["ok"] or reply["error"]


def test_each_line_that_is_not_blank_gets_one_reply():
    setup = b'{"op":"setup"}'
    lines = [b"\xef\xbb\xbf" + setup + b"\r", b"", b" \r", b"x" * 11_000_000, b"\xff\0", b"x" * 5_000_000, setup]
    sink = io.BytesIO()
    serve(io.BytesIO(b"\n".join(lines)), sink)
    assert [json.loads(line)["ok"] for line in sink.getvalue().splitlines()] == [True, False, False, False, True]


def test_the_example_bot_plays_a_whole_match_through_a_real_engine():
    command = [sys.executable, "docs/example_bot.py", sys.executable, "-m", "game", "engine"]
    # A locale that cannot spell every card's name must make no difference to the engine.
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1] in ("winner: p1", "winner: p2", "winner: draw")


def test_undo_goes_back_one_action_at_a_time_even_from_the_end():
    engine = Client()
    first = engine.ask(SETUP)
    second = engine.act("play 1")
    assert engine.act("attack p1 > p2")["state"]["winner"] == "p1"
    assert engine.ask({"op": "undo"}) == second | {"events": []}
    assert engine.ask({"op": "undo"}) == first
    assert engine.ask({"op": "undo"}) == {"ok": False, "error": "There is no action to undo"}


def test_a_view_hides_both_decks_and_the_other_hand():
    engine = Client()
    whole = engine.ask(NEW)
    own, other = engine.ask({"op": "view"}), engine.ask({"op": "view", "player": "p2"})
    assert (own["legal"], other["legal"]) == (whole["legal"], [])
    assert own["state"]["p1"]["hand"] == whole["state"]["p1"]["hand"]
    assert own["state"]["p2"]["hand"] == own["state"]["p2"]["costs"] == other["state"]["p1"]["hand"] == [None] * 4
    assert own["state"]["p1"]["deck"] == [None] * 26
    assert sorted(own["own_deck"]) == sorted(whole["state"]["p1"]["deck"])
    assert {event["card"] for event in own["events"] if event["type"] == "card_drawn" and event["seat"]} == {"?"}
    assert "players are" in engine.ask({"op": "view", "player": "p3"})["error"]


def test_the_state_tells_who_has_attacked():
    engine = Client()
    engine.ask(SETUP)
    own = engine.act("attack p1.u0 > p2")["state"]["p1"]
    assert (own["attacked"], own["units"][0]["attacked"]) == (False, True)


def test_a_choice_is_a_phase_that_the_cpu_can_answer_too():
    engine = Client()
    card = card_table("1/1 On Play: Choose one: Gain 1 Armour; or gain 2 Armour.", "Fork")
    engine.ask({"op": "setup", "cards": [card], "position": {"p1": {"hand": ["Fork"]}}})
    reply = engine.act("play 0")
    assert (reply["state"]["phase"], reply["legal"]) == ("choose", ["choose 0", "choose 1"])
    assert engine.act(engine.ask({"op": "think", "level": "normal"})["action"])["state"]["p1"]["armour"] == 2


def test_rules_may_be_named():
    engine = Client()
    state = engine.ask(NEW | {"rules": "Balanced"})["state"]
    assert (state["phase"], state["p2"]["spare_aether"]) == ("mulligan", 1)
    assert "official or balanced" in engine.ask(NEW | {"rules": "mine"})["error"]
