import gc
import json
import random
import shutil
import struct
from collections import Counter
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_BZIP2, ZipInfo

import pytest
from msgspec.structs import replace
from PIL import Image

from game.catalog.card_files import CardSpec, build
from game.catalog.decks import UnknownCard, deck_of, deck_problems, starter_decks
from game.catalog.name_clashes import settle
from game.catalog.problems import CatalogError
from game.play.match import Match, Seat, Setup
from game.storage import disk
from game.storage.collection import Collection
from game.storage.custom_cards import add_card_file
from game.storage.folder import DataFolder
from game.storage.offers import read_set_file
from game.storage.records import match_from, record_of
from game.storage.sets.installing import add_decks, plan_set, remove_decks
from game.storage.sets.making import make_set
from tests.sheets import unzipped, zipped

RELEASED = Path(__file__).parent / "released"
MARSH = RELEASED / "set-1.aeset"


def unit(name, cost=1, more=""):
    return f'[[card]]\nname = "{name}"\ntype = "unit"\ncost = {cost}\nattack = 1\nhealth = 1\n{more}\n'


def player(home, *cards):
    if cards:
        add_card_file(home / "cards", "mine", "".join(cards))
    collection = Collection(DataFolder(home))
    collection.shelf.refresh()
    return collection


def install(collection, path=MARSH, **options):
    plan = plan_set(read_set_file(path), collection, **options)
    installed = collection.sets.install(plan.set)
    collection.reload_cards()
    add_decks(plan, collection.shelf)
    return installed, plan


def switch(collection, installed, on):
    collection.sets.switch(installed.id, on=on)
    collection.reload_cards()


def changed(tmp_path, edit=lambda data: None, files=(), **envelope):
    members = unzipped(MARSH.read_bytes())
    index = json.loads(members["set.json"]) | envelope
    edit(index["data"])
    (path := tmp_path / "changed.aeset").write_bytes(zipped(members | {"set.json": json.dumps(index)} | dict(files)))
    return path


def test_the_first_released_set_installs_whole(tmp_path):
    installed, plan = install(player(tmp_path))
    assert (plan.problems, plan.notes, installed.contents.title) == ([], [], '"The Marsh" by Sam')
    del plan
    gc.collect()
    again = player(tmp_path)
    warden, (deck,) = again.library.named("Marsh Warden"), again.shelf.decks()
    assert (warden.custom, warden.makes[0].ref.card.name, again.cards.files) == (True, "Reedling", {})
    assert Image.open(warden.picture).size == (16, 16)
    assert (deck.name, deck.cards.count(warden), deck_problems(deck.cards)) == ("Reeds", 2, [])


def test_the_first_released_installation_opens(tmp_path):
    (tmp_path / "sets").mkdir()
    shutil.copy(RELEASED / "installed-set-1.json", tmp_path / "sets/set-0123abcd.json")
    assert player(tmp_path).library["set-0123abcd:marsh-warden"].cost == 4


def test_a_set_takes_what_its_decks_need_and_no_photographs_notes(tmp_path):
    (tmp_path / "cards").mkdir()
    (exif := Image.Exif())[0x010E] = "at my house"
    Image.new("RGB", (3000, 30)).save(tmp_path / "cards/a.jpg", exif=exif)
    maker = unit("A", more='art = "a.jpg"\ntext = "On Play: Summon a B."')
    mine = player(tmp_path, maker, unit("B", more='art = "gone.png"'), unit("C"))
    made = make_set("Mine", [], [deck_of("D", {mine.library["a"]: 2})], mine.library)
    assert [table["name"] for table in made.contents.cards] == ["A", "B"]
    assert made.notes == ['The picture of "B" was left out: it did not load.']
    assert b"at my house" not in unzipped(made.file)[made.contents.cards[0]["art"]]
    with pytest.raises(CatalogError, match='holds "X", which is not loaded'):
        make_set("Mine", [], [deck_of("D", {UnknownCard("x", "X"): 1})], mine.library)


def test_both_cards_of_a_name_are_kept_and_each_is_summoned_by_its_own(tmp_path):
    mine = player(tmp_path, unit("Reedling", 7), unit("Mine", more='text = "On Play: Summon a Reedling."'))
    _, plan = install(mine)
    made = [mine.library.named(name).makes[0].ref.card for name in ("Mine", "Marsh Warden")]
    assert [(card.name, card.cost) for card in made] == [("Reedling", 7), ("Reedling II", 1)]
    assert plan.notes == ['The name "Reedling" is taken, so this set\'s card is "Reedling II".']
    assert mine.cards.problems == []


