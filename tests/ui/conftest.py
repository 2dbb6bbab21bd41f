from functools import partial

import pytest
from PIL import Image, ImageGrab

from game.cpu.pricing import assay
from game.play.puzzles import solver
from game.storage.browsing import Listing, listing_of
from game.ui.scenes import file_browser
from game.ui.scenes.workshop import price_plate
from tests.ui.driver import Driver, InlineWorker


@pytest.fixture
def driver(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = Driver(tmp_path / "home")
    yield driver
    driver.app.close()


@pytest.fixture
def quick_workshop(tmp_path, monkeypatch):
    """Few games and a short search, and none of this computer's own files or clipboard. Gives a picture's path."""
    photo = tmp_path / "Pictures" / "photo.png"
    photo.parent.mkdir()
    Image.linear_gradient("L").resize((300, 200)).save(photo)

    def listing(folder, suffixes):
        return listing_of(folder, suffixes) if folder.resolve().is_relative_to(tmp_path) else Listing([], [])

    monkeypatch.setattr(file_browser, "usual_places", lambda: {"Pictures": photo.parent})
    monkeypatch.setattr(file_browser, "listing_of", listing)
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: None)
    monkeypatch.setattr(price_plate, "Assay", partial(assay.Assay, games=0))
    monkeypatch.setattr(price_plate, "Worker", InlineWorker)
    monkeypatch.setattr(solver, "MOST_POSITIONS", 1500)
    return photo
