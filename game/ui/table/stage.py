"""What choreography plays on: the board model, its sprites, and the means to make a show of them."""

import math
from collections.abc import Callable, Iterator
from typing import TypeVar, cast

from pygame import FRect, Surface, Vector2

from game.catalog.library import Library
from game.play.chronicle import seen_by_both
from game.play.match import Seat
from game.rules.cards import Realm
from game.rules.events import Event
from game.rules.secrecy import seen_by
from game.rules.state import Piece
from game.storage.settings import Settings
from game.ui.audio import Audio
from game.ui.draw.canvas import Canvas, Point
from game.ui.draw.faces import hero_token
from game.ui.draw.particles import Particles, Spray
from game.ui.draw.pictures import baked_files
from game.ui.table.board import Board
from game.ui.table.layout import Pose, lined_up
from game.ui.table.scenery import Scenery
from game.ui.table.sprites import Sprite, swelling_in_turns
from game.ui.table.timeline import Clip, Drawing, Timeline
from game.ui.table.zones import SideZones, load_zones
from game.ui.theme import Colour, look_of

E = TypeVar("E", bound=Event)
_PACES = {"slow": 0.7, "normal": 1.0, "fast": 1.8, "instant": 1e6}
_SLIGHT_TREMOR = 8  # units
_SLIGHT_STEP_SECONDS = 0.025  # every other frame at 60 Hz


