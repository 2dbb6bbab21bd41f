"""The mulligan house rule: choosing which starting cards to redraw."""

from collections.abc import Callable
from functools import partial

from game.rules.actions import Action, Mulligan
from game.rules.state import Piece, State
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import CARD, LARGE_ZOOM, card_face, card_halo
from game.ui.glossary import tokens_of
from game.ui.scene import Context, Scene
from game.ui.scenes.panels import draw_heading
from game.ui.theme import BODY, BUTTON, GOLD, HURT
from game.ui.widgets.buttons import Button, IconButton, Painted, button_row
from game.ui.widgets.card_cell import CardCell


class MulliganScene(Scene):
    overlay = True

    def __init__(self, app: Context, state: State, decide: Callable[[Action], None], pause: Callable[[], None]) -> None:
        super().__init__(app)
        self._decide = decide
        self._pause = pause
        self._unwanted: set[int] = set()
        hand = state.players[state.active].hand
        places = button_row((SCREEN.centerx, 530), CARD.width * LARGE_ZOOM, len(hand), CARD.height * LARGE_ZOOM)
        self._done = Button("Keep All", around((SCREEN.centerx, 900), 380, 84), self._finish, "green")
        for piece, place in zip(hand, places, strict=True):
            cell = CardCell(place, partial(self._draw_card, piece), partial(self._toggle, piece.uid))
            cell.terms = tokens_of(piece.card)
            self.widgets.append(cell)
        self.widgets += [self._done, IconButton("menu", "Menu", (56, 52), pause)]

    def _toggle(self, uid: int) -> None:
        self._unwanted ^= {uid}
        self._done.label = f"Redraw {len(self._unwanted)}" if self._unwanted else "Keep All"

    def _finish(self) -> None:
        self.app.scenes.pop()
        self._decide(Mulligan(tuple(sorted(self._unwanted))))

    def back(self) -> None:
        self._pause()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Your Starting Hand", 130)
        canvas.text("Click the cards that you want to redraw.", (SCREEN.centerx, 220), BODY.sized(30))
        super().draw(canvas)

    def _draw_card(self, piece: Piece, canvas: Canvas, widget: Painted) -> None:
        at, unwanted = widget.rect.center, piece.uid in self._unwanted
        canvas.put(card_halo(canvas, piece.card, LARGE_ZOOM, GOLD), at, alpha=widget.glow * (not unwanted))
        canvas.put(card_face(canvas, piece.card), at, alpha=0.45 if unwanted else 1)
        if unwanted:
            canvas.draw("icon/undo", (at[0], at[1] - 100), 110)
            canvas.text("Redraw", (at[0], at[1] - 20), BUTTON._replace(size=40, colour=HURT, outline=4))
