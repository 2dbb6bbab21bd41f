"""Everything that is baked."""

from sound.effects.calls import CALLS
from sound.effects.cards import CARDS
from sound.effects.combat import COMBAT
from sound.effects.controls import CONTROLS
from sound.effects.magic import MAGIC
from sound.effects.mechanics import MECHANICS
from sound.music.boss_one import BOSS_ONE
from sound.music.boss_two import BOSS_TWO
from sound.music.boss_veil import BOSS_VEIL
from sound.music.match_one import MATCH_ONE
from sound.music.match_two import MATCH_TWO
from sound.music.menu import MENU

EFFECTS = (*CONTROLS, *CARDS, *COMBAT, *MAGIC, *MECHANICS, *CALLS)
PIECES = (MENU, MATCH_ONE, MATCH_TWO, BOSS_ONE, BOSS_TWO, BOSS_VEIL)
