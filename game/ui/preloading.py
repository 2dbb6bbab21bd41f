"""Reading the game's own files before any screen asks for them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.catalog.decks import deck_families
from game.catalog.problems import CatalogError
from game.play.campaign.atlas import MAP_IDS
from game.play.campaign.content import campaign_content
from game.play.expedition.content import expedition_content
from game.play.puzzles.files import built_in_puzzles
from game.play.tutorial.lessons import lessons
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.errands import Errands
from game.ui.maps import MapError
from game.ui.table.zones import load_zones

_Load = Callable[[], object]
_MAPS: tuple[_Load, ...] = tuple(partial(load_campaign_map, each) for each in MAP_IDS)


def preload(errands: Errands) -> None:
    """What a newcomer needs first is read first."""
    _send_in_turn(
        errands, [deck_families, lessons, load_zones, built_in_puzzles, campaign_content, *_MAPS, expedition_content]
    )


def preload_maps(errands: Errands) -> None:
    _send_in_turn(errands, [load_zones, *_MAPS])


def _send_in_turn(errands: Errands, waiting: list[_Load]) -> None:
    """Each is sent when the last is back, so that the player's own errands get in between."""

    def send_next(_: None = None) -> None:
        if waiting:
            errands.send(partial(_quietly, waiting.pop(0)), send_next)

    send_next()


def _quietly(load: _Load) -> None:
    with suppress(MapError, CatalogError):  # the screen that needs the file says what is wrong with it
        load()
