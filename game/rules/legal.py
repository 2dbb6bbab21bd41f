"""The one source of legality: what the active player may do, and why not, in a player's words."""

from collections.abc import Sequence
from itertools import combinations

from game.rules.abilities import Ability, Bounds, Target
from game.rules.actions import (
    END_TURN,
    TAKE_AETHER,
    Action,
    Attack,
    Choose,
    Concede,
    EndTurn,
    Mulligan,
    Play,
    TakeAether,
    Use,
)
from game.rules.counting import is_met
from game.rules.limits import DESTROY_HEALTH, FIRST_TURN_OF_SPARE_AETHER, MAX_AETHER, MAX_UNITS
from game.rules.pending import Pending, Source
from game.rules.prices import ability_cost
from game.rules.standing import banners
from game.rules.state import PRINTED_PRICES, SEATS, Character, Piece, Player, State, Unit
from game.rules.targeting import choices, fixtures, may_choose, own_card, qualifies
from game.rules.triggers import spending

_NOT_IN_PLAY = "That target is not in play"
_STEALTH = "A unit in Stealth cannot be targeted"


def legal_actions(state: State) -> list[Action]:
    """Every legal action but conceding. Units are played at the right end."""
    if state.winner is not None:
        return []
    player = state.players[state.active]
    if state.choice:
        return [Choose(index) for index in range(len(state.choice.options))]
    if state.phase == "mulligan":
        uids = [piece.uid for piece in player.hand]
        return [Mulligan(cards) for size in range(len(uids) + 1) for cards in combinations(uids, size)]
    actions = _plays_and_uses(state, player) if state.phase == "play" or may_spend(state) else []
    if player.spare_aether and not _spare_aether_refusal(state):
        actions.append(TAKE_AETHER)
    targets, intricate = None, state.intricate
    for attacker in (*player.units, player.hero) if player.weapon else player.units:
        if (not attacker.attacked or intricate) and not attack_obstacle(attacker):
            targets = defenders(state, attacker) if intricate else targets or defenders(state)
            uid = attacker.uid
            for target in targets:
                actions.append(Attack(uid, target.uid))
    actions.append(END_TURN)
    return actions


def _plays_and_uses(state: State, player: Player) -> list[Action]:
    actions: list[Action] = []
    # A hand is long, so the ordinary card is judged here without a call.
    ordinary, row_is_full = player.prices is PRINTED_PRICES and not state.intricate, len(player.units) >= MAX_UNITS
    for piece in player.hand:
        card = piece.card
        if ordinary and not piece.changes and not card.requires and card.type != "relic":
            if card.cost > player.aether or (row_is_full and card.type == "unit"):
                continue
        elif _play_obstacle(state, player, piece):
            continue
        if card.choice and (targets := choices(state, card.choice, piece.uid)):
            for target in targets:
                actions.append(Play(piece.uid, target.uid))
        else:
            actions.append(Play(piece.uid))
    users: Sequence[Source] = (*player.units, *fixtures(state, state.active)) if state.intricate else player.units
    for source in users:
        ability = source.card.activated
        if ability and not _use_obstacle(state, source, ability):
            if ability.choice:
                for target in choices(state, ability.choice, source.uid):
                    actions.append(Use(source.uid, target.uid))
            else:
                actions.append(Use(source.uid))
    return actions


def may_spend(state: State) -> bool:
    """Whether cards and Abilities are still open this turn (R3)."""
    return state.phase == "play" or (state.rules.free_order and not state.choice)


def stranded_by_attacking(state: State) -> list[Action]:
    """The plays and Abilities that an attack now would put out of reach."""
    if state.phase != "play" or state.rules.free_order or state.winner is not None:
        return []
    return _plays_and_uses(state, state.players[state.active])


def defenders(state: State, attacker: Character | None = None) -> list[Character]:
    """Whom the active player may attack (R14, R15): with that attacker, or else with one that has no traits."""
    enemy = state.players[1 - state.active]
    if state.intricate:
        open_to_attack = [each for each in (*enemy.units, enemy.hero) if not _out_of_reach(attacker, each)]
        if attacker and "ignores_guard" in attacker.traits:
            return open_to_attack
        on_guard = [each for each in open_to_attack if "guard" in each.keywords and "stealth" not in each.keywords]
        return on_guard or open_to_attack
    guards: list[Character] = []
    others: list[Character] = []
    for unit in enemy.units:
        if "stealth" not in unit.keywords:
            (guards if "guard" in unit.keywords else others).append(unit)
    return guards or [*others, enemy.hero]


