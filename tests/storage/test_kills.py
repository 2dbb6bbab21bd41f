"""Real processes, killed while they write."""

import subprocess
import sys
from pathlib import Path

from game.storage.folder import DataFolder
from game.storage.matches import Keeper, unfinished
from game.storage.settings import load_settings
from tests.storage.keeping import picture, played

WRITER = """
import sys
from pathlib import Path
from game.storage.folder import DataFolder
from game.storage.matches import Keeper
from game.storage.settings import load_settings, save_settings
from tests.storage.keeping import advance, played

folder, seed, setting = DataFolder(Path(sys.argv[1])), int(sys.argv[2]), sys.argv[3]
keeper, settings = Keeper.begin(folder, played(seed, 0)), load_settings(folder)
while True:
    advance(keeper.match, int(len(keeper.match.moves) < 20))
    keeper.save()
    setattr(settings, setting, str(len(keeper.match.moves)))
    save_settings(folder, settings)
    print(len(keeper.match.moves), flush=True)
"""


def start(root, seed, setting):
    command = [sys.executable, "-c", WRITER, root, str(seed), setting]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2])


def kill_after(writer, saves):
    """Gives the number of moves that it had last reported as saved."""
    with writer:
        lines = [writer.stdout.readline() for _ in range(saves)]
        writer.kill()
        return int([*lines, *writer.stdout][-1])


def test_two_copies_killed_while_writing_lose_neither_match_nor_setting(tmp_path):
    for round_number, saves in enumerate((3, 12)):
        folder = DataFolder(tmp_path / str(round_number))
        writers = [start(folder.root, seed, setting) for seed, setting in enumerate(("own_deck", "other_deck"))]
        reported = [kill_after(writer, saves) for writer in writers]

        resumed = [Keeper.resume(folder, name).match for name in unfinished(folder)]

        assert sorted(match.setup.seed for match in resumed) == [0, 1]
        for match in resumed:
            assert len(match.moves) - reported[match.setup.seed] in (0, 1)
            assert picture(match) == picture(played(match.setup.seed, len(match.moves)))
        settings = load_settings(folder)
        assert int(settings.own_deck) - reported[0] in (0, 1)
        assert int(settings.other_deck) - reported[1] in (0, 1)
        assert not folder.notices
