"""The second match piece: a slow nocturne in A minor over a harp ostinato."""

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
    PIZZICATO,
    STRINGS,
)
from sound.music.parts import BASS, INNER_VOICES, UPPER_VOICES, Broken, Line
from sound.music.score import Piece, Section

OPENING_CHORDS = "Am | F/A | G | Em | F | C/E | "
TUNE = "r E4 A4 B4 | C5:3 A4 | B4:1.5 A4:.5 G4 D4 | E4:3 r | r F4 A4 C5 | E5:2 D5 C5 | "
OPEN_TUNE = TUNE + "A4:1.5 G4:.5 F4 A4 | B4:3 r"
CLOSED_TUNE = TUNE + "D5 A4 B4 G4 | A4:3 r"
COUNTER = "C4:3.5 B3:.5 | A3 G3 F3:2 | G3:2 B3:2 | G3 A3 B3 G3 | A3:4 | G3:2 E3:2 | F3:2 G3 B3 | C4:2 A3:2"
MIDDLE = "A3:2 C4 F4 | D4:3 B3 | G3:2 B3 E4 | C4:3 r | D4:2 F4 A4 | G4:2 E4 C4 | F4:1.5 E4:.5 D4:2 | E4:3 r"
MIDDLE_DESCANT = "r:4 | r:2 G5 D5 | E5:4 | r:2 E5 C5 | F5:4 | r:2 G5 E5 | D5:2 F5:2 | B4:4"
OSTINATO = Broken("0.23.423 0.23.532")
HEARTBEAT = Line("A2:1.5 D3:2.5 | A2:4")

MATCH_TWO = Piece(
    "match-2",
    tempo=68,
    beats_per_bar=4,
    lufs=-24,
    sections=[
        Section(
            "Am | F/A | Dm/A | Em", (0.76, 0.76), {HARP: OSTINATO, BASSES: BASS, STRINGS: UPPER_VOICES, DRUM: HEARTBEAT}
        ),
        Section(
            OPENING_CHORDS + "Dm | Em",
            (0.72, 0.76),
            {CLARINET: Line(OPEN_TUNE), HARP: OSTINATO, STRINGS: INNER_VOICES, BASSES: BASS},
        ),
        Section(
            "F | G/F | Em | Am | Dm | C/E | Bb | Esus Em",
            (0.7, 0.78),
            {
                HORN: Line(MIDDLE),
                CELESTA: Line(MIDDLE_DESCANT),
                PIZZICATO: Broken("0..1..2."),
                CHOIR: INNER_VOICES,
                BASSES: BASS,
                DRUM: HEARTBEAT,
            },
        ),
        Section(
            OPENING_CHORDS + "Dm Em | Am",
            (0.78, 0.74),
            {
                FLUTE: Line(CLOSED_TUNE),
                CELLO: Line(COUNTER),
                HARP: Broken("01234.3. 0123.54."),
                STRINGS: UPPER_VOICES,
                BASSES: BASS,
            },
        ),
        Section(
            "F | C/E | Dm | Esus Em",
            (0.72, 0.72),
            {
                OBOE: Line("r F4 C5:2 | G4:3 r | r D4 A4:2 | A4:2 G4:2"),
                HARP: Broken("0...2.4."),
                CHOIR: UPPER_VOICES,
                BASSES: BASS,
            },
        ),
    ],
)
