"""Every screen of an Expedition, on a run that is led to each kind of stop."""

from game.play.expedition import offers
from game.play.expedition.run import Task
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.expedition.deck import AnvilScene, UpgradeScene
from game.ui.scenes.expedition.fight import ChallengeScene
from game.ui.scenes.expedition.mending import MendingScene
from game.ui.scenes.expedition.outset import OutsetScene
from game.ui.scenes.expedition.rewards import TreasureScene
from game.ui.scenes.expedition.tale import TaleScene
from game.ui.scenes.expedition.trek import TrekScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.selftest.robot import Robot


def go_on_an_expedition(robot: Robot) -> None:
    robot.press("Expedition")
    robot.reach(OutsetScene)
    robot.press("Set Out")
    robot.click(robot.reach(TreasureScene).cards[0].rect)
    robot.press("Take")
    trek = robot.reach(TrekScene)
    robot.press("Deck", "Back")
    robot.click(trek.chart.markers[0, 0].rect)
    robot.reach(ChallengeScene)
    _visit_the_other_stops(robot, trek)
    robot.press("Fight")
    robot.reach(MulliganScene)
    fight = next(scene for scene in robot.app.scenes if isinstance(scene, MatchScene))
    fight.pause()
    robot.frame()
    robot.app.scenes.return_to(fight)
    fight.concede()
    robot.reach(EndingScene)
    robot.press("Continue")
    robot.reach(TaleScene)
    robot.visit(MendingScene(robot.app, trek.run.champion))


def _visit_the_other_stops(robot: Robot, trek: TrekScene) -> None:
    run, content = trek.run, trek.party.content
    for task in (offers.bundles(run, content), offers.wares(run, content), Task("event"), Task("remove"), Task("camp")):
        run.tasks[:-1] = [task]
        trek.go_on()
        robot.frame()
    robot.press("Upgrade")
    robot.click(robot.reach(UpgradeScene).cards[0].rect)
    robot.click(robot.reach(AnvilScene).cards[0].rect)
    robot.press("Upgrade")
    robot.reach(ChallengeScene)
