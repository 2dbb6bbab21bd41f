"""Makes the manual's screenshots and animation by playing the real game: python build/screenshots.py"""

import os
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from msgspec.structs import replace
from PIL import Image
from pygame import Vector2

from artkit.folders import ROOT
from game.catalog.decks import find_deck, starter_decks
from game.catalog.library import built_in
from game.cpu.levels import choose
from game.play.campaign.journey import Journey
from game.play.match import Match, Seat, Setup
from game.rules.actions import Action, Attack, EndTurn, Play, Use
from game.rules.state import SEATS
from game.rules.view import view_of
from game.storage.folder import DataFolder
from game.storage.journeys import SLOTS, Slot
from game.storage.workshop.drafts import Draft
from game.ui.app import App
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.draw.canvas import Point
from game.ui.scene import Scene
from game.ui.scenes.campaign.travel import TravelScene
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.title import TitleScene
from game.ui.scenes.workshop.editing import Editing, Rivals
from game.ui.scenes.workshop.editor import CardEditorScene
from game.ui.table.layout import row_places

IMAGES = ROOT / "docs/images"
SIZE = (1600, 900)
FILM_SIZE = (768, 432)
FILM_RATE = 15
SEEDS = range(60)


class Camera:
    def __init__(self, app: App) -> None:
        self.app = app
        self.film: list[Image.Image] = []

    def picture(self) -> Image.Image:
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.app.window.canvas.surface, "RGB"))

    def roll(self, seconds: float) -> None:
        for _ in range(round(seconds * FILM_RATE)):
            self.app.frame(1 / FILM_RATE)
            self.app.window.canvas.pictures.wait()
            self.film.append(self.picture().resize(FILM_SIZE, Image.Resampling.LANCZOS))

    def shoot(self, name: str, scene: Scene | None = None) -> None:
        if scene:
            self.app.scenes.push(scene)
            self.roll(1.5)
        self.picture().save(IMAGES / f"{name}.jpg", quality=86)

    def glide(self, to: Point) -> None:
        start = self.app.pointer.at
        for step in range(1, 9):
            self.app.pointer.follow_mouse(self.app.scenes.top, start.lerp(to, step / 8))
            self.roll(1 / FILM_RATE)
        self.roll(0.3)


def turns_to_show(seed: int) -> Iterator[tuple[int, Setup, list[Action], list[Action]]]:
    """Each of the first player's turns: how lively it is, the actions that lead to it, and its own."""
    decks = starter_decks()
    setup = Setup((Seat("You", find_deck("ember", decks)), Seat("The CPU", find_deck("frost", decks), "normal")), seed)
    match, first = Match(setup, built_in()), 0
    while match.state.winner is None:
        state = match.state.clone()
        match.do(action := choose(view_of(state, state.active), "normal"))
        if isinstance(action, EndTurn):
            actions, turn = [move.action for move in match.moves], match.moves[first:-1]
            strikes = [move for move in turn if isinstance(move.action, Attack) and move.action.target not in SEATS]
            if state.active == 0 and strikes and len(turn) <= 5:
                units = sum(min(4, len(player.units)) for player in strikes[0].before.players)
                variety = len({type(event) for move in turn for event in move.events})
                yield 2 * units + variety + len(state.players[0].hand[:4]), setup, actions[:first], actions[first:-1]
            first = len(actions)


def gesture_for(scene: MatchScene, action: Action) -> list[Vector2]:
    """The places to click, in order."""

    def place(kind: str, uid: int) -> Vector2:
        return next(Vector2(spot.rect.center) for spot in scene.spots if spot[:2] == (kind, uid))

    match action:
        case Play(uid, target, at):
            gaps = row_places(scene.stage.zones.near.row, len(scene.stage.board.sides[0].units) + 1)
            clicks = [place("card", uid), gaps[-1 if at is None else at]]
        case Use(uid, target):
            clicks = [place("ability", uid)]
        case Attack(uid, target):
            clicks = [place("figure", uid)]
        case _:
            raise ValueError(f"no gesture for {action}")
    return clicks if target is None else [*clicks, place("figure", target)]


def film_a_turn(camera: Camera) -> None:
    _, setup, before, turn = max((each for seed in SEEDS for each in turns_to_show(seed)), key=lambda each: each[0])
    app, match = camera.app, Match(setup, built_in())
    for action in before:
        match.do(action)
    app.scenes.push(scene := MatchScene(app, match))
    app.pointer.follow_mouse(scene, Vector2(1500, 900))
    camera.roll(1.5)
    camera.film.clear()
    strike = next(action for action in turn if isinstance(action, Attack) and action.target not in SEATS)
    for action in turn:
        clicks = gesture_for(scene, action)
        for at in clicks:
            camera.glide(at)
            if action is strike and at is clicks[-1]:
                camera.shoot("table")
            scene.pressed(at)
            scene.released(at)
        while not scene.table.director.idle:
            camera.roll(0.2)
    camera.roll(0.4)
    first, *rest = camera.film
    first.save(
        IMAGES / "play.webp", save_all=True, append_images=rest, duration=1000 // FILM_RATE, quality=50, kmax=200
    )


def a_realm_map(app: App) -> Scene:
    journey = Journey.begin("ember", 1)
    journey.travel(load_campaign_map("wild"))
    journey.told |= {"prologue", "wild/intro"}
    slot = Slot.begin(app.folder, SLOTS[0], journey)
    assert slot
    return TravelScene(app, slot)


def a_card_being_made(app: App) -> Scene:
    text = "Guard. On Play: Draw a card. When another friendly unit dies, give this unit +1/+0."
    draft = Draft("Orchard Warden", realm="wild", rarity="rare", cost=4, health=4, text=text, art="bramble-hedgehog")
    draft = replace(draft, tribe="Beast", flavor="Windfalls are its wages.")
    editor = CardEditorScene(app, Editing(app, draft, Rivals(built_in())))
    editor.focus(editor.text.box)
    while not editor.price.assay or (editor.price.assay.running and editor.price.assay.progress < 0.4):
        editor.update(1 / FILM_RATE)
        app.errands.deliver(wait=True)
        time.sleep(1 / FILM_RATE)  # the workers give way to this process, and would starve
    if failure := editor.price.assay.failure:
        raise SystemExit(f"The card could not be priced: {failure}")
    return editor


def main() -> None:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with TemporaryDirectory() as home, closing(App(DataFolder(Path(home)), SIZE)) as app:
        app.settings.confirm_attack = False
        camera = Camera(app)
        camera.shoot("title", TitleScene(app))
        collection = CollectionScene(app)
        collection.browser.filter.picks["rarity"] = {"legendary", "mythic"}
        collection.browser.refresh()
        camera.shoot("collection", collection)
        camera.shoot("workshop", a_card_being_made(app))
        camera.shoot("campaign", a_realm_map(app))
        film_a_turn(camera)


if __name__ == "__main__":
    main()
