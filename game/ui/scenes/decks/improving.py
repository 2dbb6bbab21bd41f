"""A search for cards that would make a deck stronger, which proposes swaps as it goes."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final

from pygame import FRect

from game.catalog.decks import Deck, built_in_decks
from game.catalog.problems import counted
from game.cpu.brewing.brew import Brew, Recipe, Swap
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas, around
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.house_rules import name_of
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, HURT, SMALL, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.card_list import ROW, CardList
from game.ui.widgets.progress import draw_progress
from game.ui.widgets.values import Choice, Toggle, Value, attribute

GAMES = 1500
_MOST_SWAPS: Final = 5
_COLUMNS: Final = (150, REST, 70, REST, 150)  # the tick, the card to take out, an arrow, the card to put in, a margin


class _SwapRow:
    def __init__(self, rect: FRect, wanted: Value[bool]) -> None:
        tick, out, self.arrow, into, _ = Row(rect, *_COLUMNS)
        self.tick = Toggle("Swap", tick, wanted)
        self.out, self.into = (CardList(place, {}, show_copies=False) for place in (out, into))
        self.widgets = (self.tick, self.out, self.into)

    def show(self, swap: Swap | None) -> None:
        for widget in self.widgets:
            widget.visible = swap is not None
        if swap:
            self.out.copies, self.into.copies = {swap.out: 1}, {swap.into: 1}


class ImproveScene(PanelScene):
    """The deck is legal. Nothing changes unless the player makes the swaps, and then `on_swap` gets the new deck."""

    def __init__(
        self, app: Context, deck: Deck, owned: Mapping[Card, int], on_swap: Callable[[Counter[Card]], object]
    ) -> None:
        super().__init__(app, f"Improving {deck.name}", 1400, 960)
        self._deck, self._owned, self._on_swap = deck, owned, on_swap
        self.any_realm = False
        self._seed = 1
        scope, self._summary, self._headings, self._list, self._progress, buttons = Column(
            self.inside, 60, 124, 50, _MOST_SWAPS * (ROW + 16), REST, 80
        )
        places = Column.even(self._list, _MOST_SWAPS)
        self.rows = [
            _SwapRow(inset(place, 30, 8, 8), Value(partial(self._is_wanted, index), partial(self._want, index)))
            for index, place in enumerate(places)
        ]
        make, again = button_row(buttons.center, 340, 2)
        self._make = Button("Make the Swaps", make, self._swap, "green")
        self._again = Button("Search Again", again, self._search_again)
        realms = {False: "From Its Realms", True: "From Any Realm"}
        self.widgets = [
            self._make,
            self._again,
            Choice(inset(scope, 330), realms, attribute(self, "any_realm", self._search_anew)),
            *(widget for row in self.rows for widget in row.widgets),
        ]
        self.add_close_button()
        self._search()

    def _search(self) -> None:
        realms = {"veil", *(card.realm for card in self._deck.cards)}
        pool = {card: count for card, count in self._owned.items() if self.any_realm or card.realm in realms}
        rivals = tuple(deck.cards for deck in built_in_decks())
        recipe = Recipe(self._deck.cards, pool, rivals, self.app.settings.house_rules, _MOST_SWAPS, GAMES, self._seed)
        self.brew = Brew(recipe, self.app.worker)
        self.swaps: list[Swap] = []
        self._declined: set[int] = set()
        self._show_swaps()

    def _search_anew(self) -> None:
        self.brew.pause()
        self._search()

    def _search_again(self) -> None:
        self._seed += 1
        self._search_anew()

    def _is_wanted(self, index: int) -> bool:
        return index not in self._declined

    def _want(self, index: int, wanted: bool) -> None:
        self._declined = self._declined - {index} if wanted else self._declined | {index}

    @property
    def _wanted(self) -> list[Swap]:
        return [swap for index, swap in enumerate(self.swaps) if self._is_wanted(index)]

    @property
    def _is_settled(self) -> bool:
        """The swaps no longer change once their check has begun."""
        return self.brew.after is not None or not self.brew.running

    def _swap(self) -> None:
        outs, ins = Counter(swap.out for swap in self._wanted), Counter(swap.into for swap in self._wanted)
        self._on_swap(Counter(self._deck.cards) - outs + ins)
        self.app.audio.play("shuffle")
        self.app.toasts.add(f"Swapped {counted(ins.total(), 'card')}. Undo takes it back.")
        self.back()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.brew.advance()
        self._show_swaps()

    def _show_swaps(self) -> None:
        self.swaps = self.brew.swaps
        for index, row in enumerate(self.rows):
            row.show(self.swaps[index] if index < len(self.swaps) else None)
            row.tick.visible &= self._is_settled
        self._make.enabled, self._again.enabled = bool(self._wanted), not self.brew.running

    def closed(self) -> None:
        self.brew.pause()

    def draw_content(self, canvas: Canvas) -> None:
        (x, top), width, (verdict, note) = self._summary.midtop, self._summary.width, self.verdict()
        canvas.text(verdict, (x, top + 46), STRONG.sized(36).coloured(GOLD), max_width=width)
        canvas.text(note, (x, top + 92), SMALL, max_width=width)
        for title, side in (("Take out", self.rows[0].out), ("Put in", self.rows[0].into)) if self.swaps else ():
            canvas.text(title, (side.rect.centerx, self._headings.centery), SUBHEADING.sized(24))
        for row in self.rows[: len(self.swaps)]:
            canvas.draw("icon/right", row.arrow.center, 32)
        x, y = self._progress.center
        if self.brew.failure:
            canvas.text(f"The search stopped. {self.brew.failure}", (x, y), BODY.coloured(HURT), max_width=width)
            return
        draw_progress(canvas, around((x, y - 20), 700, 14), self.brew.progress)
        games, rules = round(self.brew.progress * GAMES), name_of(self.brew.recipe.rules)
        method = f"{games:,} of {GAMES:,} games against the built-in decks, at Normal, under {rules} rules"
        canvas.text(method, (x, y + 16), SMALL, max_width=width)

    def verdict(self) -> tuple[str, str]:
        """A headline, and a note on it."""
        before, after = self.brew.before, self.brew.after
        if not (before and after):
            return "Trying other cards…", "The best swaps so far show here, and change as more games come in."
        if not self.swaps:
            return "It found no better card", "Search again, or let it look in any realm."
        if self.brew.running:
            return "Checking the swaps on new games…", "Untick any that you do not want."
        if after.rate <= before.rate:
            note = "In their check the swaps did no better, so the deck may be best as it is."
        elif after.low <= before.rate:
            note = "So small a gain may be luck. Untick any swap that you do not want."
        else:
            note = "Untick any swap that you do not want."
        headline = f"Wins {after.rate:.0%} with every swap, and {before.rate:.0%} without"
        return headline, f"Over {after.games} new games each. {note}"
