"""The player's best of each measure, and the achievements that those have earned. Neither is ever taken away."""

import time
from collections.abc import Callable, Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.play.match import Match
from game.play.profile.achievements import Achievement, Prize, honours
from game.play.profile.measures import Measure, feats_of
from game.storage.career import Career, read_career
from game.storage.folder import DataFolder, Format
from game.storage.records import Label

PROFILE_FILE = "profile.json"


class Profile(Struct, frozen=True):
    """Its keys are never checked, so those of another release are kept."""

    bests: dict[Label, Annotated[int, Meta(ge=0)]] = {}
    earned: dict[Label, Annotated[int, Meta(ge=0, le=32_000_000_000)]] = {}  # when, in seconds since 1970


PROFILE = Format("aetherion-profile", 1, Profile)


class Reckoning(NamedTuple):
    profile: Profile
    career: Career
    new_achievements: list[Achievement]
    new_prizes: list[Prize]


def keep_at_hand(folder: DataFolder) -> None:
    folder.keep_at_hand(PROFILE, PROFILE_FILE)


def load_profile(folder: DataFolder) -> Profile:
    return folder.load(PROFILE_FILE, PROFILE) or Profile()


def note_feats(folder: DataFolder, match: Match) -> None:
    """Noting a match twice changes nothing."""
    if feats := feats_of(match):
        _change(folder, lambda profile: _bettered(profile, feats))


def reckon(folder: DataFolder) -> Reckoning:
    """Brings the profile up to date with every mode's files. It can be slow, so call it off the window's thread."""
    career, book = read_career(folder), honours()

    def award(profile: Profile) -> Profile:
        profile = _bettered(profile, career.measures)
        reached = {each.id: int(time.time()) for each in book.reached_by(profile.bests)}
        return replace(profile, earned=reached | profile.earned)

    before, after = _change(folder, award)
    new = [each for each in book.achievements if each.id in after.earned and each.id not in before.earned]
    return Reckoning(after, career, new, book.prizes_for(after.earned)[len(book.prizes_for(before.earned)) :])


def _bettered(profile: Profile, measures: Mapping[Measure, int]) -> Profile:
    better: dict[str, int] = {name: value for name, value in measures.items() if value > profile.bests.get(name, 0)}
    return replace(profile, bests=profile.bests | better)


def _change(folder: DataFolder, change: Callable[[Profile], Profile]) -> tuple[Profile, Profile]:
    """Reads afresh, since another copy of the game may have added to it."""
    with folder.locked(PROFILE_FILE):
        before = load_profile(folder)
        after = change(before)
        if after != before and not folder.save_quickly(PROFILE_FILE, PROFILE, after):
            folder.retry_at_exit(lambda: _change(folder, change))
    return before, after
