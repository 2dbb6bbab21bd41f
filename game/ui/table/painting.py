"""One frame of the table, back to front."""

from pygame import Vector2

from game.rules.cards import Card
from game.rules.state import DRAW, SEATS, Unit
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import art_of, frame_parts, slot_token
from game.ui.draw.pictures import baked_files
from game.ui.table.arranging import Handling
from game.ui.table.arrows import draw_arrow
from game.ui.table.badges import draw_ability_plate
from game.ui.table.board import Figure
from game.ui.table.figures import Stance, draw_ability_button, draw_figure
from game.ui.table.flourishes import draw_notice
from game.ui.table.furniture import draw_furniture, draw_hand_counts
from game.ui.table.gestures import Aiming
from game.ui.table.hand_cards import draw_hand, draw_hand_card
from game.ui.table.layout import Pose
from game.ui.table.log_strip import TILE_ART, draw_log_strip
from game.ui.table.offers import draw_watched_question
from game.ui.table.spots import Spot, ability_place, has_ability
from game.ui.table.sprites import Sprite
from game.ui.table.table import Table
from game.ui.table.trinkets import draw_spare_aether
from game.ui.theme import AETHER, GOLD

# Asked for as a match opens, so that a full cache drops what only the menus use.
_TABLE_PARTS = (
    *("emblem/", "fx/", "gem/", "hero/", "icon/", "slot/", "unit/"),
    *("panel/banner", "panel/inset", "panel/pill", "panel/round", "panel/tooltip"),
)


def prefetch_pictures(canvas: Canvas, table: Table) -> None:
    canvas.pictures.prefetch(f"back/{table.stage.back_of(seat)}" for seat in SEATS)
    canvas.pictures.prefetch(name for name in baked_files() if name.startswith(_TABLE_PARTS))


def prefetch_cards(canvas: Canvas, table: Table, fetched: set[Card]) -> set[Card]:
    """For those about to be shown, which it gives back. Few stay decoded, and one can take a frame's time to read."""
    cards: list[Card] = []
    for player in table.match.state.players:
        cards += [unit.card for unit in player.units] + [piece.card for piece in player.hand] + player.deck[-1:]
    cards += [ref.card for card in cards for ref in card.refs]
    canvas.pictures.prefetch(dict.fromkeys(name for card in cards for name in frame_parts(card)))
    in_the_log = canvas.pixels(table.stage.zones.log.width * TILE_ART)
    canvas.pictures.prefetch(dict.fromkeys(art_of(card) for card in cards if card not in fetched), in_the_log)
    mover = table.match.state.players[table.match.state.active]
    # Any of these may be played next, and its picture may have been dropped since it was drawn.
    canvas.pictures.prefetch(art_of(piece.card) for piece in mover.hand if piece.card.cost <= mover.aether)
    return set(cards)


def draw_ground(canvas: Canvas, table: Table) -> None:
    """All that lies beneath the buttons."""
    stage = table.stage
    stage.scenery.draw(canvas, stage.jolt)
    with canvas.shifted(stage.jolt):
        draw_furniture(canvas, stage)
        draw_log_strip(canvas, table.chronicle, stage.zones.log, stage.viewer)


def draw_pieces(
    canvas: Canvas, table: Table, handling: Handling, aiming: Aiming | None = None, hovered: Spot | None = None
) -> None:
    stage, near = table.stage, table.stage.viewer
    in_front = {*handling.lifted, *([] if handling.hovered_card is None else [handling.hovered_card])}
    with canvas.shifted(stage.jolt):  # what shakes with the scenery need not be painted again
        draw_hand(canvas, stage, 1 - near, frozenset(), set())
        _draw_figures(canvas, table, aiming, hovered)
        _draw_spare_aether(canvas, table, hovered)
        draw_hand(canvas, stage, near, handling.playable, in_front)
        draw_hand_counts(canvas, stage)
        draw_watched_question(canvas, stage)
        stage.particles.draw(canvas)
        stage.timeline.draw(canvas)
    for piece in stage.board.sides[near].hand:
        if piece.uid in in_front and not (aiming and aiming.source == piece.uid):
            draw_hand_card(canvas, stage, near, piece, glowing=piece.uid in handling.playable)


