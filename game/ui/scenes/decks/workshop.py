"""The player's own cards: where they are kept, which have loaded, and what is wrong with the rest."""

from pygame import FRect

from game.catalog.problems import counted
from game.rules.cards import Card
from game.storage.custom_cards import EXAMPLE, CardSet, add_card_file
from game.ui.draw.canvas import Canvas
from game.ui.file_manager import open_folder
from game.ui.scene import Context
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.panels import PanelScene
from game.ui.theme import BODY, GOLD, HURT, SMALL, STRONG, SUBHEADING
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.card_list import CardList
from game.ui.widgets.scrolling import LinesView

_GUIDE = [
    "The Workshop, on the title screen, makes cards with no text editor. To write one by hand instead:",
    "1. Press Write an Example, and then Open Folder.",
    "2. Open example.toml in any text editor, change it, and save it.",
    "3. Press Reload. Your cards appear here, in the Collection and in the deck builder, and the CPU can play them.",
    "A card's text is what it does. Write it the way the built-in cards are written, as in "
    '"Haste. On Play: Burn an enemy unit." Any word that the game does not understand is pointed out here.',
    'For a picture, put a PNG or JPEG beside the file and add a line such as: art = "badger.png"',
    "A card file from a friend can be dropped on the window.",
]


class WorkshopScene(PanelScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, "Your Own Cards", 1560, 980)
        inside = self.inside
        self._shelf = FRect(inside.left, inside.top + 130, 470, inside.height - 226)
        self._page = FRect(self._shelf.right + 32, self._shelf.top, inside.width - 502, self._shelf.height)
        self._list = CardList(self._shelf.inflate(-20, -20), {}, self._inspect, show_copies=False)
        self.notes = LinesView(self._page.inflate(-48, -36), [])
        self._shown: tuple[CardSet, int] | None = None
        example, folder, reload = button_row((self.panel.centerx, self.panel.bottom - 80), 380, 3, 70)
        self._list.keep_clear = [example, folder]
        self.widgets = [
            Button("Write an Example", example, self._write_example),
            Button("Open Folder", folder, lambda: open_folder(app, app.collection.cards_folder)),
            Button("Reload", reload, self._reload, "green"),
            self._list,
            self.notes,
        ]
        self.add_close_button()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        cards = self.app.collection.cards
        if self._shown != (cards, len(cards.problems)):
            self._shown = (cards, len(cards.problems))
            self._list.copies = dict.fromkeys(cards.files, 1)
            self.notes.lines = list(cards.problems) or _GUIDE
            self.notes.style = BODY.coloured(HURT) if cards.problems else BODY

    def _inspect(self, card: Card) -> None:
        self.app.scenes.push(CardDetailScene(self.app, self._list.cards, card))

    def _reload(self) -> None:
        self.app.own_cards.reload(announce=True)

    def _write_example(self) -> None:
        folder = self.app.collection.cards_folder
        try:
            if (path := folder / "example.toml").exists():
                self.app.toasts.add(f"{path.name} is already in your cards folder.")
            else:
                self.app.toasts.add(f"The example is in {add_card_file(folder, path.stem, EXAMPLE).name}.")
        except OSError as error:
            self.app.toasts.add(f"The example could not be written in {folder}: {error.strerror}.")
        self.app.own_cards.reload()

    def draw_content(self, canvas: Canvas) -> None:
        collection, x, top, width = self.app.collection, self.inside.centerx, self.inside.top, self.inside.width
        canvas.text("Every .toml file in this folder is loaded beside the built-in cards:", (x, top + 8), SMALL)
        canvas.text(str(collection.cards_folder), (x, top + 44), STRONG.coloured(GOLD), max_width=width)
        problems = collection.cards.problems
        titles = (
            (counted(len(collection.cards.files), "card"), self._shelf),
            (counted(len(problems), "problem") if problems else "How to make one", self._page),
        )
        for title, box in titles:
            canvas.text(title, (box.centerx, box.top - 26), SUBHEADING.sized(26))
            canvas.plate("panel/inset", box)
