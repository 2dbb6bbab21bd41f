"""Blows, deaths and damage."""

from sound.effects.effect import HALL, ROOM, TABLE, Effect
from sound.effects.layers import GLASS, METAL, STONE, WOOD, Phrase, Rush, Scatter, Snap, Strike, Thump
from sound.sampler import Instrument

COMBAT = (
    Effect(
        "lunge",
        -22,
        TABLE,
        [Rush((280, 1500, 600), 0.26, 0.55, 0.6), Rush((110, 260), 0.24, 0.5, db=-5), Snap(500, 2500, 0.04, db=-13)],
    ),
    Effect(
        "hit",
        -17,
        ROOM,
        [
            Thump(92, 0.24),
            Snap(350, 3800, 0.13),
            Strike(WOOD, 240, 0.12, db=-2),
            Scatter(STONE, 1300, 0.08, 6, 0.025, db=-8),
            Strike(METAL, 640, 0.2, db=-13),
        ],
    ),
    Effect(
        "hit-heavy",
        -14,
        ROOM,
        [
            Thump(56, 0.6),
            Phrase(Instrument.TAIKO, "F3 / D3 / G3", hold=0.25, db=-1),
            Snap(220, 4200, 0.27),
            Strike(STONE, 170, 0.25, db=-2),
            Strike(METAL, 340, 0.5, db=-9),
            Scatter(STONE, 950, 0.4, 18, 0.04, at=0.02, db=-8),
        ],
    ),
    Effect(
        "missile",
        -21,
        ROOM,
        [
            Thump(140, 0.12, db=-5),
            Rush((900, 3200, 1300, 600), 0.42, 0.2, 0.35, 0.3),
            Rush((260, 500, 200), 0.4, 0.2, db=-4),
            Scatter(GLASS, 3000, 0.3, 9, 0.06, db=-13),
        ],
    ),
    Effect(
        "death",
        -19,
        ROOM,
        [
            Thump(66, 0.45, db=-1),
            Scatter(STONE, 620, 0.5, 26, 0.055),
            Rush((1500, 450, 170), 0.8, 0.15, db=-3),
            Phrase(Instrument.CHOIR, "D3+A3 / C3+G3 / E3+A3", hold=0.35, bend=-5, db=-5),
        ],
    ),
    Effect(
        "destroy",
        -15,
        HALL,
        [
            Snap(300, 6500, 0.3),
            Thump(48, 0.85),
            Scatter(STONE, 800, 0.7, 36, 0.05, db=-3),
            Rush((1800, 300, 90), 1, 0.08, 1, 0.4, db=-2),
            Phrase(Instrument.TROMBONE, "D2+A2 / E2+Bb2", hold=0.35, bend=-3, db=-5),
        ],
        takes=2,
    ),
    Effect(
        "weapon-break",
        -18,
        ROOM,
        [
            Snap(1200, 7000, 0.08, db=-2),
            Strike(METAL, 610, 0.35),
            Thump(98, 0.2, db=-2),
            Scatter(METAL, 1700, 0.5, 11, 0.18, at=0.07, db=-2),
        ],
        takes=2,
    ),
    Effect(
        "guard",
        -19,
        ROOM,
        [
            Strike(METAL, 250, 0.6),
            Thump(84, 0.26),
            Strike(WOOD, 200, 0.13, db=-3),
            Phrase(Instrument.HORN, "D3+A3 / A2+E3 / G2+D3", hold=0.22, db=-5),
        ],
    ),
    Effect(
        "fatigue",
        -18,
        HALL,
        [
            Thump(58, 0.3),
            Thump(50, 0.45, at=0.24),
            Snap(300, 2200, 0.12, db=-6),
            Phrase(Instrument.TREMOLO, "D3+Eb3 / A2+Bb2", hold=0.55, bend=-1, db=-2),
            Rush((1200, 300), 0.7, flutter=0.6, db=-8),
        ],
        takes=2,
    ),
    Effect(
        "hero-death",
        -13,
        HALL,
        [
            Snap(250, 6000, 0.35, db=-2),
            Thump(60, 0.5, db=-2),
            Scatter(GLASS, 1700, 0.45, 14, 0.12, db=-9),
            Rush((200, 2400), 0.5, 0.85, db=-6),
            Thump(42, 1.6, at=0.45),
            Phrase(Instrument.TIMPANI, "D2 / F2", hold=1.2, at=0.45),
            Rush((2400, 400, 130, 60), 2, 0.03, 1.1, 0.4, at=0.45),
            Scatter(STONE, 600, 1.5, 60, 0.07, at=0.45, db=-5),
            Phrase(Instrument.CHOIR, "D3+A3+F4 / D3+Bb3+D4", hold=1.2, bend=-4, at=0.45, db=-4),
        ],
        takes=2,
    ),
)