def test_only_a_cards_name_is_changed_in_a_text():
    text = "Guard. On Play: Summon a Guard. Summon a Rubble Guard."
    specs = [CardSpec("Guard", "unit", 1, attack=1, health=1), CardSpec("A", "unit", 1, attack=1, health=1, text=text)]
    settled = settle([build(spec, "") for spec in specs], [replace(specs[0], cost=2)])
    assert settled[1].entry.card.text == "Guard. On Play: Summon a Guard II. Summon a Rubble Guard."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Salt and Pepper", "On Play: Summon a Salt and Pepper."),
        ("Zub", "Battlecry: summon two Zubs"),
        ("Zub", "On Play: Transform an enemy unit into a Zub."),
        ("Zub", 'On Play: Summon a 1/1 Egg with "On Death: Summon a Zub."'),
    ],
)
def test_a_new_name_reaches_every_kind_of_mention(tmp_path, name, text):
    author = player(tmp_path / "a", unit(name), unit("Maker", more=f"text = {json.dumps(text)}"))
    assert len(author.cards.files) == 2
    (path := tmp_path / "s.aeset").write_bytes(make_set("S", [author.library["maker"]], [], author.library).file)
    _, plan = install(mine := player(tmp_path / "b", unit(name, 7)), path)
    maker = mine.library.named("Maker")
    made = {card.name for each in (maker, *maker.described) for card in each.can_make} - {"Egg"}
    assert (plan.problems, made) == ([], {f"{name} II"})


def test_a_renamed_card_still_answers_to_its_old_name_in_its_set(tmp_path):
    zub = unit("Zub", more='text = "When Zub attacks, draw a card."')
    author = player(tmp_path / "a", zub, unit("Lord", more='text = "Your Zubs have +1/+1."'))
    (path := tmp_path / "s.aeset").write_bytes(make_set("S", author.cards.files, [], author.library).file)
    install(mine := player(tmp_path / "b", unit("Zub", 7)), path)
    assert mine.library.named("Zub II").is_a("Zub")
    assert mine.library.named("Zub II").script == author.library["zub"].script


def test_an_author_who_installs_their_own_set_gets_nothing_twice(tmp_path):
    mine = player(tmp_path, unit("A"), unit("B", more='text = "On Play: Summon an A."'))
    deck = mine.shelf.add(deck_of("D", Counter([*starter_decks()[0].cards, mine.library["b"]])))
    (path := tmp_path / "s.aeset").write_bytes(make_set("Mine", [], [deck], mine.library).file)
    install(mine, path)
    assert [card.name for card in mine.library if card.custom] == ["A", "B"]
    assert len(mine.shelf.decks()) == 1
    (own := tmp_path / "cards/mine.toml").write_text(own.read_text().replace("cost = 1", "cost = 2", 1))
    mine.reload_cards()
    assert [card.name for card in mine.library if card.custom] == ["A", "B", "A II", "B II"]


def test_a_deck_edited_while_its_set_is_off_gets_its_cards_back_whatever_took_their_names(tmp_path):
    installed, _ = install(mine := player(tmp_path))
    before = Counter(card.id for card in mine.shelf.decks()[0].cards)
    switch(mine, installed, on=False)
    mine = player(tmp_path, unit("Marsh Warden", 9))
    (deck,) = mine.shelf.decks()
    assert {card.name for card in deck.cards if isinstance(card, UnknownCard)} == {"Marsh Warden"}
    mine.shelf.save(replace(deck, name="Renamed"))
    switch(mine, installed, on=True)
    (deck,) = mine.shelf.decks()
    assert (Counter(card.id for card in deck.cards), deck_problems(deck.cards)) == (before, [])


def test_a_saved_match_outlives_its_set(tmp_path):
    installed, _ = install(mine := player(tmp_path))
    seat = Seat("A", mine.shelf.decks()[0])
    record = record_of(Match(Setup((seat, seat), 1), mine.library))
    mine.sets.remove(installed)
    assert match_from(record).library.named("Marsh Warden").makes[0].ref.card.name == "Reedling"


def test_removing_takes_only_the_untouched_decks_and_installing_again_mends_the_rest(tmp_path):
    installed, _ = install(mine := player(tmp_path))
    mine.shelf.add(replace(mine.shelf.decks()[0], name="My Reeds"))
    mine.sets.remove(installed)
    remove_decks(installed, mine.shelf)
    assert [deck.name for deck in player(tmp_path).shelf.decks()] == ["My Reeds"]
    assert list((tmp_path / "sets").iterdir()) == []
    install(mine)
    assert [deck.name for deck in mine.shelf.legal_decks()] == ["My Reeds"]


