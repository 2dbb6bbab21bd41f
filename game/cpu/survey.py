"""What the learned evaluation is told of a position besides its features: races, trades and next turn's plays."""

from functools import lru_cache
from math import sqrt
from typing import Final

from game.cpu.features import features
from game.cpu.guessing import is_known
from game.cpu.pricing.estimate import estimate
from game.cpu.reach import punch
from game.rules.cards import Card
from game.rules.limits import DESTROY_HEALTH, MAX_AETHER, MAX_UNITS
from game.rules.state import Player, State, Unit

_LONGEST_RACE: Final = 8
_LATEST_TURN: Final = 15
_OPENING_TURNS: Final = 4
_HARDEST_PUNCH: Final = 6
_CARDS_LOOKED_AT: Final = 10


def survey(state: State) -> list[float]:
    """It begins with the features and ends with the stage. The active player is taken to be ending the turn."""
    ender, waiter = state.players[state.active], state.players[1 - state.active]
    return [
        *features(state),
        *_hero(ender, waiter), *_row(ender, waiter), *_next_turn(ender),
        *_hero(waiter, ender), *_row(waiter, ender), *_next_turn(waiter),
        *stage(state),
    ]  # fmt: skip


def stage(state: State) -> tuple[float, ...]:
    """How far the match has got, whether the active player went first, and who has spare Aether."""
    ender, waiter = state.players[state.active], state.players[1 - state.active]
    turns = min(ender.turns, _LATEST_TURN)
    return turns, min(turns, _OPENING_TURNS), state.active == 0, ender.spare_aether > 0, waiter.spare_aether > 0


def _hero(player: Player, other: Player) -> tuple[float, ...]:
    hero = player.hero
    life = max(1, hero.health + hero.armour - hero.burn - hero.void)
    wall = sum(unit.health for unit in player.units if _guards(unit))
    attack = sum(each.attack for each in (other.hero, *other.units))
    turns_left = min(_LONGEST_RACE, (life + wall) / (attack + 1))
    margin = life + wall - attack
    return (
        turns_left, sqrt(turns_left), max(-5, min(margin, 10)), max(0, min(margin, 4)), 1 / sqrt(life), hero.void,
        hero.burn, max(0, 8 - len(player.deck)),
    )  # fmt: skip


def _guards(unit: Unit) -> bool:
    return "guard" in unit.keywords and "stealth" not in unit.keywords


def _row(player: Player, other: Player) -> tuple[float, ...]:
    units = player.units
    return (
        *_trades(player, other),
        len(units) >= MAX_UNITS,
        len(units) >= MAX_UNITS - 1,
        max((unit.attack for unit in units), default=0),
        max((unit.health for unit in units), default=0),
        sum(unit.health == 1 for unit in units),
        sum(unit.health <= DESTROY_HEALTH for unit in units),
        sum(unit.attack <= 1 for unit in units),
        sum(map(_guards, units)),
        sum(unit.attack for unit in units if _guards(unit)),
    )


def _trades(player: Player, other: Player) -> tuple[float, float, float]:
    """If each attacker took its best kill: the stats gained, the kills, and the Attack left for the hero."""
    prey = [unit for unit in other.units if "stealth" not in unit.keywords]
    gained = kills = spare = 0.0
    for attacker in sorted((player.hero, *player.units), key=lambda each: each.attack):
        attack, best, victim = attacker.attack, 0.0, None
        if attack <= 0 or attacker.frozen > 1:
            continue
        for unit in [unit for unit in prey if _guards(unit)] or prey:
            if unit.health <= attack:
                lost = attack + attacker.health if unit.attack >= attacker.health else unit.attack / 2
                if (gain := unit.attack + unit.health + 1 - lost) > best:
                    best, victim = gain, unit
        if victim:
            prey.remove(victim)
        gained, kills, spare = gained + best, kills + bool(victim), spare + attack * (not victim)
    return gained, kills, spare


def _next_turn(player: Player) -> tuple[float, ...]:
    """What the known cards in hand allow."""
    known = [piece.card for piece in player.hand if is_known(piece.card)][:_CARDS_LOOKED_AT]
    cards = [card for card in known if card.type != "relic" or not player.relic]
    aether = min(MAX_AETHER, player.full_aether + 1)
    sums = 1  # a bit for each total cost that some of the cards come to
    for card in cards:
        sums |= sums << min(card.cost, 2 * MAX_AETHER + 1)
    soon = [card for card in cards if card.cost <= aether]
    return (
        min(len(player.hand) - len(known), 6),
        (sums & (2 << aether) - 1).bit_length() - 1,
        (sums & (2 << aether + min(MAX_AETHER, aether + 1)) - 1).bit_length() - 1,
        sum(map(_strength, cards)),
        max(map(_strength, soon), default=0),
        sum(min(punch(card), _HARDEST_PUNCH) for card in soon),
        max((card.health for card in soon if "guard" in card.script.keywords), default=0),
        sum(card.type == "unit" for card in soon),
    )


@lru_cache(maxsize=4096)
def _strength(card: Card) -> float:
    return min(estimate(card).fair_cost, MAX_AETHER)
