import pytest

from game.catalog.card_files import read_card_file, read_tables
from game.catalog.library import Library
from game.catalog.problems import CatalogError

WHELP = """[[card]]
name = "Café Whelp"
type = "unit"
cost = 2
attack = 3
health = 1
text = "Haste."
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_card_file(path)

    return read


def unit(name, text="", **keys):
    return {"name": name, "type": "unit", "cost": 1, "attack": 1, "health": 1, "text": text} | keys


def entries_of(*tables):
    entries, problems = read_tables(list(tables), "mine")
    assert problems == []
    return entries


def summoned(card):
    return card.makes[0].ref.card


SAVED = {
    "plain": WHELP,
    "bom": WHELP.encode("utf-8-sig"),
    "crlf": WHELP.replace("\n", "\r\n"),
    "cr": WHELP.replace("\n", "\r"),
    "utf-16": WHELP.encode("utf-16"),
    "utf-16-be": ("\ufeff" + WHELP).encode("utf-16-be"),
    "windows-1252": WHELP.encode("cp1252"),
    "letter-case": WHELP.replace("card", "Card").replace('type = "unit"', 'TYPE = " Unit"'),
    "full-width": WHELP.replace("unit", "ｕｎｉｔ"),
    "no-break-spaces": WHELP.replace(" ", "\u00a0"),
    "quoted-number": WHELP.replace("2", '"2"'),
    "one-bracket": WHELP.replace("[[card]]", "[card]"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(read, form):
    (entry,), problems = read(SAVED[form])
    card = entry.card
    assert (card.name, card.type, card.cost, card.attack, card.health) == ("Café Whelp", "unit", 2, 3, 1)
    assert (card.id, card.realm, card.rarity, card.token, problems) == ("café-whelp", "veil", "common", False, [])
    assert card.script.keywords == {"haste"}


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("Haste.", "Hast.", 'at "Hast": say it another way'),
        ("cost = 2", "", 'missing "cost"'),
        ("cost = 2", "cost = -1", "cost: expected a whole number >= 0"),
        ("cost = 2", "cost = 1000", "cost: expected a whole number <= 999"),
        ("cost = 2", "cost = 1.5", "cost: expected a whole number"),
        ("cost = 2", "cost = true", "cost: expected a whole number"),
        ("cost = 2", "cost = 2\nCost = 3", 'the key "cost" is given twice'),
        ("health = 1", "health = 0", "health: expected a whole number >= 1"),
        ("health = 1", "", 'a unit needs "health"'),
        ("health = 1", "helth = 1", '"helth" is not a key (did you mean "health"?)'),
        ('"unit"', '"weapon"', 'a weapon has no "health"'),
        ('"unit"', '"spell"', 'type "spell" should be relic, unit, weapon or world'),
        ('"unit"', '"unit"\nrarity = "epic"', 'rarity "epic" should be'),
        ('"unit"', '"unit"\nrealm = "lava"', 'realm "lava" should be'),
    ],
)
def test_a_problem_names_the_file_and_the_card(read, old, new, problem):
    entries, (found,) = read(WHELP.replace(old, new))
    assert entries == []
    assert f'mine.toml: card "Café Whelp": {problem}' in found


BROKEN = {
    "holds no cards": "",
    '"cards" does not belong here': WHELP.replace("[[card]]", "[[cards]]"),
    'line 1, column 1): "```toml"': "```toml\n" + WHELP,
    "put values in straight quotes": WHELP.replace('"unit"', "“unit”"),
    "is not text": b"\x89PNG\0\0",
    "card 1: expected a table": "card = [1]",
    "card 1: a name needs a letter": WHELP.replace("Café Whelp", " "),
    r'card "a\x1bb": a name cannot hold control': WHELP.replace("Café Whelp", r"a\u001bb"),
    "limit of 5 MB": "#" * 5_000_001,
    "limit of 2000 cards": "[[card]]\n" * 2001,
    "nested too deeply": "card = " + "[" * 5000,
    "nested deeper than": "a." * 50_000 + "a = 1",
    "is not valid TOML": " " * 200_000 + "x",
}


@pytest.mark.parametrize("problem", BROKEN)
def test_a_file_that_cannot_be_used_says_why(read, problem):
    entries, (found,) = read(BROKEN[problem])
    assert entries == []
    assert "mine.toml: " in found
    assert problem in found


def test_every_broken_card_is_reported_and_the_sound_are_kept(read):
    entries, problems = read(WHELP.replace("Haste", "x") + WHELP + WHELP.replace("cost", "price"))
    assert (len(entries), len(problems)) == (1, 2)


def test_a_name_is_found_however_it_is_typed():
    library = Library(entries_of(unit("Oracle's Eye"), unit("Painter 👩\u200d🎨")))
    assert library.named(" oracle’s  EYE") is library["oracles-eye"]
    with pytest.raises(CatalogError, match='did you mean "Oracle\'s Eye"'):
        library.named("Oracle Eye")


@pytest.mark.parametrize(
    ("token", "words"),
    [
        (unit("Imp"), "an imp"),
        (unit("Fox"), "2 Foxes"),
        (unit("Firefly"), "2 Fireflies"),
        (unit("Wolf"), "2 Wolves"),
        (unit("Mouse", plural="Mice"), "2 Mice"),
        (unit("Void Guard, the 2nd"), "a Void Guard, the 2nd"),
    ],
)
def test_a_summon_finds_its_card(token, words):
    library = Library(entries_of(unit("Caller", f"On Play: Summon {words}. Guard."), token))
    assert summoned(library["caller"]).name == token["name"]


@pytest.mark.parametrize(
    ("other", "problem"),
    [
        (unit("Imq"), 'card "Caller": at "Imp": expected the name of a card'),
        ({"name": "Imp", "type": "relic", "cost": 1}, "only a unit can be summoned"),
        (unit("CALLER"), "that name is already used"),
        (unit("Imp", id="caller"), 'the id "caller" is already used'),
    ],
)
def test_cards_that_do_not_fit_together(other, problem):
    with pytest.raises(CatalogError, match=problem):
        Library(entries_of(unit("Caller", "On Play: Summon an Imp."), other))


def test_a_hiding_card_is_summoned_in_place_of_the_hidden_and_the_first_library_stays():
    first = Library(entries_of(unit("Piper", "On Play: Summon 2 Mice."), unit("Mouse", plural="Mice")))
    second = first.with_cards(entries_of(unit("mouse", attack=7)))
    assert (summoned(first["piper"]).attack, summoned(second["piper"]).attack) == (1, 7)


def test_a_card_hides_by_name_and_not_by_id():
    library = Library(entries_of(unit("Imp"))).with_cards(entries_of(unit("Big Imp", id="imp")))
    assert library["imp"].name == "Imp"
    assert library[library.named("Big Imp").id].name == "Big Imp"
