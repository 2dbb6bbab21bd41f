"""The tour's draft: thirty picks, and a match that is conceded."""

from game.ui.scenes.draft.bout import BoutScene
from game.ui.scenes.draft.ladder import LadderScene
from game.ui.scenes.draft.picking import PickScene
from game.ui.scenes.ending import EndingScene
from game.ui.scenes.mulligan import MulliganScene
from game.ui.selftest.robot import Robot


def draft_a_deck(robot: Robot) -> None:
    robot.press("Draft", "Begin", "Advice")
    picking = robot.reach(PickScene)
    while picking.draft.is_picking:
        picking.pick(picking.cards[0].card)
        robot.frame()
    robot.reach(LadderScene).fight()
    bout = robot.reach(BoutScene)
    robot.reach(MulliganScene)
    robot.press("Keep All")
    bout.pause()
    robot.frame()
    robot.app.scenes.return_to(bout)
    bout.concede()
    robot.reach(EndingScene)
