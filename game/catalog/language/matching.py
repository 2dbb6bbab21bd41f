"""A grammar of patterns, and a matcher that finds every way a part of it can be read from one place.

English needs backtracking without limit, which an LALR parser cannot give and an Earley parser gives too slowly.
Here each part is read once at each place, and of two readings that end together the earlier rule's is kept;
within a rule, the one whose earlier parts are longer.

    deal {amount} damage [to {target}]      a part, passed to the rule's function by name; [ ] may be left out
    {other=target}  {_then}                 a part under another name; one that is not passed
    a|another  (in play|on the board)       alternatives
    <random>  <side=enemy>  <said>          pass True, a word, or the text that the rule matched
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from game.catalog.language.vocabulary import SYNONYMS
from game.catalog.language.words import QUOTE, Word

Build = TypeVar("Build", bound=Callable[..., object])
Found = dict[int, object]
"""Readings by where they end."""
Terminal = Callable[["Matcher", int], Found]
Captures = tuple[tuple[str, object], ...]
_MAX_DEPTH = 45  # of parts within parts
_PATTERN_PIECE = re.compile(r"\{[^}]+\}|<\w[^>]*>|[\[\]()|]|[^\s\[\]()|{]+|\s+")


class Part(Struct, frozen=True):
    name: str
    label: str


class Constant(Struct, frozen=True):
    label: str
    value: object


class Either(Struct, frozen=True):
    options: tuple[tuple["Node", ...], ...]


Node = frozenset[str] | Part | Constant | Either


class Rule:
    def __init__(self, pattern: str, build: Callable[..., object]) -> None:
        self.pattern = pattern
        self.build = build

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        return _group(iter(_PATTERN_PIECE.findall(self.pattern)))[0]


class TooMuchWorkError(Exception):
    pass


class Grammar:
    def __init__(self) -> None:
        self.rules: dict[str, list[Rule]] = defaultdict(list)
        self.terminals: dict[str, Terminal] = {}
        self._starts: dict[str, tuple[frozenset[str], bool]] = {}
        self._starts_by_rule: dict[str, list[tuple[Rule, frozenset[str], bool]]] = {}
        self._indexes: dict[tuple[str, frozenset[str]], list[Rule]] = {}

    def rule(self, name: str, pattern: str, build: Callable[..., object] | object = True) -> None:
        """`build` is the rule's value, or makes it from the parts; by returning None it declines."""
        self.rules[name].append(Rule(pattern, build if callable(build) else lambda **_: build))

    def means(self, name: str, *patterns: str) -> Callable[[Build], Build]:
        """`rule` as a decorator, for one function and several patterns."""

        def add(build: Build) -> Build:
            for pattern in patterns:
                self.rule(name, pattern, build)
            return build

        return add

    def terminal(self, name: str) -> Callable[[Terminal], Terminal]:
        return lambda read: self.terminals.setdefault(name, read)

    @cached_property
    def words(self) -> frozenset[str]:
        text = " ".join(rule.pattern for rules in self.rules.values() for rule in rules)
        return frozenset(
            SYNONYMS.get(word, word) for word in re.findall("[a-z]+", re.sub(r"\{.*?\}|<\w.*?>", "", text))
        )

    @cached_property
    def keys(self) -> frozenset[str]:
        """The words, and the numbers and marks too."""
        pieces = (
            piece for rules in self.rules.values() for rule in rules for piece in _PATTERN_PIECE.findall(rule.pattern)
        )
        return self.words.union(pieces)

    def rules_at(self, name: str, openers: frozenset[str]) -> list[Rule]:
        """Those that could begin with the word, or with one of the terminals that match there."""
        if (rules := self._indexes.get((name, openers))) is None:
            rules = self._indexes[name, openers] = [
                rule
                for rule, words, may_be_empty in self._rule_starts(name)
                if may_be_empty or not openers.isdisjoint(words)
            ]
        return rules

    def first_words(self, name: str) -> frozenset[str]:
        return self._start_of((Part(name, ""),))[0]

    def _rule_starts(self, name: str) -> list[tuple[Rule, frozenset[str], bool]]:
        if name not in self._starts_by_rule:
            self._starts_by_rule[name] = [(rule, *self._start_of(rule.nodes)) for rule in self.rules[name]]
        return self._starts_by_rule[name]

    def _start_of(self, nodes: tuple[Node, ...]) -> tuple[frozenset[str], bool]:
        """The words they can begin with, and whether they can match none."""
        words: frozenset[str] = frozenset()
        for node in nodes:
            more, may_be_empty = self._start_of_one(node)
            words |= more
            if not may_be_empty:
                return words, False
        return words, True

    def _start_of_one(self, node: Node) -> tuple[frozenset[str], bool]:
        if isinstance(node, frozenset):
            return node, False
        if isinstance(node, Constant):
            return frozenset(), True
        if isinstance(node, Either):
            starts = [self._start_of(option) for option in node.options]
            return frozenset().union(*(words for words, _ in starts)), any(empty for _, empty in starts)
        if node.name in self.terminals:
            return frozenset([f"{{{node.name}}}"]), False
        if node.name not in self._starts:
            assert node.name in self.rules, f"the grammar has no part called {node.name}"
            self._starts[node.name] = self._start_of_one(Either(tuple(rule.nodes for rule in self.rules[node.name])))
        return self._starts[node.name]


