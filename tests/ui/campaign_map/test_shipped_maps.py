"""Lints every map in assets/maps/campaign."""

import math
import shutil
import subprocess
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.catalog.decks import deck_problems
from game.play.campaign.atlas import MAP_IDS, OVERWORLD
from game.play.campaign.content import campaign_content
from game.play.puzzles.files import built_in_puzzles
from game.rules.cards import REALMS
from game.ui.campaign_map.geometry import BETWEEN_BARS
from game.ui.campaign_map.loading import MAPS, load_campaign_map, map_file
from game.ui.campaign_map.markers import Marker
from game.ui.draw.faces import portrait_art
from game.ui.maps import read_map
from game.ui.theme import look_of

every_map = pytest.mark.parametrize("map_id", MAP_IDS)
ten_realms = pytest.mark.parametrize("realm", [realm for realm in REALMS if realm != "veil"])


def of_kind(land, *kinds):
    return [place for place in land.places.values() if place.kind in kinds]


def test_there_is_a_map_for_each_realm_and_no_other():
    assert {path.stem for path in MAPS.glob("*.tmx")} == set(MAP_IDS)


def test_keys_are_unique_across_maps():
    keys = [key for map_id in MAP_IDS for key in load_campaign_map(map_id).places]
    assert len(keys) == len(set(keys))


def test_the_overworld_has_a_gate_to_every_realm():
    assert sorted(gate.realm for gate in of_kind(load_campaign_map(OVERWORLD), "gate")) == sorted(REALMS)


@every_map
def test_references_resolve_and_decks_are_legal(map_id):
    content = campaign_content()
    for place in load_campaign_map(map_id).places.values():
        assert not place.deck or deck_problems(content.deck(place.deck).cards) == [], place.name
        assert not place.twist or place.twist in content.twists, place.name
        assert not place.world or content.library.named(place.world).type == "world", place.name
        assert not place.puzzle or place.puzzle in built_in_puzzles(), place.name
        assert not place.portrait or portrait_art("veil", place.portrait) != "art/heroes/veil", place.name


@every_map
def test_every_place_can_be_reached_without_passing_the_boss(map_id):
    land = load_campaign_map(map_id)
    for place in land.places.values():
        assert land.route(land.start.id, place.id, lambda between: between.kind != "boss"), place.name


@every_map
def test_the_story_is_told_everywhere(map_id):
    land = load_campaign_map(map_id)
    assert land.intro
    assert land.outro
    assert all(place.intro for place in land.places.values())
    assert all(place.victory and place.defeat for place in of_kind(land, "duel", "boss"))


@every_map
def test_markers_keep_clear_of_the_bars_and_of_each_other(map_id):
    places = load_campaign_map(map_id).places.values()
    for place in places:
        with_its_name = Marker(place, "veil", lambda _: "open", print).rect.inflate(0, 72)
        assert BETWEEN_BARS.contains(with_its_name), place.name
    for one, other in combinations(places, 2):
        assert math.dist((one.x, one.y), (other.x, other.y)) > 150, (one.name, other.name)


@ten_realms
def test_a_realm_has_branches_and_three_duels_on_every_way_to_its_boss(realm):
    land = load_campaign_map(realm)
    (boss,), duels = of_kind(land, "boss"), of_kind(land, "duel")
    assert len({duel.deck for duel in duels}) >= 4
    assert of_kind(land, "puzzle")
    assert of_kind(land, "trader", "shrine")
    assert boss.twist
    assert campaign_content().library.named(boss.world).realm == realm

    def ways_by_beating(count):
        return sum(
            land.route(land.start.id, boss.id, lambda place, won=won: place.kind != "duel" or place in won) is not None
            for won in combinations(duels, count)
        )

    assert ways_by_beating(2) == 0
    assert ways_by_beating(3) > 0
    assert len(land.paths) >= len(land.places), "a loop gives a choice of ways"


@every_map
def test_the_ground_is_covered_and_every_tile_has_a_picture(map_id):
    tiled = read_map(map_file(map_id))
    assert all(gid for _, _, gid in tiled.get_layer_by_name("ground"))
    assert all(Path(file).is_file() for file in {image[0] for image in tiled.images[1:]})
    moving = [gid for _, _, gid in tiled.get_layer_by_name("motion") if gid]
    assert moving
    assert all(tiled.get_tile_properties_by_gid(gid)["frames"] for gid in moving)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@every_map
def test_tiled_draws_the_ground_as_it_was_baked(map_id, tmp_path):
    command = ["tmxrasterizer", "-platform", "offscreen", "--scale", "0.1", "--show-layer", "ground"]
    subprocess.run([*command, map_file(map_id), tmp_path / "map.png"], check=True, capture_output=True)
    drawn, baked = (
        pygame.transform.average_color(pygame.image.load(path))[:3]
        for path in (tmp_path / "map.png", MAPS / f"{map_id}-ground.jpg")
    )
    assert drawn == pytest.approx(baked, abs=4)


def test_the_gate_to_the_veil_describes_the_land_and_not_its_cards():
    gate = next(place for place in load_campaign_map(OVERWORLD).places.values() if place.realm == "veil")
    tip = Marker(gate, "veil", lambda _: "open", print).tip
    assert tip.title == gate.name
    assert look_of("veil").theme not in tip.text
