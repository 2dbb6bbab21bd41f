"""`aetherion engine`: the rules core over standard input and output, one JSON value a line."""

import argparse
import codecs
import sys
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO, get_args

import msgspec
from msgspec import Struct, field

from game.catalog.card_files import read_tables
from game.catalog.deck_code import CODE
from game.catalog.decks import Deck, built_in_decks, deck_problems, find_deck, legal_cards, starter_decks
from game.catalog.library import Library, built_in
from game.catalog.positions import Position, set_up
from game.catalog.problems import CatalogError, one_of, quoted
from game.catalog.tables import plainly
from game.catalog.typed_text import MAX_FILE_BYTES
from game.cli.arguments import Commands
from game.cli.notation import SEAT_NAMES, NotationError, read_action, write_action, write_state
from game.cli.player_files import PlayerFiles, note, saved_deck_called
from game.cpu.levels import LEVELS, choose
from game.rules.cards import Card
from game.rules.engine import IllegalActionError, apply, new_match
from game.rules.events import Event
from game.rules.legal import legal_actions
from game.rules.secrecy import seen_by
from game.rules.state import OFFICIAL_RULES, PRESETS, HouseRules, State
from game.rules.view import view_of
from game.storage.collection import examined_saved, parse_any_deck

Reply = dict[str, Any]


class RequestError(ValueError):
    pass


class _Request(Struct, tag_field="op", tag=str.lower):
    pass


class _Start(_Request, kw_only=True):
    seed: int = 0
    rules: HouseRules | str = OFFICIAL_RULES
    cards: list[Any] = field(default_factory=list)

    @property
    def house_rules(self) -> HouseRules:
        if isinstance(self.rules, HouseRules):
            return self.rules
        if (preset := PRESETS.get(self.rules.strip().lower())) is None:
            raise RequestError(f"There are no rules called {quoted(self.rules)}; name {one_of(PRESETS)}")
        return preset


class New(_Start):
    decks: tuple[str | list[str], str | list[str]]


class Setup(_Start):
    position: Position = field(default_factory=Position)


class Act(_Request):
    action: str


class Think(_Request):
    level: str


class Undo(_Request):
    pass


class View(_Request):
    player: str | None = None


class Cards(_Request):
    pass


class Decks(_Request):
    pass


Request = New | Setup | Act | Think | Cards | Decks | Undo | View
_OPS = [kind.__struct_config__.tag for kind in get_args(Request)]


def _read_request(line: bytes) -> Request:
    if len(line) > MAX_FILE_BYTES:
        raise RequestError(f"A request is at most {MAX_FILE_BYTES // 10**6} MB")
    try:
        written = _without_nulls(msgspec.json.decode(line))
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RequestError(f"A request is one JSON object on one line: {error}") from error
    except RecursionError as error:
        raise RequestError("The request is nested too deeply") from error
    op = written.get("op") if isinstance(written, dict) else None
    if not isinstance(op, str) or (op := op.strip().lower()) not in _OPS:
        raise RequestError(f'A request is a JSON object whose "op" is {one_of(map(str, _OPS))}')
    try:
        request: Request = msgspec.convert(written | {"op": op}, Request)
    except msgspec.ValidationError as error:
        raise RequestError(f"Bad request: {plainly(error)}") from error
    return request


def _without_nulls(value: Any) -> Any:
    """A key that is null counts as left out."""
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value] if isinstance(value, list) else value


