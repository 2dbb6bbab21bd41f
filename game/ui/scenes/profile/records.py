"""The page of records."""

from game.play.draft.run import MOST_WINS
from game.storage.profile import Reckoning
from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Grid, Row, inset
from game.ui.scenes.panels import CONTENT
from game.ui.theme import MUTED, NUMBER, SMALL, SUBHEADING

_PANELS = Grid(CONTENT, 2, 3, gap=(16, 12))
_Figures = dict[str, int | None]


def records_of(reckoning: Reckoning) -> dict[str, _Figures]:
    """By heading and label. None is a record that has yet to be set."""
    career, best = reckoning.career, reckoning.profile.bests.get
    return {
        "Against the CPU": {
            "Matches": len(career.matches),
            "Wins": career.measures["wins"],
            "Longest streak": best("streak"),
            "Fewest turns": career.quickest_win,
        },
        "In One Victory": {
            "Damage in a turn": best("turn_damage"),
            "Highest Attack": best("unit_attack"),
            "Units fielded": best("units"),
            "Health healed": best("healing"),
        },
        "Expedition": {
            "Runs": len(career.expeditions),
            "Won": sum(result.won for result in career.expeditions),
            "Highest tier": best("expedition_tier"),
            "Best score": best("expedition_score"),
        },
        "Draft": {
            "Drafts": len(career.drafts),
            "Matches won": sum(result.wins for result in career.drafts),
            "Most wins": best("draft_wins"),
            "Champion": sum(result.wins == MOST_WINS for result in career.drafts),
        },
        "Campaign": {"Most shards": best("shards", 0), "Journeys finished": best("campaigns", 0)},
        "Learning": {
            "Lessons": best("lessons", 0),
            "Puzzles": best("puzzles", 0),
            "With no hint": best("unaided_puzzles", 0),
        },
    }


def draw_records(canvas: Canvas, records: dict[str, _Figures]) -> None:
    for (heading, figures), panel in zip(records.items(), _PANELS, strict=True):
        canvas.plate("panel/panel", panel)
        canvas.text(heading, (panel.centerx, panel.top + 56), SUBHEADING)
        places = Row(inset(panel, 44, 92, 40), *[REST] * len(figures), gap=10)
        for (label, value), place in zip(figures.items(), places, strict=True):
            canvas.plate("panel/inset", place)
            words, style = ("–", NUMBER.coloured(MUTED)) if value is None else (f"{value:,}", NUMBER)
            canvas.text(words, (place.centerx, place.top + 52), style.sized(52), max_width=place.width - 20)
            canvas.text(label, (place.centerx, place.top + 108), SMALL, max_width=place.width - 16)
