"""What hovering each thing on the table tells."""

from collections import Counter
from itertools import islice

from pygame import Surface

from game.catalog.problems import counted
from game.play.narration import WHEN, counter_name
from game.play.traits import TRAITS, in_order
from game.rules.abilities import Ability
from game.rules.cards import Card
from game.rules.limits import MAX_AETHER
from game.rules.state import Loan, Piece
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD, Numbers, card_face
from game.ui.draw.tips import draw_beside
from game.ui.glossary import KEYWORDS, MECHANICS, PHASES, POWER, TREASURE, TYPES, Term, terms_on
from game.ui.keywords import KEYWORD_TABLE, TRAIT_ICONS
from game.ui.table.arranging import hover_zoom
from game.ui.table.board import Board, Figure, Side
from game.ui.table.figures import PAST_ICONS
from game.ui.table.hand_cards import held_numbers
from game.ui.table.margins import draw_in_the_margins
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
    if face and spot.kind != "log":
        draw_in_the_margins(canvas, stage, subject, face, terms)
    else:
        draw_beside(canvas, subject.inflate(12, 0), face, terms, stage.keep_clear)


def _details(table: Table, spot: Spot) -> Details:
    board = table.stage.board
    match spot.kind:
        case "card":
            side = board.sides[table.stage.viewer]
            return None, _changes(side, piece) + terms_on(piece.card) if (piece := side.held(spot.key)) else []
        case "ability" | "trinket" if piece := board.slotted.get(spot.key):
            return _of_slot(board, piece, piece.card.type)
        case "trinket":
            return None, []
        case "promise":
            return _of_promise(table, *divmod(spot.key, 2))
        case "figure" | "ability":
            return _of_figure(table, board.figures[spot.key]) if spot.key in board.figures else (None, [])
        case "weapon":
            return _of_slot(board, board.sides[spot.key].weapon, "weapon")
        case "relic":
            return _of_slot(board, board.sides[spot.key].relic, "relic")
        case "world":
            return _of_slot(board, board.world, "world")
        case "log":
            return _of_entry(table, spot.key)
        case "phase":
            return None, [_FREE_ORDER if table.match.setup.rules.free_order else PHASES]
    return None, [_of_counter(table, spot)]


_FREE_ORDER = Term("turn", "Free order", "By a house rule, cards and Abilities can also be used after attacking.")


def _of_slot(board: Board, piece: Piece | None, kind: str) -> Details:
    if piece is None:
        return None, [TYPES[kind]]
    terms = terms_on(piece.card)
    for side in board.sides:
        if piece is side.power or piece in side.treasures:
            terms = [
                POWER if piece is side.power else TREASURE,
                *(term for term in terms if term not in (*TYPES.values(), POWER, TREASURE)),
            ]
    return piece.card, _but_once(_counters(board, piece.uid), terms)


def _of_promise(table: Table, index: int, seat: int) -> Details:
    promises = table.stage.board.sides[seat].promises
    if index >= len(promises):
        return None, []
    card, what, whose = promises[index].card, promises[index].what, "your" if seat == table.stage.viewer else "their"
    if what == "discount":
        return card, [Term("discount", "Waiting for a card", f"It changes what {whose} cards cost, as its text says.")]
    return card, [
        Term("turn", "Still to come", f"It acts {WHEN[what].format(whose=whose)}, whatever becomes of its card.")
    ]


def _changes(side: Side, piece: Piece) -> list[Term]:
    printed, now = Numbers.printed(piece.card), held_numbers(side, piece)
    said = [f"It costs {now.cost}, not {printed.cost}."] * (now.cost != printed.cost)
    said += [f"It is {now.attack}/{now.second}, not {printed.attack}/{printed.second}."] * (now[1:] != printed[1:])
    return [Term("discount", "Changed", " ".join(said))] if said else []


def _counters(board: Board, uid: int) -> list[Term]:
    term = MECHANICS["counters"]
    return [term._replace(title=counted(count, counter_name(name))) for name, count in board.counters_on(uid).items()]


def _but_once(now: list[Term], printed: list[Term]) -> list[Term]:
    """What holds now, and then whatever else the card's text needs explaining."""
    covered, explained = {term.icon for term in now}, {*KEYWORDS.values(), *MECHANICS.values()}
    return now + [term for term in printed if term.icon not in covered or term not in explained]


