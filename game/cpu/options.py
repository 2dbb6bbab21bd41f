"""Which actions are worth trying, and the rule that ends every turn."""

from collections.abc import Hashable
from typing import Final

from game.cpu.appraisal import appraise
from game.rules.actions import Action, Attack, Choose, Play, Use
from game.rules.legal import legal_actions
from game.rules.state import State

_CARDS_AT_THE_START: Final = 20
_NEW_CARDS_A_TURN: Final = 4


def options(state: State) -> tuple[list[Play | Use], list[Attack]]:
    """The legal plays and Abilities, and the legal attacks.

    Only one copy of each card in hand is tried. Where neighbours matter, a unit is tried in every place.
    """
    spends: list[Play | Use] = []
    attacks: list[Attack] = []
    for action in legal_actions(state):
        if type(action) is Attack:
            attacks.append(action)
        elif type(action) is Play or type(action) is Use:
            spends.append(action)
    return _distinct_and_placed(state, spends) if spends else spends, attacks


def _distinct_and_placed(state: State, spends: list[Play | Use]) -> list[Play | Use]:
    player = state.players[state.active]
    first_copies = {(piece.card, piece.changes): piece.uid for piece in reversed(player.hand)}
    cards = {uid: card for (card, _), uid in first_copies.items()}
    row_minds = places_matter(state)
    kept: list[Play | Use] = []
    for action in spends:
        if isinstance(action, Use):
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
    cards += [piece.card for piece in (player.weapon, player.relic, state.world) if piece]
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
    """Whether far more cards have been made than the match's length explains.

    A view does not say how long the turn has gone on. But each card acts at most three times, so an endless turn
    must make new cards, and they are numbered.
    """
    turns = state.players[0].turns + state.players[1].turns
    return state.next_uid > _CARDS_AT_THE_START + _NEW_CARDS_A_TURN * turns


def winds_down(before: State, after: State) -> bool:
    """Whether an action used something up for good. No turn holds an endless run of such actions."""
    return after.winner is not None or _reserves(after) < _reserves(before)


def _reserves(state: State) -> tuple[int, ...]:
    player = state.players[state.active]
    unused = sum((not unit.attacked) + (not unit.used_ability) for unit in player.units) + (not player.hero.attacked)
    return state.players[1 - state.active].hero.health, len(player.deck), player.aether + len(player.hand), unused
