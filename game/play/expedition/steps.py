"""Setting out, walking on, and settling what waits at a stop. A step that is not open raises ValueError."""

from msgspec.structs import replace

from game.play.expedition import offers
from game.play.expedition.content import Content
from game.play.expedition.route import deal_route
from game.play.expedition.run import Offer, Run, Task
from game.rules.cards import Card, Realm

STARTING_COINS = 30
COINS_FOR_PASSING = 10
SMALLEST_DECK = 10
CAMP_HEALING = 35  # per cent of the maximum
BOSS_HEALING = 35


def begin(champion: Realm, tier: int, seed: str, content: Content) -> Run:
    if not 1 <= tier <= len(content.tiers):
        raise ValueError(f"The tiers are 1 to {len(content.tiers)}")
    chosen, tiers, named = content.champions[champion], content.tiers[:tier], content.library.named
    health = starting_health(champion, tier, content)
    names = [name for name, copies in chosen.cards.items() for _ in range(copies)]
    deck = [named(name).id for name in names + [name for each in tiers for name in each.cards]]
    burdens = [named(name).id for each in tiers for name in each.treasures]
    run = Run(seed, champion, tier, deal_route(seed, content), health, health, deck, burdens, STARTING_COINS)
    run.tasks.append(offers.treasures(run, content))
    return run


def starting_health(champion: Realm, tier: int, content: Content) -> int:
    return max(1, content.champions[champion].health + sum(each.health for each in content.tiers[:tier]))


def walk(run: Run, lane: int, content: Content) -> None:
    if run.tasks or lane not in run.ways:
        raise ValueError("That way is not open")
    run.trail[-1].append(lane)
    match kind := run.stop.kind:
        case "fight" | "elite" | "boss":
            run.tasks.append(Task("fight"))
        case "trader":
            run.tasks.append(offers.wares(run, content))
        case "camp" | "event":
            run.tasks.append(Task(kind))


def go_onward(run: Run) -> None:
    """Into the next realm."""
    run.due("onward")
    del run.tasks[0]
    run.trail.append([])


def take(run: Run, index: int) -> None:
    task = run.due("bundle", "treasure")
    (run.deck if task.kind == "bundle" else run.treasures).extend(task.offers[index].cards)
    del run.tasks[0]


def move_on(run: Run) -> None:
    """Leaves a trader, or passes up what is offered."""
    if run.due("bundle", "treasure", "trader", "upgrade", "remove").kind in ("bundle", "treasure"):
        run.coins += COINS_FOR_PASSING
    del run.tasks[0]


def give_up(run: Run) -> None:
    run.outcome, run.tasks = run.outcome or "lost", []


# Camps and the deck


def healing(run: Run, per_cent: int, content: Content) -> int:
    """What that share of the maximum would restore, at the run's tier."""
    scale = max(0, 100 + sum(tier.healing for tier in content.tiers[: run.tier]))
    return min(run.max_health - run.health, round(run.max_health * per_cent * scale / 10_000))


def rest(run: Run, content: Content) -> None:
    run.due("camp")
    run.heal(healing(run, CAMP_HEALING, content))
    del run.tasks[0]


def upgrade(run: Run, card: Card, better: Card, content: Content) -> None:
    """Every copy of it."""
    run.due("upgrade", "camp")
    if card.id not in run.deck or better not in offers.upgrades_for(run, card, content):
        raise ValueError(f"{card.name} cannot become {better.name}")
    run.deck = [better.id if each == card.id else each for each in run.deck]
    del run.tasks[0]


def obstacle_to_removing(run: Run) -> str | None:
    return f"A deck keeps at least {SMALLEST_DECK} cards." if len(run.deck) <= SMALLEST_DECK else None


def remove(run: Run, card: Card) -> None:
    """One copy: as an event's gift, or as the trader's service."""
    task = run.due("remove", "trader")
    if obstacle := obstacle_to_removing(run) if card.id in run.deck else f"{card.name} is not in the deck.":
        raise ValueError(obstacle)
    if task.kind == "trader":
        _pay(run, [offer.cards for offer in task.offers].index(()))
    else:
        del run.tasks[0]
    run.deck.remove(card.id)


# Traders


def obstacle_to_buying(run: Run, offer: Offer) -> str | None:
    if offer.sold:
        return "That is sold."
    if offer.price > run.coins:
        return f"You need {offer.price - run.coins} more coins."
    return None if offer.cards else obstacle_to_removing(run)


def buy(run: Run, index: int, content: Content) -> None:
    if not (cards := content.cards(run.due("trader").offers[index].cards)):
        raise ValueError("That is not for sale.")
    _pay(run, index)
    for card in cards:
        (run.treasures if card in content.treasures else run.deck).append(card.id)


def _pay(run: Run, index: int) -> None:
    stall = list(run.due("trader").offers)
    if obstacle := obstacle_to_buying(run, stall[index]):
        raise ValueError(obstacle)
    run.coins -= stall[index].price
    stall[index] = replace(stall[index], sold=True)
    run.tasks[0] = Task("trader", tuple(stall))
