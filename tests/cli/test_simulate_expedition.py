import json

import pytest

from game.cli.main import main
from game.play.expedition import simulation
from tests.play.expedition.runs import conceded


def test_runs_are_reported_by_champion_and_repeat(capsys, monkeypatch):
    def only_frost_wins(match, player):
        return conceded(match, won=player.run.champion == "frost")

    monkeypatch.setattr(simulation, "play_out", only_frost_wins)
    command = ["simulate", "--expedition", "--games", "2", "--tier", "10", "--player", "face", "--jobs", "1"]
    assert main([*command, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["tier"], list(report["champions"])) == (2, 10, ["ember", "frost"])
    assert [row["win_rate"] for row in (report, *report["champions"].values())] == [0.5, 0, 1]
    assert main(command) == 0
    assert f"{report['stops']:.1f}" in capsys.readouterr().out.split("All runs")[1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--tier", "2"], "--tier needs --expedition"),
        (["--expedition", "--tier", "11"], "the tiers are 1 to 10"),
        (["--expedition", "--mirror"], "has its own decks"),
    ],
)
def test_options_that_do_not_belong_are_refused(capsys, options, words):
    assert main(["simulate", *options]) == 1
    assert words in capsys.readouterr().err
