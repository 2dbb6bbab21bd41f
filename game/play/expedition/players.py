"""Simulated players: how each decides between fights, and in them."""

from random import Random
from statistics import fmean

from game.cpu.levels import decide
from game.cpu.lookahead import Lookahead
from game.play.expedition import events, offers, steps
from game.play.expedition.content import Content
from game.play.expedition.kinds import is_upgraded
from game.play.expedition.run import Offer, Run
from game.play.expedition.tables import Option
from game.rules.abilities import Heal, RaiseHealth
from game.rules.actions import Action, Attack, EndTurn
from game.rules.cards import RARITIES, Card
from game.rules.legal import legal_actions
from game.rules.view import View
from game.rules.walking import parts_of_type

_COIN = 0.12  # worths are in points of Health
_TREASURE = 10
_UPGRADE = 6
_REMOVAL = 3


class Sensible:
    """Fights as `normal`, and keeps to a few rules of thumb between fights. Its choice is the one of most worth."""

    def __init__(self, run: Run, content: Content) -> None:
        self.run, self.content = run, content

    def act(self, view: View) -> Action:
        return decide(view, "normal", Lookahead())

    def pick(self, worths: list[float]) -> int:
        return worths.index(max(worths))

    def step(self) -> None:
        """Settles the task that is due, unless it is a fight; with none, it walks on."""
        run, content, task = self.run, self.content, self.run.task
        match task.kind if task else None:
            case None:
                steps.walk(run, run.ways[self.pick(list(map(self._way_worth, run.ways)))], content)
            case "onward":
                steps.go_onward(run)
            case "bundle" | "treasure":
                self._take(run.tasks[0].offers)
            case "camp" if self.pick([steps.healing(run, steps.CAMP_HEALING, content) * self._need, _UPGRADE]) == 0:
                steps.rest(run, content)
            case "camp" | "upgrade":
                self._upgrade()
            case "remove":
                steps.move_on(run) if steps.obstacle_to_removing(run) else self._remove()
            case "trader":
                self._shop(run.tasks[0].offers)
            case "event":
                options = events.event_at(run, content).option
                allowed = [at for at, option in enumerate(options) if not events.obstacle_to(option, run, content)]
                events.choose(run, allowed[self.pick([self._option_worth(options[at]) for at in allowed])], content)

    @property
    def _need(self) -> float:
        """What a point of Health is worth now."""
        return 1.6 - 1.5 * self.run.health / self.run.max_health

    def _way_worth(self, lane: int) -> float:
        run = self.run
        return {
            "elite": _TREASURE + 4 - 24 * self._need,
            "fight": 4 - 6 * self._need,
            "trader": min(12, run.coins * 0.08),
            "camp": 8,
        }.get(run.leg.rows[len(run.trail[-1])][lane].kind, 4)

    def _card_worth(self, card: Card) -> float:
        if card in self.content.treasures:
            return _TREASURE + _sweep(card)
        if card.is_a("Curse"):
            return -4
        if card.is_a("Humble") and not is_upgraded(card):
            return -1 + card.cost / 10
        body = {"unit": 1, "weapon": 0.5}.get(card.type, -0.5)
        return body + 0.5 * RARITIES.index(card.rarity) + 2 * is_upgraded(card) - 0.4 * max(0, card.cost - 6)

    def _offer_worth(self, offer: Offer) -> float:
        return sum(map(self._card_worth, self.content.cards(offer.cards))) if offer.cards else _REMOVAL + 1

    def _option_worth(self, option: Option) -> float:
        worth = option.coins * _COIN + option.treasure * _TREASURE + option.bundle * 4
        worth += option.upgrade * _UPGRADE + option.remove * _REMOVAL
        if effect := events.effect_of(option, self.content):
            healed = sum(part.amount for part in parts_of_type(effect.script, Heal))
            healed = min(healed, self.run.max_health - self.run.health) - events.harm_of(option, self.content)
            worth += healed * self._need + sum(part.amount for part in parts_of_type(effect.script, RaiseHealth))
            worth += fmean(map(self._card_worth, effect.can_make)) if effect.can_make else 0
        return worth

    def _take(self, offered: tuple[Offer, ...]) -> None:
        index = self.pick([*map(self._offer_worth, offered), steps.COINS_FOR_PASSING * _COIN])
        steps.take(self.run, index) if index < len(offered) else steps.move_on(self.run)

    def _upgrade(self) -> None:
        run, content = self.run, self.content
        cards = [card for card in content.cards(dict.fromkeys(run.deck)) if not is_upgraded(card)]
        while cards:
            card = cards.pop(self.pick([2 * run.deck.count(c.id) + (c.type == "unit") - c.cost / 3 for c in cards]))
            if choices := offers.upgrades_for(run, card, content):
                worths = [each.attack + each.health - 2 * each.cost + len(each.text) / 12 for each in choices]
                steps.upgrade(run, card, choices[self.pick(worths)], content)
                return
        steps.rest(run, content) if run.tasks[0].kind == "camp" else steps.move_on(run)

    def _remove(self) -> None:
        cards = self.content.cards(self.run.deck)
        steps.remove(self.run, cards[self.pick([-self._card_worth(card) for card in cards])])

    def _shop(self, stall: tuple[Offer, ...]) -> None:
        affordable = [at for at, offer in enumerate(stall) if not steps.obstacle_to_buying(self.run, offer)]
        choice = self.pick([*(self._offer_worth(stall[at]) for at in affordable), 2.5])
        if choice == len(affordable):
            steps.move_on(self.run)
        elif stall[affordable[choice]].cards:
            steps.buy(self.run, affordable[choice], self.content)
        else:
            self._remove()


class Careless(Sensible):
    """Fights as `normal`, and picks at random between fights."""

    def __init__(self, run: Run, content: Content) -> None:
        super().__init__(run, content)
        self._dice = Random(run.seed)

    def pick(self, worths: list[float]) -> int:
        return self._dice.randrange(len(worths))


class Reckless(Sensible):
    """Sensible between fights. In them it plays cards as `normal`, but attacks the hero whenever it may."""

    def act(self, view: View) -> Action:
        action = super().act(view)
        if not isinstance(action, Attack | EndTurn):
            return action
        attacks = [each for each in legal_actions(view.state) if isinstance(each, Attack)]
        return next((each for each in attacks if each.target == 1 - view.seat), action)


def _sweep(treasure: Card) -> float:
    """A treasure that always holds is reckoned above one that waits for its moment."""
    every_turn = not treasure.moments.isdisjoint(("turn_ends", "plays_unit"))
    return 2 * bool(treasure.stat_auras) + every_turn


PLAYERS: dict[str, type[Sensible]] = {"sensible": Sensible, "random": Careless, "face": Reckless}
