"""Staged bouts that show whether two versions of a card play differently.

A bout starts from a seeded position full of props, plays the card, and goes on with seeded legal actions.
"""

import random
from functools import cache

from game.catalog.card_files import read_tables
from game.catalog.library import Library, built_in
from game.catalog.positions import PlacedSide, PlacedUnit, Position, set_up
from game.rules.actions import END_TURN, Attack, Play
from game.rules.engine import apply
from game.rules.legal import legal_actions
from game.rules.limits import MAX_AETHER
from game.rules.resolution import Resolution
from game.rules.steps import end_step
from game.rules.zones import to_hand
from tests.script import card_table

BOUTS = 150
ACTIONS_IN_BOUT = 30

UNITS = [
    "1/2",
    "2/3",
    "2/8",
    "4/6",
    "1/3 Guard.",
    "2/7 Guard.",
    "2/4 Haste.",
    "1/4 Stealth.",
    "1/5 Ability (1): Burn an enemy.",
    "1/5 Ability (1): Freeze an enemy unit.",
    "1/5 Ability (1): Heal your characters for 2.",
    "1/5 Ability (1): Silence an enemy unit.",
    "1/5 Ability (1): Void an enemy.",
    "2/2 Echo.",
    "2/2 On Death: Draw a card.",
]
WEAPON, RELIC, WORLD = "weapon 2/3", "relic", "(2) world"
PROPS = [*UNITS, WEAPON, RELIC, WORLD]


@cache
def _props(realm):
    """Every other one is of the realm and of every tribe."""
    kin = {"realm": realm, "tribe": ", ".join(sorted({tribe for card in built_in() for tribe in card.tribes}))}
    tables = [card_table(short, short) | (kin if index % 2 == 0 else {}) for index, short in enumerate(PROPS)]
    entries, problems = read_tables(tables, "props")
    assert not problems, problems
    return Library(entries)


def _afflictions(dice):
    return {"burn": int(dice.random() < 0.15), "frozen": dice.random() < 0.2, "void": dice.random() < 0.2}


def _side(dice):
    return PlacedSide(
        health=dice.choice([15, 27]),
        turns=6,
        hand=dice.choices(PROPS, k=dice.randint(1, 5)),
        deck=dice.choices(PROPS, k=12),
        weapon=dice.choice([None, WEAPON]),
        relic=dice.choice([None, RELIC]),
        units=[
            PlacedUnit(name, health=dice.choice([None, 2]), **_afflictions(dice))
            for name in dice.choices(UNITS, k=dice.randint(0, 4))
        ],
        **_afflictions(dice),
    )


@cache
def _stage(seed, realm):
    dice, props = random.Random(seed), _props(realm)
    state = set_up(Position(world=dice.choice([None, WORLD]), p1=_side(dice), p2=_side(dice)), props, seed)
    state.players[0].fallen = (props.named(UNITS[0]),) * dice.randint(0, 3)
    state.players[0].aether = MAX_AETHER
    for unit in state.players[0].units:
        unit.fresh = dice.random() < 0.2
    return state


def _body(character):
    return character.attack, character.health, character.burn, character.frozen, character.void, character.silenced


def _outcome(state, legal):
    """Keywords and costs are left out: they must show in what a player can do or has left."""
    sides = [
        (
            [_body(each) for each in (player.hero, *player.units)],
            player.hero.armour,
            player.aether,
            [piece.card.id for piece in player.hand],
            player.weapon and player.weapon.durability,
        )
        for player in state.players
    ]
    return sides, state.world is None, legal


def bout(card, seed):
    """The outcome of each action, starting with the play of the card."""
    state, dice = _stage(seed, card.realm).clone(), random.Random(seed)
    piece = to_hand(run := Resolution(state), 0, card)
    end_step(run)  # which works out its cost
    options = [action for action in legal_actions(state) if isinstance(action, Play) and action.card == piece.uid]
    for _ in range(ACTIONS_IN_BOUT):
        if not options:
            return
        apply(state, dice.choice(options))
        legal = legal_actions(state)
        yield _outcome(state, legal)
        moves = [action for action in legal if action != END_TURN]
        # An attack closes the Play Phase, so plays mostly go first.
        plays = [action for action in moves if not isinstance(action, Attack)]
        options = plays if plays and dice.random() < 0.7 else moves or legal


def play_differently(card, other):
    return any(
        first != second
        for seed in range(BOUTS)
        for first, second in zip(bout(card, seed), bout(other, seed), strict=False)
    )