class Stage:
    def __init__(
        self, board: Board, seats: tuple[Seat, Seat], library: Library, audio: Audio, settings: Settings
    ) -> None:
        self.board = board
        self.seats = seats
        self.library = library
        self.audio = audio
        self.settings = settings
        self.zones = load_zones()
        self.viewer = 0  # the seat at the near side
        self.hand_is_open = True  # whether the viewer's cards are face up
        self.home_realm: Realm = "veil"  # the scenery with no World in play
        self.fixed_table = ""  # a boss's, which no World sweeps away
        self.figures: dict[int, Sprite] = {}
        self.cards: dict[int, Sprite] = {}
        self.last_seen: dict[int, tuple[Vector2, Realm]] = {}  # a dead unit's On Death starts from here
        self.spoken_of: dict[int, list[float]] = {}  # when words last rose from each card
        self.is_watched = False  # as a replay is: nobody plays on it
        self.timeline = Timeline()
        self.particles = Particles()
        self.scenery = Scenery(self.zones.table, self.world_realm, self.chosen_table)
        self.on_show: Clip | None = None  # the card that the other player has just played
        self.keep_clear: list[FRect] = []  # what an enlarged card and its tips should not cover
        self.clock = 0.0
        self.jolt = Vector2()
        self._tremor = self._jolted_at = 0.0
        self._held_large = False

    @property
    def pace(self) -> float:
        return _PACES[self.settings.speed]

    @property
    def instant(self) -> bool:
        return self.settings.speed == "instant"

    @property
    def calm(self) -> bool:
        return self.settings.reduced_motion

    @property
    def world_realm(self) -> Realm:
        return self.board.world.card.realm if self.board.world else self.home_realm

    @property
    def chosen_table(self) -> str:
        """A boss's, or else the player's prize, unless a World has brought its own."""
        return self.fixed_table or ("" if self.board.world else _if_baked("table", self.settings.table))

    def back_of(self, seat: int) -> str:
        """The first person at the table has the card back that was chosen."""
        is_the_player = self.seats[seat].level is None and (seat == 0 or self.seats[0].level is not None)
        return (is_the_player and _if_baked("back", self.settings.card_back)) or self.realm_of(seat)

    def side(self, seat: int) -> SideZones:
        return self.zones.near if seat == self.viewer else self.zones.far

    def realm_of(self, seat: int) -> Realm:
        return self.seats[seat].deck.realm

    def hero_name(self, seat: int) -> str:
        return self.seats[seat].hero or look_of(self.realm_of(seat)).hero

    def title_of(self, seat: int) -> str:
        """A person goes by their own name, and the CPU by its hero's."""
        return self.hero_name(seat) if self.seats[seat].level else self.seats[seat].name

    def hero_token(self, canvas: Canvas, seat: int) -> Surface:
        return hero_token(canvas, self.realm_of(seat), portrait=self.seats[seat].portrait)

    def sees_hand(self, seat: int) -> bool:
        return seat == self.viewer and self.hand_is_open

    def is_played_by_hand(self, seat: int) -> bool:
        """Whether the one at the screen makes this seat's moves, and so needs no telling of them."""
        return self.seats[seat].level is None and not self.is_watched

    def seen(self, event: E) -> E | None:
        """What the one at the screen may know of an event."""
        return cast("E | None", seen_by(event, self.viewer) if self.hand_is_open else seen_by_both(event))

    def hand_place(self, seat: int, uid: int | None) -> Vector2:
        return Vector2(self.cards[uid].at if uid is not None and uid in self.cards else self.side(seat).hand.center)

    def is_lunging(self, uid: int | None) -> bool:
        return uid is not None and self.sprite(uid).raised

    def locate(self, uid: int) -> tuple[Vector2, Realm]:
        """Where a character or a card in play is, or last was, and its realm."""
        if figure := self.board.figures.get(uid):
            realm = figure.card.realm if figure.card else self.realm_of(uid)
            sprite = self.figures.get(uid)
            return Vector2(sprite.at if sprite else self.side(figure.seat).row.center), realm
        for piece, at in self._slots():
            if piece and piece.uid == uid:
                return Vector2(at), piece.card.realm
        if any(side.held(uid) for side in self.board.sides) and uid in self.cards:
            return Vector2(self.cards[uid].at), "veil"
        return self.last_seen.get(uid, (Vector2(self.zones.table.center), "veil"))

    def _slots(self) -> Iterator[tuple[Piece | None, Point]]:
        yield self.board.world, self.zones.world.center
        for seat, side in enumerate(self.board.sides):
            zones = self.side(seat)
            yield from (
                (side.weapon, zones.weapon.center),
                (side.relic, zones.relic.center),
                (side.power, zones.power.center),
            )
            yield from zip(side.treasures, lined_up(zones.treasures, len(side.treasures)), strict=True)

    def place_of(self, uid: int) -> Vector2:
        return self.locate(uid)[0]

    def following(self, uid: int, offset: Point = (0, 0)) -> Callable[[], Vector2]:
        """For words that outlast their beat: the row may close or part while they are read."""
        last = self.place_of(uid)

        def place() -> Vector2:
            if uid in self.figures:
                last.update(self.figures[uid].at)
            return last + offset

        return place

    def colour_of(self, uid: int) -> Colour:
        return look_of(self.locate(uid)[1]).glow

    def sprite(self, uid: int) -> Sprite:
        """A character's sprite, or a stand-in for one that is not on the table."""
        return self.figures.get(uid) or Sprite(Pose(self.place_of(uid)))

    # The means of choreography

    def show(self, seconds: float, drawing: Drawing, *, to_be_read: bool = False, large: bool = False) -> Clip:
        return self.timeline.add(Clip(seconds, draw=drawing, to_be_read=to_be_read, large=large))

    def rehearse(self, seconds: float, drawing: Drawing) -> None:
        """Has the pictures for a drawing made a few at a time, in the seconds before it is shown."""
        self.show(seconds, lambda canvas, _: canvas.rehearse(lambda unseen: drawing(unseen, 0.5)))

    def tween(self, seconds: float, move: Callable[[float], None], then: Callable[[], None] | None = None) -> None:
        self.timeline.add(Clip(seconds, move, then=then))

    def after(self, seconds: float, then: Callable[[], None]) -> None:
        self.timeline.add(Clip(seconds, then=then))

    def burst(self, spray: Spray, at: Point, count: int, spread: Point = (20, 20)) -> None:
        self.particles.emit(spray, at, count // 4 if self.calm else count, spread)

    def shake(self, strength: float) -> None:
        self._tremor = 0 if self.calm else max(self._tremor, strength)

    def _tremble(self, seconds: float) -> None:
        """Each move slides the whole screen, and a slight tremor looks the same in half as many."""
        self._tremor = self._tremor * math.exp(-9 * seconds) if self._tremor > 1.2 else 0
        if not 0 < self._tremor < _SLIGHT_TREMOR or self.clock - self._jolted_at > _SLIGHT_STEP_SECONDS:
            self.jolt = Vector2(math.sin(self.clock * 71), math.cos(self.clock * 53)) * self._tremor
            self._jolted_at = self.clock

    def update(self, seconds: float, hurry: float) -> None:
        self.clock += seconds
        jolt, is_brief = self.jolt, seconds < _SLIGHT_STEP_SECONDS
        self._tremble(seconds)
        # A frame cannot afford both to slide the screen and to repaint much of it, so in a shake they take turns.
        self._held_large = is_brief and self.jolt != jolt and not self._held_large
        with swelling_in_turns(self.figures.values(), at_once=not is_brief):
            self.timeline.update(seconds, self.pace * hurry, hold_large=self._held_large)
        self.particles.update(seconds)
        self.scenery.become(self.world_realm, self.chosen_table)
        self.scenery.update(seconds, still=self.calm)
        for sprite in (*self.figures.values(), *self.cards.values()):
            sprite.glide(seconds * max(1.0, self.pace))

    def cut_to(self, board: Board) -> None:
        """Drop every animation and show this board."""
        self.board = board
        self.timeline.clear()
        self.on_show = None
        for sprites in (self.figures, self.cards):
            for uid, sprite in sprites.items():
                sprites[uid] = Sprite(Pose(sprite.at, sprite.angle, sprite.zoom))

    def turn_to(self, viewer: int) -> None:
        """Put another seat at the near side."""
        if viewer != self.viewer:
            self.viewer = viewer
            self.figures.clear()
            self.cards.clear()
            self.cut_to(self.board)


def _if_baked(kind: str, name: str) -> str:
    """Settings may name a picture of another release."""
    return name if f"{kind}/{name}" in baked_files() else ""