def test_a_new_edition_replaces_the_old_or_stands_beside_it(tmp_path):
    install(mine := player(tmp_path))
    assert plan_set(read_set_file(MARSH), mine).changes_nothing
    install(mine, changed(tmp_path, lambda data: data["cards"][0].update(cost=6)))
    (deck,) = mine.shelf.decks()
    assert [card.cost for card in deck.cards if card.custom] == [6, 6]
    install(mine, keep_both=True)
    assert (mine.library.named("Marsh Warden").cost, mine.library.named("Marsh Warden II").cost) == (6, 4)


def test_a_bad_card_or_picture_blocks_no_other(tmp_path):
    def spoil(data):
        data["cards"] += [{"name": "Later", "type": "spell", "cost": 1}, {"name": 5}]
        data["cards"][0]["art"] = "../../secret.png"

    _, plan = install(player(tmp_path), changed(tmp_path, spoil))
    assert ([card.name for card in plan.cards], len(plan.problems)) == (["Marsh Warden", "Reedling"], 3)
    assert plan.cards[0].picture is None


def test_a_full_disk_leaves_no_part_of_a_set(tmp_path, monkeypatch):
    write = disk.replace

    def full(path, content, **options):
        if path.suffix == ".json":
            raise OSError(28, "No space left on device")
        write(path, content, **options)

    monkeypatch.setattr(disk, "replace", full)
    with pytest.raises(CatalogError, match="was not installed"):
        install(player(tmp_path))
    assert list((tmp_path / "sets").iterdir()) == []


def link():
    member = ZipInfo("pictures/link.png")
    member.external_attr = 0o120777 << 16
    return member


@pytest.mark.parametrize("name", ["../x", "/x", "a/../../x", "..\\x", "C:x", "\\\\host\\share\\x", link()])
def test_a_path_outside_the_archive_is_refused(tmp_path, name):
    with pytest.raises(CatalogError, match=r"changed\.aeset: holds a path that leads outside it"):
        read_set_file(changed(tmp_path, files={name: "x"}))


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"version": 2}, "newer version"),
        ({"format": "other"}, "not a sound set"),
        ({"files": {"set.json": "[" * 100_000}}, "not a sound set"),
        ({"files": {"set.json": " " * 4_000_001}}, "limit of 4 MB"),
        ({"files": dict.fromkeys(map(str, range(2100)), "")}, "limit of 2,100 files"),
        ({"edit": lambda data: data.update(cards=[{}] * 2001)}, "at most 2,000 cards"),
        ({"edit": lambda data: data.update(decks=data["decks"] * 51)}, "at most 50 decks"),
        ({"edit": lambda data: data["cards"][0].update(art="a"), "files": {"a": bytes(5_000_001)}}, "5 MB a picture"),
    ],
    ids=range(8),
)
def test_what_is_refused_whole(tmp_path, change, problem):
    with pytest.raises(CatalogError, match=problem):
        read_set_file(changed(tmp_path, **change))


@pytest.mark.parametrize(("size", "problem"), [(10**9, "unpacks to more than"), (10, "is damaged")])
def test_a_stated_size_is_held_to_the_limit_and_the_content_to_that_size(tmp_path, size, problem):
    content = bytearray(MARSH.read_bytes())
    struct.pack_into("<I", content, content.index(b"PK\x01\x02") + 24, size)
    (path := tmp_path / "a.aeset").write_bytes(content)
    with pytest.raises(CatalogError, match=problem):
        read_set_file(path)


def test_only_deflate_is_unpacked(tmp_path):
    (path := tmp_path / "a.zip").write_bytes(zipped(unzipped(MARSH.read_bytes()), ZIP_BZIP2))
    with pytest.raises(CatalogError, match="other than deflate"):
        read_set_file(path)


def test_a_set_with_any_bytes_changed_is_whole_or_refused(tmp_path):
    chance, path, original = random.Random(1), tmp_path / "a.aeset", read_set_file(MARSH).contents
    for _ in range(300):
        content = bytearray(MARSH.read_bytes())
        content[chance.choice([-1, 1]) * chance.randrange(200)] = chance.randrange(256)
        path.write_bytes(content)
        with suppress(CatalogError):
            assert read_set_file(path).contents.decks == original.decks
