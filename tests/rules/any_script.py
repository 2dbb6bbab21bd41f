"""Cards whose scripts are filled in at random from their types, so that they mix what no text would."""

import random
from functools import cache
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules import cards, counts, descriptions
from game.rules.cards import Card
from game.rules.descriptions import CardRef, Kind, Pool, Target, Who
from game.rules.walking import rewritten

_NAMES = vars(cards) | vars(descriptions) | vars(counts) | vars(a)
_SIGNED = {a.GiveStats, a.StatAura, a.GiveWeapon, a.WeaponAura, a.ChangeCards, a.AddCounters, a.ChangeRefill, a.Adjust}
_SIGNED |= {a.CostChange, a.OwnCost, a.Discount}
_WATCHES = {
    "on_attack": a.Watch("attacks", Target("self")),
    "on_death": a.Watch("dies", Target("self")),
    "start_of_turn": a.Watch("turn_starts", Target("all", a.YOUR_HERO)),
    "end_of_turn": a.Watch("turn_ends", Target("all", a.YOUR_HERO)),
}
_DEEPEST = 6


@cache
def _fields(kind):
    hints = get_type_hints(kind, _NAMES)
    defaults = len(kind.__struct_defaults__)
    required = len(kind.__struct_fields__) - defaults
    optional = {"condition", "times"} if issubclass(kind, a.Standing) else set()
    return [
        (name, hints[name], index < required and name not in optional)
        for index, name in enumerate(kind.__struct_fields__)
    ]


class _Maker:
    def __init__(self, chance):
        self.chance, self.refs, self.pool = chance, [], Pool()

    def any(self, kind, depth=0, signed=False):
        chance, origin, arguments = self.chance, get_origin(kind), get_args(kind)
        if origin is Literal:
            return chance.choice(arguments)
        if origin in (Union, UnionType):
            return self.any(chance.choice([each for each in arguments if each is not NoneType]), depth, signed)
        if origin is tuple and arguments[-1] is not ...:
            return tuple(self.any(each, depth) for each in arguments)
        if origin is tuple:
            return tuple(self.any(arguments[0], depth) for _ in range(chance.randint(1, 2)))
        if kind is int:
            return chance.choice((-2, -1, 1, 2) if signed else (1, 1, 2, 2, 3))
        if kind is CardRef:
            self.refs.append(CardRef("Any"))
            return self.refs[-1]
        simple = {bool: chance.random() < 0.5, str: chance.choice(("Red", "Blue")), Pool: self.pool}
        return simple[kind] if kind in simple else self.struct(kind, depth + 1)

    def struct(self, kind, depth):
        chance = self.chance
        if kind is a.Ability:
            return self.ability(chance.choice([*_WATCHES, "when"]), depth)
        if depth > _DEEPEST and kind in (a.Sentence, a.Condition):
            return a.Sentence(a.Draw(1)) if kind is a.Sentence else a.Condition(counts.Did())
        odds = 0 if depth > _DEEPEST else 0.08 if kind in (Who, Kind, Target) else 0.2
        values = {
            name: self.any(hint, depth, kind in _SIGNED)
            for name, hint, required in _fields(kind)
            if required or chance.random() < odds or name == "who"
        }
        if kind is Target and chance.random() < 0.6:
            values["pick"] = chance.choice(("all", "random", "asked", "self", "chosen"))
        if kind is Who:
            values |= {"side": self.any(a.Side), "heroes": chance.random() < 0.4}
        return a.Draw(1) if kind is a.Win and chance.random() < 0.9 else kind(**values)

    def ability(self, heading, depth=0):
        sentences = self.any(tuple[a.Sentence, ...], depth)
        watch = _WATCHES.get(heading)
        if heading == "when":
            watch = replace(self.any(a.Watch, depth), subject=_standing(self.any(Target, depth)))
        choice = a.choice_in(sentences) if heading in ("on_play", "ability") else None
        once = self.chance.choice((None, None, None, "turn", "match"))
        return a.Ability(heading, sentences, watch, self.chance.randint(0, 2), choice, heading, once)

    def card(self, number):
        chance = self.chance
        kind = "unit" if number < 3 else chance.choice(("unit",) * 6 + cards.CARD_TYPES)
        headings = chance.sample(["on_play"] * 4 + ["when"] * 3 + ["ability", "on_draw", "on_discard", *_WATCHES], 2)
        passives = (rewritten(self.any(a.Passive), _if_aura),) if chance.random() < 0.4 else ()
        keywords = frozenset(word for word in get_args(a.Keyword) if kind == "unit" and chance.random() < 0.15)
        abilities = tuple(map(self.ability, dict.fromkeys(headings)))
        script = a.Script(keywords, kind == "unit" and chance.random() < 0.1, abilities, passives)
        attack, second = chance.randint(0, 4), chance.randint(1, 5)
        stats = {"unit": {"attack": attack, "health": second}, "weapon": {"attack": attack, "durability": second}}
        return Card(
            id=f"c{number}", name=f"Card {number}", type=kind, cost=chance.randint(0, 3), script=script,
            tribes=(self.any(str),), **stats.get(kind, {}),
        )  # fmt: skip


def _standing(target):
    pick = target.pick if target.pick in ("self", "adjacent", "opposite") else "all"
    return Target(pick, target.who)


def _if_aura(part):
    return (
        replace(part, target=_standing(part.target))
        if isinstance(part, a.Standing) and hasattr(part, "target")
        else part
    )


def any_decks(seed):
    """Two decks of 20 from the same 30 cards, which can make each other."""
    chance = random.Random(seed)
    maker = _Maker(chance)
    pool = [maker.card(number) for number in range(30)]
    maker.pool.cards = tuple(pool)
    for ref in maker.refs:
        ref.card = chance.choice(pool[:3])
    return [chance.choices(pool, k=20) for _ in range(2)]
