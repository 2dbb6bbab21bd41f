"""Traits, loans and promises, put in the plain terms that the evaluation's features use."""

from functools import lru_cache
from typing import Final

from game.cpu.valuing.effects import discount_worth, gift_worth, refill_worth, sentences_worth
from game.cpu.valuing.traits import plain_stats
from game.rules.abilities import Sentence
from game.rules.cards import Card
from game.rules.descriptions import Side, Target, Trait, Who
from game.rules.limits import MAX_AETHER, MAX_UNITS
from game.rules.pending import Delayed
from game.rules.state import Character, Player, State, Unit
from game.rules.view import UNKNOWN

_FOR_ONE_ROUND: Final = 0.5
_A_COUNTER: Final = 0.7
_MOST_COUNTERS: Final = 10
_MOST_CLUTTER: Final = 12
_TEMPO: Final = 0.2
_TEMPO_OF_AN_ON_PLAY: Final = 0.12
_A_BLOW: Final = 3
_SPARE_AETHER: Final = 3.5  # it is kept for a turn on which it buys more than a slightly bigger unit


def rows_to_keep(first: Player, second: Player) -> tuple[list[Unit], list[Unit]]:
    """Each player's units, once the borrowed ones have gone home."""
    borrowed = {unit.uid for unit in first.units + second.units if unit.loans and _is_borrowed(unit)}
    if not borrowed:
        return first.units, second.units
    units = first.units + second.units
    keeps = [(unit.seat == first.hero.seat) != (unit.uid in borrowed) for unit in units]
    return (
        [unit for unit, is_kept in zip(units, keeps, strict=True) if is_kept],
        [unit for unit, is_kept in zip(units, keeps, strict=True) if not is_kept],
    )


def _is_borrowed(unit: Unit) -> bool:
    return any(loan.home not in (None, unit.seat) for loan in unit.loans)


def as_plain(unit: Unit) -> tuple[float, float, float, float]:
    """After this turn: a plain unit's Attack and Health, what it can deal a hero, and the worth of given triggers."""
    attack, health = unit.attack - unit.turn_attack, float(unit.health + unit.armour)
    blow = max(0, attack - sum(loan.attack for loan in unit.loans if loan.until is None))
    kept = blow - _FOR_ONE_ROUND * sum(loan.attack for loan in unit.loans if loan.until is not None)
    for loan in unit.loans:
        health -= loan.health * (1 if loan.until is None else _FOR_ONE_ROUND)
    traits, ending = _lasting_traits(unit), [loan.gift for loan in unit.loans if loan.until is None]
    if not traits.isdisjoint(("cannot_attack", "cannot_attack_heroes")):
        blow = 0
    gifts = sum(gift_worth(ability) for ability in unit.abilities if ability not in ending)
    return *plain_stats(max(0, kept), max(1, health), traits), blow * (1 + ("attacks_twice" in traits)), gifts


def _lasting_traits(character: Character) -> frozenset[Trait]:
    ending = [loan.gift for loan in character.loans if loan.until is None]
    return frozenset(trait for trait in character.traits if trait not in ending) if ending else character.traits


def hero_cover(hero: Character, health: float, incoming: float) -> tuple[float, float]:
    """Its Health and the damage that it faces, allowing for its traits."""
    traits = _lasting_traits(hero)
    is_safe = not traits.isdisjoint(("immune", "cannot_be_attacked"))
    return health + _A_BLOW * ("shield" in traits) + _A_BLOW * is_safe, 0 if is_safe else incoming


def lasting_attack(hero: Character) -> float:
    """Of its Weapon."""
    if not (hero.loans or hero.traits):
        return hero.attack
    attack = max(0, hero.attack - sum(loan.attack for loan in hero.loans))
    return plain_stats(attack, 1, _lasting_traits(hero))[0]


def promises(state: State, player: Player) -> float:
    """The worth of what is owed to a player: Aether, discounts, delayed effects, and counters saved up."""
    worth = player.spare_aether * _SPARE_AETHER * max(0, 1 - player.turns / MAX_AETHER) if player.spare_aether else 0.0
    if player.next_refill or player.every_refill:
        worth += refill_worth(player.next_refill, every_turn=False)
        worth += refill_worth(player.every_refill, every_turn=True) * max(0.2, 1 - player.turns / MAX_AETHER)
    for voucher in player.vouchers:
        worth += discount_worth(voucher.discount) * (voucher.last_turn is None or voucher.last_turn > state.turn)
    for delayed in state.delayed:
        if delayed.seat == player.hero.seat:
            worth += _of_delayed(delayed)
    if state.counters:
        held = {each.uid for each in (*player.units, player.weapon, player.relic, *player.treasures) if each}
        worth += sum(_A_COUNTER * min(count, _MOST_COUNTERS) for uid, _, count in state.counters if uid in held)
    return worth


def _of_delayed(delayed: Delayed) -> float:
    waiting = delayed.pending
    meant = waiting.it or next(iter(waiting.those), None)
    side: Side = "any" if meant is None else "friendly" if meant.seat == delayed.seat else "enemy"
    return sum(_of_sentence(task.sentence, side) * (task.times or 1) for task in waiting.todo)


@lru_cache(maxsize=1024)
def _of_sentence(sentence: Sentence, side: Side) -> float:
    return sentences_worth((sentence,), Target("random", Who(side))).usually()


def clutter(player: Player) -> float:
    """By how much the best unit that a full row would keep out next turn outweighs the row's weakest."""
    if len(player.units) < MAX_UNITS:
        return 0
    held = (piece.card for piece in player.hand if player.prices.of_held(piece) <= player.full_aether + 1)
    best = max((card.attack + card.health for card in held if card.type == "unit"), default=0)
    return max(0, min(best - min(unit.attack + unit.health for unit in player.units), _MOST_CLUTTER))


def idleness(player: Player) -> float:
    """What it costs to end the turn with a card in hand that the Aether left would pay for."""
    costs = [player.prices.of_held(each) for each in player.hand]
    aether = player.aether + player.spare_aether * (sum(costs) <= player.full_aether)  # no later turn will need it
    idle = (each.card for each, cost in zip(player.hand, costs, strict=True) if cost <= aether)
    return max((tempo(player, card) for card in idle), default=0)


def tempo(player: Player, card: Card) -> float:
    """The score counts a held card as if it lost nothing by waiting. It loses less if it waits for a better On Play."""
    has_room = {"unit": len(player.units) < MAX_UNITS - 1, "weapon": not player.weapon, "relic": not player.relic}
    if card.id == UNKNOWN.id or not has_room.get(card.type):
        return 0
    return _TEMPO_OF_AN_ON_PLAY if card.on_play else _TEMPO
