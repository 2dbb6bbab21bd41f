"""Protection, choices, and what changes a card or its owner."""

from sound.effects.effect import HALL, ROOM, TABLE, Effect
from sound.effects.layers import GLASS, METAL, WOOD, Phrase, Rush, Scatter, Snap, Strike, Thump
from sound.sampler import Instrument

MECHANICS = (
    Effect(
        "armour",
        -20,
        ROOM,
        [
            Scatter(METAL, 1200, 0.14, 5, 0.06, db=-4),
            Strike(METAL, 330, 0.4, at=0.12),
            Thump(88, 0.2, at=0.12, db=-2),
        ],
        takes=2,
    ),
    Effect(
        "deflect",
        -19,
        ROOM,
        [Snap(1400, 6500, 0.05, db=-3), Strike(METAL, 720, 0.35), Thump(120, 0.12, db=-5)],
        takes=2,
    ),
    Effect(
        "shield",
        -22,
        HALL,
        [
            Rush((700, 4200), 0.25, 0.7, db=-6),
            Phrase(Instrument.CELESTA, "D5+A5 / E5+B5", hold=0.3, at=0.12),
            Strike(GLASS, 1170, 0.5, at=0.12, db=-4),
        ],
        takes=2,
    ),
    Effect(
        "shield-break",
        -19,
        ROOM,
        [Snap(1800, 7000, 0.06, db=-3), Strike(GLASS, 880, 0.2), Scatter(GLASS, 2600, 0.4, 20, 0.1, at=0.02)],
        takes=2,
    ),
    Effect(
        "discard",
        -24,
        TABLE,
        [Rush((3200, 1500, 500), 0.3, 0.2, flutter=0.8), Snap(900, 4200, 0.06, db=-4), Thump(110, 0.1, at=0.22, db=-6)],
        takes=2,
    ),
    Effect(
        "transform",
        -20,
        ROOM,
        [
            Rush((400, 3400, 700), 0.45, 0.5, flutter=0.6, db=-3),
            Phrase(Instrument.HARP, "D4 E4 F#4 G#4 Bb4 / C4 D4 E4 F#4 G#4", 0.04, 0.15),
            Thump(110, 0.18, at=0.24, db=-3),
        ],
        takes=2,
    ),
    Effect(
        "steal",
        -20,
        ROOM,
        [
            Phrase(Instrument.CHOIR, "D4+Ab4 / C4+F#4", hold=0.35, bend=4),
            Rush((2400, 500, 1800), 0.5, 0.5, db=-3),
            Thump(76, 0.24, at=0.36, db=-3),
        ],
        takes=2,
    ),
    Effect("counter", -26, TABLE, [Strike(GLASS, 1500, 0.16), Strike(WOOD, 420, 0.07, db=-3)], takes=2),
    Effect(
        "dice",
        -25,
        TABLE,
        [Scatter(WOOD, 760, 0.35, 8, 0.035), Strike(WOOD, 380, 0.08, at=0.34, db=-1)],
        takes=2,
    ),
    Effect(
        "offer",
        -23,
        HALL,
        [
            Rush((900, 3600), 0.3, 0.5, flutter=0.4, db=-5),
            Phrase(Instrument.HARP, "D4 A4 E5 / G4 D5 A5", 0.08, 0.25),
        ],
        takes=2,
    ),
    Effect(
        "choose",
        -23,
        ROOM,
        [Phrase(Instrument.DULCIMER, "A4+D5 / D5+G5", hold=0.2), Snap(900, 4500, 0.04, db=-6), Thump(130, 0.1, db=-6)],
        takes=2,
    ),
    Effect(
        "legend",
        -16,
        HALL,
        [
            Phrase(Instrument.TIMPANI, "D2", hold=0.5, db=-4),
            Phrase(Instrument.HORN, "D3+A3 A3+D4 D4+A4:3", 0.2, 0.5),
            Phrase(Instrument.CHOIR, "D4+F#4+A4", hold=0.9, at=0.4, db=-3),
            Rush((300, 4200), 0.6, 0.8, db=-8),
        ],
        takes=1,
    ),
    Effect("heartbeat", -24, TABLE, [Thump(54, 0.2), Thump(46, 0.3, at=0.24, db=-3)], takes=1),
    Effect(
        "last-blow",
        -13,
        HALL,
        [
            Thump(44, 0.9),
            Phrase(Instrument.TAIKO, "A2", hold=0.5),
            Snap(200, 5200, 0.3, db=-2),
            Strike(METAL, 210, 0.9, db=-5),
        ],
        takes=1,
    ),
)
