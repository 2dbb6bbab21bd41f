"""Baking must keep whatever a person has put in a map."""

import shutil
from pathlib import Path
from xml.etree.ElementTree import SubElement, parse

import pytest

from game.ui.campaign_map.loading import MAPS, load_campaign_map, read_campaign_map
from game.ui.maps import read_map

pytest.importorskip("scipy")
pytest.importorskip("PIL")


def stamped(path):
    tiled = read_map(path)
    file, rect, flips = tiled.get_tile_image(0, 0, tiled.layers.index(tiled.get_layer_by_name("mine")))
    return Path(file).name, rect, flips


def test_new_tile_layers_keep_places_lines_and_tiles_placed_by_hand(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "build")
    from cartography.tilesets import Tileset
    from cartography.tmx import replace_layers

    for file in MAPS.glob("*.tsx"):
        shutil.copy(file, tmp_path)
    path, tree = tmp_path / "ember.tmx", parse(MAPS / "ember.tmx")
    flipped_prop = int(tree.find("tileset[@source='ember-props.tsx']").get("firstgid")) + 3 | 0x80000000
    layer = SubElement(tree.getroot(), "layer", name="mine", width="80", height="40")
    SubElement(layer, "data", encoding="csv").text = f"{flipped_prop}" + ",0" * 3199
    tree.write(path)
    before = stamped(path)

    newcomer = Tileset("frost-ground", 3200)
    replace_layers(path, {"ground": {(0, 0): (newcomer, 1)}}, [newcomer])

    assert read_campaign_map(path) == load_campaign_map("ember")
    assert stamped(path) == before
    file, rect, _ = read_map(path).get_tile_image(0, 0, 0)
    assert (Path(file).name, rect) == ("frost-ground.jpg", (40, 0, 40, 40))
