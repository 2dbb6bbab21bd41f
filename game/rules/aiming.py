"""Whom an effect hits, where chance or a player has a say."""

from typing import Final

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules.abilities import Aimed, Effect, Pick, Target, Who
from game.rules.act import Act
from game.rules.asking import DONE, ask
from game.rules.choice import Option
from game.rules.descriptions import Trait
from game.rules.events import ChancePicked
from game.rules.legal import choice_prompt
from game.rules.references import foremost, joined, matching, meant
from game.rules.state import Character, Unit
from game.rules.targeting import may_choose

_KNOWN_ALREADY: Final[frozenset[Pick]] = frozenset(
    ("self", "it", "those", "attacker", "defender", "subject", "victim", "dealer", "owner")
)
_HANDICAPS: Final[frozenset[Trait]] = frozenset(
    ("cannot_attack", "cannot_attack_heroes", "cannot_use_abilities", "cannot_be_healed")
)
_HARMFUL: Final = (
    a.Damage, a.Scatter, a.Burn, a.Freeze, a.Void, a.Silence, a.Destroy, a.Return, a.Send, a.Transform, a.TakeControl,
)  # fmt: skip


def targets(act: Act, effect: Aimed) -> list[Character]:
    """Those hit become `those`, unless the words only point back at someone."""
    target = effect.target
    if target.pick == "all" and not target.plus:
        found = matching(act.run, act.pending, target.who, act.seat)
    else:
        found = aim(act, effect)
        if len(found) != 1 or found[0].gone:
            found = [each for each in found if not each.gone]
    if not act.pending.todo:
        return found
    if target.plus or (target.pick not in _KNOWN_ALREADY and (target.who.units or target.pick != "all")):
        act.those = (*act.those, *found) if act.those else tuple(found)
    return found


def aim(act: Act, effect: Aimed, spared: tuple[int, ...] = ()) -> list[Character]:
    """Whom the effect's target means, even if they have left play. No pick falls on the uids `spared`."""
    run, pending, target = act.run, act.pending, effect.target
    pick = target.pick
    if pick == "random":
        found = at_random(act, _candidates(act, a.reach(effect), spared), target.count)
    elif pick == "asked":
        found = _asked(act, effect, spared)
    elif pick in ("most", "least"):
        who = replace(target.who, heroes=False) if isinstance(effect, a.UnitsOnly) else target.who
        found = at_random(act, foremost(_candidates(act, who, spared), target), 1)
    else:
        if pick == "chosen":
            pending.asked = None
        found = meant(run, pending, target, act.seat)
    if target.plus:
        return joined(found, aim(act, replace(effect, target=target.plus), (*spared, *(each.uid for each in found))))
    return found


def _candidates(act: Act, who: Who, spared: tuple[int, ...]) -> list[Character]:
    found = matching(act.run, act.pending, who, act.seat)
    return [each for each in found if each.uid not in spared] if spared else found


def at_random(act: Act, candidates: list[Character], count: int) -> list[Character]:
    if len(candidates) <= count:
        return candidates
    return [candidates.pop(act.settled(lambda: roll_for(act, candidates))) for _ in range(count)]


def roll_for(act: Act, candidates: list[Character]) -> int:
    run = act.run
    index = run.dice(run.state, len(candidates))
    run.events.append(ChancePicked(run.step, act.source, tuple(each.uid for each in candidates), candidates[index].uid))
    return index


def choosable(act: Act, effect: Aimed, spared: tuple[int, ...] = ()) -> list[Character]:
    """As with a target chosen from the hand, a unit's On Play cannot choose the unit itself (R28)."""
    if act.pending.ability.heading == "on_play":
        spared = (*spared, act.source)
    return [each for each in _candidates(act, a.reach(effect), spared) if may_choose(each, act.seat)]


def _asked(act: Act, effect: Aimed, spared: tuple[int, ...]) -> list[Character]:
    target, left = effect.target, choosable(act, effect, spared)
    prompt = choice_prompt(replace(target, who=a.reach(effect), wording=target.wording or "a target"))
    picked: list[Character] = []
    if len(left) <= target.count and not target.up_to:
        picked, left = left, []
    while left and len(picked) < target.count:
        options = [_option(each, act.seat) for each in left] + [DONE] * target.up_to
        for_enemies = _is_harmful(_telling(act, effect))
        sensible = [index for index, each in enumerate(left) if (each.seat != act.seat) == for_enemies]
        index = ask(act, prompt, options, sensible=sensible or [len(left)] * target.up_to)
        if index == len(left):
            break
        picked.append(left.pop(index))
    if target.count == 1:
        act.pending.asked = tuple(picked)
    for each in picked:
        act.run.notice("targeted", each, act.dealer)
    return picked


def _option(character: Character, seat: int) -> Option:
    if isinstance(character, Unit):
        return Option(character.card.name, character.card, character.uid)
    return Option("Your hero" if character.seat == seat else "The enemy hero", character=character.uid)


def _telling(act: Act, effect: Aimed) -> Effect | Aimed:
    """What a pick is for: after "Choose a unit", that is the next sentence."""
    return act.pending.todo[0].sentence.effect if isinstance(effect, a.Select) and act.pending.todo else effect


def _is_harmful(effect: Effect | Aimed) -> bool:
    match effect:
        case a.GiveStats():
            return effect.attack + effect.health < 0
        case a.GiveTrait():
            return effect.trait in _HANDICAPS
        case a.Remove():
            return not {"burn", "freeze", "void"}.issuperset(effect.what)
        case a.SetStats():
            return max(effect.attack or 0, effect.health or 0) <= 1
    return isinstance(effect, _HARMFUL)


def partners(act: Act, other: Target, first: list[Character]) -> list[Unit]:
    """The other units of a fight or an exchange. Chance takes them from among the enemy, as it would for Silence."""
    spared = tuple(each.uid for each in first)
    found = aim(act, a.Silence(other), spared) if first else []
    return [each for each in found if isinstance(each, Unit) and not each.gone and each.uid not in spared]
