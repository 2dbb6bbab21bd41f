"""A player in the Workshop."""

import pygame

from game.storage.custom_cards import add_card_file, load_cards
from game.ui.scenes.title import TitleScene


class Maker:
    def __init__(self, driver, photo):
        self.driver, self.app, self.photo = driver, driver.app, photo
        self.folder = driver.app.collection.cards_folder
        driver.open(TitleScene(driver.app))
        self.press("Workshop")
        self.listing = driver.scene

    def press(self, *labels):
        for label in labels:
            self.driver.push_button(label)
            self.driver.tick(2)
        return self.driver.scene

    def give(self, text, name="mine"):
        path = add_card_file(self.folder, name, text)
        self.app.reload_cards()
        self.driver.tick(2)
        return path

    def tools_of(self, name):
        """Its face, Copy and Delete."""
        return self.listing.cells[[card.draft.name for card in self.listing.pager.showing].index(name)]

    def edit(self, name):
        self.driver.click(self.tools_of(name)[0].rect.center)
        self.driver.tick(2)
        return self.driver.scene

    def write(self, box, text):
        self.driver.click(box.rect.center)
        self.driver.key(pygame.K_a, pygame.KMOD_CTRL)
        self.driver.type(text)
        self.driver.tick(3)

    def pick(self, name):
        """In the card picker."""
        self.driver.click(self.driver.scene.browser.search.rect.center)
        self.driver.type(name)
        self.driver.click(
            next(cell for card, cell in self.driver.scene.browser.showing() if card.name == name).rect.center
        )
        self.driver.tick(2)
        return self.driver.scene

    def on_disk(self):
        """After a moment's pause."""
        self.driver.tick(7, 0.1)
        return load_cards(self.folder)
