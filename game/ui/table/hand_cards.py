"""Drawing the cards in both hands."""

from pygame import Surface

from game.rules.state import Changes, Piece
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import HAND_ZOOM, Numbers, card_back, card_face, card_halo, hand_face
from game.ui.table.arranging import FAR_HAND_ZOOM, hover_zoom
from game.ui.table.board import Side
from game.ui.table.sprites import Sprite
from game.ui.table.stage import Stage
from game.ui.theme import READY


def draw_hand(canvas: Canvas, stage: Stage, seat: int, playable: frozenset[int], skip: set[int]) -> None:
    side = stage.board.sides[seat]
    pieces = [piece for piece in side.hand if piece.uid not in skip]

    def draw() -> None:
        for piece in pieces:
            draw_hand_card(canvas, stage, seat, piece, glowing=piece.uid in playable)

    looks = [stage.cards[piece.uid].look for piece in pieces]
    canvas.still(("hand", stage, seat, stage.viewer, stage.hand_is_open, side.prices, playable, *pieces, *looks), draw)


def draw_hand_card(canvas: Canvas, stage: Stage, seat: int, piece: Piece, *, glowing: bool) -> None:
    sprite, card = stage.cards[piece.uid], piece.card
    if not sprite.alpha:
        return
    if not stage.sees_hand(seat):
        zoom = HAND_ZOOM if seat == stage.viewer else FAR_HAND_ZOOM
        _put(canvas, card_back(canvas, stage.back_of(seat), zoom), sprite, zoom)
        return
    numbers, enlarged = held_numbers(stage.board.sides[seat], piece), sprite.zoom > HAND_ZOOM * 1.25
    zoom = hover_zoom(stage) if enlarged else HAND_ZOOM
    if glowing and sprite.zoom == zoom:
        _put(canvas, card_halo(canvas, card, zoom, READY, 11), sprite, zoom)
    if enlarged:
        _put(canvas, card_face(canvas, card, zoom, numbers), sprite, zoom)
    else:
        _put(canvas, hand_face(canvas, card, numbers.cost, numbers), sprite, zoom)


def held_numbers(side: Side, piece: Piece) -> Numbers:
    printed, changes = Numbers.printed(piece.card), piece.changes or Changes()
    return Numbers(
        side.prices.of_held(piece), max(0, printed.attack + changes.attack), max(1, printed.second + changes.health)
    )


def _put(canvas: Canvas, surface: Surface, sprite: Sprite, made_at: float) -> None:
    if sprite.zoom == made_at:
        canvas.put(canvas.turned(surface, sprite.angle, resting=sprite.angle == sprite.goal.angle), sprite.at)
    else:
        canvas.put(surface, sprite.at, zoom=sprite.zoom / made_at)
