"""Tables with headers, other programs' exports, and titles."""

from collections import Counter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.catalog.card_files import read_tables
from game.catalog.deck_code import write_code
from game.catalog.deck_text import parse_deck, write_text
from game.catalog.decks import deck_of
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from tests.catalog.test_deck_text import CLEAN, COPIES, held, listed, parse
from tests.strategies import seeded


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Name,Cost,Attack,Count", "{name},1,1,{count}"),
        ("Qty;Notes;Card", "{count};Soot Newt;{name}"),
        ("Card Number\tCard Name\tNumber of Copies", "7\t{name}\t{count}"),
        ('"Count","Tradelist Count","Name","Edition"', '"{count}","0","{name}","VEI"'),
        ("Name,Notes,Qty", '{name},"Early.\n1 Soot Newt\nis better",{count}'),
        ("#,Name,Qty", "9,{name},{count}"),
        ("Name,#", "{name},{count}"),
        ("Anzahl;Karte;Kosten", "{count};{name};4"),
        ("| Name | Cost | Qty |\n|---|---|---|", "| {name} | 3 | x{count} |"),
        ("Name     Cost   Qty", "{name}    3   {count}"),
        ("Name,Cost,Qty", "{name},3,{count} # or 1, or 2"),
    ],
)
def test_the_header_decides_the_columns(header, row):
    deck, problems = parse(f"{header}\n{listed(row)}\nTotal,,30")
    assert (deck.name, Counter(deck.cards), problems) == ("Unnamed Deck", COPIES, [])


def test_a_cost_is_never_a_count():
    assert held("Name,Cost\nCinder Whelp,2") == {"Cinder Whelp": 1}
    deck, problems = parse("Name,Cost,Qty\nSoot Newt,1,2\nCinder Whelp,2,")
    assert [card.name for card in deck.cards] == ["Soot Newt"] * 2
    assert problems[0] == 'line 3: "Cinder Whelp" has nothing under "Qty"; write its copies, or 0'


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Name,Qty,Copies\nSoot Newt,1,2", 'line 1: both "Qty" and "Copies" could be the number of copies'),
        ("Name,Wanted\nSoot Newt,2", 'line 2: if the column "Wanted" holds the number of copies, head it "Count"'),
        ("Name,Qty\n2,Soot Newt", 'line 2: the row of "Soot Newt" does not line up with the header'),
        ("Name  Qty  Cost\nSoot Newt       1", "line 2: the row of .* does not line up"),
        ("Name,Qty\nSoot Newt,two", 'line 2: the count should be one whole number, not "two"'),
        ('<?xml version="1.0"?><deck/>', "export the deck from the other program as plain text"),
    ],
)
def test_what_is_ambiguous_gets_a_message(table, message):
    with pytest.raises(CatalogError, match=message):
        parse(table)


@pytest.mark.parametrize(
    ("top", "form", "bottom"),
    [
        ("About\nName Cog Pile\n\nDeck", "{count} {name} (VEI) 11", "\nSideboard\n2 Soot Newt (VEI) 90"),
        ("Cog Pile\nCompanion\n1 Soot Newt\n\nDeck", "{count} {name} (vei) 11a *F*", ""),
        ("// Cog Pile", "{count} {name}", "\n// Sideboard (2)\n2 Soot Newt"),
        ("Cog Pile", "{count} {name}", "SB: 2 Soot Newt"),
        ("NAME:Cog Pile", "{count} [VEI:11] {name}", "SB: 2 [VEI:9] Soot Newt\nLAYOUT MAIN:(1,1)(NONE,false,50)"),
        ("[metadata]\nName=Cog Pile\n[Main]", "{count} {name}|VEI|1", "[Sideboard]\n2 Soot Newt|VEI|1"),
        ("Cog Pile", "{count}x {name} (vei) 11 [Ramp]", "1x Soot Newt (vei) 9 [Maybeboard{noDeck}]"),
        ("Cog Pile\nBoard,Qty,Name", "main,{count},{name}", "sideboard,2,Soot Newt"),
    ],
)
def test_an_export_gives_its_main_deck_under_its_title(top, form, bottom):
    deck, problems = parse(f"{top}\n{listed(form)}\n{bottom}")
    assert (deck.name, Counter(deck.cards), problems) == ("Cog Pile", COPIES, [])
    assert deck.advice == "The sideboard (1 line) was left out, since the game has none."


def test_cards_in_comments_count_only_where_there_are_no_others():
    cards = listed("# {count}x (1) {name}")
    deck, problems = parse(f"### Cog Pile\n# Class: Forge\n#\n{cards}\n# \nQUJDREVGR0g=\n# \n# Copy this text")
    assert (deck.name, Counter(deck.cards), problems) == ("Cog Pile", COPIES, [])
    assert held("# 2x (1) Wickskull\n1 Soot Newt") == {"Soot Newt": 1}


def test_cards_after_a_whole_deck_and_a_blank_line_are_pointed_out():
    deck, _ = parse(f"{CLEAN}\n\n2 Soot Newt")
    assert len(deck.cards) == 32
    assert f"from line {len(COPIES) + 2} on are in the deck" in deck.advice
    assert parse(CLEAN.replace("\n", "\n\n", 1)).deck.advice == ""


@pytest.mark.parametrize("name", ["Deck 1", "Weapons", "#1 Fan"])
@pytest.mark.parametrize("form", ["# {}", "Deck: {}"])
def test_titles_that_look_like_headings_or_comments(form, name):
    assert parse(f"{form.format(name)}\n{CLEAN}").deck.name == name


def test_a_chats_code_fence_is_ignored():
    table = 'name = "Walls"\nrealm = "stone"\n[cards]\n' + listed('"{name}" = {count}')
    for fenced in (f"```text\nWalls\n{CLEAN}\n```", f"```toml\n{table}\n```\n"):
        assert parse(fenced) == (deck_of("Walls", COPIES), [])


def test_comments_that_head_groups_are_no_title():
    assert parse(f"# Units (30)\n{CLEAN}\n# Weapons (0)").deck.name == "Unnamed Deck"


words = ["Deck", "1", "#", "//", '"', ",", ":", " ", "Sideboard", "Name", "Qty", "Soot Newt", "AE1abcdefgh", "2x (1) "]


@seeded(150)
@given(st.lists(st.sampled_from(words) | st.text(max_size=2), max_size=5).map("".join))
@example("Weapons")
@example("2x (1) Soot Newt")
@example("🔥")
@example("Name  Qty")
@example('a,"Name",Qty,Count')
def test_a_shared_list_keeps_any_name(name):
    deck = deck_of(name, COPIES)
    assert parse(write_text(deck)) == (deck, [])


@pytest.mark.parametrize("write", [write_code, write_text])
def test_a_shared_decks_custom_cards_are_called_missing(write):
    (entry,), _ = read_tables([{"name": "Lantern Badger", "type": "relic", "cost": 1}], "mine")
    entry.card.custom = True
    text = write(deck_of("Mine", COPIES + Counter([entry.card])))
    (problem,) = parse(text).problems
    assert problem.endswith('there is no card named "Lantern Badger": it is a custom card whose file is missing')
    assert parse_deck(text, built_in().beside([entry])[0]).problems == []
