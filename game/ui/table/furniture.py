"""Drawing what stays in one place: slots, decks, Aether, names and the phase."""

from functools import partial

from pygame import FRect, Vector2

from game.rules.limits import MAX_AETHER
from game.rules.state import SEATS, Phase, Piece
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, card_back, slot_token
from game.ui.table.arranging import resting_poses
from game.ui.table.badges import counter_pills, pill_row
from game.ui.table.board import Side
from game.ui.table.figures import draw_slot_numbers
from game.ui.table.stage import Stage
from game.ui.table.trinkets import draw_trinkets
from game.ui.theme import BOOSTED, BUTTON, CREAM, DIM, GOLD, HURT, MUTED, NUMBER, SMALL, STRONG, Style

_PHASES: tuple[Phase, ...] = ("draw", "play", "attack", "end")
_PHASE_ICONS = {
    "mulligan": "hand",
    "draw": "draw",
    "play": "on-play",
    "attack": "attack",
    "end": "turn",
    "choose": "choice",
}


def draw_furniture(canvas: Canvas, stage: Stage) -> None:
    board = stage.board
    turn = board.active, board.phase, board.winner
    pieces = board.world, *(side.furnishings for side in board.sides), *board.counters.items()
    canvas.still(("furniture", stage, stage.viewer, turn, pieces), partial(_draw_furniture, canvas, stage))


def _draw_furniture(canvas: Canvas, stage: Stage) -> None:
    for seat in SEATS:
        side, zones = stage.board.sides[seat], stage.side(seat)
        _draw_slot(canvas, "weapon", side.weapon, zones.weapon)
        _draw_slot(canvas, "relic", side.relic, zones.relic)
        if side.weapon:
            draw_slot_numbers(canvas, zones.weapon.center, side.weapon.attack, side.weapon.durability, side.weapon.card)
        _draw_deck(canvas, stage, seat)
        _draw_aether(canvas, zones.aether, side.aether, side.full_aether)
        _draw_refill(canvas, stage, seat, side)
        _draw_name(canvas, stage, seat)
    world, zone = stage.board.world, stage.zones.world
    _draw_slot(canvas, "world", world, zone)
    name = world.card.name if world else "No World"
    words = canvas.lettered(name, BUTTON.sized(21).coloured(CREAM if world else MUTED), max_width=190)
    tag = around((zone.centerx, zone.bottom + 12), round(canvas.size_of(words).x) + 36, 36)
    canvas.plate("panel/pill", tag)
    canvas.put(words, tag.center)
    _draw_phase(canvas, stage)
    draw_trinkets(canvas, stage)
    _draw_counters(canvas, stage)


def _draw_counters(canvas: Canvas, stage: Stage) -> None:
    board = stage.board
    for uid, piece in board.slotted.items() if board.counters else ():
        if pills := counter_pills(board.counters_on(uid)):
            is_small = any(piece in side.treasures for side in board.sides) and not piece.card.activated
            canvas.put(pill_row(canvas, pills, 150), stage.place_of(uid) + Vector2(-52 * is_small, 4))


def _draw_slot(canvas: Canvas, kind: str, piece: Piece | None, zone: FRect) -> None:
    canvas.put(
        slot_token(canvas, piece.card) if piece else canvas.picture(f"slot/{kind}-empty", zone.size), zone.center
    )


