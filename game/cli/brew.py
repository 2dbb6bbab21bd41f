"""`aetherion deck brew`: a search for a strong deck."""

import argparse
import sys
from collections import Counter
from random import Random

import msgspec

from game.catalog.deck_code import write_code
from game.catalog.deck_text import card_lines
from game.catalog.decks import copies_allowed, deck_of, starter_decks
from game.catalog.typed_text import printable
from game.cli.arguments import Commands, positive
from game.cli.games import add_jobs_option, add_rule_options, rules_of, studying
from game.cli.player_files import DECK_HELP, PlayerFiles, add_cards_option
from game.cpu.brewing.brew import GAMES, Brew, Recipe
from game.cpu.tournament import Share
from game.play.deck_completion import completed
from game.rules.cards import REALMS


def register(commands: Commands) -> None:
    purpose = "search for a strong deck by playing games, and print it"
    parser = commands.add_parser("brew", help=purpose, description=purpose)
    add = parser.add_argument
    add("--from", dest="start", metavar="DECK", help=f"{DECK_HELP} (default: one made by the seed)")
    add("--against", nargs="+", default=[], metavar="DECK", help="the decks to beat (default: every starter deck)")
    add("--realms", nargs="+", choices=REALMS, metavar="REALM", help="add only cards of these realms, and neutral ones")
    add("--swaps", type=positive, help="change at most this many cards")
    add("--games", type=positive, default=GAMES, help=f"in all (default: {GAMES})")
    add_rule_options(parser)
    add_cards_option(parser)
    add("--seed", type=int, default=1)
    add_jobs_option(parser)
    add("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=_brew)


def _brew(options: argparse.Namespace) -> int:
    files, realms = PlayerFiles(options.cards), {"veil", *(options.realms or REALMS)}
    pool = {card: copies_allowed(card) for card in files.library if card.realm in realms}
    start = files.legal_deck(options.start, starters_first=True) if options.start else None
    cards = start.cards if start else tuple(completed({}, pool, Random(options.seed)).elements())
    rivals = [files.legal_deck(name, starters_first=True) for name in options.against] or starter_decks()
    recipe = Recipe(
        cards, pool, tuple(rival.cards for rival in rivals), rules_of(options), options.swaps, options.games,
        options.seed,
    )  # fmt: skip
    with studying(options.jobs) as (workers, finish):
        finish(brew := Brew(recipe, *workers))
    deck = deck_of(f"Brewed {start.name}" if start else "Brewed Deck", Counter(brew.cards))
    if options.json:
        report = {
            "cards": Counter(card.name for card in deck.cards),
            "code": write_code(deck),
            "swaps": [{"out": swap.out.name, "in": swap.into.name} for swap in brew.swaps],
            "before": brew.before,
            "after": brew.after,
        }
        print(msgspec.json.encode(report).decode())
        return 0
    print(*card_lines(deck), sep="\n")
    swaps = [f"{swap.out.name} -> {swap.into.name}" for swap in brew.swaps] if start else []
    verdict = f"On fresh seeds it won {_wins(brew.after)}; the deck that it began as won {_wins(brew.before)}."
    print(*(printable(line, len(line)) for line in swaps), verdict, sep="\n", file=sys.stderr)
    return 0


def _wins(wins: Share | None) -> str:
    assert wins  # a finished search has made its check
    return f"{wins.rate:.0%} of {wins.games} games ({wins.low:.0%} to {wins.high:.0%})"
