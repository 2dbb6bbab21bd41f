"""Which characters a description in card text means."""

from game.rules.abilities import Side, Status, Target, Who
from game.rules.resolution import Source
from game.rules.state import Character, State, Unit

_SEATS_OF: dict[Side, tuple[tuple[int, ...], ...]] = {
    "any": ((0, 1), (1, 0)),
    "friendly": ((0,), (1,)),
    "enemy": ((1,), (0,)),
}
"""The seats that a side covers, as seen from seat 0 and from seat 1."""


def qualifies(character: Character, who: Who, seat: int, source_uid: int) -> bool:
    """Whether the character fits, for a card `source_uid` that calls `seat` "you"."""
    if not (who.units if type(character) is Unit else who.heroes):
        return False
    if who.side != "any" and (character.seat == seat) != (who.side == "friendly"):
        return False
    if who.other and character.uid == source_uid:
        return False
    if who.status and not _has_status(character, who.status):
        return False
    if who.keyword and who.keyword not in character.keywords:
        return False
    return not who.stats or all(bounds.hold(getattr(character, stat)) for stat, bounds in who.stats)


def _has_status(character: Character, status: Status) -> bool:
    match status:
        case "burning":
            return character.burn > 0
        case "frozen":
            return character.frozen > 0
        case "voided":
            return character.void
        case "damaged":
            return character.health < character.max_health
        case "silenced":
            return character.silenced


def everyone(state: State, who: Who, seat: int, source_uid: int) -> list[Character]:
    """All who fit, friends first, each side's hero before its units."""
    found: list[Character] = []
    for side in _SEATS_OF[who.side][seat]:
        if who.heroes:
            found.append(state.players[side].hero)
        if who.units:
            found += state.players[side].units
    if who.other or who.status or who.keyword or who.stats:
        return [character for character in found if qualifies(character, who, seat, source_uid)]
    return found


def choices(state: State, choice: Target, source_uid: int) -> list[Character]:
    """Whom the active player may choose (R15)."""
    return [each for each in everyone(state, choice.who, state.active, source_uid) if "stealth" not in each.keywords]


def neighbours(state: State, middle: Character | Source | None) -> list[Character]:
    if not isinstance(middle, Unit) or middle.gone:
        return []
    row = state.players[middle.seat].units
    place = place_of(row, middle)
    return [*row[max(0, place - 1) : place], *row[place + 1 : place + 2]]


def place_of(row: list[Unit], unit: Unit) -> int:
    return row.index(unit)
