"""An order being written while the window goes on."""

from contextlib import closing
from pathlib import Path
from threading import Thread

from game.catalog.problems import CatalogError
from game.cpu.worker import Worker, WorkerError
from game.ui.printing.orders import Order
from game.ui.printing.proofs import proof


class PrintJob(Thread):
    """The cards are drawn in a process of its own, which keeps clear of the window's fonts and of the CPU's turn."""

    def __init__(self, order: Order, target: Path) -> None:
        super().__init__(name="printing", daemon=True)
        self.order = order
        self.target = target
        self.done = 0  # of the order's sides
        self.written = False
        self.failure = ""
        self._stopping = False

    def stop(self) -> None:
        """After the card in hand. No part of a PDF is left behind."""
        self._stopping = True

    def run(self) -> None:
        try:
            with closing(Worker()) as worker:
                for _ in self.order.write(self.target, lambda *side: worker.submit(proof, *side).result()):
                    self.done += 1
                    if self._stopping:
                        return
            self.written = True
        except CatalogError as error:
            self.failure = str(error)
        except WorkerError as error:
            self.failure = f"A card could not be drawn: {str(error).strip().splitlines()[-1]}"
