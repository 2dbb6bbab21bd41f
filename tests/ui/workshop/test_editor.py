"""Making and changing cards, by mouse and keyboard."""

import errno
from collections import Counter
from functools import partial

import pygame
import pytest
from PIL import Image, ImageGrab
from pygame import Vector2

from game.catalog.decks import deck_of
from game.cpu.pricing import assay
from game.cpu.worker import Job
from game.play.puzzles import own
from game.storage import disk
from game.storage.collection import Collection
from game.storage.custom_cards import EXAMPLE, add_card_file
from game.storage.workshop import pictures
from game.storage.workshop.pictures import origin_of
from game.ui.own_pictures import open_picture
from game.ui.scene import Scene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.workshop import listing, price_plate, reading
from game.ui.scenes.workshop.framing import FramingScene
from game.ui.widgets.text_box import TextBox

KEEPER = """
[[card]]  # the keeper
name = "Keeper"
type = "relic"
cost = 4
text = "End of Turn: Summon a Lantern Badger. Add 2 Lantern Badgers to your hand."
"""


def test_a_new_card_is_saved_as_it_is_made_and_can_go_in_a_deck(driver, maker):
    editor = maker.press("New Card")
    driver.type("Moss Ox")
    maker.write(editor.text.box, "Guard.")
    driver.click(editor.form.steppers["health"].stops()[1].center)
    card = maker.on_disk().library.named("Moss Ox")
    assert (card.id, card.health, card.script.keywords) == ("moss-ox", 3, {"guard"})
    maker.press("Back")
    assert [path.name for path in maker.folder.iterdir()] == ["my-moss-ox.toml"]
    assert maker.app.collection.library.named("Moss Ox").health == 3


def test_a_card_is_made_and_tried_by_keyboard_alone(driver, maker):
    def choose(place):
        for _ in range(150):
            driver.key(pygame.K_TAB)
            if place.collidepoint(driver.app.pointer.at):
                return driver.key(pygame.K_RETURN)
        return pytest.fail(f"Tab never reaches {place}")

    choose(driver.widget("New Card").rect)
    editor = driver.scene
    choose(editor.form.steppers["attack"].stops()[1])
    choose(editor.text.box.rect)
    driver.type("Hast")
    driver.tick(2)
    driver.key(pygame.K_TAB)
    choose(driver.widget("Try It").rect)
    card = driver.scene.match.state.players[0].hand[0].card
    assert (card.attack, card.script.keywords) == (3, {"haste"})


def test_a_blank_that_was_never_touched_leaves_nothing(maker):
    maker.press("New Card", "Back")
    assert not maker.on_disk().files


def test_closing_the_window_mid_word_loses_nothing(driver, maker):
    editor = maker.press("New Card")
    maker.write(editor.text.box, "On Play: Deal 2 dam")
    maker.write(editor.form.name, "Half")
    driver.post(pygame.QUIT)
    [saved] = maker.app.collection.drawer.cards()
    assert (saved.draft.name, saved.draft.text) == ("Half", "On Play: Deal 2 dam")


def test_an_unfinished_card_is_listed_and_says_why_it_cannot_be_tried(driver, maker):
    maker.give(EXAMPLE.replace("Draw a card.", "Blorp the moon."))
    driver.draw()
    editor = maker.edit("Lantern Badger")
    assert maker.press("Try It") is editor
    assert "cannot be played yet" in maker.app.toasts.waiting[0]


def test_a_slip_is_underlined_and_mended_in_one_click(driver, maker):
    editor = maker.press("New Card")
    maker.write(editor.text.box, "Gaurd. On Play: Draw a card.")
    assert [mark[:2] for mark in editor.text.box.marks] == [(0, 5)]
    maker.press("Fix It")
    assert (editor.text.verdict.notes[-1].title, editor.text.box.marks) == ("Understood as", [])
    assert maker.on_disk().library.named("New Card").script.keywords == {"guard"}


