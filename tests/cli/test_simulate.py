import json

import pytest

from game.catalog.decks import starter_decks
from game.cli.main import main
from game.cpu.selfplay import play_game
from game.cpu.tournament import schedule, share
from game.folders import CARDS


@pytest.fixture
def simulate(capsys):
    def run(*arguments):
        assert main(["simulate", "--jobs", "1", *arguments]) == 0
        output = capsys.readouterr().out
        return json.loads(output) if "--json" in arguments else output

    return run


def test_every_pairing_is_played_by_default(simulate):
    report, decks = simulate("--games", "1", "--levels", "random", "random", "--json"), len(starter_decks())
    assert len(report["pairings"]) == report["overall"]["wins"]["games"] == decks * (decks - 1) // 2
    assert [row["wins"]["games"] for row in report["decks"]] == [decks - 1] * decks


def test_wins_follow_the_level_through_the_seat_swap(simulate):
    report = simulate("ember", "--levels", "normal", "random", "--games", "10", "--timing", "--json")
    assert report["overall"]["wins"]["rate"] >= 0.9
    assert 0.4 <= report["overall"]["first_player"]["rate"] <= 0.6
    assert [each["level"] for each in report["thinking"]] == ["normal", "random"]


def test_the_number_of_jobs_changes_no_result(simulate):
    arguments = ("ember", str(CARDS / "decks" / "frost.toml"), "--games", "10", "--rule", "mulligan", "--json")
    report = simulate(*arguments)
    assert report["rules"]["mulligan"]
    assert report == simulate(*arguments, "--jobs", "2")
    assert report["overall"] != simulate(*arguments, "--seed", "2")["overall"]


def test_the_table(simulate):
    table = simulate("ember", "frost", "--games", "2")
    assert all(words in table for words in ("95% interval", "First player", "Turns", "All games"))


@pytest.mark.parametrize("deck", ["nowhere", "nowhere.toml"])
def test_an_unknown_deck_is_explained(deck, capsys):
    assert main(["simulate", deck]) == 1
    assert "nowhere" in capsys.readouterr().err


def test_each_seed_is_played_from_both_seats():
    fixtures = schedule([(0, 1), (0, 2)], games=4, seed=1)
    assert len({fixture.seed for fixture in fixtures}) == 4
    assert len({(fixture.seed, fixture.seat_of_a) for fixture in fixtures}) == 8


def test_the_interval_is_wilsons():
    wins = share([1] * 8 + [0] * 2)
    assert (wins.rate, wins.low, wins.high) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)


def test_a_result_names_the_cards_drawn_and_played():
    decks = [deck.cards for deck in starter_decks()[:2]]
    result = play_game(decks, ("normal", "easy"), seed=3)
    for seat, deck in enumerate(decks):
        assert set(result.drawn[seat]) <= {card.id for card in deck}
        assert set(result.played[seat]) & set(result.drawn[seat])


def test_a_deck_that_plays_itself_is_said_to(simulate):
    assert "Slow Burn played itself" in simulate("ember", "--games", "2")
    assert "played itself" not in simulate("ember", "frost", "--games", "2")


def test_one_deck_against_all_the_others(simulate):
    report = simulate("--against-all", "frost", "--games", "1", "--levels", "random", "random", "--json")
    assert len(report["pairings"]) == len(starter_decks()) - 1
    assert all(row["name"].startswith("Shatterpoint v ") for row in report["pairings"])
    assert len(simulate("--against-all", "frost", "ember", "void", "--games", "1", "--json")["pairings"]) == 2


def test_a_preset_turns_on_its_rules_and_more_can_join_them(simulate):
    rules = simulate("ember", "--games", "2", "--rules", "Balanced", "--rule", "no_fatigue", "--json")["rules"]
    assert {key for key, is_on in rules.items() if is_on} == {"even_start", "mulligan", "no_fatigue"}
