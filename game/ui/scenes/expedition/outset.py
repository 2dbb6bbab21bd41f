"""Before a run: the champion, the tier and the seed."""

from collections import Counter
from datetime import date
from functools import partial

from pygame import FRect

from game.catalog.problems import CatalogError, counted
from game.play.expedition import seeds, steps
from game.play.expedition.content import Content, expedition_content
from game.play.expedition.run import Result, highest_tier
from game.play.match import Match
from game.rules.cards import Realm
from game.storage.expeditions import RunSlot, has_run, load_results
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import TOKEN, hero_token
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.campaign.tokens import SPEECH, draw_amount, draw_centred, draw_portrait
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.expedition.party import champion_of
from game.ui.scenes.expedition.trek import TrekScene
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.scenes.reading import when_read
from game.ui.theme import BODY, CREAM, GOLD, MUTED, NUMBER, SMALL, SUBHEADING, look_of
from game.ui.widgets.buttons import Button, Painted
from game.ui.widgets.card_cell import CardButton
from game.ui.widgets.card_list import CardList
from game.ui.widgets.values import TextField, attribute

_ROSTER, _BELOW = Column(CONTENT, 170, REST, gap=12)
_CHAMPION, _DECK, _ROAD = Row(_BELOW, REST, 430, 560, gap=20)
_IN_USE = "Your Expedition is open in another copy of Aetherion, or its file cannot be read."
_RULES = (
    "Cross three realms to the Veil, and build a deck on the way.\n\n"
    "Your Health carries from fight to fight, and one defeat ends the run.\n\n"
    "A win opens the next tier."
)
_SEED = Term("chance", "Seed", "The same seed gives everyone the same routes. Leave it empty for a new one.")


def open_expedition(app: Context) -> None:
    """The run under way, at the very move where it was left; or else the choice of a champion."""

    def read() -> tuple[RunSlot | None, Match | None] | str:
        try:
            expedition_content()
        except CatalogError as error:
            return error.problems[0]
        slot = RunSlot.resume(app.folder) if has_run(app.folder) else None
        fight = slot.unfinished_fight() if slot else None
        return _IN_USE if slot is None and has_run(app.folder) else (slot, fight.match if fight else None)

    def show(found: tuple[RunSlot | None, Match | None] | str) -> None:
        if isinstance(found, str):
            app.toasts.add(found)
        else:
            slot, fight = found
            app.scenes.push(
                TrekScene(app, slot, expedition_content(), OutsetScene, fight) if slot else OutsetScene(app)
            )

    def abandon(found: tuple[RunSlot | None, Match | None] | str) -> None:
        if not isinstance(found, str) and found[0]:
            found[0].close()

    when_read(app, read, show, abandon)


