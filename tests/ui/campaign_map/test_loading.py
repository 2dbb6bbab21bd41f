import pytest

from game.ui.campaign_map.loading import read_campaign_map
from game.ui.maps import MapError

MAP = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="80" height="40" tilewidth="40" tileheight="40">
 <properties><property name="title" value="Testmoor"/></properties>
 <objectgroup name="paths">
  <object id="3" x="1005" y="800"><polyline points="0,0 300,50 590,5"/></object>
 </objectgroup>
 <objectgroup name="places">
  <object id="1" name="Camp" type="start" x="1000" y="800"><point/></object>
  <object id="2" name="Old Ford" type="duel" x="1600" y="800">
   <properties>
    <property name="opponent" value="Zoë"/>
    <property name="deck" value="ember"/>
    <property name="level" value="hard"/>
   </properties>
   <point/>
  </object>
 </objectgroup>
</map>
"""


@pytest.fixture
def read(tmp_path):
    def read(text=MAP):
        (tmp_path / "moor.tmx").write_bytes(text.encode())
        return read_campaign_map(tmp_path / "moor.tmx")

    return read


def test_objects_become_places_on_the_screen(read):
    land = read()
    ford = land.places["old-ford"]
    assert (land.id, land.name, land.start.name) == ("moor", "Testmoor", "Camp")
    assert (ford.kind, ford.opponent, ford.deck, ford.level) == ("duel", "Zoë", "ember", "hard")
    assert (ford.x, ford.y) == (960, 540)


def test_a_path_snaps_to_the_places_at_its_ends(read):
    (trail,) = read().paths
    assert trail.ends == ("camp", "old-ford")
    assert trail.points == ((480, 540), (724, 580), (960, 540))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<?xml", "\ufeff<?xml"),
        ("\n", "\r\n\r\n"),
        ('type="duel"', 'class="Duel"'),
        ('name="deck" value="ember"', 'name="Deck" value=" Ember "'),
        ('value="hard"', 'value="HARD"'),
        ('name="places"', 'name="Places"'),
        ('type="start" x="1000" y="800"><point/>', 'type="start" x="990" y="780" width="20" height="40">'),
    ],
)
def test_ordinary_differences_do_not_matter(read, old, new):
    assert old in MAP
    assert read(MAP.replace(old, new)) == read()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</map>", "", "is not valid XML"),
        ("</map>", "</map>" + " " * 2_000_000, "larger than the limit of 2 MB"),
        ('name="places"', 'name="spots"', 'has no object layer named "places"'),
        ('name="title"', 'name="heading"', 'the map needs the property "title"'),
        ("<objectgroup", '<tileset firstgid="1" source="gone.tsx"/><objectgroup', "gone.tsx"),
        ('type="duel"', 'type="fight"', 'object 2 ("Old Ford"): its type "fight" should be start, duel'),
        ('name="Old Ford" ', "", "object 2: a place needs a name"),
        ('value="ember"', 'value=""', 'object 2 ("Old Ford"): a duel needs the property "deck"'),
        ('name="level"', 'name="levle"', '"levle" is not a property of places (did you mean "level"?)'),
        ('value="hard"', 'value="cruel"', 'level "cruel" should be easy, '),
        ('name="level"', 'name="reward"', 'reward "hard" should be ember, frost'),
        ('name="Old Ford"', 'name="Camp"', 'the key "camp" is already used'),
        ('x="1600" y="800"', 'x="1600" y="150"', "under a bar"),
        ("590,5", "400,5", "object 3: the path does not end at a place"),
        ("590,5", "0,5", 'both ends of the path are at "Camp"'),
        ("300,50", "nan,50", "not a number"),
        ("polyline", "polygon", "a path must be a polyline"),
        ('<object id="3" x="1005" y="800"><polyline points="0,0 300,50 590,5"/></object>', "", 'to "Old Ford"'),
        ('type="start"', 'type="shrine"', "exactly one place of type start, and has 0"),
        ('<object id="1"', '<object id="9"/>' * 60 + '<object id="1"', "more than the limit of 60 places"),
    ],
    ids=lambda text: text[:24],
)
def test_a_broken_map_names_the_file_and_the_cause(read, old, new, message):
    with pytest.raises(MapError, match=r"moor\.tmx") as caught:
        read(MAP.replace(old, new, 1))
    assert message in str(caught.value)


def test_a_missing_map_says_so(tmp_path):
    with pytest.raises(MapError, match=r"none\.tmx: cannot be read"):
        read_campaign_map(tmp_path / "none.tmx")
