"""Files as released versions wrote them. They are never regenerated: every later version must open them whole."""

import importlib
import pkgutil
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from game import storage
from game.rules.state import HouseRules
from game.storage import matches
from game.storage.error_logs import ERROR_LOG
from game.storage.folder import DataFolder
from game.storage.formats import Format, read
from game.storage.history import list_matches
from game.storage.matches import Side, Summary, open_match
from game.storage.records import match_from, record_of
from game.storage.settings import Settings, load_settings

RELEASED = Path(__file__).with_name("released")
MATCH = "history/2026-12-25-035356-20ad4179.json"
SUMMARY = Summary(
    played=1798170836,
    sides=(
        Side("You", "Mine ✓", "forge"),
        Side("The CPU", "Root and Fang", "wild", "hard", "The Warden", "acorn-hoarder"),
    ),
    turns=6,
    winner=1,
    retried=True,
)


def folder_with(root, files):
    for name, released in files.items():
        (root / name).parent.mkdir(exist_ok=True)
        shutil.copy(RELEASED / released, root / name)
    return DataFolder(root)


@pytest.mark.parametrize(
    ("released", "added"),
    [
        ("settings-1.json", {}),
        (
            "settings-2.json",
            {"order": "second", "random_other_deck": True, "custom_rules": HouseRules(no_fatigue=True)},
        ),
        ("settings-3.json", {"card_back": "wolf", "table": "tavern"}),
    ],
)
def test_settings(tmp_path, released, added):
    assert load_settings(folder_with(tmp_path, {"settings.json": released})) == Settings(
        full_screen=True,
        window_size=(1600, 900),
        master_volume=0.5,
        music_volume=0.25,
        effects_volume=1,
        speed="fast",
        reduced_motion=True,
        larger_text=True,
        confirm_attack=False,
        confirm_end_turn=True,
        own_deck="wild",
        other_deck="deck-1",
        opponent="person",
        house_rules=HouseRules(free_order=True, mulligan=True),
        **added,
    )


def test_every_version_of_every_format_has_a_file_here():
    modules = [importlib.import_module(each.name) for each in pkgutil.walk_packages(storage.__path__, "game.storage.")]
    formats = [each for module in modules for each in vars(module).values() if isinstance(each, Format)]
    wanted = {
        f"{form.name.removeprefix('aetherion-')}-{version}"
        for form in formats
        for version in range(1, form.version + 1)
    }
    assert {"match-1", "match-2", "set-1"} <= wanted <= {path.stem for path in RELEASED.iterdir()}


@pytest.mark.parametrize("released", ["match-1.json", "match-2.json"])
def test_a_match_plays_out_as_it_did(tmp_path, released):
    match, stored = open_match(folder_with(tmp_path, {MATCH: released}), MATCH)

    assert replace(stored.summary, played=SUMMARY.played) == SUMMARY
    assert (record_of(match).seats, stored.record.rules) == (stored.record.seats, 1)
    assert record_of(match).actions == read(RELEASED / "match-2.json", matches.MATCH).record.actions
    for now, then in zip(record_of(match).cards, stored.record.cards, strict=True):
        assert now.table.items() >= then.table.items()
    assert (tmp_path / MATCH).read_bytes() == (RELEASED / released).read_bytes()
    assert (len(match.moves), match.state.winner, match.state.rng) == (49, 1, 16876097063961540324)
    assert [(each.hero.health, len(each.deck), len(each.hand)) for each in match.state.players] == [
        (1, 21, 3),
        (29, 20, 4),
    ]
    assert match.library.named("Lantern Badger").custom


def test_the_history_index(tmp_path):
    folder = folder_with(tmp_path, {"history-index/2026-12.json": "history-index-1.json"})
    (tmp_path / "history").mkdir()
    (tmp_path / MATCH).touch()  # so that the summary can only come from the index
    assert list_matches(folder) == [(MATCH, SUMMARY)]


def test_an_error_log():
    log = read(RELEASED / "error-log-1.json", ERROR_LOG)
    assert (log.game, log.traceback) == ("0.1.0", ["RuntimeError: on purpose"])
    assert [unit.attack for unit in match_from(log.replay).state.players[0].units] == [2]


def test_an_error_log_with_digests():
    log = read(RELEASED / "error-log-2.json", ERROR_LOG)
    assert (log.replay.digest, len(match_from(log.replay).moves)) == ("02098d0d", 5)
