"""Reads and writes the baked Ogg Vorbis files."""

import subprocess
from pathlib import Path

import numpy as np
import soundfile

from artkit.folders import ASSETS
from sound.audio import RATE, Audio

SOUND_FOLDER = ASSETS / "sound"


def effect_path(name: str, take: int) -> Path:
    return SOUND_FOLDER / "effects" / f"{name}-{take + 1}.ogg"


def music_path(name: str) -> Path:
    return SOUND_FOLDER / "music" / f"{name}.ogg"


def write_ogg(path: Path, stereo: Audio, quality: float) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = np.round(np.clip(stereo, -1, 1) * 32767).astype("<i2")
    # A fixed stream serial keeps a rebake identical byte for byte.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--serial=1", f"--quality={quality}"]
    subprocess.run(["oggenc", *options, f"--output={path}", "-"], input=samples.tobytes(), check=True)


def read_ogg(path: Path) -> tuple[Audio, int]:
    """The samples, unclipped, and their rate."""
    audio, rate = soundfile.read(path, always_2d=True)
    return audio, rate
