"""The strips above and below the map."""

from pygame import FRect

from game.play.campaign.atlas import OVERWORLD, RealmMap
from game.play.campaign.content import HeadStart
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.scenes.campaign.shards import draw_shards
from game.ui.scenes.campaign.tokens import SPEECH, draw_amount, draw_centred, draw_coins
from game.ui.theme import HEADING, SMALL

_HEIGHT = 104


def draw_bars(canvas: Canvas, journey: Journey, land: RealmMap, caption: str) -> None:
    bounds, x = canvas.bounds, SCREEN.centerx
    for edge in (_HEIGHT, SCREEN.bottom - _HEIGHT):
        top, bottom = (bounds.top, edge) if edge == _HEIGHT else (edge, bounds.bottom)
        canvas.box(FRect(bounds.left, top, bounds.width, bottom - top + 1), "#0e0a18e6")
        canvas.box(FRect(bounds.left, edge - 1, bounds.width, 3), "#b98f45")
    canvas.text(land.name, (x, 50), HEADING.sized(46), max_width=720)
    canvas.draw("panel/divider", (x, _HEIGHT), (600, 24))
    draw_shards(canvas, journey.shards, (290, 38), 50)
    canvas.text(f"{len(journey.shards)} of {len(SHARD_REALMS)} shards", (290, 82), SMALL)
    draw_amount(canvas, "gem/health", HeadStart(journey.vigour).hero_health, (1500, 38))
    draw_coins(canvas, journey.coins, (1660, 38))
    canvas.text("Health", (1500, 82), SMALL)
    canvas.text("Coins", (1660, 82), SMALL)
    draw_centred(canvas, caption, around((x, SCREEN.bottom - _HEIGHT / 2), 900, _HEIGHT - 16), SPEECH.sized(28))


def objective(journey: Journey, land: RealmMap) -> str:
    if journey.finished:
        return "The Veil is mended. Every road is still open to you."
    if land.id in journey.conquered:
        return "This realm's shard is yours. Finish exploring, or return to the world map."
    if land.id != OVERWORLD:
        bosses = [place.opponent for place in land.places.values() if place.kind == "boss"]
        return f"Click a place to walk there. {bosses[0]} waits at the end of the road." if bosses else ""
    if len(journey.shards) == len(SHARD_REALMS):
        return "You hold all ten shards. The Veil is open."
    return "Enter the realms in any order. Each shard you carry makes the next realm harder."
