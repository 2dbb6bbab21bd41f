import csv
import datetime
import random
from contextlib import suppress
from io import StringIO

import pytest

from game.catalog.card_files import CardSpec
from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.catalog.sheets.reading import cells_in, read_sheet
from game.catalog.sheets.workbooks import read_workbook
from game.catalog.sheets.writing import write_csv
from tests.sheets import DESIGNERS, unzipped, workbook, zipped

HEADER = ["Name", "Cost", "Attack", "Health"]


def read(text):
    return read_sheet(cells_in(text), "s")


def read_book(*arguments):
    return read_sheet(read_workbook(workbook(*arguments)), "s")


def figures(sheet):
    return [(c.name, c.type, c.cost, c.attack, c.health or c.durability) for c in (each.card for each in sheet.entries)]


def rewritten(text, delimiter, **options):
    out = StringIO()
    csv.writer(out, delimiter=delimiter, **options).writerows(csv.reader(StringIO(text)))
    return out.getvalue()


@pytest.mark.parametrize(
    "sheet",
    [
        lambda: read(DESIGNERS),
        lambda: read(rewritten(DESIGNERS, "\t")),
        lambda: read("\ufeff" + rewritten(DESIGNERS, ";", quoting=csv.QUOTE_ALL)),
        lambda: read(rewritten(DESIGNERS, "|")),
        lambda: read_book({"Sheet1": list(csv.reader(StringIO(DESIGNERS)))}),
    ],
)
def test_a_designers_sheet_reads_the_same_in_every_form(sheet):
    sheet = sheet()
    assert figures(sheet) == [
        ("Marsh Warden", "unit", 4, 2, 5),
        ("Reedling", "unit", 1, 1, 1),
        ("Eel Spear", "weapon", 2, 3, 2),
        ("Bog Lamp", "relic", 2, 0, 0),
    ]
    assert [problem[:39] for problem in sheet.problems] == ['s: row 7: card "Typo Toad": at "Gaurd":']
    said = " ".join(sheet.all_notes)
    assert all(words in said for words in ("no Type", "no Realm", "no Rarity", '"#", "Notes"', "so it is a Relic"))


@pytest.mark.parametrize(
    ("header", "row", "wanted"),
    [
        ("Title,Mana Cost,Power,Toughness", "A,{3},2.0,4 HP", {"cost": 3, "attack": 2, "health": 4}),
        ("Card,Cost (Aether),⚔️ ATK,❤️ HP", "A,3🔷,2⚔️,4❤️", {"cost": 3, "attack": 2, "health": 4}),
        ("Name,Cost,⚔️/❤️", "A,1,2/3", {"attack": 2, "health": 3}),
        ("Name,Type,Cost,ATK,HP / Durability", "A,🗡️ Weapon,1,2,3", {"type": "weapon", "durability": 3}),
        ("Weapon Name,Cost,ATK,HP", "A,1,2,3", {"type": "weapon", "durability": 3}),
        ("Name,Cost,⚔️,🛡️", "A,1,2,3", {"type": "unit", "health": 3}),
        ("Name,Type,Cost,ATK,HP", "A,Artifact,1,0,0", {"type": "relic", "attack": None}),
        ("Name,Type,Cost,ATK,HP", "A,Legendary Minion,1,-,3", {"rarity": "legendary", "attack": 0}),
        ("Name,Type,Cost,ATK,HP", "A,Token,,1,1", {"token": True, "cost": 0, "type": "unit"}),
        ("Name,Element,Rarity,Cost,P/T", "A,🔥 Fire,M,1,1/1", {"realm": "ember", "rarity": "mythic"}),
        (
            "Name,Cost,Stats,Keywords,Ability 1,Ability 2",
            'A,1,1/1,"Guard, Haste",-,Echo',
            {"text": "Guard. Haste. Echo."},
        ),
        ("Name,Cost,Stats,Effect", 'A,1,1/1,"Guard\nOn Play: Draw\na card"', {"text": "Guard. On Play: Draw a card"}),
        ("Name,Cost,Stats,Effect,Description", "A,1,1/1,Guard,Big.", {"text": "Guard", "flavor": "Big."}),
        ("Name,Type,Race,Cost,Stats", "A,Unit — Beast,Elf / Scout,1,1/1", {"tribe": "Elf, Scout, Beast"}),
        ("ID,Name,Cost,Stats", "EMB-01,A,1,1/1", {"id": "a"}),
    ],
)
def test_columns_and_values_go_by_many_names(header, row, wanted):
    sheet = read(f"{header}\n{row}")
    assert sheet.problems == []
    assert {key: getattr(sheet.entries[0].spec, key) for key in wanted} == wanted


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("B,Unit,X,1,1,", 'cost "X" should be a whole number'),
        ("B,Unit,-1,1,1,", 'cost "-1"'),
        ("B,Unit,1.5,1,1,", 'cost "1.5"'),
        ("B,Unit,,1,1,", "it has no cost"),
        ("B,Unit,1,1,-,", 'a unit needs "health"'),
        ("B,Unit,1,#REF!,1,", "the spreadsheet's error #REF!"),
        ("B,Spell,1,-,-,", 'type "Spell" should be unit, weapon, relic or world'),
        ("B,Wepon,1,1,1,", 'did you mean "weapon"'),
        (",Unit,1,1,1,Guard", "it has no name"),
        ("a,Unit,1,1,1,", "row 2 has that name already"),
        ("B,Unit,1,1,1,Guard, Haste", "more cells than the header"),
        ('B,Unit,1,1,1,"Gaurd', "Gaurd"),
    ],
)
def test_a_bad_row_is_named_and_blocks_no_other(row, problem):
    sheet = read(f'Name,Type,Cost,ATK,HP,Text\nA,Unit,1,1,1,\n{row}\nC,Unit,1,1,1,"Guard."\n')
    assert [each.card.name for each in sheet.entries] == ["A", "C"]
    assert len(sheet.problems) == 1
    assert sheet.problems[0].startswith("s: row 3")
    assert problem in sheet.problems[0]


