"""Rules tests that read like play: a position of cards written in short, then steps in the engine's notation.

"3/4 Guard." is a unit; "weapon 3/2", "relic TEXT" and "world TEXT" are the other types; "(3) " in front sets a cost
other than 1. Decks hold ten blank cards unless the position says otherwise. "Sapling" is a 1/1 token.
"""

import json
import re

import msgspec
import pytest

from game.catalog.card_files import read_tables
from game.catalog.library import Library, built_in
from game.catalog.positions import Position, set_up
from game.cli.notation import read_action, write_action, write_state
from game.rules.engine import IllegalActionError, apply
from game.rules.legal import legal_actions
from game.rules.state import HouseRules

SHORT = re.compile(r"(?:\((\d+)\) )?(weapon|relic|world)? ?(?:(\d+)/(\d+))? ?(.*)")
SAPLING = {"name": "Sapling", "type": "unit", "cost": 1, "attack": 1, "health": 1, "token": True}


def card_table(short, name):
    cost, kind, attack, second, text = SHORT.fullmatch(short).groups()
    table = {"name": name, "type": kind or "unit", "cost": int(cost or 1), "text": text}
    if attack:
        table |= {"attack": int(attack), "durability" if kind else "health": int(second)}
    return table


def on_play(text):
    """A 1/1 in short, whose On Play is `text`."""
    return f"1/1 On Play: {text}"


def hurt(short, health):
    """A unit in short, placed with that much Health left."""
    return {"name": short, "health": health}


class Script:
    """`tokens` maps more names to cards in short. "@Name" anywhere in the position is that built-in card."""

    def __init__(self, p1=None, p2=None, world=None, active="p1", rules=None, seed=0, tokens=None):
        self._tables = {name: card_table(short, name) for name, short in (tokens or {}).items()}
        self._uses_built_in = False
        position = {"active": active, "world": world and self._name(world)}
        for seat, side in (("p1", p1), ("p2", p2)):
            position[seat] = {
                key: self._names(value) for key, value in ({"deck": ["(9) 1/1"] * 10} | (side or {})).items()
            }
        entries, problems = read_tables([*([] if self._uses_built_in else [SAPLING]), *self._tables.values()], "test")
        assert not problems, problems
        self.library = built_in().with_cards(entries) if self._uses_built_in else Library(entries)
        self.state = set_up(msgspec.convert(position, Position), self.library, seed, HouseRules(**(rules or {})))
        self.events = []

    def _names(self, value):
        if isinstance(value, list):
            return [self._name(each) for each in value]
        return self._name(value) if isinstance(value, str | dict) else value

    def _name(self, short):
        if isinstance(short, dict):
            return short | {"name": self._name(short["name"])}
        if short.startswith("@"):
            self._uses_built_in = True
            return short[1:]
        return self._tables.setdefault(short, card_table(short, f"Test {len(self._tables)}"))["name"]

    def action(self, text):
        return read_action(self.state, text)

    def legal(self):
        return [write_action(self.state, action) for action in legal_actions(self.state)]

    def run(self, *steps):
        """Each step is an action, "refuse ACTION[: part of the reason]", or "PATH = JSON" ("#" counts a list).

        One string may hold several steps, parted by semicolons.
        """
        for step in (step for text in steps for step in text.split("; ")):
            if " = " in step:
                path, wanted = step.split(" = ")
                assert self.look_up(path) == json.loads(wanted), f"{step}: found {self.look_up(path)}"
            elif step.startswith("refuse "):
                self._refuse(*step.removeprefix("refuse ").split(": ", 1))
            else:
                assert step == "concede" or re.sub(r" at \d", "", step) in self.legal(), (
                    f"{step}: not in {self.legal()}"
                )
                self.events = apply(self.state, self.action(step))
        return self

    def _refuse(self, action, reason="."):
        before = self.state.clone()
        assert action not in self.legal()
        with pytest.raises(IllegalActionError, match=reason):
            apply(self.state, self.action(action))
        assert self.state == before

    def look_up(self, path):
        found = write_state(self.state)
        for part in path.split("."):
            if part == "#":
                found = len(found)
            else:
                found = found["units"][int(part[1])] if re.fullmatch(r"u\d", part) else found[part]
        return found

    def emitted(self, kind):
        """The last action's events of one class."""
        return [event for event in self.events if isinstance(event, kind)]
