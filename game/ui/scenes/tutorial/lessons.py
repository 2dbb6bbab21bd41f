"""The list of lessons, and the offer of them at first launch."""

from functools import partial

from game.catalog.library import built_in
from game.play.tutorial.lessons import Lesson, lessons
from game.storage.learning import load_learning, record_offer
from game.ui.draw.canvas import SCREEN, Canvas, around
from game.ui.draw.faces import card_face, card_halo
from game.ui.layout import Row
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.panels import LandscapeScene
from game.ui.scenes.reading import when_preloaded
from game.ui.scenes.tutorial.guided import LessonScene
from game.ui.theme import BODY, BUTTON, CAPTION, CREAM, GOLD, MUTED, SUBHEADING
from game.ui.widgets.buttons import Button, Painted

_COVER_ZOOM = 0.62


class LessonsScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "dawn", "Tutorial")
        self.finished: list[str] = []
        self._go_button = Button("", around((SCREEN.centerx, 1000), 440, 88), self.open_next, "green")
        tiles = zip(lessons(), Row.centred((SCREEN.centerx, 556), len(lessons()), (304, 720), 10), strict=True)
        self.widgets = [
            self._go_button,
            *(Painted(rect, partial(self._paint, lesson), partial(self.open, lesson)) for lesson, rect in tiles),
        ]
        self.add_back_button()

    def shown(self) -> None:
        self.finished = load_learning(self.app.folder).lessons
        begun = any(lesson.id in self.finished for lesson in lessons())
        self._go_button.label = "Start Again" if self._next is None else "Continue" if begun else "Begin"

    @property
    def _next(self) -> Lesson | None:
        return next((lesson for lesson in lessons() if lesson.id not in self.finished), None)

    def open_next(self) -> None:
        self.open(self._next or lessons()[0])

    def open(self, lesson: Lesson) -> None:
        self.app.scenes.push(LessonScene(self.app, lesson))

    def draw_content(self, canvas: Canvas) -> None:
        about = "Six short matches teach the whole game. Play them in any order, as often as you like."
        canvas.text(about, (SCREEN.centerx, 152), CAPTION.sized(27))

    def _paint(self, lesson: Lesson, canvas: Canvas, tile: Painted) -> None:
        rect, x = tile.rect, tile.rect.centerx
        canvas.plate("panel/panel", rect)
        canvas.text(f"Lesson {lessons().index(lesson) + 1}", (x, rect.top + 48), SUBHEADING)
        cover, at = built_in().named(lesson.cover), (x, rect.top + 256)
        canvas.put(card_halo(canvas, cover, _COVER_ZOOM, GOLD), at, alpha=tile.glow)
        canvas.put(card_face(canvas, cover, _COVER_ZOOM), at)
        title = BUTTON._replace(size=27, outline=0)
        words = canvas.wrapped(lesson.title, title.coloured(GOLD if tile.glow > 0.5 else CREAM), 250, "center", 70)
        canvas.put(words, (x, rect.top + 480))
        canvas.paragraph(
            lesson.summary, around((x, rect.top + 586), 250, 118), BODY.sized(23).coloured(MUTED), "center"
        )
        if lesson.id in self.finished:
            canvas.draw("icon/check", (x - 58, rect.bottom - 50), 34)
            canvas.text("Finished", (x - 34, rect.bottom - 50), CAPTION.sized(24), "midleft")
        elif lesson is self._next:
            canvas.text("Up next", (x, rect.bottom - 50), CAPTION.sized(24).coloured(GOLD))


def teach(app: Context) -> None:
    """Opens the next lesson, above the list of them all."""
    listing = LessonsScene(app)
    app.scenes.push(listing)
    listing.open_next()


def offer_tutorial(app: Context) -> None:
    """Asks once, on a first launch."""
    if load_learning(app.folder).tutorial_offered:
        return
    record_offer(app.folder)
    text = "New here? Six short lessons teach the game in about twelve minutes. They are always under Tutorial."
    accept = partial(when_preloaded, app, partial(teach, app))
    app.scenes.push(Dialog(app, "Welcome to Aetherion", text, ("Teach Me", "Skip"), accept, finish="green"))
