"""The menu theme in D minor: a rising fifth on the horn, a brighter middle, then the whole orchestra."""

from sound.music.orchestra import (
    BASSES,
    CELESTA,
    CELLO,
    CHOIR,
    CLARINET,
    DRUM,
    FLUTE,
    HARP,
    HORN,
    OBOE,
    STRINGS,
    TIMPANI,
    VIOLINS,
)
from sound.music.parts import BASS, INNER_VOICES, UPPER_VOICES, Broken, Line
from sound.music.score import Piece, Section

OPENING_CHORDS = "Dm | Bb | F | C | Gm | Dm/F | "
THEME = "D4 A4:2 G4:.5 A4:.5 | Bb4:1.5 A4:.5 F4 D4 | C4 F4 A4:1.5 G4:.5 | G4:3 r | "
QUESTION = THEME + "D4 Bb4:2 A4:.5 G4:.5 | A4:1.5 F4:.5 D4:1.5 E4:.5 | F4:1.5 G4:.5 Bb4 G4 | E4:3 r"
CLIMB = THEME + "D4 Bb4:2 C5:.5 D5:.5 | D5:1.5 A4:.5 F4 A4 | "
MAJOR_ANSWER = CLIMB + "Bb4:1.5 A4:.5 G4:1.5 F4:.5 | F4:3 r"
MINOR_ANSWER = CLIMB + "Bb4:1.5 G4:.5 E4:1.5 D4:.5 | D4:4"
COUNTER = "F3:3.5 E3:.5 | D3:2 F3 Bb3 | A3:2 F3:2 | E3 G3 C4 A3 | Bb3:2 G3:2 | F3:2 A3:2 | "
MIDDLE = (
    "F5:1.5 E5:.5 D5 F5 | G5:2 E5 C5 | E5:1.5 D5:.5 C5 E5 | F5:2 D5 A4 | "
    "Bb4 D5 G5:1.5 A5:.5 | Bb5:2 G5 Eb5 | F5:2 G5 Bb5 | A5:3 r"
)
MIDDLE_COUNTER = "D4:4 | E4:2 G4:2 | A4:3 G4 | A4 F4 D4 F4 | G4:2 Bb4:2 | G4:2 Bb4:2 | Bb4:2 D5:2 | D5:2 C#5:2"
DRUM_ROLL = "r:4 | " * 7 + "A2:2 " + "A2:.25 " * 8
DRUM_MARCH = "D2:3 D3 | Bb2:4 | F2:3 F2 | C3:2 r C3:.5 C3:.5 | G2:4 | F2:3 A2 | G2:2 A2 A2:.5 A2:.5 | D2:4"

MENU = Piece(
    "menu",
    tempo=76,
    beats_per_bar=4,
    lufs=-19,
    sections=[
        Section(
            "Dm | Bb/D | Gm/D | Asus A",
            (0.7, 0.7),
            {
                HARP: Broken("01234321"),
                BASSES: BASS,
                CHOIR: UPPER_VOICES,
                CELESTA: Line("r:2 D5 A5 | F5:4 | r:2 D5 Bb5 | A5:2 E5:2"),
            },
        ),
        Section(
            OPENING_CHORDS + "Bb Gm | Asus A",
            (0.72, 0.76),
            {HORN: Line(QUESTION), HARP: Broken("0123.32."), STRINGS: INNER_VOICES, BASSES: BASS},
        ),
        Section(
            OPENING_CHORDS + "Bb C | F",
            (0.78, 0.8),
            {
                FLUTE: Line(MAJOR_ANSWER, 1),
                CELLO: Line(COUNTER + "D4:2 E4 C4 | A3 C4 A3 F3"),
                HARP: Broken("01234321 01324532"),
                STRINGS: INNER_VOICES,
                BASSES: BASS,
                DRUM: Line("D3:3 A3 | D3:4"),
            },
        ),
        Section(
            "Bb | C/Bb | Am | Dm | Gm | Eb | Bb/D Gm | Asus A",
            (0.7, 0.9),
            {
                OBOE: Line(MIDDLE),
                CLARINET: Line(MIDDLE_COUNTER),
                HARP: Broken("0.231.3."),
                CHOIR: INNER_VOICES,
                BASSES: BASS,
                TIMPANI: Line(DRUM_ROLL),
            },
        ),
        Section(
            OPENING_CHORDS + "Gm A | Dm",
            (0.94, 0.8),
            {
                VIOLINS: Line(MINOR_ANSWER, 1),
                HORN: Line(MINOR_ANSWER),
                CELLO: Line(COUNTER + "D4:2 C#4 A3 | F3:4"),
                HARP: Broken("01234564"),
                STRINGS: INNER_VOICES,
                CHOIR: UPPER_VOICES,
                BASSES: BASS,
                TIMPANI: Line(DRUM_MARCH),
            },
        ),
    ],
)
