"""How the manual writes a table and a share of wins."""

from collections.abc import Iterable, Iterator, Sequence

from game.cpu.tournament import share


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    for row in (headings, ["---"] * len(headings), *rows):
        yield f"| {' | '.join(map(str, row))} |"


def wins(scores: Sequence[float]) -> str:
    won = share(scores)
    return f"{won.rate:.0%} ({100 * won.low:.0f}–{100 * won.high:.0f})"
