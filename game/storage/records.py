"""A match as it is stored: its set-up, seed and actions, with the definition of every card it can use.

These shapes are apart from the run-time types, because files written today must open in every later release.
A record is played through today's rules, and its digests show whether those still lead where they did.
"""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.catalog.card_files import MAX_CARDS_IN_FILE, CardSpec, Entry, build
from game.catalog.decks import MAX_DECK_SIZE, Deck
from game.catalog.library import Library
from game.catalog.positions import Position
from game.catalog.problems import quoted
from game.cpu.levels import Level
from game.play.match import Match, Seat, Setup
from game.rules import limits
from game.rules.actions import END_TURN, Action, Attack, Choose, Concede, EndTurn, Mulligan, Play, TakeAether, Use
from game.rules.cards import Card, Realm
from game.rules.engine import IllegalActionError
from game.rules.state import SEATS, HouseRules
from game.rules.version import RULES_VERSION
from game.storage.digests import digest

MAX_ACTIONS = 20_000
_FIRST_LIMITS = {
    "HERO_HEALTH": 30, "MAX_AETHER": 10, "MAX_UNITS": 5, "STARTING_HANDS": (3, 4), "BURN_TURNS": 2, "DESTROY_HEALTH": 3,
    "ABILITIES_PER_ACTION": 200, "TURNS_WITHOUT_FATIGUE": 50, "MAX_TIMES": 999,
}  # fmt: skip

Label = Annotated[str, Meta(max_length=1000)]


class CardRecord(Struct, frozen=True, omit_defaults=True):
    table: dict[str, Any]  # with the keys of a card file
    custom: bool = False


class DeckRecord(Struct, frozen=True):
    id: Label
    name: Label
    realm: Realm
    cards: Annotated[tuple[str, ...], Meta(max_length=MAX_DECK_SIZE)]  # ids, in the order before the shuffle


class SeatRecord(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=1000)]
    deck: DeckRecord
    level: Level | None = None
    hero: Label = ""
    portrait: Label = ""


class ActionRecord(Struct, frozen=True, omit_defaults=True):
    do: Label  # any word, so that an action of a later release stops the replay and does not damage the file
    by: int | None = None  # the card, unit or hero; or the seat that concedes
    target: int | None = None
    at: int | None = None  # a place in the row, or among the options of a choice
    cards: tuple[int, ...] = ()
    digest: Label = ""  # of the position after it; on the last action of each turn, and of the record


class Standing(Struct, frozen=True):
    """All that is known of where a record with no digests should lead."""

    winner: int | None
    turns: int | None = None  # as `turns_played` counts them


class MatchRecord(Struct, frozen=True, omit_defaults=True):
    seats: tuple[SeatRecord, SeatRecord]
    seed: int
    cards: Annotated[tuple[CardRecord, ...], Meta(max_length=2 * MAX_CARDS_IN_FILE)]
    actions: Annotated[tuple[ActionRecord, ...], Meta(max_length=MAX_ACTIONS)]
    house_rules: tuple[str, ...] = ()  # those in force
    position: dict[str, Any] | None = None  # as the engine protocol writes one
    dealt: bool = True
    rules: int = 0  # the RULES_VERSION that it was played under
    digest: Label = ""  # of the position before the first action
    standing: Standing | None = None
    tossed: bool = True


class Replay(NamedTuple):
    """What today's rules make of a record."""

    match: Match | None  # as much of it as replays; None if it cannot even be set up
    problem: str = ""  # why that is not all of it, as a sentence
    certain: bool = True  # whether `match` is known to be what was played


def from_version_1(record: Any, standing: dict[str, Any] | None = None) -> Any:
    """For the migrations of each format that holds a record. Those of version 1 all had the first rules."""
    return record | {"rules": 1, "standing": standing}


def record_of(match: Match) -> MatchRecord:
    setup = match.setup
    first, second = map(_seat_record, setup.seats)
    return MatchRecord(
        seats=(first, second),
        seed=setup.seed,
        cards=tuple(CardRecord(match.library.spec(card).as_table(), card.custom) for card in _usable_cards(match)),
        actions=actions_of(match),
        house_rules=tuple(name for name, holds in msgspec.structs.asdict(setup.rules).items() if holds),
        position=msgspec.json.decode(msgspec.json.encode(setup.position)),
        dealt=setup.dealt,
        tossed=setup.tossed,
        rules=RULES_VERSION,
        digest=digest(match.state_after(0)),
    )


def actions_of(match: Match) -> tuple[ActionRecord, ...]:
    """The one part of a record that changes during a match."""
    records = [_action_record(move.action) for move in match.moves]
    for count, move in enumerate(match.moves, 1):
        after = match.state_after(count)
        if after.active != move.before.active or count == len(records):
            records[count - 1] = msgspec.structs.replace(records[count - 1], digest=digest(after))
    return tuple(records)


def turns_played(match: Match) -> int:
    """By the person, or by the first of two."""
    return match.state.players[min(match.people, default=0)].turns


def match_from(record: MatchRecord) -> Match:
    """Raises ValueError unless all of it replays as it was played."""
    match, problem, _ = replay_of(record)
    if problem or match is None:
        raise ValueError(problem)
    return match


def replay_of(record: MatchRecord) -> Replay:
    try:
        match = _set_up(record)
    except ValueError as error:
        return Replay(None, _problem(record, str(error).partition("\n")[0]))
    if record.digest and record.digest != digest(match.state):
        return Replay(None, _problem(record, "it now begins differently"))
    confirmed, difference = _play(record, match)
    if not difference:
        return Replay(match, certain=bool(record.digest) or _first_rules_hold())
    if record.digest:
        return Replay(match.up_to(confirmed), _problem(record, difference))
    return Replay(match, _problem(record, difference), certain=False)


