"""Times frames in this checkout and in the last release, turn about, and writes the tables of docs/speed.md.

python build/frame_ratios.py --write
"""

import argparse
import io
import json
import os
import re
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

Figures = dict[str, Any]

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/speed.md"
RELEASE = "f0d84ef"
TARGETS: dict[str, dict[str, float | None]] = {
    "1920x1080": {"p50_ms": 0.5, "p99_ms": 0.8, "max_ms": 0.6, "peak_mb": 1.0},
    "3840x2160": {"p50_ms": 0.35, "p99_ms": 0.6, "max_ms": None, "peak_mb": 0.7},
}
_FIRST_FRAME_MS = 50
_WAITING_PERCENT = 10
_TABLES = re.compile(r"(?<=<!-- frame_ratios -->\n).*(?=<!-- /frame_ratios -->)", re.DOTALL)

# The release's command has no --size or --cpu-time, so they are set in its module.
_RELEASED_BENCH = """
import json, sys, time, types
from game.ui import frame_bench
frame_bench.SIZE = tuple(map(int, sys.argv[1].split("x")))
if "--cpu-time" in sys.argv:
    frame_bench.time = types.SimpleNamespace(perf_counter=time.thread_time)
print(json.dumps(frame_bench.measure(int(sys.argv[2]), 1)))
"""


def unpack(commit: str, folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", commit, "game", "assets", "cards"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def run(code: Path, *arguments: str) -> Figures:
    settings = {"PYTHONPATH": str(code), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, *arguments], cwd=code, env=os.environ | settings, text=True)
    print(code.name, last := output.splitlines()[-1], file=sys.stderr)
    return dict(json.loads(last))


def bench(*flags: str) -> Figures:
    return run(ROOT, "-m", "game", "bench", "frames", "--json", *flags)


def _marked(text: str, *, missed: bool) -> str:
    return f"**{text}**" if missed else text


def ratio_rows(size: str, pairs: Sequence[tuple[Figures, Figures]]) -> list[str]:
    """Each pair is the release's figures and this checkout's."""
    targets = TARGETS[size]
    rows = [
        [f"{size}, {label}", *(f"{median(pair[side][name] for pair in pairs):.1f}" for name in targets)]
        for side, label in enumerate(("0.1.0", "now"))
    ]
    ratios = ["Ratio (target)"]
    for name, target in targets.items():
        ratio = round(median(now[name] / released[name] for released, now in pairs), 2)
        ratios.append(_marked(f"{ratio:.2f}", missed=ratio > target) + f" ({target})" if target else f"{ratio:.2f}")
    return [f"| {' | '.join(row)} |" for row in (*rows, ratios)]


def other_rows(screens: Sequence[Figures], waits: Sequence[Figures]) -> list[str]:
    first, later, usual, longest = (
        median(each[name] for each in screens)
        for name in ("max_first_ms", "max_later_ms", "median_hold_frames", "max_hold_frames")
    )
    share = median(each["core_percent"] for each in waits)
    slowest = _marked(f"{first:.0f} ms", missed=first > _FIRST_FRAME_MS)
    waiting = _marked(f"{share:.1f}% of a core", missed=share >= _WAITING_PERCENT)
    return [
        f"| Slowest first frame of a screen | {slowest} | {_FIRST_FRAME_MS} ms |",
        f"| Slowest later frame while one opens | {later:.0f} ms | |",
        f"| Frames before its fade begins | usually {usual:.0f}, at most {longest:.0f} | |",
        f"| A full table that waits for the player | {waiting} | {_WAITING_PERCENT}% |",
    ]


def tables(release: Path, seeds: Sequence[int], clock: Sequence[str]) -> str:
    lines = ["| | `p50_ms` | `p99_ms` | `max_ms` | `peak_mb` |", "| --- | --- | --- | --- | --- |"]
    for size in TARGETS:
        pairs = [
            (run(release, "-c", _RELEASED_BENCH, size, seed, *clock), bench("--size", size, "--seed", seed, *clock))
            for seed in map(str, seeds)
        ]
        lines += ratio_rows(size, pairs)
    lines += ["", "| At 1920x1080 | Measured | Target |", "| --- | --- | --- |"]
    lines += other_rows([bench("--screens", *clock) for _ in seeds], [bench("--waiting") for _ in seeds])
    method = "the CPU time of the window's thread, on a busy machine" if clock else "the clock"
    lines += ["", f"Medians over seeds {', '.join(map(str, seeds))}, timed by {method}. Bold misses its target."]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, nargs="+", default=[21, 22, 23], help="one round for each")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    parser.add_argument("--write", action="store_true", help=f"put the tables in {PAGE.name}")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="release-") as folder:
        unpack(RELEASE, Path(folder))
        text = tables(Path(folder), options.seeds, ["--cpu-time"] * options.cpu_time)
    print(text)
    if options.write:
        PAGE.write_text(_TABLES.sub(lambda _: text, PAGE.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
