from collections import Counter

import pygame
import pytest

from game.catalog.deck_text import write_text
from game.catalog.decks import UnknownCard, deck_of, deck_problems, starter_decks
from game.catalog.library import built_in
from game.play import deck_trial
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.decks import DeckShelf
from game.ui.draw.faces import card_face
from game.ui.glossary import KEYWORDS
from game.ui.scenes.card_detail import CardDetailScene
from game.ui.scenes.collection import CollectionScene
from game.ui.scenes.decks.editor import DECK_PANEL, NAME_PLACE, DeckEditorScene
from game.ui.scenes.decks.importing import RefusalScene
from game.ui.scenes.decks.shelf import DecksScene
from game.ui.scenes.decks.workshop import WorkshopScene
from game.ui.scenes.setup import SetupScene
from game.ui.widgets.deck_sheet import size_of

STARTER = starter_decks()[0]
CTRL = pygame.KMOD_CTRL


@pytest.fixture
def shelf(driver):
    return driver.open(DecksScene(driver.app))


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def on_disk(driver):
    shelf = DeckShelf(driver.app.folder, driver.app.collection.library)
    shelf.refresh()
    return {deck.name: Counter(deck.cards) for deck in shelf.decks()}


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.draw()


def test_building_by_click_and_drag_saves_every_step(driver, shelf):
    driver.push_button("New Deck")
    editor = driver.scene
    (first, first_cell), (second, second_cell) = [
        each for each in editor.browser.showing() if editor.owned[each[0]] == 2
    ][:2]
    for _ in range(3):
        driver.click(first_cell.rect.center)
    assert "two copies" in driver.app.toasts.waiting[0]
    driver.drag(second_cell.rect.center, DECK_PANEL.center)
    driver.drag(second_cell.rect.center, (900, 60))
    assert on_disk(driver) == {"New Deck": {first: 2, second: 1}}

    first_row, second_row = editor.sheet.rows.stops()
    driver.drag(second_row.center, (900, 60))
    driver.click(first_row.center)
    assert on_disk(driver) == {"New Deck": {first: 1}}
    driver.push_button("Clear")
    driver.key(pygame.K_z, CTRL)
    driver.click(NAME_PLACE.center)
    driver.type("../CON")
    driver.draw()
    driver.push_button("Done")
    assert on_disk(driver) == {"../CON": {first: 1}}
    assert shelf.chosen.name == "../CON"


def test_an_untouched_new_deck_is_not_kept(driver, shelf):
    driver.push_button("New Deck")
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene, on_disk(driver)) == (shelf, {})


def test_building_by_keyboard(driver, shelf):
    driver.key(pygame.K_RETURN)
    card = driver.scene.browser.found[0]
    driver.key(pygame.K_RETURN)
    assert on_disk(driver) == {"New Deck": {card: 1}}
    driver.key(pygame.K_DELETE)
    assert on_disk(driver) == {"New Deck": {}}
    driver.key(pygame.K_i)
    assert (type(driver.scene), driver.scene.card) == (CardDetailScene, card)


def test_an_editor_offers_only_what_is_owned(driver):
    newt, changes = built_in().named("Soot Newt"), []
    editor = driver.open(DeckEditorScene(driver.app, "Mine", {}, {newt: 1}, changes.append))
    [(_, cell)] = editor.browser.showing()
    driver.click(cell.rect.center)
    driver.click(cell.rect.center)
    driver.push_button("Complete")
    driver.push_button("Undo")
    assert changes == [{newt: 1}, {}]


def first_player_wins(game, *_):
    game.state.winner = 0
    return game


def test_a_deck_is_tested_against_ones_own_at_any_level_and_results_are_kept(driver, shelf, monkeypatch):
    monkeypatch.setattr(deck_trial, "play_on", first_player_wins)
    driver.push_button("Test")
    scene, first = driver.scene, driver.scene.trial
    driver.push_button("Your Decks")
    assert scene.trial is first
    own = driver.app.collection.shelf.add(deck_of("Mine", Counter(STARTER.cards)))
    for label in ("Your Decks", "Master", "By Card"):
        driver.push_button(label)
    assert (scene.trial.rivals, scene.trial.level) == ((own,), "master")
    driver.until(lambda: not scene.trial.running)
    driver.draw()
    rates = [result.rate for _, result in scene.pager.items if result]
    assert {card for card, _ in scene.pager.items} == set(STARTER.cards)
    assert rates == sorted(rates, reverse=True) != []
    for label in ("The Starters", "Normal"):
        driver.push_button(label)
    assert scene.trial is first


