"""Showing a learner where to look and what to drag."""

import math
from collections.abc import Iterable, Sequence

from pygame import FRect, Vector2

from game.play.puzzles.exercise import PLAYER
from game.play.tutorial.names import uid_named
from game.rules.actions import Action, Attack, Play, TakeAether, Use
from game.rules.state import State
from game.ui.draw.canvas import SCREEN, Canvas
from game.ui.table.arrows import draw_arrow
from game.ui.table.gestures import Aiming, Holding
from game.ui.table.layout import row_places
from game.ui.table.spots import Spot
from game.ui.table.stage import Stage
from game.ui.theme import GOLD, NIGHT

Arrow = tuple[Vector2, Vector2]
_OVERHANG = {"figure": (52, 12), "card": (24, 20)}
_IN_SIGHT = SCREEN.inflate(-20, -20)


def places_named(stage: Stage, spots: Sequence[Spot], state: State, names: Iterable[str]) -> list[FRect]:
    zones, near = stage.zones, stage.zones.near
    fixed = {"aether": near.aether, "weapon": near.weapon, "relic": near.relic, "gem": near.spare}
    fixed |= {"world": zones.world, "phases": zones.phase_track}
    found = (fixed.get(name) or _place(spots, uid_named(state, name)) for name in names)
    return [rect for rect in found if rect]


def guidance(
    stage: Stage, spots: Sequence[Spot], action: Action, gesture: Holding | Aiming | None
) -> tuple[FRect | None, Arrow | None]:
    """What to take hold of and where to take it, or the target once the player is aiming."""
    match action:
        case Play(uid, target) | Use(uid, target) | Attack(uid, target):
            goal = _place(spots, target)
        case TakeAether():
            return stage.zones.near.spare, None
        case _:
            return stage.zones.end_turn, None
    if isinstance(gesture, Aiming):
        return goal, None
    source = _place(spots, uid, ("ability",)) if isinstance(action, Use) else _place(spots, uid)
    if source is None or gesture:
        return None, None
    if isinstance(action, Play):
        landing = row_places(stage.zones.near.row, len(stage.board.sides[PLAYER].units) + 1)[-1]
        return source, (Vector2(source.midtop), landing + Vector2(110 * bool(stage.board.sides[PLAYER].units), 0))
    return source, (Vector2(source.center), Vector2(goal.center)) if goal else None


def _place(spots: Sequence[Spot], uid: int | None, kinds: tuple[str, ...] = ("figure", "card")) -> FRect | None:
    """With room for the gems that hang over its edges."""
    spot = next((spot for spot in spots if spot.kind in kinds and spot.key == uid), None)
    return spot and spot.rect.inflate(_OVERHANG.get(spot.kind, (0, 0)))


def draw_highlight(canvas: Canvas, stage: Stage, rect: FRect, *, nods: bool = True) -> None:
    """A frame, and an arrowhead that nods at it from a side where it covers nothing that matters."""
    frame = FRect(rect.topleft, (round(rect.width), round(rect.height))).inflate(16, 16).clip(_IN_SIGHT)
    canvas.box(frame.inflate(6, 6), NIGHT, radius=25, line=11)
    canvas.box(frame, GOLD, radius=22, line=5)
    zones = stage.zones
    if not nods or zones.near.hand.collidepoint(rect.center):
        return
    from_below = zones.far.hero.collidepoint(rect.center) or rect == zones.phase_track
    reach = 44 + 9 * math.sin(_clock(stage) * 5)
    at = (frame.centerx, frame.bottom + reach if from_below else frame.top - reach)
    canvas.draw("fx/glow", at, 140, tint=GOLD, alpha=0.5)
    canvas.put(canvas.turned(canvas.picture("fx/arrow-head", 76, GOLD), 90 if from_below else -90, resting=True), at)


def draw_guidance(canvas: Canvas, stage: Stage, rect: FRect | None, arrow: Arrow | None) -> None:
    if rect:
        draw_highlight(canvas, stage, rect, nods=arrow is None)
    if arrow:
        draw_arrow(canvas, *arrow, GOLD, _clock(stage) * 0.6, 0.9)


def _clock(stage: Stage) -> float:
    return 0 if stage.calm else stage.clock
