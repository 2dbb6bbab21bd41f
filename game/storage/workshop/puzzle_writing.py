"""A puzzle as a file that a person could have written."""

from pathlib import Path
from typing import Any

import tomlkit
from msgspec import Struct
from msgspec.structs import fields

from game.catalog.typed_text import slug
from game.play.puzzles.files import Puzzle
from game.storage.custom_cards import add_card_file


def add_puzzle(folder: Path, puzzle: Puzzle) -> Path:
    """Raises OSError."""
    document = {"title": puzzle.title, "goal": puzzle.goal, "difficulty": puzzle.difficulty} | _unusual(puzzle)
    document |= {
        name: {key: _inline(value) for key, value in _unusual(getattr(puzzle, name)).items()} for name in ("p1", "p2")
    }
    return add_card_file(folder, f"my-{slug(puzzle.title) or 'puzzle'}", tomlkit.dumps(document))


def _unusual(struct: Struct) -> dict[str, Any]:
    """The fields that do not have their default."""
    values = ((field, getattr(struct, field.name)) for field in fields(struct))
    return {field.name: value for field, value in values if value not in (field.default, [])}


def _inline(value: Any) -> Any:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    if not isinstance(value, Struct):
        return value
    table = tomlkit.inline_table()
    table.update(_unusual(value))
    return table["name"] if len(table) == 1 else table
