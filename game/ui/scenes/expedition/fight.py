"""A run's fight: who it is against, and the match, saved after every action and settled the moment it is decided."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.expedition import fights
from game.play.expedition.fights import Foe, Spoils
from game.play.expedition.tables import StopKind
from game.play.match import Match
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import CARD
from game.ui.glossary import Term
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context, Scene
from game.ui.scenes.campaign.dossier import Dossier, Fact
from game.ui.scenes.campaign.encounter import Encounter
from game.ui.scenes.campaign.tokens import said_at
from game.ui.scenes.ending import DEFEAT, VICTORY, Ending, EndingScene
from game.ui.scenes.expedition.deck import show_deck
from game.ui.scenes.expedition.party import Party, champion_of, opponent_at
from game.ui.scenes.expedition.stop import StopScene
from game.ui.scenes.history.review import ReviewScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.pause import Entry, PauseScene
from game.ui.theme import SMALL, SUBHEADING
from game.ui.widgets.card_cell import CardButton

PRIZES: dict[StopKind, str] = {
    "fight": "a bundle of cards",
    "elite": "a treasure, a finer bundle",
    "boss": "a legendary treasure, a finer bundle, some Health",
}
_COLUMN = 740
_FACTS_HEIGHT = 640
_MOST_IN_ONE_ROW = 4
_HUMBLE = Term("deck", "Humble cards", "Weak, plain units take the place of this many cards in their deck.")


def stakes(kind: StopKind, *, last: bool) -> str:
    return "A win mends the Veil." if last else f"A win gives {PRIZES[kind]} and {fights.COINS[kind]} coins."


class ChallengeScene(StopScene):
    def __init__(self, app: Context, party: Party) -> None:
        run = party.run
        foe, self._place = fights.foe_at(run.stop, run, party.content), opponent_at(run.stop, run.leg.realm)
        cards = list(dict.fromkeys(foe.shown))
        super().__init__(app, party, self._place.name, 1760 if cards else 1440, 960)
        left, right = Row(self.body, _COLUMN, REST, gap=30)
        self._right = right if cards else None
        area = around(
            (left.centerx if cards else self.body.centerx, left.top + _FACTS_HEIGHT / 2), _COLUMN, _FACTS_HEIGHT
        )
        self._dossier = Dossier(area, self._place, run.leg.realm, foe.deck, _facts(foe))
        places, zoom = _card_places(inset(right, 12, 84, right.height - _FACTS_HEIGHT + 16), len(cards))
        buttons = [
            CardButton(c, at.center, zoom, partial(self.inspect, c)) for c, at in zip(cards, places, strict=True)
        ]
        self.lay_out(
            self.foot_button("Fight", self._begin, "green"),
            *buttons,
            *self._dossier.tips,
            show_deck=partial(show_deck, app, party),
        )

    def _begin(self) -> None:
        match = fights.start_match(self.run, self.content, self._place.opponent, self._place.portrait)
        self.party.slot.begin_fight(self.run.stop.subject, match)
        self.app.scenes.replace(fight_scene(self.app, self.party, match))

    def draw_content(self, canvas: Canvas) -> None:
        run, top = self.run, self.body.top
        self._dossier.draw(canvas)
        if self._right:
            area = FRect(self._right.left, top, self._right.width, _FACTS_HEIGHT)
            canvas.plate("panel/inset", area)
            canvas.text("They Start With", (area.centerx, area.top + 50), SUBHEADING)
        note = f"{stakes(run.stop.kind, last=run.is_at_the_end)} A defeat ends the run."
        canvas.text(note, (self.body.centerx, self.body.bottom - 26), SMALL.sized(25), max_width=self.body.width)


def _facts(foe: Foe) -> list[Fact]:
    size = len(foe.deck.cards)
    return [
        Fact("Their Health", "gem/health", foe.health),
        Fact("Their skill", "icon/cpu", foe.level.title()),
        Fact("Humble cards", "icon/deck", f"{min(foe.rabble, size)} of {size}", _HUMBLE),
    ]


def _card_places(area: FRect, count: int) -> tuple[list[FRect], float]:
    """In one row, or two if there are many; and the zoom at which they fit."""
    counts = [count] if count <= _MOST_IN_ONE_ROW else [count - count // 2, count // 2]
    fitting = min(area.width / max(1, counts[0]) / CARD.width, area.height / len(counts) / CARD.height)
    zoom = min(0.85, round(fitting - 0.025, 2))
    rows = zip(Column.even(area, len(counts)), counts, strict=True)
    return [at for row, in_row in rows for at in Row.centred(row.center, in_row, (CARD.width * zoom, 1), 8)], zoom


class ExpeditionFight(Encounter):
    def __init__(self, app: Context, party: Party, match: Match) -> None:
        realm = party.run.leg.realm
        super().__init__(app, match, opponent_at(party.run.stop, realm), realm)
        self._party = party
        self._settled = False
        self._spoils: Spoils | None = None

    def position_changed(self) -> None:
        party = self._party
        if self.match.state.winner is None:
            party.slot.save_fight(self.match)
        elif not self._settled:
            self._settled = True
            self._spoils = fights.settle(party.run, self.match, party.content)
            party.slot.end_fight(self.match)

    def menu(self, concede: Callable[[], None]) -> Scene:
        return _RunPauseScene(self.app, self.scene, concede, saved=self._party.slot.make_safe())

    def finish(self) -> None:
        self.position_changed()  # a fight may be resumed with its last move made
        app, run, place, spoils = self.app, self._party.run, self.place, self._spoils
        if spoils and self.show_the_fall(shard=False):
            return
        line = place.victory if spoils else place.defeat
        said = f"{place.opponent}: {said_at(place, line)}\n" if line else ""
        if spoils is None or run.outcome:
            note = "The Veil is mended." if spoils else "Your Expedition ends here."
        else:
            healed = f" and {spoils.healed} Health" * bool(spoils.healed)
            note = f"You gain {spoils.coins} coins{healed}, and go on with {run.health} of {run.max_health} Health."
        mood, title = (VICTORY, "Victory") if spoils else (DEFEAT, "Defeat")
        review = partial(ReviewScene, app, self.match, self.match.people[0], app.router.play_on)
        entries: list[Entry] = [
            ("Continue", self._party.go_on, "green"),
            ("Review", lambda: app.scenes.push(review()), "blue"),
            ("Match Log", lambda: app.scenes.push(LogScene(app, self.scene.table)), "gold"),
        ]
        ending = Ending(mood, title, said + note, run.champion, champion_of(run.champion).portrait)
        app.scenes.push(EndingScene(app, ending, entries, self._party.go_on))


def fight_scene(app: Context, party: Party, match: Match) -> MatchScene:
    return MatchScene(app, match, ExpeditionFight(app, party, match))


class _RunPauseScene(PauseScene):
    way_back = "The fight is kept. Expedition, on the main menu, returns to it."
    cost_of_conceding = "The match ends now, and so does your Expedition."
