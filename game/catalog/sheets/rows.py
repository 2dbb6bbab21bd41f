"""One row of a sheet as a card, with what had to be supposed."""

import re
from contextlib import suppress
from typing import Any

from game.catalog.card_files import CardSpec, Entry, build
from game.catalog.problems import TextError, one_of, quoted, suggestion
from game.catalog.sheets import values
from game.catalog.sheets.values import RARITY_WORDS, REALM_WORDS, TYPES, is_nothing, word
from game.catalog.tables import checked
from game.catalog.typed_text import tidy
from game.rules.cards import CARD_TYPES

_STATS = ("attack", "health", "durability")
_OWN_ID = re.compile(r"(?=.*[^\W\d_])[^\sA-Z]+")  # not a row number, nor a collector's number such as EMB-01


class RowReader:
    def __init__(self, cells: dict[str, list[str]], headed: dict[str, Any]) -> None:
        """`cells` are by key. `headed` is what the tab's name and the headings above say of the card."""
        self._all = cells
        self._cells = {key: each[0] for key, each in cells.items() if not is_nothing(each[0])}
        self._headed = headed
        self._tribes: list[str] = []
        self.table: dict[str, Any] = {}  # only what the sheet says, with the keys of a card file
        self.notes: list[str] = []

    def entry(self, origin: str) -> Entry:
        """Raises ValueError."""
        for key, cells in self._all.items():
            for cell in cells if key not in ("copies", "id", "art") else ():
                values.check_cell(key, cell)
        if not (name := " ".join(self._all["name"][0].split())):
            raise ValueError("it has no name")
        self.table = {key: value for key, value in self._headed.items() if key != "type"} | {"name": name}
        stated = self._read_type()
        self._read_labels()
        self._read_cost()
        stats = self._stats()
        kinds = [stated] if stated else self._likely_types(stats)
        self.table |= self._fitted(stats, kinds[0])
        return self._built(kinds, origin)

    def _read_type(self) -> str | None:
        """A type line may say more, as `Legendary Unit - Beast` does."""
        kind, others = None, []
        for written in re.findall(r"\w[\w']*(?:-\w+)*|[🪖🗡🔮🌍]", self._cells.get("type", "")):
            said = word(written)
            if said in TYPES and kind in (None, TYPES[said]):
                kind = TYPES[said]
            elif said == "token":
                self.table["token"] = True
            elif said in RARITY_WORDS and len(said) > 1:
                self.table["rarity"] = RARITY_WORDS[said]
            elif said != "card":
                others.append(written)
        if others and not kind:
            written = self._cells["type"]
            advice = suggestion(written, CARD_TYPES, 0.75)
            if advice or not self._cells.keys() & {"health", "stats"} or "spell" in written.casefold():
                raise ValueError(f"type {quoted(written)} should be {one_of(CARD_TYPES)}{advice}")
            self.notes.append(f"{quoted(written)} is no type, so it was read as a tribe.")
        self._tribes += others
        return kind

    def _read_labels(self) -> None:
        cells, table = self._cells, self.table
        if word(cells.get("rarity", "")) == "token":
            table["token"] = bool(cells.pop("rarity"))
        for key, words, usual in (("realm", REALM_WORDS, "veil"), ("rarity", RARITY_WORDS, "common")):
            if key in cells and (said := word(cells[key]).removesuffix("-realm")) in words:
                table[key] = words[said]
            elif key in cells:
                table[key] = "rare" if said == "epic" else usual
                advice = suggestion(said, words.values(), 0.75)
                self.notes.append(f"There is no {key} {quoted(cells[key])}{advice}, so it is {table[key].title()}.")
        if "token" in self._all:
            is_token = "token" in cells and values.is_yes("token", cells["token"])
            table["token"] = is_token or table.get("token", False)
        tribes = [part for cell in self._filled("tribe") for part in re.split(r"[,;/&\n]", cell)] + self._tribes
        if tribes or "tribe" in self._all:
            table["tribe"] = ", ".join(dict.fromkeys(filter(None, map(tidy, tribes))))
        if "flavor" in self._all:
            table["flavor"] = cells.get("flavor", "")
        table |= {key: cells[key] for key in ("plural", "art") if key in cells}
        if len(table.get("art", "")) > 200:
            self.notes.append(f"Art {quoted(table.pop('art'))} is too long to be a picture's name.")
        if _OWN_ID.fullmatch(cells.get("id", "")):
            table["id"] = cells["id"]

    def _read_cost(self) -> None:
        if "cost" in self._cells:
            self.table["cost"] = values.number("cost", self._cells["cost"])
        elif self.table.get("token") or any(self._all.get("cost", ())):
            self.table["cost"] = 0
            self.notes += ["It has no cost, so it costs 0."] * (not self.table.get("token"))
        else:
            raise ValueError("it has no cost" + '; add a column headed "Cost"' * ("cost" not in self._all))

    def _stats(self) -> dict[str, int]:
        written = {key: self._cells[key] for key in _STATS if key in self._cells}
        if both := self._cells.get("stats"):
            if both.count("/") != 1:
                raise ValueError(f"stats {quoted(both)} should be two numbers, as in 2/3")
            written = dict(zip(_STATS, both.split("/"), strict=False)) | written
        return {key: values.number(key, cell) for key, cell in written.items() if not is_nothing(cell)}

    def _likely_types(self, stats: dict[str, int]) -> list[str]:
        headed = self._headed.get("type")
        if not any(stats.values()):
            return [headed] if headed else ["relic", "world"]
        if headed in ("unit", "weapon"):
            return [headed]
        # In a sheet with no Health column, the shield is more likely a unit's than every card is a Weapon.
        has_health_column = bool(self._all.keys() & {"health", "stats"})
        return ["weapon" if stats.get("durability") and not stats.get("health") and has_health_column else "unit"]

    def _fitted(self, stats: dict[str, int], kind: str) -> dict[str, int]:
        """One column often serves for both Health and Durability, and 0 for a stat that a type lacks."""
        if kind in ("relic", "world"):
            return {key: value for key, value in stats.items() if value}
        own, other = ("health", "durability") if kind == "unit" else ("durability", "health")
        fitted = {key: value for key, value in stats.items() if value or key != other}
        if own not in fitted and other in fitted:
            fitted[own] = fitted.pop(other)
        if "attack" not in fitted and own in fitted:
            if not self._all.keys() & {"attack", "stats"}:
                raise ValueError(f'a {kind} needs an Attack; add a column headed "Attack"')
            fitted["attack"] = 0
            self.notes.append("It has no Attack, so that is 0.")
        return fitted

    def _built(self, kinds: list[str], origin: str) -> Entry:
        """The first way of reading it that the language accepts. If none is, the first way's error."""
        keywords = [part for cell in self._filled("keywords") for part in re.split(r"[,;\n]", cell) if part.strip()]
        texts = [_joined([*keywords, *map(read, self._filled("text"))]) for read in (values.sentences, tidy)]
        has_text = self._all.keys() & {"text", "keywords"}
        first, *others = [{"type": kind} | ({"text": text} if has_text else {}) for kind in kinds for text in texts]
        try:
            return self._built_with(first, origin)
        except TextError:
            for other in others:
                with suppress(TextError):
                    return self._built_with(other, origin)
            raise

    def _built_with(self, reading: dict[str, str], origin: str) -> Entry:
        filled = {key: value for key, value in (self.table | reading).items() if value != ""}
        entry = build(checked(filled, CardSpec), origin)
        self.notes += [f"Warning {warning}." for warning in entry.warnings]
        self.table |= reading
        if entry.card.type in ("relic", "world") and "type" not in self._cells and "type" not in self._headed:
            self.notes.append(f"It has no type and no stats, so it is a {entry.card.type.title()}.")
        return entry

    def _filled(self, key: str) -> list[str]:
        return [cell for cell in self._all.get(key, ()) if not is_nothing(cell)]


def _joined(parts: list[str]) -> str:
    parts = [part.strip() for part in parts]
    return " ".join(part + "." * (len(parts) > 1 and not part.endswith(".")) for part in parts)
