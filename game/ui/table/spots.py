"""What is where on the table, for the pointer to find."""

from itertools import pairwise
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.rules.cards import Card
from game.rules.state import SEATS
from game.ui.draw.canvas import SCREEN, around
from game.ui.draw.faces import CARD, HAND_ZOOM
from game.ui.table.arranging import resting_poses
from game.ui.table.board import Board, Figure
from game.ui.table.layout import TRINKET, lined_up
from game.ui.table.stage import Stage

Kind = Literal[
    "card",
    "figure",
    "ability",
    "weapon",
    "relic",
    "world",
    "deck",
    "aether",
    "hand",
    "phase",
    "log",
    "trinket",
    "promise",
    "spare",
]

ABILITY_OFFSET = Vector2(0, 88)
ABILITY_SIZE = (78, 42)
_FIGURE_SIZE = (176, 196)


class Spot(NamedTuple):
    """`key` is a uid for cards, figures, abilities and trinkets, and an entry's number for the log.

    For a promise it is twice its place in the line, plus the seat. Otherwise it is a seat.
    """

    kind: Kind
    key: int
    rect: FRect


def has_ability(figure: Figure) -> bool:
    return bool(figure.card and figure.card.activated and not figure.silenced)


def ability_cards(board: Board) -> dict[int, Card]:
    """Each card in play that has an Ability."""
    units = {uid: figure.card for uid, figure in board.figures.items() if figure.card and has_ability(figure)}
    return units | {uid: piece.card for uid, piece in board.slotted.items() if piece.card.activated}


def ability_place(stage: Stage, uid: int) -> Vector2:
    """At the foot of a unit, and at the head of any other card."""
    if any(piece.uid == uid for side in stage.board.sides for piece in side.treasures):
        return stage.place_of(uid) - Vector2(64, 0)
    if piece := stage.board.slotted.get(uid):
        return stage.place_of(uid) - Vector2(0, 72 if piece.card.type == "world" else 54)
    return stage.sprite(uid).goal.at + ABILITY_OFFSET


def figure_rect(stage: Stage, uid: int) -> FRect:
    return around(stage.sprite(uid).goal.at, *_FIGURE_SIZE)


def table_spots(stage: Stage) -> list[Spot]:
    """Frontmost first."""
    spots = _hand_spots(stage) if stage.hand_is_open else []
    figures = stage.board.figures
    spots += [
        Spot("ability", uid, around(ability_place(stage, uid), *ABILITY_SIZE)) for uid in ability_cards(stage.board)
    ]
    spots += [Spot("figure", uid, figure_rect(stage, uid)) for uid in figures]
    for seat in SEATS:
        side = stage.side(seat)
        spots += [Spot("weapon", seat, side.weapon), Spot("relic", seat, side.relic)]
        spots += [Spot("deck", seat, side.deck), Spot("aether", seat, side.aether)]
        spots += _trinket_spots(stage, seat) + [Spot("spare", seat, side.spare)] * bool(
            stage.board.sides[seat].spare_aether
        )
    zones = stage.zones
    spots += [Spot("hand", 1 - stage.viewer, zones.far.hand.clip(SCREEN)), Spot("world", 0, zones.world)]
    return [*spots, Spot("phase", 0, zones.phase_track), Spot("phase", 1, zones.phase)]


def _trinket_spots(stage: Stage, seat: int) -> list[Spot]:
    """All of a power is its button."""
    side, zones = stage.board.sides[seat], stage.side(seat)
    spots = (
        [Spot("ability" if side.power.card.activated else "trinket", side.power.uid, zones.power)] if side.power else []
    )
    spots += [
        Spot("trinket", each.uid, around(stage.place_of(each.uid), TRINKET, TRINKET)) for each in side.treasures[::-1]
    ]
    places = list(enumerate(lined_up(zones.promises, len(side.promises))))
    return spots + [Spot("promise", 2 * index + seat, around(at, TRINKET, TRINKET)) for index, at in places[::-1]]


def _hand_spots(stage: Stage) -> list[Spot]:
    """Each card answers for the strip of it that shows at rest, so that enlarging one does not move the borders."""
    poses = resting_poses(stage, stage.viewer)
    if not poses:
        return []
    half_width, top = CARD.width * HAND_ZOOM * 0.46, stage.zones.near.hand.top
    edges = [pose.at.x - half_width for pose in poses] + [poses[-1].at.x + half_width]
    return [
        Spot("card", piece.uid, FRect(left, top, right - left, stage.zones.near.hand.height))
        for piece, (left, right) in zip(stage.board.sides[stage.viewer].hand, pairwise(edges), strict=True)
    ]
