"""The numbers the rules fix."""

from typing import Final

HERO_HEALTH: Final = 30
MAX_AETHER: Final = 10
MAX_UNITS: Final = 5
STARTING_HANDS: Final = (3, 4)
EVEN_STARTING_HANDS: Final = (3, 5)
SPARE_AETHER: Final = (0, 1)
"""How often each player may take 1 extra Aether, with the house rule `even_start`."""
FIRST_TURN_OF_SPARE_AETHER: Final = 2  # taken any sooner, it gives Player 2 the better of the match
BURN_TURNS: Final = 2
DESTROY_HEALTH: Final = 3
ABILITIES_PER_ACTION: Final = 200
TURNS_WITHOUT_FATIGUE: Final = 50
MAX_TIMES: Final = 999
"""A count stops here, so that cards which feed on their own numbers cannot grow them without end."""
WORK_PER_ACTION: Final = 1000
"""Sentences inside others, cards moved or changed, and points of split damage, all together (R29)."""
MAX_CARDS: Final = 2000
"""No new card is made for a player whose hand and deck hold this many."""
MAX_GIVEN_ABILITIES: Final = 10
OFFERED_CARDS: Final = 3