def _out_of_reach(attacker: Character | None, target: Character) -> str | None:
    traits = attacker.traits if attacker else ()
    if "stealth" in target.keywords and "ignores_stealth" not in traits:
        return _STEALTH
    if "cannot_be_attacked" in target.traits:
        return "That character cannot be attacked"
    if isinstance(target, Unit):
        return None
    if "cannot_attack_heroes" in traits:
        return "This character cannot attack heroes"
    return "It can attack only units on the turn it enters" if attacker and _is_unready(attacker) else None


def _is_unready(attacker: Character) -> bool:
    return type(attacker) is Unit and attacker.fresh and "haste" not in attacker.keywords


def _play_obstacle(state: State, player: Player, piece: Piece) -> str | None:
    card = piece.card
    if player.prices.of_held(piece) > player.aether:
        return "Not enough Aether"
    if card.type == "unit" and len(player.units) >= MAX_UNITS:
        return "Your row is full: five units at most"
    if card.type == "relic" and player.relic and not state.rules.replace_relic:
        return "You already have a Relic, and Relics are permanent"
    if card.requires and not is_met(state, card.requires, piece):
        return "This card's condition is not met"
    if state.intricate and (banner := next(banners(state, card), None)):
        return f"{banner.name} forbids playing that card"
    return None


def _use_obstacle(state: State, source: Source, ability: Ability) -> str | None:
    player = state.players[state.active]
    user = source if isinstance(source, Unit) else player.hero
    if user.silenced:
        return "A Silenced unit has no Ability"
    if user.frozen and isinstance(source, Unit):
        return "A Frozen unit cannot use its Ability"
    if user.frozen and source in (player.weapon, player.power):
        return "A Frozen hero cannot use its own Ability or its Weapon's"
    if "cannot_use_abilities" in user.traits:
        return "This character cannot use Abilities"
    spent = state.spent and spending(Pending(ability, source, state.active)) in state.spent
    if spent and ability.once == "match":
        return "This Ability can be used only once a match"
    if spent or (isinstance(source, Unit) and source.used_ability):
        return "An Ability can be used only once a turn"
    if ability_cost(state, source) > player.aether:
        return "Not enough Aether"
    if ability.requires and not is_met(state, ability.requires, source):
        return "This Ability's condition is not met"
    return None


def attack_obstacle(attacker: Character) -> str | None:
    """Why one of the active player's characters cannot attack anyone."""
    if attacker.attacked and attacker.extra_attacks + ("attacks_twice" in attacker.traits) <= 0:
        return "Already attacked this turn"
    if attacker.frozen:
        return "Frozen characters cannot attack"
    if attacker.attack <= 0:
        return "Attacking needs Attack above 0" if type(attacker) is Unit else "Your hero needs a Weapon with Attack"
    waits = type(attacker) is Unit and attacker.fresh and "haste" not in attacker.keywords
    if waits and "rushes" not in attacker.traits:
        return "A unit without Haste must wait a turn to attack"
    return "This character cannot attack" if attacker.traits and "cannot_attack" in attacker.traits else None


def refusal(state: State, action: Action) -> str | None:
    """Why the action is illegal, or None if it is legal."""
    if state.winner is not None:
        return "The match is over"
    if state.phase == "play" or state.phase == "attack":
        if type(action) is Attack:
            return _attack_refusal(state, action)
        if type(action) is EndTurn:
            return None
        if type(action) is Play:
            return _play_refusal(state, action)
    if type(action) is Concede:
        return None if action.seat is None or action.seat in SEATS else "There is no such player"
    if type(action) is Choose:
        return _answer_refusal(state, action)
    if state.choice:
        return f"First answer {state.choice.card.name}: {state.choice.prompt}"
    if type(action) is Mulligan:
        return _mulligan_refusal(state, action)
    if state.phase == "mulligan":
        return "First choose which starting cards to keep"
    if type(action) is TakeAether:
        return _spare_aether_refusal(state)
    return _use_refusal(state, action) if type(action) is Use else None


