"""A fair cost: the instant estimate, and the games that refine it."""

import json

import pytest

from game.catalog.library import built_in
from game.cli.main import main
from game.cpu.pricing.assay import Assay, refined
from game.cpu.pricing.estimate import Price, estimate
from game.cpu.pricing.games import at_cost, edges
from game.cpu.worker import Job
from tests.script import Script


def card(short):
    return Script({"hand": [short]}).state.players[0].hand[0].card


class AtOnce:
    """A worker whose games all end alike."""

    def __init__(self, edge=0.0, failure=None):
        self.edge, self.failure, self.asked = edge, failure, []

    def submit(self, batch):
        _, cost, seeds = batch.args
        self.asked.append((cost, seeds))
        job = Job(b"")
        job.settle(self.failure, (cost, [self.edge] * len(seeds)))
        return job


def finished(assay):
    while assay.running:
        assay.advance()
    return assay


def test_the_printed_cost_is_never_read():
    for each in built_in():
        assert estimate(at_cost(each, 0)) == estimate(at_cost(each, 10)) == estimate(each)
    firebird = built_in().named("Flarewing Firebird")
    assert edges(at_cost(firebird, 9), 2, range(3)) == edges(firebird, 2, range(3))


def test_a_card_that_names_itself_makes_copies_at_the_cost_on_trial():
    tried = at_cost(built_in().named("Flarewing Firebird"), 2)
    assert [ref.card.cost for ref in tried.refs] == [2]


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("2/2", "3/3"),
        ("8/1", "4/5"),
        ("3/3", "3/3 Haste."),
        ("3/3 On Play: Deal 3 damage to your hero.", "3/3"),
        ("3/3 On Play: Draw a card.", "3/3 End of Turn: Draw a card."),
        ("weapon 3/1", "weapon 3/3"),
        ("relic End of Turn: Heal your hero for 1.", "relic End of Turn: Give your units +1/+1."),
    ],
)
def test_the_better_card_costs_more(weaker, stronger):
    assert estimate(card(weaker)).fair_cost < estimate(card(stronger)).fair_cost


def test_a_price_in_words():
    words = [Price(cost, 0, 20).words for cost in (4.4, 8.1, 12)]
    assert words == ["Plays like a 4.5-cost card", "Plays like an 8-cost card", "Stronger than any cost allows for"]


def test_games_move_the_price_their_way_and_narrow_it():
    engine = card("3/3 End of Turn: Draw a card.")
    before = estimate(engine)
    won, lost = (finished(Assay(engine, AtOnce(edge))).price for edge in (0.1, -0.1))
    assert lost.fair_cost < before.fair_cost < won.fair_cost
    assert won.high - won.low < before.high - before.low


def test_a_giant_for_nothing_beats_the_cheapest_cards():
    giant = card("8/8 Guard.")
    seen = edges(giant, 1, range(12))
    assert sum(seen) > 0
    assert refined(giant, [(1, seen)])[0] > 1


def test_the_same_games_are_played_with_any_number_of_workers():
    one, two = [AtOnce(0.2)], [AtOnce(0.2), AtOnce(0.2)]
    alone, shared = (finished(Assay(card("3/3"), *workers)) for workers in (one, two))
    assert set(one[0].asked) == {*two[0].asked, *two[1].asked}
    assert (alone.price, alone.progress) == (shared.price, 1)


def test_a_failed_worker_leaves_the_estimate_and_says_why():
    assay = finished(Assay(card("3/3"), AtOnce(failure="It broke")))
    assert (assay.failure, assay.price) == ("It broke", estimate(assay.card))


@pytest.mark.parametrize(("effort", "games"), [("--quick", 0), ("--games=20", 20)])
def test_the_command_prices_each_card_of_a_file(tmp_path, capsys, effort, games):
    file = tmp_path / "mine.toml"
    file.write_text('[[card]]\nname = "Ox"\ntype = "unit"\ncost = 1\nattack = 6\nhealth = 7\n')
    assert main(["cards", "price", str(file), effort, "--jobs", "1", "--json"]) == 0
    [ox] = json.loads(capsys.readouterr().out)["cards"]
    assert (ox["name"], ox["games"]) == ("Ox", games)
    assert 4 < ox["low"] < ox["fair_cost"] < ox["high"] < 7