def _draw_figures(canvas: Canvas, table: Table, aiming: Aiming | None, hovered: Spot | None) -> None:
    stage, winner = table.stage, table.stage.board.winner
    for uid, piece in stage.board.slotted.items():
        if piece.card.activated:
            _draw_ability(canvas, table, uid, piece.card, ability_place(stage, uid), hovered)
    for figure in sorted(stage.board.figures.values(), key=lambda each: stage.figures[each.uid].raised):
        sprite = stage.figures[figure.uid]
        if figure.card is None and winner in (DRAW, 1 - figure.seat):
            continue
        draw_figure(
            canvas,
            stage,
            figure,
            sprite,
            _stance(table, figure, aiming),
            table.chronicle.cast.pasts.get(figure.uid, ()),
        )
        if figure.card and has_ability(figure) and sprite.alpha > 0.6:
            _draw_ability(canvas, table, figure.uid, figure.card, sprite.place, hovered)


def _draw_spare_aether(canvas: Canvas, table: Table, hovered: Spot | None) -> None:
    for seat, side in enumerate(table.stage.board.sides):
        if side.spare_aether:
            usable = seat == table.stage.viewer and table.options.spare_aether
            draw_spare_aether(
                canvas, table.stage, seat, usable=usable, hovered=bool(hovered and hovered.kind == "spare")
            )


def _draw_ability(canvas: Canvas, table: Table, uid: int, card: Card, at: Vector2, hovered: Spot | None) -> None:
    board = table.stage.board
    cost = table.ability_costs.get(uid, board.sides[board.seat_of(uid) or 0].prices.of_ability(card))
    pointed_at = bool(hovered and hovered[:2] == ("ability", uid))
    draw = draw_ability_button if card.type == "unit" else draw_ability_plate
    draw(canvas, at, cost, usable=uid in table.options.uses, hovered=pointed_at)


def _stance(table: Table, figure: Figure, aiming: Aiming | None) -> Stance:
    if aiming and figure.uid in aiming.targets:
        return Stance.FRIENDLY_TARGET if figure.seat == table.stage.viewer else Stance.TARGET
    if aiming and figure.uid != aiming.source:
        return Stance.OUT_OF_REACH if aiming.prompt or figure.seat != table.stage.viewer else Stance.PLAIN
    if figure.uid in table.options.attacks:
        return Stance.READY
    unit = table.match.state.character(figure.uid)
    waits = isinstance(unit, Unit) and unit.fresh and not unit.attacked and "haste" not in figure.keywords
    waits = waits and "rushes" not in figure.traits
    return Stance.WAITING if waits and figure.seat == table.stage.board.active else Stance.PLAIN


def draw_aim(
    canvas: Canvas, table: Table, aiming: Aiming, origin: Vector2, pointer: Vector2, target: int | None
) -> None:
    stage, colour = table.stage, "#ffe680" if aiming.prompt else "#ff6a48"
    if aiming.staged and (card := aiming.staged.card).type == "unit":
        waiting = Figure(aiming.source, stage.viewer, card, card.attack, card.health, card.health, card.script.keywords)
        draw_figure(canvas, stage, waiting, Sprite(Pose(origin)))
    elif aiming.staged:
        canvas.put(slot_token(canvas, aiming.staged.card), origin)
    for uid in aiming.targets:
        if uid in stage.figures:
            canvas.draw(
                "fx/reticle",
                stage.figures[uid].place,
                150 if uid == target else 110,
                tint=AETHER if stage.board.seat_of(uid) == stage.viewer else colour,
                alpha=1 if uid == target else 0.55,
            )
    if stage.board.question is None or target in aiming.targets:
        draw_arrow(canvas, origin, pointer, colour, 0 if stage.calm else stage.clock)
    if aiming.prompt:
        draw_notice(canvas, aiming.prompt, stage.zones.phase.center, GOLD)
