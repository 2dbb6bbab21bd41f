"""Keeping a hero from dying by its own hand, which a score that looks no further than the action cannot see."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, NamedTuple

from game.cpu.evaluation import ready_attack
from game.cpu.greedy import NOTHING, finishing_attack
from game.cpu.lookahead import Line, Lookahead
from game.cpu.options import options
from game.rules.actions import END_TURN, Action, Attack, EndTurn
from game.rules.resolution import AllowanceSpentError
from game.rules.state import Player, State

_EXACT_OUTCOMES: Final = 36
_NODES_AN_ACTION: Final = 1500
_RACE_TURNS: Final = 6


class _Outlook(NamedTuple):
    """What comes of passing. Each is a chance."""

    dies_now: float = 0  # before the opponent can act
    dies_soon: float = 0  # before it can act again, though the opponent passes too
    wins_race: float = 0
    runs_dry: float = 0  # fatigue ends the race


def prudently(look: Lookahead, state: State, choose: Callable[[], Action], *, farsighted: bool = True) -> Action:
    """What `choose` picks, or if that is reckless, what it picks with every reckless action barred.

    An action is reckless if passing after it is likelier to be fatal than passing now. The farsighted also mind their
    next Draw Phase, and a won race that fatigue would lose.
    """
    action = choose()
    try:
        judge = _Judge(look, state, farsighted)
        if isinstance(action, EndTurn) or not judge.is_reckless(action):
            return action
    except AllowanceSpentError:
        return action  # passing cannot be foreseen, so it is no safer
    spends, attacks = options(state)
    candidates: list[Action] = [*spends, *attacks]
    allowed = {each for each in look.affordable(candidates) if not judge.is_barred(each)}
    with look.barring(state, set(candidates) - allowed):
        return choose()


class _Judge:
    def __init__(self, look: Lookahead, state: State, farsighted: bool) -> None:
        self._look, self._state, self._seat, self._farsighted = look, state, state.active, farsighted
        self._passing: _Outlook | None = None

    def is_barred(self, action: Action) -> bool:
        with suppress(AllowanceSpentError):
            return self.is_reckless(action)
        return True

    def is_reckless(self, action: Action) -> bool:
        after = self._outlook(action)
        if not (after.dies_now or after.dies_soon or after.runs_dry):
            return False
        now = self._passing = self._passing or self._outlook(None)
        return (
            after.dies_now > now.dies_now + NOTHING
            or after.dies_now + after.dies_soon > now.dies_now + now.dies_soon + NOTHING
            or (not isinstance(action, Attack) and now.wins_race > 1 - NOTHING and after.runs_dry > 0)
        ) and not self._wins_plainly(action)

    def _outlook(self, action: Action | None) -> _Outlook:
        """Of the action and then passing, or of passing at once."""
        limit = self._look.nodes + _NODES_AN_ACTION
        ways: list[tuple[float, _Outlook]] = []
        for state, likelihood in self._ways(self._state, action):
            for ended, odds in self._ways(state, END_TURN):
                if ways and self._look.nodes > limit:
                    break
                ways.append((likelihood * odds, self._after_passing(state, ended)))
            if self._look.nodes > limit:
                break
        total = sum(weight for weight, _ in ways)
        return _Outlook(*(sum(weight * each[part] for weight, each in ways) / total for part in range(4)))

    def _ways(self, state: State, action: Action | None) -> list[tuple[State, float]]:
        if action is None or state.winner is not None:
            return [(state, 1)]
        return [(each.state, each.likelihood) for each in self._look.results(state, action, _EXACT_OUTCOMES)]

    def _after_passing(self, state: State, ended: State) -> _Outlook:
        enemy = 1 - self._seat
        if ended.winner is not None or not self._farsighted:
            return _Outlook(dies_now=ended.winner == enemy, wins_race=ended.winner == self._seat)
        again = self._look.after(ended, END_TURN)
        if again.winner == enemy and all(each.winner == enemy for each, _ in self._ways(ended, END_TURN)):
            return _Outlook(dies_soon=1)
        return _Outlook() if state.rules.no_fatigue else _race(state, again)

    def _wins_plainly(self, action: Action) -> bool:
        """Whether attacks on the hero, which every level makes first, end the match before the harm is done."""
        line: Line | None = self._look.extend(self._look.begin(self._state), action)
        while line and line.is_certain and line.state.winner is None:
            line = finishing_attack(self._look, line, options(line.state)[1])
        return line is not None and line.is_certain and line.state.winner == self._seat


def _race(state: State, a_round_later: State) -> _Outlook:
    """How it ends if both rows only attack the hero, and both sides go on drawing as they do in that round."""
    sides = [_Runner(now, later) for now, later in zip(state.players, a_round_later.players, strict=True)]
    me, enemy = sides[state.active], sides[1 - state.active]
    enemy.take(ready_attack(state))
    for _ in range(_RACE_TURNS):
        enemy.draw()
        if enemy.health <= 0:
            return _Outlook(wins_race=1)
        me.take(enemy.attack)
        if me.health <= 0:
            break
        me.draw()
        if me.health <= 0:
            return _Outlook(runs_dry=1)
        enemy.take(me.attack)
    return _Outlook()


class _Runner:
    def __init__(self, player: Player, later: Player) -> None:
        self.health = player.hero.health + player.hero.armour
        self.attack = sum(each.attack for each in (later.hero, *later.units) if "cannot_attack" not in each.traits)
        self._wall = sum(unit.health for unit in player.units if "guard" in unit.keywords)
        self._deck, self._fatigue = len(player.deck), player.fatigue
        self._pace = len(player.deck) - len(later.deck) + later.fatigue - player.fatigue

    def take(self, attack: int) -> None:
        self.health -= max(0, attack - self._wall)
        self._wall = max(0, self._wall - attack)

    def draw(self) -> None:
        missing, self._deck = max(0, self._pace - self._deck), max(0, self._deck - self._pace)
        self.health -= missing * (2 * self._fatigue + missing + 1) // 2
        self._fatigue += missing
