"""Quick play: it looks one action ahead, and budgets its Aether for the whole Play Phase."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, islice
from typing import Final

from msgspec import Struct

from game.cpu.appraisal import appraise
from game.cpu.evaluation import LETHAL_IN_SIGHT, WIN, open_to_lethal, outlook, ready_attack
from game.cpu.lookahead import Line, Lookahead
from game.cpu.options import Spend, actor, options
from game.cpu.standing import tempo
from game.rules.actions import END_TURN, TAKE_AETHER, Action, Attack, Play, Use
from game.rules.legal import defenders, refusal
from game.rules.limits import MAX_UNITS
from game.rules.state import Player, State

NOTHING: Final = 1e-6
"""A gain no larger than this is rounding."""
_LAST_RESORT: Final = 0.01
_BANDS_A_GUARD: Final = 4
_MOST_MAGNIFIED: Final = 2
_LONGEST_FINISH: Final = 12


class _Purchase(Struct):
    line: Line
    gain: float
    aether: int
    places: int


def greedy_action(look: Lookahead, state: State) -> Action:
    start = look.begin(state)
    step = _best_step(look, start)
    return step.actions[0] if step else END_TURN


def greedy_turn(look: Lookahead, state: State, most_actions: int = 16) -> Line:
    """The rest of the turn, short of ending it."""
    line = look.begin(state)
    while line.state.winner is None and len(line.actions) < most_actions and (step := _best_step(look, line)):
        line = step
    return line


def promise(line: Line) -> float:
    """The line's score, with credit for the attacks that it has yet to make."""
    return line.score + outlook(line.state)


def finishing_attack(look: Lookahead, line: Line, attacks: Sequence[Attack]) -> Line | None:
    """The first blow of a plain win: enough Attack, and no Guard in the way."""
    if attacks and line.state.intricate:
        return _tried_finish(look, line, attacks)
    if attacks and open_to_lethal(line.state, ready_attack(line.state)):
        at_hero = (look.extend(line, each) for each in attacks if each.target == 1 - line.state.active)
        return max((step for step in at_hero if step and step.score > -WIN / 2), key=promise, default=None)
    return None


def _tried_finish(look: Lookahead, line: Line, attacks: Sequence[Attack]) -> Line | None:
    """With shields and the like about, only making the attacks tells what they come to. The weakest goes first."""
    player, hero = line.state.players[line.state.active], line.state.players[1 - line.state.active].hero
    if _MOST_MAGNIFIED * ready_attack(line.state) < hero.health + hero.armour:
        return None
    strength, steps = {each.uid: each.attack for each in (player.hero, *player.units)}, [line]
    while len(steps) <= _LONGEST_FINISH and (at_hero := [each for each in attacks if each.target == hero.uid]):
        if not (step := look.extend(steps[-1], min(at_hero, key=lambda each: strength.get(each.attacker, 0)))):
            break
        steps.append(step)
        attacks = options(step.state)[1]
    return steps[1] if steps[-1].state.winner == player.hero.seat else None


def step_before_attacking(look: Lookahead, line: Line) -> Line | None:
    """The next spend, or the first blow of a plain win."""
    spends, attacks = options(line.state)
    return finishing_attack(look, line, attacks) or _best_spend(look, line, spends)


def _best_step(look: Lookahead, line: Line) -> Line | None:
    spends, attacks = options(line.state)
    return (
        finishing_attack(look, line, attacks)
        or _best_spend(look, line, spends)
        or _best_attack(look, line, attacks)
        or _joint_attack(look, line, attacks)
    )


def _best_attack(look: Lookahead, line: Line, attacks: Sequence[Attack]) -> Line | None:
    """Attackers are compared by how much better their best attack is than hitting the hero, which anyone can do."""
    steps = [(attack, step) for attack in attacks if (step := look.extend(line, attack))]
    hero = 1 - line.state.active
    at_hero = {attack.attacker: max(step.score, line.score) for attack, step in steps if attack.target == hero}
    gainful = [
        (step.score - at_hero.get(attack.attacker, line.score), step)
        for attack, step in steps
        if step.score > line.score + NOTHING
    ]
    return max(gainful, key=lambda pair: pair[0])[1] if gainful else None


def _joint_attack(look: Lookahead, line: Line, attacks: Sequence[Attack]) -> Line | None:
    """The first blow against a Guard that no attacker gains by hitting alone, but that several gain by felling."""
    best, first_blow = line.score + NOTHING, None
    for band in _bands(line.state, attacks):
        steps = [line]
        for attack in band:
            if not refusal(steps[-1].state, attack) and (step := look.extend(steps[-1], attack)):
                steps.append(step)
        if steps[-1].score > best:
            best, first_blow = steps[-1].score, steps[1]
    return first_blow


