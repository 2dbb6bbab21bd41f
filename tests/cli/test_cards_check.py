import pytest

from game.catalog.library import built_in, built_in_files
from game.cli.main import main


@pytest.fixture
def card_file(tmp_path):
    def write(name, text):
        path = tmp_path / f"{name}.toml"
        path.write_text(f'[[card]]\nname = "{name}"\ntype = "unit"\ncost = 1\nattack = 1\nhealth = 1\ntext = "{text}"')
        return str(path)

    return write


@pytest.mark.parametrize("files", [[], built_in_files()], ids=["by default", "by name"])
def test_the_built_in_set_is_sound(capsys, files):
    assert main(["cards", "check", *map(str, files)]) == 0
    assert capsys.readouterr().out.startswith(f"{len(list(built_in()))} cards in ")


def test_files_may_summon_from_each_other_and_from_the_built_in_set(card_file, capsys):
    unit = next(card for card in built_in() if card.type == "unit")
    files = card_file("Zork", "On Play: Summon a Grue."), card_file("Grue", f"On Death: Summon a {unit.name}.")
    assert main(["cards", "check", *files, files[0]]) == 0
    assert capsys.readouterr().out == "2 cards in 2 files, no problems\n"


def test_every_problem_is_listed_and_the_status_is_one(card_file, tmp_path, capsys):
    files = card_file("Zork", "On Play: Give"), str(tmp_path / "absent.toml"), card_file("Grue", "On Play: Summon a Qq")
    assert main(["cards", "check", *files]) == 1
    unfinished, absent, unknown, total = capsys.readouterr().err.splitlines()
    assert unfinished.startswith(f'{files[0]}: card "Zork": at "Give": say it another way: the sentence stops')
    assert absent.startswith(f"{files[1]}: cannot be read")
    assert unknown.startswith(f'{files[2]}: card "Grue": at "Qq": expected the name of a card')
    assert total == "3 problems"
