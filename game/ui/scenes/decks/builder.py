"""The editor for one of the player's own decks: every card is on offer, and every change is saved."""

from collections import Counter

from game.catalog.decks import MAX_NAME_LENGTH, Deck, copies_allowed, deck_of, deck_problems
from game.rules.cards import Card
from game.ui.draw.canvas import Canvas
from game.ui.glossary import Term
from game.ui.scene import Context
from game.ui.scenes.decks.editor import NAME_PLACE, DeckEditorScene, tool_place
from game.ui.scenes.decks.improving import ImproveScene
from game.ui.scenes.decks.sharing import ShareScene
from game.ui.scenes.decks.trial import Tester
from game.ui.widgets.buttons import IconButton
from game.ui.widgets.deck_sheet import sentence
from game.ui.widgets.values import TextField, attribute

TEST_TIP = Term(
    "cpu", "Test", "Plays the deck against the starters or your own decks, and charts how it and each card fare."
)
SHARE_TIP = Term("hand", "Share", "Copies the deck as a short code or as a list.")
_IMPROVE_TIP = Term("transform", "Improve", "Plays the deck with other cards in it, and proposes up to five swaps.")
NEW_NAME = "New Deck"


class BuilderScene(DeckEditorScene):
    """A deck with no id is put on the shelf at its first change."""

    def __init__(self, app: Context, deck: Deck, tester: Tester) -> None:
        self.deck = deck
        self._library = app.collection.library
        self._tester = tester
        name = attribute(self, "name", lambda: self._save(self.copies))
        self._name_field = TextField(NAME_PLACE, name, "Name this deck", MAX_NAME_LENGTH)
        self._name_field.tip = Term("deck", "Name", "Click and type to rename the deck.")
        self._test = IconButton("cpu", "Test", tool_place(4), lambda: tester.open(self.deck), 60, TEST_TIP)
        share = IconButton(
            "hand", "Share", tool_place(5), lambda: app.scenes.push(ShareScene(app, self.deck)), 60, SHARE_TIP
        )
        improve = IconButton("transform", "Improve", tool_place(-1), self._improve, 60, _IMPROVE_TIP)
        extras = [self._name_field, improve, self._test, share]
        super().__init__(app, deck.name if deck.id else "", Counter(deck.cards), self._every_card(), self._save, extras)

    def _every_card(self) -> dict[Card, int]:
        return {card: copies_allowed(card) for card in self._library}

    def _improve(self) -> None:
        if problems := deck_problems(self.deck.cards):
            self.refuse(f"Only a legal deck can be improved. {sentence(problems[0])}")
            return
        self._tester.pause()
        self.app.scenes.push(ImproveScene(self.app, self.deck, self.owned, self.change))

    def _save(self, copies: Counter[Card]) -> None:
        shelf = self.app.collection.shelf
        unnamed = self.deck.name if self.deck.name.startswith(NEW_NAME) else shelf.free_name(NEW_NAME)
        wanted = deck_of(self.name.strip() or unnamed, copies, self.deck.id)
        self.deck = shelf.save(wanted) if wanted.id else shelf.add(wanted)
        if wanted.id and self.deck.id != wanted.id:
            self.name = self.deck.name

    def shown(self) -> None:
        """Something may have been dropped on the window meanwhile, and cards or decks read again."""
        collection = self.app.collection
        current = collection.shelf.current(self.deck)
        if current != self.deck or self._library is not collection.library:
            self.name = self.name if current.name == self.deck.name else current.name
            self.deck, self._library = current, collection.library
            self.begin(Counter(current.cards), self._every_card())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._test.label = self._tester.advance(self.deck)

    def draw_name(self, canvas: Canvas) -> None:
        """The name field shows it."""
