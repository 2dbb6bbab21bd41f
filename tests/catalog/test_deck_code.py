import base64
import textwrap
import zlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog.card_finder import CardFinder
from game.catalog.deck_code import mark_of, marked_card, read_code, write_code
from game.catalog.deck_text import parse_deck
from game.catalog.decks import MAX_DECK_SIZE, UnknownCard, deck_of, starter_decks
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from tests.strategies import seeded

DECK = deck_of("Mûr ⚔", Counter(starter_decks()[0].cards))
CODE = write_code(DECK)


def read(code):
    return read_code(code, CardFinder(built_in()))


def signed(body):
    return "AE1" + base64.urlsafe_b64encode(body + zlib.crc32(body).to_bytes(4)[:3]).decode()


def test_no_two_built_in_cards_share_a_mark():
    assert len({mark_of(card) for card in built_in()}) == len(list(built_in()))


def test_a_code_from_the_first_release_still_reads():
    deck = read("AE1AAJQAxMPUgxPbGQKMkxhbnRlcm4gQmFkZ2Vyn11K")
    assert (deck.name, Counter(card.name for card in deck.cards)) == (
        "Old",
        {"Soot Newt": 2, "Vorrax Worldpyre": 1, "Lantern Badger": 2},
    )


def test_starters_have_short_codes():
    assert max(len(write_code(deck)) for deck in starter_decks()) < 128


@seeded(100)
@given(st.text(max_size=50), st.dictionaries(st.sampled_from(list(built_in())), st.integers(1, 5), max_size=30))
def test_any_deck_reads_back(name, copies):
    deck = deck_of(name, copies)
    assert read(write_code(deck)) == deck


@pytest.mark.parametrize(
    "text", [f"\ufeff{CODE}\r\n", f"try this: `{CODE}`, it wins", "\n".join(textwrap.wrap(CODE, 30))]
)
def test_a_code_as_it_arrives_in_a_message(text):
    assert parse_deck(text, built_in()) == (DECK, [])


def test_a_card_from_a_later_version_is_kept_and_passed_on():
    later = UnknownCard("#012345", "Card #012345")
    code = write_code(deck_of("Later", {later: 2}))
    deck = read(code)
    assert [(type(card), card.id) for card in deck.cards] == [(UnknownCard, later.id)] * 2
    assert write_code(deck) == code
    assert marked_card(f"#{mark_of(DECK.cards[0]):06x}") is DECK.cards[0]


def test_every_cut_and_every_mistyped_letter_is_noticed():
    mistyped = [CODE[:at] + ("A" if CODE[at] != "A" else "B") + CODE[at + 1 :] for at in range(3, len(CODE) - 1)]
    for code in mistyped + [CODE[:length] for length in range(len(CODE))]:
        with pytest.raises(CatalogError, match="incomplete or mistyped"):
            read(code)


def test_a_newer_code_and_a_huge_one_are_refused():
    with pytest.raises(CatalogError, match="newer version"):
        read("AE2" + CODE[3:])
    with pytest.raises(CatalogError, match="at most 1000 cards"):
        read(write_code(deck_of("Huge", {DECK.cards[0]: MAX_DECK_SIZE + 1})))


@seeded(300)
@given(st.integers(0, 3), st.lists(st.binary(max_size=6) | st.sampled_from([b"\n1", b"\n2", b"Soot Newt"])))
def test_any_bytes_with_a_true_checksum_are_read_or_refused(marks, parts):
    try:
        deck = read(signed(marks.to_bytes(2) + b"".join(parts)))
    except CatalogError as error:
        deck = error
    assert isinstance(deck, CatalogError) or all(card.name.isprintable() for card in (deck, *deck.cards))
