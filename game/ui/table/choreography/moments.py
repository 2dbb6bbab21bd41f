"""The big moments: a legend's entrance, a hero in peril, and the last blow."""

from collections.abc import Callable

import pytweening
from pygame import Vector2

from game.rules.cards import Card
from game.rules.state import SEATS
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import TOKEN, unit_token
from game.ui.draw.particles import Spray
from game.ui.table import flourishes
from game.ui.table.board import Figure
from game.ui.table.choreography.cues import ring
from game.ui.table.stage import Stage
from game.ui.table.timeline import Drawing
from game.ui.theme import FIRE, GOLD, NIGHT, VIOLET, Style

ENTRANCE_SECONDS = 1.25
_PLUNGE = 0.84  # the share of an entrance after which the unit comes down
_ALOFT_ZOOM = 1.9
_LIGHT_STEPS = 7
_HALOS = {"legendary": GOLD, "mythic": VIOLET}


def is_legend(card: Card) -> bool:
    return card.rarity in _HALOS


def _aloft(stage: Stage) -> Vector2:
    return Vector2(stage.zones.table.center) - Vector2(0, 30)


def entrance(stage: Stage, card: Card, place: Callable[[], Vector2] = Vector2) -> Drawing:
    """The table darkens, and the unit hangs over it in light with its name, before it comes down."""
    colour, aloft = _HALOS[card.rarity], _aloft(stage)

    def paint(sheet: Canvas) -> None:
        sheet.put(unit_token(sheet, card, guard="guard" in card.script.keywords), TOKEN.center)

    def draw(canvas: Canvas, progress: float) -> None:
        light, plunge = (
            _in_steps(flourishes.fade(progress, 0.15, 1 - _PLUNGE)),
            max(0.0, (progress - _PLUNGE) / (1 - _PLUNGE)) ** 2,
        )
        swell = _ALOFT_ZOOM - (0 if stage.calm else 0.7 * (1 - pytweening.easeOutCubic(min(1.0, progress * 3))))
        canvas.fill(NIGHT, alpha=0.55 * light)
        canvas.draw("fx/rays", aloft, 820, tint=colour, alpha=light)
        large = canvas.sheet(("legend", card), TOKEN.size, paint, _ALOFT_ZOOM)
        canvas.put(large, aloft.lerp(place(), plunge), zoom=(swell + (1 - swell) * plunge) / _ALOFT_ZOOM)
        canvas.text(card.name, aloft + Vector2(0, 250), Style("title", 58, GOLD, 4), max_width=1100, alpha=light)

    return draw


def enter_as_a_legend(stage: Stage, card: Card, place: Callable[[], Vector2], land: Callable[[], None]) -> None:
    colour = _HALOS[card.rarity]

    def arrive() -> None:
        land()
        stage.audio.play("land-heavy")
        stage.shake(20)
        ring(stage, place(), colour, 560)
        stage.burst(Spray("star", colour, 32, 620, 0.9, gravity=300), place(), 44)

    stage.audio.play("legend")
    stage.burst(Spray("star", colour, 30, 380, 1.1), _aloft(stage), 30, (120, 120))
    stage.show(ENTRANCE_SECONDS, entrance(stage, card, place))
    stage.after(ENTRANCE_SECONDS, arrive)


def would_fall(hero: Figure | None, attack: int) -> bool:
    if hero is None or hero.uid not in SEATS or hero.traits & {"immune", "shield"}:
        return False
    return attack >= hero.health + hero.armour


def feel_the_wound(stage: Stage, hero: Figure) -> None:
    if hero.in_peril and hero.uid == stage.viewer:
        stage.audio.play("heartbeat")
        _flash(stage, 0.7, lambda canvas, light: canvas.vignette("#e00818", alpha=light))


def land_the_last_blow(stage: Stage, at: Vector2) -> None:
    stage.audio.play("last-blow")
    stage.shake(34)
    _flash(stage, 0.4, lambda canvas, light: canvas.fill("#fff0d8", alpha=0.5 * light))
    stage.show(0.9, flourishes.swelling("fx/rays", at, 760, FIRE, 0.3), large=True)
    ring(stage, at, GOLD, 640)
    stage.burst(Spray("spark", "#ffd27a", 40, 1100, 0.8, gravity=600), at, 60)


def _flash(stage: Stage, seconds: float, draw: Callable[[Canvas, float], None]) -> None:
    """`draw` is given the light that is left. At instant speed its one frame would stay, behind the ending."""
    if not (stage.calm or stage.instant):
        stage.show(seconds, lambda canvas, progress: draw(canvas, _in_steps((1 - progress) ** 2)))


def _in_steps(light: float) -> float:
    """Each change repaints much of the screen, and a fade this quick looks the same in a few."""
    return round(light * _LIGHT_STEPS) / _LIGHT_STEPS
