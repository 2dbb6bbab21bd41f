import csv
from collections import Counter
from io import StringIO

import pytest
from PIL import Image

from game.catalog.deck_text import ReadDeck
from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.catalog.sheets.writing import write_csv
from game.storage import sheet_import
from game.storage.collection import Collection, read_any_deck
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.folder import DataFolder
from game.storage.offers import SheetOffer, parse_offer, read_offer
from game.storage.sheet_import import SheetImport
from tests.sheets import DESIGNERS, workbook

HEADER = "Name,Cost,ATK,HP,Text\n"


@pytest.fixture
def collection(tmp_path):
    return Collection(DataFolder(tmp_path / "home"))


def take(collection, text, **options):
    read = parse_offer if isinstance(text, str) else read_offer
    plan = SheetImport(read(text, collection.library), collection, **options)
    plan.carry_out()
    collection.reload_cards()
    assert collection.cards.problems == []
    return [outcome.fate for outcome in plan.outcomes]


def test_the_sound_rows_become_own_cards_once(collection):
    assert take(collection, DESIGNERS) == ["new", "new", "bad", "new", "new"]
    assert take(collection, DESIGNERS) == ["same", "same", "bad", "same", "same"]
    assert take(collection, DESIGNERS.replace("Gaurd", "Guard")) == ["same", "same", "new", "same", "same"]
    assert len(collection.cards.files) == 5


def test_a_row_updates_only_what_the_sheet_says_and_the_old_file_is_kept(collection):
    path = add_card_file(collection.cards_folder, "mine", EXAMPLE)
    assert take(collection, HEADER + "lantern badger,5,2,3,Haste") == ["update"]
    card = collection.library["lantern-badger"]
    assert (card.cost, card.text, card.realm, card.flavor) == (5, "Haste.", "wild", "It reads after dark.")
    assert "# unit, weapon, relic or world" in path.read_text()
    assert path.with_name("mine.toml.before-import-1").read_text() == EXAMPLE


def test_keeping_both_renames_the_row_and_what_summons_it(collection):
    add_card_file(collection.cards_folder, "mine", EXAMPLE)
    take(collection, HEADER + "Lantern Badger,1,1,1,\nSett,3,1,1,On Play: Summon 2 Lantern Badgers.", keep_both=True)
    assert collection.library["lantern-badger"].cost == 3
    assert collection.library["sett"].makes[0].ref.card is collection.library.named("Lantern Badger II")


def test_a_built_in_name_is_settled_the_same_way_each_time(collection):
    text = HEADER + "Soot Newt,9,9,9,\nNew One,1,1,1,\nNew Two,1,1,1,"
    assert (take(collection, text), take(collection, text)) == (["new"] * 3, ["same"] * 3)
    assert collection.library.named("Soot Newt II").cost == 9
    assert set(take(collection, write_csv(map(built_in().spec, built_in())).decode())) == {"same"}


def test_a_row_that_summons_a_bad_one_is_left_out_with_it(collection):
    assert take(collection, HEADER + "A,x,1,1,\nB,1,1,1,On Play: Summon an A.\nC,1,1,1,") == ["bad", "bad", "new"]


def test_rows_past_the_limit_are_left_out(collection, monkeypatch):
    monkeypatch.setattr(sheet_import, "MAX_CUSTOM_CARDS", 1)
    assert take(collection, HEADER + "A,1,1,1,\nB,1,1,1,") == ["new", "bad"]


def test_pictures_beside_the_sheet_are_copied_and_no_others(collection, tmp_path):
    (tmp_path / "work").mkdir()
    for path in (tmp_path / "work/a.png", tmp_path / "secret.png"):
        Image.new("RGB", (8, 8), "red").save(path)
    (sheet := tmp_path / "work/s.csv").write_text("Name,Cost,Stats,Image\nA,1,1/1,a.png\nB,1,1/1,../secret.png")
    assert (take(collection, sheet), take(collection, sheet)) == (["new"] * 2, ["same"] * 2)
    assert collection.library["a"].picture.is_relative_to(collection.cards_folder)
    assert collection.library["b"].art is None


def test_a_file_changed_since_the_preview_is_not_written_over(collection):
    path = add_card_file(collection.cards_folder, "mine", EXAMPLE)
    plan = SheetImport(parse_offer(HEADER + "Lantern Badger,5,2,3,", collection.library), collection)
    path.write_text(edited := EXAMPLE.replace("wild", "tide"))
    with pytest.raises(CatalogError, match="has changed since"):
        plan.carry_out()
    assert path.read_text() == edited


@pytest.mark.parametrize("heads", [("Qty", "Name", "Cost"), ("Name", "Cost", "Attack", "Health", "Text", "Qty")])
def test_a_decks_table_is_a_deck_as_text_or_as_a_workbook(heads, tmp_path):
    copies = Counter(starter_decks()[0].cards)
    rows = [heads, *([getattr(card, head.lower(), n) for head in heads] for card, n in copies.items())]
    csv.writer(text := StringIO()).writerows(rows)
    (path := tmp_path / "d.xlsx").write_bytes(workbook({"S": rows}))
    for read in (
        parse_offer(text.getvalue(), built_in()),
        read_offer(path, built_in()),
        read_any_deck(path, built_in()),
    ):
        assert isinstance(read, ReadDeck)
        assert Counter(read.deck.cards) == copies


def test_new_cards_with_copies_are_cards_and_then_may_be_a_deck(collection):
    text = "Name,Cost,ATK,HP,Qty\nA,1,1,1,2"
    assert parse_offer(text, collection.library).deck is None
    take(collection, text)
    offer = parse_offer(text, collection.library)
    assert isinstance(offer, SheetOffer)
    assert offer.deck.deck.cards == (collection.library["a"],) * 2


def test_cells_pasted_without_their_header_are_told_so():
    with pytest.raises(CatalogError, match="has no header"):
        parse_offer("Marsh Warden\t4\t2\t5\tGuard\nReedling\t1\t1\t1\t", built_in())
