"""The players, their balance and their seats."""

from sound.music.score import Player
from sound.sampler import Instrument

FLUTE = Player(Instrument.FLUTE, -1.5, -0.15, 0.02)
OBOE = Player(Instrument.OBOE, -2.5, 0.15, 0.03)
CLARINET = Player(Instrument.CLARINET, -3, -0.25, 0.015)
BASSOON = Player(Instrument.BASSOON, -6, 0.3, 0.04)
HORN = Player(Instrument.HORN, 0, 0.2, 0.03)
VIOLINS = Player(Instrument.STRINGS, 0, -0.35, 0.05)
CELLO = Player(Instrument.CELLO, -5, 0.35, 0.06)
STRINGS = Player(Instrument.SLOW_STRINGS, -7, -0.05, 0.15)
BASSES = Player(Instrument.STRINGS, -8, 0.15, 0.06)
CHOIR = Player(Instrument.CHOIR, -7, 0.05, 0.15)
HARP = Player(Instrument.HARP, -4, -0.35, sustains=False)
LUTE = Player(Instrument.GUITAR, -5, 0.35, sustains=False)
PIZZICATO = Player(Instrument.PIZZICATO, -9, 0.2, sustains=False)
CELESTA = Player(Instrument.CELESTA, -8, 0.4, sustains=False)
TIMPANI = Player(Instrument.TIMPANI, -8, -0.1, sustains=False)
DRUM = Player(Instrument.TAIKO, -13, 0, sustains=False)

# Heard only against a boss.
TROMBONES = Player(Instrument.TROMBONE, -3, 0.3, 0.02)
BRASS = Player(Instrument.BRASS, -6, -0.2, 0.01)
DRIVING_STRINGS = Player(Instrument.STRINGS, -4, 0.25, 0.025)
TREMOLO = Player(Instrument.TREMOLO, -8, -0.3, 0.06)
FULL_CHOIR = Player(Instrument.CHOIR, -1.5, -0.1, 0.1)
ORGAN = Player(Instrument.ORGAN, -7, 0, 0.02)
BELLS = Player(Instrument.BELLS, -9, 0.3, sustains=False)
WAR_DRUM = Player(Instrument.TAIKO, -7, 0.05, sustains=False)
