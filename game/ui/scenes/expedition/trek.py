"""The map of a run, from which each of its stops opens."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.expedition import steps
from game.play.expedition.content import Content
from game.play.expedition.route import Leg
from game.play.expedition.run import TaskKind
from game.play.match import Match
from game.storage.expeditions import RunSlot
from game.ui.draw.canvas import Canvas, around
from game.ui.glossary import Term
from game.ui.layout import Row
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.bars import REALM_NAME, draw_strips
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.expedition.belongings import HealthBar, Purse, medallions
from game.ui.scenes.expedition.chart import Chart, Spot
from game.ui.scenes.expedition.deck import RemovalScene, UpgradeScene, show_deck
from game.ui.scenes.expedition.fight import ChallengeScene, fight_scene
from game.ui.scenes.expedition.mending import MendingScene
from game.ui.scenes.expedition.party import Party, opponent_at, realm_name
from game.ui.scenes.expedition.rewards import BundleScene, TreasureScene
from game.ui.scenes.expedition.tale import Again, TaleScene
from game.ui.scenes.expedition.wayside import CampScene, EventScene, StallScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.theme import GOLD, SMALL
from game.ui.widgets.base import Explained
from game.ui.widgets.buttons import Button, IconButton

_SCREENS: dict[TaskKind, Callable[[Context, Party], Scene]] = {
    "fight": ChallengeScene,
    "event": EventScene,
    "trader": StallScene,
    "camp": CampScene,
    "bundle": BundleScene,
    "treasure": TreasureScene,
    "upgrade": UpgradeScene,
    "remove": RemovalScene,
}
_LEAVE = Term("left", "Back", "Leave the Expedition for now. Every step is saved.")
_GIVE_UP = Term("skull", "Give Up", "End this run, and see its score.")
_SETTINGS = Term("settings", "Settings", "Display, sound and confirmations.")
_DECK = Term("deck", "Deck", "Look through the cards that you carry.")
_CONTINUE = Term("right", "Continue", "Something still waits for you at this stop.")
_TIER = around((1560, 86), 380, 30)
_TRINKETS = FRect(440, 994, 940, 68)


class TrekScene(Scene):
    music = "menu"

    def __init__(self, app: Context, slot: RunSlot, content: Content, again: Again, fight: Match | None = None) -> None:
        """`fight` is the one that the run was left in."""
        super().__init__(app)
        self.party, self.run = Party(slot, content, self.go_on), slot.run
        self.chart = Chart(app, self.party, self._pick)
        self._again, self._fight = again, fight
        self._arriving = True  # what is due opens once the champion stands still
        self._told = False
        self._legs = Row.centred((1560, 42), len(self.run.legs), (56, 56), 22)

    def shown(self) -> None:
        app, run, party = self.app, self.run, self.party
        self.chart.refresh()
        # The keyboard starts at the first widget, so that is somewhere worth going.
        self.widgets = [*sorted(self.chart.markers.values(), key=lambda marker: marker.standing != "open")]
        if run.tasks:
            due = Button("Continue", FRect(1400, 994, 240, 68), self._open_what_is_due, "green", _CONTINUE)
            self.widgets.insert(0, due)
        self.widgets += [
            Button("Deck", FRect(1660, 994, 230, 68), partial(show_deck, app, party), "blue", _DECK),
            Button("Back", FRect(30, 994, 230, 68), self.back, tip=_LEAVE),
            IconButton("skull", "Give Up", (340, 1014), self._ask_to_give_up, 56, _GIVE_UP),
            IconButton("settings", "Settings", (1836, 38), lambda: app.scenes.push(SettingsScene(app)), 56, _SETTINGS),
            HealthBar(FRect(40, 22, 330, 60), run),
            Purse((460, 52), run),
            *medallions(party.trinkets, _TRINKETS),
            *(Explained(place, _leg_tip(leg)) for leg, place in zip(run.legs, self._legs, strict=True)),
            Explained(REALM_NAME, _leg_tip(run.leg)),
            Explained(_TIER, _tier_tip(party)),
        ]

    def go_on(self) -> None:
        self.party.slot.save()
        self.app.scenes.return_to(self)
        self._open_what_is_due()

    def _open_what_is_due(self) -> None:
        app, run, fight = self.app, self.run, self._fight
        self._arriving, self._fight = False, None
        self.chart.hurry()
        if run.outcome:
            self._told = True
            app.scenes.push(tale := TaleScene(app, self.party, self, self._again))
            if tale.result.won and app.settings.speed != "instant":
                app.scenes.push(MendingScene(app, run.champion))
        elif fight:
            app.scenes.push(fight_scene(app, self.party, fight))
        elif run.task and run.task.kind == "onward":
            self._cross_over()
        elif run.task:
            app.scenes.push(_SCREENS[run.task.kind](app, self.party))

    def _cross_over(self) -> None:
        steps.go_onward(self.run)
        self.party.slot.save()
        self.chart = Chart(self.app, self.party, self._pick)
        self.shown()
        self.app.audio.play("world")

    def _pick(self, spot: Spot) -> None:
        row, lane = spot
        if self.run.tasks:
            self._open_what_is_due()
        elif row == len(self.run.trail[-1]) and lane in self.run.ways:
            steps.walk(self.run, lane, self.party.content)
            self.party.slot.save()
            self.chart.walk()
            self._arriving = True
        else:
            self.app.refuse("Choose one of the glowing stops.")

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            steps.give_up(self.run)
            self.go_on()

        text = "The run ends here, and counts as a defeat."
        self.app.scenes.push(Dialog(self.app, "Give up?", text, ("Give Up", "Go On"), give_up))

    def back(self) -> None:
        leave_once_saved(self.app, "This Expedition", self.party.slot.make_safe, super().back)

    def closed(self) -> None:
        self.party.slot.clear_away() if self._told else self.party.slot.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.chart.update(seconds)
        if self._arriving and not self.chart.walking:
            self._open_what_is_due()

    def draw(self, canvas: Canvas) -> None:
        run = self.run
        self.chart.draw(canvas)
        draw_strips(canvas, realm_name(run.leg.realm))
        for index, (leg, place) in enumerate(zip(run.legs, self._legs, strict=True)):
            if index == run.leg_index:
                canvas.put(canvas.halo("panel/round", place.width, GOLD, 10), place.center)
            canvas.draw("panel/round", place.center, place.width)
            canvas.draw(f"emblem/{leg.realm}", place.center, 46, alpha=0.35 if index < run.leg_index else 1)
            if index < run.leg_index:
                canvas.draw("icon/check", place.center, 32)
        canvas.text(f"Tier {run.tier} · Seed {run.seed}", _TIER.center, SMALL.sized(21), max_width=_TIER.width)
        super().draw(canvas)


def _leg_tip(leg: Leg) -> Term:
    boss = opponent_at(leg.rows[-1][0], leg.realm).opponent
    return Term("skull", realm_name(leg.realm), f"{boss} waits at the end of it.")


def _tier_tip(party: Party) -> Term:
    burdens = "\n".join(f"• {tier.text}" for tier in party.content.tiers[1 : party.run.tier])
    text = f"{burdens or 'No burdens. A win opens the next tier.'}\nThe same seed gives the same routes."
    return Term("chance", f"Tier {party.run.tier}", text)
