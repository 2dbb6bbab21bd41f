import re
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.cpu.selfplay import play_game
from game.storage.custom_cards import EXAMPLE, add_card_file, load_cards
from tests.strategies import seeded


def unit(name, text="", more=""):
    return f'[[card]]\nname = "{name}"\ntype = "unit"\ncost = 1\nattack = 3\nhealth = 3\ntext = "{text}"\n{more}\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards").mkdir()
    return tmp_path / "cards"


def load(folder, *cards):
    (folder / "mine.toml").write_text("".join(cards), encoding="utf-8")
    return load_cards(folder)


def names(cards):
    return [card.name for card in cards.files]


def test_with_no_folder_there_are_just_the_built_in_cards(tmp_path):
    cards = load_cards(tmp_path / "none")
    assert (list(cards.library), cards.problems) == (list(built_in()), [])


def test_the_cpu_plays_custom_cards(folder):
    cards = load(
        folder, unit("Rat King", "On Play: Summon a Rat. Summon a Cinder Mote."), unit("Rat", "", "token = true")
    )
    king = cards.library.named("Rat King")
    assert king.custom
    assert not any(card.custom for card in built_in())
    result = play_game([[king] * 10 + list(starter_decks()[0].cards)] * 2, ("normal", "normal"), seed=1)
    assert king.id in result.played[0] + result.played[1]


def test_problems_name_file_card_and_word_and_the_rest_loads(folder):
    (folder / "broken.toml").write_text("[[card]\n")
    (folder / "notepad.toml.txt").write_text(unit("Unread"))
    (folder / "._mine.toml").write_bytes(b"\0\5")
    (folder / "Pack").mkdir()
    (folder / "Pack/MORE.TOML").write_text(unit("Packed"), encoding="utf-16")
    cards = load(folder, unit("Imp", "On Play: Burn an enemy unt."), unit("Sound"), unit("Wordy", "Guard. " * 200))
    assert sorted(names(cards)) == ["Packed", "Sound"]
    starts = ["broken.toml: is not valid TOML", 'mine.toml: card "Imp": at "unt"', 'mine.toml: card "Wordy"', "notepad"]
    assert [problem[: len(start)] for problem, start in zip(cards.problems, starts, strict=True)] == starts


@pytest.mark.parametrize(
    "rival", [unit("SOOT  newt"), unit("Mine", "", 'id = "soot-newt"'), unit("Mine", "", 'plural = "Cinder Mote"')]
)
def test_a_built_in_card_is_never_replaced(folder, rival):
    cards = load(folder, rival)
    assert list(cards.library) == list(built_in())
    assert len(cards.problems) == 1
    assert "built-in card" in cards.problems[0]


def test_a_card_that_would_make_a_broken_one_stays_out(folder):
    chain = [
        unit("Egg", "On Death: Summon a Hen."),
        unit("Hen", "On Death: Summon a Nonesuch."),
        unit("Fox"),
        unit("fox"),
    ]
    cards = load(folder, *chain)
    assert names(cards) == ["Fox"]
    assert cards.problems[0] == 'mine.toml: card "fox": that name is already used in mine.toml'
    assert cards.problems[1].startswith('mine.toml: card "Hen": at "Nonesuch"')
    assert cards.problems[2:] == ['mine.toml: card "Egg": at "Hen": that card did not load']


@pytest.mark.parametrize(("file", "art"), [("a.png", "a.png"), ("a.jpg", "A.JPG"), ("art/é.png", "Art\\é.png")])
def test_a_picture_in_the_folder_is_used(folder, file, art):
    (folder / file).parent.mkdir(exist_ok=True)
    pygame.image.save(pygame.Surface((30, 20)), folder / file)
    cards = load(folder, unit("Mine", "", f"art = '{art}'"))
    assert cards.problems == []
    assert cards.library.named("Mine").picture.samefile(folder / file)


@pytest.mark.parametrize(
    ("art", "cause"),
    [
        ("../outside.png", "inside the cards folder"),
        ("{outside}", "inside the cards folder"),
        ("C:\\a.png", "inside the cards folder"),
        ("none.png", "no such file"),
        ("mine.toml", "not a PNG or JPEG"),
        ("wide.png", "5000 by 1 pixels"),
        ("wide.jpg", "5000 by 1 pixels"),
        ("heavy.png", "limit of 5 MB"),
    ],
)
def test_a_card_with_an_unfit_picture_loads_without_it(folder, art, cause):
    pygame.image.save(pygame.Surface((8, 8)), outside := folder.parent / "outside.png")
    for name in ("wide.png", "wide.jpg"):
        pygame.image.save(pygame.Surface((5000, 1)), folder / name)
    (folder / "heavy.png").write_bytes(outside.read_bytes().ljust(5_000_001))
    cards = load(folder, unit("Mine", "", f"art = '{art.format(outside=outside)}'"))
    assert cards.library.named("Mine").picture is None
    assert cards.problems[0].startswith('mine.toml: card "Mine": art')
    assert cause in cards.problems[0]


def test_adding_a_file_overwrites_nothing_and_repeats_nothing(folder):
    added = [add_card_file(folder, "mine", text).name for text in (EXAMPLE, unit("Other"), EXAMPLE)]
    assert added == ["mine.toml", "mine-2.toml", "mine.toml"]
    assert sorted(names(load_cards(folder))) == ["Lantern Badger", "Other"]


def test_the_guides_cards_load(folder):
    guide = (Path(__file__).parents[2] / "docs/making-cards.md").read_text(encoding="utf-8")
    written = "".join(re.findall(r"```toml\n(\[\[card.*?)```", guide, re.DOTALL))
    cards = load(folder, written)
    assert (len(cards.files), cards.problems) == (written.count("[[card]]"), [])
    assert cards.files


some_names = st.sampled_from(["Ant", "Bee", "Ants", "Soot Newt", "Cinder Mote", "Cat"])


@seeded(100)
@given(cast=st.lists(st.tuples(some_names, some_names), min_size=1, max_size=6), picture=st.binary(max_size=30))
def test_whatever_loads_can_be_played(tmp_path_factory, cast, picture):
    folder = tmp_path_factory.mktemp("cards")
    (folder / "a.jpg").write_bytes(b"\xff\xd8\xff" + picture)
    cards = load(folder, *(unit(name, f"On Play: Summon a {made}.", 'art = "a.jpg"') for name, made in cast))
    assert len(cards.files) + len(cards.problems) >= len(cast)
    assert set(built_in()) <= set(cards.library)
    assert {effect.ref.card for card in cards.library for effect in card.makes} <= set(cards.library)


def test_a_players_card_conjures_none_of_theirs_unless_by_tribe(tmp_path):
    add_card_file(tmp_path, "mine", EXAMPLE.replace("Draw a card.", "Add a random unit to your hand."))
    (badger,) = load_cards(tmp_path).files
    assert badger.can_make
    assert badger not in badger.can_make
