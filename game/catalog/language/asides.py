"""Brackets. A reminder of the rules is passed over; anything else is read as if the brackets were not there."""

from msgspec.structs import replace

from game.catalog.language.words import Word, is_number

_NUMBERS_EXPLAINED = {
    "guard": "", "haste": "", "charge": "", "rush": "", "stealth": "", "silence": "", "silenced": "",
    "echo": "1", "burn": "1 2", "burning": "1 2", "burned": "1 2", "void": "1", "voided": "1", "freeze": "1",
    "frozen": "1", "destroy": "3", "lifesteal": "", "lifelink": "", "poisonous": "3", "deathtouch": "3",
    "shield": "", "windfury": "", "reborn": "1", "trample": "", "hexproof": "", "elusive": "", "immune": "",
    "strike": "", "discover": "1 3", "defender": "", "mill": "*", "scry": "*", "fight": "", "armour": "",
    "overload": "*",
}  # fmt: skip
"""The words that a reminder may explain, and the numbers that a true one can hold."""
_HEADING_WORDS = frozenset(
    "on play attack death end start passive aura ability active battlecry deathrattle hit kill once sot turn".split()  # noqa: SIM905
)
_LIMITING = frozenset(["once", "max", "except", "instead", "extra", "twice", "but", "unless", "not", "random"])
_ACTING = frozenset(["draw", "summon", "give", "gain", "discard", "return"])
_CHATTER = frozenset(
    [
        "max 5", "max 5 units", "if there is room", "if there is space", "if you have room", "if you have space",
        "max 10", "max 10 aether", "up to 10", "up to 30", "max 30", "if able", "if possible", "board limit apply",
        "both players", "apply to both players", "both sides", "your choice", "you choose", "min 0", "minimum 0",
        "your too", "even your", "including your", "yes your too", "permanent", "permanently", "stack", "it stack",
    ]
)  # fmt: skip


def without_asides(words: list[Word]) -> list[Word]:
    kept: list[Word] = []
    inside: list[Word] | None = None
    for word in words:
        if word.key == "(" and inside is None:
            inside = []
        elif inside is None:
            kept.append(word)
        elif word.key == ")":
            opens_a_sentence = not kept or kept[-1].key in ".;" or (inside and inside[0].opens_line)
            kept += (
                _as_a_tag(inside, word)
                if opens_a_sentence and _is_a_tag(inside)
                else []
                if _is_reminder(inside, kept)
                else inside
            )
            inside = None
        else:
            inside.append(word)
    return kept + (inside or [])


def _is_a_tag(aside: list[Word]) -> bool:
    return 0 < len(aside) <= 3 and (aside[0].text[0].isupper() or aside[0].key == "on") and aside[-1].key not in ".:"


def _as_a_tag(aside: list[Word], closer: Word) -> list[Word]:
    """ "[On Play]" is a heading, "[Guard]" a keyword, and "[Toy]" a tribe."""
    if aside[0].key in _HEADING_WORDS:
        return [*aside, replace(closer, key=":")]
    is_a_keyword = aside[0].key in _NUMBERS_EXPLAINED or aside[-1].key in _NUMBERS_EXPLAINED
    label = [] if is_a_keyword or len(aside) > 2 else [replace(aside[0], key="tribe")]
    return [*label, *aside, replace(closer, key=".")]


def _is_reminder(aside: list[Word], before: list[Word]) -> bool:
    keys = [word.key for word in aside if word.key not in ".,"]
    if " ".join(keys) in _CHATTER or (keys[:1] == ["so"] and "echo" in [word.key for word in before[-2:]]):
        return True
    if (
        {"max", "over", "above", "past", "exceed", "cap", "limit"} & set(keys)
        and {"10", "30", "5"} & set(keys)
        and keys[0] != "max"
    ):
        return True
    if keys in (["burn"], ["freeze"], ["frozen"]) and before and before[-1].key in ("fire", "ice", "solid", "ablaze"):
        return True
    if before and before[-1].key == "echo" and "copy" in keys and {key for key in keys if key[-1].isdigit()} <= {"-1"}:
        return True
    if len(keys) < 3 or _LIMITING.intersection(keys) or "/" in keys[:2]:
        return False
    sentence = " ".join(word.key for word in before).rstrip(". ").rpartition(".")[2].split()
    explained = [key for key in sentence if key in _NUMBERS_EXPLAINED]
    allowed = " ".join(_NUMBERS_EXPLAINED[key] for key in explained).split()
    numbers = {key.lstrip("+-") for key in keys if is_number(key.lstrip("+-"))}
    if "that" in keys and {"lifelink", "lifesteal"}.intersection(explained):
        return True
    if _ACTING.intersection(keys) and not {"echo", "lifelink", "lifesteal", "reborn"}.intersection(explained):
        return False
    if keys[0] in ("if", "only", "while") and "destroy" not in explained:
        return False
    return bool(explained) and ("*" in allowed or numbers.issubset(allowed))
