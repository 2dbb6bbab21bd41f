"""Reading the board for a resolving ability: whom its words refer to, and what its counts come to."""

from game.rules.abilities import BurnStacks, Characters, Count, Died, Holding, StatOf, Target
from game.rules.resolution import Pending, Resolution
from game.rules.state import Character, State, Unit
from game.rules.targeting import everyone, neighbours, qualifies


def referred_to(run: Resolution, pending: Pending, target: Target) -> list[Character]:
    """Whom the words mean, even if they have left play. Not for random targets."""
    one: Character | None
    match target.pick:
        case "chosen" | "it":
            one = pending.chosen
        case "self":
            one = pending.source if isinstance(pending.source, Unit) else None
        case "defender":
            one = run.defender
        case "subject":
            one = pending.subject
        case "adjacent":
            return neighbours(run.state, pending.source)
        case "beside_it":
            return neighbours(run.state, pending.chosen)
        case _:
            return everyone(run.state, target.who, pending.seat, pending.source.uid)
    return [one] if one else []


def count(run: Resolution, pending: Pending, what: Count) -> int:
    if isinstance(what, Holding):
        return _held(run.state, pending.seat, what)
    found = referred_to(run, pending, what.target)
    match what:
        case Characters(target):
            return sum(qualifies(each, target.who, pending.seat, pending.source.uid) for each in found)
        case BurnStacks():
            return sum(each.burn for each in found)
        case StatOf(_, stat):
            return sum(max(0, each.attack if stat == "attack" else each.health) for each in found)
        case Died():
            return sum(isinstance(each, Unit) and (each.health <= 0 or each.destroyed) for each in found)


def _held(state: State, seat: int, holding: Holding) -> int:
    player = state.players[seat]
    match holding.what:
        case "cards":
            return len(player.hand)
        case "fallen_units":
            return sum(card.type == "unit" for card in player.fallen)
        case "weapon":
            return player.weapon is not None
        case "weapon_attack":
            return player.hero.attack
        case "relic":
            return player.relic is not None
        case "world":
            return state.world is not None
