"""Try It."""

import pygame
import pytest

from game.play.puzzles import own
from game.rules.actions import END_TURN, Play
from game.storage.matches import unfinished
from game.ui.scenes.workshop.slots import Slot


@pytest.fixture
def table(driver, maker):
    editor = maker.press("New Card")
    driver.type("Spark")
    maker.write(editor.text.box, "On Play: Deal 30 damage to the enemy hero.")
    return maker.press("Try It")


def test_the_card_is_in_hand_and_does_what_it_says(driver, maker, table):
    driver.settle()
    driver.perform(Play(table.match.state.players[0].hand[0].uid))
    driver.until(lambda: driver.scene is not table)
    assert driver.scene.title == "You Win"
    assert maker.press("Start Again").match.state.players[1].hero.health == 30
    assert not unfinished(maker.app.folder)


@pytest.mark.parametrize(("label", "has_passed"), [("Passes", True), ("CPU", False)])
def test_the_enemy_passes_or_plays(driver, maker, table, label, has_passed):
    choice = next(each for each in maker.press("Set Up").widgets if hasattr(each, "options"))
    driver.click(choice.stops()[list(choice.options.values()).index(label)].center)
    table = maker.press("Play")
    maker.press("End Turn")
    driver.settle()
    assert ([move.action for move in table.match.moves] == [END_TURN] * 2) == has_passed


def test_the_player_may_play_both_sides_with_no_cover(driver, maker, table):
    maker.press("Set Up").sandbox.enemy = "person"
    table = maker.press("Play")
    maker.press("End Turn")
    driver.settle()
    assert (driver.scene, table.stage.viewer) == (table, 1)


def test_both_sides_are_set_up_and_outlast_an_edit(driver, maker, table):
    set_up = maker.press("Set Up", "Clear All")
    for slot, name in (
        (Slot(1, "unit"), "Spark"),
        (Slot(0, "weapon"), "Searing Kris"),
        (Slot(1, "unit", 1), "Sapling"),
    ):
        driver.click(set_up.slots[slot].rect.center)
        maker.pick(name)
    maker.press("Frozen")
    driver.draw()
    editor = maker.press("Play", "Edit the Card")
    maker.write(editor.form.name, "Flare")
    you, enemy = maker.press("Try It").match.state.players
    assert [(unit.card.name, unit.frozen) for unit in enemy.units] == [("Flare", 0), ("Sapling", 1)]
    assert (you.weapon.card.name, [piece.card.name for piece in you.hand]) == ("Searing Kris", ["Flare"])
    maker.press("Edit the Card").editing.change(type="relic", text="")
    assert [unit.card.name for unit in maker.press("Try It").match.state.players[1].units] == ["Sapling"]


def test_the_table_can_be_copied_into_the_set_up(driver, maker, table):
    driver.settle()
    driver.perform(Play(table.match.state.players[0].hand[1].uid))
    again = maker.press("Set Up", "Copy the Table", "Play")
    assert again is not table
    for now, then in zip(again.match.state.players, table.match.state.players, strict=True):
        assert [(unit.card, unit.health) for unit in now.units] == [(unit.card, unit.health) for unit in then.units]
        assert (now.aether, now.deck, len(now.hand)) == (then.aether, then.deck, len(then.hand))


def test_only_a_proved_position_is_saved_as_a_puzzle(driver, maker, table):
    set_up = maker.press("Set Up", "Clear All")
    maker.press("Save as a Puzzle", "Save")
    library = maker.app.collection.library
    [puzzle], problems = own.read_shelf(maker.app.folder.root / own.FOLDER, library)
    assert (puzzle.title, puzzle.position, problems) == ("Spark", set_up.sandbox.position, [])
    driver.click(set_up.slots[Slot(0, "hand")].rect.center, pygame.BUTTON_RIGHT)
    saving = maker.press("Save as a Puzzle")
    assert (maker.press("Save"), saving.proof.verdict) == (saving, "unsolvable")
