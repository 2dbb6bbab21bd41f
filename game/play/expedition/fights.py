"""The match at a stop: what the leg, the tier and the realm add up to, and what its result changes."""

from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from game.catalog.decks import Deck
from game.catalog.positions import PlacedSide, Position
from game.cpu.levels import Level
from game.play.campaign.content import campaign_content
from game.play.expedition import offers
from game.play.expedition.content import Content
from game.play.expedition.route import Stop
from game.play.expedition.run import Run, Task
from game.play.expedition.steps import BOSS_HEALING, give_up, healing
from game.play.expedition.tables import StopKind
from game.play.match import Match, Seat, toss
from game.rules.cards import Card
from game.rules.state import BALANCED_RULES

COINS: dict[StopKind, int] = {"fight": 20, "elite": 35, "boss": 50}


class Foe(Struct, frozen=True):
    deck: Deck  # before any of it gives way to rabble
    level: Level
    health: int
    rabble: int
    units: tuple[Card, ...]
    treasures: tuple[Card, ...]
    power: Card | None = None
    world: Card | None = None

    @property
    def shown(self) -> list[Card]:
        """All that it starts with."""
        return [card for card in (self.world, self.power, *self.treasures, *self.units) if card]


class Spoils(Struct, frozen=True):
    coins: int
    healed: int


def foe_at(stop: Stop, run: Run, content: Content) -> Foe:
    """For a stop of the leg that the run is on."""
    plans, land, named = content.road.leg, content.lands[run.leg.realm], content.library.named
    strength = plans[min(run.leg_index, len(plans) - 1)].strength(stop.kind)
    for tier in content.tiers[: run.tier]:
        strength += tier.strength(stop.kind)
    decks = campaign_content().decks
    foe = Foe(
        decks.get(stop.subject) or decks[land.fights[0]],
        strength.level or "normal",
        max(1, strength.health),
        max(0, strength.rabble),
        tuple(map(named, strength.units)),
        (*content.cards([stop.treasure]), *map(named, strength.treasures)),
    )
    return replace(foe, power=named(land.power), world=named(land.world)) if stop.kind == "boss" else foe


def start_match(run: Run, content: Content, opponent: str = "", portrait: str = "") -> Match:
    """The opponent's name and portrait are on the realm's map, which only the screen reads."""
    run.due("fight")
    foe, champion = foe_at(run.stop, run, content), campaign_content().story.champions[run.champion]
    deck = Deck("expedition", "Expedition", run.champion, "", tuple(content.cards(sorted(run.deck))))
    own = Seat("You", deck, None, champion.name, champion.portrait)
    other = Seat(opponent or foe.deck.name, _diluted(foe, run, content), foe.level, opponent, portrait)
    own_side = PlacedSide(
        health=run.health,
        max_health=run.max_health,
        power=content.champions[run.champion].power,
        treasures=[card.name for card in content.cards(run.treasures)],
    )
    other_side = PlacedSide(
        health=foe.health,
        power=foe.power.name if foe.power else None,
        treasures=[card.name for card in foe.treasures],
        units=[card.name for card in foe.units],
    )
    setup = toss(own, other, run.dice("match").getrandbits(63), BALANCED_RULES)
    first, second = (own_side if seat is own else other_side for seat in setup.seats)
    position = Position(world=foe.world.name if foe.world else None, p1=first, p2=second)
    return Match(replace(setup, position=position), content.library_with(run.deck))


def settle(run: Run, match: Match, content: Content) -> Spoils | None:
    """Anything but a win ends the run."""
    run.due("fight")
    seat, stop = match.people[0], run.stop
    if match.state.winner != seat:
        run.health = 0
        give_up(run)
        return None
    run.health = max(1, min(run.max_health, match.state.players[seat].hero.health))
    if run.is_at_the_end:
        run.outcome, run.tasks = "won", []
        return Spoils(0, 0)
    spoils = Spoils(COINS[stop.kind], healing(run, BOSS_HEALING, content) if stop.kind == "boss" else 0)
    run.coins += spoils.coins
    run.heal(spoils.healed)
    run.tasks = [offers.bundles(run, content, fine=stop.kind != "fight")]
    if stop.kind == "elite":
        run.tasks.insert(0, offers.treasures(run, content, first=stop.treasure))
    elif stop.kind == "boss":
        run.tasks = [offers.treasures(run, content, "legendary"), *run.tasks, Task("onward")]
    return spoils


def _diluted(foe: Foe, run: Run, content: Content) -> Deck:
    cards = [content.library[card.id] for card in foe.deck.cards]
    places = run.dice("rabble").sample(range(len(cards)), min(foe.rabble, len(cards)))
    for place, name in zip(places, cycle(content.road.rabble)):
        cards[place] = content.library.named(name)
    return replace(foe.deck, cards=tuple(cards))
