"""Random cards and matches, drawn from the card language's own grammar, so that a new form is played at once.

The plain functions take a `random.Random`. The hypothesis strategies draw a seed for them, which keeps examples quick.
"""

import random
from collections import defaultdict
from functools import cache
from importlib.resources import files

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from lark import Lark

from game.catalog.card_files import read_tables
from game.catalog.library import Library
from game.catalog.parser import parse
from game.catalog.problems import TextError
from game.rules.engine import apply, new_match
from game.rules.legal import legal_actions
from game.rules.state import HouseRules
from tests.phrases import phrase

TOKENS = ("Sapling", "Imp")
POOL_SIZE = 400
_TYPES = ("unit",) * 7 + ("weapon", "relic", "world")
_FAVOURED = {"headed": 5, "when": 2, "activated": 2, None: 4, "units": 2, "stat_aura": 5, "keyword_aura": 3}
_GRAMMAR = Lark(files("game.catalog").joinpath("grammar.lark").read_text(encoding="utf-8"), parser="lalr")
WORDS = {terminal.name: terminal.pattern.value for terminal in _GRAMMAR.terminals}


def seeded(examples):
    """Settings for a property test that runs the same way every time."""
    return settings(
        max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )


@cache
def _forms():
    """For each rule, its forms; for each form, its spellings with and without the optional parts."""
    forms = defaultdict(lambda: defaultdict(list))
    for rule in _GRAMMAR.rules:
        forms[rule.origin.name][rule.alias].append(rule.expansion)
    return forms


def _words(chance, symbol):
    if symbol == "NUMBER":
        return [str(chance.choice((0, 1, 1, 1, 2, 2, 3, 4)))]
    if symbol == "STATS":
        return [f"{chance.randint(-2, 3):+}/{chance.choice((-2, -1, 0, 0, 1, 2)):+}"]
    if symbol == "name":
        return [chance.choice(TOKENS)]
    if symbol in WORDS:
        return [WORDS[symbol]]
    forms = _forms()[symbol]
    (spellings,) = chance.choices(list(forms.values()), [_FAVOURED.get(form, 1) for form in forms])
    # Short spellings are favoured, or nearly every sentence would be hedged so much that it never did anything.
    (spelling,) = chance.choices(spellings, [0.5 ** len(each) for each in spellings])
    return [word for part in spelling for word in _words(chance, part.name)]


def grammatical_clause(chance):
    """Follows the grammar, but may break the language's other rules."""
    return " ".join(_words(chance, "clause")).replace(" .", ".")


def _choosing_clause(chance):
    opening = chance.choice(("Burn {}.", "Deal 2 damage to {}.", "Give {} -1/+1.", "Destroy {}.", "Silence {}."))
    then = chance.choice(("", "Freeze it.", "Void its neighbours.", "If it died, draw a card.", "Give it Guard."))
    heading = chance.choice(("On Play:", "Ability (1):"))
    return f"{heading} {opening.format(' '.join(_words(chance, 'some')))} {then}"


def random_text(chance, card_type):
    """Sound text of up to three clauses, which may name the TOKENS."""
    clauses, wanted = [], chance.randint(1, 3)
    while len(clauses) < wanted:
        # Left to the grammar, few cards would choose a target.
        clause = chance.choices((_choosing_clause, grammatical_clause, phrase), (1, 4, 4))[0](chance)
        try:
            parse(" ".join([*clauses, clause]), card_type)
        except TextError:
            continue
        clauses.append(clause)
    return " ".join(clauses)


def random_table(chance, name, card_type=None):
    """One card, with the keys of a card file."""
    card_type = card_type or chance.choice(_TYPES)
    table = {"name": name, "type": card_type, "cost": chance.randint(0, 5), "text": random_text(chance, card_type)}
    if card_type == "unit" and chance.random() < 0.4:
        table["tribe"] = chance.choice(("Beast", "Goblin"))
    if card_type in ("unit", "weapon"):
        table["attack"] = chance.randint(0, 4)
        table["health" if card_type == "unit" else "durability"] = chance.randint(1, 5)
    return table


@cache
def card_pool():
    """A library of POOL_SIZE random cards and the TOKENS, the same in every run."""
    chance = random.Random(0)
    tables = [random_table(chance, name, "unit") | {"token": True} for name in TOKENS]
    tables += [random_table(chance, f"Card {number}") for number in range(POOL_SIZE)]
    entries, problems = read_tables(tables, "random")
    assert not problems, problems
    return Library(entries)


def random_decks(chance):
    """Two legal decks from `card_pool`."""
    cards = [card for card in card_pool() if not card.token]
    return [chance.sample(cards, 30) for _ in range(2)]


def random_rules(chance):
    return HouseRules(**{key: chance.random() < 0.3 for key in HouseRules.__struct_fields__})


def random_action(chance, state):
    """A legal action. Plays are listed first and favoured, so that boards fill before the attacks begin."""
    actions = legal_actions(state)
    return actions[min(chance.randrange(len(actions)), chance.randrange(len(actions)))]


def random_position(chance):
    """A match of random cards under random house rules, some way in and not over."""
    state, _ = new_match(random_decks(chance), chance.getrandbits(32), random_rules(chance))
    for _ in range(chance.randrange(10, 70)):
        after = state.clone()
        apply(after, random_action(chance, after))
        if after.winner is not None:
            break
        state = after
    return state


chances = st.integers(0, 2**32).map(random.Random)
card_tables = chances.map(lambda chance: random_table(chance, "Random Card"))
set_ups = chances.map(lambda chance: (random_decks(chance), chance.getrandbits(32), random_rules(chance)))
"""The arguments of `new_match`."""
positions = chances.map(random_position)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)
