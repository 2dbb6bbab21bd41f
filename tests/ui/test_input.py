"""A click does one thing, and the game suits touchpads, other keyboards and input methods."""

from collections import Counter

import pygame
import pytest

from game.catalog.decks import deck_of, starter_decks
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.decks.builder import BuilderScene
from game.ui.scenes.decks.editor import NAME_PLACE
from game.ui.scenes.decks.shelf import DecksScene
from game.ui.scenes.log import LogScene
from game.ui.scenes.match import MatchScene
from tests.matches import staged

CARDS = Counter(starter_decks()[0].cards)


def saved(driver):
    return [Counter(deck.cards) for deck in driver.app.collection.shelf.decks()]


@pytest.fixture
def shelf(driver):
    driver.app.collection.shelf.add(deck_of("Mine", CARDS))
    return driver.open(DecksScene(driver.app))


@pytest.fixture
def builder(driver, shelf):
    driver.push_button("Edit")
    driver.draw()
    return driver.scene


@pytest.fixture
def table(driver):
    driver.app.settings.confirm_end_turn = False
    return driver.open(MatchScene(driver.app, staged()))


def turns_ended(table):
    return table.match.state.players[1].turns - table.match.start.players[1].turns


def search(driver, text):
    driver.click(driver.scene.browser.search.rect.center)
    driver.type(text)


# Double clicks


def test_a_double_click_on_edit_only_opens_the_builder(driver, shelf):
    edit = driver.widget("Edit").rect.center
    driver.double_click(edit)
    assert isinstance(driver.scene, BuilderScene)
    assert saved(driver) == [CARDS]
    driver.click(edit)  # a deliberate click in the same place is on a card of the deck
    assert saved(driver)[0].total() == CARDS.total() - 1


@pytest.mark.parametrize(("label", "left"), [("Delete", 1), ("Duplicate", 3)])
def test_a_double_click_deletes_or_duplicates_one_deck(driver, shelf, label, left):
    driver.push_button("Duplicate")
    if shelf.chosen is not shelf.decks[0]:
        driver.click(shelf.tiles[0].rect.center)
    driver.double_click(driver.widget(label).rect.center)
    assert len(saved(driver)) == left


def test_a_doubled_enter_only_opens_the_builder(driver, shelf):
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN, after=0.2)
    assert (type(driver.scene), saved(driver)) == (BuilderScene, [CARDS])


def test_a_double_click_adds_two_copies_but_never_takes_out_two_different_cards(driver, shelf):
    driver.push_button("New Deck")
    editor = driver.scene
    (first, one), (second, other) = [each for each in editor.browser.showing() if editor.owned[each[0]] == 2][:2]
    driver.click(one.rect.center)
    driver.double_click(other.rect.center)
    assert editor.copies == {first: 1, second: 2}
    driver.double_click(editor.sheet.rows.stops()[0].center)
    assert editor.copies == {second: 2}


@pytest.mark.parametrize(("apart", "ended"), [(0.05, 1), (0.4, 1), (0.7, 2)])
def test_end_turn_clicked_twice_at_instant_speed(driver, table, apart, ended):
    driver.double_click(driver.widget("End Turn").rect.center, apart)
    assert turns_ended(table) == ended


def test_the_key_for_end_turn_pressed_twice_ends_one_turn(driver, table):
    driver.key(pygame.K_e)
    driver.settle()
    driver.key(pygame.K_e, after=0.2)
    assert turns_ended(table) == 1


def test_a_button_let_go_on_another_screen_does_nothing_there(driver, table, monkeypatch):
    releases = []
    monkeypatch.setattr(LogScene, "released", releases.append)
    driver.press(table.stage.zones.table.center)
    driver.key(pygame.K_l)
    driver.release(table.stage.zones.table.center)
    assert (type(driver.scene), releases) == (LogScene, [])


def test_quick_clicks_on_next_page_all_count(driver):
    browser = driver.open(CollectionScene(driver.app)).browser
    driver.double_click(next(each for each in browser.widgets if getattr(each, "icon", "") == "right").rect.center)
    assert browser.page == 2


# Keys meant for a text field


