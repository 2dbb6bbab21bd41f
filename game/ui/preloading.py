"""Reading files before any screen asks for them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import get_args

from game.catalog.decks import deck_families
from game.catalog.library import built_in
from game.catalog.parser import parse
from game.catalog.problems import CatalogError
from game.cpu.network import Name, network
from game.cpu.pricing.estimate import estimate
from game.play.campaign.atlas import MAP_IDS
from game.play.campaign.content import campaign_content
from game.play.campaign.suiting import is_supported, partners
from game.play.expedition.content import expedition_content
from game.play.profile.achievements import honours
from game.play.puzzles.files import built_in_puzzles
from game.play.tutorial.lessons import lessons
from game.storage.at_hand import read_for_the_title
from game.storage.browsing import named_places
from game.storage.folder import DataFolder
from game.storage.namesakes import later_ids
from game.ui.campaign_map.loading import load_campaign_map
from game.ui.errands import Errands
from game.ui.maps import MapError
from game.ui.table.zones import load_zones
from game.ui.theme import look_of
from game.version import game_version

_Load = Callable[[], object]
_MAPS: tuple[_Load, ...] = tuple(partial(load_campaign_map, each) for each in MAP_IDS)


class Files:
    """Some of the game's own. Each load keeps its result for as long as the process lives."""

    def __init__(self, *loads: _Load) -> None:
        self.loads = loads
        self.are_read = False

    def read(self) -> None:
        for load in self.loads:
            _quietly(load)
        self.are_read = True


FOR_MENUS = Files(
    deck_families,
    load_zones,
    built_in_puzzles,
    honours,
    later_ids,
    named_places,
    *(partial(network, name) for name in get_args(Name)),
    partial(parse, "Guard.", "unit"),  # and so grammar.lark
)
FOR_CAMPAIGN = Files(*FOR_MENUS.loads, campaign_content, *_MAPS)
FOR_EXPEDITION = Files(*FOR_CAMPAIGN.loads, expedition_content)


def read_before_the_window(folder: DataFolder) -> None:
    """All that the title screen is made of."""
    built_in()
    read_for_the_title(folder)
    Files(lessons, game_version, partial(look_of, "veil")).read()


def preload(errands: Errands) -> None:
    """What a newcomer needs first is read first."""
    steps = (step for files in (FOR_MENUS, FOR_CAMPAIGN, FOR_EXPEDITION) for step in (*files.loads, files.read))
    _send_in_turn(errands, list(dict.fromkeys([lessons, *steps, _weigh_the_cards])))


def _weigh_the_cards() -> None:
    """Drafts, rewards and advice go through every card as they open, and what they work out about each is kept."""
    for card in built_in():
        estimate(card)
        is_supported(card, [card])
        partners(card, [card])


def _send_in_turn(errands: Errands, waiting: list[_Load]) -> None:
    """Each is sent when the last is back, so that the player's own errands get in between."""

    def send_next(_: None = None) -> None:
        if waiting:
            errands.send(partial(_quietly, waiting.pop(0)), send_next)

    send_next()


def _quietly(load: _Load) -> None:
    with suppress(MapError, CatalogError):  # the screen that needs the file says what is wrong with it
        load()
