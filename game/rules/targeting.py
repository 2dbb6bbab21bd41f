"""Which characters a description in card text means."""

from typing import assert_never

from msgspec.structs import replace

from game.rules.abilities import Ability, Bounds, Side, Stat, Status, Target, Who
from game.rules.pending import Source
from game.rules.state import Character, Piece, State, Unit

SEATS_OF: dict[Side, tuple[tuple[int, ...], ...]] = {
    "any": ((0, 1), (1, 0)),
    "friendly": ((0,), (1,)),
    "enemy": ((1,), (0,)),
}
"""The seats that a side covers, as seen from seat 0 and from seat 1."""


def qualifies(character: Character, who: Who, seat: int, source_uid: int) -> bool:
    """Whether the character fits, for a card `source_uid` that calls `seat` "you". See `compared` for `versus`."""
    if not (who.units if type(character) is Unit else who.heroes):
        return False
    if who.side != "any" and (character.seat == seat) != (who.side == "friendly"):
        return False
    if who.other and character.uid == source_uid:
        return False
    if who.status and not _has_status(character, who.status):
        return False
    if (who.keyword and who.keyword not in character.keywords) or (who.without and who.without in character.keywords):
        return False
    if (who.tribe or who.not_tribe or who.heading) and not _is_of_kind(character, who):
        return False
    return not who.stats or all(bounds.hold(stat_of(character, stat)) for stat, bounds in who.stats)


def _is_of_kind(character: Character, who: Who) -> bool:
    if not isinstance(character, Unit):
        return not who.tribe and not who.heading
    card = character.card
    if (who.tribe and not card.is_a(who.tribe)) or (who.not_tribe and card.is_a(who.not_tribe)):
        return False
    if who.heading == "echo":
        return card.script.echo and not character.silenced
    return not who.heading or any(ability.heading == who.heading for ability in abilities_of(character))


def abilities_of(unit: Unit) -> tuple[Ability, ...]:
    return unit.abilities if unit.silenced else unit.card.script.abilities + unit.abilities


def stat_of(character: Character, stat: Stat) -> int:
    if stat == "cost":
        return character.card.cost if isinstance(character, Unit) else 0
    return character.attack if stat == "attack" else character.health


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
        case "undamaged":
            return character.health >= character.max_health
        case "shielded":
            return "shield" in character.traits
        case "spent":
            return character.attacked
        case "new":
            return isinstance(character, Unit) and character.new
    assert_never(status)


def compared(state: State, who: Who, source: Source, seat: int) -> Who:
    """With "less Attack than this" turned into a number."""
    if who.versus is None:
        return who
    stat, way = who.versus
    if stat == "cost":
        own = source.card.cost
    elif isinstance(source, Unit):
        own = stat_of(source, stat)
    elif source.card.type == "unit":  # still in the hand
        own = getattr(source.card, stat) + (getattr(source.changes, stat) if source.changes else 0)
    else:
        own = stat_of(state.players[seat].hero, stat)
    bounds = Bounds(high=own - 1) if way == "less" else Bounds(own + 1)
    return replace(who, versus=None, stats=(*who.stats, (stat, bounds)))


def everyone(state: State, who: Who, seat: int, source_uid: int) -> list[Character]:
    """All who fit, friends first, each side's hero before its units."""
    found: list[Character] = []
    for side in SEATS_OF[who.side][seat]:
        if who.heroes:
            found.append(state.players[side].hero)
        if who.units:
            found += state.players[side].units
    if who.status or who.keyword or who.stats or who.tribe or who.not_tribe or who.without or who.heading:
        fitting = []
        for character in found:
            if qualifies(character, who, seat, source_uid):
                fitting.append(character)
        return fitting
    if who.other:
        for place, character in enumerate(found):
            if character.uid == source_uid:
                del found[place]
                break
    return found


def choices(state: State, choice: Target, source_uid: int) -> list[Character]:
    """Whom the active player may choose (R15)."""
    seat, who = state.active, choice.who
    if who.versus and (source := own_card(state, source_uid)):
        who = compared(state, who, source, seat)
    choosable = []
    for each in everyone(state, who, seat, source_uid):
        if "stealth" not in each.keywords and (not each.traits or may_choose(each, seat)):
            choosable.append(each)
    return choosable


def may_choose(character: Character, seat: int) -> bool:
    return "stealth" not in character.keywords and (character.seat == seat or "elusive" not in character.traits)


def fixtures(state: State, seat: int) -> list[Piece]:
    """The cards in play that work for the seat and are not units."""
    player = state.players[seat]
    return [piece for piece in (player.power, *player.treasures, player.weapon, player.relic, state.world) if piece]


def own_card(state: State, uid: int) -> Source | None:
    """Among those that the active player holds, controls or shares."""
    player = state.players[state.active]
    cards: tuple[Source, ...] = (*player.units, *fixtures(state, state.active), *player.hand)
    return next((card for card in cards if card.uid == uid), None)


def neighbours(state: State, middle: Character | Source | None) -> list[Character]:
    if not isinstance(middle, Unit) or middle.gone:
        return []
    row = state.players[middle.seat].units
    place = place_of(row, middle)
    return [*row[max(0, place - 1) : place], *row[place + 1 : place + 2]]


def last_neighbours(state: State, middle: Character | Source | None) -> list[Character]:
    """Its neighbours, or if it has died, those it had that are still in play."""
    if isinstance(middle, Unit) and middle.gone:
        return [unit for uid in middle.last_neighbours if (unit := state.character(uid))]
    return neighbours(state, middle)


def opposite(state: State, source: Source) -> list[Character]:
    if not isinstance(source, Unit) or source.gone:
        return []
    place = place_of(state.players[source.seat].units, source)
    return [*state.players[1 - source.seat].units[place : place + 1]]


def place_of(row: list[Unit], unit: Unit) -> int:
    return row.index(unit)
