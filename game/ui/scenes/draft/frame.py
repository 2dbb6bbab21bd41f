"""What the screens of a draft under way share: the deck at the side, and the ways out."""

from collections import Counter

from pygame import FRect

from game.catalog.library import Library
from game.catalog.problems import counted
from game.rules.cards import CARD_TYPES, Realm
from game.storage.drafts import DraftSlot
from game.ui.draw.canvas import Canvas
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import CONTENT, LandscapeScene
from game.ui.scenes.unsaved import leave_once_saved
from game.ui.theme import HEADING, NUMBER, SMALL
from game.ui.widgets.buttons import Button
from game.ui.widgets.deck_picker import draw_curve
from game.ui.widgets.deck_sheet import DeckRows

MAIN = Row(CONTENT, REST, 470, gap=20)[0]
SIDE = FRect(MAIN.right + 20, 24, 470, MAIN.bottom - 24)
_CURVE, _TYPES, _REALMS, _ROWS = Column(inset(SIDE, 36, 34, 36), 150, 32, 52, REST)
_CORNER = FRect(1670, 984, 210, 68)
_MOST_REALMS = 5


class DraftScene(LandscapeScene):
    """The lobby, which lies below, closes the slot."""

    def __init__(self, app: Context, slot: DraftSlot, realm: Realm = "veil") -> None:
        super().__init__(app, realm)
        self.slot, self.draft = slot, slot.draft
        self.rows = DeckRows(_ROWS, None)
        self.retire_button = Button("Retire", _CORNER, self._ask_to_retire, "red")

    @property
    def library(self) -> Library:
        return self.app.collection.library

    def show_picks(self) -> None:
        self.rows.copies = Counter(self.draft.picked(self.library))

    def retired(self) -> None:
        self.shown()

    def _ask_to_retire(self) -> None:
        def retire() -> None:
            self.draft.retired = True
            self.slot.save()
            self.retired()

        text = "its picks are lost" if self.draft.is_picking else "its wins stand. You can still keep the deck"
        text = f"The draft ends here, and {text}."
        self.app.scenes.push(Dialog(self.app, "Retire?", text, ("Retire", "Play On"), retire))

    def back(self) -> None:
        leave_once_saved(self.app, "This draft", self.slot.make_safe, super().back)

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", SIDE)
        picks = list(Counter(self.rows.copies).elements())
        draw_curve(canvas, picks, inset(_CURVE, 16))
        types = Counter(card.type for card in picks)
        kinds = " · ".join(counted(types[kind], kind.title()) for kind in CARD_TYPES if types[kind])
        canvas.text(kinds, _TYPES.center, SMALL.sized(21), max_width=_TYPES.width)
        realms = Counter(card.realm for card in picks).most_common(_MOST_REALMS)
        for (realm, count), place in zip(realms, Row.centred(_REALMS.center, len(realms), (76, 40), 2), strict=True):
            canvas.draw(f"emblem/{realm}", (place.left + 20, place.centery), 38)
            canvas.text(str(count), (place.left + 43, place.centery), NUMBER.sized(22), "midleft")

    def draw_heading(self, canvas: Canvas, title: str) -> None:
        canvas.text(title, (MAIN.centerx, 58), HEADING.sized(48))
        canvas.draw("panel/divider", (MAIN.centerx, 100), (600, 24))
