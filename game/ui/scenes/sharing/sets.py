"""The installed sets, and the ways in and out for cards."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.catalog.decks import Deck
from game.catalog.problems import counted
from game.catalog.sheets.writing import write_csv
from game.rules.cards import Card
from game.storage.browsing import usual_places
from game.storage.sets.installed import InstalledSet
from game.storage.sets.installing import holds_from, remove_decks, untouched_decks
from game.storage.sets.loading import cards_in, decks_in
from game.storage.sets.set_files import SUFFIX
from game.ui.draw.canvas import Canvas, around
from game.ui.draw.faces import card_back, card_face
from game.ui.layout import REST, Column, Row, inset
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.file_browser import FileBrowserScene
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.scenes.reading import when_read
from game.ui.scenes.refusal import attempt
from game.ui.scenes.sharing.saving import export
from game.ui.scenes.sharing.set_making import MakeSetScene
from game.ui.scenes.sharing.set_preview import SetScene
from game.ui.theme import BODY, BUTTON, CREAM, MUTED, SMALL, SUBHEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.pager import Pager
from game.ui.widgets.values import Toggle, Value

_SIDE, _SHELF = Row(CONTENT, 480, REST, gap=20)
_ROWS = 5
_COVER_ZOOM = 0.22
_SUFFIXES = (SUFFIX, ".xlsx", ".csv", ".tsv", ".toml")


class SetsScene(LandscapeScene):
    brightness = 100

    def __init__(self, app: Context) -> None:
        super().__init__(app, "forge", "Sets and Sheets")
        self.sets: list[InstalledSet] | None = None
        self._covers: dict[str, Card] = {}
        self._working = 0
        self._places = Column.even(inset(_SHELF, 36, 36, 36), _ROWS, gap=10)
        self._controls = [self._controls_in(index, place) for index, place in enumerate(self._places)]
        self._pages = Pager[InstalledSet](around((_SHELF.centerx, FOOTER[1]), 528, 68), _ROWS, self._show_page)
        self.page_with(self._pages)
        halves = [Column(half, 44, 68, 68, REST, gap=16) for half in Column.even(inset(_SIDE, 44, 44, 30), 2, gap=10)]
        (_, browse, paste, _), (_, make, csv, _) = self._halves = halves
        self._export = Button("Export as CSV", csv, self._export_csv)
        self.widgets = [
            Button("Open a File", browse, self._browse, "green"),
            Button("Paste Cells", paste, app.router.import_clipboard),
            Button("Make a Set", make, lambda: app.scenes.push(MakeSetScene(app)), "green"),
            self._export,
            *(widget for controls in self._controls for widget in controls),
            *self._pages.widgets,
        ]
        self.add_back_button()
        self._show_page()

    def _controls_in(self, index: int, place: FRect) -> list[Widget]:
        def on_set(action: Callable[[InstalledSet], object]) -> Callable[[], object]:
            return lambda: self._working or action(self._pages.showing[index])

        _, switch, look, remove = Row(inset(place, 20, 42, 42), REST, 120, 220, 180, gap=14)
        return [
            Toggle("On", switch, Value(lambda: self._pages.showing[index].on, lambda _: on_set(self._switch)())),
            Button("Look Inside", look, on_set(self._look_inside)),
            Button("Remove", remove, on_set(self._ask_to_remove), "red"),
        ]

    def shown(self) -> None:
        self._refresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._export.enabled = bool(self.app.collection.cards.files)

    def subject_at(self, at: Vector2) -> object:
        rows = zip(self._pages.showing, self._places, strict=False)
        return next((each.id for each, place in rows if place.collidepoint(at)), None), super().subject_at(at)

    def _refresh(self) -> None:
        self._working += 1

        def show(sets: list[InstalledSet]) -> None:
            self._working -= 1
            grandest = sorted((card for card in self.app.collection.library if card.custom), key=_grandeur)
            self.sets, self._covers = sets, {card.id.partition(":")[0]: card for card in grandest}
            self._pages.offer(sets)

        self.app.errands.send(self.app.collection.sets.all, show)

    def _show_page(self) -> None:
        for index, controls in enumerate(self._controls):
            for widget in controls:
                widget.visible = index < len(self._pages.showing)

    def _browse(self) -> None:
        self.app.scenes.push(
            FileBrowserScene(
                self.app,
                "Open a Set or a Sheet",
                _SUFFIXES,
                self.app.router.import_file,
                usual_places().get("Downloads"),
            )
        )

    def _export_csv(self) -> None:
        cards = self.app.collection.cards
        export(self.app, "cards", ".csv", lambda: write_csv(map(cards.library.spec, cards.files)), lambda: None)

    def _switch(self, installed: InstalledSet) -> None:
        self._change(partial(self.app.collection.sets.switch, installed.id, on=not installed.on))
        if installed.on and (decks := self._decks_using(installed)):
            self.app.toasts.add(f"{counted(len(decks), 'deck')} cannot be played until this set is on again.")

    def _change(self, change: Callable[[], None], then: Callable[[], object] = lambda: None) -> None:
        def finish() -> None:
            self._working -= 1
            self._refresh()

        self._working += 1
        attempt(self.app, change, lambda _: then(), "Nothing Was Changed")
        self.app.own_cards.reload(finish)

    def _look_inside(self, installed: InstalledSet) -> None:
        app, switched_on = self.app, installed._replace(installation=replace(installed.installation, on=True))
        sets = [switched_on if each is installed else each for each in self.sets or ()]

        def read() -> tuple[list[Card], list[Deck]]:
            library = app.collection.read_cards(sets).library
            return list(cards_in(installed, library).values()), decks_in(installed, library)

        def show(held: tuple[list[Card], list[Deck]]) -> None:
            app.scenes.push(scene := SetScene(app, installed.contents, *held))
            scene.offer_missing_decks()
            scene.offer_printing()

        when_read(app, read, show)

    def _decks_using(self, installed: InstalledSet) -> list[Deck]:
        return [deck for deck in self.app.collection.shelf.decks() if holds_from(installed, deck.cards)]

    def _ask_to_remove(self, installed: InstalledSet) -> None:
        sets, shelf = self.app.collection.sets, self.app.collection.shelf
        going = len(untouched_decks(installed, shelf))
        words = f"Its cards go, with {counted(going, 'deck')} that came with it. " if going else "Its cards go. "
        if staying := len(self._decks_using(installed)) - going:
            words += f"You keep {counted(staying, 'deck')} that will need it again. "
        words += "To get the set back you will need its file."
        remove = partial(self._change, partial(sets.remove, installed), partial(remove_decks, installed, shelf))
        self.app.scenes.push(Dialog(self.app, f"Remove {installed.contents.name}?", words, ("Remove", "Keep"), remove))

    def draw_content(self, canvas: Canvas) -> None:
        canvas.plate("panel/panel", _SIDE)
        canvas.plate("panel/panel", _SHELF)
        halves = (
            ("Bring cards in", "A set, an .xlsx or .csv sheet, or cells copied with their header. Or drop it here."),
            ("Send yours out", "A set holds cards, pictures and decks in one file. CSV is for a spreadsheet."),
        )
        for (title, words), (heading, _, _, below) in zip(halves, self._halves, strict=True):
            canvas.text(title, heading.center, SUBHEADING)
            canvas.paragraph(words, below, SMALL, "center")
        if self.sets == []:
            canvas.put(card_back(canvas, "veil", 0.6), _SHELF.move(0, -90).center, alpha=0.8)
            canvas.text("No sets are installed", _SHELF.move(0, 130).center, SUBHEADING.sized(40))
            canvas.text(f"Drop a friend's {SUFFIX} file on the window to see it.", _SHELF.move(0, 186).center, BODY)
        for installed, place in zip(self._pages.showing, self._places, strict=False):
            self._draw_set(canvas, installed, place)

    def _draw_set(self, canvas: Canvas, installed: InstalledSet, place: FRect) -> None:
        canvas.plate("panel/inset", place)
        picture, words, _ = Row(inset(place, 16), 100, REST, 560, gap=14)
        cover, contents = self._covers.get(installed.id), installed.contents
        face = card_face(canvas, cover, _COVER_ZOOM) if cover else card_back(canvas, "veil", _COVER_ZOOM)
        canvas.put(face, picture.center, alpha=1 if installed.on else 0.4)
        style = BUTTON.sized(34).coloured(CREAM if installed.on else MUTED)
        canvas.text(contents.name, words.move(0, -22).midleft, style, "midleft", max_width=words.width)
        detail = contents.size + f", by {contents.author}" * bool(contents.author)
        canvas.text(detail, words.move(0, 24).midleft, SMALL.sized(26), "midleft", max_width=words.width)


def _grandeur(card: Card) -> tuple[bool, int]:
    return card.picture is not None, card.cost