def _bands(state: State, attacks: Sequence[Attack]) -> Iterator[tuple[Attack, ...]]:
    """The smallest groups of attacks that add up to a Guard's Health with none to spare."""
    if len(attacks) < 2 or any(attack.target == 1 - state.active for attack in attacks):
        return
    player = state.players[state.active]
    strength = {each.uid: each.attack for each in (player.hero, *player.units)}
    for guard in defenders(state):
        at_guard = [attack for attack in attacks if attack.target == guard.uid]
        bands = (band for size in range(2, len(at_guard) + 1) for band in combinations(at_guard, size))
        blows = ((band, [strength[attack.attacker] for attack in band]) for band in bands)
        enough = (band for band, each in blows if sum(each) - min(each) < guard.health + guard.armour <= sum(each))
        yield from islice(enough, _BANDS_A_GUARD)
        if "shield" in guard.traits and len(at_guard) > 1:
            weakest_first = sorted(at_guard, key=lambda attack: strength[attack.attacker])
            yield from ((weakest_first[0], *weakest_first[-size:]) for size in range(1, len(at_guard)))


def _best_spend(look: Lookahead, line: Line, spends: Sequence[Spend]) -> Line | None:
    if not spends:
        return None
    basket = _shopping(look, line, spends)
    if TAKE_AETHER in spends and (richer := look.extend(line, TAKE_AETHER)):
        fuller = _shopping(look, richer, options(richer.state)[0])
        if richer.score + sum(each.gain for each in fuller) > line.score + sum(each.gain for each in basket) + NOTHING:
            return richer
    return min(basket, key=lambda each: _running_order(line, each)).line if basket else None


def _shopping(look: Lookahead, line: Line, spends: Sequence[Spend]) -> tuple[_Purchase, ...]:
    """The best set of plays and Abilities that the Aether in hand pays for."""
    seat, now = line.state.active, promise(line)
    player = line.state.players[seat]
    best: dict[Hashable, _Purchase] = {}
    for action in look.affordable(spends):
        if action != TAKE_AETHER and (step := look.extend(line, action)):
            gain, key, after = promise(step) - now, actor(action), step.state.players[seat]
            if gain <= NOTHING and isinstance(action, Play):
                gain = _as_a_last_resort(gain, player, action)
            if key not in best or gain > best[key].gain:
                best[key] = _Purchase(step, gain, player.aether - after.aether, len(after.units) - len(player.units))
    offers = [offer for offer in best.values() for _ in range(_copies(line.state, offer.line.actions[-1]))]
    return _best_basket(offers, player.aether, MAX_UNITS - len(player.units))


def _as_a_last_resort(gain: float, player: Player, play: Play) -> float:
    """A card that seems to gain nothing is still played with Aether that would go to waste."""
    card = next(piece.card for piece in player.hand if piece.uid == play.card)
    return worth * _LAST_RESORT if (worth := gain + tempo(player, card)) > 0 else gain


def _copies(state: State, action: Action) -> int:
    if not isinstance(action, Play):
        return 1
    hand = state.players[state.active].hand
    played = next(piece for piece in hand if piece.uid == action.card)
    if played.card.type != "unit":
        return 1
    return sum(piece.card is played.card and piece.changes == played.changes for piece in hand)


def _best_basket(offers: list[_Purchase], aether: int, places: int) -> tuple[_Purchase, ...]:
    """A knapsack over Aether and room in the row, which takes each purchase's gain to be independent of the rest."""
    baskets: dict[tuple[int, int], tuple[float, tuple[_Purchase, ...]]] = {(aether, places): (0, ())}
    for offer in sorted(offers, key=lambda offer: offer.aether):
        if offer.gain <= NOTHING and offer.aether >= 0:
            continue
        for (aether_left, places_left), (gain, basket) in list(baskets.items()):
            left = aether_left - offer.aether, places_left - offer.places
            if min(left) >= 0 and (left not in baskets or gain + offer.gain > baskets[left][0]):
                baskets[left] = gain + offer.gain, (*basket, offer)
    return max(baskets.values(), key=lambda pair: pair[0])[1]


def _running_order(line: Line, purchase: _Purchase) -> tuple[float, ...]:
    """Wins first, then what yields Aether or cards; what helps friends waits until they are there."""
    action, seat = purchase.line.actions[-1], line.state.active
    player = line.state.players[seat]
    draws = len(purchase.line.state.players[seat].deck) < len(player.deck)
    waits = isinstance(action, Use) or any(
        appraise(piece.card).helps_friends for piece in player.hand if (Play, piece.uid) == actor(action)
    )
    return purchase.gain < LETHAL_IN_SIGHT / 2, purchase.aether >= 0, waits, not draws, -purchase.gain