def test_a_card_is_written_by_mouse_alone(driver, maker):
    panel = maker.press("New Card").text
    for label in ("Guard.", "On Play:", "Deal 2 damage to", "an enemy unit", "Full stop"):
        index = panel.phrases.labels.index(label)
        panel.phrases.scroll_by(panel.phrases.place_of(index).top - panel.phrases.rect.top)
        driver.click(panel.phrases.place_of(index).center)
        driver.tick(2)
        driver.draw()
    driver.click(panel.more.rect.center)
    assert maker.on_disk().library.named("New Card").text == "Guard. On Play: Deal 3 damage to an enemy unit."


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("On Play: Deal 2 damage to ", "Go on"),
        ("Blorp zorp. Quux.", "Say it another way"),
        ("Blorp zorp quux", "Go on"),
        ("On Play: Summon a Sap", "Go on"),
        ("On Play: Summon a Blorp.", "It cannot be played yet"),
        ("On Play: Heal an enemy unit for 0.", "Take care"),
        ("On Play: Take an extra turn.", "The game cannot do this"),
    ],
)
def test_each_kind_of_trouble_is_told_as_what_it_is(maker, text, title):
    panel = maker.press("New Card").text
    maker.write(panel.box, text)
    assert panel.verdict.notes[0].title == title


def test_the_games_wording_is_shown_and_can_be_taken(maker):
    editor = maker.press("New Card")
    maker.write(editor.form.tribe, "beasts")
    maker.write(editor.text.box, "on play draw two cards")
    assert editor.card.text == "On Play: Draw 2 cards."
    maker.press("Use This")
    assert editor.text.box.value.get() == "On Play: Draw 2 cards."
    assert maker.on_disk().library.named("New Card").tribes == ("Beast",)


def test_a_name_that_is_taken_is_not_saved(driver, maker):
    path = maker.give(EXAMPLE)
    editor = maker.edit("Lantern Badger")
    for name in ("cinder WHELP", "?!"):
        maker.write(editor.form.name, name)
        driver.key(pygame.K_RETURN)
        assert editor.form.name_objection
        assert editor.card.name == "Lantern Badger"
    maker.press("Back")
    assert path.read_text() == EXAMPLE


def test_renaming_keeps_decks_cards_and_puzzles_whole_and_can_be_undone(driver, maker):
    path = maker.give(EXAMPLE + KEEPER)
    collection, puzzles = maker.app.collection, maker.app.folder.root / own.FOLDER
    collection.shelf.add(deck_of("Mine", Counter({collection.library.named("Lantern Badger"): 2})))
    add_card_file(puzzles, "mine", own.EXAMPLE.replace("Grove Wolf", "Lantern Badger"))
    editor = maker.edit("Lantern Badger")
    maker.write(editor.form.name, "Ember Fox")
    driver.key(pygame.K_RETURN)
    cards = maker.on_disk()
    assert cards.library.named("Keeper").text == "End of Turn: Summon an Ember Fox. Add 2 Ember Foxes to your hand."
    (shelf := Collection(maker.app.folder).shelf).refresh()
    assert [card.name for card in shelf.decks()[0].cards] == ["Ember Fox"] * 2
    assert (cards.problems, own.read_shelf(puzzles, cards.library).problems) == ([], [])
    maker.press("Undo", "Back")
    assert path.read_text() == EXAMPLE + KEEPER


def test_a_new_card_may_take_a_renamed_cards_old_name(driver, maker):
    maker.give(EXAMPLE)
    maker.write(maker.edit("Lantern Badger").form.name, "Fox")
    maker.press("Back", "New Card")
    driver.type("Lantern Badger")
    maker.press("Back")
    assert {card.name: card.id for card in maker.on_disk().files} == {
        "Fox": "lantern-badger",
        "Lantern Badger": "lantern-badger-2",
    }


