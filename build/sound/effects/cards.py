"""Handling cards and putting them into play."""

from sound.effects.effect import HALL, ROOM, TABLE, Effect
from sound.effects.layers import METAL, STONE, WOOD, Phrase, Rush, Scatter, Snap, Strike, Thump
from sound.sampler import Instrument

CARDS = (
    Effect("card-hover", -38, TABLE, [Rush((1700, 3200), 0.09, flutter=0.4), Snap(400, 1500, 0.03, db=-7)]),
    Effect(
        "card-lift",
        -31,
        TABLE,
        [Snap(1300, 5000, 0.03, db=-4), Rush((700, 2800), 0.17, 0.45, flutter=0.3), Thump(170, 0.05, db=-9)],
    ),
    Effect(
        "card-return",
        -31,
        TABLE,
        [Rush((2400, 800), 0.15, flutter=0.3), Snap(400, 3000, 0.05, at=0.1, db=-1), Thump(135, 0.07, at=0.1, db=-4)],
    ),
    Effect(
        "coin",
        -23,
        ROOM,
        [
            Strike(METAL, 1900, 0.55),
            Rush((3000, 4500, 3000), 0.45, flutter=0.9, db=-11),
            Scatter(METAL, 2300, 0.3, 7, 0.14, at=0.45, db=-1),
            Strike(WOOD, 290, 0.09, at=0.45, db=-3),
        ],
        takes=2,
    ),
    Effect(
        "shuffle",
        -26,
        TABLE,
        [
            Scatter(STONE, 1400, 0.3, 26, 0.012),
            Scatter(STONE, 1700, 0.3, 26, 0.012, at=0.27),
            Rush((1500, 3000, 1300), 0.7, 0.5, 1, 0.6, db=-1),
            Snap(300, 2500, 0.06, at=0.7, db=-2),
            Thump(130, 0.09, at=0.7, db=-3),
        ],
    ),
    Effect(
        "draw",
        -26,
        TABLE,
        [
            Rush((900, 2200, 3800), 0.24, 0.6, 0.8, 0.35),
            Snap(300, 1600, 0.04, db=-8),
            Snap(1600, 6000, 0.035, at=0.18, db=-4),
        ],
    ),
    Effect(
        "play",
        -22,
        ROOM,
        [
            Snap(900, 5000, 0.04, db=-5),
            Rush((500, 2200, 700), 0.34),
            Thump(100, 0.2, db=-4),
            Phrase(Instrument.HARP, "D3 A3 D4 / A3 D4 E4 / G3 D4 A4", 0.03, 0.2, db=-4),
        ],
    ),
    Effect(
        "land",
        -19,
        ROOM,
        [
            Thump(78, 0.28),
            Strike(WOOD, 185, 0.16, db=-1),
            Snap(500, 3500, 0.07, db=-6),
            Scatter(STONE, 1100, 0.22, 8, 0.03, at=0.03, db=-14),
        ],
    ),
    Effect(
        "land-heavy",
        -15,
        ROOM,
        [
            Thump(50, 0.75),
            Phrase(Instrument.TAIKO, "D3 / C3 / A2"),
            Strike(STONE, 135, 0.3, db=-1),
            Snap(300, 3200, 0.17, db=-5),
            Scatter(STONE, 700, 0.6, 24, 0.05, at=0.04, db=-9),
            Rush((160, 70), 0.9, 0.1, flutter=0.4, db=-7),
        ],
    ),
    Effect(
        "summon",
        -20,
        HALL,
        [
            Rush((300, 2600), 0.4, 0.6, db=-3),
            Phrase(Instrument.HARP, "D3 A3 D4 A4 / A3 D4 E4 A4 / G3 D4 G4 D5", 0.05, 0.2),
            Phrase(Instrument.CHOIR, "D4+A4 / E4+A4 / D4+G4", hold=0.3, at=0.08, db=-4),
            Thump(80, 0.3, at=0.22, db=-3),
        ],
    ),
    Effect(
        "equip",
        -20,
        ROOM,
        [
            Rush((2200, 5500), 0.26, 0.7, 0.3, 0.35, db=-3),
            Scatter(METAL, 1500, 0.1, 4, 0.08, db=-7),
            Strike(METAL, 880, 0.9, at=0.2),
            Thump(105, 0.16, at=0.2, db=-3),
        ],
        takes=2,
    ),
    Effect(
        "relic",
        -20,
        HALL,
        [
            Strike(STONE, 190, 0.2, db=-2),
            Thump(72, 0.35, db=-2),
            Phrase(Instrument.BELLS, "D4 / A4", hold=0.8, at=0.03),
            Phrase(Instrument.CHOIR, "D3+A3 / A3+E4", hold=0.6, db=-6),
        ],
        takes=2,
    ),
    Effect(
        "world",
        -17,
        HALL,
        [
            Phrase(Instrument.TIMPANI, "D2 / A2", hold=0.9),
            Thump(46, 0.9, db=-3),
            Rush((110, 900, 2400, 400), 1.7, 0.4, db=-5),
            Phrase(Instrument.CHOIR, "D3+A3+E4+A4 / A3+D4+G4+D5", hold=1.1, at=0.1),
            Phrase(Instrument.HORN, "D3+A3 / A2+D3", hold=1, at=0.15, db=-3),
        ],
        takes=2,
    ),
    Effect(
        "bounce",
        -22,
        ROOM,
        [
            Thump(130, 0.12, db=-4),
            Rush((350, 1200, 3600), 0.38, 0.5),
            Phrase(Instrument.HARP, "D4 G4 A4 D5 / A3 D4 E4 A4", 0.04, 0.15, bend=2, db=-2),
            Snap(900, 4000, 0.04, at=0.33, db=-8),
        ],
        takes=2,
    ),
)