def test_sample_hands_need_a_few_cards(driver, shelf):
    driver.push_button("New Deck")
    editor = driver.scene
    driver.push_button("Hands")
    assert driver.scene is editor
    driver.push_button("Complete")
    driver.push_button("Hands")
    driver.push_button("Going Second")
    for _ in range(7):
        driver.push_button("Next Turn")
    driver.draw()
    assert len(driver.scene.hand.cards) == 9
    driver.push_button("New Hand")
    assert len(driver.scene.hand.cards) == 4


def test_the_sort_button_reorders_the_cards(driver, shelf):
    driver.push_button("New Deck")
    driver.push_button("By Realm")
    costs = [card.cost for card in driver.scene.browser.found]
    assert costs == sorted(costs)
    assert driver.widget("By Cost")


def test_completing_and_testing_a_deck(driver, shelf, monkeypatch):
    monkeypatch.setattr(deck_trial, "GAMES_A_ROUND", 2)
    monkeypatch.setattr(deck_trial, "play_on", first_player_wins)
    driver.push_button("New Deck")
    editor = driver.scene
    driver.push_button("Test")
    assert driver.scene is editor
    driver.push_button("Complete")
    assert deck_problems(list(on_disk(driver)["New Deck"].elements())) == []
    driver.push_button("Test")
    trial = driver.scene.trial
    driver.draw()
    driver.key(pygame.K_ESCAPE)
    assert trial.running
    driver.until(lambda: not trial.running)
    driver.push_button("Wins 50%")
    assert driver.scene.trial is trial


def test_duplicate_delete_and_undo(driver, shelf):
    driver.push_button("Delete")
    driver.push_button("Duplicate")
    driver.push_button("Duplicate")
    both = {f"My {STARTER.name}{ending}": Counter(STARTER.cards) for ending in ("", " (2)")}
    assert on_disk(driver) == both
    driver.push_button("Delete")
    assert list(on_disk(driver)) == [f"My {STARTER.name}"]
    driver.push_button("Undo Delete")
    assert on_disk(driver) == both
    assert shelf.chosen.name.endswith("(2)")


@pytest.mark.parametrize("button", ["Copy Code", "Copy List"])
def test_what_is_copied_can_be_pasted(driver, shelf, clipboard, button):
    driver.push_button("Share")
    driver.push_button(button)
    driver.draw()
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_v, CTRL)
    driver.push_button("Add to My Decks")
    assert on_disk(driver) == {STARTER.name: Counter(STARTER.cards)}
    assert shelf.chosen is shelf.decks[0]


def test_a_dropped_deck_keeps_its_unknown_card_until_the_cards_file_is_dropped(driver, shelf, tmp_path):
    (tmp_path / "deck.txt").write_text(write_text(STARTER) + "2 Lantern Badger", encoding="utf-16")
    drop(driver, tmp_path / "deck.txt")
    assert "Lantern Badger" in driver.scene.problems[0]
    driver.push_button("Add to My Decks")
    driver.push_button("Play")
    assert driver.scene is shelf
    driver.push_button("Edit")
    editor = driver.scene
    driver.move(editor.sheet.rows.stops()[0].center)
    driver.draw()
    assert isinstance(editor.sheet.rows.cards[0], UnknownCard)

    drop(driver, add_card_file(tmp_path, "friend", EXAMPLE))
    driver.key(pygame.K_ESCAPE)
    assert editor.copies[driver.app.collection.library.named("Lantern Badger")] == 2
    assert deck_problems(editor.deck.cards) == []


