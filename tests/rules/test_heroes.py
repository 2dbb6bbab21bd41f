"""R50: a hero's power and treasures."""

import msgspec

from game.catalog.card_files import read_tables
from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.play.match import Match, Seat, Setup
from game.rules.actions import END_TURN, TAKE_AETHER, Use
from game.rules.state import HouseRules
from game.storage.records import MatchRecord, match_from, record_of
from tests.script import Script, card_table, on_play

POWER = "relic Ability (1): Gain 2 Armour."


def test_a_power_is_used_once_a_turn():
    Script(p1={"power": POWER}).run("use p1.power; p1.armour = 2; refuse use p1.power: once a turn; end; end").run(
        "use p1.power; end; refuse use p1.power"
    )


def test_treasures_add_up_take_no_slot_and_cannot_be_broken():
    bonus, gift = "relic Passive: Your units have +1/+0.", "relic End of Turn: Gain 1 Armour."
    p1 = {"treasures": [bonus, bonus, gift], "units": ["1/1"], "hand": [bonus]}
    game = Script(p1=p1, p2={"hand": [on_play("Destroy the enemy's Relic.")] * 2})
    game.run("play 0; p1.u0.attack = 4; end; p1.armour = 1; play 0; play 0; p1.u0.attack = 3")


def test_a_match_with_them_and_a_wounded_hero_saves_and_replays():
    tables = [card_table(POWER, "Ward"), card_table("relic End of Turn: Heal your hero for 3.", "Charm")]
    library = built_in().with_cards(read_tables(tables, "test")[0])
    position = Position(p2=PlacedSide(health=12, max_health=30, power="Ward", treasures=["Charm"]))
    seats = tuple(Seat(deck.name, deck) for deck in starter_decks()[:2])
    match = Match(Setup(seats, 0, HouseRules(even_start=True), position), library)
    for action in (*[END_TURN] * 3, Use(match.state.players[1].power.uid), TAKE_AETHER, END_TURN):
        match.do(action)
    again = match_from(msgspec.json.decode(msgspec.json.encode(record_of(match)), type=MatchRecord))
    hero = again.state.players[1].hero
    assert (hero.health, hero.max_health, hero.armour) == (18, 30, 2)
    assert again.events == match.events
