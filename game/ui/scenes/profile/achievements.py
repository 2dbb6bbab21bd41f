"""The page of achievements: the road from prize to prize, and a chapter at a time."""

import time

from pygame import FRect

from game.catalog.problems import counted
from game.play.profile.achievements import Achievement, Chapter, Prize, honours
from game.storage.profile import Profile
from game.ui.draw.canvas import Canvas, Point, around
from game.ui.layout import REST, Column, Grid, Row, inset
from game.ui.scenes.panels import CONTENT
from game.ui.theme import AETHER, BODY, CREAM, GOLD, MUTED, NUMBER, SMALL, SUBHEADING

_TRACK, _LIST = Column(CONTENT, 196, REST, gap=12)
_SUMMARY, _ROAD = Row(inset(_TRACK, 44, 24, 24), 330, REST, gap=20)
_PLACES = Grid(inset(_LIST, 40, 98, 36), 2, 5, gap=(14, 8))
CHAPTER_BAR = around((_LIST.centerx, _LIST.top + 58), 560, 54)
LOCKED = "#585868"


def draw_achievements(canvas: Canvas, profile: Profile, chapter: Chapter) -> None:
    _draw_track(canvas, honours().count(profile.earned))
    canvas.plate("panel/panel", _LIST)
    for achievement, place in zip(chapter.achievements, _PLACES, strict=False):
        _draw_achievement(canvas, achievement, profile, place)


def _draw_track(canvas: Canvas, count: int) -> None:
    prizes, x = honours().prizes, _SUMMARY.centerx
    canvas.plate("panel/panel", _TRACK)
    canvas.text(f"{count} / {len(honours().achievements)}", (x, _SUMMARY.top + 44), NUMBER.sized(54))
    coming = next((prize for prize in prizes if prize.after > count), None)
    words = (
        f"{counted(coming.after - count, 'more achievement')} for {coming.title}" if coming else "Every prize is won"
    )
    canvas.put(canvas.wrapped(words, SMALL, _SUMMARY.width, "center", 62), (x, _SUMMARY.top + 110))
    places, y = Row.even(_ROAD, len(prizes)), _ROAD.bottom - 26
    start, step, won = places[0].centerx, places[0].width, sum(prize.after <= count for prize in prizes)
    canvas.box(FRect(start, y - 3, step * (len(prizes) - 1), 6), "#00000090", radius=3)
    if won > 1:
        canvas.box(FRect(start, y - 3, step * (won - 1), 6), GOLD, radius=3)
    for prize, place in zip(prizes, places, strict=True):
        is_won = prize.after <= count
        _draw_prize(canvas, prize, (place.centerx, place.top + 54), is_won=is_won)
        canvas.draw("panel/round", (place.centerx, y), 42, tint=None if is_won else "#8c8c94")
        canvas.text(str(prize.after), (place.centerx, y), NUMBER.sized(20).coloured(GOLD if is_won else MUTED))


def _draw_prize(canvas: Canvas, prize: Prize, at: Point, *, is_won: bool) -> None:
    size = (65, 91) if prize.kind == "back" else (126, 58)
    canvas.draw(f"{prize.kind}/{prize.id}", at, size, tint=None if is_won else LOCKED)


def _draw_achievement(canvas: Canvas, achievement: Achievement, profile: Profile, place: FRect) -> None:
    earned, y = profile.earned.get(achievement.id), place.centery
    is_earned = earned is not None
    medal, words, state = Row(inset(place, 14), 76, REST, 150, gap=14)
    canvas.plate("panel/inset", place)
    if is_earned:
        canvas.box(place.inflate(-4, -4), GOLD + "1c", radius=10)
        canvas.draw("fx/glow", medal.center, 130, tint=GOLD, alpha=0.7)
    canvas.draw("panel/round", medal.center, 72, tint=None if is_earned else "#8c8c94")
    canvas.draw(f"icon/{achievement.icon}", medal.center, 42, alpha=1 if is_earned else 0.45)
    name = SUBHEADING.sized(27).coloured(GOLD if is_earned else CREAM)
    canvas.text(achievement.name, (words.left, y - 18), name, "midleft", max_width=words.width)
    canvas.text(achievement.about, (words.left, y + 19), SMALL, "midleft", max_width=words.width)
    if is_earned:
        canvas.draw("icon/check", (state.centerx, y - 16), 36)
        day = time.strftime("%d %b %Y", time.localtime(earned))
        canvas.text(day, (state.centerx, y + 22), SMALL.sized(20), max_width=state.width)
    elif achievement.goal > 1:
        best, bar = profile.bests.get(achievement.measure, 0), around((state.centerx, y + 20), 130, 10)
        canvas.text(f"{best} / {achievement.goal}", (state.centerx, y - 10), BODY.sized(25))
        canvas.box(bar, "#000000a0", radius=5)
        if best:
            canvas.box(FRect(bar.topleft, (max(10, bar.width * best / achievement.goal), 10)), AETHER, radius=5)
