"""Plays seeded matches until they have shown all that the rules can do, and writes them down with what happened.

Run it on a release's own code, once; tests/storage/test_pinned.py then holds every later version to the result:

    PYTHONPATH=UNPACKED_RELEASE python build/pin_matches.py tests/storage/released/pinned-VERSION.json.xz
"""

import json
import lzma
import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from game.catalog.card_files import read_card_file, read_tables
from game.catalog.decks import Deck
from game.catalog.library import Library, built_in
from game.catalog.positions import Position
from game.folders import CARDS
from game.play.match import Match, Seat, Setup
from game.rules import events, state
from game.rules.actions import END_TURN, Attack, Concede, Mulligan
from game.rules.cards import Card
from game.rules.legal import legal_actions
from game.storage.records import record_of

Fields = Mapping[str, Sequence[str]]

_MATCHES_TRIED = 600
_CACHES = ("watched", "has_passives", "has_auras")  # how the core saves time is no part of the rules
_ENDLESS_CARD = {"name": "Endless Moth", "type": "unit", "cost": 0, "attack": 1, "health": 1}
_ENDLESS_TEXT = "On Play: Deal 1 damage to this unit. On Death: Summon an Endless Moth. Deal 1 damage to all units."


def plain(value: Any, fields: Fields) -> Any:
    """As JSON holds it, with only those fields of each kind of Struct."""
    if isinstance(value, msgspec.Struct):
        kind = type(value).__name__
        return {"kind": kind} | {name: plain(getattr(value, name), fields) for name in fields[kind]}
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, list | tuple):
        return [plain(each, fields) for each in value]
    return value.id if isinstance(value, Card) else value


def shown_by(match: Match) -> set[str]:
    """Each kind of event, card, ability and house rule that the match puts to use."""
    shown = {f"rule {name}" for name, holds in msgspec.structs.asdict(match.setup.rules).items() if holds}
    for event in match.events:
        shown.add(f"event {type(event).__name__}")
        match event:
            case events.CardPlayed(card=card) | events.UnitEntered(card=card) | events.CardAdded(card=card):
                shown.add(f"card {card}")
            case events.AbilityStarted(card=card, heading=heading):
                shown.add(f"ability {card} {heading}")
            case events.Damaged(cause=cause) | events.AetherChanged(cause=cause):
                shown.add(f"cause {cause}")
            case events.GameEnded(winner=winner):
                shown.add(f"winner {winner}")
    return shown


def every_card() -> Library:
    return built_in().with_cards(read_card_file(CARDS / "campaign" / "tokens.toml")[0])


def _fields() -> Fields:
    kinds = [each for each in (vars(state) | vars(events)).values() if isinstance(each, type(msgspec.Struct))]
    return {kind.__name__: [name for name in kind.__struct_fields__ if name not in _CACHES] for kind in kinds}


def _random_match(seed: int, library: Library, cards: list[Card]) -> Match:
    chance = random.Random(seed)
    first, second = (Seat(name, Deck(name, name, "veil", "", tuple(chance.sample(cards, 20)))) for name in "AB")
    rules = state.HouseRules(**{name: chance.random() < 0.3 for name in state.HouseRules.__struct_fields__})
    match = Match(Setup((first, second), seed, rules), library)
    while match.state.winner is None:
        actions = legal_actions(match.state)
        spending = [each for each in actions if each != END_TURN and not isinstance(each, Attack)]
        if match.state.phase == "mulligan":
            match.do(Mulligan(tuple(piece.uid for piece in match.state.players[match.state.active].hand[:2])))
        else:
            match.do(chance.choice(spending if spending and chance.random() < 0.8 else actions))
    return match


def _staged_matches(library: Library) -> Iterator[Match]:
    """What chance does not bring: an endless chain, a concession, and a draw at the limit of turns."""
    seats = (Seat("A", Deck("A", "A", "veil", "", ())), Seat("B", Deck("B", "B", "veil", "", ())))
    library = library.with_cards(read_tables([_ENDLESS_CARD | {"text": _ENDLESS_TEXT}], "pinned")[0])
    burning = {"burn": 2, "units": [{"name": "Soot Newt", "burn": 1, "frozen": True}]}
    position = msgspec.convert({"p1": {"hand": ["Endless Moth"]}, "p2": burning}, Position)
    match = Match(Setup(seats, 0, position=position, dealt=False), library)
    match.do(legal_actions(match.state)[0])
    match.do(END_TURN)
    match.do(Concede())
    yield match
    match = Match(Setup(seats, 0, state.HouseRules(no_fatigue=True), position, dealt=False), library)
    while match.state.winner is None:
        match.do(END_TURN)
    yield match


def _covering(matches: list[Match]) -> Iterator[Match]:
    """Few of them, which show all that the rest do."""
    waiting = {match: shown_by(match) for match in matches}
    while True:
        best = max(waiting, key=lambda match: len(waiting[match]))
        if not (new := waiting[best]):
            return
        yield best
        waiting = {match: shown - new for match, shown in waiting.items()}


def main(target: Path) -> None:
    library, fields = every_card(), _fields()
    cards = [card for card in library if not (card.token and built_in().find(card.id))]
    tried = [_random_match(seed, library, cards) for seed in range(_MATCHES_TRIED)]
    pinned = {
        "events": [kind.__name__ for kind in events.Event.__subclasses__()],
        "cards": [card.id for card in library],
        "house_rules": state.HouseRules.__struct_fields__,
        "fields": fields,
        "matches": [
            {
                "record": msgspec.to_builtins(record_of(match)),
                "events": plain(match.events, fields),
                "state": plain(match.state, fields),
            }
            for match in (*_staged_matches(library), *_covering(tried))
        ],
    }
    with target.open("xb") as file:  # what is pinned is never written over
        file.write(lzma.compress(json.dumps(pinned).encode()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
