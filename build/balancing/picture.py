"""The matchup table as a picture."""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from artkit.folders import ASSETS
from balancing.matchups import Matchups

NIGHT, SLATE, GOLD = Color("#0e0d18"), Color("#262536"), Color("#d9b56c")
INK, FADED = Color("#f6efdf"), Color("#a09bb0")
LOSING, WINNING = Color("#b8432f"), Color("#1f8fa0")
FULL_COLOUR_AT = 0.2  # away from an even match

HEADING = "fontpkg_cinzel", "Cinzel[wght].ttf"
BOLD = "fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"
PLAIN = "fontpkg_alegreya_sans", "AlegreyaSans-Regular.ttf"

LEFT, TOP, CELL_WIDTH, CELL_HEIGHT, MARGIN = 330, 230, 100, 66, 56
OVERALL_WIDTH, OVERALL_GAP = 130, 22


@cache
def _font(face: tuple[str, str], size: int) -> pygame.font.Font:
    package, name = face
    return pygame.font.Font(str(files(package) / "files" / name), size)


def _write(sheet: Surface, text: str, font: pygame.font.Font, colour: Color, **anchor: tuple[int, int]) -> None:
    line = font.render(text, True, colour)
    sheet.blit(line, line.get_rect(**anchor))


def _tint(rate: float) -> Color:
    return SLATE.lerp(WINNING if rate > 0.5 else LOSING, min(1, abs(rate - 0.5) / FULL_COLOUR_AT))


def _cell(row: int, column: int) -> Rect:
    return Rect(LEFT + column * CELL_WIDTH, TOP + row * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT).inflate(-6, -6)


def _emblem(sheet: Surface, realm: str, centre: tuple[int, int], size: int) -> None:
    emblem = pygame.image.load(ASSETS / "ui" / "emblem" / f"{realm}.png")
    sheet.blit(pygame.transform.smoothscale(emblem, (size, size)), (centre[0] - size // 2, centre[1] - size // 2))


def _headings(sheet: Surface, matchups: Matchups) -> None:
    realms = tomllib.loads((ASSETS / "realms.toml").read_text(encoding="utf-8"))
    for place, deck in enumerate(matchups.decks):
        realm, (x, y) = realms[deck.realm], _cell(place, place).center
        _emblem(sheet, deck.realm, (MARGIN + 26, y), 52)
        _write(sheet, deck.name, _font(BOLD, 27), INK, midleft=(MARGIN + 66, y - 11))
        _write(sheet, realm["name"], _font(PLAIN, 20), Color(realm["glow"]), midleft=(MARGIN + 66, y + 14))
        _emblem(sheet, deck.realm, (x, TOP - 60), 52)
        _write(sheet, realm["name"], _font(PLAIN, 19), Color(realm["glow"]), center=(x, TOP - 18))


def _row(sheet: Surface, matchups: Matchups, deck: int) -> None:
    for opponent in range(len(matchups.decks)):
        cell = _cell(deck, opponent)
        if opponent == deck:
            pygame.draw.aacircle(sheet, SLATE, cell.center, 5)
            continue
        rate = matchups.rate(deck, opponent)
        pygame.draw.rect(sheet, _tint(rate), cell, border_radius=8)
        _write(sheet, f"{100 * rate:.1f}", _font(HEADING, 25), INK, center=cell.center)
    cell, rate = _cell(deck, len(matchups.decks)).move(OVERALL_GAP, 0), matchups.overall(deck).rate
    cell.width = OVERALL_WIDTH
    pygame.draw.rect(sheet, _tint(rate), cell, border_radius=8)
    pygame.draw.rect(sheet, GOLD, cell, width=2, border_radius=8)
    _write(sheet, f"{100 * rate:.1f}", _font(HEADING, 29), INK, center=cell.center)


def _legend(sheet: Surface, right: int, y: int) -> None:
    width = 260
    for step in range(width):
        rate = 0.5 + FULL_COLOUR_AT * (2 * step / width - 1)
        sheet.fill(_tint(rate), (right - 50 - width + step, y - 8, 1, 16))
    _write(sheet, f"{0.5 - FULL_COLOUR_AT:.0%}", _font(PLAIN, 22), FADED, midright=(right - 60 - width, y))
    _write(sheet, f"{0.5 + FULL_COLOUR_AT:.0%}", _font(PLAIN, 22), FADED, midright=(right, y))


def draw_matchups(matchups: Matchups, path: Path) -> None:
    pygame.font.init()
    count = len(matchups.decks)
    right, bottom = LEFT + count * CELL_WIDTH + OVERALL_GAP + OVERALL_WIDTH, TOP + count * CELL_HEIGHT
    sheet = Surface((right + MARGIN, bottom + 100))
    sheet.fill(NIGHT)
    pygame.draw.rect(sheet, GOLD.lerp(NIGHT, 0.5), sheet.get_rect().inflate(-28, -28), width=2, border_radius=14)
    _write(sheet, "Starter deck matchups", _font(HEADING, 46), GOLD, topleft=(MARGIN, 38))
    caption = (
        f"Percentage of games that the row's deck wins. CPU level {matchups.level}, "
        f"{matchups.games_a_pairing} games a pairing, seats swapped."
    )
    _write(sheet, caption, _font(PLAIN, 24), FADED, topleft=(MARGIN, 98))
    _write(sheet, "Overall", _font(HEADING, 24), GOLD, center=(right - OVERALL_WIDTH // 2 + 3, TOP - 22))
    _headings(sheet, matchups)
    for deck in range(count):
        _row(sheet, matchups, deck)
    footer = f"The first player wins {matchups.first_player.rate:.1%} of {len(matchups.games):,} games."
    _write(sheet, footer, _font(PLAIN, 24), FADED, midleft=(MARGIN, bottom + 42))
    _legend(sheet, right, bottom + 42)
    pygame.image.save(sheet, path)
