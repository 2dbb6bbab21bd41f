"""Each card's strength in random decks of two realms and the neutral cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, pstdev

from game.catalog.decks import MIN_DECK_SIZE, copies_allowed
from game.cpu.levels import Level
from game.cpu.tournament import Fixture, Share, Tournament, points, results, share
from game.rules.cards import REALMS, Card
from game.rules.engine import new_match
from game.rules.state import OFFICIAL_RULES, Player

NEUTRAL = "veil"
EARLY_CARDS = 14
"""About what a player sees in a game. Counting the cards really drawn would flatter those of long games."""


@dataclass(frozen=True)
class Standing:
    card: Card
    wins: Share  # when it was among the early cards
    played: float  # the share of the games it was drawn in


def random_deck(cards: Sequence[Card], dice: Random) -> tuple[Card, ...]:
    realms = [NEUTRAL, *dice.sample([realm for realm in REALMS if realm != NEUTRAL], 2)]
    pool = [card for card in cards if card.realm in realms for _ in range(copies_allowed(card))]
    return tuple(dice.sample(pool, MIN_DECK_SIZE))


def early_cards(player: Player) -> set[Card]:
    return set([*(piece.card for piece in player.hand), *reversed(player.deck)][:EARLY_CARDS])


def play_mixed(cards: Sequence[Card], level: Level, games: int, seed: int, jobs: int) -> list[Standing]:
    """Strongest first. Every game has two new decks."""
    dice = Random(seed)
    decks = tuple(random_deck(cards, dice) for _ in range(2 * games))
    fixtures = [Fixture((2 * game, 2 * game + 1), (seed << 32) + game, 0) for game in range(games)]
    played = results(Tournament(decks, (level, level), OFFICIAL_RULES), fixtures, jobs)
    scores, plays = defaultdict(list), defaultdict(list)
    for fixture, result in zip(fixtures, played, strict=True):
        dealt, _ = new_match([decks[deck] for deck in fixture.decks], fixture.seed)
        for seat, player in enumerate(dealt.players):
            for card in early_cards(player):
                scores[card].append(points(result, seat))
            for card_id in set(result.drawn[seat]):
                plays[card_id].append(card_id in result.played[seat])
    standings = [Standing(card, share(scores[card]), fmean(plays[card.id] or [0])) for card in cards if scores[card]]
    return sorted(standings, key=lambda standing: -standing.wins.rate)


def describe_mixed(standings: Sequence[Standing]) -> Iterator[str]:
    yield f"{'card':24}{'realm':7}{'type':7}cost  games   wins  played"
    for standing in standings:
        card, wins = standing.card, standing.wins
        label = f"{card.name:24}{card.realm:7}{card.type:7}{card.cost:4}"
        yield f"{label}{wins.games:7}{wins.rate:7.1%}{standing.played:8.0%}"
    rates = [standing.wins.rate for standing in standings]
    yield f"Win rates: {min(rates):.1%} to {max(rates):.1%}, standard deviation {100 * pstdev(rates):.1f} points"
    yield f"Within 45% to 55%: {sum(0.45 <= rate <= 0.55 for rate in rates)} of {len(rates)} cards"
