"""Pasting and dropping, and that the window's thread parses none of it."""

import threading
from collections import Counter
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.catalog import tables
from game.catalog.deck_text import write_text
from game.catalog.decks import starter_deck_files, starter_decks
from game.catalog.library import built_in
from game.play.campaign.content import campaign_content
from game.play.puzzles import own
from game.play.puzzles.files import built_in_puzzles
from game.play.tutorial.lessons import lessons
from game.storage import custom_cards, offers
from game.storage.collection import Collection
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.decks import DeckShelf
from game.storage.folder import DataFolder
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.draw.canvas import Canvas
from game.ui.errands import Errands
from game.ui.preloading import preload
from game.ui.scenes.decks import importing
from game.ui.scenes.decks.shelf import DecksScene
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.menu import MODES, TOOLS
from game.ui.scenes.puzzles.own import OwnPuzzlesScene
from game.ui.scenes.title import TitleScene

STARTER = starter_decks()[0]


@pytest.fixture(params=["paste", "drop"])
def give(request, driver, tmp_path, monkeypatch):
    def give(text):
        if request.param == "paste":
            monkeypatch.setattr(pygame.scrap, "get_text", lambda: text.replace("\n", "\r\n"))
            driver.key(pygame.K_v, pygame.KMOD_CTRL)
        else:
            (tmp_path / "mine.toml.txt").write_text(text, encoding="utf-8")
            driver.post(pygame.DROPFILE, file=str(tmp_path / "mine.toml.txt"))

    driver.open(DecksScene(driver.app))
    return give


def test_the_text_tells_what_was_given(driver, give, tmp_path):
    saved = Collection(DataFolder(tmp_path)).shelf.add(STARTER)
    files = (
        tmp_path / f"decks/{saved.id}.json",
        next(each for each in starter_deck_files() if each.stem == STARTER.id),
    )
    for text in (write_text(STARTER), *(file.read_text(encoding="utf-8") for file in files)):
        give(text)
        assert (driver.scene.deck.name, Counter(driver.scene.deck.cards)) == (STARTER.name, Counter(STARTER.cards))
        driver.key(pygame.K_ESCAPE)
    give(EXAMPLE.replace('"unit"', "unit"))
    assert "not valid TOML" in driver.scene.problems[0]
    give(EXAMPLE)
    assert isinstance(driver.scene, WorkshopScene)
    assert [card.name for card in driver.app.collection.cards.files] == ["Lantern Badger"]


def test_the_windows_thread_reads_no_deck_or_card(driver, give, monkeypatch):
    driver.app.collection.shelf.add(STARTER)
    threads = []

    def watch(owner, name):
        watched = getattr(owner, name)

        def watcher(*arguments, **keywords):
            threads.append((name, threading.current_thread() is threading.main_thread()))
            return watched(*arguments, **keywords)

        monkeypatch.setattr(owner, name, watcher)

    for place in ((offers, "holds_cards"), (custom_cards, "read_card_file"), (DataFolder, "load")):
        watch(*place)
    for text in (write_text(STARTER), EXAMPLE):
        give(text)
        driver.key(pygame.K_ESCAPE)
    assert set(threads) == {("holds_cards", False), ("read_card_file", False), ("load", False)}


def test_frames_go_on_while_a_deck_is_read(driver, tmp_path):
    shelf, gate = driver.open(DecksScene(driver.app)), threading.Event()
    (tmp_path / "a.txt").write_text(write_text(STARTER), encoding="utf-8")
    driver.app.errands.send(lambda: gate.wait(10))
    importing.import_file(driver.app, tmp_path / "a.txt")
    driver.app.frame(0)
    assert driver.scene is shelf
    gate.set()
    driver.tick()
    assert driver.scene.deck.name == STARTER.name


def test_preloaded_maps_are_not_read_again(driver, monkeypatch):
    load_campaign_map.cache_clear()
    preload(driver.app.errands)
    driver.app.errands.deliver(wait=True)
    with monkeypatch.context() as patch:
        patch.delattr(Path, "stat")
        assert load_campaign_map("veil").id == "veil"


def test_no_menu_parses_the_games_own_files_on_the_windows_thread(driver, monkeypatch):
    for read in (campaign_content, built_in_puzzles, lessons):
        read.cache_clear()
    threads, parse = set(), tables.parse_toml
    monkeypatch.setattr(tables, "parse_toml", lambda text: threads.add(threading.current_thread()) or parse(text))
    preload(driver.app.errands)
    driver.open(TitleScene(driver.app))
    for row in (*MODES, *TOOLS[:-1]):
        driver.push_button(row.label)
        driver.app.scenes.home()
    assert threads
    assert threading.main_thread() not in threads


def test_a_survey_undoes_nothing_that_was_done_while_it_ran(tmp_path):
    shelf, other = (DeckShelf(DataFolder(tmp_path), built_in()) for _ in range(2))
    doomed, theirs = shelf.add(STARTER), other.add(starter_decks()[1])
    survey = shelf.survey()
    shelf.delete(doomed)
    newer = shelf.add(starter_decks()[2])
    assert shelf.take_in(survey)
    assert ({deck.id for deck in shelf.decks()}, shelf.unsaved) == ({theirs.id, newer.id}, [])


def test_a_warning_goes_with_the_file_it_was_about(driver):
    driver.open(WorkshopScene(driver.app))
    path = add_card_file(driver.app.collection.cards_folder, "mine", EXAMPLE.replace("Guard", "Gaurd"))
    driver.push_button("Reload")
    driver.until(lambda: any("Gaurd" in toast for toast in driver.app.toasts.waiting))
    path.unlink()
    driver.tick(60)
    driver.push_button("Reload")
    driver.tick(2)
    assert list(driver.app.toasts.waiting) == ["Loaded 0 custom cards."]


def test_no_rows_preview_covers_a_button(driver, give, monkeypatch):
    give(write_text(STARTER))
    driver.draw()
    covered, canvas = [], driver.app.window.canvas
    buttons = [driver.widget(label).rect for label in ("Add to My Decks", "Cancel")]
    rows = driver.scene.widgets[-1]
    for row in rows.stops():
        driver.move(row.center)
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "put", lambda sheet, face, at, *_, **__: covered.append((sheet, face, at)))
            rows.draw_tip(canvas)
    rects = [pygame.FRect(at, canvas.size_of(face)) for sheet, face, at in covered if sheet is canvas]
    assert rects
    assert not any(rect.collidelistall(buttons) for rect in rects)


def test_the_first_reading_does_not_hold_up_the_start(tmp_path):
    add_card_file(tmp_path / "cards", "mine", EXAMPLE)
    saved, gate = Collection(DataFolder(tmp_path)).shelf.add(STARTER), threading.Event()
    with closing(Errands()) as errands:
        held_up = errands.start(lambda: gate.wait(10))
        collection = Collection(DataFolder(tmp_path), errands.start)
        gate.set()
        assert held_up.result()
        assert collection.library.find("lantern-badger")
        assert [deck.id for deck in collection.shelf.decks()] == [saved.id]


def test_a_players_puzzle_may_use_their_cards(driver, give):
    give(EXAMPLE)
    add_card_file(driver.app.folder.root / own.FOLDER, "mine", own.EXAMPLE.replace("Grove Wolf", "Lantern Badger"))
    scene = driver.open(OwnPuzzlesScene(driver.app))
    assert (len(scene.shelf.puzzles), scene.shelf.problems) == (1, [])
