"""The player's preferences, and the last match set-up."""

from typing import Annotated, Any, Literal
from weakref import WeakKeyDictionary

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.cpu.levels import Level
from game.play.seating import Order
from game.rules.state import OFFICIAL_RULES, HouseRules
from game.storage.folder import DataFolder, Format

Volume = Annotated[float, Meta(ge=0, le=1)]
Pixels = Annotated[int, Meta(ge=1, le=16384)]
Speed = Literal["slow", "normal", "fast", "instant"]
Opponent = Level | Literal["person"]


class Settings(Struct):
    full_screen: bool = False
    window_size: tuple[Pixels, Pixels] | None = None
    master_volume: Volume = 0.8
    music_volume: Volume = 0.6
    effects_volume: Volume = 0.9
    speed: Speed = "normal"
    reduced_motion: bool = False
    larger_text: bool = False
    confirm_attack: bool = True
    confirm_end_turn: bool = False
    own_deck: str = "ember"
    other_deck: str = "frost"
    opponent: Opponent = "normal"
    house_rules: HouseRules = OFFICIAL_RULES
    maximised: bool = False  # `window_size` stays the size that it is restored to
    custom_rules: HouseRules | None = None  # the last that were chosen one by one
    order: Order = "coin"
    random_other_deck: bool = False
    card_back: str = ""  # the id of a prize; with none, that of the realm
    table: str = ""


_FILE = "settings.json"
_ONLY_ADD_FIELDS = dict.fromkeys((1, 2), lambda data: data)
_FORMAT = Format("aetherion-settings", 3, Settings, migrations=_ONLY_ADD_FIELDS)
_LAST_SEEN: WeakKeyDictionary[DataFolder, dict[str, Any]] = WeakKeyDictionary()


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(_FORMAT, _FILE)


def load_settings(folder: DataFolder) -> Settings:
    settings = replace(folder.load(_FILE, _FORMAT) or Settings())  # a copy, for the caller to change
    _LAST_SEEN[folder] = asdict(settings)
    return settings


def save_settings(folder: DataFolder, settings: Settings) -> None:
    """Only what changed since they were loaded or last saved, so that another running copy's changes stay."""
    now, before = asdict(settings), _LAST_SEEN.get(folder, {})
    if changes := {key: value for key, value in now.items() if key not in before or value != before[key]}:
        with folder.locked(_FILE):
            if folder.save_quickly(_FILE, _FORMAT, replace(folder.load(_FILE, _FORMAT) or settings, **changes)):
                _LAST_SEEN[folder] = now
