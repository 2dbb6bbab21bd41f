"""Matches to store, and a way to compare them once they have been."""

import errno
import random
from contextlib import contextmanager
from unittest import mock

from game.cli.notation import write_state
from game.rules.actions import Concede
from game.storage import disk
from game.storage.matches import Keeper
from tests.matches import any_action, mixed


def advance(match, moves):
    """Each action depends only on the seed and on how many came before."""
    for _ in range(moves):
        if match.state.winner is None:
            match.do(any_action(match.state, random.Random(f"{match.setup.seed} {len(match.moves)}")))
    return match


def played(seed, moves=12, levels=(None, "normal")):
    return advance(mixed(seed, levels), moves)


def finished(seed, loser=1, levels=(None, "normal")):
    match = played(seed, levels=levels)
    match.do(Concede(loser))
    return match


def keep(folder, match, **options):
    Keeper.begin(folder, match, **options).close()
    folder.flush()


@contextmanager
def full_disk(folder):
    folder.flush()
    with mock.patch.object(disk, "replace", side_effect=OSError(errno.ENOSPC, "No space left on device")):
        yield


def picture(match):
    """All that decides how a match goes on, in a form that compares across card sets."""
    state = match.state
    return write_state(state), state.rng, [[card.id for card in each.deck] for each in state.players], match.events


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file() and path.suffix != ".lock"}
