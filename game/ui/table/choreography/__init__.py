"""How each kind of event looks and sounds.

A cue is a generator. It starts its wind-up and yields the seconds until impact. The board then takes the event,
together with the rest of its beat, and the cue shows the result and yields how long to dwell on it.
"""

from game.ui.table.choreography import arrivals, combat, decisions, gifts, hands, moves, statuses, turns
from game.ui.table.choreography.cues import CUES

__all__ = ["CUES", "arrivals", "combat", "decisions", "gifts", "hands", "moves", "statuses", "turns"]
