"""Matches played on the real table, with every choice made in the CPU's process."""

from pathlib import Path

from game.catalog.decks import starter_decks
from game.catalog.library import built_in
from game.cpu.levels import LEVELS, Level, choose
from game.play.match import Match, Seat, Setup
from game.rules.actions import Action
from game.rules.legal import refusal
from game.rules.view import view_of
from game.storage.matches import HISTORY, open_match
from game.ui.scenes.free_match import FreeMatchScene
from game.ui.scenes.result import ResultScene
from game.ui.selftest.robot import Robot, at_the_title, require

_MOVES_TO_MIDGAME = 16


def whole_match(home: Path) -> str:
    with at_the_title(home) as robot:
        scene = _play_to_midgame(robot)
        for level in LEVELS:
            reason = refusal(scene.match.state, _ask_worker(robot, scene.match, level))
            require(reason is None, f"the {level} CPU chose an illegal action: {reason}")
        while scene.match.state.winner is None:
            _move(robot, scene)
        robot.reach(ResultScene)
        folder = robot.app.folder
        kept = [opened.match for name in folder.names(HISTORY) if (opened := open_match(folder, name))]
        require([match.events for match in kept] == [scene.match.events], "the match was not kept in the history")
    return f"{len(scene.match.moves)} actions, and a choice at each level"


def save_and_resume(home: Path) -> str:
    with at_the_title(home) as robot:
        before = _play_to_midgame(robot).match
    with at_the_title(home) as robot:
        robot.press("Continue")
        scene = robot.reach(FreeMatchScene)
        require(scene.match.events == before.events, "the resumed match is not the one that was saved")
        _move(robot, scene)
    return f"closed after {len(before.moves)} actions, opened again and played on"


def _play_to_midgame(robot: Robot) -> FreeMatchScene:
    """Until the player is to move, some turns in."""
    own, other = starter_decks()[:2]
    match = Match(Setup((Seat("You", own), Seat("CPU", other, "normal")), seed=1), built_in())
    scene = robot.open(FreeMatchScene(robot.app, match))
    while len(match.moves) < _MOVES_TO_MIDGAME or match.level_to_move:
        _move(robot, scene)
    return scene


def _move(robot: Robot, scene: FreeMatchScene) -> None:
    """One action, by whichever side is to move."""
    match, count = scene.match, len(scene.match.moves)
    if match.level_to_move:
        scene.opponent.think(match)
        if job := scene.opponent.job:
            job.result()  # the table would hide a failed worker, by thinking for itself
        robot.until(lambda: len(match.moves) > count, "the CPU's move")
    else:
        robot.until(lambda: scene.table.may_act and scene.table.director.idle, "the player's turn")
        scene.do(_ask_worker(robot, match, "normal"))


def _ask_worker(robot: Robot, match: Match, level: Level) -> Action:
    return robot.app.worker.submit(choose, view_of(match.state, match.state.active), level).result()
