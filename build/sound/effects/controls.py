"""Menus and buttons: wood and paper, short and quiet."""

from sound.effects.effect import ROOM, TABLE, Effect
from sound.effects.layers import METAL, STONE, WOOD, Phrase, Rush, Scatter, Snap, Strike, Thump
from sound.sampler import Instrument

CONTROLS = (
    Effect("hover", -40, TABLE, [Strike(WOOD, 760, 0.03), Snap(1200, 4000, 0.05, db=-2)]),
    Effect("click", -31, TABLE, [Strike(WOOD, 470, 0.06), Thump(150, 0.06, db=-4), Snap(1500, 5500, 0.02, db=-7)]),
    Effect(
        "toggle",
        -31,
        TABLE,
        [Strike(WOOD, 430, 0.04, db=-3), Strike(WOOD, 640, 0.06, at=0.05), Strike(METAL, 1700, 0.07, at=0.05, db=-11)],
    ),
    Effect("slider", -38, TABLE, [Strike(WOOD, 900, 0.025), Snap(300, 1500, 0.03, db=-4)]),
    Effect(
        "open",
        -30,
        TABLE,
        [
            Rush((450, 1900), 0.22, 0.5),
            Strike(WOOD, 330, 0.06, db=-5),
            Phrase(Instrument.HARP, "D4 A4 / A4 D5", 0.05, 0.1, db=-3),
        ],
        takes=2,
    ),
    Effect(
        "close",
        -30,
        TABLE,
        [Rush((1700, 420), 0.16), Strike(WOOD, 250, 0.09, at=0.1), Thump(115, 0.1, at=0.1, db=-4)],
        takes=2,
    ),
    Effect(
        "refuse",
        -27,
        TABLE,
        [
            Strike(WOOD, 210, 0.1),
            Strike(WOOD, 160, 0.13, at=0.11),
            Phrase(Instrument.PIZZICATO, "Eb3 D3 / Bb2 A2", 0.11, 0.02),
        ],
        takes=2,
    ),
    Effect(
        "page",
        -31,
        TABLE,
        [
            Rush((1400, 3600, 1800), 0.27, 0.4, 0.9, 0.6),
            Scatter(STONE, 2400, 0.18, 9, 0.01, db=-9),
            Snap(250, 1800, 0.08, at=0.2, db=-5),
        ],
    ),
    Effect(
        "aim",
        -32,
        TABLE,
        [
            Rush((600, 1800), 0.16, 0.6, db=-2),
            Scatter(WOOD, 700, 0.1, 7, 0.018, db=-3),
            Phrase(Instrument.PIZZICATO, "D4 / E4 / A3", hold=0.05, bend=2),
        ],
    ),
    Effect(
        "undo",
        -29,
        TABLE,
        [
            Rush((2400, 600), 0.25, 0.6),
            Phrase(Instrument.HARP, "D4 A4 / A3 E4", hold=0.08, backwards=True),
            Strike(WOOD, 360, 0.06, at=0.24, db=-5),
        ],
        takes=2,
    ),
    Effect(
        "hint",
        -28,
        ROOM,
        [
            Phrase(Instrument.HARP, "A4 D5 E5 / G4 A4 D5", hold=0.2),
            Phrase(Instrument.CELESTA, "A5 / D6", hold=0.2, at=0.12, db=-6),
            Rush((3500, 6000), 0.3, db=-15),
        ],
        takes=2,
    ),
)
