"""What is to be printed, and the writing of it."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Literal

from game.catalog.problems import CatalogError, counted
from game.catalog.typed_text import slug
from game.rules.cards import Card, Realm
from game.storage.exports import write_export
from game.ui.printing.pages import PAPERS, PER_PAGE, write_pdf
from game.ui.printing.proofs import Encoding, Side, proof
from game.ui.printing.tokens import with_tokens

Form = Literal["a4", "letter", "png"]
Prover = Callable[[Side, Encoding], bytes]

MAX_CARDS_IN_PDF = 1000  # different ones, which are all held in memory
_LONGEST_STEM = 50


@dataclass(frozen=True)
class Order:
    """`cards` holds each copy. They all get one back, so that it gives none of them away."""

    title: str
    cards: Sequence[Card]
    form: Form = "a4"
    backs: bool = False

    @cached_property
    def faces(self) -> list[Card]:
        return with_tokens(self.cards)

    @property
    def back(self) -> Realm:
        realms = Counter(card.realm for card in self.cards if card.realm != "veil")
        return next((realm for realm, held in realms.most_common(1) if held > realms.total() / 2), "veil")

    @cached_property
    def sides(self) -> list[Side]:
        return [*dict.fromkeys(self.faces), *[self.back] * self.backs]

    @property
    def summary(self) -> str:
        if self.form == "png":
            return counted(len(self.sides), "picture")
        tokens, pages = len(self.faces) - len(self.cards), math.ceil(len(self.faces) / PER_PAGE) * (1 + self.backs)
        extra = f" and {counted(tokens, 'token')}" if tokens else ""
        return f"{counted(len(self.cards), 'card')}{extra} on {counted(pages, 'page')}"

    def write(self, target: Path, prove: Prover = proof) -> Iterator[Side]:
        """To a file, or for pictures a folder. Yields each of `sides` as it is done. Raises CatalogError."""
        if not self.cards:
            raise CatalogError("there are no cards to print")
        return self._write_pictures(target, prove) if self.form == "png" else self._write_pages(target, prove)

    def _write_pages(self, file: Path, prove: Prover) -> Iterator[Side]:
        if len(set(self.faces)) > MAX_CARDS_IN_PDF:
            raise CatalogError(f"{file}: a PDF can hold at most {MAX_CARDS_IN_PDF:,} different cards")
        if file.is_dir():
            raise CatalogError(f"{file}: is a folder; name the PDF file to write")
        jpegs = {}
        for side in self.sides:
            jpegs[side] = prove(side, "JPEG")
            yield side
        back = self.back if self.backs else None
        write_export(file, write_pdf(self.title, self.faces, back, jpegs, PAPERS[self.form]))

    def _write_pictures(self, folder: Path, prove: Prover) -> Iterator[Side]:
        if folder.exists() and not folder.is_dir():
            raise CatalogError(f"{folder}: is a file; name a folder for the pictures")
        taken: set[str] = set()
        for side in self.sides:
            # Never a bare name: Windows forbids some, such as CON.
            stem = f"{side.type}-{slug(side.name)[:_LONGEST_STEM]}" if isinstance(side, Card) else "back"
            name = next(each for each in (stem + f"-{n}" * (n > 1) for n in count(1)) if each not in taken)
            taken.add(name)
            write_export(folder / f"{name}.png", prove(side, "PNG"))
            yield side
