"""Choosing at an event. Its effect is card text, which the rules resolve on a table with only the hero and the deck."""

from collections import Counter

from msgspec import Struct

from game.catalog.positions import PlacedSide, Position, set_up
from game.play.expedition import offers
from game.play.expedition.content import EFFECT_HEADING, Content
from game.play.expedition.run import Run, Task
from game.play.expedition.tables import Event, Option
from game.rules.abilities import Damage
from game.rules.actions import Use
from game.rules.cards import Card
from game.rules.engine import apply
from game.rules.walking import parts_of_type

_FORGOTTEN = Event(
    "An Empty Clearing",
    "veil-wisp",
    "Whatever was here has moved on.",
    (Option("Rest a While", "It is quiet.", "Heal your hero for 5."), Option("Search", "A few coins.", coins=15)),
)


class Consequence(Struct, frozen=True):
    health: int
    max_health: int
    coins: int
    gained: tuple[Card, ...]


def event_at(run: Run, content: Content) -> Event:
    """A save may name one that this release lacks."""
    return content.events.get(run.stop.subject, _FORGOTTEN)


def effect_of(option: Option, content: Content) -> Card | None:
    """With the cards that it names."""
    if not option.effect:
        return None
    entry = content.effect_card(option.effect)
    return content.library_with((), entry)[entry.card.id]


def in_words(option: Option, content: Content) -> str:
    effect = effect_of(option, content)
    parts = [
        f"Pay {-option.coins} coins." * (option.coins < 0),
        effect.text.removeprefix(EFFECT_HEADING) if effect else "",
        f"Gain {option.coins} coins." * (option.coins > 0),
        "Choose a treasure." * option.treasure,
        "Choose a bundle of cards." * option.bundle,
        *(
            f"{verb} {'a card' if count == 1 else f'{count} cards'}." * bool(count)
            for verb, count in (("Upgrade", option.upgrade), ("Remove", option.remove))
        ),
    ]
    return " ".join(filter(None, parts)) or "Nothing happens."


def harm_of(option: Option, content: Content) -> int:
    """The most Health that it can cost."""
    effect = effect_of(option, content)
    return sum(part.amount for part in parts_of_type(effect.script, Damage)) if effect else 0


def obstacle_to(option: Option, run: Run, content: Content) -> str | None:
    if run.coins + option.coins < 0:
        return f"You need {-option.coins} coins."
    return "You might not survive it." if harm_of(option, content) >= run.health else None


def choose(run: Run, index: int, content: Content) -> Consequence:
    run.due("event")
    option = event_at(run, content).option[index]
    if obstacle := obstacle_to(option, run, content):
        raise ValueError(obstacle)
    health, max_health = run.health, run.max_health
    gained = _resolve(option.effect, run, content) if option.effect else []
    run.coins += option.coins
    run.tasks[:1] = [
        *[Task("remove")] * option.remove,
        *[Task("upgrade")] * option.upgrade,
        *([offers.treasures(run, content)] if option.treasure else []),
        *([offers.bundles(run, content, fine=True)] if option.bundle else []),
    ]
    return Consequence(run.health - health, run.max_health - max_health, option.coins, tuple(gained))


def _resolve(text: str, run: Run, content: Content) -> list[Card]:
    """Gives the cards that joined the deck."""
    entry, before = content.effect_card(text), content.cards(run.deck)
    side = PlacedSide(
        health=run.health, max_health=run.max_health, power=entry.card.name, deck=[card.name for card in before]
    )
    state = set_up(Position(p1=side), content.library_with(run.deck, entry), run.dice("event").getrandbits(63))
    player = state.players[0]
    assert player.power
    apply(state, Use(player.power.uid))
    run.health, run.max_health = max(1, player.hero.health), player.hero.max_health
    old, new = Counter(card.id for card in before), Counter(card.id for card in player.deck)
    for card_id in (old - new).elements():
        run.deck.remove(card_id)
    gained = sorted((new - old).elements())
    run.deck += gained
    return content.cards(gained)
