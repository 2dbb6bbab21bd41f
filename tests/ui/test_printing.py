"""Printing from the window."""

import pytest

from game.catalog.decks import deck_of
from game.catalog.library import built_in
from game.ui.scenes.decks.sharing import ShareScene
from game.ui.scenes.printing import PrintScene
from game.ui.scenes.title import TitleScene


@pytest.fixture
def scene(driver):
    cards = {built_in().named(name): 2 for name in ("Soot Newt", "Acorn Hoarder")}
    driver.open(TitleScene(driver.app))
    driver.open(ShareScene(driver.app, deck_of("../Mine", cards)))
    driver.push_button("Print")
    assert isinstance(driver.scene, PrintScene)
    return driver.scene


def saved(driver):
    driver.push_button("Save")
    job = driver.scene.job
    driver.draw()
    job.join()
    driver.tick()
    driver.draw()
    return job


def test_a_deck_is_saved_as_chosen_and_never_over_an_earlier_file(driver, scene):
    earlier = driver.app.folder.root / "exports/aetherion-mine.pdf"
    earlier.parent.mkdir(parents=True)
    earlier.write_text("mine")
    driver.push_button("With card backs")
    assert scene.order.summary == "4 cards and 2 tokens on 2 pages"
    job = saved(driver)
    assert (job.written, job.done, job.target) == (True, 4, earlier.with_stem("aetherion-mine-2"))
    assert job.target.read_bytes().count(b"/MediaBox") == 2
    assert earlier.read_text() == "mine"


def test_closing_the_dialog_stops_the_work_and_leaves_no_file(driver, scene):
    driver.push_button("Save")
    job = scene.job
    scene.back()
    job.join()
    assert not job.written
    assert not job.target.exists()


def test_a_folder_that_cannot_be_written_is_named(driver, scene):
    driver.app.folder.root.mkdir(exist_ok=True)
    (driver.app.folder.root / "exports").write_text("in the way")
    assert "aetherion-mine.pdf: cannot be written" in saved(driver).failure
