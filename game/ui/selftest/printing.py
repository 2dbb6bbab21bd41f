"""Printing, through the same process that the window uses."""

from pathlib import Path

from game.catalog.decks import starter_decks
from game.ui.printing.jobs import PrintJob
from game.ui.printing.orders import Order
from game.ui.selftest.robot import require


def pages_and_pictures(home: Path) -> str:
    cards = starter_decks()[0].cards[:1]
    pages, pictures = Order("Test", cards, "a4", backs=True), Order("Test", cards, "png")
    for job in (PrintJob(pages, home / "cards.pdf"), PrintJob(pictures, home / "cards")):
        job.run()
        require(job.written, job.failure)
    require((home / "cards.pdf").read_bytes().startswith(b"%PDF"), "the PDF is not one")
    require(any((home / "cards").glob("*.png")), "no picture was written")
    return f"{pages.summary}, and {pictures.summary}"
