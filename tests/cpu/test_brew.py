"""The search for a strong deck."""

import json
from collections import Counter
from random import Random

from game.catalog.decks import deck_problems, find_deck, starter_decks
from game.catalog.library import built_in
from game.cli.main import main
from game.cpu.brewing.brew import Brew, Recipe
from game.cpu.brewing.ratings import Lesson, Ratings
from game.cpu.worker import Job
from game.rules.cards import Card

EMBER = find_deck("ember", starter_decks()).cards
GIANT = Card(id="giant", name="Giant", type="unit", cost=1, attack=7, health=7)
DUD = Card(id="dud", name="Dud", type="unit", cost=9, attack=0, health=1)


class InProcess:
    def submit(self, batch):
        job = Job(b"")
        job.settle(None, batch())
        return job


def brewed(recipe, workers=1):
    brew = Brew(recipe, *[InProcess()] * workers)
    while brew.running:
        brew.advance()
    return brew


def test_ratings_find_the_card_that_wins_whatever_the_deck_does():
    good, plain, bad = (Card(id=name, name=name, type="unit", cost=2, attack=2, health=3) for name in "gpb")
    ratings, dice = Ratings([good, plain, bad]), Random(1)
    for _ in range(60):
        hands = [tuple(dice.choices("gpb", k=3)) for _ in range(20)]
        odds = [0.7 + 0.1 * (hand.count("g") - hand.count("b")) for hand in hands]
        ratings.learn([Lesson(("seat",), hand, dice.random() < each) for hand, each in zip(hands, odds, strict=True)])
    assert ratings.of(good) > ratings.of(plain) + 0.04 > ratings.of(bad) + 0.08


def test_duds_give_way_to_the_best_of_the_pool_within_its_limits():
    recipe = Recipe((*EMBER[2:], DUD, DUD), {GIANT: 5}, (EMBER,), most_swaps=3, games=40)
    brew = brewed(recipe)
    assert [(swap.out, swap.into) for swap in brew.swaps] == [(DUD, GIANT)] * 2
    assert not deck_problems(brew.cards)
    assert (brew.before.games, brew.after.games, brew.progress) == (10, 10, 1)
    twin = brewed(recipe, workers=3)
    assert (twin.cards, twin.before, twin.after) == (brew.cards, brew.before, brew.after)


def test_with_nothing_to_swap_the_check_plays_the_same_games_twice():
    brew = brewed(Recipe(EMBER, {}, (EMBER,), games=40))
    assert (brew.swaps, brew.before) == ([], brew.after)


def test_the_command_gives_a_legal_deck_of_the_realms_asked_for(capsys):
    arguments = "deck brew --from ember --against frost --realms tide --swaps 2 --games 40 --jobs 1 --json"
    assert main(arguments.split()) == 0
    report = json.loads(capsys.readouterr().out)
    assert not deck_problems([built_in().named(name) for name in Counter(report["cards"]).elements()])
    assert 1 <= len(report["swaps"]) <= 2
    assert {built_in().named(swap["in"]).realm for swap in report["swaps"]} <= {"tide", "veil"}