def test_starting_from_a_built_in_card_copies_all_of_it(maker):
    maker.press("Start From a Card")
    maker.pick("Cinder Whelp")
    library = maker.on_disk().library
    copy, whelp = library.named("My Cinder Whelp"), library.named("Cinder Whelp")
    assert (copy.script, copy.realm, copy.cost, copy.art) == (whelp.script, whelp.realm, whelp.cost, whelp.id)


def test_a_copy_gets_its_own_file_of_a_picture_that_is_kept_elsewhere(maker):
    maker.give(EXAMPLE)
    maker.app.collection.library.named("Lantern Badger").picture = maker.photo  # as a set's card has
    maker.press("Start From a Card")
    maker.pick("Lantern Badger")
    assert maker.on_disk().library.named("Lantern Badger 2").picture.is_relative_to(maker.folder)


def test_deleting_can_be_undone_even_after_leaving(driver, maker):
    path = maker.give(EXAMPLE + KEEPER)
    driver.double_click(maker.tools_of("Lantern Badger")[2].rect.center)
    assert [card.draft.name for card in maker.listing.cards] == ["Keeper"]
    assert not maker.app.collection.library.find("lantern-badger")
    maker.press("Back", "Workshop", "Undo Delete")
    assert path.read_text() == EXAMPLE + KEEPER
    assert maker.app.collection.library.find("keeper")


def test_a_deleted_cards_name_is_free_and_it_comes_back_once_it_is_again(driver, maker):
    maker.give(EXAMPLE)
    driver.click(maker.tools_of("Lantern Badger")[2].rect.center)
    maker.press("New Card")
    driver.type("Lantern Badger")
    maker.press("Back", "Undo Delete")
    assert "Rename that one first" in maker.app.toasts.waiting[0]
    maker.write(maker.edit("Lantern Badger").form.name, "Second")
    maker.press("Back", "Undo Delete")
    assert {card.name for card in maker.on_disk().files} == {"Second", "Lantern Badger"}


def test_a_fault_in_the_file_is_shown_and_mended_only_when_asked(maker):
    path = maker.give(broken := EXAMPLE.replace('"wild" ', '"wyld" '))
    assert "wyld" in maker.edit("Lantern Badger").text.verdict.notes[0].text
    maker.press("Back")
    assert path.read_text() == broken
    maker.edit("Lantern Badger")
    maker.press("Fix It")
    assert path.read_text() == EXAMPLE.replace('"wild" ', '"veil" ')


@pytest.mark.parametrize("how", [{}, {"lossless": True}, {"exif": b"notes"}])
def test_every_kind_of_webp_is_read_within_the_limit(tmp_path, monkeypatch, how):
    Image.new("RGB", (50, 20), "red").save(path := tmp_path / "a.webp", **how)
    monkeypatch.setattr(Image, "open", None)  # as in the download
    monkeypatch.setattr(pictures, "MOST_PIXELS", 1000)
    assert open_picture(path).getpixel((49, 19)) == pytest.approx((255, 0, 0), abs=4)
    monkeypatch.setattr(pictures, "MOST_PIXELS", 999)
    with pytest.raises(ValueError, match="million pixels"):
        open_picture(path)


def test_print_takes_the_finished_cards_that_the_search_finds(driver, maker, monkeypatch):
    printed = []
    monkeypatch.setattr(listing, "PrintScene", lambda app, _, cards: printed.extend(cards) or Scene(app))
    maker.give(EXAMPLE + KEEPER + '[[card]]\nname = "Half a Relic"\ntype = "relic"')
    driver.click(next(each for each in driver.scene.widgets if isinstance(each, TextBox)).rect.center)
    driver.type("relic")
    maker.press("Print")
    assert [card.name for card in printed] == ["Keeper"]


