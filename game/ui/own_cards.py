"""Loading the player's cards behind the window, and telling of their problems."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from textwrap import shorten

from game.catalog.picture_files import decode_picture
from game.catalog.problems import counted
from game.storage.custom_cards import CardSet, picture_problem
from game.ui.services import Services

_LONGEST_QUOTE = 70


class OwnCards:
    """Each loading takes back what was said of the one before."""

    def __init__(self, app: Services) -> None:
        self._app = app
        self._inspection: CardInspection | None = None
        self._said: list[str] = []
        self._quietly = False
        # Errands keep their order, so the collection's first reading is over when this one comes back.
        app.errands.send(lambda: None, lambda _: self._inspect())

    def reload(
        self, then: Callable[[], object] = lambda: None, *, announce: bool = False, quietly: bool = False
    ) -> None:
        """`quietly` is for a screen that shows the problems itself."""
        collection = self._app.collection

        def use(cards: CardSet) -> None:
            collection.use(cards)
            self._quietly = quietly
            self._inspect()
            if announce:
                self._say(f"Loaded {counted(sum(card.custom for card in cards.library), 'custom card')}.")
            then()

        self._app.errands.send(collection.read_cards, use)

    def update(self) -> None:
        if self._inspection and self._inspection.done():
            if (notice := self._inspection.conclude()) and not self._quietly:
                self._say(notice)
            self._inspection = None

    def close(self) -> None:
        if self._inspection:
            self._inspection.close()

    def _inspect(self) -> None:
        self.close()
        while self._said:
            self._app.toasts.withdraw(self._said.pop())
        self._inspection = CardInspection(self._app.collection.cards)

    def _say(self, notice: str) -> None:
        self._said.append(notice)
        self._app.toasts.add(notice)


class CardInspection:
    """Only decoding a picture shows whether all of it is sound. That is done on another thread."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self._decoder = ThreadPoolExecutor(1, "own-pictures")
        pictures = {card.picture for card in cards.library if card.picture}
        self._flaws = {path: self._decoder.submit(_flaw_in, path) for path in pictures}

    def done(self) -> bool:
        return all(flaw.done() for flaw in self._flaws.values())

    def conclude(self) -> str | None:
        """Adds the broken pictures to the cards' problems, and gives a notice if there are any problems at all."""
        problems = self._cards.problems
        for card in self._cards.library:
            if card.picture and (flaw := self._flaws[card.picture].result()):
                card.picture = None
                problems.append(picture_problem(self._cards.files.get(card, "a set"), card, flaw))
        self.close()
        if not problems:
            return None
        first = shorten(problems[0], _LONGEST_QUOTE, placeholder="…")
        return f"Your own cards have {counted(len(problems), 'problem')}, listed in the Workshop.\n{first}"

    def close(self) -> None:
        self._decoder.shutdown(wait=False, cancel_futures=True)


def _flaw_in(path: Path) -> str | None:
    try:
        decode_picture(path)
    except ValueError as error:
        return str(error)
    return None