def test_the_search_keeps_the_keys_after_a_card_is_clicked(driver, builder):
    search(driver, "newt")
    driver.click(builder.browser.cells[0].rect.center)
    before = saved(driver)
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_DELETE)
    driver.key(pygame.K_i)
    driver.type("i")
    assert (driver.scene, builder.browser.filter.search, saved(driver)) == (builder, "newi", before)


def test_backspace_shortens_the_search_even_after_it_is_left(driver, builder):
    search(driver, "newt")
    driver.key(pygame.K_RETURN)
    driver.move(builder.sheet.rows.stops()[0].center)
    for _ in range(6):
        driver.key(pygame.K_BACKSPACE, after=0.05)
    assert (builder.browser.filter.search, saved(driver)) == ("", [CARDS])


def test_a_doubled_enter_only_leaves_the_field(driver, builder):
    builder.change(Counter())
    search(driver, "newt")
    driver.key(pygame.K_RETURN)
    driver.key(pygame.K_RETURN, after=0.1)
    assert not builder.copies


def test_undo_is_for_the_deck_only_if_that_changed_last(driver, builder):
    builder.change(Counter())
    search(driver, "newt")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not builder.copies
    driver.click(builder.browser.cells[0].rect.center)
    assert builder.copies
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert not builder.copies


# Touchpads


def test_a_flick_turns_one_page_and_a_sideways_one_none(driver):
    browser = driver.open(CollectionScene(driver.app)).browser
    pages = []
    for across, up in [(0, -4), (0, -1), (4, 0), (-4, -1), (0, 3)]:
        driver.flick(across, up)
        pages.append(browser.page)
    assert pages == [1, 2, 2, 2, 1]


def test_each_notch_of_a_wheel_turns_a_page(driver):
    browser = driver.open(CollectionScene(driver.app)).browser
    for _ in range(3):
        driver.post(pygame.MOUSEWHEEL, x=0, y=-1)
        driver.tick(2, 0.1)
    assert browser.page == 3


def test_a_list_follows_the_fingers_by_parts_of_a_notch(driver, builder):
    builder.change(Counter(builder.browser.cards[:60]))
    view = builder.sheet.rows
    driver.move(view.rect.center)
    driver.draw()
    offsets = []
    for _ in range(2):
        driver.post(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.0, precise_y=-0.1)
        offsets.append(view.offset)
    assert offsets == pytest.approx([9, 18])


# Keyboards and input methods


def test_shortcuts_work_on_a_russian_keyboard(driver, table):
    driver.key(ord("у"), scancode=pygame.KSCAN_E)
    assert turns_ended(table) == 1


def test_pasting_works_on_a_russian_keyboard(driver, builder, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "!")
    driver.click(NAME_PLACE.center)
    driver.key(ord("м"), pygame.KMOD_CTRL, scancode=pygame.KSCAN_V)
    assert builder.name == "Mine!"


def test_a_latin_layout_goes_by_its_letters_and_not_their_places(driver, table):
    driver.key(pygame.K_PERIOD, scancode=pygame.KSCAN_E)  # Dvorak
    assert turns_ended(table) == 0
    driver.key(pygame.K_e, scancode=pygame.KSCAN_D)
    assert turns_ended(table) == 1


def test_text_input_is_on_only_in_a_field(driver, builder, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    driver.click(builder.browser.cells[0].rect.center)
    assert calls == []
    driver.click(NAME_PLACE.center)
    assert calls[-1] == "on"
    assert calls[-2].collidepoint(driver.app.window.canvas.place(NAME_PLACE.center))
    driver.key(pygame.K_ESCAPE)
    assert calls[-1] == "off"


def test_keys_belong_to_the_input_method_while_it_composes(driver, builder):
    driver.click(NAME_PLACE.center)
    driver.post(pygame.TEXTEDITING, text="ひ", start=0, length=1)
    for code in (pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_RETURN):
        driver.key(code)
    driver.type("火")
    assert (driver.scene, builder.name) == (builder, "Mine火")
    driver.key(pygame.K_BACKSPACE)
    assert builder.name == "Mine"


def test_the_display_may_sleep(driver):
    assert pygame.display.get_allow_screensaver()