class Session:
    def __init__(self, library: Library | None = None, saved_decks: Sequence[Deck] = ()) -> None:
        """By default it knows only what is built in, so that a request means the same on every machine."""
        self._library = library or built_in()
        self._saved_decks = saved_decks
        self._state: State | None = None
        self._earlier: list[State] = []  # before each action
        self._events: list[Event] = []  # of the latest request that changed the match

    def answer(self, line: bytes) -> Reply:
        try:
            return {"ok": True} | self._do(_read_request(line))
        except (RequestError, CatalogError, NotationError, IllegalActionError) as error:
            return {"ok": False, "error": str(error)}

    def _do(self, request: Request) -> Reply:
        match request:
            case New():
                library = self._library_for(request)
                decks = [self._deck(deck, library, seat) for seat, deck in enumerate(request.decks, 1)]
                return self._begin(*new_match(decks, request.seed, request.house_rules))
            case Setup():
                return self._begin(
                    set_up(request.position, self._library_for(request), request.seed, request.house_rules), []
                )
            case Act():
                return self._act(request.action)
            case Undo():
                return self._undo()
            case View():
                return self._view(request.player)
            case Think():
                return {"action": self._think(request.level)}
            case Cards():
                return {"cards": [self._library.spec(card).as_table() for card in self._library]}
            case Decks():
                legal = [deck for deck in self._saved_decks if not deck_problems(deck.cards)]
                return {"decks": {deck.name: _names(deck) for deck in (*built_in_decks(), *legal, *starter_decks())}}

    def _begin(self, state: State, events: list[Event]) -> Reply:
        self._earlier = []
        return self._reach(state, events)

    def _reach(self, state: State, events: list[Event]) -> Reply:
        self._state, self._events = state, events
        return _report(state, events)

    def _act(self, action: str) -> Reply:
        before = self._running()
        state = before.clone()
        events = apply(state, read_action(state, action))
        self._earlier.append(before)
        return self._reach(state, events)

    def _undo(self) -> Reply:
        self._match()
        if not self._earlier:
            raise RequestError("There is no action to undo")
        return self._reach(self._earlier.pop(), [])

    def _view(self, player: str | None) -> Reply:
        state = self._match()
        name = SEAT_NAMES[state.active] if player is None else player.strip().lower()
        if name not in SEAT_NAMES[:2]:
            raise RequestError(f'There is no player {quoted(name)}; the players are "p1" and "p2"')
        view = view_of(state, SEAT_NAMES.index(name))
        events = [known for event in self._events if (known := seen_by(event, view.seat))]
        reply = _report(view.state, events) | {"own_deck": [card.name for card in view.own_deck]}
        return reply if view.seat == state.active else reply | {"legal": []}

    def _match(self) -> State:
        if self._state is None:
            raise RequestError('There is no match yet; send "new" or "setup" first')
        return self._state

    def _running(self) -> State:
        if (state := self._match()).winner is not None:
            raise RequestError("The match is over")
        return state

    def _think(self, name: str) -> str:
        level = next((level for level in LEVELS if level == name.strip().lower()), None)
        if level is None:
            raise RequestError(f"There is no level {quoted(name)}; the levels are {', '.join(LEVELS)}")
        state = self._running()
        return write_action(state, choose(view_of(state, state.active), level))

    def _library_for(self, request: _Start) -> Library:
        entries, problems = read_tables(request.cards, "cards", strict=True)
        if problems:
            raise CatalogError(*problems)
        return self._library.with_cards(entries) if entries else self._library

    def _deck(self, deck: str | list[str], library: Library, number: int) -> tuple[Card, ...]:
        try:
            return legal_cards(_names(self._find(deck, library)) if isinstance(deck, str) else deck, library)
        except CatalogError as error:
            raise RequestError(f"Deck {number}: {'; '.join(error.problems)}") from error

    def _find(self, written: str, library: Library) -> Deck:
        """By its name, or else from its code or its text. A request never names a file."""
        try:
            return find_deck(written, starter_decks())
        except CatalogError:
            if saved := saved_deck_called(written, self._saved_decks):
                deck, problems = examined_saved(saved, library)
            elif CODE.search(written) or "\n" in written.strip() or written.startswith("{"):
                deck, problems = parse_any_deck(written, library)
            else:
                return find_deck(written, built_in_decks())
        if problems:
            raise CatalogError(*problems)
        return deck


def _names(deck: Deck) -> list[str]:
    return [card.name for card in deck.cards]


def _report(state: State, events: list[Event]) -> Reply:
    legal = [write_action(state, action) for action in legal_actions(state)]
    return {"state": write_state(state), "legal": legal, "events": events}


def _requests(source: BinaryIO) -> Iterator[bytes]:
    """Lines that are not blank. Of one over the limit, only enough is kept to tell that it is."""
    while line := source.readline(MAX_FILE_BYTES + 1):
        rest = line
        while len(rest) > MAX_FILE_BYTES and not rest.endswith(b"\n"):
            rest = source.readline(MAX_FILE_BYTES + 1)
        if len(line) > MAX_FILE_BYTES or (line := line.removeprefix(codecs.BOM_UTF8).strip()):
            yield line


def serve(source: BinaryIO, sink: BinaryIO, session: Session | None = None) -> None:
    session = session or Session()
    for line in _requests(source):
        sink.write(msgspec.json.encode(session.answer(line), order="deterministic") + b"\n")
        sink.flush()


def register(commands: Commands) -> None:
    parser = commands.add_parser("engine", help="play over JSON lines, with no window")
    parser.add_argument("--custom-cards", action="store_true", help="also know your own cards and saved decks")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    serve(sys.stdin.buffer, sys.stdout.buffer, _players_session() if options.custom_cards else None)
    return 0


def _players_session() -> Session:
    files = PlayerFiles()
    for problem in files.card_problems:
        note(problem)
    return Session(files.library, files.saved_decks)
