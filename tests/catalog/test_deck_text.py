from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog.card_files import read_tables
from game.catalog.deck_text import MAX_LINES, card_lines, parse_deck, read_deck, write_text
from game.catalog.decks import MAX_DECK_SIZE, UnknownCard, deck_problems, find_deck, starter_deck_files, starter_decks
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from tests.strategies import seeded

DECK = find_deck("stone", starter_decks())
COPIES = Counter(DECK.cards)
CLEAN = "\n".join(card_lines(DECK))


def listed(form):
    return "\n".join(form.format(count=count, name=card.name) for card, count in COPIES.items())


def parse(text):
    return parse_deck(text, built_in())


def held(text):
    return {card.name: count for card, count in Counter(parse(text).deck.cards).items()}


@pytest.mark.parametrize(
    "form",
    [
        *("{count} {name}", "{count}x {name}", "{count} X {name}", "{count}× {name}", "x{count} {name}"),
        *("{name} x{count}", "{name} X {count}", "{name} ({count})", "{name} {count}", "{name}: {count}"),
        *("{count}\t{name}", "{count},{name}", "{count}; {name}", "{name}\t{count}", "{name},{count}"),
        *("{name};{count};;", '"{count}","{name}"', ",{name},{count}.0", "{count},0;{name}", "| {count} | {name} |"),
        *(
            "  {count}\N{NO-BREAK SPACE}{name}  ",
            "- {count} {name}",
            "{count} {name} # 3, or 4",
            "{name} x{count} // ok",
        ),
        *("{count} {name}\n", "# cut: 1 {name}\n{count} {name}", "{count},{name}\n,"),
    ],
)
def test_every_way_of_writing_a_line(form):
    deck, problems = parse(listed(form))
    assert (Counter(deck.cards), problems) == (COPIES, [])


def test_repeated_names_add_up():
    assert Counter(parse("\n".join(card.name for card in DECK.cards)).deck.cards) == COPIES
    assert held("Soot Newt\n2 Wickskull\n1x soot newt\n0 Cinder Whelp") == {"Soot Newt": 2, "Wickskull": 2}


@pytest.mark.parametrize("name", ["MASON’S MAUL", "mason`s  maul", "Masons Maul"])
def test_letter_case_and_apostrophes(name):
    assert held(f"2 {name}") == {"Mason's Maul": 2}


@pytest.mark.parametrize(
    ("top", "name"),
    [
        ("Big Walls", "Big Walls"),
        ("Walls 2", "Walls 2"),
        ("2025 Walls", "2025 Walls"),
        ("Deck: Soot Newts", "Soot Newts"),
        ("# Big Walls\n# by me", "Big Walls"),
        ("Big Walls,,\nExported on 2025-01-31\n\nCount,Card Name", "Big Walls"),
        ("sep=;\nQty;Name", "Unnamed Deck"),
        ("Units (20):", "Unnamed Deck"),
    ],
)
def test_titles_and_headers(top, name):
    deck, problems = parse(f"{top}\n{CLEAN}\nTotal: 30 cards")
    assert (deck.name, Counter(deck.cards), problems) == (name, COPIES, [])


def test_a_header_tells_the_count_from_other_numbers():
    assert held("Cost,Name,Copies\n1,Soot Newt,2") == {"Soot Newt": 2}
    assert parse(f"{CLEAN}\n1,Soot Newt,2").problems[0].endswith('one whole number, not "1 or 2"')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_in_any_encoding(tmp_path, encoding, line_end):
    path = tmp_path / "Mûr.txt"
    path.write_bytes(CLEAN.replace("'", "’").replace("\n", line_end).encode(encoding))
    deck, problems = read_deck(path, built_in())
    assert (deck.name, Counter(deck.cards), problems) == ("Mûr", COPIES, [])


def test_every_problem_is_given_with_its_line():
    deck, problems = parse("Mine\n2 Cindr Whelp\n2 Soot Newt\n\nVorrax\nSoot Newt\n1 Cinder Mote\n-1 Wickskull")
    assert problems[:3] == [
        'line 8: the count should be one whole number, not "-1"',
        'line 2: there is no card named "Cindr Whelp" (did you mean "Cinder Whelp"?)',
        f'lines 3, 6: 3 copies of "Soot Newt", but a {built_in().named("Soot Newt").rarity} card is limited to 2',
    ]
    assert problems[3:] == [
        'line 5: there is no card named "Vorrax" (did you mean "Vorrax Worldpyre"?)',
        'line 7: "Cinder Mote" is a token, which cannot go in a deck',
        "a deck needs at least 30 cards, and this has 7",
    ]
    assert [card.name for card in deck.cards if isinstance(card, UnknownCard)] == ["Cindr Whelp"] * 2 + ["Vorrax"]


@pytest.mark.parametrize("first", ["Cindr Whelp", "2 Nonesuch", "Nonesuch x2", "Nonesuch,2", "Nonesuch\t2"])
def test_a_wrong_first_card_is_not_taken_for_a_title(first):
    assert parse(f"{first}\n{CLEAN}").problems[0].startswith("line 1: there is no card named")


def test_a_short_list_of_bare_names_says_which_line_became_its_title():
    assert parse("Nonesuch\nSoot Newt").problems[0] == 'line 1: "Nonesuch" is no card, so it was read as the title'


def test_names_that_look_like_counts_columns_or_comments():
    names = ["100 Rats", "Ash, the 2nd", "Golem x2", "Agent #9", "Total"]
    entries, _ = read_tables([{"name": name, "type": "relic", "cost": 1} for name in names], "mine")
    library, _ = built_in().beside(entries)
    for form in ("2 {}", '"{}",2', "{0}\n{0}"):
        deck = parse_deck("\n".join(map(form.format, names)), library).deck
        assert Counter(card.name for card in deck.cards) == dict.fromkeys(names, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no cards were found"),
        ("Dear diary", "no cards were found"),
        (f"{MAX_DECK_SIZE + 1} Soot Newt", "line 1: a deck holds at most 1000 cards"),
        ("9" * 200 + " Soot Newt", "a deck holds at most"),
        ("Soot Newt\n" * (MAX_DECK_SIZE + 1), "line 1001: a deck holds at most"),
        ("#\n" * (MAX_LINES + 1), "at most 5,000 lines"),
        ("x" * 3000, "line 1: is longer than the limit"),
        ("x" * 5_000_001, "limit of 5 MB"),
    ],
    ids=range(8),
)
def test_what_is_refused_outright(text, cause):
    with pytest.raises(CatalogError, match=cause):
        parse(text)


def test_starter_files_and_written_lists_read_back():
    for path in starter_deck_files():
        deck, problems = read_deck(path, built_in())
        assert (problems, deck.realm) == ([], path.stem)
        assert parse(write_text(deck)).deck == deck


pieces = st.sampled_from(["Soot Newt", "2", "x", " ", ",", ";", "\t", '"', "#", "\n", "\r", "٣", "²", "AE1", "\0", "-"])


@seeded(250)
@given(st.lists(pieces | st.text(st.characters(), max_size=3), max_size=14), st.integers(0, len(CLEAN)), st.booleans())
def test_any_text_is_read_or_refused(noise, place, in_a_list):
    text = CLEAN[:place] * in_a_list + "".join(noise) + CLEAN[place:] * in_a_list
    try:
        deck, problems = parse(text)
    except CatalogError as error:
        deck, problems = None, error.problems
    assert problems or not deck_problems(deck.cards)
    assert all(problem.isprintable() for problem in problems)
