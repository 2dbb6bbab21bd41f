"""Plays notes on the FluidR3 GM soundfont through FluidSynth."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from enum import IntEnum
from pathlib import Path

import mido
import numpy as np

from sound.audio import RATE, Audio
from sound.notes import Note

SOUNDFONT = Path(os.environ.get("AETHERION_SOUNDFONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
TICKS_PER_SECOND = 1000
RELEASE_SECONDS = 3
EXPRESSION_CONTROLLER = 11

Expression = Sequence[tuple[float, float]]


class Instrument(IntEnum):
    """General MIDI programs."""

    CELESTA = 8
    GLOCKENSPIEL = 9
    BELLS = 14
    DULCIMER = 15
    ORGAN = 19
    GUITAR = 24
    CELLO = 42
    TREMOLO = 44
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    SLOW_STRINGS = 49
    CHOIR = 52
    TROMBONE = 57
    HORN = 60
    BRASS = 61
    OBOE = 68
    BASSOON = 70
    CLARINET = 71
    FLUTE = 73
    TAIKO = 116


def _midi_value(share: float) -> int:
    return min(max(round(share * 127), 1), 127)


def _events(notes: Sequence[Note], expression: Expression) -> Iterator[tuple[float, mido.Message]]:
    for time, level in expression:
        yield time, mido.Message("control_change", control=EXPRESSION_CONTROLLER, value=_midi_value(level))
    next_start: dict[int, float] = {}
    for note in sorted(notes, key=lambda note: -note.start):
        # A late note-off would silence the next note of the same pitch.
        end = min(note.end, next_start.get(note.pitch, np.inf) - 0.005)
        next_start[note.pitch] = note.start
        yield note.start, mido.Message("note_on", note=note.pitch, velocity=_midi_value(note.strength))
        yield max(end, note.start), mido.Message("note_off", note=note.pitch)


def _midi_file(instrument: Instrument, notes: Sequence[Note], expression: Expression) -> mido.MidiFile:
    track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=1_000_000)])
    track.append(mido.Message("program_change", program=int(instrument)))
    previous_tick = 0
    for time, message in sorted(_events(notes, expression), key=lambda event: event[0]):
        tick = round(time * TICKS_PER_SECOND)
        track.append(message.copy(time=tick - previous_tick))
        previous_tick = tick
    track.append(mido.MetaMessage("end_of_track", time=RELEASE_SECONDS * TICKS_PER_SECOND))
    return mido.MidiFile(ticks_per_beat=TICKS_PER_SECOND, tracks=[track])


def play(instrument: Instrument, notes: Sequence[Note], expression: Expression = ()) -> Audio:
    """Dry stereo. `expression` holds (seconds, level from 0 to 1) points that swell held notes."""
    with tempfile.TemporaryDirectory() as folder:
        midi_path, raw_path = Path(folder, "notes.mid"), Path(folder, "notes.raw")
        _midi_file(instrument, notes, expression).save(midi_path)
        options = f"-q -n -i -R 0 -C 0 -g 1 -r {RATE} -T raw -O float -o synth.dynamic-sample-loading=1".split()
        subprocess.run(["fluidsynth", *options, "-F", raw_path, SOUNDFONT, midi_path], check=True, capture_output=True)
        stereo = np.fromfile(raw_path, np.float32).reshape(-1, 2).astype(np.float64)
    if np.abs(stereo).max() < 1e-4:
        raise ValueError(f"{instrument.name} is silent: is {SOUNDFONT} a General MIDI soundfont?")
    return stereo
