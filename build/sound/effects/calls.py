"""Calls that mark turns, and the three result fanfares."""

from sound.effects.effect import HALL, ROOM, Effect
from sound.effects.layers import METAL, STONE, WOOD, Phrase, Rush, Strike, Thump
from sound.sampler import Instrument

CALLS = (
    Effect(
        "phase",
        -27,
        ROOM,
        [
            Phrase(Instrument.HARP, "D3 A3 / A3 D4 / G3 D4", 0.04, 0.2),
            Rush((500, 1500), 0.26, db=-6),
            Strike(WOOD, 280, 0.08, db=-7),
        ],
    ),
    Effect(
        "turn",
        -19,
        HALL,
        [
            Phrase(Instrument.TIMPANI, "D3 / A2 / D2", db=-4),
            Phrase(Instrument.HORN, "D4 D4+A4:3 / A3 A3+D4:3 / A3 D4 D4+A4:2", 0.13, 0.2),
            Phrase(Instrument.HARP, "D4 A4 D5 A5 / A3 D4 A4 D5 / D4 E4 A4 D5", 0.045, db=-3),
            Phrase(Instrument.BELLS, "A4 / D5 / D5", hold=0.6, at=0.14, db=-8),
        ],
    ),
    Effect(
        "turn-enemy",
        -24,
        HALL,
        [
            Phrase(Instrument.TAIKO, "D3 / C3 / A2", hold=0.3, db=-2),
            Phrase(Instrument.HORN, "A3 D3+A2:2 / F3 D3+A2:2 / E3 A2+E3:2", 0.15, 0.15),
            Rush((700, 250), 0.45, db=-11),
        ],
    ),
    Effect(
        "end-turn",
        -23,
        ROOM,
        [
            Strike(WOOD, 330, 0.06, db=-3),
            Rush((900, 350), 0.18, flutter=0.5, db=-7),
            Strike(STONE, 190, 0.17, at=0.09),
            Thump(84, 0.22, at=0.09),
            Strike(METAL, 590, 0.35, at=0.09, db=-10),
        ],
    ),
    Effect(
        "victory",
        -15,
        HALL,
        [
            Phrase(Instrument.BRASS, "D4 A4:2 G4:.5 A4:.5 Bb4:2 C5:2 D5:5", 0.26, 0.03),
            Phrase(Instrument.HORN, "D3+A3+F#4:4 F3+D4+F4:2 G3+C4+E4:2 A3+D4+F#4:5", 0.26, 0.03, db=-2),
            Phrase(Instrument.STRINGS, "D2+D3+A4:4 Bb1+Bb2+F5:2 C2+C3+G5:2 D2+D3+F#5+A5:5", 0.26, 0.1, db=-3),
            Phrase(Instrument.TIMPANI, "D3:3 A2 Bb2:2 C3 C3:.5 C3:.5 D3:3", 0.26, db=-3),
            Phrase(Instrument.CHOIR, "D4+F#4+A4+D5", hold=1.3, at=2.08, db=-4),
            Phrase(Instrument.HARP, "D4 F#4 A4 D5 F#5 A5 D6", hold=1, at=2.08, db=-6),
            Rush((6000, 4500), 2, 0.02, at=2.08, db=-15),
        ],
        takes=1,
    ),
    Effect(
        "defeat",
        -18,
        HALL,
        [
            Phrase(Instrument.HORN, "A4:1.5 G4:.5 F4 E4 D4:3", 0.5, 0.03),
            Phrase(Instrument.STRINGS, "D2+D3+F3+A3:2 G2+D3+Bb3 A2+C#3+A3 D2+D3+F3+A3:3", 0.5, 0.1, db=-1),
            Phrase(Instrument.TIMPANI, "D2:3 A2 D2:2", 0.5, db=-4),
            Phrase(Instrument.BELLS, "D4", hold=1.5, at=2, db=-8),
            Phrase(Instrument.CHOIR, "A3+D4+F4", hold=1.4, at=2, db=-6),
        ],
        takes=1,
    ),
    Effect(
        "tie",
        -19,
        HALL,
        [
            Phrase(Instrument.HORN, "D4 A4:2 G4 E4:4", 0.34, 0.03),
            Phrase(Instrument.STRINGS, "Bb2+F3+D4:3 C3+G3+C4 A2+A3+D4:4", 0.34, 0.1, db=-2),
            Phrase(Instrument.TIMPANI, "Bb2:4 A2:2", 0.34, db=-5),
            Phrase(Instrument.HARP, "A3 D4 E4 A4 D5 E5", 0.09, 0.9, at=1.36, db=-5),
        ],
        takes=1,
    ),
)
