"""Giving every card and character on the board a sprite, and every sprite its place."""

from dataclasses import dataclass, field

from pygame import Vector2

from game.rules.state import SEATS
from game.ui.draw.canvas import SCREEN
from game.ui.draw.faces import CARD, HAND_ZOOM, LARGE_ZOOM
from game.ui.table.layout import Pose, fan, row_places
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage

FAR_HAND_ZOOM = 0.3
_BODY = 0.89  # of a card's canvas; the rest is room for gems
_PLAYABLE_LIFT = 14


@dataclass
class Handling:
    """How the player's hands are disturbing the table."""

    hovered_card: int | None = None
    playable: frozenset[int] = frozenset()
    lifted: dict[int, Pose] = field(default_factory=dict)  # cards out of the fan: held, or played but not yet shown
    gap: int | None = None  # where the near row parts


def hover_zoom(stage: Stage) -> float:
    return 1.05 if stage.settings.larger_text else LARGE_ZOOM


def resting_poses(stage: Stage, seat: int) -> list[Pose]:
    near = seat == stage.viewer
    zoom = HAND_ZOOM if near else FAR_HAND_ZOOM
    poses = fan(stage.side(seat).hand, len(stage.board.sides[seat].hand), CARD.width * _BODY * zoom, downward=not near)
    return [pose._replace(zoom=zoom) for pose in poses]


def arrange(stage: Stage, handling: Handling) -> None:
    figures: dict[int, Pose] = {}
    cards: dict[int, Pose] = {}
    for seat in SEATS:
        side, zones = stage.board.sides[seat], stage.side(seat)
        gap = handling.gap if seat == stage.viewer else None
        places = row_places(zones.row, len(side.units) + (gap is not None))
        if gap is not None:
            del places[min(gap, len(side.units))]
        figures[seat] = Pose(Vector2(zones.hero.center))
        figures |= {unit.uid: Pose(place) for unit, place in zip(side.units, places, strict=True)}
        for piece, pose in zip(side.hand, resting_poses(stage, seat), strict=True):
            cards[piece.uid] = _handled(stage, handling, piece.uid, pose)
    stage.figures, stage.cards = _aimed(stage.figures, figures), _aimed(stage.cards, cards)


def _handled(stage: Stage, handling: Handling, uid: int, resting: Pose) -> Pose:
    if uid in handling.lifted:
        return handling.lifted[uid]
    if uid == handling.hovered_card:
        zoom = hover_zoom(stage)
        return Pose(Vector2(resting.at.x, SCREEN.bottom - CARD.height * zoom / 2), 0, zoom)
    return resting._replace(at=resting.at - (0, _PLAYABLE_LIFT)) if uid in handling.playable else resting


def _aimed(sprites: dict[int, Sprite], goals: dict[int, Pose]) -> dict[int, Sprite]:
    kept = {uid: sprites.get(uid) or Sprite(goal) for uid, goal in goals.items()}
    for uid, sprite in kept.items():
        sprite.goal = goals[uid]
    return kept