def _draw_deck(canvas: Canvas, stage: Stage, seat: int) -> None:
    side, zone, back = stage.board.sides[seat], stage.side(seat).deck, stage.back_of(seat)
    layers = min(5, (side.deck + 4) // 5)

    def paint(sheet: Canvas) -> None:
        middle = Vector2(zone.size) / 2 + Vector2(12, 12)
        if not layers:
            sheet.plate("panel/inset", around(middle, zone.width - 14, zone.height - 14))
            sheet.draw("icon/fatigue", middle, 64, alpha=0.7)
        for layer in range(layers):
            sheet.put(card_back(sheet, back, zone.width / CARD.width), middle + Vector2(3, 3) * (2 - layer))

    canvas.put(canvas.sheet(("deck", back, layers), (zone.width + 24, zone.height + 24), paint), zone.center)
    canvas.put(pill_row(canvas, ((("deck", str(side.deck)),),)), (zone.centerx, zone.bottom - 10))


def _draw_aether(canvas: Canvas, zone: FRect, aether: int, full: int) -> None:
    def paint(sheet: Canvas) -> None:
        sheet.plate("panel/pill", FRect((0, 0), zone.size))
        sheet.text(f"{aether}/{full}", (56, zone.height / 2), NUMBER, max_width=76)
        step = (zone.width - 122) / MAX_AETHER
        for index in range(MAX_AETHER):
            at, name = (
                (116 + index * step, zone.height / 2),
                "gem/aether-full" if index < aether else "gem/aether-empty",
            )
            sheet.draw(name, at, 37) if index < max(aether, full) else sheet.draw(name, at, 16, alpha=0.5)

    canvas.put(canvas.sheet(("aether", aether, full), zone.size, paint), zone.center)


def _draw_refill(canvas: Canvas, stage: Stage, seat: int, side: Side) -> None:
    refills = ((side.next_refill, "next turn"), (side.every_refill, "every turn"))
    if changes := [f"{by:+} {when}" for by, when in refills if by]:
        zone, colour = stage.side(seat).aether, BOOSTED if side.next_refill + side.every_refill >= 0 else HURT
        words = canvas.lettered(" · ".join(changes), STRONG._replace(size=25, colour=colour, grows=False))
        tag = FRect(0, 0, round(canvas.size_of(words).x) + 40, 36)
        tag.midright = (zone.right - 22, zone.top - 12 if seat == stage.viewer else zone.bottom + 14)
        canvas.plate("panel/pill", tag)
        canvas.put(words, tag.center)


def _draw_name(canvas: Canvas, stage: Stage, seat: int) -> None:
    zone, sitter = stage.side(seat).name, stage.seats[seat]
    role = f"{sitter.level.title()} CPU" if sitter.level else sitter.name
    hero, details = stage.hero_name(seat), f"{role} · {sitter.deck.name}"

    def paint(to_move: bool, sheet: Canvas) -> None:
        middle, room = zone.width / 2, zone.width - 28
        sheet.plate("panel/tooltip", FRect((0, 0), zone.size), alpha=0.9 if to_move else 0.6)
        sheet.text(hero, (middle, 24), Style("title", 22, GOLD if to_move else CREAM), max_width=room)
        sheet.text(details, (middle, 50), SMALL.sized(20), max_width=room)

    # Asking for both keeps the other in the cache for the next turn, whose first frame is busy enough.
    key = ("name", hero, details, canvas.text_growth)
    waiting, moving = (canvas.sheet((key, to_move), zone.size, partial(paint, to_move)) for to_move in (False, True))
    canvas.put(moving if seat == stage.board.active else waiting, zone.center)


def _draw_phase(canvas: Canvas, stage: Stage) -> None:
    board, plaque, track = stage.board, stage.zones.phase, stage.zones.phase_track
    phase = board.phase if board.phase == "mulligan" or any(side.turns for side in board.sides) else None
    if phase and board.winner is None:
        canvas.put(canvas.sheet(("plaque", phase), plaque.size, partial(_paint_plaque, phase)), plaque.center)
    canvas.put(canvas.sheet(("track", phase), track.size, partial(_paint_track, phase)), track.center)


def _paint_plaque(phase: Phase, sheet: Canvas) -> None:
    plaque, title = sheet.bounds, f"{phase.title()} Phase" if phase in _PHASES else phase.title()
    sheet.plate("panel/pill", plaque)
    style = Style("title", 21, HURT if phase == "attack" else GOLD)
    width = sheet.text(title, (plaque.centerx + 14, plaque.centery), style)
    sheet.draw(f"icon/{_PHASE_ICONS[phase]}", (plaque.centerx - width / 2 - 4, plaque.centery), 24)


def _paint_track(phase: Phase | None, sheet: Canvas) -> None:
    track = sheet.bounds
    sheet.plate("panel/pill", track)
    for each, across in zip(_PHASES, (0.15, 0.375, 0.63, 0.87), strict=True):
        at = (track.width * across, track.centery)
        width = sheet.text(each.upper(), at, Style("bold", 18, GOLD if each == phase else DIM))
        if each == phase:
            sheet.box(around((at[0], at[1] + 11), round(width), 3), GOLD)


def draw_hand_counts(canvas: Canvas, stage: Stage) -> None:
    counts = (len(side.hand) for side in stage.board.sides)
    canvas.still(("hand counts", stage.viewer, *counts), partial(_draw_hand_counts, canvas, stage))


def _draw_hand_counts(canvas: Canvas, stage: Stage) -> None:
    for seat in SEATS:
        zone, poses = stage.side(seat).hand, resting_poses(stage, seat)
        left = poses[0].at.x - 150 if poses else zone.centerx
        at = (left, zone.centery + 6) if seat == stage.viewer else (zone.centerx, zone.bottom + 12)
        canvas.put(pill_row(canvas, ((("hand", str(len(poses))),),)), at)
