"""For the bosses who charge: a quick march in C minor, with horns over drums that fall three, three and two."""

from sound.music.orchestra import (
    BASSES,
    BRASS,
    CHOIR,
    DRIVING_STRINGS,
    HORN,
    OBOE,
    STRINGS,
    TIMPANI,
    TREMOLO,
    TROMBONES,
    VIOLINS,
    WAR_DRUM,
)
from sound.music.parts import BASS, INNER_VOICES, UPPER_VOICES, Broken, Line
from sound.music.score import Piece, Section

OPEN_CHORDS = "Cm | Cm | Ab | G | Cm | Eb/Bb | Fm/Ab | G"
CLOSED_CHORDS = "Cm | Cm | Ab | G | Cm | Db | Gsus G | Cm"
CALL = "C4:1.5 C4:.5 G4:2 | F4:.5 Eb4:.5 D4 Eb4 C4 | C4:1.5 C4:.5 Ab4:2 | G4:1.5 F4:.5 D4:2 | C4:1.5 Eb4:.5 G4 C5 | "
OPEN_CALL = CALL + "Bb4:1.5 G4:.5 Eb4 G4 | Ab4:1.5 G4:.5 F4 C4 | D4:3 r"
CLOSED_CALL = CALL + "Db5:1.5 C5:.5 Ab4 F4 | G4:2 B4:2 | C5:3 r"
COUNTER = "Eb3:4 | G3:3 Eb3 | Eb3:2 C3:2 | D3:2 G3 F3 | Eb3:2 G3:2 | F3:2 Ab3:2 | C4:2 D4:2 | Eb4:2 C4 r"
THREAT = "r:4 | r:4 | C3:1.5 C3:.5 Ab3:2 | G3:3 r | r:4 | Db3:1.5 Db3:.5 Ab3:2 | Ab3:2 F3:2 | G3:3 r"
MIDDLE = "Eb5:3 C5 | D5:2 F5:2 | G5:1.5 F5:.5 D5 Bb4 | C5:2 Eb5:2 | F5:3 Ab5 | G5:2 Eb5:2 | Eb5 F5 Eb5 C5 | D5:2 B4:2"
MIDDLE_COUNTER = "C4:2 Eb4:2 | F4:3 D4 | Bb3:2 D4:2 | Eb4:2 G4:2 | Ab4:2 F4:2 | Eb4:2 Bb3:2 | C4:2 Eb4:2 | G4:3 r"
LULL = "G4:3 C5 | Db5:2 Ab4:2 | G4:2 Eb4 G4 | F4:3 r | Ab4:3 C5 | F5:2 Db5:2 | D5:2 C5:2 | B4:3 r"
GALLOP = Broken("0.10.10. 0.10.121", detached=True)
STABS = Broken("3..3..2. ........", detached=True)
DRUMS = Line("C3:1.5 C3:1.5 G3 | C3:1.5 C3:1.5 G3:.5 G3:.5")
ROLL = Line("C2:4 | r:4 | " * 3 + "r:4 | G2:2 " + "G2:.25 " * 8)

BOSS_ONE = Piece(
    "boss-1",
    tempo=136,
    beats_per_bar=4,
    lufs=-22,
    sections=[
        Section(
            "Cm | Cm | Ab/C | Cm | Cm | Db | Fm | G",
            (0.8, 0.84),
            {TROMBONES: Line(THREAT), DRIVING_STRINGS: GALLOP, TREMOLO: UPPER_VOICES, WAR_DRUM: DRUMS, TIMPANI: ROLL},
        ),
        Section(
            OPEN_CHORDS,
            (0.8, 0.82),
            {HORN: Line(OPEN_CALL), DRIVING_STRINGS: GALLOP, STRINGS: UPPER_VOICES, BASSES: BASS, WAR_DRUM: DRUMS},
        ),
        Section(
            CLOSED_CHORDS,
            (0.82, 0.86),
            {
                VIOLINS: Line(CLOSED_CALL, 1),
                TROMBONES: Line(COUNTER),
                BRASS: STABS,
                DRIVING_STRINGS: GALLOP,
                WAR_DRUM: DRUMS,
            },
        ),
        Section(
            "Ab | Bb | Gm | Cm | Fm | Eb/G | Ab | G",
            (0.8, 0.84),
            {
                VIOLINS: Line(MIDDLE),
                HORN: Line(MIDDLE_COUNTER),
                CHOIR: INNER_VOICES,
                BASSES: BASS,
                TIMPANI: Broken("0.....0.", detached=True),
            },
        ),
        Section(
            "Cm | Db | Cm | Bbm | Fm | Db/F | Gsus | G",
            (0.68, 0.8),
            {
                OBOE: Line(LULL),
                TREMOLO: INNER_VOICES,
                DRIVING_STRINGS: Broken("0..0..0.", detached=True),
                TIMPANI: ROLL,
            },
        ),
        Section(
            CLOSED_CHORDS,
            (0.88, 0.84),
            {
                HORN: Line(CLOSED_CALL),
                VIOLINS: Line(CLOSED_CALL, 1),
                TROMBONES: Line(COUNTER),
                CHOIR: INNER_VOICES,
                DRIVING_STRINGS: GALLOP,
                BASSES: BASS,
                WAR_DRUM: DRUMS,
            },
        ),
    ],
)
