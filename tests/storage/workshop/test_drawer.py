"""The Workshop's changes to card files: what was asked for changes, and nothing else does."""

import codecs
import random

import pytest
from msgspec.structs import replace

from game.catalog.library import built_in
from game.catalog.problems import CatalogError
from game.storage.custom_cards import load_cards
from game.storage.workshop.drafts import Draft
from game.storage.workshop.drawer import Drawer

BY_HAND = """\
# My café cards

[[card]]
Name = 'Badger'   # my favourite
type = "Unit"
cost = "3"        # too cheap?
attack = 2
health = 3

# The staff is for later.
[[card]]
name = "Staff"
type = "weapon"
cost = 3
attack = 1
durability = 3
text = \"\"\"
On Attack: Draw a card.
\"\"\"

# The end
"""
INLINE = """card = [  # all on lines
  {name = "Badger", type = "unit", cost = 3, attack = 2, health = 3},
  {name = "Staff", type = "relic", cost = 3},
]
"""
HEADER_IN_A_STRING = BY_HAND.replace("health = 3\n", "health = 3\nflavor = '''\n[[card]]\n# '''\n")


@pytest.fixture
def drawer(tmp_path):
    return Drawer(tmp_path)


def written(drawer, content=BY_HAND):
    path = drawer.folder / "mine.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def change(drawer, card, **fields):
    return drawer.save(card, replace(card.draft, **fields))


def test_one_change_alters_one_value(drawer):
    path = written(drawer)
    change(drawer, drawer.cards()[0], cost=4)
    assert path.read_text("utf-8") == BY_HAND.replace('cost = "3" ', "cost = 4 ")


def test_a_new_key_goes_before_the_next_cards_comment(drawer):
    path = written(drawer)
    change(drawer, drawer.cards()[0], text="Guard.")
    assert path.read_text("utf-8") == BY_HAND.replace("health = 3\n", 'health = 3\ntext = "Guard."\n')


@pytest.mark.parametrize(
    ("mark", "encoding"), [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_a_file_keeps_its_encoding_and_line_ends(drawer, mark, encoding):
    def saved(text):
        return mark + text.replace("\n", "\r\n").encode(encoding)

    path = written(drawer, saved(BY_HAND))
    change(drawer, drawer.cards()[0], attack=5)
    assert path.read_bytes() == saved(BY_HAND.replace("attack = 2", "attack = 5"))


@pytest.mark.parametrize("text", [BY_HAND, INLINE, HEADER_IN_A_STRING, BY_HAND.replace("[[card]]", "[[ Card ]]", 1)])
def test_any_changes_read_back_and_leave_the_other_card_and_the_comments(drawer, text):
    path, chance = written(drawer, text), random.Random(1)
    values = {
        "type": ["unit", "weapon", "relic"], "cost": [0, 9], "realm": ["veil", "wild"], "token": [True, False],
        "text": ["", "Guard.", 'say "hi" \\ # \'\'\' """ [[card]]', "火"], "art": ["", "imp"], "name": ["Badger", "B"],
    }  # fmt: skip
    card, other = drawer.cards()
    for key in chance.choices(list(values), k=30):
        card = change(drawer, card, **{key: chance.choice(values[key])})
        assert [each.draft.table() for each in drawer.cards()] == [card.draft.table(), other.draft.table()]
    for comment in ("# My café", "# my favourite", "# too cheap?", "# The staff", "# The end", "# all on lines"):
        assert (comment in path.read_text("utf-8")) == (comment in text)


def test_every_built_in_card_is_written_as_it_was_read(drawer):
    for card in list(built_in())[::9]:
        drawer.add(replace(Draft.read(built_in().spec(card).as_table()), name=f"Mine {card.name}", id="", plural=""))
    cards = load_cards(drawer.folder)
    assert (cards.problems, len(cards.files)) == ([], len(list(built_in())[::9]))
    for copy in cards.files:
        card = built_in().named(copy.name.removeprefix("Mine "))
        assert (copy.script, copy.cost, copy.health, copy.realm) == (card.script, card.cost, card.health, card.realm)


def test_a_card_that_does_not_load_is_listed_and_mended_by_saving(drawer):
    written(drawer, '[[card]]\nname = "Odd"\ntype = "relic"\nrealm = "fier"\ncost = -1\nattack = 2\n')
    change(drawer, drawer.cards()[0], realm="ember")
    assert load_cards(drawer.folder).library.named("Odd").realm == "ember"


def test_what_was_changed_in_the_file_meanwhile_is_kept(drawer):
    path = written(drawer)
    badger = drawer.cards()[0]
    path.write_text('[[card]]\nname = "First"\n' + BY_HAND.replace("health = 3", "health = 7"), "utf-8")
    change(drawer, badger, attack=6)
    assert [(each.draft.name, each.draft.attack, each.draft.health) for each in drawer.cards()][:2] == [
        ("First", 2, 2),
        ("Badger", 6, 7),
    ]


def test_a_card_whose_file_has_gone_gets_a_new_one(drawer):
    path = written(drawer)
    badger = drawer.cards()[0]
    path.unlink()
    assert change(drawer, badger, cost=1).path.name == "my-badger.toml"


def test_a_broken_or_read_only_file_is_left_alone(drawer):
    path = written(drawer)
    badger = drawer.cards()[0]
    path.write_text(BY_HAND + "oops", "utf-8")
    with pytest.raises(CatalogError, match=r"mine\.toml: is not valid TOML"):
        change(drawer, badger, cost=1)
    written(drawer).chmod(0o444)
    with pytest.raises(CatalogError, match=r"mine\.toml: it is read-only"):
        change(drawer, badger, cost=1)
    assert path.read_text("utf-8") == BY_HAND


@pytest.mark.parametrize("text", [BY_HAND, INLINE, HEADER_IN_A_STRING, f"```toml\n{BY_HAND}```\n"])
@pytest.mark.parametrize("first", [0, 1])
def test_deleting_everything_can_be_undone_to_the_byte(drawer, text, first):
    path = written(drawer, text)
    cards = drawer.cards()
    drawer.delete(cards[first])
    assert [each.draft for each in drawer.cards()] == [cards[1 - first].draft]
    drawer.delete(cards[1 - first])
    assert (drawer.cards(), load_cards(drawer.folder).problems) == ([], [])
    drawer.undo_delete()
    drawer.undo_delete()
    assert (list(drawer.folder.iterdir()), path.read_text("utf-8")) == ([path], text)


def test_a_deleted_card_comes_back_without_undoing_later_changes(drawer):
    path = written(drawer)
    badger, staff = drawer.cards()
    drawer.delete(badger)
    assert "# The staff is for later." in path.read_text("utf-8")
    staff = change(drawer, staff, cost=8)
    drawer.undo_delete()
    assert [each.draft for each in drawer.cards()] == [staff.draft, badger.draft]


@pytest.mark.parametrize("name", ["../../up", "CON", "火", "a" * 60])
def test_a_name_is_never_a_path(drawer, name):
    path = drawer.add(Draft(name=name)).path
    assert (path.parent, path.name[:3]) == (drawer.folder, "my-")
    assert load_cards(drawer.folder).library.named(name)
