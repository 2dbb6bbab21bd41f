"""The Draft's first screen: the choice of pool for a new one, or the way back into the one under way."""

import random
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.catalog.decks import MIN_DECK_SIZE
from game.catalog.library import built_in
from game.catalog.problems import counted
from game.play.draft.offers import SMALLEST_POOL, draftable
from game.play.draft.run import MOST_WINS, Draft
from game.rules.cards import Card, Realm
from game.storage.collection import Collection
from game.storage.drafts import DraftResult, DraftSlot, draft_results, has_draft, waiting_draft
from game.storage.sets.loading import cards_in
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import card_back, card_face, hero_token
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.draft.ladder import LadderScene
from game.ui.scenes.draft.picking import PickScene
from game.ui.scenes.draft.standing import draw_ladder, draw_lives
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.scenes.reading import when_read
from game.ui.theme import BODY, MUTED, NUMBER, SMALL, SUBHEADING
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Pager
from game.ui.widgets.values import Toggle, Value

_LEFT, _RIGHT = Row(CONTENT, REST, 600, gap=20)
_ABOUT, _LADDER = Column(_LEFT, REST, 268, gap=16)
_POOL, _RECORD = Column(_RIGHT, REST, 268, gap=16)
_SOURCE_ROWS = Column.repeated(inset(_POOL, 52, 100), 5, 54, gap=4)
_BACKS: tuple[Realm, ...] = ("ember", "frost", "veil")
_RULES = (
    f"Pick one card of three until you hold {MIN_DECK_SIZE}. Then face rivals who draft from the same pool, "
    "until you have seven wins or three losses. Matches use the Balanced rules."
)
_IN_USE = "Your draft is open in another copy of Aetherion, or its file cannot be read."


class Source(NamedTuple):
    """Cards that can be part of the pool."""

    key: str
    name: str
    cards: list[Card]


def sources_in(collection: Collection) -> list[Source]:
    sets = (each for each in collection.sets.all() if each.on)
    found = [
        Source("built-in", "Built-in cards", draftable(built_in())),
        Source("own", "Your own cards", draftable(collection.cards.files)),
        *(Source(each.id, each.contents.name, draftable(cards_in(each, collection.library).values())) for each in sets),
    ]
    return [source for source in found if source.cards]


def continue_draft(app: Context) -> None:
    app.scenes.push(lobby := LobbyScene(app))
    lobby.resume()


class LobbyScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, title="Draft")
        self.waiting: Draft | None = None
        self._slot: DraftSlot | None = None
        self._results: list[DraftResult] = []
        self._chosen = {"built-in"}
        self._fan = random.sample([card for card in draftable(built_in()) if card.rarity == "legendary"], 3)
        self._pager = Pager[Source](around((_POOL.centerx, _POOL.top + 416), 300, 44), len(_SOURCE_ROWS), self._lay_out)
        self.page_with(self._pager)

    def shown(self) -> None:
        self.closed()
        app = self.app
        self.waiting, self._results = waiting_draft(app.folder), draft_results(app.folder)
        self._lay_out()
        when_read(app, partial(sources_in, app.collection), self._pager.offer)

    def closed(self) -> None:
        if self._slot:
            self._slot.close()
            self._slot = None

    @property
    def pool(self) -> list[Card]:
        return draftable(card for source in self._pager.items if source.key in self._chosen for card in source.cards)

    def _lay_out(self) -> None:
        place = around(FOOTER, 440, 84)
        if self.waiting:
            self.widgets = [Button("Continue", place, self.resume, "green")]
        else:
            begin = Button("Begin", place, self._begin, "green")
            begin.enabled = bool(self.pool)
            rows = zip(self._pager.showing, _SOURCE_ROWS, strict=False)
            self.widgets = [begin, *(self._toggle(source, row) for source, row in rows), *self._pager.widgets]
        self.add_back_button()

    def _toggle(self, source: Source, row: FRect) -> Toggle:
        def switch(_on: bool) -> None:
            self._chosen ^= {source.key}
            self._lay_out()

        return Toggle(
            source.name,
            FRect(row.topleft, (row.width - 80, row.height)),
            Value(lambda: source.key in self._chosen, switch),
        )

    def _begin(self) -> None:
        self._play(DraftSlot.begin(self.app.folder, Draft.begin(self.pool, random.getrandbits(63))))

    def resume(self) -> None:
        self._play(DraftSlot.resume(self.app.folder))

    def _play(self, slot: DraftSlot | None) -> None:
        if slot is None:
            if has_draft(self.app.folder):
                self.app.toasts.add(_IN_USE)
            self.shown()
            return
        self._slot = slot
        self.app.scenes.push(PickScene(self.app, slot) if slot.draft.is_picking else LadderScene(self.app, slot))

    def draw_content(self, canvas: Canvas) -> None:
        for panel in (_ABOUT, _LADDER, _POOL, _RECORD):
            canvas.plate("panel/panel", panel)
        for card, side in zip(self._fan, (-1, 1, 0), strict=True):
            face = canvas.turned(card_face(canvas, card, 0.64), -9 * side, resting=True)
            canvas.put(face, (_ABOUT.centerx + 262 * side, _ABOUT.top + 222 + 20 * abs(side)))
        words = canvas.wrapped(_RULES, BODY, _ABOUT.width - 140, "center", 84)
        canvas.put(words, (_ABOUT.centerx, _ABOUT.bottom - 74))
        draw_ladder(canvas, inset(_LADDER, 44, 40), self.waiting)
        self._draw_waiting(canvas, self.waiting) if self.waiting else self._draw_pool(canvas)
        self._draw_record(canvas)

    def _draw_pool(self, canvas: Canvas) -> None:
        canvas.text("The Pool", (_POOL.centerx, _POOL.top + 58), SUBHEADING)
        for source, row in zip(self._pager.showing, _SOURCE_ROWS, strict=False):
            canvas.text(str(len(source.cards)), row.midright, NUMBER.sized(24).coloured(MUTED), "midright")
        size = len(self.pool)
        if len(self._pager.items) < 2:
            for realm, side in zip(_BACKS, (-1, 1, 0), strict=True):
                back = canvas.turned(card_back(canvas, realm, 0.38), -12 * side, resting=True)
                canvas.put(back, (_POOL.centerx + 96 * side, _POOL.top + 294 + 12 * abs(side)))
            note = "Cards that you make or install in the Workshop can be drafted too."
        elif 0 < size < SMALLEST_POOL:
            note = f"A pool needs {SMALLEST_POOL} cards, so {SMALLEST_POOL - size} built-in ones will join these."
        else:
            note = f"{counted(size, 'card')}, for you and your rivals alike." if size else "Choose some cards."
        canvas.put(canvas.wrapped(note, SMALL, _POOL.width - 110, "center", 70), (_POOL.centerx, _POOL.bottom - 74))

    def _draw_waiting(self, canvas: Canvas, draft: Draft) -> None:
        x = _POOL.centerx
        canvas.text("Your Draft", (x, _POOL.top + 58), SUBHEADING)
        canvas.put(hero_token(canvas, draft.deck(self.app.collection.library).realm, 1.1), (x, _POOL.top + 226))
        standing = f"Pick {len(draft.picks) + 1} of {MIN_DECK_SIZE}" if draft.is_picking else counted(draft.wins, "win")
        canvas.text(standing, (x, _POOL.top + 390), SUBHEADING.sized(38))
        draw_lives(canvas, (x, _POOL.top + 466), draft.losses)

    def _draw_record(self, canvas: Canvas) -> None:
        wins = [result.wins for result in self._results]
        figures = {"Drafts": len(wins), "Most wins": max(wins, default=0), "Champion": wins.count(MOST_WINS)}
        canvas.text("Your Record", (_RECORD.centerx, _RECORD.top + 58), SUBHEADING)
        for (label, value), place in zip(figures.items(), Row.even(inset(_RECORD, 40), 3), strict=True):
            canvas.text(str(value), (place.centerx, place.top + 138), NUMBER.sized(52))
            canvas.text(label, (place.centerx, place.top + 196), SMALL, max_width=place.width)
