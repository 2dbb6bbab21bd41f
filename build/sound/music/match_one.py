"""The first match piece: an unhurried dance in D Dorian for lute and woodwind, with rests between its tunes."""

from sound.music.orchestra import (
    BASSES,
    BASSOON,
    CELLO,
    CHOIR,
    CLARINET,
    DRUM,
    FLUTE,
    HARP,
    HORN,
    LUTE,
    OBOE,
    PIZZICATO,
    STRINGS,
)
from sound.music.parts import BASS, INNER_VOICES, UPPER_VOICES, Broken, Line
from sound.music.score import Piece, Section

OPEN_CHORDS = "Dm | C | G/B | Dm | F | C/E | G | Am"
CLOSED_CHORDS = "Dm | C | G/B | Dm | F | G | Am | Dm"
MIDDLE_CHORDS = "F | C/E | Dm | Am | Bb | F/A | Gm | Asus"
TUNE = "A4:1.5 G4:.5 F4 | E4 G4 C5 | B4:1.5 A4:.5 G4 | A4:2 r | "
OPEN_TUNE = TUNE + "A4:1.5 C5:.5 A4 | G4 E4 C4 | D4:1.5 E4:.5 G4 | E4:2 r"
CLOSED_TUNE = TUNE + "A4:1.5 C5:.5 F5 | D5 B4 G4 | C5:1.5 A4:.5 E4 | D4:2 r"
COUNTER = "F3:2 A3 | G3:2 E3 | D3:2 G3 | F3:1.5 E3:.5 D3 | C3:2 F3 | G3:2 B3 | A3:2 G3 | F3:3"
MIDDLE = "C5:2 F5 | E5:2 G5 | F5:1.5 E5:.5 D5 | C5:2 r | D5:2 F5 | C5:1.5 Bb4:.5 A4 | Bb4 D5 G4 | A4:2 r"
MIDDLE_COUNTER = "A3:3 | G3:2 C4 | A3:3 | E3 A3 C4 | Bb3:3 | A3:2 C4 | D4:2 Bb3 | D4:2 E4"
MENU_MEMORY = "D4 A4:2 | Bb4:2 F4 | A4:3 | G4:2 r | D4 Bb4:2 | A4:2 F4 | G4:3 | E4:2 r"
STEP = Line("D3:2 A3 | D3:3 | D3:2 A3:.5 A3:.5 | D3:3")

MATCH_ONE = Piece(
    "match-1",
    tempo=84,
    beats_per_bar=3,
    lufs=-24,
    sections=[
        Section(
            "Dm | C/D | G/D | Dm | Bb | F/A | G | Am",
            (0.76, 0.78),
            {
                LUTE: Broken("012321 0.231."),
                STRINGS: UPPER_VOICES,
                BASSES: BASS,
                HARP: Line("r:3 | r G4 C5 | B4:3 | r A4 F4 | D5:3 | r C5 A4 | B4:2 D5 | E5:3"),
            },
        ),
        Section(
            OPEN_CHORDS,
            (0.72, 0.74),
            {
                CLARINET: Line(OPEN_TUNE),
                LUTE: Broken("0.2.3. 0.231."),
                PIZZICATO: Broken("0....."),
                STRINGS: UPPER_VOICES,
            },
        ),
        Section(
            CLOSED_CHORDS,
            (0.74, 0.76),
            {
                FLUTE: Line(CLOSED_TUNE),
                BASSOON: Line(COUNTER),
                LUTE: Broken("012321"),
                PIZZICATO: Broken("0...2."),
                DRUM: STEP,
            },
        ),
        Section(
            MIDDLE_CHORDS,
            (0.74, 0.8),
            {
                OBOE: Line(MIDDLE),
                CELLO: Line(MIDDLE_COUNTER),
                HARP: Broken("01234."),
                STRINGS: INNER_VOICES,
                BASSES: BASS,
            },
        ),
        Section(
            "Dm | Bb | F | C | Gm | Dm/F | C/E | Am",
            (0.7, 0.68),
            {HORN: Line(MENU_MEMORY), HARP: Broken("0..3.5 0.2.4."), CHOIR: UPPER_VOICES, BASSES: BASS},
        ),
        Section(
            OPEN_CHORDS,
            (0.76, 0.78),
            {HARP: Line(OPEN_TUNE, 1), PIZZICATO: Broken("0.2.3."), STRINGS: INNER_VOICES, DRUM: STEP},
        ),
        Section(
            CLOSED_CHORDS,
            (0.8, 0.72),
            {
                CLARINET: Line(CLOSED_TUNE),
                CELLO: Line(COUNTER),
                LUTE: Broken("012321 0.231."),
                STRINGS: UPPER_VOICES,
                BASSES: BASS,
            },
        ),
    ],
)
