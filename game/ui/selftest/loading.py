"""Every file that the game ships, read the way the game reads it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import pygame
from PIL import ExifTags, Image

from game.catalog.decks import built_in_decks
from game.catalog.library import built_in
from game.catalog.picture_files import decode_picture
from game.catalog.problems import counted
from game.folders import ASSETS
from game.play.campaign.atlas import MAP_IDS
from game.play.campaign.content import campaign_content
from game.play.expedition.content import expedition_content
from game.play.puzzles.files import built_in_puzzles
from game.play.tutorial.lessons import lessons
from game.ui.campaign_map.loading import load_campaign_map, map_file
from game.ui.campaign_map.terrain import Terrain
from game.ui.draw.faces import art_of, card_face
from game.ui.draw.lettering import line
from game.ui.draw.pictures import baked_files, load
from game.ui.selftest.robot import SelfTestError, at_the_title, require
from game.ui.table.zones import load_zones
from game.ui.theme import CREAM, Face


@contextmanager
def _blaming(culprit: object) -> Iterator[None]:
    """SDL's errors seldom say which file they are about."""
    try:
        yield
    except (pygame.error, OSError) as error:
        raise SelfTestError(f"{culprit}: {error}") from error


def cards(home: Path) -> str:
    with at_the_title(home) as robot:
        for card in built_in():
            require(str(art_of(card)).startswith("art/cards/"), f"{card.name} has no picture")
            with _blaming(card.name):
                card_face(robot.app.window.canvas, card)
    campaign_content()
    expedition_content()
    groups = {"card": list(built_in()), "deck": built_in_decks(), "puzzle": built_in_puzzles(), "lesson": lessons()}
    for noun, group in groups.items():
        require(group, f"there are no {noun}s")
    return ", ".join(counted(len(group), noun) for noun, group in groups.items())


def pictures(home: Path) -> str:
    with at_the_title(home):
        for name, path in baked_files().items():
            with _blaming(path):
                load(name)
    for name in ("photo.jpg", "photo.png"):
        _read_a_sideways_photo(home / name)
    return f"{counted(len(baked_files()), 'picture')}, and a player's JPEG and PNG"


def _read_a_sideways_photo(path: Path) -> None:
    """The download holds only part of Pillow."""
    held_sideways = Image.Exif()
    held_sideways[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (16, 8)).save(path, exif=held_sideways)
    require(decode_picture(path)[1] == (8, 16), f"{path.name} was not turned upright")


def sounds(_home: Path) -> str:
    effects, music = (sorted((ASSETS / "sound" / kind).glob("*.ogg")) for kind in ("effects", "music"))
    require(effects and music, f"{ASSETS / 'sound'} lacks its effects or its music")
    with _mixer() as has_device:
        for path in effects + music:
            with _blaming(path):
                require(pygame.mixer.Sound(path).get_length() > 0, f"{path} is empty")
        for path in music:
            with _blaming(path):
                pygame.mixer.music.load(path)  # streaming takes another way through SDL
    return f"{counted(len(effects), 'effect')}, {counted(len(music), 'track')}" + ", no audio device" * (not has_device)


@contextmanager
def _mixer() -> Iterator[bool]:
    """Gives whether there is an audio device. Without one, SDL's dummy driver still decodes."""
    try:
        pygame.mixer.init()
        has_device = True
    except pygame.error:
        has_device, chosen = False, os.environ.get("SDL_AUDIODRIVER", "")
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        try:
            pygame.mixer.init()
        finally:
            os.environ["SDL_AUDIODRIVER"] = chosen
    try:
        yield has_device
    finally:
        pygame.mixer.quit()


def fonts(home: Path) -> str:
    faces = get_args(Face)
    with at_the_title(home):
        for face in faces:
            with _blaming(f"the {face} font"):
                require(line("Aether 10", face, 30, CREAM).get_bounding_rect(), f"the {face} font draws nothing")
    return counted(len(faces), "font")


def maps(home: Path) -> str:
    load_zones()
    with at_the_title(home) as robot:
        for map_id in MAP_IDS:
            load_campaign_map(map_id)
            Terrain(map_file(map_id), robot.app.window.canvas)
    return f"the table and {counted(len(MAP_IDS), 'campaign map')}"
