"""Reading the maps before any screen asks for them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.play.campaign.atlas import MAP_IDS
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.errands import Errands
from game.ui.maps import MapError
from game.ui.table.zones import load_zones


def preload_maps(errands: Errands) -> None:
    """One errand a map, and each sent when the last is back, so that the player's own errands get in between."""
    waiting: list[Callable[[], object]] = [load_zones, *(partial(load_campaign_map, each) for each in MAP_IDS)]

    def send_next(_: None = None) -> None:
        if waiting:
            errands.send(partial(_quietly, waiting.pop(0)), send_next)

    send_next()


def _quietly(load: Callable[[], object]) -> None:
    with suppress(MapError):  # the screen that needs the map says what is wrong with it
        load()
