"""The player's files that screens consult as they open, which are parsed ahead and then kept."""

from game.storage import decks, drafts, expeditions, journeys, learning, profile, settings
from game.storage.folder import DataFolder


def read_for_the_title(folder: DataFolder) -> None:
    for files in (settings, learning):
        files.keep_at_hand(folder)


def read_for_the_menus(folder: DataFolder) -> None:
    for files in (profile, journeys, drafts, expeditions, decks):
        files.keep_at_hand(folder)
