"""The `hard` level: whole turns, each judged after the opponent's reply from the visible board."""

from typing import Final

from msgspec import Struct

from game.cpu.beam import defences, endings, openings
from game.cpu.evaluation import WIN, keen_score, score
from game.cpu.greedy import greedy_turn
from game.cpu.lethal import forced_win
from game.cpu.lookahead import Line, Lookahead
from game.cpu.prudence import prudently
from game.rules.actions import END_TURN, Action
from game.rules.resolution import AllowanceSpentError
from game.rules.state import State


class Effort(Struct, frozen=True):
    """The widths of the beams, and each stage's budget in nodes."""

    opening_width: int
    openings: int
    attack_width: int
    finalists: int
    nodes: int
    lethal_nodes: int
    rescue_nodes: int


HARD: Final = Effort(
    opening_width=6, openings=5, attack_width=3, finalists=12, nodes=500, lethal_nodes=12000, rescue_nodes=2500
)

# Looking ahead leaves out the opponent's hand. So the score at the end of the line, which allows for it, keeps a share,
# and a win seen two turns away counts only as good odds.
_TRUST_AT_THE_END: Final = 0.5
_SUREST_HOPE: Final = 5.0
_REPLY_LETHAL_NODES: Final = 400
_TOO_FAR_BEHIND: Final = 1.2
_RESCUE_WIDTH: Final = 30
_DOOMED: Final = -WIN / 20


class Plan(Struct):
    line: Line
    value: float

    @property
    def first_action(self) -> Action:
        return self.line.actions[0] if self.line.actions else END_TURN

    @property
    def is_safe(self) -> bool:
        return self.value > _DOOMED


def hard_action(look: Lookahead, state: State) -> Action:
    win = forced_win(look, state, HARD.lethal_nodes)
    return win or prudently(look, state, lambda: plans(look, state, HARD)[0].first_action)


def plans(look: Lookahead, state: State, effort: Effort) -> list[Plan]:
    """The best first."""
    start = look.begin(state)
    best_openings = openings(look, start, effort.opening_width, effort.nodes)[: effort.openings]
    finalists = [
        line
        for opening in best_openings
        for line in endings(look, opening, effort.attack_width, effort.nodes)[: effort.finalists // len(best_openings)]
    ]
    found = _judged(look, finalists, 5 * effort.nodes)
    if not any(plan.is_safe for plan in found):
        found += _rescues(look, start, effort.rescue_nodes)
    return sorted(found, key=lambda plan: -plan.value)


def _judged(look: Lookahead, lines: list[Line], nodes: int) -> list[Plan]:
    limit = look.nodes + nodes
    found: list[Plan] = []
    for line in sorted(lines, key=lambda line: -line.score):
        if found and (look.is_past(limit) or _is_out_of_contention(line, found)):
            break
        found.append(_judge(look, line))
    return found


def _is_out_of_contention(line: Line, found: list[Plan]) -> bool:
    return any(plan.is_safe and plan.line.score > line.score + _TOO_FAR_BEHIND for plan in found)


def _rescues(look: Lookahead, start: Line, nodes: int) -> list[Plan]:
    """Every good-looking line loses, so look among all the others for one that does not."""
    lines = defences(look, start, _RESCUE_WIDTH, nodes)
    limit, found = look.nodes + nodes // 3, []
    for line in lines:
        found.append(_judge(look, line))
        if found[-1].is_safe or look.is_past(limit):
            break
    return found


def _judge(look: Lookahead, line: Line) -> Plan:
    if line.state.winner is not None or look.is_spent:
        return Plan(line, line.score)
    try:
        results, seat = look.results(line.state, END_TURN), line.state.active
        ahead = sum(each.likelihood * value_of_ending(look, each.state, seat) for each in results)
    except AllowanceSpentError:
        return Plan(line, line.score)
    ahead /= sum(each.likelihood for each in results)
    at_the_end = keen_score(line.state, seat, look.weights)
    return Plan(line, _TRUST_AT_THE_END * at_the_end + (1 - _TRUST_AT_THE_END) * ahead + line.bonus)


def value_of_ending(look: Lookahead, state: State, seat: int) -> float:
    """The mean of the scores after the opponent's reply, and after following it up with the cards held now."""
    if state.winner is not None or look.is_spent:
        return score(state, seat)
    if forced_win(look, state, _REPLY_LETHAL_NODES):
        return -WIN
    reply = greedy_turn(look, state)
    if reply.state.winner is not None:
        return -reply.score
    follow_up = greedy_turn(look, look.after(reply.state, END_TURN))
    hoped = score(follow_up.state, seat, look.weights) + follow_up.bonus
    return (max(-_SUREST_HOPE, min(_SUREST_HOPE, hoped)) - reply.score) / 2