def _answer_refusal(state: State, action: Choose) -> str | None:
    if state.choice is None:
        return "There is nothing to choose"
    count = len(state.choice.options)
    return None if 0 <= action.index < count else f"There are {count} options, counted from 0"


def _spare_aether_refusal(state: State) -> str | None:
    player = state.players[state.active]
    if not player.spare_aether:
        return "You have no spare Aether"
    if player.turns < FIRST_TURN_OF_SPARE_AETHER:
        return "Spare Aether cannot be taken on your first turn"
    if not may_spend(state):
        return "Spare Aether cannot be taken after attacking"
    return f"Aether cannot go above {MAX_AETHER}" if player.aether >= MAX_AETHER else None


def _mulligan_refusal(state: State, action: Mulligan) -> str | None:
    if state.phase != "mulligan":
        return "Cards can be redrawn only before the first turn, with the mulligan house rule"
    held = [piece.uid for piece in state.players[state.active].hand if piece.uid in action.cards]
    return None if len(held) == len(action.cards) else "Only cards in your hand can be redrawn, each once"


def _play_refusal(state: State, action: Play) -> str | None:
    player = state.players[state.active]
    if (index := player.hand_index(action.card)) is None:
        return "That card is not in your hand"
    card = player.hand[index].card
    if not may_spend(state):
        return "Cards cannot be played after attacking"
    if obstacle := _play_obstacle(state, player, player.hand[index]):
        return obstacle
    if action.at is not None and card.type != "unit":
        return "Only a unit takes a place in the row"
    if action.at is not None and not 0 <= action.at <= len(player.units):
        return "There is no such place in your row"
    return _choice_refusal(state, card.choice, action.card, action.target)


def _use_refusal(state: State, action: Use) -> str | None:
    source = own_card(state, action.unit)
    if source is None or state.players[state.active].hand_index(action.unit) is not None:
        return "Only your own units' Abilities can be used"
    if (ability := source.card.activated) is None:
        return "That unit has no Ability" if isinstance(source, Unit) else "That card has no Ability"
    if not may_spend(state):
        return "Abilities cannot be used after attacking"
    if obstacle := _use_obstacle(state, source, ability):
        return obstacle
    if ability.choice and not choices(state, ability.choice, source.uid):
        return "That Ability has no legal target"
    return _choice_refusal(state, ability.choice, source.uid, action.target)


def _choice_refusal(state: State, choice: Target | None, source_uid: int, uid: int | None) -> str | None:
    """R28."""
    if choice is None:
        return None if uid is None else "That takes no target"
    if uid is None:
        return choice_prompt(choice) if choices(state, choice, source_uid) else None
    if (target := state.character(uid)) is None:
        return _NOT_IN_PLAY
    if not qualifies(target, choice.who, state.active, source_uid):
        return choice_prompt(choice)
    if not may_choose(target, state.active):
        return _STEALTH if "stealth" in target.keywords else "Your effects cannot choose that character"
    return choice_prompt(choice) if choice.who.versus and target not in choices(state, choice, source_uid) else None


def choice_prompt(choice: Target) -> str:
    """What to choose, with the limits that the rules add to the printed words."""
    prompt = f"Choose {choice.wording}"
    if not choice.who.heroes and "unit" not in choice.wording.lower():
        prompt += " that is a unit"
    if ("health", Bounds(high=DESTROY_HEALTH)) in choice.who.stats and "health" not in choice.wording.lower():
        prompt += f" with {DESTROY_HEALTH} or less Health"
    return prompt


def _attack_refusal(state: State, action: Attack) -> str | None:
    attacker, target = state.character(action.attacker), state.character(action.target)
    if attacker is None or attacker.seat != state.active:
        return "Only your own units and hero can attack"
    if obstacle := attack_obstacle(attacker):
        return obstacle
    if target is None:
        return _NOT_IN_PLAY
    if target.seat == state.active:
        return "Only enemies can be attacked"
    for defender in defenders(state, attacker):
        if defender is target:
            return None
    return _out_of_reach(attacker, target) or "A Guard unit must be attacked first"
