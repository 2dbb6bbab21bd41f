"""Measures the manual's figures by self-play, and writes their tables into it.

python build/figures.py stale                 # lists the tables that the cards or the CPU have outdated
python build/figures.py measure [TABLE ...]   # by default the stale ones; all of them take some hours of one core

A table lies between `<!-- figures: NAME STAMP -->` and `<!-- end -->`. The stamp is a hash of the cards and the CPU.
"""

import argparse
import os
import re
import sys
from hashlib import sha256
from pathlib import Path

from measuring.duels import Run
from measuring.tables import TABLES

ROOT = Path(__file__).resolve().parent.parent
CPU = ("game/cpu/**/*.py", "assets/cpu/*.json")
CARDS = ("cards/*.toml", "cards/decks/*.toml")
ALSO_FOR = {
    "bridges": ("cards/decks/bridges/*.toml",),
    "search": ("cards/decks/tuned/*.toml",),
    **dict.fromkeys(("levels", "tuned"), ("cards/decks/*/*.toml",)),
    "campaign": ("cards/campaign/**/*.toml", "assets/maps/**/*.tmx"),
    "expedition": ("cards/campaign/decks/*.toml", "cards/expedition/*.toml", "game/play/expedition/*.py"),
    "draft": ("game/play/draft/*.py",),
}
BLOCK = re.compile(r"<!-- figures: (?P<name>[\w-]+) (?P<stamp>\w+) -->\n.*?<!-- end -->", re.DOTALL)


def stamp(name: str, root: Path = ROOT) -> str:
    cards = () if name == "release" else CARDS  # that table plays the released cards, which never change
    patterns = CPU + cards + ALSO_FOR.get(name.partition("-")[0], ())
    paths = sorted((path for pattern in patterns for path in root.glob(pattern)), key=Path.as_posix)
    return sha256(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in paths)).hexdigest()[:10]


def blocks(root: Path = ROOT) -> dict[str, tuple[Path, str]]:
    """Each table's page, and the stamp that it bears."""
    pages = sorted(root.glob("docs/*.md"))
    return {each["name"]: (page, each["stamp"]) for page in pages for each in BLOCK.finditer(page.read_text("utf-8"))}


def stale(root: Path = ROOT) -> list[str]:
    return [name for name, (_, written) in blocks(root).items() if written != stamp(name, root)]


def write(name: str, measured: str, lines: list[str], root: Path = ROOT) -> None:
    page, block = (
        blocks(root)[name][0],
        "\n".join([f"<!-- figures: {name} {measured} -->", "", *lines, "", "<!-- end -->"]),
    )
    text = BLOCK.sub(lambda old: block if old["name"] == name else old[0], page.read_text("utf-8"))
    page.write_text(text, "utf-8", newline="\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=("stale", "measure"))
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=", ".join(TABLES))
    parser.add_argument("--share", type=float, default=1, help="of the usual number of games, which the table states")
    parser.add_argument("--release", type=Path, help="an unpacked release, for the table that plays against it")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if unknown := [name for name in options.tables if name not in TABLES]:
        parser.error(f"there is no table {unknown[0]}")
    if options.command == "stale":
        print(*(f"{blocks()[name][0].relative_to(ROOT)}: {name}" for name in stale()), sep="\n")
        return bool(stale())
    for name in options.tables or stale():
        if name == "release" and not options.release:
            print("release: left as it is, for want of --release")
            continue
        measured = stamp(name)
        lines = list(TABLES[name](Run(options.share, options.jobs, options.release)))
        write(name, measured, lines)
        print(name, *lines, sep="\n", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
