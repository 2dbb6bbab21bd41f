"""Reads the recipe files."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from artkit.folders import ASSETS
from painter.recipe import Figure, Material, Scene

HERE = Path(__file__).parent
SIZES = {
    "cards": (704, 704),
    "heroes": (512, 512),
    "portraits": (512, 512),
    "realms": (704, 704),
    "backdrops": (2560, 1440),
}
NAMED = ("cards", "portraits")
SINGLES = {"hero": "heroes", "default": "realms", "backdrop": "backdrops"}
NOT_INHERITED = ("aura", "stands", "melt")
Table = dict[str, Any]


@dataclass(frozen=True)
class Picture:
    folder: str
    name: str
    realm: str
    scene: Scene

    @property
    def key(self) -> str:
        return f"{self.folder}/{self.name}"

    @property
    def path(self) -> Path:
        return ASSETS / "art" / f"{self.key}.jpg"


@cache
def read(path: Path) -> Table:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def realms() -> Table:
    return read(ASSETS / "realms.toml")


def drawings() -> dict[str, str]:
    """The painter's own silhouettes, as SVG paths in a square of 100."""
    return read(HERE / "drawings.toml")


@cache
def material(name: str) -> Material:
    return msgspec.convert(read(HERE / "materials.toml")[name], Material)


def _with_kit(figure: Table, main: Table) -> Table:
    kits = read(HERE / "kits.toml") | {"kin": {key: value for key, value in main.items() if key not in NOT_INHERITED}}
    kit: Table = kits[figure["kit"]] if "kit" in figure else {}
    return kit | {key: value for key, value in figure.items() if key != "kit"}


def _scene(defaults: Table, recipe: Table) -> Scene:
    """A recipe's own figure keys describe its main figure; the others override the realm's scene."""
    recipe = _with_kit(recipe, {})
    figure = {key: value for key, value in recipe.items() if key in Figure.__struct_fields__}
    scene = defaults | {key: value for key, value in recipe.items() if key not in figure}
    scene["land"] = defaults["land"] | recipe.get("land", {})
    scene["figure"] = figure or None
    for group in ("landmarks", "behind", "before"):
        scene[group] = [_with_kit(extra, figure) for extra in scene.get(group, [])]
    return msgspec.convert(scene, Scene)


def _book(realm: str) -> Table:
    """The realm's own file, with the recipes of its namesakes in the folders beside it."""
    book: Table = {folder: {} for folder in NAMED}
    for path in sorted((HERE / "recipes").rglob(f"{realm}.toml")):
        page = read(path)
        book |= page | {folder: book[folder] | page.get(folder, {}) for folder in NAMED}
    return book


def pictures() -> list[Picture]:
    found = []
    for realm in realms():
        book = _book(realm)
        entries = [(folder, realm, book[table]) for table, folder in SINGLES.items()]
        entries += [(folder, name, recipe) for folder in NAMED for name, recipe in book[folder].items()]
        for folder, name, recipe in entries:
            try:
                found.append(Picture(folder, name, realm, _scene(book["scene"], recipe)))
            except (msgspec.ValidationError, KeyError) as error:
                raise SystemExit(f"Bad recipe for {folder}/{name} in {realm}.toml: {error}") from error
    return found
