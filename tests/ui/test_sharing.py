"""The screens for sheets and sets."""

import threading
from pathlib import Path

import pygame
import pytest

from game.catalog.sheets import rows
from game.storage import offers
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.offers import read_set_file, read_sheet_file
from game.storage.sets import loading
from game.storage.sets.installed import InstalledSets
from game.ui.scenes.decks.importing import ImportScene, RefusalScene
from game.ui.scenes.decks.shelf import DecksScene
from game.ui.scenes.printing import PrintScene
from game.ui.scenes.sharing.sets import SetsScene
from tests.sheets import DESIGNERS, zipped

MARSH = Path(__file__).parents[1] / "storage/released/set-1.aeset"


@pytest.fixture
def hub(driver):
    return driver.open(SetsScene(driver.app))


@pytest.fixture
def paste(driver, hub, monkeypatch):
    def paste(text):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text.replace(",", "\t").replace("\n", "\r\n"))
        driver.push_button("Paste Cells")
        driver.draw()

    return paste


def custom(driver):
    return [card.name for card in driver.app.collection.library if card.custom]


def install(driver):
    driver.post(pygame.DROPFILE, file=str(MARSH))
    driver.draw()
    driver.push_button("Install")


def test_a_sheet_is_shown_before_anything_is_kept(driver, hub, paste):
    paste(DESIGNERS)
    driver.push_button("Cancel")
    assert custom(driver) == []
    paste(DESIGNERS)
    driver.click(driver.scene.widgets[2].stops()[2].center)
    driver.draw()
    assert driver.scene.details.lines[0].startswith('Row 7: at "Gaurd"')
    driver.push_button("Import 4 Cards")
    assert (driver.scene, custom(driver)) == (hub, ["Marsh Warden", "Reedling", "Eel Spear", "Bog Lamp"])
    paste(DESIGNERS)
    assert not driver.widget("Nothing to Import").enabled


def test_both_cards_of_a_name_can_be_kept_or_the_table_read_as_a_deck(driver, paste):
    add_card_file(driver.app.collection.cards_folder, "mine", EXAMPLE)
    driver.app.reload_cards()
    paste(text := "Name,Cost,ATK,HP,Qty\nLantern Badger,9,1,1,2")
    driver.push_button("Keep both")
    driver.push_button("Import 1 Card")
    assert custom(driver) == ["Lantern Badger II", "Lantern Badger"]
    paste(text)
    driver.push_button("Read as a Deck")
    assert isinstance(driver.scene, ImportScene)
    assert [card.name for card in driver.scene.deck.cards] == ["Lantern Badger"] * 2


def test_a_dropped_sets_deck_is_on_the_screen_below_at_once(driver):
    shelf = driver.open(DecksScene(driver.app))
    install(driver)
    assert (driver.scene, shelf.chosen.name) == (shelf, "Reeds")


def test_a_set_is_switched_off_looked_into_and_removed(driver, hub):
    install(driver)
    shelf = driver.app.collection.shelf
    driver.push_button("On")
    assert (custom(driver), shelf.legal_decks(), len(shelf.decks())) == ([], [], 1)
    driver.push_button("Look Inside")
    assert driver.widget("Marsh Warden").card.picture
    driver.push_button("Print")
    assert isinstance(driver.scene, PrintScene)
    driver.key(pygame.K_ESCAPE)
    driver.push_button("Close")
    driver.push_button("On")
    assert (custom(driver), len(shelf.legal_decks())) == (["Marsh Warden", "Reedling"], 1)
    driver.push_button("Remove")
    assert "1 deck that came with it" in driver.scene.text
    driver.push_button("Remove")
    driver.draw()
    assert (hub.sets, custom(driver), shelf.decks()) == ([], [], [])


def test_a_set_and_a_table_are_made_of_the_players_cards(driver, hub, paste):
    paste(DESIGNERS)
    driver.push_button("Import 4 Cards")
    driver.push_button("Make a Set")
    assert not driver.widget("Save the Set").enabled
    driver.type("../CON")
    driver.push_button("None")
    driver.push_button("Marsh Warden")
    driver.draw()
    driver.push_button("Save the Set")
    driver.push_button("Done")
    driver.push_button("Export as CSV")
    folder = driver.app.folder.root / "exports"
    made = read_set_file(folder / "aetherion-con.aeset").contents
    assert (made.name, [card["name"] for card in made.cards]) == ("../CON", ["Marsh Warden", "Reedling"])
    assert len(read_sheet_file(folder / "aetherion-cards.csv").entries) == 4


def test_a_refused_archive_says_why(driver, hub, tmp_path):
    (tmp_path / "a.aeset").write_bytes(zipped({"set.json": "", "../x": ""}))
    driver.post(pygame.DROPFILE, file=str(tmp_path / "a.aeset"))
    assert isinstance(driver.scene, RefusalScene)
    assert "leads outside it" in driver.scene.problems[0]


def test_the_windows_thread_reads_no_sheet_or_set(driver, paste, monkeypatch):
    calls = set()
    for owner, name in ((rows, "build"), (offers, "read_content"), (loading, "read_tables"), (InstalledSets, "_read")):

        def watcher(*arguments, name=name, watched=getattr(owner, name), **keywords):  # noqa: B008
            calls.add((name, threading.current_thread() is threading.main_thread()))
            return watched(*arguments, **keywords)

        monkeypatch.setattr(owner, name, watcher)
    paste(DESIGNERS)
    driver.push_button("Import 4 Cards")
    install(driver)
    for label in ("On", "Look Inside", "Close", "Remove", "Remove"):
        driver.push_button(label)
    assert calls == {(name, False) for name in ("build", "read_content", "read_tables", "_read")}
