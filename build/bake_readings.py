"""Parses the text of every card in cards/ into assets/readings.json, so that the game need not as it starts.

python build/bake_readings.py
"""

import tomllib

from game.catalog.card_files import CardSpec
from game.catalog.readings import BAKED, as_file, key_of, parsed
from game.catalog.tables import checked
from game.folders import CARDS


def baked() -> bytes:
    files = (tomllib.loads(path.read_text(encoding="utf-8")) for path in CARDS.rglob("*.toml"))
    specs = (checked(table, CardSpec) for file in files for table in file.get("card", ()))
    texts = {(spec.text, spec.type, spec.name) for spec in specs}
    return as_file({key_of(*each): parsed(*each) for each in texts})


if __name__ == "__main__":
    BAKED.write_bytes(baked())