@pytest.mark.parametrize("name", ["noise.bin", "missing.txt", "."])
def test_dropping_something_else_says_why_not(driver, tmp_path, name):
    (tmp_path / "noise.bin").write_bytes(bytes(range(256)))
    driver.open(CollectionScene(driver.app))
    drop(driver, tmp_path / name)
    assert isinstance(driver.scene, RefusalScene)
    assert driver.scene.problems[0].startswith(str(tmp_path / name))


def test_reloading_shows_new_cards_and_every_problem(driver):
    app = driver.app
    collection = driver.open(CollectionScene(app))
    driver.push_button("Your Own Cards")
    driver.push_button("Write an Example")
    folder = app.collection.cards_folder
    pygame.image.save(pygame.Surface((64, 64)), folder / "badger.png")
    (folder / "badger.png").write_bytes((folder / "badger.png").read_bytes()[:45])
    (folder / "example.toml").write_text(EXAMPLE.replace("# art", "art") + EXAMPLE.replace("Guard", "Gaurd"))
    driver.push_button("Reload")
    assert isinstance(driver.scene, WorkshopScene)
    driver.until(lambda: len(driver.scene.notes.lines) == 2, frames=200_000)
    driver.draw()
    assert driver.scene.notes.lines[0].startswith('example.toml: card "Lantern Badger": at "Gaurd"')
    assert 'art "badger.png": the picture is damaged' in driver.scene.notes.lines[1]
    driver.key(pygame.K_ESCAPE)
    assert [card.name for card in collection.browser.found if card.custom] == ["Lantern Badger"]


def test_a_players_picture_is_drawn_and_follows_the_file(driver):
    app = driver.app
    add_card_file(app.collection.cards_folder, "mine", EXAMPLE.replace("# art", "art"))
    for colour in ("#ff00ff", "#00ffff"):
        picture = pygame.Surface((90, 60))
        picture.fill(colour)
        pygame.image.save(picture, app.collection.cards_folder / "badger.png")
        app.reload_cards()
        face = card_face(app.window.canvas, app.collection.library.named("Lantern Badger"))
        drawn = face.get_at((face.get_width() // 2, face.get_height() // 3))
        assert tuple(drawn) == pytest.approx(tuple(pygame.Color(colour)), abs=30)  # scaling darkens a little


def test_either_side_can_play_any_of_many_decks_with_custom_cards(driver):
    app = driver.app
    add_card_file(app.collection.cards_folder, "mine", EXAMPLE)
    app.reload_cards()
    badger = app.collection.library.named("Lantern Badger")
    decks = [app.collection.shelf.add(deck_of(f"Deck {n:02}", Counter([*STARTER.cards, badger]))) for n in range(12)]
    app.collection.shelf.add(deck_of("Unfinished", {badger: 1}))
    setup = driver.open(SetupScene(app))
    for picker in setup.pickers:
        driver.move(picker.tiles[0].rect.center)
        for _ in range(picker.pager.pages - 1):
            driver.wheel(-1)
        assert picker.showing == decks[-len(picker.showing) :]
        driver.click(picker.tiles[len(picker.showing) - 1].rect.center)
    driver.draw()
    driver.push_button("See Cards")
    assert badger in driver.scene.sheet.rows.cards
    driver.key(pygame.K_ESCAPE)
    driver.push_button("Begin")
    match = driver.scene.table.match
    assert [seat.deck for seat in match.setup.seats] == [decks[11]] * 2
    assert match.library[badger.id] is badger


def test_thirty_cards_is_a_goal_only_until_it_is_passed():
    assert [size_of(STARTER.cards[:1] * count) for count in (29, 30, 31)] == ["29/30", "30/30", "31 cards"]


def test_the_filters_stay_in_their_panel_however_many_keywords_there_are(driver, shelf, monkeypatch):
    for number in range(20):
        monkeypatch.setitem(KEYWORDS, f"more-{number}", KEYWORDS["guard"])
    driver.push_button("New Deck")
    assert driver.widget("Clear Filters").rect.bottom < driver.widget("Done").rect.top
    for place in ((392, 688), (110, 730)):
        driver.click(place)
    assert driver.scene.browser.filter.picks == {"keyword": {list(KEYWORDS)[12]}}
