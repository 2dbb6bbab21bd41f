"""The conformance cases: each is a position and steps, in the shorthand of tests/script.py."""

import tomllib
from pathlib import Path

import pytest

from tests.script import Script

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))["case"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    position = {key: value for key, value in case.items() if key not in ("name", "steps")}
    Script(**position).run(*case["steps"])
