"""What the player can do now, as the core lists it, sorted for the screen to ask about."""

from collections import defaultdict
from collections.abc import Iterable

from game.rules.actions import Action, Attack, Play, TakeAether, Use

Targets = dict[int, set[int | None]]
"""For each card or character, whom it may be aimed at. None means that it needs no target."""


class Options:
    def __init__(self, legal: Iterable[Action] = ()) -> None:
        plays: Targets = defaultdict(set)
        uses: Targets = defaultdict(set)
        attacks: Targets = defaultdict(set)
        self.spare_aether = False  # it is no move by itself, and keeps
        for action in legal:
            match action:
                case Play():
                    plays[action.card].add(action.target)
                case Use():
                    uses[action.unit].add(action.target)
                case TakeAether():
                    self.spare_aether = True
                case Attack():
                    attacks[action.attacker].add(action.target)
        self.plays, self.uses, self.attacks = dict(plays), dict(uses), dict(attacks)

    def has_any_like(self, action: Action) -> bool:
        """Whether its card or character can make such a move at all, at whatever target."""
        match action:
            case Play():
                return action.card in self.plays
            case Use():
                return action.unit in self.uses
            case Attack():
                return action.attacker in self.attacks
        return False

    def __bool__(self) -> bool:
        return bool(self.plays or self.uses or self.attacks)