def test_a_full_disk_is_told_and_the_change_waits_for_room(driver, maker, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    maker.give(EXAMPLE)
    editor = maker.edit("Lantern Badger")
    with monkeypatch.context() as patch:
        patch.setattr(disk, "replace", full)
        maker.write(editor.text.box, "Haste.")
        assert isinstance(maker.press("Back"), Dialog)
        assert editor.editing.failure == "mine.toml: No space left on device"
        maker.press("Leave")
    maker.app.folder.retry_failed_saves()
    assert maker.on_disk().library.named("Lantern Badger").text == "Haste."


def test_the_fair_cost_follows_the_card_and_is_refined(driver, maker, monkeypatch):
    monkeypatch.setattr(price_plate, "Assay", partial(assay.Assay, games=40))
    monkeypatch.setattr(assay, "edges", lambda card, cost, seeds: [0.5] * len(seeds))
    editor = maker.press("New Card")
    plain = editor.price.assay.price
    maker.write(editor.text.box, "On Play: Summon 2 Grove Wolves.")
    first = editor.price.assay
    assert first.price.fair_cost > plain.fair_cost + 1
    driver.click(editor.price.widgets[5].rect.center)
    driver.tick(15, 0.1)
    driver.draw()
    assert (editor.price.assay, first.progress, editor.card.cost) == (first, 1, 5)


@pytest.mark.parametrize("way", ["drop", "browse", "paste a picture", "paste a file"])
def test_a_picture_is_framed_and_can_be_framed_again(driver, maker, monkeypatch, way):
    editor = maker.press("New Card")
    if way == "drop":
        driver.post(pygame.DROPFILE, file=str(maker.photo))
    elif way == "browse":
        driver.click(maker.press("Browse").widgets[0].rect.center)
    elif way == "paste a file":
        pygame.scrap.put_text(maker.photo.rename(maker.photo.with_stem("é 1")).as_uri())
        maker.press("Paste")
    else:
        pygame.scrap.put_text("")
        monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.new("RGB", (300, 200)))
        driver.key(pygame.K_v, pygame.KMOD_CTRL)
    middle = Vector2(driver.scene.viewfinder.rect.center)
    driver.move(middle)
    driver.wheel(5)
    driver.drag(middle, middle + Vector2(200, 0))
    driver.draw()
    framed = driver.scene.viewfinder.framing
    assert framed.x < 0.4 < 1.4 < framed.zoom
    maker.press("Use This")
    assert maker.press("Frame").viewfinder.framing == pytest.approx(framed, abs=0.01)
    driver.wheel(-9)
    maker.press("Use This", "Back")
    picture = maker.on_disk().library.named(editor.card.name).picture
    assert set(picture.parent.iterdir()) == {picture, origin_of(picture)[0]}


def test_a_picture_dropped_on_the_list_starts_a_card_and_a_bad_one_is_refused(driver, maker):
    driver.post(pygame.DROPFILE, file=str(maker.photo))
    assert isinstance(driver.scene, FramingScene)
    editor = maker.press("Cancel")
    maker.photo.write_text("words")
    driver.post(pygame.DROPFILE, file=str(maker.photo))
    assert (driver.scene, maker.app.toasts.waiting[0][:24]) == (editor, "photo.png cannot be used")


def test_a_picture_is_borrowed_and_taken_off_again(maker):
    maker.press("New Card", "Borrow")
    maker.pick("Cinder Whelp")
    assert maker.on_disk().library.named("New Card").art == "cinder-whelp"
    maker.press("Remove")
    assert maker.on_disk().library.named("New Card").art is None


def test_a_review_that_fails_is_asked_for_again_after_a_pause(driver, maker, monkeypatch):
    editor, failed = maker.press("New Card"), Job(b"")
    failed.settle("The worker failed")
    monkeypatch.setattr(reading, "monotonic", lambda: 0)
    with monkeypatch.context() as broken:
        broken.setattr(driver.app.worker, "submit", lambda *_: failed)
        maker.write(editor.text.box, "Guard.")
    driver.tick(3)
    assert editor.text.verdict.notes[0].text != "Guard."
    monkeypatch.setattr(reading, "monotonic", lambda: 5)
    driver.tick(3)
    assert editor.text.verdict.notes[0].text == "Guard."
