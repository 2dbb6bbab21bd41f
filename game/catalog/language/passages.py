"""Cutting a text into passages: keywords, Passives, abilities, and the sentences that go on with an ability."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Clause, Flavour, Opening, Quality, Rider, Steps
from game.catalog.language.grammar.openings import ON_ATTACK, ON_PLAY, when
from game.catalog.language.grammar.riders import with_rider
from game.catalog.language.matching import Matcher
from game.rules import abilities as a
from game.rules.cards import CardType
from game.rules.walking import parts_of_type

Draft = tuple[Quality, ...]
_STOPS = frozenset(".;")
_LIGHT_STOPS = frozenset([",", "and", "but", "/", "•", ":"])
_KEYWORDS = (*d.KEYWORDS, "echo")
_OPENS_A_PASSAGE = ("when", "at", "after", "on", "have", "cannot")
_NEEDS_A_SUBJECT = ("enter", "come", "start", "get", "gain", "take", "lose", "die", "is", "become")
_AFTER_AN_ABILITY = ("limit_rider", "rider", "triggered", "steps", "afterthought", "passive", "flavour")
_AFRESH = ("triggered", "passive", "afterthought", "steps", "limit_rider", "rider", "flavour")


class Passages:
    """Takes the longest passage at each point, and a shorter one only if the rest cannot be read after it."""

    def __init__(self, matcher: Matcher, card_type: CardType) -> None:
        self._matcher, self._card_type = matcher, card_type
        self._dead_ends: set[tuple[int, bool]] = set()
        self.reached = 0  # where the first passage that could not be read begins

    def read(self, start: int = 0, draft: Draft = (), *, is_open: bool = False) -> Draft | None:
        """`is_open`: the passage before belongs to an ability, which more sentences may join."""
        keys = self._matcher.keys
        while keys[start] in _STOPS or keys[start] == "•":
            start += 1
        if not keys[start]:
            return None if draft and all(isinstance(each, Flavour) for each in draft) else draft
        if (start, is_open) in self._dead_ends:
            return None
        self.reached = max(self.reached, start)
        for end, kind, value in self._candidates(start, is_open):
            onward = self._past_the_stop(end, kind)
            if (
                kind == "passive"
                and keys[end] == "and"
                and keys[end + 1] in _NEEDS_A_SUBJECT
                and not _is_about_itself(value)
            ):
                continue
            if onward is not None and (longer := _extended(draft, kind, value, is_open)) is not None:
                stays_open = kind != "passive" and isinstance(longer[-1], Clause)
                if (whole := self.read(onward, longer, is_open=stays_open)) is not None:
                    return whole
        self._dead_ends.add((start, is_open))
        return None

    def _candidates(self, start: int, is_open: bool) -> Iterator[tuple[int, str, object]]:
        matcher = self._matcher
        goes_on = is_open and not matcher.words[start].opens_line
        kinds: tuple[str, ...] = _AFTER_AN_ABILITY if goes_on else _AFRESH
        if is_open and matcher.keys[start] == "if":
            kinds = ("rider", "steps", *kinds)
        if not goes_on and self._card_type in ("relic", "world"):
            kinds = ("triggered", "passive", "gift", *kinds[2:])
        if not is_open and matcher.keys[start] in ("can", "cannot"):
            kinds = ("passive", "afterthought")  # what the card can do is a standing rule, and no On Play
        found = [(end, kind, value) for kind in kinds for end, value in matcher.read(kind, start).items()]
        found.sort(key=lambda each: (-each[0], _yields(each[1], each[2], is_open)))
        return ((end, "passive" if kind == "gift" else kind, value) for end, kind, value in found)

    def _past_the_stop(self, end: int, kind: str) -> int | None:
        matcher = self._matcher
        key = matcher.keys[end]
        if not key or key in _STOPS or matcher.words[end].opens_line:
            return end
        if kind == "passive" and key in _LIGHT_STOPS:
            return (
                end + 1 + (key == "," and matcher.keys[end + 1] in ("and", "but")) if key != ":" or end == 1 else None
            )
        if kind in ("triggered", "afterthought", "steps") and key in ("and", "but", ","):
            onward = end + 1 + (key == "," and matcher.keys[end + 1] in ("and", "but"))
            if matcher.keys[onward] in _OPENS_A_PASSAGE or {"have", "cannot"} & set(matcher.keys[onward : onward + 2]):
                return onward
        onward = end + (key in (",", "/", "•"))
        if not matcher.keys[onward]:
            return onward
        if kind == "passive" and matcher.keys[end - 1] in _KEYWORDS and matcher.words[end].text[0].isupper():
            return onward
        is_marked = matcher.keys[onward] == "passive" or bool(matcher.read("limit_rider", onward))
        could_be_headed = ":" in matcher.keys[onward : onward + 5] and (
            kind == "passive" or matcher.words[onward].text[0].isupper()
        )
        return onward if is_marked or (could_be_headed and matcher.read("opening", onward)) else None


def _is_about_itself(qualities: object) -> bool:
    return all(
        isinstance(each, str | a.OwnCost) or getattr(each, "target", None) == d.THIS
        for each in cast("Draft", qualities)
    )


def _yields(kind: str, value: object, is_open: bool) -> bool:
    """Whether a reading gives way to another of the same words."""
    if kind == "triggered" and isinstance(value, Clause):
        if value.openings[0].heading == "on_death" and value.openings[0].once:
            return True
        # "At the end of the turn, Destroy it."
        is_timed = value.openings[0].in_prose and value.openings[0].heading == "end_of_turn"
        return is_open and is_timed and d.leans_on_it(value.steps[0])
    if kind == "steps" and is_open:
        first = cast("Steps", value)[0]
        is_a_standing_rule = isinstance(first.effect, a.GiveTrait | a.GiveKeyword) and first.effect.lasting == "always"
        is_timed = isinstance(first.effect, a.Later) and first.effect.when == "end_of_turn"
        targets = parts_of_type(first.effect, a.Target)
        about_the_last = any(d.is_pronoun(each) or each.pick in ("chosen", "random", "those") for each in targets)
        return (
            is_timed
            or (is_a_standing_rule and isinstance(first.effect, a.GiveTrait) and first.effect.trait != "shield")
        ) and not about_the_last
    return False


def _moment_implied_by(steps: Steps) -> Opening:
    picks = {each.pick for each in parts_of_type(steps, a.Target)}
    return ON_ATTACK if "defender" in picks else when("attacked", d.THIS) if "attacker" in picks else ON_PLAY


def _extended(draft: Draft, kind: str, value: object, is_open: bool) -> Draft | None:
    if isinstance(value, Flavour):
        return (value, *draft)
    if kind == "passive":
        return draft + cast("Draft", value)
    if isinstance(value, Clause):
        return (*draft, value)
    last = draft[-1] if draft and isinstance(draft[-1], Clause) else None
    if not isinstance(value, Rider):
        steps = cast("Steps", value)
        if not is_open and isinstance(first := steps[0].effect, a.Remove) and first.what == ("haste",):
            return None  # "Units lose Haste" is meant to stand, and cannot
        return (
            (*draft[:-1], replace(last, steps=last.steps + steps))
            if last and is_open
            else (*draft, Clause((_moment_implied_by(steps),), steps))
        )
    if last is None:
        return None
    if value.kind in ("once", "requires"):
        openings = tuple(
            replace(each, once=value.once or each.once, requires=value.condition or each.requires)
            for each in last.openings
        )
        return (*draft[:-1], replace(last, openings=openings))
    changed = with_rider(last.steps, value)
    return (*draft[:-1], replace(last, steps=changed)) if changed else None
