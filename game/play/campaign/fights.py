"""A duel or a boss: what the map, the ladder and the twist add up to, and what its result changes."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from game.catalog.decks import Deck
from game.catalog.library import Library
from game.catalog.positions import Position
from game.catalog.problems import CatalogError
from game.play.campaign.atlas import Place
from game.play.campaign.content import Content, HeadStart
from game.play.campaign.journey import Journey
from game.play.campaign.rewards import Prize, clear
from game.play.match import Match, Seat, toss
from game.rules.cards import Card

_WORLD_KEEPER = "Seat of Power"  # brings back the World that lies among its owner's fallen


class Advantage(Struct, frozen=True):
    title: str
    text: str
    cards: tuple[Card, ...]


class Fight(Struct, frozen=True):
    place: Place
    deck: Deck
    world: Card | None
    opponent: HeadStart
    player: HeadStart
    advantages: tuple[Advantage, ...]  # all but the two heroes' Health, and the boons
    boons: tuple[Card, ...] = ()


def fight_at(place: Place, journey: Journey, content: Content) -> Fight:
    """Raises CatalogError if the place names a deck, twist or World that is not there."""
    library = content.library
    rung = content.ladder[min(len(journey.shards), len(content.ladder) - 1)]
    boss = rung.boss + HeadStart(rung.against.get(journey.home, 0))
    opponent, player = (boss, rung.ally) if place.kind == "boss" else (rung.duel, HeadStart())
    advantages = [
        Advantage(title, f"{who} with {_in_words(start)}.", _cards(start.card_names, library))
        for title, who, start in (("Head Start", "They start", opponent), ("On Your Side", "You start", player))
        if start.card_names
    ]
    if place.twist:
        twist = content.twist(place.twist)
        opponent, player = opponent + twist.opponent, player + twist.player
        cards = _cards(twist.opponent.card_names + twist.player.card_names, library)
        advantages.insert(0, Advantage(f"Twist: {twist.name}", twist.text, cards))
    if world := _world(place, library):
        text, cards = "In play from the start, for both players.", (world,)
        if place.kind == "boss":
            opponent += HeadStart(treasures=(_WORLD_KEEPER,), fallen=(world.name,))
            text += " If you replace it, it is back after the boss's next turn."
            cards += (library.named(_WORLD_KEEPER),)
        advantages.insert(0, Advantage(f"World: {world.name}", text, cards))
    boons = boons_of(journey, content)
    player += HeadStart(journey.vigour, treasures=tuple(card.name for card in boons))
    return Fight(place, content.deck(place.deck), world, opponent, player, tuple(advantages), boons)


def boons_of(journey: Journey, content: Content) -> tuple[Card, ...]:
    return tuple(content.boons[realm] for realm in journey.shards if realm in content.boons)


def start_match(fight: Fight, journey: Journey, content: Content) -> Match:
    place, library, champion = fight.place, content.library, content.story.champions[journey.home]
    deck = _with_extras(journey.playing_deck(library), fight.player, library)
    own = Seat("You", deck, None, champion.name, champion.portrait)
    deck = _with_extras(fight.deck, fight.opponent, library)
    other = Seat(place.opponent or deck.name, deck, place.level, place.opponent, place.portrait)
    setup = toss(own, other, journey.dice("match").getrandbits(63), journey.rules)
    first, second = ((fight.player if seat is own else fight.opponent).placed() for seat in setup.seats)
    position = Position(world=fight.world.name if fight.world else None, p1=first, p2=second)
    return Match(replace(setup, position=position), library)


def was_won(match: Match) -> bool:
    return match.state.winner in match.people


def settle(journey: Journey, place: Place, library: Library, *, won: bool) -> Prize | None:
    """Count the result. Anything but a win costs nothing and gives nothing."""
    if not won:
        journey.losses += 1
        return None
    journey.wins += 1
    return clear(journey, place, library)


def _world(place: Place, library: Library) -> Card | None:
    world = library.named(place.world) if place.world else None
    if world and world.type != "world":
        raise CatalogError(f'"{world.name}" is a {world.type}, not a World')
    return world


def _with_extras(deck: Deck, start: HeadStart, library: Library) -> Deck:
    return replace(deck, cards=(*deck.cards, *map(library.named, start.deck)))


def _cards(names: list[str], library: Library) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(map(library.named, names)))


def _in_words(start: HeadStart) -> str:
    in_play = tuple(name for name in (start.relic, start.weapon, *start.treasures, *start.units) if name)
    parts = [
        f"{', '.join(name + f' ×{copies}' * (copies > 1) for name, copies in Counter(names).items())} {where}"
        for names, where in ((in_play, "in play"), (start.hand, "in hand"), (start.deck, "in the deck"))
        if names
    ]
    return " and ".join(parts)
