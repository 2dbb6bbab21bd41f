"""What hovering each thing on the table tells."""

from pygame import Surface

from game.catalog.problems import counted
from game.rules.cards import Card
from game.rules.limits import MAX_AETHER
from game.rules.state import Piece, full_aether
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, Numbers, card_face
from game.ui.draw.tips import draw_beside
from game.ui.glossary import HEADINGS, KEYWORDS, PHASES, TYPES, Term, terms_on
from game.ui.keywords import KEYWORD_TABLE
from game.ui.table.arranging import hover_zoom
from game.ui.table.board import Figure
from game.ui.table.spots import Spot, figure_rect
from game.ui.table.table import Table

_MOST_LINES = 12
Details = tuple[Card | None, list[Term]]


def draw_details(canvas: Canvas, table: Table, spot: Spot) -> None:
    stage = table.stage
    card, terms = _details(table, spot)
    subject, zoom = spot.rect, hover_zoom(stage)
    face: Surface | None = None
    if spot.kind == "card" and spot.key in stage.cards:
        subject = around(stage.cards[spot.key].goal.at, CARD.width * zoom, CARD.height * zoom)
    elif card:
        figure = stage.board.figures.get(spot.key) if spot.kind in ("figure", "ability") else None
        face = card_face(canvas, card, zoom, Numbers(card.cost, figure.attack, figure.health) if figure else None)
        subject = figure_rect(stage, spot.key) if figure else subject
    draw_beside(canvas, subject.inflate(12, 0), face, terms, stage.keep_clear)


def _details(table: Table, spot: Spot) -> Details:
    board = table.stage.board
    match spot.kind:
        case "card":
            hand = board.sides[table.stage.viewer].hand
            return None, [term for piece in hand if piece.uid == spot.key for term in terms_on(piece.card)]
        case "figure" | "ability":
            return _of_figure(table, board.figures[spot.key]) if spot.key in board.figures else (None, [])
        case "weapon":
            return _of_slot(board.sides[spot.key].weapon, "weapon")
        case "relic":
            return _of_slot(board.sides[spot.key].relic, "relic")
        case "world":
            return _of_slot(board.world, "world")
        case "log":
            return _of_entry(table, spot.key)
        case "phase":
            return None, [_FREE_ORDER if table.match.setup.rules.free_order else PHASES]
    return None, [_of_counter(table, spot)]


_FREE_ORDER = Term("turn", "Free order", "By a house rule, cards and Abilities can also be used after attacking.")


def _of_slot(piece: Piece | None, kind: str) -> Details:
    return (piece.card, terms_on(piece.card)) if piece else (None, [TYPES[kind]])


def _of_figure(table: Table, figure: Figure) -> Details:
    now = _conditions(figure)
    if figure.card is None:
        hero = table.stage.hero_name(figure.seat)
        about = f"{figure.health} of {figure.max_health} Health. At 0 the match is lost. Attacks only with a Weapon."
        return None, [Term("player", hero, about), *now]
    printed = [] if figure.silenced else terms_on(figure.card)
    covered = {term.icon for term in now}
    return figure.card, now + [
        term for term in printed if term.icon not in covered or term.card or term is HEADINGS["ability"]
    ]


def _conditions(figure: Figure) -> list[Term]:
    holding = {
        "burn": figure.burn and f": {counted(figure.burn, 'stack')}, {counted(figure.burn_turns, 'turn')} left",
        "freeze": figure.frozen and f": {counted(figure.frozen, 'turn')} left",
        "void": figure.void,
        "silence": figure.silenced,
    }
    terms = []
    for key, extent in holding.items():
        if extent:
            row = KEYWORD_TABLE[key]
            title = row.state + extent if isinstance(extent, str) else row.state
            terms.append(Term(row.icon, title, row.text if figure.card else row.on_hero or row.text))
    return terms + [KEYWORDS[keyword] for keyword in sorted(figure.keywords)]


def _of_entry(table: Table, number: int) -> Details:
    if number >= len(table.chronicle.entries):
        return None, []
    entry = table.chronicle.entries[number]
    lines = [line.read_by(table.stage.viewer) for line in entry.lines[: _MOST_LINES + 1]]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["Click for the rest."]
    return entry.card, [Term("log", "What happened", "\n".join([entry.headline, *lines]))]


def _of_counter(table: Table, spot: Spot) -> Term:
    side = table.stage.board.sides[spot.key]
    if spot.kind == "hand":
        return Term("hand", f"{counted(len(side.hand), 'card')} in hand", "There is no limit to a hand.")
    if spot.kind == "aether":
        rule = (
            f"Pays for cards and Abilities. Each turn brings one more, up to {MAX_AETHER}. What is left over is lost."
        )
        return Term("passive", f"{side.aether} of {full_aether(side.turns)} Aether", rule)
    fatigue = f"With none left, the next draw deals {side.fatigue + 1} fatigue damage instead. "
    rule = "" if table.match.setup.rules.no_fatigue else fatigue
    return Term("deck", f"{counted(side.deck, 'card')} in the deck", f"{rule}Click to see your deck and the fallen.")
