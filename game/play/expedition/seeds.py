"""Seeds are short words, so that they can be read out and typed."""

import random
import re
from datetime import date

from game.play.campaign.journey import SHARD_REALMS
from game.rules.cards import Realm

MAX_SEED_LENGTH = 16
_UNMISTAKABLE = "ACDEFGHJKLMNPRTUVWXY34679"


def fresh_seed() -> str:
    return "".join(random.choices(_UNMISTAKABLE, k=6))


def tidy_seed(typed: str) -> str:
    """Letter case, spaces and punctuation make no difference."""
    return "".join(filter(str.isalnum, typed.upper()))[:MAX_SEED_LENGTH]


def daily_seed(day: date) -> str:
    return f"DAY{day:%Y%m%d}"


def is_daily(seed: str) -> bool:
    return re.fullmatch(r"DAY\d{8}", seed) is not None


def daily_champion(day: date) -> Realm:
    return SHARD_REALMS[day.toordinal() % len(SHARD_REALMS)]
