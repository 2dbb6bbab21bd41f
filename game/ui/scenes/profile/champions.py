"""The page of champions: how far each has come in the Expedition."""

from collections.abc import Sequence

from pygame import FRect

from game.play.campaign.content import campaign_content
from game.play.campaign.journey import SHARD_REALMS
from game.play.expedition.content import expedition_content
from game.play.expedition.run import Result
from game.rules.cards import Realm
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import hero_token
from game.ui.layout import Grid, Row
from game.ui.scenes.panels import CONTENT
from game.ui.theme import CREAM, GOLD, MUTED, SMALL, STRONG, SUBHEADING, look_of

_PANELS = Grid(CONTENT, 5, 2, gap=(12, 12))


def read_champions() -> None:
    """The first reading is too slow for the window's thread."""
    campaign_content()
    expedition_content()


def draw_champions(canvas: Canvas, results: Sequence[Result]) -> None:
    for realm, panel in zip(SHARD_REALMS, _PANELS, strict=True):
        _draw_champion(canvas, realm, [result for result in results if result.champion == realm], panel)


def _draw_champion(canvas: Canvas, realm: Realm, runs: Sequence[Result], panel: FRect) -> None:
    champion, x, width = campaign_content().story.champions[realm], panel.centerx, panel.width - 56
    tiers_won = [run.tier for run in runs if run.won]
    highest, at = max(tiers_won, default=0), (x, panel.top + 126)
    canvas.plate("panel/panel", panel)
    if highest:
        canvas.draw("panel/laurel", (x, at[1] + 4), 240)
    else:
        canvas.draw("fx/glow", at, 240, tint=look_of(realm).glow, alpha=0.5 if runs else 0.2)
    canvas.put(hero_token(canvas, realm, 0.66 if highest else 0.8, champion.portrait), at)
    canvas.text(champion.name, (x, panel.top + 250), SUBHEADING.sized(26), max_width=width)
    pips = Row.centred((x, panel.top + 290), len(expedition_content().tiers), (26, 26), 2)
    for tier, pip in enumerate(pips, 1):
        canvas.draw("gem/aether-full" if tier <= highest else "gem/aether-empty", pip.center, pip.width)
    standing = f"Tier {highest} won" if highest else "Yet to win" if runs else "Yet to set out"
    style = STRONG.sized(24).coloured(GOLD if highest else CREAM if runs else MUTED)
    canvas.text(standing, (x, panel.top + 328), style, max_width=width)
    if runs:
        figures = f"{len(tiers_won)} of {len(runs)} won · best {max(run.score for run in runs):,}"
        canvas.text(figures, (x, panel.top + 362), SMALL.sized(21), max_width=width)
