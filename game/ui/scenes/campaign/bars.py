"""The strips above and below the map."""

from pygame import FRect

from game.play.campaign.atlas import OVERWORLD, RealmMap
from game.play.campaign.content import HeadStart, campaign_content
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.campaign.rewards import SHRINE_HEALTH
from game.rules.cards import Realm
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.glossary import Term
from game.ui.layout import Row
from game.ui.scenes.campaign.shards import draw_shards
from game.ui.scenes.campaign.tokens import SPEECH, draw_amount, draw_centred, draw_coins
from game.ui.theme import HEADING, SMALL, look_of
from game.ui.widgets.base import Explained, Widget

_HEIGHT = 104
_SHARD_STEP = 50
_SHARDS = around((290, 38), _SHARD_STEP * len(SHARD_REALMS), 56)
_TALLY = around((_SHARDS.centerx, 82), 220, 32)
REALM_NAME = around((SCREEN.centerx, 50), 720, 72)
_HEALTH, _COINS = Row.centred((1580, 52), 2, (140, 92), gap=20)
_HEALTH_TIP = Term("heal", "Health", f"Your hero starts every fight with this much. A shrine can add {SHRINE_HEALTH}.")
_COINS_TIP = Term("hand", "Coins", "A first win and a solved puzzle pay coins, and traders sell cards for them.")
_TALLY_TIP = Term("passive", "Shards", "Hold all ten to open the Veil. Each gives a boon, and makes foes stronger.")


def draw_strips(canvas: Canvas, title: str) -> None:
    bounds = canvas.bounds
    for edge in (_HEIGHT, SCREEN.bottom - _HEIGHT):
        top, bottom = (bounds.top, edge) if edge == _HEIGHT else (edge, bounds.bottom)
        canvas.box(FRect(bounds.left, top, bounds.width, bottom - top + 1), "#0e0a18e6")
        canvas.box(FRect(bounds.left, edge - 1, bounds.width, 3), "#b98f45")
    canvas.text(title, REALM_NAME.center, HEADING.sized(46), max_width=REALM_NAME.width)
    canvas.draw("panel/divider", (SCREEN.centerx, _HEIGHT), (600, 24))


def draw_bars(canvas: Canvas, journey: Journey, land: RealmMap, caption: str) -> None:
    x = SCREEN.centerx
    draw_strips(canvas, land.name)
    draw_shards(canvas, journey.shards, _SHARDS.center, _SHARD_STEP)
    canvas.text(f"{len(journey.shards)} of {len(SHARD_REALMS)} shards", _TALLY.center, SMALL)
    draw_amount(canvas, "gem/health", HeadStart(journey.vigour).hero_health, (_HEALTH.centerx, 38))
    draw_coins(canvas, journey.coins, (_COINS.centerx, 38))
    canvas.text("Health", (_HEALTH.centerx, 82), SMALL)
    canvas.text("Coins", (_COINS.centerx, 82), SMALL)
    draw_centred(canvas, caption, around((x, SCREEN.bottom - _HEIGHT / 2), 900, _HEIGHT - 16), SPEECH.sized(28))


def bar_tips(journey: Journey, land: RealmMap) -> list[Widget]:
    sockets = zip(SHARD_REALMS, Row.even(_SHARDS, len(SHARD_REALMS)), strict=True)
    where = "Every realm is entered from here." if land.id == OVERWORLD else "The realm that you are in."
    return [
        *(Explained(place, _shard_tip(realm, held=realm in journey.shards)) for realm, place in sockets),
        Explained(_TALLY, _TALLY_TIP),
        Explained(REALM_NAME, Term("search", land.name, where)),
        Explained(_HEALTH, _HEALTH_TIP),
        Explained(_COINS, _COINS_TIP),
    ]


def _shard_tip(realm: Realm, *, held: bool) -> Term:
    title = f"Shard of {look_of(realm).name}"
    boon = campaign_content().boons[realm]
    state = "You carry it." if held else "Beat that realm's boss to win it."
    return Term("check" if held else "lock", title, f"{state}\n{boon.name}: {boon.text.removeprefix('Passive: ')}")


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
    return "Enter the realms in any order. Each shard gives you a boon, and makes the next realm harder."
