"""Each script prints as one text, and that text reads as the same script."""

import csv
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from game.catalog.language import strict
from game.catalog.language.assistance import review
from game.catalog.language.printing.scripts import house_text
from game.catalog.library import built_in
from game.rules.cards import CARD_TYPES
from tests.phrases import babble, phrase
from tests.strategies import chances, grammatical_clause, seeded

card_types = st.sampled_from(("unit",) * 5 + CARD_TYPES)


def test_the_built_in_cards_print_back_unchanged():
    library = built_in()
    assert [house_text(card.script, card.type) for card in library] == [library.spec(card).text for card in library]


@seeded(250)
@given(chances, card_types)
def test_house_style_reads_as_the_script_it_was_printed_from(chance, card_type):
    script = review(f"{phrase(chance)} {grammatical_clause(chance) * (chance.random() < 0.3)}", card_type).script
    if script is not None:
        assert review(house_text(script, card_type), card_type).script == script


@seeded(100)
@given(chances)
def test_any_opening_condition_target_and_effect_combine(chance):
    text = f"{phrase(chance, 'opening')} If {phrase(chance, 'if')}, {phrase(chance, 'effect')}."
    assert review(text, "unit").problem is None


@seeded(150)
@given(chances, card_types, st.sampled_from(["triggered", "passive", "afterthought", "steps"]))
def test_whatever_a_card_shows_means_what_was_written(chance, card_type, part):
    read = review(babble(chance, part), card_type)
    assert read.problem or review(read.house_text, card_type).script == read.script


@seeded(200)
@given(chances, card_types)
def test_every_text_in_the_strict_form_has_its_strict_meaning(chance, card_type):
    text = grammatical_clause(chance)
    assert strict.read(text, card_type) in (None, review(text, card_type).script)


def test_the_blind_cards_that_read_print_in_house_style():
    with (Path(__file__).parent / "data" / "blind-cards.tsv").open(encoding="utf-8", newline="") as source:
        rows = list(csv.DictReader(source, delimiter="\t", quoting=csv.QUOTE_NONE))
    read = [(row["type"], each) for row in rows if (each := review(row["text"], row["type"], name=row["name"])).script]
    assert len(read) >= 159
    assert [each.house_text for _, each in read] == [house_text(each.script, kind) for kind, each in read]
