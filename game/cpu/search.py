"""The `hard` level: whole turns, each judged after the opponent's reply from the visible board."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.cpu.beam import defences, endings, openings
from game.cpu.evaluation import WIN, keen_score, score
from game.cpu.greedy import greedy_turn
from game.cpu.lethal import forced_win
from game.cpu.lookahead import Line, Lookahead
from game.cpu.playouts import Contest, winner
from game.cpu.playouts import Plan as Plan
from game.cpu.prudence import prudently
from game.cpu.standing import idleness
from game.rules.actions import END_TURN, Action, Attack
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
    contest: Contest = Contest(margin=0.3, heats=((3, 2), (2, 5)), nodes=1000)


HARD: Final = Effort(
    opening_width=6, openings=5, attack_width=3, finalists=6, nodes=500, lethal_nodes=10000, rescue_nodes=2500
)

# Looking ahead leaves out the opponent's hand. So the score at the end of the line, which allows for it, keeps a share,
# and a win seen two turns away counts only as good odds.
_TRUST_AT_THE_END: Final = 0.55
_SHARE_OF_KEEN: Final = 0.85
_SHARE_OF_HOPE: Final = 0.75
_IN_VAIN: Final = 0.12
_SUREST_HOPE: Final = 5.0
_REPLY_LETHAL_NODES: Final = 400
_LINES_A_FINALIST: Final = 4
_MARGINS_BEHIND: Final = 2
_ACTIONS: Final = ("played", "used", "attacks", "hero_attacks")
_LEAST_SHARE: Final = 5
_RESCUE_WIDTH: Final = 30


def hard_action(look: Lookahead, state: State) -> Action:
    return searched_action(look, state, HARD)


def searched_action(look: Lookahead, state: State, effort: Effort) -> Action:
    win = forced_win(look, state, _share_of(effort.lethal_nodes, state))
    return win or prudently(look, state, lambda: winner(look, plans(look, state, effort), effort.contest).first_action)


def _share_of(nodes: int, state: State) -> int:
    """Each action of a turn searches afresh. A later one has less left to try, so it gets less, to keep turns short."""
    done = sum(deed.what in _ACTIONS and deed.seat == state.active for deed in state.deeds)
    return nodes // min(1 + done, _LEAST_SHARE)


def plans(look: Lookahead, state: State, effort: Effort) -> list[Plan]:
    """The best first."""
    start = look.begin(state)
    best_openings = openings(look, start, effort.opening_width, effort.nodes)[: effort.openings]
    each = _LINES_A_FINALIST * effort.finalists // len(best_openings)
    lines = [
        line for opening in best_openings for line in endings(look, opening, effort.attack_width, effort.nodes)[:each]
    ]
    found = _judged(look, [first_impression(look, line) for line in lines], effort)
    if not any(plan.is_safe for plan in found):
        found += _rescues(look, start, _share_of(effort.rescue_nodes, state))
    return sorted(found, key=lambda plan: -plan.value)


def first_impression(look: Lookahead, line: Line) -> Plan:
    """By both networks, with no look at the reply."""
    if line.state.winner is not None:
        return Plan(line, line.score)
    waste = idleness(line.state.players[line.state.active]) + _IN_VAIN * _lost_in_vain(line)
    line = replace(line, score=line.score - waste, bonus=line.bonus - waste)
    keen = keen_score(line.state, line.state.active, look.weights) + line.bonus
    return Plan(line, _SHARE_OF_KEEN * keen + (1 - _SHARE_OF_KEEN) * line.score)


def _lost_in_vain(line: Line) -> int:
    """Units thrown at others that all still stand. The networks think too little of a small one."""
    me, enemy = line.state.players[line.state.active], line.state.players[1 - line.state.active]
    has_fought = any(isinstance(action, Attack) and action.target != enemy.hero.uid for action in line.actions)
    return len(me.fallen) - me.older_fallen if has_fought and len(enemy.fallen) == enemy.older_fallen else 0


def _judged(look: Lookahead, glances: list[Plan], effort: Effort) -> list[Plan]:
    """The best-looking plans, until enough are safe or the rest are too far behind one that is."""
    limit = look.nodes + 5 * effort.nodes
    found: list[Plan] = []
    safe: list[float] = []  # how each safe one looked
    for glance in sorted(glances, key=lambda plan: -plan.value):
        is_behind = safe and safe[0] > glance.value + _MARGINS_BEHIND * effort.contest.margin
        if found and (look.is_past(limit) or is_behind or len(safe) == effort.finalists):
            break
        if glance.value not in safe:  # or it is the same end by another road
            found.append(_judge(look, glance))
            safe += [glance.value] * found[-1].is_safe
    return found


def _rescues(look: Lookahead, start: Line, nodes: int) -> list[Plan]:
    """Every good-looking line loses, so look among all the others for one that does not."""
    lines = defences(look, start, _RESCUE_WIDTH, nodes)
    limit, found = look.nodes + nodes // 3, []
    for line in lines:
        found.append(_judge(look, first_impression(look, line)))
        if found[-1].is_safe or look.is_past(limit):
            break
    return found


def _judge(look: Lookahead, glance: Plan) -> Plan:
    line = glance.line
    if line.state.winner is not None or look.is_spent:
        return glance
    try:
        results, seat = look.results(line.state, END_TURN), line.state.active
        ahead = sum(each.likelihood * value_of_ending(look, each.state, seat) for each in results)
    except AllowanceSpentError:
        return glance
    ahead /= sum(each.likelihood for each in results)
    return Plan(line, _TRUST_AT_THE_END * glance.value + (1 - _TRUST_AT_THE_END) * (ahead + line.bonus))


def value_of_ending(look: Lookahead, state: State, seat: int) -> float:
    """From the scores after the opponent's reply, and after following it up with the cards held now."""
    if state.winner is not None or look.is_spent:
        return score(state, seat)
    if forced_win(look, state, _REPLY_LETHAL_NODES):
        return -WIN
    reply = greedy_turn(look, state)
    if reply.state.winner is not None:
        return -reply.score
    follow_up = greedy_turn(look, look.after(reply.state, END_TURN))
    hoped = score(follow_up.state, seat, look.weights) + follow_up.bonus
    return _SHARE_OF_HOPE * max(-_SUREST_HOPE, min(_SUREST_HOPE, hoped)) - (1 - _SHARE_OF_HOPE) * reply.score
