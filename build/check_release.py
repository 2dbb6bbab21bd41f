"""Runs an archive from dist/ as a player would get it. Needs the game installed, as in .venv.

On Linux it also needs Xvfb, xdotool and Weston, and runs a Windows archive under Wine.
"""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path

from freezing import displays
from freezing.archives import is_intact
from freezing.unpacked import CheckError, Unpacked, unpacked

MOST_MEGABYTES = 90
_LAUNCHES = 5


def check_archive(archive: Path) -> None:
    megabytes = archive.stat().st_size / 1e6
    if not is_intact(archive):
        raise CheckError("it does not match its checksum")
    if megabytes > MOST_MEGABYTES:
        raise CheckError(f"it is {megabytes:.1f} MB, and the limit is {MOST_MEGABYTES}")
    print(f"{archive.name}: {megabytes:.1f} MB, and matches its checksum")


def check_commands(download: Unpacked) -> None:
    print(download.run("--version"), download.run("selftest"), sep="", end="")
    replies = download.run("engine", given='{"op":"new","decks":["ember","frost"]}\n{"op":"think","level":"hard"}\n')
    if [json.loads(reply)["ok"] for reply in replies.splitlines()] != [True, True]:
        raise CheckError(f"the engine replied:\n{replies}")
    download.run("simulate", "ember", "frost", "--games=2", "--jobs=2")
    print("engine answers through pipes, and simulate plays in two processes")


def check_on_a_desktop(download: Unpacked, *, only_time: bool) -> None:
    from freezing import desktop  # which loads pygame

    with displays.xvfb():
        if not only_time:
            check_commands(download)
            print(f"A real pointer {desktop.drag_a_card(download)}")
        times = [desktop.seconds_to_title(download, download.scratch / f"launch-{each}") for each in range(_LAUNCHES)]
    spread = f"median of {_LAUNCHES}, from {min(times):.2f} to {max(times):.2f}; load {os.getloadavg()[0]:.1f}"
    print(f"Title screen after {statistics.median(times):.2f} s ({spread})")


def check_on_wayland(download: Unpacked) -> None:
    with displays.weston():
        print("Under Weston:", download.run("selftest"), sep="\n", end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--only-time", action="store_true", help="on Linux, only time the way to the title screen")
    options = parser.parse_args()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        check_archive(options.archive)
        with unpacked(options.archive) as download:
            if sys.platform == "linux":
                check_on_a_desktop(download, only_time=options.only_time)
                if not (options.only_time or download.needs_wine):
                    check_on_wayland(download)
            else:
                check_commands(download)
    except (CheckError, OSError) as error:
        raise SystemExit(f"{options.archive}: {error}") from error


if __name__ == "__main__":
    main()
