"""Keeping a screen of decks up with the disk, without waiting for it."""

from collections.abc import Callable

from game.ui.scene import Scene
from game.ui.scenes.reading import when_read


def refresh_shelf(scene: Scene, show_again: Callable[[], object]) -> None:
    """`show_again` is called if another copy of the game has changed a deck, and `scene` is still on top."""
    shelf = scene.app.collection.shelf
    # A screen that has opened meanwhile may be editing a deck, and must still meet any conflict when it saves.
    when_read(scene.app, shelf.survey, lambda survey: shelf.take_in(survey) and show_again())
