"""The rules that a match is played under: a preset, or house rules switched one by one."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.state import BALANCED_RULES, OFFICIAL_RULES, HouseRules
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import HOUSE_RULES
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, MUTED
from game.ui.widgets.buttons import Button
from game.ui.widgets.values import Toggle, Value


class Preset(NamedTuple):
    rules: HouseRules
    about: str


PRESETS = {
    "Official": Preset(OFFICIAL_RULES, "Exactly the rule sheet. Going first is a large advantage."),
    "Balanced": Preset(BALANCED_RULES, "Both may redraw. Going second gives one more card and a spare Aether."),
}
CUSTOM = "Custom"
_ROW, _GAP = 84, 8


def name_of(rules: HouseRules) -> str:
    return next((name for name, preset in PRESETS.items() if preset.rules == rules), CUSTOM)


def describe(name: str, rules: HouseRules) -> str:
    """A preset, or Custom, while `rules` are in force."""
    if name != CUSTOM:
        return PRESETS[name].about
    if name_of(rules) != CUSTOM:
        return "Switch each house rule on or off yourself."
    return f"House rules: {', '.join(term.title for key, term in HOUSE_RULES.items() if getattr(rules, key))}."


def choose_rules(app: Context, name: str) -> None:
    """A custom choice is remembered while a preset is in force."""
    settings = app.settings
    if name_of(settings.house_rules) == CUSTOM:
        settings.custom_rules = settings.house_rules
    if name == CUSTOM:
        settings.house_rules = settings.custom_rules or settings.house_rules
        app.scenes.push(HouseRulesScene(app))
    else:
        settings.house_rules = PRESETS[name].rules


class HouseRulesScene(PanelScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "House Rules", 1300, 270 + len(HOUSE_RULES) * (_ROW + _GAP))
        self._rows = Column.repeated(self.inside, len(HOUSE_RULES), _ROW, _GAP)
        for (key, term), row in zip(HOUSE_RULES.items(), self._rows, strict=True):
            switch = Value(partial(self._is_on, key), partial(self._switch, key))
            self.widgets.append(Toggle(term.title, inset(row, 20), switch))
        done = around((self.panel.centerx, self.panel.bottom - 84), 330, 72)
        self.widgets.append(Button("Done", done, self.back, "green"))

    def _is_on(self, key: str) -> bool:
        return bool(getattr(self.app.settings.house_rules, key))

    def _switch(self, key: str, on: bool) -> None:
        settings = self.app.settings
        settings.house_rules = settings.custom_rules = replace(settings.house_rules, **{key: on})

    def draw_content(self, canvas: Canvas) -> None:
        for term, row in zip(HOUSE_RULES.values(), self._rows, strict=True):
            canvas.plate("panel/inset", row)
            _, words = Row(inset(row, 20, 6, 6), 310, REST)
            text = canvas.wrapped(term.text, BODY.sized(25).coloured(MUTED), words.width, "left", words.height)
            canvas.put(text, words.midleft, "midleft")
