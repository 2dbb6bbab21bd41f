"""Keeping a screen of decks up with the disk, without waiting for it."""

from collections.abc import Callable

from game.storage.decks import Survey
from game.ui.scene import Scene


def refresh_shelf(scene: Scene, show_again: Callable[[], object]) -> None:
    """`show_again` is called if another copy of the game has changed a deck, and `scene` is still on top."""
    app, shelf = scene.app, scene.app.collection.shelf

    def take_in(survey: Survey) -> None:
        # A screen that has opened meanwhile may be editing a deck, and must still meet any conflict when it saves.
        if app.scenes and app.scenes.top is scene and shelf.take_in(survey):
            show_again()

    app.errands.send(shelf.survey, take_in)
