"""Times frames in this checkout and in the last release, turn about, and writes the tables of docs/speed.md.

python build/frame_ratios.py --write
"""

import argparse
import io
import json
import math
import os
import re
import subprocess
import sys
import tarfile
import textwrap
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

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
_CPU_TIME = "the CPU time of the window's thread"
_TABLES = re.compile(r"(?<=<!-- frame_ratios -->\n).*(?=<!-- /frame_ratios -->)", re.DOTALL)

# The release's command has no --size or --cpu-time, so they are set in its module.
_RELEASED_BENCH = """
import json, sys, time, types
from game.ui import frame_bench
frame_bench.SIZE = tuple(map(int, sys.argv[1].split("x")))
if "--cpu-time" in sys.argv:
    frame_bench.time = types.SimpleNamespace(perf_counter=time.thread_time)
print(json.dumps(frame_bench.measure(int(sys.argv[2]), 1, int(sys.argv[3]))))
"""


class Round(NamedTuple):
    seed: int
    pairs: dict[str, tuple[Figures, Figures]]  # by size
    screens: Figures
    waiting: Figures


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


def one_round(release: Path, seed: int, rate: int, clock: Sequence[str]) -> Round:
    def pair(size: str) -> tuple[Figures, Figures]:
        released = run(release, "-c", _RELEASED_BENCH, size, str(seed), str(rate), *clock)
        return released, bench("--size", size, "--seed", str(seed), "--rate", str(rate), *clock)

    return Round(seed, {size: pair(size) for size in TARGETS}, bench("--screens", *clock), bench("--waiting"))


def rounds_within(seconds: float, seeds: Sequence[int], play: Callable[[int], Round]) -> list[Round]:
    """The first is always played, and each other if one as long as the average would end in time."""
    began, rounds = time.monotonic(), [play(seeds[0])]
    for seed in seeds[1:]:
        if (time.monotonic() - began) * (1 + 1 / len(rounds)) > seconds:
            break
        rounds.append(play(seed))
    return rounds


def method(rounds: Sequence[Round], rate: int, *, cpu_time: bool) -> str:
    seeds = ", ".join(str(each.seed) for each in rounds)
    pairs = [pair for each in rounds for pair in each.pairs.values()]
    released, now = (median(pair[side]["frames"] for pair in pairs) for side in (0, 1))
    return textwrap.fill(
        f"{'Medians over seeds' if len(rounds) > 1 else 'One run, with seed'} {seeds}. Each side plays a whole match "
        f"at {rate} frames to a second of play: about {round(released, -2):,.0f} frames in 0.1.0 and "
        f"{round(now, -2):,.0f} now. Timed by {_CPU_TIME if cpu_time else 'the clock'}. Bold misses its target.",
        120,
    )


def tables(rounds: Sequence[Round]) -> str:
    lines = ["| | `p50_ms` | `p99_ms` | `max_ms` | `peak_mb` |", "| --- | --- | --- | --- | --- |"]
    for size in TARGETS:
        lines += ratio_rows(size, [each.pairs[size] for each in rounds])
    lines += ["", "| At 1920x1080 | Measured | Target |", "| --- | --- | --- |"]
    lines += other_rows([each.screens for each in rounds], [each.waiting for each in rounds])
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, nargs="+", default=[21, 22, 23], help="one round for each")
    parser.add_argument("--minutes", type=float, default=math.inf, help="leave out the later seeds that would not fit")
    parser.add_argument("--rate", type=int, default=60, help="frames to a second of play; fewer ends sooner")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine")
    parser.add_argument("--write", action="store_true", help=f"put the tables in {PAGE.name}")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="release-") as folder:
        unpack(RELEASE, Path(folder))
        play = partial(one_round, Path(folder), rate=options.rate, clock=["--cpu-time"] * options.cpu_time)
        rounds = rounds_within(options.minutes * 60, options.seeds, play)
    text = f"{tables(rounds)}\n\n{method(rounds, options.rate, cpu_time=options.cpu_time)}\n"
    print(text)
    if options.write:
        PAGE.write_text(_TABLES.sub(lambda _: text, PAGE.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