class OutsetScene(LandscapeScene):
    def __init__(self, app: Context, like: Result | None = None) -> None:
        super().__init__(app, title="Expedition")
        self.content: Content = expedition_content()
        self._results = load_results(app.folder)
        self._highest = highest_tier(self._results, len(self.content.tiers))
        last = like or (self._results[-1] if self._results else None)
        self.tier = min(like.tier, self._highest) if like else self._highest
        self.seed = like.seed if like else ""
        realms = list(self.content.champions)
        self._list = CardList(FRect(_DECK.left + 34, _DECK.top + 84, _DECK.width - 60, _DECK.height - 116), {})
        self._power = CardButton(
            self.content.treasures[0], (_CHAMPION.right - 210, _CHAMPION.centery + 24), 0.82, self._inspect
        )
        field = TextField(
            FRect(_ROAD.left + 150, _ROAD.bottom - 100, 364, 60),
            attribute(self, "seed"),
            "Random",
            seeds.MAX_SEED_LENGTH + 4,
        )
        field.tip = _SEED
        self.roster = {
            realm: Painted(place, partial(self._draw_champion, realm), partial(self._pick, realm))
            for realm, place in zip(realms, Row.centred(_ROSTER.center, len(realms), (150, 160), 22), strict=True)
        }
        tiers = Row.even(FRect(_ROAD.left + 36, _ROAD.top + 88, _ROAD.width - 72, 48), len(self.content.tiers))
        self.tiers = {
            tier: Painted(place, partial(self._draw_tier, tier), partial(self._set_tier, tier), self._tier_tip(tier))
            for tier, place in enumerate(tiers, 1)
        }
        self.widgets = [
            Button("Set Out", around(FOOTER, 400, 84), self._set_out, "green"),
            Button("Daily Run", FRect(1580, 984, 300, 68), self._offer_daily, "blue"),
            *self.roster.values(),
            *self.tiers.values(),
            field,
            self._power,
            self._list,
        ]
        self.add_back_button()
        self._pick(last.champion if last and last.champion in realms else realms[0])

    def _pick(self, realm: Realm) -> None:
        self.realm, champion, named = realm, self.content.champions[realm], self.content.library.named
        self._power.card = named(champion.power)
        self._list.copies = Counter({named(name): copies for name, copies in champion.cards.items()})
        self._list.offset = 0

    def _inspect(self) -> None:
        self.app.scenes.push(CardDetailScene(self.app, [self._power.card], self._power.card))

    def _tier_tip(self, tier: int) -> Term:
        lock = f"\nWin at tier {tier - 1} to open it." * (tier > self._highest)
        return Term("lock" if lock else "skull", f"Tier {tier}", self.content.tiers[tier - 1].text + lock)

    def _set_tier(self, tier: int) -> None:
        if tier > self._highest:
            self.app.refuse(f"Win at tier {tier - 1} to open tier {tier}.")
        else:
            self.tier = tier

    def _set_out(self) -> None:
        self._begin(self.realm, self.tier, seeds.tidy_seed(self.seed) or seeds.fresh_seed())

    def _offer_daily(self) -> None:
        today = date.today()
        realm, seed = seeds.daily_champion(today), seeds.daily_seed(today)
        scores = [each.score for each in self._results if (each.seed, each.champion, each.tier) == (seed, realm, 1)]
        text = f"Today everyone walks the same routes as {champion_of(realm).name}, at tier 1."
        text += f" Your best today is {max(scores):,}." if scores else ""
        begin = partial(self._begin, realm, 1, seed)
        title = f"Daily Run: {today.day} {today:%B}"
        self.app.scenes.push(Dialog(self.app, title, text, ("Set Out", "Not Now"), begin, finish="green"))

    def _begin(self, realm: Realm, tier: int, seed: str) -> None:
        if slot := RunSlot.begin(self.app.folder, steps.begin(realm, tier, seed, self.content)):
            self.app.scenes.replace(TrekScene(self.app, slot, self.content, OutsetScene))
        else:
            self.app.toasts.add(_IN_USE)

    def _best_tier(self, realm: Realm) -> int:
        return max((each.tier for each in self._results if each.won and each.champion == realm), default=0)

    def _draw_champion(self, realm: Realm, canvas: Canvas, button: Painted) -> None:
        at, chosen, zoom = button.rect.move(0, -4 * button.glow).center, realm == self.realm, 0.72
        if light := 1 if chosen else button.glow * 0.6:
            canvas.put(canvas.halo("hero/frame", (TOKEN.width * zoom, TOKEN.height * zoom), GOLD, 16), at, alpha=light)
        canvas.put(hero_token(canvas, realm, zoom, champion_of(realm).portrait), at)
        canvas.draw(f"emblem/{realm}", (at[0] + 50, at[1] + 54), 46)
        if best := self._best_tier(realm):
            canvas.draw("panel/round", (at[0] - 50, at[1] + 54), 44)
            canvas.text(str(best), (at[0] - 50, at[1] + 54), NUMBER.sized(24).coloured(GOLD))

    def _draw_tier(self, tier: int, canvas: Canvas, button: Painted) -> None:
        at, locked = button.rect.center, tier > self._highest
        if light := 1 if tier == self.tier else button.glow * 0.5 * (not locked):
            canvas.put(canvas.halo("panel/round", 46, GOLD, 9), at, alpha=light)
        canvas.draw("panel/round", at, 46, tint="#8c8c94" if locked else None)
        if locked:
            canvas.draw("icon/lock", at, 24, alpha=0.5)
        else:
            canvas.text(str(tier), at, NUMBER.sized(24).coloured(GOLD if tier == self.tier else CREAM))

    def draw_content(self, canvas: Canvas) -> None:
        for panel in (_CHAMPION, _DECK, _ROAD):
            canvas.plate("panel/panel", panel)
        self._draw_chosen(canvas)
        canvas.text("Starting Deck", (_DECK.centerx, _DECK.top + 48), SUBHEADING)
        canvas.text(f"Tier {self.tier}", (_ROAD.centerx, _ROAD.top + 48), SUBHEADING)
        burdens = "\n".join(f"• {tier.text}" for tier in self.content.tiers[1 : self.tier])
        canvas.paragraph(burdens or _RULES, inset(_ROAD, 46, 156, 116), BODY.sized(26))
        canvas.text("Seed", (_ROAD.left + 46, _ROAD.bottom - 70), SUBHEADING.sized(28), "midleft")

    def _draw_chosen(self, canvas: Canvas) -> None:
        realm, champion, x, top = self.realm, champion_of(self.realm), _CHAMPION.left + 210, _CHAMPION.top
        draw_portrait(canvas, realm, (x, top + 160), 1.1, champion.portrait)
        canvas.text(champion.name, (x, top + 306), SUBHEADING.sized(32), max_width=330)
        canvas.text(f"of {look_of(realm).name}", (x, top + 344), SMALL.sized(25).coloured(look_of(realm).glow))
        draw_centred(canvas, self.content.champions[realm].about, around((x, top + 430), 320, 116), SPEECH.sized(28))
        draw_amount(canvas, "gem/health", steps.starting_health(realm, self.tier, self.content), (x, top + 526), 52)
        runs, best = [each for each in self._results if each.champion == realm], self._best_tier(realm)
        record = f"{counted(len(runs), 'run')}, " + (f"won at tier {best}" if best else "no win yet")
        canvas.text(record if runs else "No runs yet", (x, top + 590), SMALL.coloured(MUTED), max_width=330)
        canvas.text("Power", (self._power.rect.centerx, top + 72), SUBHEADING)
