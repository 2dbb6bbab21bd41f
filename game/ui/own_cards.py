"""Finishing the check of a player's cards: only decoding a picture shows whether all of it is sound."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from textwrap import shorten

import pygame

from game.catalog.problems import counted
from game.storage.custom_cards import CardSet, picture_problem

_LONGEST_QUOTE = 70


class CardInspection:
    """Decodes on another thread."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self._decoder = ThreadPoolExecutor(1, "own-pictures")
        pictures = {card.picture for card in cards.files if card.picture}
        self._flaws = {path: self._decoder.submit(_flaw_in, path) for path in pictures}

    def done(self) -> bool:
        return all(flaw.done() for flaw in self._flaws.values())

    def conclude(self) -> str | None:
        """Adds the broken pictures to the cards' problems, and gives a notice if there are any problems at all."""
        problems = self._cards.problems
        for card, file in self._cards.files.items():
            if card.picture and (flaw := self._flaws[card.picture].result()):
                card.picture = None
                problems.append(picture_problem(file, card, flaw))
        self.close()
        if not problems:
            return None
        first = shorten(problems[0], _LONGEST_QUOTE, placeholder="…")
        return f"Your own cards have {counted(len(problems), 'problem')}, listed under Decks.\n{first}"

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)


def _flaw_in(path: Path) -> str | None:
    try:
        pygame.image.load(path)
    except (pygame.error, OSError) as error:
        return f"the picture is damaged ({error})"
    return None
