"""The editor's fields, other than the text."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.catalog.card_files import MAX_CARD_NAME_LENGTH
from game.catalog.parser import MAX_NUMBER, MAX_TEXT_LENGTH
from game.rules.cards import CARD_TYPES, RARITIES, REALMS
from game.storage.workshop.drafts import STAT_KEYS
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Row, inset
from game.ui.scenes.workshop.editing import Editing
from game.ui.theme import BODY, GOLD, HURT, SMALL, SUBHEADING, look_of
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Painted
from game.ui.widgets.stepper import Stepper
from game.ui.widgets.text_box import TextBox
from game.ui.widgets.values import Choice, Toggle, Value, attribute

LABEL = SUBHEADING.sized(22)
LABEL_HEIGHT = 34
_TOKEN = Term("summon", "Token", "Only other cards make it, and no deck may hold it.")
_TRIBE = Term("player", "Tribe", 'A word such as Beast, for texts like "Your Beasts have +1/+0."')


def draw_label(canvas: Canvas, text: str, place: FRect, aside: str = "", colour: str = SMALL.colour) -> None:
    """Along the top of `place`."""
    y = place.top + 14
    taken = canvas.text(text, (place.left + 4, y), LABEL, "midleft") + 18
    if aside:
        canvas.text(aside, (place.left + taken, y), SMALL.coloured(colour), "midleft", max_width=place.width - taken)


def below_label(place: FRect) -> FRect:
    return inset(place, top=LABEL_HEIGHT)


class Form:
    """The name is the card's once the caret has left it, so that no other file follows each letter."""

    def __init__(self, area: FRect, editing: Editing) -> None:
        self._editing = editing
        self.typed_name = self._taken_name = editing.draft.name
        rows = Column(area, 88, 84, 82, 84, 110, REST, gap=14)
        self._name, self._type, self._realm, kind, stats, self._flavour = rows
        self._rarity, self._tribe = Row(kind, REST, 260)
        self._emblem_side = area.width / len(REALMS)
        self._stats = Row.even(stats, 3, gap=26)
        name = attribute(self, "typed_name")
        name_place, token_place = Row(below_label(self._name), REST, 134, gap=14)
        self.name = TextBox(name_place, name, "What is it called?", MAX_CARD_NAME_LENGTH, BODY.sized(29))
        self.tribe = TextBox(below_label(self._tribe), self._field("tribe"), "None", MAX_CARD_NAME_LENGTH)
        self.tribe.tip = _TRIBE
        italic = BODY._replace(face="italic", size=25)
        self.flavour = TextBox(
            below_label(self._flavour), self._field("flavor"), "A line of lore", MAX_TEXT_LENGTH, italic
        )
        self.steppers = {
            key: Stepper(key, below_label(self._stats[place]), self._field(key), range(least, MAX_NUMBER + 1))
            for key, place, least in (("cost", 0, 0), ("attack", 1, 0), ("health", 2, 1), ("durability", 2, 1))
        }
        self.widgets: list[Widget] = [
            self.name,
            Toggle("Token", token_place, self._field("token"), _TOKEN),
            Choice(below_label(self._type), {each: each.title() for each in CARD_TYPES}, self._field("type")),
            *self._emblems("realm", REALMS, self._realm, "emblem/{}"),
            *self._emblems("rarity", RARITIES, self._rarity, "gem/rarity-{}"),
            self.tribe,
            *self.steppers.values(),
            self.flavour,
        ]
        self.update()

    def _field(self, key: str) -> Value[Any]:
        return Value(lambda: getattr(self._editing.draft, key), lambda value: self._editing.change(**{key: value}))

    def _emblems(self, key: str, options: Sequence[str], place: FRect, picture: str) -> list[Painted]:
        value, side = self._field(key), self._emblem_side

        def paint(option: str, canvas: Canvas, chip: Painted) -> None:
            if chosen := value.get() == option:
                canvas.box(chip.rect, GOLD, radius=10, line=3)
            alpha = 1 if chosen else 0.75 + 0.25 * chip.glow
            canvas.draw(picture.format(option), chip.rect.center, side - 8, alpha=alpha)

        chips = []
        for option, cell in zip(options, Row.repeated(below_label(place), len(options), side), strict=True):
            chips.append(chip := Painted(cell, partial(paint, option), partial(value.set, option)))
            chip.sound = "toggle"
        return chips

    @property
    def name_objection(self) -> str | None:
        return self._editing.rivals.objection(self.typed_name)

    def commit_name(self) -> None:
        """One that cannot be had stays in its box, with the reason."""
        self._follow_undo()
        self._editing.rename(" ".join(self.typed_name.split()))
        self._follow_undo()

    def _follow_undo(self) -> None:
        if self._taken_name != self._editing.draft.name:
            self.typed_name = self._taken_name = self._editing.draft.name

    def update(self) -> None:
        self._follow_undo() if self.name.active else self.commit_name()
        for key, stepper in self.steppers.items():
            stepper.visible = key in ("cost", *STAT_KEYS[self._editing.draft.type])

    def draw(self, canvas: Canvas) -> None:
        draft, look = self._editing.draft, look_of(self._editing.draft.realm)
        draw_label(canvas, "Name", self._name, self.name_objection or "", HURT)
        draw_label(canvas, "Type", self._type)
        draw_label(canvas, "Realm", self._realm, f"{draft.realm.title()} · {look.name}")
        draw_label(canvas, "Rarity", self._rarity, draft.rarity.title())
        for key, place in zip(("cost", *STAT_KEYS[draft.type]), self._stats, strict=False):
            canvas.text(key.title(), (place.centerx, place.top + 14), LABEL)
        draw_label(canvas, "Tribe", self._tribe)
        draw_label(canvas, "Flavour", self._flavour)
