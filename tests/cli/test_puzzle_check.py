import re
from pathlib import Path

from game.cli.main import main
from game.play.puzzles import solver
from game.play.puzzles.own import EXAMPLE


def check(tmp_path, **texts):
    for name, text in texts.items():
        (tmp_path / f"{name}.toml").write_text(text)
    return main(["puzzle", "check", *(str(tmp_path / f"{name}.toml") for name in texts)])


def test_with_no_file_it_proves_the_built_in_puzzles(capsys):
    assert main(["puzzle", "check"]) == 0
    assert capsys.readouterr().out.endswith("60 of 60 proved\n")


def test_the_manual_shows_what_it_prints_for_the_example(tmp_path, capsys):
    manual = (Path(__file__).parents[2] / "docs/puzzles.md").read_text(encoding="utf-8")
    assert check(tmp_path, example=re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]) == 0
    printed = capsys.readouterr().out
    assert printed in manual
    assert check(tmp_path, example=EXAMPLE) == 0
    assert capsys.readouterr().out == printed


def test_one_bad_file_fails_the_check_and_the_others_are_still_proved(tmp_path, capsys):
    assert check(tmp_path, hopeless=EXAMPLE.replace("health = 2", "health = 20"), broken="[", sound=EXAMPLE) == 1
    printed = capsys.readouterr()
    assert "hopeless.toml: has no solution" in printed.err
    assert "broken.toml: is not valid TOML" in printed.err
    assert printed.out.endswith("1 of 3 proved\n")


def test_a_position_past_the_limit_is_reported(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(solver, "MOST_POSITIONS", 3)
    assert check(tmp_path, huge=EXAMPLE) == 1
    assert "huge.toml: is too large to prove" in capsys.readouterr().err
