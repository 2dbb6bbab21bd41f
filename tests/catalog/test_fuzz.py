"""Whatever is written, the catalog reads it or says what is wrong; it never fails in any other way."""

import json

from hypothesis import given
from hypothesis import strategies as st

from game.catalog.card_files import CardSpec, read_card_file, read_tables
from game.catalog.parser import parse
from game.catalog.problems import TextError
from game.rules.abilities import Script
from game.rules.cards import CARD_TYPES
from tests.strategies import WORDS, card_tables, chances, grammatical_clause, json_values, seeded

words = st.sampled_from([*WORDS.values(), "7", "+1/-1", "9" * 30, "٣", "²"]) | st.text(max_size=4)


@seeded(250)
@given(chances, st.lists(words, max_size=2), st.integers(0, 2), st.sampled_from(CARD_TYPES))
def test_text_with_words_added_and_dropped(chance, added, dropped, card_type):
    text = grammatical_clause(chance).split()
    place = chance.randrange(len(text) + 1)
    text[place : place + dropped] = added
    try:
        result = parse(" ".join(text), card_type)
    except TextError as error:
        result = error
    assert isinstance(result, Script) or result.word


@seeded(200)
@given(card_tables, st.dictionaries(st.sampled_from(CardSpec.__struct_fields__), json_values, max_size=2))
def test_a_card_with_any_values(table, changes):
    entries, problems = read_tables([table | changes], "fuzz")
    assert len(entries) + len(problems) == 1
    assert entries or changes
    assert all(problem.startswith("fuzz: card ") for problem in problems)


@seeded(150)
@given(table=card_tables, place=st.integers(0, 150), noise=st.binary(max_size=4))
def test_a_file_with_bytes_changed(tmp_path, table, place, noise):
    sound = ("[[card]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())).encode()
    path = tmp_path / "fuzz.toml"
    path.write_bytes(sound[:place] + noise + sound[place + len(noise) :])
    entries, problems = read_card_file(path)
    assert entries or problems
    assert all(problem.startswith(str(path)) for problem in problems)
