"""Cards as CSV that any spreadsheet opens, and that reads back as the same cards."""

import csv
from collections.abc import Iterable
from io import StringIO

from game.catalog.card_files import CardSpec
from game.catalog.sheets.grids import guarded

_KEYS = ("name", "type", "realm", "rarity", "tribe", "cost", "attack", "health", "durability", "text", "flavor")
_KEYS_OF_SOME = ("token", "plural", "art", "id")


def write_csv(specs: Iterable[CardSpec]) -> bytes:
    """With the byte order mark that Excel needs to see UTF-8. No cell is taken for a formula."""
    tables = [spec.as_table() for spec in specs]
    keys = [*_KEYS, *(key for key in _KEYS_OF_SOME if any(table.get(key) for table in tables))]
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(key.title() for key in keys)
    writer.writerows([_cell(table.get(key, "")) for key in keys] for table in tables)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" * value
    return guarded(str(value))