def _gifts(table: Table, figure: Figure) -> list[Term]:
    terms = [MECHANICS["armour"]._replace(title=f"{figure.armour} Armour")] * bool(figure.armour)
    terms += [Term(TRAIT_ICONS[each], TRAITS[each].title, TRAITS[each].rule) for each in in_order(figure.traits)]
    terms += [
        Term("granted", "Granted" + f" ×{times}" * (times > 1), text) for text, times in Counter(figure.granted).items()
    ]
    pasts = table.chronicle.cast.pasts.get(figure.uid, {})
    terms += [Term(PAST_ICONS[past], past.title(), text) for past, text in pasts.items()]
    character = table.match.state.character(figure.uid)
    terms += _loans(table, character.loans) if character else []
    return terms + _counters(table.stage.board, figure.uid)


def _loans(table: Table, loans: tuple[Loan, ...]) -> list[Term]:
    terms = []
    for until in dict.fromkeys(loan.until for loan in loans):
        title = (
            "Until this turn ends"
            if until is None
            else f"Until {'your' if until == table.stage.viewer else 'their'} turn"
        )
        terms.append(Term("turn", title, "\n".join(_loan(loan) for loan in loans if loan.until == until)))
    return terms


def _loan(loan: Loan) -> str:
    if loan.home is not None:
        return "On this side of the table"
    if isinstance(loan.gift, Ability):
        return loan.gift.wording
    if loan.gift:
        return next((words.title for trait, words in TRAITS.items() if trait == loan.gift), loan.gift.title())
    return f"{loan.attack:+}/{loan.health:+}"


def _of_figure(table: Table, figure: Figure) -> Details:
    now = _conditions(figure) + _gifts(table, figure)
    if figure.card is None:
        hero = table.stage.hero_name(figure.seat)
        about = f"{figure.health} of {figure.max_health} Health. At 0 the match is lost. Attacks only with a Weapon."
        return None, [Term("player", hero, about), *now]
    printed = [] if figure.silenced else terms_on(figure.card)
    return figure.card, _but_once(now, printed)


def _conditions(figure: Figure) -> list[Term]:
    holding = {
        "freeze": figure.frozen and f": {counted(figure.frozen, 'turn')} left",
        "void": figure.void,
        "silence": figure.silenced,
    }
    terms = []
    if figure.burn:
        turns = "next turn" if figure.burn_turns == 1 else f"next {figure.burn_turns} turns"
        each = "each of " * (figure.burn_turns > 1)
        terms.append(Term("burn", "Burning", f"Takes {figure.burn} damage at the end of {each}its owner's {turns}."))
    for key, extent in holding.items():
        if extent:
            row = KEYWORD_TABLE[key]
            title = row.state + extent if isinstance(extent, str) else row.state
            terms.append(Term(row.icon, title, row.text if figure.card else row.on_hero or row.text))
    return terms + [KEYWORDS[keyword] for keyword in sorted(figure.keywords)]


def _of_entry(table: Table, number: int) -> Details:
    if number >= len(table.chronicle.entries):
        return None, []
    entry, reader = table.chronicle.entries[number], table.stage.viewer if table.stage.hand_is_open else None
    lines = list(islice(filter(None, (line.read_by(reader) for line in entry.lines)), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["Click for the rest."]
    return entry.card, [Term("log", "What happened", "\n".join([entry.headline, *lines]))]


def _of_spare_aether(side: Side, *, is_own: bool) -> Term:
    how = "Click for 1 extra Aether, before you attack. Key: G." if is_own else "They can take 1 extra Aether."
    rule = f"{how} It makes up for going second, once a match."
    if side.spare_is_locked:
        return Term("lock", "Spare Aether", f"Locked until {'your' if is_own else 'their'} second turn.\n{rule}")
    return Term("ability", "Spare Aether", rule)


def _of_counter(table: Table, spot: Spot) -> Term:
    side = table.stage.board.sides[spot.key]
    if spot.kind == "spare":
        return _of_spare_aether(side, is_own=spot.key == table.stage.viewer)
    if spot.kind == "hand":
        return Term("hand", f"{counted(len(side.hand), 'card')} in hand", "There is no limit to a hand.")
    if spot.kind == "aether":
        rule = (
            f"Pays for cards and Abilities. Each turn brings one more, up to {MAX_AETHER}. What is left over is lost."
        )
        for by, when in ((side.next_refill, "The next turn"), (side.every_refill, "Every turn")):
            rule += f"\n{when} brings {abs(by)} {'more' if by > 0 else 'less'} than usual." * bool(by)
        return Term("passive", f"{side.aether} of {side.full_aether} Aether", rule)
    fatigue = f"With none left, the next draw deals {side.fatigue + 1} fatigue damage instead. "
    rule = "" if table.match.setup.rules.no_fatigue else fatigue
    return Term("deck", f"{counted(side.deck, 'card')} in the deck", f"{rule}Click to see your deck and the fallen.")
