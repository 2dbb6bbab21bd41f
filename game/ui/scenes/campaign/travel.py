"""The map, from which every other screen of a journey opens."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog.problems import CatalogError, quoted
from game.play.campaign import rewards
from game.play.campaign.atlas import MAP_IDS, OVERWORLD, Place, RealmMap
from game.play.campaign.content import campaign_content
from game.play.campaign.fights import Fight, fight_at, start_match
from game.play.campaign.story import Beat, beat_due, beats_reached, realm_of
from game.play.match import Match
from game.play.puzzles.files import built_in_puzzles
from game.rules.cards import Card
from game.storage.journeys import Slot, Unfinished
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.campaign_map.markers import Marker
from game.ui.campaign_map.view import MapView
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.maps import MapError
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.bars import bar_tips, draw_bars, objective
from game.ui.scenes.campaign.briefing import BriefingScene
from game.ui.scenes.campaign.deck import JourneyDeckScene
from game.ui.scenes.campaign.fight import FightScene
from game.ui.scenes.campaign.shrine import ShrineScene
from game.ui.scenes.campaign.spoils import SpoilsScene
from game.ui.scenes.campaign.telling import StoryScene
from game.ui.scenes.campaign.trader import TraderScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.puzzles.solving import PuzzleScene
from game.ui.scenes.reading import when_read
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.widgets.buttons import Button, IconButton

_REWARD = Term("summon", "Reward", "A choice of cards is waiting for you.")
_EDIT = Term("deck", "Edit Deck", "Build your deck from the cards that you have won on this journey.")
_STORY = Term("log", "Story", "Read the story so far again.")
_SETTINGS = Term("settings", "Settings", "Display, sound and confirmations.")
_LEAVE = Term("left", "Back", "Leave the journey for now. Every step is saved.")
_WORLD_MAP = Term("left", "World Map", "Go back to the ten realms. What you have cleared here stays cleared.")


def open_journey(app: Context, slot: Slot) -> None:
    """Once any fight that it was left in has been replayed."""
    when_read(app, slot.unfinished_fight, partial(_open, app, slot), lambda _: slot.close())


def _open(app: Context, slot: Slot, fight: Unfinished | None) -> None:
    try:
        app.scenes.push(TravelScene(app, slot, lambda: fight))
    except MapError as error:
        slot.close()
        app.toasts.add(str(error))
        app.scenes.top.shown()


class TravelScene(Scene):
    music = "menu"

    def __init__(self, app: Context, slot: Slot, fight: Callable[[], Unfinished | None] | None = None) -> None:
        """`fight` stands in for the slot's `unfinished_fight`. Raises MapError if the overworld is broken."""
        super().__init__(app)
        self.slot, self.journey = slot, slot.journey
        self.content = campaign_content()
        self._unfinished = (fight or slot.unfinished_fight)()
        self._offer_shown: list[str] = []
        self._back = Button("Back", FRect(30, 994, 270, 68), self.back)
        self._claim = Button("Reward", FRect(1430, 994, 210, 68), self._show_offer, "green", _REWARD)
        self._edit = Button("Edit Deck", FRect(1660, 994, 230, 68), self.edit_deck, tip=_EDIT)
        self._buttons = [
            self._claim,
            self._edit,
            self._back,
            IconButton("log", "Story", (370, 1014), self._retell, 56, _STORY),
            IconButton("settings", "Settings", (1836, 38), lambda: app.scenes.push(SettingsScene(app)), 56, _SETTINGS),
        ]
        if self.journey.map_id in MAP_IDS and (land := self._load(self.journey.map_id)):
            self._show(land)
        else:
            self._show(load_campaign_map(OVERWORLD))

    @property
    def land(self) -> RealmMap:
        return self.view.map

    # Maps

    def _load(self, map_id: str) -> RealmMap | None:
        try:
            return load_campaign_map(map_id)
        except MapError as error:
            self.app.toasts.add(str(error))
            return None

    def _show(self, land: RealmMap) -> None:
        journey = self.journey
        if land.id != journey.map_id:
            journey.travel(land)
        status, portrait = partial(journey.status, land), self.content.story.champions[journey.home].portrait
        self.view = MapView(self.app, land.id, journey.home, journey.at, status, self._arrive, portrait)

    def _enter(self, map_id: str) -> None:
        if land := self._load(map_id):
            self._show(land)
            self.slot.save()
            self.shown()

    def back(self) -> None:
        if self.land.id == OVERWORLD:
            leave_once_saved(self.app, "This journey", self.slot.make_safe, super().back)
        else:
            self._enter(OVERWORLD)

    def shown(self) -> None:
        for marker in self.view.widgets:
            marker.refresh()
        # The keyboard starts at the first widget, so that is somewhere worth going.
        self.widgets = [*sorted(self.view.widgets, key=lambda marker: marker.status != "open"), *self._buttons]
        self.widgets += bar_tips(self.journey, self.land)
        self._back.tip = _LEAVE if self.land.id == OVERWORLD else _WORLD_MAP
        self._back.label = self._back.tip.title
        self._back.finish = "green" if self.land.id in self.journey.conquered else "gold"
        self._edit.finish = "green" if self.journey.new else "gold"
        self._claim.visible = bool(rewards.offered(self.journey, self.content.library))

    def closed(self) -> None:
        self.slot.close()

    # What is waiting

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if unfinished := self._unfinished:
            self._unfinished = None
            lost_place = Place(unfinished.place_id, "", "duel")
            self._play(self.land.places.get(unfinished.place_id, lost_place), unfinished.match)
        elif beat := beat_due(self.journey, self.land, self.content.story):
            told, boon = partial(self._mark_told, beat), self.content.boons.get(beat.shard) if beat.shard else None
            self.app.scenes.push(StoryScene(self.app, beat.pages, told, beat.shard, boon=boon))
        elif self._claim.visible and self.journey.offer != self._offer_shown:
            self._show_offer()
        else:
            self.view.update(seconds)

    def _mark_told(self, beat: Beat) -> None:
        self.journey.told.add(beat.key)
        self.slot.save()

    def _retell(self) -> None:
        if pages := [
            page for beat in beats_reached(self.journey, self.land, self.content.story) for page in beat.pages
        ]:
            self.app.scenes.push(StoryScene(self.app, pages, lambda: None))

    def _show_offer(self) -> None:
        self._offer_shown = self.journey.offer
        self.app.scenes.push(SpoilsScene(self.app, self.slot, self.content.library, self.edit_deck))

    def edit_deck(self, newcomer: Card | None = None) -> None:
        self.app.scenes.push(JourneyDeckScene(self.app, self.slot, self.content.library, newcomer))

    # Places

    def _arrive(self, place: Place) -> None:
        self.journey.at = place.id
        self.slot.save()
        if place.kind == "gate":
            self._enter(place.realm)
        elif place.kind != "start" and self._claim.visible:
            self._show_offer()  # or the next reward would take its place
        else:
            self._visit(place)

    def _visit(self, place: Place) -> None:
        app, library = self.app, self.content.library
        match place.kind:
            case "duel" | "boss":
                self._brief(place)
            case "puzzle":
                self._pose(place)
            case "trader":
                app.scenes.push(TraderScene(app, self.slot, place, realm_of(self.land), library))
            case "shrine" if self.journey.has_cleared(place):
                app.toasts.add("This shrine has given its blessing.")
            case "shrine":
                app.scenes.push(ShrineScene(app, self.slot, place, library))

    def _brief(self, place: Place) -> None:
        self.app.scenes.return_to(self)
        try:
            fight = fight_at(place, self.journey, self.content)
        except CatalogError as error:
            self._complain(place, str(error))
            return
        begin = partial(self._begin, fight)
        self.app.scenes.push(BriefingScene(self.app, fight, self.journey, self.content.library, begin, self.edit_deck))

    def _begin(self, fight: Fight) -> None:
        match = start_match(fight, self.journey, self.content)
        self.slot.begin_fight(fight.place.id, match)
        self.app.scenes.return_to(self)
        self._play(fight.place, match)

    def _play(self, place: Place, match: Match) -> None:
        retry = partial(self._brief, place) if place.id in self.land.places else None
        self.app.scenes.push(FightScene(self.app, self.slot, place, match, self.content.library, retry))

    def _pose(self, place: Place) -> None:
        app, puzzle = self.app, built_in_puzzles().get(place.puzzle)
        if puzzle is None:
            self._complain(place, f"there is no puzzle named {quoted(place.puzzle)}")
            return

        def solved() -> None:
            if prize := rewards.clear(self.journey, place, self.content.library).coins:
                app.toasts.add(f"Solved. You gain {prize} coins.")
            self.slot.save()
            self.shown()

        def attempt() -> None:
            app.scenes.push(PuzzleScene(app, puzzle, solved))

        stakes = "You have solved this one." if self.journey.has_cleared(place) else "Solve it for a choice of cards."
        text = f"{place.intro}\n{stakes}".strip()
        app.scenes.push(Dialog(app, place.name, text, ("Try It", "Not Now"), attempt, finish="green"))

    def _complain(self, place: Place, cause: str) -> None:
        self.app.toasts.add(f"{self.land.id}.tmx: {quoted(place.name)}: {cause}")

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        place = self.hovered.place if isinstance(self.hovered, Marker) else None
        hint = place.intro if place and place.kind in ("gate", "start") else ""
        draw_bars(canvas, self.journey, self.land, hint or objective(self.journey, self.land))
        super().draw(canvas)