def test_an_unknown_realm_or_rarity_is_pointed_out():
    (row,) = read("Name,Realm,Rarity,Cost,Stats\nA,Embr,Epic,1,1/1").rows
    assert row.notes == (
        'There is no realm "Embr" (did you mean "ember"?), so it is Veil.',
        'There is no rarity "Epic", so it is Rare.',
    )


def test_headings_tabs_and_merged_cells_tell_what_no_column_does():
    unit = [1, 1.0, 1]
    tabs = {
        "Read me": [["Made by Sam"], ["Do not edit", "please"]],
        "Tide": [HEADER, ["A", *unit], ["Tokens"], ["B", *unit], ["— FROST —"], HEADER, ["C", *unit], ["Ember Drake"]],
        "Weapons": [["Realm", *HEADER], ["Forge", "D", *unit], [None, "E", *unit]],
        "Old": [HEADER, ["F", *unit]],
    }

    def prepare(book):
        book["Weapons"].merge_cells("A2:A3")
        book["Old"].sheet_state = "hidden"

    sheet = read_book(tabs, prepare)
    assert [(each.card.name, each.card.realm, each.card.type, each.card.token) for each in sheet.entries] == [
        ("A", "tide", "unit", False),
        ("B", "tide", "unit", True),
        ("C", "frost", "unit", False),
        ("D", "forge", "weapon", False),
        ("E", "forge", "weapon", False),
    ]
    assert sheet.rows[-1].place == 'tab "Weapons", row 3'
    assert all(words in " ".join(sheet.notes) for words in ('"Old"', '"Read me"', 'not cards: tab "Tide", 8'))


def test_dates_and_formulas_without_a_result_are_explained():
    sheet = read_book({"S": [["Name", "Cost", "Stats"], ["A", 1, datetime.date(2026, 2, 3)], ["B", "=1+1", "1/1"]]})
    assert "turned its stats into a date" in sheet.problems[0]
    assert "have no result yet" in sheet.notes[0]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Name,Cost,Mana\nA,1,2", 'row 1: both "Cost" and "Mana" could be the cost'),
        ("Name,Cost,Text\n", "has no cards"),
        ("Name,Cost\n" + "A,x\n" * 2001, "limit of 2,000 cards"),
        ("Name,Cost\n" + "A\n" * 10_001, "limit of 10,000 rows"),
    ],
    ids=range(4),
)
def test_what_is_refused_whole(text, problem):
    with pytest.raises(CatalogError, match=problem):
        read(text)


@pytest.mark.parametrize(
    ("extra", "problem"),
    [
        ({"../x.xml": ""}, "leads outside it"),
        ({"xl/sharedStrings.xml": " " * 10_000_001}, "limit of 10 MB"),
        ({"xl/sharedStrings.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}, "entities"),
        ({"xl/worksheets/sheet1.xml": "<worksheet"}, "is damaged"),
        ({f"{number}": "" for number in range(3000)}, "limit of 3,000 files"),
    ],
    ids=range(5),
)
def test_a_workbook_is_an_archive_with_limits(extra, problem):
    with pytest.raises(CatalogError, match=problem):
        read_workbook(zipped(unzipped(workbook({"S": [HEADER]})) | extra))


def test_every_built_in_card_survives_an_export():
    specs = list(map(built_in().spec, built_in()))
    sheet = read(write_csv(specs).decode())
    assert sheet.problems == []
    assert [each.spec for each in sheet.entries] == specs


@pytest.mark.parametrize("words", ["=A1", "+1 Up", "-B1", "@SUM(A1)", "'=A1", "a;=A1", 'a;"=A1', "a\t=A1", "＝A1"])
def test_no_exported_cell_is_a_formula_and_each_reads_back(words):
    text = write_csv([CardSpec(" ".join(words.split()), "relic", 1, flavor=words, id="x")]).decode("utf-8-sig")
    for delimiter in ",;\t":
        cells = [cell for row in csv.reader(StringIO(text), delimiter=delimiter) for cell in row]
        assert not any(cell.strip('" ').startswith(tuple("=+-@＝")) for cell in cells)
    spec = read(text).entries[0].spec
    assert (spec.name, spec.flavor) == (" ".join(words.split()), words)


def test_any_cells_are_read_or_refused():
    chance, pieces = random.Random(1), [*',,,\n"\t/-', "⚔️", "Name", "Unit", "9" * 5000, "²", "\x1b", "Type,", "1/1"]
    rows = 0
    for _ in range(40):
        text = list(DESIGNERS)
        for _ in range(6):
            text.insert(chance.randrange(len(text)), chance.choice(pieces))
        with suppress(CatalogError):
            rows += len(read_sheet(cells, "s").rows) if (cells := cells_in("".join(text))) else 0
    assert rows > 80
