"""The `master` level: a wider search, whose best plans meet more hands that the opponent might hold."""

from typing import Final

from game.cpu.lookahead import Lookahead
from game.cpu.playouts import Contest
from game.cpu.search import Effort, searched_action
from game.rules.actions import Action
from game.rules.view import View

MASTER: Final = Effort(
    opening_width=10, openings=8, attack_width=4, finalists=12, nodes=800, lethal_nodes=16000, rescue_nodes=4000,
    contest=Contest(margin=0.6, heats=((7, 3), (4, 8), (2, 20)), nodes=8000),
)  # fmt: skip


def master_action(look: Lookahead, view: View) -> Action:
    look.take_view(view)
    return searched_action(look, view.state, MASTER)