class Allowance:
    """The work that one text may cost, shared by every attempt to read or mend it."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Matcher:
    def __init__(
        self,
        grammar: Grammar,
        text: str,
        words: list[Word],
        allowance: Allowance,
        read_quoted: Callable[[Word, str], object],
        own_name: tuple[str, ...] = (),
    ) -> None:
        self.grammar, self.text, self.words = grammar, text, words
        self.keys = [word.key for word in words] + [""]
        self.read_quoted, self.own_name = read_quoted, own_name
        self.furthest = 0  # the first word that no pattern got past
        self._allowance = allowance
        self._depth = 0
        self._found: dict[tuple[str, int], Found] = {}
        self._openers: dict[int, frozenset[str]] = {}
        self._tried: dict[int, list[frozenset[str]]] = defaultdict(list)

    def read(self, name: str, start: int) -> Found:
        found = self._found.get((name, start))
        if found is None:
            terminal = self.grammar.terminals.get(name)
            self._depth += 1
            if self._depth > _MAX_DEPTH:
                raise TooMuchWorkError
            found = self._found[name, start] = terminal(self, start) if terminal else self._by_rules(name, start)
            self._depth -= 1
            if terminal and found:
                self.furthest = max(self.furthest, min(found))
        return found

    def expected(self, place: int) -> set[str]:
        """The words that some pattern would have taken there."""
        begun = (name for name, start in self._found if start == place and name not in self.grammar.terminals)
        return set().union(*self._tried[place], *map(self.grammar.first_words, begun))

    def tried(self, name: str, place: int) -> bool:
        return (name, place) in self._found

    def written(self, start: int, end: int) -> str:
        return " ".join(self.text[self.words[start].start : self.words[end - 1].end].split()) if end > start else ""

    def _openers_at(self, place: int) -> frozenset[str]:
        key, terminals = self.keys[place], self.grammar.terminals
        self._spend(len(terminals))
        # A quotation is dear to read, so it is not tried until a pattern asks.
        live = (name for name, read in terminals.items() if key == QUOTE or read(self, place))
        openers = self._openers[place] = frozenset(
            [key if key in self.grammar.keys else "", *(f"{{{name}}}" for name in live)]
        )
        return openers

    def _by_rules(self, name: str, start: int) -> Found:
        found: Found = {}
        rules = self.grammar.rules_at(name, self._openers.get(start) or self._openers_at(start))
        if not rules:
            return found
        self._spend(len(rules) + 1)
        for rule in rules:
            for end, captures in self._match(rule.nodes, [(start, ())]):
                if end not in found:
                    self._spend(3)
                    parts = dict(captures)
                    if "said" in parts:
                        parts["said"] = self.written(start, end)
                    if (value := rule.build(**parts)) is not None:
                        found[end] = value
        return dict(sorted(found.items(), reverse=True)) if len(found) > 1 else found

    def _spend(self, steps: int) -> None:
        self._allowance.steps -= steps
        if self._allowance.steps < 0:
            raise TooMuchWorkError

    def _match(self, nodes: tuple[Node, ...], ways: list[tuple[int, Captures]]) -> list[tuple[int, Captures]]:
        for node in nodes:
            if type(node) is frozenset:
                ways = self._past_word(node, ways)
            elif type(node) is Part:
                ways = [
                    (end, (*captures, (node.label, value)) if node.label else captures)
                    for place, captures in ways
                    for end, value in self.read(node.name, place).items()
                ]
                self._allowance.steps -= len(ways)
            elif type(node) is Either:
                ways = [onward for way in ways for option in node.options for onward in self._match(option, [way])]
            elif type(node) is Constant:
                ways = [(place, (*captures, (node.label, node.value))) for place, captures in ways]
            if not ways:
                break
        return ways

    def _past_word(self, wanted: frozenset[str], ways: list[tuple[int, Captures]]) -> list[tuple[int, Captures]]:
        onward = []
        for place, captures in ways:
            if self.keys[place] in wanted:
                onward.append((place + 1, captures))
                if place >= self.furthest:
                    self.furthest = place + 1
            elif place >= self.furthest:
                self._tried[place].append(wanted)
        return onward


def _group(pieces: Iterator[str]) -> tuple[tuple[Node, ...], ...]:
    """The alternatives up to the closing bracket. In a group, | parts whole runs if any has more than one word."""
    runs: list[list[Node]] = [[]]
    tokens: list[Node | str] = []
    for piece in pieces:
        if piece in "])":
            break
        tokens.append(_node(piece, pieces))
    else:
        return (_with_word_choices(tokens),)
    for token in tokens:
        if token == "|":
            runs.append([])
        elif not isinstance(token, str):
            runs[-1].append(token)
    if all(len(run) == 1 and isinstance(run[0], frozenset) for run in runs):
        return ((frozenset().union(*(run[0] for run in runs if isinstance(run[0], frozenset))),),)
    return tuple(map(tuple, runs))


def _with_word_choices(tokens: list[Node | str]) -> tuple[Node, ...]:
    """Outside brackets, | parts single words."""
    nodes: list[Node] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before == "|":
            last = nodes.pop()
            assert isinstance(last, frozenset)
            assert isinstance(token, frozenset)
            nodes.append(last | token)
        elif not isinstance(token, str):
            nodes.append(token)
    return tuple(nodes)


def _node(piece: str, pieces: Iterator[str]) -> Node | str:
    if piece == "|" or piece.isspace():
        return piece
    if piece in "[(":
        options = _group(pieces)
        if piece == "(" and len(options) == 1 and len(options[0]) == 1:
            return options[0][0]
        return Either((*options, ()) if piece == "[" else options)
    if piece[0] == "{":
        label, _, name = piece[1:-1].rpartition("=")
        return Part(name.removeprefix("_"), "" if name.startswith("_") else label or name)
    if piece[0] == "<" and len(piece) > 1:
        label, _, value = piece[1:-1].partition("=")
        return Constant(label, value or True)
    return frozenset([SYNONYMS.get(piece, piece)])
