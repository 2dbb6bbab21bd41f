import pytest

from game.catalog.card_files import read_tables
from game.catalog.decks import find_deck, legal_cards, read_deck_file
from game.catalog.library import Library
from game.catalog.problems import CatalogError

FILLER = [f"Filler {number}" for number in range(15)] * 2
RARITIES = {"common": 2, "uncommon": 2, "rare": 2, "legendary": 1, "mythic": 1}
DECK = 'name = "Odds and Ends"\nrealm = "Wild"\n[cards]\n' + "".join(f'"{name}" = 2\n' for name in FILLER[:15])


@pytest.fixture(scope="module")
def library():
    tables = [{"name": name} for name in FILLER[:15]] + [{"name": "Imp", "token": True}]
    tables += [{"name": rarity, "rarity": rarity} for rarity in RARITIES]
    return Library(read_tables([table | {"type": "relic", "cost": 1} for table in tables], "test")[0])


@pytest.mark.parametrize(("rarity", "copies"), RARITIES.items())
def test_copies_are_limited_by_rarity_however_the_name_is_typed(library, rarity, copies):
    names = FILLER + [rarity] * copies
    assert len(legal_cards(names, library)) == 30 + copies
    with pytest.raises(CatalogError, match=f"limited to {copies}"):
        legal_cards([*names, rarity.upper()], library)


@pytest.mark.parametrize(
    ("names", "problem"),
    [(FILLER[1:], "at least 30 cards, and this has 29"), ([*FILLER, "Imp"], "is a token"), (["Ump"], "no card named")],
)
def test_an_illegal_deck_says_why(library, names, problem):
    with pytest.raises(CatalogError, match=problem):
        legal_cards(names, library)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_file_is_found_by_its_name_or_its_files(library, tmp_path, encoding):
    path = tmp_path / "Odds.toml"
    path.write_text(DECK, encoding=encoding, newline="\r\n")
    deck = read_deck_file(path, library)
    assert (deck.realm, sorted(card.name for card in deck.cards)) == ("wild", sorted(FILLER))
    assert find_deck("odds", [deck]) is find_deck("ODDS and ends", [deck]) is deck
    with pytest.raises(CatalogError, match='no deck named "evens"; try Odds'):
        find_deck("evens", [deck])


@pytest.mark.parametrize(
    ("extra", "problem"),
    [('"filler 0" = 1', "3 copies"), ("rare = 0", ">= 1"), ("rare = 1000", "at most 1000"), ("rare =", "not valid")],
)
def test_a_broken_deck_file_is_named(library, tmp_path, extra, problem):
    path = tmp_path / "odds.toml"
    path.write_text(DECK + extra, encoding="utf-8")
    with pytest.raises(CatalogError, match=f"odds.toml: .*{problem}"):
        read_deck_file(path, library)
