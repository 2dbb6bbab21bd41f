"""Measures the campaign's difficulty: how often `normal` wins a fight at the first try.

Usage: python build/balance_campaign.py ends      the first duels and the last bosses, from each starting realm
       python build/balance_campaign.py ladder    duels and bosses by the number of shards held
       python build/balance_campaign.py places    each opponent, over all numbers of shards

Each journey takes the realms in a random order, visits every place and takes its rewards. A loss changes nothing but
the next shuffle, so a journey goes on as if it had won, and only the fights being measured are played.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from random import Random

from game.cli.arguments import positive
from game.cpu.levels import decide
from game.cpu.lookahead import Lookahead
from game.cpu.tournament import share
from game.play.campaign import rewards
from game.play.campaign.atlas import Place
from game.play.campaign.content import Content, campaign_content
from game.play.campaign.fights import fight_at, settle, start_match, was_won
from game.play.campaign.journey import SHARD_REALMS, VEIL, Journey
from game.rules.cards import RARITIES, Card
from game.rules.engine import resolve
from game.rules.state import BALANCED_RULES, PRESETS, HouseRules
from game.rules.view import view_of
from game.ui.campaign_map.loading import load_campaign_map

Cell = tuple[str, str]  # a row and a column of the table
Measure = Callable[[Journey, Place], Cell | None]

# The player's policy


def rarity(card: Card) -> int:
    return RARITIES.index(card.rarity)


def replaced_by(card: Card, deck: Iterable[Card]) -> Card | None:
    """The least rare card in the deck that has the same type, costs within 1 of it, and is less rare."""
    alike = [
        held
        for held in deck
        if held.type == card.type and abs(held.cost - card.cost) <= 1 and rarity(held) < rarity(card)
    ]
    return min(alike, key=lambda held: (rarity(held), abs(held.cost - card.cost)), default=None)


def favourite(cards: list[Card], journey: Journey, content: Content) -> Card:
    """The rarest, of those that the deck has a place for if there are any."""
    deck = journey.deck_cards(content.library)
    return max(cards, key=lambda card: (replaced_by(card, deck) is not None, rarity(card)))


def build_in(card: Card, journey: Journey, content: Content) -> None:
    for _ in range(journey.collection[card.id] - journey.deck[card.id]):
        if old := replaced_by(card, journey.deck_cards(content.library)):
            journey.deck[old.id] -= 1
            journey.deck[card.id] += 1


def take_rewards(journey: Journey, place: Place, content: Content) -> None:
    library = content.library
    if place.kind == "shrine":
        rewards.bless_with_health(journey, place)
    elif place.kind == "puzzle":
        rewards.clear(journey, place, library)
    elif place.kind == "trader":
        wares = rewards.wares(journey, place, library)
        while affordable := [card for card in wares if not rewards.obstacle_to_buying(journey, card)]:
            rewards.buy(journey, place, card := favourite(affordable, journey, content))
            build_in(card, journey, content)
    elif place.kind in ("duel", "boss"):
        settle(journey, place, library, won=True)
    if offer := rewards.offered(journey, library):
        rewards.take(journey, card := favourite(offer, journey, content))
        build_in(card, journey, content)


# Playing


def fights_along(journey: Journey, content: Content) -> Iterator[Place]:
    """Each fight, with `journey` as it stands just before. A realm's boss comes after all its other places."""
    for realm in (*Random(journey.seed).sample(SHARD_REALMS, len(SHARD_REALMS)), VEIL):
        land = load_campaign_map(realm)
        journey.travel(land)
        for place in sorted(land.places.values(), key=lambda place: place.kind == "boss"):
            if place.kind in ("duel", "boss"):
                yield place
            take_rewards(journey, place, content)


def wins(journey: Journey, place: Place, content: Content) -> bool:
    match = start_match(fight_at(place, journey, content), journey, content)
    state = match.state
    while state.winner is None:
        resolve(state, decide(view_of(state, state.active), match.level_to_move or "normal", Lookahead()))
    return was_won(match)


def play(
    measure: Measure, journeys: int, seed: int, content: Content, rules: HouseRules = BALANCED_RULES
) -> dict[Cell, list[float]]:
    scores = defaultdict(list)
    for number in range(journeys):
        for index, home in enumerate(SHARD_REALMS):
            journey = Journey.begin(home, (seed << 32) + number * len(SHARD_REALMS) + index, rules)
            for place in fights_along(journey, content):
                if cell := measure(journey, place):
                    scores[cell].append(float(wins(journey, place, content)))
    return scores


# What is measured


def ends(journey: Journey, place: Place) -> Cell | None:
    """One game a journey in each column, so that a column's games are independent."""
    shards = len(journey.shards)
    if place.kind == "boss" and shards >= len(SHARD_REALMS) - 1:
        return journey.home, "final boss" if journey.map_id == VEIL else "tenth boss"
    if shards == 0:
        duels = [each for each in load_campaign_map(journey.map_id).places.values() if each.kind == "duel"]
        if place is Random(f"{journey.seed}/duel").choice(duels):
            return journey.home, "first duels"
    return None


def ladder(journey: Journey, place: Place) -> Cell:
    return f"{len(journey.shards):2} shards", place.kind


def places(journey: Journey, place: Place) -> Cell:
    return journey.map_id, place.deck.removeprefix(f"{journey.map_id}-")


MEASURES: dict[str, Measure] = {"ends": ends, "ladder": ladder, "places": places}


def describe(scores: dict[Cell, list[float]]) -> Iterator[str]:
    rows, columns = sorted({row for row, _ in scores}), list(dict.fromkeys(column for _, column in scores))
    yield f"{'':10}" + "".join(f"{column:>26}" for column in columns)
    for row in rows:
        yield f"{row:10}" + "".join(_with_interval(scores.get((row, column), [])) for column in columns)
    totals = ([score for row in rows for score in scores.get((row, column), [])] for column in columns)
    yield f"{'all':10}" + "".join(map(_with_interval, totals))


def _with_interval(scores: list[float]) -> str:
    if not scores:
        return " " * 26
    won = share(scores)
    return f"{won.rate:.0%} ({won.low:.0%}-{won.high:.0%}) of {won.games}".rjust(26)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the campaign's difficulty by self-play.")
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--journeys", type=positive, default=20, help="from each starting realm (default: 20)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", choices=PRESETS, default="balanced")
    options = parser.parse_args()
    scores = play(MEASURES[options.measure], options.journeys, options.seed, campaign_content(), PRESETS[options.rules])
    print(*describe(scores), sep="\n")


if __name__ == "__main__":
    main()
