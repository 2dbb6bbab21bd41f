"""Which actions are worth trying, and the rule that ends every turn."""

from collections.abc import Hashable
from typing import Final

from game.cpu.appraisal import appraise
from game.rules.actions import Action, Attack, Choose, Play, TakeAether, Use
from game.rules.legal import legal_actions
from game.rules.state import State
from game.rules.targeting import fixtures

Spend = Play | Use | TakeAether

_CARDS_AT_THE_START: Final = 20
_NEW_CARDS_A_TURN: Final = 4
_DEEDS_A_TURN: Final = 60


def options(state: State) -> tuple[list[Spend], list[Attack]]:
    """The legal plays, Abilities and taking of spare Aether, and the legal attacks.

    Only one copy of each card in hand is tried. Where neighbours matter, a unit is tried in every place.
    """
    spends: list[Spend] = []
    attacks: list[Attack] = []
    for action in legal_actions(state):
        if type(action) is Attack:
            attacks.append(action)
        elif type(action) is Play or type(action) is Use or type(action) is TakeAether:
            spends.append(action)
    return _distinct_and_placed(state, spends) if spends else spends, attacks


def _distinct_and_placed(state: State, spends: list[Spend]) -> list[Spend]:
    player = state.players[state.active]
    first_copies = {(piece.card, piece.changes): piece.uid for piece in reversed(player.hand)}
    cards = {uid: card for (card, _), uid in first_copies.items()}
    row_minds = places_matter(state)
    kept: list[Spend] = []
    for action in spends:
        if not isinstance(action, Play):
            kept.append(action)
        elif card := cards.get(action.card):
            kept.append(action)
            if card.type == "unit" and (row_minds or appraise(card).minds_neighbours):
                kept += [Play(action.card, action.target, place) for place in range(len(player.units))]
    return kept


def places_matter(state: State) -> bool:
    """Whether one of the active player's cards in play goes by where units stand."""
    player = state.players[state.active]
    cards = [unit.card for unit in player.units if not unit.silenced]
    cards += [piece.card for piece in fixtures(state, state.active)]
    return any(appraise(card).minds_neighbours for card in cards)


def answers(state: State) -> list[Choose]:
    """To the open choice. Of options that are the same card, only the first is tried."""
    player = state.players[state.active]
    firsts: dict[Hashable, Choose] = {}
    for index, option in enumerate(state.choice.options if state.choice else ()):
        changes = next((piece.changes for piece in player.hand if piece.uid == option.hand), None)
        is_a_card = option.card and option.character is None
        firsts.setdefault((option.label, option.card, changes) if is_a_card else index, Choose(index))
    return list(firsts.values())


def actor(action: Action) -> Hashable:
    """The card or character that an action uses up."""
    match action:
        case Play(uid) | Use(uid) | Attack(uid):
            return type(action), uid
        case _:
            return action


def is_overrunning(state: State) -> bool:
    """Whether far more cards have been made than the match's length explains, or far more done than a turn holds."""
    turns = state.players[0].turns + state.players[1].turns
    return state.next_uid > _CARDS_AT_THE_START + _NEW_CARDS_A_TURN * turns or len(state.deeds) > _DEEDS_A_TURN


def winds_down(before: State, after: State) -> bool:
    """Whether an action used something up for good. No turn holds an endless run of such actions."""
    return after.winner is not None or _reserves(after) < _reserves(before)


def _reserves(state: State) -> tuple[int, ...]:
    player = state.players[state.active]
    unused = sum((not unit.attacked) + (not unit.used_ability) for unit in player.units) + (not player.hero.attacked)
    unused += sum(max(-1, each.extra_attacks) for each in (player.hero, *player.units)) - len(state.spent)
    enemy, means = state.players[1 - state.active].hero, player.aether + 2 * player.spare_aether + len(player.hand)
    return enemy.health + enemy.armour, len(player.deck), means, unused
