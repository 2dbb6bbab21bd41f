"""No built-in card borrows a picture or goes without."""

from game.catalog.library import built_in
from game.ui.draw.pictures import baked_files


def test_every_built_in_card_has_a_picture_of_its_own():
    pictures = {card.id: baked_files().get(f"art/cards/{card.id}") for card in built_in()}
    assert [card_id for card_id, path in pictures.items() if path is None] == []
    assert len({path.read_bytes() for path in pictures.values()}) == len(pictures)
