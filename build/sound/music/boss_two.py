"""For the bosses who wait: a limping procession in five, in E Phrygian, under a tolling bell."""

from sound.music.orchestra import (
    BASSES,
    BASSOON,
    BELLS,
    CELESTA,
    CELLO,
    CHOIR,
    CLARINET,
    DRIVING_STRINGS,
    FULL_CHOIR,
    HARP,
    HORN,
    PIZZICATO,
    TREMOLO,
    TROMBONES,
    VIOLINS,
    WAR_DRUM,
)
from sound.music.parts import BASS, INNER_VOICES, UPPER_VOICES, Broken, Line
from sound.music.score import Piece, Section

CHORDS = "Em | F/E | Em | Dm | C | Am | F | B"
TUNE = (
    "E4:1.5 G4:1.5 B4 A4 | C5:1.5 A4:1.5 F4:2 | G4:1.5 B4:1.5 E5 D5 | D5:1.5 A4:1.5 F4:2 | "
    "E4:1.5 G4:1.5 C5 B4 | A4:1.5 C5:1.5 E5:2 | F5:1.5 C5:1.5 A4 F4 | F#4:3 D#4:2"
)
COUNTER = "B3:3 G3:2 | A3:3 C4:2 | B3:3 G3:2 | F3:3 A3:2 | G3:3 E3:2 | E3:3 A3:2 | A3:3 C4:2 | B3:4 r"
STALKING = "r:5 | r:3 F3 A3 | G3:1.5 F3:1.5 E3:2 | F3:4 r | r:3 G3 B3 | C4:3 Eb4:2 | C4:1.5 A3:1.5 F3:2 | F#3:4 r"
MIDDLE = "E5:3 C5:2 | C5:3 Ab4:2 | G4:1.5 C5:1.5 E5:2 | Eb5:4 r | D5:3 F5:2 | F5:3 D5:2 | C5:3 A4:2 | B4:4 r"
TREAD = Broken("0..0..1.0. 0..0..2.1.", detached=True)
DRUMS = Line("E2:1.5 E2:1.5 B2 B2 | E2:1.5 E2:1.5 B2 B2:.5 B2:.5")
TOLL = Line("E4:5 | r:5")

BOSS_TWO = Piece(
    "boss-2",
    tempo=116,
    beats_per_bar=5,
    lufs=-22,
    sections=[
        Section(
            "Em | F/E | Em | F/E | Em | Cm/Eb | F | B",
            (0.8, 0.82),
            {TROMBONES: Line(STALKING), DRIVING_STRINGS: TREAD, TREMOLO: UPPER_VOICES, BELLS: TOLL, WAR_DRUM: DRUMS},
        ),
        Section(
            CHORDS,
            (0.8, 0.82),
            {
                CLARINET: Line(TUNE),
                CELESTA: Line(TUNE, 1),
                BASSOON: Line(COUNTER),
                PIZZICATO: TREAD,
                CHOIR: UPPER_VOICES,
                BASSES: BASS,
                WAR_DRUM: Line("E2:3 E2:2"),
            },
        ),
        Section(
            "Am | Fm/Ab | C/G | Cm/G | Dm/F | Bb/F | F | B/F#",
            (0.74, 0.84),
            {
                VIOLINS: Line(MIDDLE),
                CELLO: Line(MIDDLE, -2),
                HARP: Broken("0124564321"),
                TREMOLO: INNER_VOICES,
                BASSES: BASS,
            },
        ),
        Section(
            CHORDS,
            (0.88, 0.82),
            {
                FULL_CHOIR: Line(TUNE),
                HORN: Line(COUNTER),
                DRIVING_STRINGS: TREAD,
                TREMOLO: INNER_VOICES,
                BASSES: BASS,
                BELLS: TOLL,
                WAR_DRUM: DRUMS,
            },
        ),
    ],
)
