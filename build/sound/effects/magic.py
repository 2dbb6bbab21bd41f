"""Abilities and the states they leave behind."""

from sound.effects.effect import HALL, ROOM, TABLE, Effect
from sound.effects.layers import GLASS, STONE, Phrase, Rush, Scatter, Snap, Strike, Thump
from sound.sampler import Instrument

MAGIC = (
    Effect(
        "ability",
        -20,
        HALL,
        [
            Thump(95, 0.24, db=-3),
            Rush((500, 3200, 1400), 0.42, db=-2),
            Phrase(Instrument.DULCIMER, "D4 A4 D5 / A3 E4 A4 / G3 D4 A4", 0.035, 0.25),
            Scatter(GLASS, 3200, 0.35, 8, 0.15, at=0.08, db=-13),
        ],
    ),
    Effect(
        "trigger",
        -25,
        ROOM,
        [
            Phrase(Instrument.DULCIMER, "A4 D5 / G4 D5 / A4 E5", 0.04, 0.15),
            Strike(GLASS, 1800, 0.2, db=-11),
            Rush((1500, 4200), 0.16, db=-6),
            Thump(150, 0.08, db=-7),
        ],
    ),
    Effect(
        "echo",
        -22,
        HALL,
        [
            *(
                Phrase(Instrument.HARP, "D4+A4+E5 / A3+E4+D5 / G3+D4+A4", hold=0.1, at=0.17 * repeat, db=-5 * repeat)
                for repeat in range(4)
            ),
            Phrase(Instrument.CHOIR, "A4 / E4 / D4", db=-8),
            Rush((2600, 900), 0.6, 0.1, 0.4, db=-11),
        ],
    ),
    Effect(
        "heal",
        -22,
        HALL,
        [
            Phrase(Instrument.HARP, "D4 F#4 A4 D5 E5 / G4 A4 B4 D5 G5 / A3 E4 A4 D5 F#5", 0.055, 0.3),
            Phrase(Instrument.CHOIR, "F#4+A4 / G4+B4 / D4+A4", hold=0.5, db=-3),
            Rush((2500, 6000), 0.7, db=-16),
        ],
    ),
    Effect(
        "buff",
        -21,
        ROOM,
        [
            Thump(100, 0.2, db=-4),
            Phrase(Instrument.HORN, "A3 D4+A4:2 / D4 G4+D4:2 / E4 A4+E4:2", 0.08, 0.12),
            Rush((450, 3600), 0.35, 0.6, db=-5),
            Phrase(Instrument.CELESTA, "D5 A5 / G5 D6 / E5 A5", hold=0.25, at=0.1, db=-5),
        ],
    ),
    Effect(
        "debuff",
        -21,
        ROOM,
        [
            Thump(72, 0.3, db=-4),
            Phrase(Instrument.TREMOLO, "A3+Eb4 / G3+C#4 / F3+B3", hold=0.3, bend=-5),
            Rush((2400, 600, 220), 0.55, 0.15, db=-3),
            Phrase(Instrument.PIZZICATO, "Eb3 D3 / Bb2 A2 / F3 E3", 0.1, 0.1, db=-4),
        ],
    ),
    Effect(
        "burn",
        -19,
        ROOM,
        [
            Thump(72, 0.3, db=-4),
            Rush((220, 1100, 600, 300), 0.85, 0.18, 1.2, 0.45),
            Scatter(STONE, 2200, 0.8, 34, 0.009, db=-8),
            Rush((3500, 5000), 0.7, flutter=0.6, db=-13),
        ],
    ),
    Effect(
        "burn-tick",
        -24,
        ROOM,
        [
            Rush((350, 1000, 400), 0.36, 0.15, 1.1, 0.5),
            Scatter(STONE, 2400, 0.32, 14, 0.009, db=-5),
            Thump(105, 0.12, db=-7),
        ],
    ),
    Effect(
        "freeze",
        -20,
        HALL,
        [
            Snap(1500, 7000, 0.07, db=-4),
            Scatter(STONE, 2000, 0.45, 38, 0.014, db=-2),
            Rush((5200, 2200), 0.6, 0.2, 0.45, db=-4),
            Phrase(Instrument.GLOCKENSPIEL, "E6 D6 A5 / A6 E6 D6 / D6 A5 G5", 0.05, 0.25, db=-5),
            Thump(95, 0.2, at=0.26, db=-3),
            Strike(GLASS, 950, 0.4, at=0.26, db=-3),
        ],
    ),
    Effect(
        "thaw",
        -24,
        ROOM,
        [
            Strike(STONE, 650, 0.07, db=-2),
            Scatter(GLASS, 2100, 0.45, 13, 0.1),
            Rush((2000, 4500), 0.55, db=-6),
            Phrase(Instrument.HARP, "A4 r E5 D5 / D5 r A4 E5", 0.07, 0.1, at=0.08, db=-4),
        ],
        takes=2,
    ),
    Effect(
        "void",
        -19,
        HALL,
        [
            Rush((2200, 500, 110), 0.5, 0.7, 0.45, 0.3, db=-2),
            Phrase(Instrument.CHOIR, "D3+Ab3 / E3+Bb3 / C3+F#3", hold=0.55, bend=-7),
            Phrase(Instrument.BELLS, "D4 / E4 / C4", hold=0.2, backwards=True, db=-6),
            Thump(46, 0.7, at=0.4),
        ],
    ),
    Effect(
        "void-tick",
        -24,
        ROOM,
        [
            Thump(58, 0.32),
            Rush((1000, 180), 0.35, 0.2, 0.45, 0.4, db=-1),
            Phrase(Instrument.CHOIR, "D3+Eb3 / E3+F3 / C3+C#3", hold=0.15, bend=-5, db=-3),
        ],
    ),
    Effect(
        "stealth",
        -25,
        HALL,
        [
            Rush((4200, 1500, 450), 0.65, 0.15, 0.8, 0.25),
            Phrase(Instrument.HARP, "E5 D5 A4 F4 / D5 A4 G4 E4", 0.06, 0.15, db=-5),
        ],
        takes=2,
    ),
    Effect(
        "reveal",
        -23,
        ROOM,
        [
            Rush((600, 4600), 0.22, 0.7),
            Phrase(Instrument.DULCIMER, "A4 D5+A5 / G4 D5+G5", 0.05, 0.25, at=0.1),
            Thump(120, 0.13, at=0.15, db=-6),
        ],
        takes=2,
    ),
    Effect(
        "silence",
        -23,
        TABLE,
        [
            Phrase(Instrument.BELLS, "A4 / D5", hold=0.02, db=-2),
            Rush((5200, 3600, 2800), 0.45, 0.4, 0.5, db=-2),
            Rush((1200, 160), 0.4, 0.7, db=-4),
            Thump(70, 0.18, at=0.36, db=-2),
        ],
        takes=2,
    ),
    Effect(
        "aether",
        -25,
        ROOM,
        [
            Phrase(Instrument.CELESTA, "D5 A5 / E5 A5 / A5 D6", 0.045, 0.25, db=-3),
            Scatter(GLASS, 2800, 0.2, 9, 0.2, db=-3),
            Phrase(Instrument.DULCIMER, "D4 / A3 / A4", hold=0.2, db=-3),
            Rush((1500, 5200), 0.25, db=-10),
        ],
    ),
)