def _first_rules_hold() -> bool:
    """A record with no digests had those. Their numbers are compared too, since one is so easily changed in passing."""
    return RULES_VERSION == 1 and all(getattr(limits, name) == then for name, then in _FIRST_LIMITS.items())


def _set_up(record: MatchRecord) -> Match:
    library = Library(map(_entry, record.cards))
    first, second = (_seat(seat, library) for seat in record.seats)
    if unknown := set(record.house_rules).difference(HouseRules.__struct_fields__):
        raise ValueError(f"there is no house rule {quoted(min(unknown))}")
    rules = HouseRules(**dict.fromkeys(record.house_rules, True))
    position = None if record.position is None else msgspec.convert(record.position, Position)
    return Match(Setup((first, second), record.seed, rules, position, record.dealt, record.tossed), library)


def _play(record: MatchRecord, match: Match) -> tuple[int, str]:
    """Gives how many actions the digests bear out, and the first thing to differ from the record, if any does."""
    confirmed = 0
    for number, action in enumerate(record.actions, 1):
        turn = match.state.players[match.state.active].turns
        try:
            match.do(_action(action))
        except IllegalActionError as error:
            return confirmed, f"action {number} cannot be played ({error})"
        if action.digest == "":
            continue
        if action.digest != digest(match.state):
            return confirmed, f"turn {max(1, turn)} now goes differently"
        confirmed = number
    then = record.standing
    if then and (then.winner != match.state.winner or then.turns not in (None, turns_played(match))):
        return confirmed, "it now has another outcome"
    return confirmed, ""


def _problem(record: MatchRecord, difference: str) -> str:
    if record.rules > RULES_VERSION:
        return f"It was played under the rules of a newer version, and {difference}."
    if record.rules < RULES_VERSION:
        return f"It was played under earlier rules, and {difference}."
    return f"It is from other rules, or its file was altered: {difference}."


def lend_pictures(library: Library, match: Match) -> None:
    """A record holds no picture of the player's, so each custom card borrows that of today's card with its id."""
    for card in match.library:
        if card.custom and (today := library.find(card.id)):
            card.picture = today.picture


def _usable_cards(match: Match) -> list[Card]:
    """In the library's order, on which the meaning of a plural can depend."""
    waiting, found = list(_starting_cards(match)), set()
    while waiting:
        if (card := waiting.pop()).id not in found:
            found.add(card.id)
            waiting += [*card.can_make, card.described_by or card]
    return [card for card in match.library if card.id in found]


def _starting_cards(match: Match) -> Iterator[Card]:
    for seat in match.setup.seats:
        yield from seat.deck.cards
    if position := match.setup.position:
        # A dealt match replaces the position's decks, whose cards must be known all the same.
        yield from map(match.library.named, position.p1.deck + position.p2.deck)
    for player in match.start.players:
        pieces = (*player.hand, *player.units, player.weapon, player.relic, match.start.world, player.power)
        yield from (*player.fallen, *(piece.card for piece in player.treasures))
        yield from (piece.card for piece in pieces if piece)


def _entry(record: CardRecord) -> Entry:
    try:
        entry = build(msgspec.convert(record.table, CardSpec), "the match")
    except ValueError as error:
        raise ValueError(f"card {quoted(str(record.table.get('name', '')))}: {error}") from error
    entry.card.custom = record.custom
    return entry


def _seat_record(seat: Seat) -> SeatRecord:
    deck = DeckRecord(seat.deck.id, seat.deck.name, seat.deck.realm, tuple(card.id for card in seat.deck.cards))
    return SeatRecord(seat.name, deck, seat.level, seat.hero, seat.portrait)


def _seat(record: SeatRecord, library: Library) -> Seat:
    try:
        cards = tuple(library[card_id] for card_id in record.deck.cards)
    except KeyError as error:
        raise ValueError(f"the card {quoted(error.args[0])} has no definition") from error
    deck = Deck(record.deck.id, record.deck.name, record.deck.realm, "", cards)
    return Seat(record.name, deck, record.level, record.hero, record.portrait)


def _action_record(action: Action) -> ActionRecord:
    match action:
        case Play(card, target, at):
            return ActionRecord("play", card, target, at)
        case Use(unit, target):
            return ActionRecord("use", unit, target)
        case Attack(attacker, target):
            return ActionRecord("attack", attacker, target)
        case EndTurn():
            return ActionRecord("end")
        case Mulligan(cards):
            return ActionRecord("mulligan", cards=cards)
        case Choose(index):
            return ActionRecord("choose", at=index)
        case TakeAether():
            return ActionRecord("take")
        case Concede(seat):
            return ActionRecord("concede", seat)


def _action(record: ActionRecord) -> Action:
    match record:
        case ActionRecord("play", int(card)):
            return Play(card, record.target, record.at)
        case ActionRecord("use", int(unit)):
            return Use(unit, record.target)
        case ActionRecord("attack", int(attacker), int(target)):
            return Attack(attacker, target)
        case ActionRecord("end"):
            return END_TURN
        case ActionRecord("mulligan"):
            return Mulligan(record.cards)
        case ActionRecord("choose", at=int(index)):
            return Choose(index)
        case ActionRecord("take"):
            return TakeAether()
        case ActionRecord("concede", seat) if seat is None or seat in SEATS:
            return Concede(seat)
    raise IllegalActionError(f"{quoted(record.do)} is unknown, or does not say who acts")
