"""How a lesson names things (`your hero`, `Sapling`, `their Sapling`) and moves (`attack Sapling > their hero`)."""

from game.play.puzzles.exercise import ENEMY, PLAYER
from game.rules.actions import END_TURN, TAKE_AETHER, Action, Attack, Choose, Play, Use
from game.rules.state import Piece, State, Unit


def uid_named(state: State, name: str) -> int | None:
    """A hero, or else the leftmost unit of that name, or else such a card in hand."""
    seat, bare = _owner(name)
    player = state.players[seat]
    if bare == "hero":
        return seat
    cards: list[Unit | Piece] = [*player.units, *player.hand]
    return next((each.uid for each in cards if each.card.name == bare), None)


def move_named(state: State, text: str) -> Action:
    """Raises ValueError."""
    if text == "end":
        return END_TURN
    if text == "take gem":
        return TAKE_AETHER
    if text.startswith("choose "):
        return _answer(state, text.removeprefix("choose "))
    source, *targets = (_present(state, name) for name in names_in(text) or [""])
    match text.partition(" ")[0], targets:
        case "play", [] | [_]:
            return Play(source, *targets)
        case "use", [] | [_]:
            return Use(source, *targets)
        case "attack", [target]:
            return Attack(source, target)
    raise ValueError(f'"{text}" is not a move')


def names_in(move: str) -> list[str]:
    """Its source, and then any target."""
    return [name.strip() for name in move.partition(" ")[2].split(">") if name]


def _answer(state: State, words: str) -> Choose:
    for index, option in enumerate(state.choice.options if state.choice else ()):
        if words.casefold() in option.label.casefold():
            return Choose(index)
    raise ValueError(f'"{words}" is not on offer')


def _owner(name: str) -> tuple[int, str]:
    return (ENEMY, name.removeprefix("their ")) if name.startswith("their ") else (PLAYER, name.removeprefix("your "))


def _present(state: State, name: str) -> int:
    if (uid := uid_named(state, name)) is None:
        raise ValueError(f'"{name}" is not on the table')
    return uid
