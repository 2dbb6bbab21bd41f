"""Setting up both sides of the sandbox."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from pygame import FRect, Vector2

from game.catalog.parser import MAX_NUMBER
from game.catalog.positions import PlacedSide, PlacedUnit, Position
from game.play.sandbox import Enemy, Sandbox, units_of
from game.rules.cards import Card
from game.rules.limits import HERO_HEALTH, MAX_AETHER
from game.rules.state import State
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import card_face, hero_token
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.workshop.card_picker import CardPickerScene
from game.ui.scenes.workshop.puzzle_saving import SavePuzzleScene
from game.ui.scenes.workshop.slot_faces import draw_slot
from game.ui.scenes.workshop.slots import ROOM, Slot, Zone
from game.ui.theme import GOLD, SMALL, SUBHEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Painted
from game.ui.widgets.stepper import Stepper
from game.ui.widgets.values import Choice, Toggle, Value, attribute

_BOARD, _DETAILS = Row(FRect(40, 116, 1840, 852), REST, 420, gap=12)
_BANDS = Column.even(_BOARD, 2, gap=8)[::-1]  # by seat
_DETAIL_ROWS = Column(inset(_DETAILS, 34, 30, 40), REST, 64, 112, 60, gap=14)
_LABEL = SUBHEADING.sized(22)
_ENEMIES: dict[Enemy, str] = {"passes": "Passes", "cpu": "CPU", "person": "Me"}
_AETHER = (
    Term("ability", "Aether", "What you have to spend now."),
    Term("ability", "Aether", "What their next turn brings."),
)
_ARMOUR = Term("armour", "Armour", "It takes damage before Health does.")
_COPYING = Term("draw", "Copy the Table", "Takes the cards where they now are, with damage and statuses but no gifts.")


class SetUpScene(LandscapeScene):
    """A click on an empty place fills it, and one on a card or hero shows what can be changed about it."""

    brightness = 100
    music = None

    def __init__(self, app: Context, sandbox: Sandbox, table: State, play: Callable[[], None]) -> None:
        super().__init__(app, sandbox.card.realm, "Set Up the Table")
        self.sandbox = sandbox
        self.selected = Slot(1, "hero")
        self._play = play
        self._as_it_was = deepcopy(sandbox.position), sandbox.enemy
        self._state = sandbox.settle()
        self._labels: list[tuple[str, Vector2]] = []
        self.slots: dict[Slot, Painted] = {}
        self._board = [widget for seat in (0, 1) for widget in self._band(seat)]
        clear, copy, puzzle, go = Row(FRect(560, 984, 1320, 68), 260, 340, 360, REST, gap=20)
        self._buttons = [
            Button("Play", go, play, "green"),
            Button("Clear All", clear, self._clear),
            Button("Copy the Table", copy, partial(self._copy, table), tip=_COPYING),
            Button("Save as a Puzzle", puzzle, lambda: app.scenes.push(SavePuzzleScene(app, sandbox)), "blue"),
        ]
        self._changed()

    @property
    def _position(self) -> Position:
        return self.sandbox.position

    # The two sides

    def _band(self, seat: int) -> list[Widget]:
        left, right = Row(inset(_BANDS[seat], 40, 30, 30), 190, REST, gap=24)
        title, hero, health, aether = Column(left, 30, REST, 64, 64, gap=4)
        table, hand, deck = Column(right, REST, 88, 88, gap=4)
        units, _, weapon, relic, world = Row(table, 690, REST, 120, 120, 150, gap=4)
        places = {Slot(seat, "hero"): hero, Slot(seat, "weapon"): weapon, Slot(seat, "relic"): relic}
        places |= {} if seat else {Slot(seat, "world"): world}
        rows: dict[Zone, FRect] = {"unit": units, "hand": hand, "deck": deck}
        for zone, row in rows.items():
            if zone != "unit":
                label, row = Row(row, 86, REST)
                self._labels.append((zone.title(), Vector2(label.center)))
            places |= {Slot(seat, zone, index): place for index, place in enumerate(Row.even(row, ROOM[zone]))}
        self._labels.append(("The Enemy" if seat else "You", Vector2(title.center)))
        cells = {
            slot: Painted(place, partial(self._draw_slot, slot), partial(self.choose, slot))
            for slot, place in places.items()
        }
        self.slots |= cells
        side = Slot(seat, "hero").side
        health_value = Value(lambda: side(self._position).health, partial(self._set_health, seat))
        aether_value = Value(partial(self._aether, seat), partial(self._set_aether, seat))
        return [
            *cells.values(),
            Stepper("health", health, health_value, range(1, HERO_HEALTH + 1)),
            Stepper("cost", aether, aether_value, range(2 * seat, MAX_AETHER + 1), _AETHER[seat]),
        ]

    def _set_health(self, seat: int, health: int) -> None:
        Slot(seat, "hero").side(self._position).health = health
        self._state = self.sandbox.settle()

    def _aether(self, seat: int) -> int:
        return min(MAX_AETHER, self._position.p2.turns + 1) if seat else self._state.players[0].aether

    def _set_aether(self, seat: int, aether: int) -> None:
        if seat:
            self._position.p2.turns = aether - 1
        else:
            self._position.p1.turns, self._position.p1.aether = max(1, aether), aether
        self._state = self.sandbox.settle()

    # Changing cards

    def choose(self, slot: Slot) -> None:
        if slot.zone == "hero" or slot.name(self._position):
            self.selected = slot
            self._changed()
        else:
            self._pick(slot)

    def _pick(self, slot: Slot) -> None:
        def fill(card: Card) -> None:
            self.selected = slot
            self.put(slot, card.name)

        title = (
            f"A Card for the {slot.zone.title()}" if slot.zone in ("hand", "deck") else f"Choose a {slot.zone.title()}"
        )
        self.app.scenes.push(CardPickerScene(self.app, title, filter(slot.takes, self.sandbox.library), fill))

    def put(self, slot: Slot, name: str | None) -> None:
        slot.put(self._position, name)
        self._changed()

    def _clear(self) -> None:
        self.sandbox.position = Position(p1=PlacedSide(hand=[self.sandbox.card.name]))
        self._changed()

    def _copy(self, table: State) -> None:
        self.sandbox.copy_from(table)
        self._changed()

    def _changed(self) -> None:
        self._state = self.sandbox.settle()
        while self.sandbox.notices:
            self.app.toasts.add(self.sandbox.notices.pop(0))
        if self.selected.zone != "hero" and not self.selected.name(self._position):
            self.selected = Slot(self.selected.seat, "hero")
        for slot, cell in self.slots.items():
            cell.visible = slot.place <= len(slot.names(self._position))
        self.widgets = [*self._buttons, *self._board, *self._details()]
        self.add_back_button()

    # The selected card or hero

    def _details(self) -> list[Widget]:
        slot = self.selected
        _, numbers, statuses, buttons = _DETAIL_ROWS
        side, widgets = slot.side(self._position), list[Widget]()
        if slot.zone in ("hero", "unit"):
            placed = side if slot.zone == "hero" else units_of(side)[slot.place]
            widgets += self._afflictions(placed, numbers, statuses)
        if slot.zone != "hero":
            swap, remove = Row.even(buttons, 2, gap=8)
            widgets += [
                Button("Swap", swap, partial(self._pick, slot)),
                Button("Remove", remove, partial(self.put, slot, None), "red"),
            ]
        elif slot.seat:
            widgets.append(Choice(buttons, _ENEMIES, attribute(self.sandbox, "enemy")))
        return widgets

    def _afflictions(self, placed: PlacedSide | PlacedUnit, numbers: FRect, statuses: FRect) -> list[Widget]:
        def settle() -> None:
            self._state = self.sandbox.settle()

        health, burn = Row.even(numbers, 2, gap=20)
        flags = {"frozen": "Frozen", "void": "Voided"}
        widgets: list[Widget] = [Stepper("icon/burn", burn, attribute(placed, "burn", settle), range(MAX_NUMBER + 1))]
        if isinstance(placed, PlacedUnit):
            flags["silenced"] = "Silenced"
            seat, _, place = self.selected
            value = Value(
                lambda: self._state.players[seat].units[place].health, attribute(placed, "health", settle).set
            )
            most = min(self._state.players[seat].units[place].max_health, MAX_NUMBER)
            widgets.insert(0, Stepper("health", health, value, range(1, max(1, most) + 1)))
        else:
            widgets.insert(
                0, Stepper("armour", health, attribute(placed, "armour", settle), range(MAX_NUMBER + 1), _ARMOUR)
            )
        for (key, label), cell in zip(flags.items(), Grid(statuses, 2, 2), strict=False):
            widgets.append(Toggle(label, cell, attribute(placed, key, self._changed)))
        return widgets

    # Input

    def subject_at(self, at: Vector2) -> object:
        return super().subject_at(at), self.selected.name(self._position) if _DETAILS.collidepoint(at) else None

    def right_clicked(self, at: Vector2) -> None:
        super().right_clicked(at)
        for slot, cell in self.slots.items():
            if cell.rect.collidepoint(at) and slot.name(self._position):
                self.app.audio.play("card-return")
                self.put(slot, None)

    def back(self) -> None:
        """The table goes on as it was, unless it has been changed here."""
        super().back() if (self._position, self.sandbox.enemy) == self._as_it_was else self._play()

    # Drawing

    def _card_in(self, slot: Slot) -> Card | None:
        name = slot.name(self._position)
        return self.sandbox.library.named(name) if name else None

    def _draw_slot(self, slot: Slot, canvas: Canvas, cell: Painted) -> None:
        if slot == self.selected or cell.glow > 0.3:
            canvas.box(cell.rect, GOLD if slot == self.selected else "#ffffff50", radius=12, line=3)
        draw_slot(canvas, cell.rect, slot, self._card_in(slot), self._state, self.sandbox.realms[slot.seat])

    def draw_content(self, canvas: Canvas) -> None:
        for panel in (*_BANDS, _DETAILS):
            canvas.plate("panel/panel", panel)
        for text, at in self._labels:
            canvas.text(text, at, _LABEL)
        slot, (face, _, _, buttons) = self.selected, _DETAIL_ROWS
        if card := self._card_in(slot):
            canvas.put(card_face(canvas, card, 0.86), face.center)
            if slot.zone != "unit":
                note = "Decks are drawn from the left. " * (slot.zone == "deck") + "A right click also removes a card."
                canvas.paragraph(note, inset(_DETAIL_ROWS[2], 10, 20), SMALL, "center")
            return
        canvas.put(hero_token(canvas, self.sandbox.realms[slot.seat], 1.3), (face.centerx, face.top + 170))
        canvas.text("The enemy hero" if slot.seat else "Your hero", (face.centerx, face.top + 340), SUBHEADING)
        advice = "Click a plus to add a card, or a card to change it."
        canvas.paragraph(advice, inset(face, 10, 380), SMALL, "center")
        if slot.seat:
            canvas.text("Who plays this side", (buttons.centerx, buttons.top - 22), _LABEL)
