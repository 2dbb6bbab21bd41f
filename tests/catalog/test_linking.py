"""Cards that name, describe and conjure other cards."""

import pytest

from game.catalog.card_files import read_tables
from game.catalog.library import Library, built_in
from game.catalog.linking import unknown_tribes
from game.catalog.problems import CatalogError


def unit(name, text="", **keys):
    return {"name": name, "type": "unit", "cost": 1, "attack": 1, "health": 1, "text": text, **keys}


def entries(*tables):
    sound, problems = read_tables(list(tables), "mine")
    assert not problems
    return sound


def test_a_described_token_is_a_card_of_its_makers_realm_and_its_names_tribes():
    text = 'On Play: Summon two 2/3 Worker Bees with Guard and "On Death: Summon a 1/1 Grub."'
    library = Library(entries(unit("Hive", text, realm="wild")))
    bee, grub = library["hive"].described
    assert (bee.name, bee.attack, bee.health, bee.realm, bee.token) == ("Worker Bee", 2, 3, "wild", True)
    assert (bee.text, bee.is_a("Bee")) == ("Guard. On Death: Summon a 1/1 Grub.", True)
    assert (bee.refs[0].card, library[grub.id]) == (grub, grub)


def test_a_token_described_once_can_be_named_after():
    library = Library(entries(unit("Den", "On Play: Summon a 2/2 Wolf."), unit("Howl", "On Death: Summon 2 Wolves.")))
    assert library["howl"].refs[0].card is library["den"].described[0]


@pytest.mark.parametrize("name", ["Salt and Pepper", "Wolf with Haste", "Copy of Doom", "Random Beast", "2/2 Thing"])
def test_a_cards_name_is_a_name_whatever_words_it_holds(name):
    library = Library(entries(unit("Maker", f"On Play: Summon a {name}."), unit(name)))
    assert [ref.card.name for ref in library["maker"].refs] == [name]


def test_an_unknown_name_says_how_to_describe_one():
    with pytest.raises(CatalogError, match='describe one here, as in "a 2/2 Quokka"'):
        Library(entries(unit("Maker", "On Play: Summon a Quokka.")))


def test_words_that_are_no_name_get_the_error_of_their_sentence():
    with pytest.raises(CatalogError, match='at "flying": the game cannot do this'):
        Library(entries(unit("Maker", "On Play: Summon a 1/1 Bat with flying.")))


def test_a_players_cards_are_conjured_only_by_tribe():
    mine = entries(
        unit("Quokka King", "On Play: Add a random Quokka to your hand. Add a random unit to your hand."),
        unit("Pup", tribe="quokkas"),
    )
    for entry in mine:
        entry.card.custom = True
    library, _ = built_in().beside(mine)
    by_tribe, any_unit = (each.pool.cards for each in library["quokka-king"].conjurings)
    assert by_tribe == (library["pup"],)
    assert set(any_unit) == {card for card in built_in() if card.type == "unit" and not card.token}


def test_a_tribe_that_no_card_has_is_noticed():
    library = Library(entries(unit("Chief", "Your Goblins and your Trolls have +1/+0."), unit("Runt", tribe="Goblin")))
    assert unknown_tribes(library["chief"], library) == ["Troll"]
