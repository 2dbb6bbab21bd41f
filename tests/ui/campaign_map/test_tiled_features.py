"""What Tiled can save is either read rightly or refused by name."""

from xml.etree.ElementTree import parse

import pytest

from game.ui.campaign_map.loading import MAPS, read_campaign_map
from game.ui.maps import MapError, read_map
from tests.ui.campaign_map.test_loading import MAP

TEMPLATE = """<template><object type="duel"><properties>
<property name="level" value="easy"/><property name="opponent" value="Nobody"/>
</properties><point/></object></template>"""
CLASS = '<property name="notes" type="class" propertytype="Notes"><properties/></property>'
TILESET = """<tileset tilewidth="8" tileheight="8"><image source="a.png" width="16" height="8"/><tile id="0">
<animation><frame tileid="0" duration="9"/><frame tileid="1" duration="9"/></animation></tile></tileset>"""


@pytest.fixture
def written(tmp_path):
    def write(*swaps):
        text = MAP
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new, 1)
        for name, content in (("moor.tmx", text), ("duel.tx", TEMPLATE), ("waves.tsx", TILESET)):
            (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path / "moor.tmx"

    return write


@pytest.mark.parametrize("attributes", ['template="duel.tx"', 'template="duel.tx" type="duel"'])
def test_an_object_takes_from_its_template_what_it_does_not_say(written, attributes):
    path = written(('type="duel"', attributes), ('<property name="level" value="hard"/>', ""))
    ford = read_campaign_map(path).places["old-ford"]
    assert (ford.kind, ford.level, ford.opponent) == ("duel", "easy", "Zoë")


@pytest.mark.parametrize(
    "swap",
    [
        ("</map>", '<imagelayer name="Sketch"/></map>'),
        ("</properties>", f"{CLASS}</properties>"),
        ("</properties>", '<property name="width" value="wide"/></properties>'),
        ("</map>", '<objectgroup name="notes" offsetx="12.5"/></map>'),
    ],
)
def test_what_the_game_has_no_use_for_changes_nothing(written, swap):
    assert read_campaign_map(written(swap)) == read_campaign_map(written())


def test_a_groups_offset_moves_its_places(written):
    grouped = written(("<objectgroup", '<group offsetx="24.8"><objectgroup'), ("</map>", "</group></map>"))
    assert read_campaign_map(grouped).places["old-ford"].x == 980


@pytest.mark.parametrize(
    ("swap", "feature"),
    [
        (("<map ", '<map infinite="1" '), "infinite maps"),
        (("orthogonal", "isometric"), "isometric maps"),
        (("</map>", '<layer><data encoding="base64" compression="zstd"/></layer></map>'), "Zstandard tile layers"),
        (("</map>", "<layer><data><tile/></data></layer></map>"), "XML tile layers"),
        (('type="duel"', 'template="gone.tx"'), "template gone.tx cannot be read"),
        (("</map>", '<tileset firstgid="1" source="gone.tsx"/></map>'), "tileset gone.tsx cannot be read"),
        (('<property name="deck"', f'{CLASS}<property name="deck"'), '"notes" is not a property of places'),
    ],
)
def test_what_cannot_be_used_is_named(written, swap, feature):
    with pytest.raises(MapError, match=f"moor.tmx: .*{feature}"):
        read_campaign_map(written(swap))


def test_every_frame_of_a_flipped_tile_is_flipped(written):
    layer = f'<layer name="sea" width="2" height="1"><data encoding="csv">1,{1 | 1 << 31}</data></layer>'
    tiled = read_map(written(("</map>", f'<tileset firstgid="1" source="waves.tsx"/>{layer}</map>')))
    for gid, is_flipped in zip(tiled.get_layer_by_name("sea").data[0], (False, True), strict=True):
        frames = [tiled.images[frame.gid] for frame in tiled.get_tile_properties_by_gid(gid)["frames"]]
        assert [(rect[0], flips.flipped_horizontally) for _, rect, flips in frames] == [
            (0, is_flipped),
            (8, is_flipped),
        ]


def test_tiled_will_give_new_layers_and_objects_unused_ids():
    for path in MAPS.parent.rglob("*.tmx"):
        root = parse(path).getroot()
        for key, kinds in (("nextlayerid", ("layer", "objectgroup")), ("nextobjectid", ("object",))):
            assert int(root.get(key)) > max(int(each.get("id")) for kind in kinds for each in root.iter(kind)), path
