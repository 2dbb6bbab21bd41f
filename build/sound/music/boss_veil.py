"""For the Wayfarer: three knocks, a lonely tune among unrelated chords, and the menu's theme on organ and choir."""

from sound.music.menu import COUNTER, MINOR_ANSWER, OPENING_CHORDS
from sound.music.orchestra import (
    BASSES,
    BELLS,
    CELESTA,
    CHOIR,
    DRIVING_STRINGS,
    FLUTE,
    FULL_CHOIR,
    HARP,
    HORN,
    ORGAN,
    TIMPANI,
    TREMOLO,
    TROMBONES,
    VIOLINS,
    WAR_DRUM,
)
from sound.music.parts import BASS, INNER_VOICES, UPPER_VOICES, Broken, Held, Line
from sound.music.score import Piece, Section

WANDERING_CHORDS = "Dm | Bbm | Dm | F#m | Gm | Ebm | Bb/F | A"
WANDERING = (
    "D4 A4:3 | Bb4:1.5 F4:.5 Db4:2 | D4 A4:2 D5 | C#5:3 A4 | Bb4 D5:3 | Eb5:1.5 Bb4:.5 Gb4:2 | F4 Bb4 D5:2 | C#5:3 r"
)
WANDERING_COUNTER = "F3:4 | F3:2 Bb3:2 | A3:2 F3:2 | F#3:2 C#4:2 | D4:2 Bb3:2 | Bb3:2 Eb4:2 | D4:2 Bb3:2 | A3:3 r"
RISING = "G4 D5:3 | Eb5:2 Bb4:2 | A4 E5:3 | F5:2 C5:2 | Bb4 F5:3 | G5:2 Eb5 G5 | A5:2 D5 E5 | E5:2 C#5 A4"
KNOCKS = Line("D2 D2 D2:2 | r:4")
FULL_ORGAN = Held((0, 1, 2, 3))
WHIRL = Broken("01232121", detached=True)
DRUMS = Line("D3 D3 D3:1.5 A3:.5 | D3:1.5 A3:.5 D3 A3:.5 A3:.5")

BOSS_VEIL = Piece(
    "boss-veil",
    tempo=108,
    beats_per_bar=4,
    lufs=-21,
    sections=[
        Section(
            "Dm | Bbm/Db | Dm | Eb | Dm | Bbm/Db | Gm/D | A/C#",
            (0.82, 0.8),
            {
                ORGAN: FULL_ORGAN,
                TIMPANI: KNOCKS,
                WAR_DRUM: KNOCKS,
                BELLS: Line("D4 D4 D4:2 | r:4"),
                CHOIR: UPPER_VOICES,
            },
        ),
        Section(
            WANDERING_CHORDS,
            (0.74, 0.78),
            {
                FLUTE: Line(WANDERING, 1),
                CELESTA: Line(WANDERING, 1),
                HARP: Broken("01234543"),
                TREMOLO: UPPER_VOICES,
                BASSES: BASS,
                TIMPANI: KNOCKS,
            },
        ),
        Section(
            WANDERING_CHORDS,
            (0.8, 0.84),
            {
                HORN: Line(WANDERING),
                TROMBONES: Line(WANDERING_COUNTER),
                DRIVING_STRINGS: WHIRL,
                BASSES: BASS,
                WAR_DRUM: DRUMS,
            },
        ),
        Section(
            "Gm | Eb/G | Am | F/A | Bb | Eb/Bb | Asus | A",
            (0.78, 0.9),
            {
                VIOLINS: Line(RISING),
                HORN: Line(RISING, -1),
                CHOIR: INNER_VOICES,
                DRIVING_STRINGS: WHIRL,
                TIMPANI: Line(
                    "G2 G2 G2:2 | r:4 | A2 A2 A2:2 | r:4 | Bb2 Bb2 Bb2:2 | r:4 | A2 A2 A2:2 | " + "A2:.25 " * 16
                ),
            },
        ),
        Section(
            OPENING_CHORDS + "Gm A | Dm",
            (0.92, 0.86),
            {
                FULL_CHOIR: Line(MINOR_ANSWER),
                VIOLINS: Line(MINOR_ANSWER, 1),
                TROMBONES: Line(COUNTER + "G3:2 A3:2 | F3:4"),
                ORGAN: FULL_ORGAN,
                DRIVING_STRINGS: WHIRL,
                WAR_DRUM: DRUMS,
            },
        ),
    ],
)
