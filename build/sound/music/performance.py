"""Turns a score into timed notes, with rubato, phrasing and a player's small errors."""

from collections import defaultdict

import numpy as np

from sound.audio import Random
from sound.music.harmony import lead_voices, parse_chords
from sound.music.score import Piece, Player
from sound.notes import Note
from sound.sampler import Expression

# Room for notes that start ahead of the first beat.
COUNT_IN_SECONDS = 0.5
BARS_PER_PHRASE = 4
RUBATO = 0.035
TIMING_SPREAD_SECONDS = 0.008
LEGATO_SECONDS = 0.04
RING_SECONDS = 0.25


def written_notes(piece: Piece) -> dict[Player, list[Note]]:
    progressions = []
    start = 0
    for section in piece.sections:
        progressions.append(parse_chords(section.chords, piece.beats_per_bar, start))
        start += section.bars * piece.beats_per_bar
    voicings = iter(lead_voices([chord for chords in progressions for chord in chords]))
    notes: dict[Player, list[Note]] = defaultdict(list)
    for section, chords in zip(piece.sections, progressions, strict=True):
        harmony = [(chord, next(voicings)) for chord in chords]
        for player, part in section.parts.items():
            notes[player] += part.notes(harmony, piece.beats_per_bar)
    return notes


def _seconds(piece: Piece, beat: float) -> float:
    """Each phrase presses on in its middle and eases at its ends, so the loop keeps its length."""
    radians_per_beat = 2 * np.pi / (BARS_PER_PHRASE * piece.beats_per_bar)
    swayed = beat + RUBATO * float(np.sin(beat * radians_per_beat)) / radians_per_beat
    return COUNT_IN_SECONDS + swayed * 60 / piece.tempo


def _dynamic(piece: Piece, beat: float) -> float:
    beats: list[float] = []
    levels: list[float] = []
    start = 0
    for section in piece.sections:
        end = start + section.bars * piece.beats_per_bar
        beats += [start + 0.5, end - 1.5]
        levels += section.dynamics
        start = end
    arch = np.sin(np.pi * beat / (BARS_PER_PHRASE * piece.beats_per_bar)) ** 2
    return float(np.interp(beat, beats, levels, period=piece.beats) * (0.94 + 0.1 * arch))


def perform(piece: Piece, player: Player, written: list[Note], rng: Random) -> tuple[list[Note], Expression]:
    """Plucked players shape the dynamics by touch; sustaining players by expression, which moves within a note."""
    notes = []
    for note in written:
        start = _seconds(piece, note.start) - player.lead + rng.normal(0, TIMING_SPREAD_SECONDS)
        end = _seconds(piece, note.end) + (LEGATO_SECONDS - player.lead / 2 if player.sustains else RING_SECONDS)
        touch = 0.66 if player.sustains else 0.8 * _dynamic(piece, note.start)
        accent = 1 if note.start % piece.beats_per_bar == 0 else 0.96 if note.start % 1 == 0 else 0.91
        notes.append(Note(start, end - start, note.pitch, note.strength * touch * accent * rng.normal(1, 0.03)))
    return notes, _expression(piece, written) if player.sustains else ()


def _expression(piece: Piece, written: list[Note]) -> Expression:
    points = [(0.0, _dynamic(piece, 0))]
    for step in range(piece.beats * 16):
        beat = step / 16
        swells = [
            np.sin(np.pi * ((beat - note.start) / note.length) ** 0.7) - 0.5 if note.length >= 2 else 0
            for note in written
            if note.start <= beat < note.end
        ]
        if swells:
            points.append((_seconds(piece, beat), _dynamic(piece, beat) * (1 + 0.12 * float(np.mean(swells)))))
    return points
