"""What each rule of grammar.lark means. A method is named after its rule and receives the rule's parts."""

from collections.abc import Callable
from typing import Any, Literal, cast

from lark import Token, Transformer, v_args
from lark.tree import Meta
from msgspec.structs import replace

from game.rules import abilities as a
from game.rules.abilities import Ability, Bounds, Condition, Sentence, Side, Stat, Status, Target, Watch, Who

Having = a.Keyword | tuple[Stat, Bounds] | None
Counted = tuple[a.Effect, a.Count | None]

_YOU = Target("all", a.YOUR_HERO)
_HEADINGS: dict[str, tuple[a.Heading, Watch | None]] = {
    "on play": ("on_play", None),
    "on attack": ("on_attack", Watch("attacks", Target("self"))),
    "on death": ("on_death", Watch("dies", Target("self"))),
    "start of turn": ("start_of_turn", Watch("turn_starts", _YOU)),
    "end of turn": ("end_of_turn", Watch("turn_ends", _YOU)),
}
_PRICED = {"cards": "card", "weapons": "weapon", "relics": "relic", "worlds": "world", "abilities": "ability"}

with_place = v_args(wrapper=lambda method, _rule, parts, meta: method(meta, *parts))


def _stats(token: Token) -> tuple[int, int]:
    first, second = token.replace(" ", "").split("/")
    return int(first), int(second)


def _unit_filter(side: Side, status: Status | None, having: Having, *, other: bool = False) -> Who:
    if isinstance(having, tuple):
        return Who(side, other=other, status=status, stats=(having,))
    return Who(side, other=other, status=status, keyword=having)


def _cost_change(side: Side, priced: str, amount: Token, direction: str) -> a.CostChange:
    kind = cast("Literal['card']", _PRICED.get(priced, "unit"))
    return a.CostChange(side, kind, int(amount) * (-1 if direction == "less" else 1))


def _fixed(pick: a.Pick, who: Who = a.ANYONE) -> Callable[..., Any]:
    return with_place(lambda self, meta: Target(pick, who, self.wording(meta)))


def _always(value: object) -> Callable[..., Any]:
    return lambda _self: value


@v_args(inline=True)
class Meaning(Transformer[Token, Any]):
    def __init__(self, text: str) -> None:
        super().__init__(visit_tokens=False)
        self.text = text

    def wording(self, meta: Meta) -> str:
        return self.text[meta.start_pos : meta.end_pos]

    def _words(self, *words: Token) -> str:
        return " ".join(words).lower()

    keyword = heading = side = status = stat = slot = happening = card_kind = priced = direction = _words
    keyword_clause = _words

    # Clauses

    def start(self, *clauses: str | Ability | a.Passive) -> a.Script:
        keywords = frozenset(cast("a.Keyword", each) for each in clauses if isinstance(each, str) and each != "echo")
        abilities = tuple(each for each in clauses if isinstance(each, Ability))
        passives = tuple(each for each in clauses if isinstance(each, a.Passive))
        return a.Script(keywords, "echo" in clauses, abilities, passives)

    echo_clause = _always("echo")

    @with_place
    def headed(self, meta: Meta, heading: str, *sentences: Sentence) -> Ability:
        kind, watch = _HEADINGS[heading]
        return Ability(kind, sentences, watch, 0, a.choice_in(sentences), self.wording(meta))

    @with_place
    def activated(self, meta: Meta, cost: Token, *sentences: Sentence) -> Ability:
        return Ability("ability", sentences, None, int(cost), a.choice_in(sentences), self.wording(meta))

    @with_place
    def when(self, meta: Meta, watch: Watch, *sentences: Sentence) -> Ability:
        return Ability("when", sentences, watch, 0, a.choice_in(sentences), self.wording(meta))

    # Sentences

    def sentence(self, condition: Condition | None, counted: Counted) -> Sentence:
        return Sentence(counted[0], condition, counted[1])

    def counted(self, effect: a.Effect, times: a.Count | None = None) -> Counted:
        return effect, times

    def damage_equal(self, measure: a.Count, target: Target) -> Counted:
        return a.Damage(target, 1), measure

    def damage(self, amount: Token, target: Target) -> a.Effect:
        return a.Damage(target, int(amount))

    def heal(self, target: Target, amount: Token) -> a.Effect:
        return a.Heal(target, int(amount))

    def burn(self, target: Target, stacks: int | None) -> a.Effect:
        return a.Burn(target, 1 if stacks is None else stacks)

    def give_stats(self, target: Target, stats: Token, this_turn: bool | None) -> a.Effect:
        return a.GiveStats(target, *_stats(stats), bool(this_turn))

    def give_weapon(self, stats: Token) -> a.Effect:
        return a.GiveWeapon(*_stats(stats))

    def return_to_hand(self, target: Target, yours: bool = False) -> a.Effect:
        return a.Return(target, yours)

    def gain(self, amount: Token) -> a.Effect:
        return a.GainAether(int(amount))

    def number(self, digits: Token) -> int:
        return int(digits)

    def name(self, *words: Token) -> a.CardRef:
        return a.CardRef(self.text[words[0].start_pos : words[-1].end_pos])

    draw, summon, add_to_hand = a.Draw, a.Summon, a.AddToHand
    freeze, void, silence, destroy = a.Freeze, a.Void, a.Silence, a.Destroy
    give_keyword = a.GiveKeyword
    one, twice = _always(1), _always(2)
    other = this_turn = yours = _always(True)

    # Targets

    it, this_unit, subject, defender = _fixed("it"), _fixed("self"), _fixed("subject"), _fixed("defender")
    adjacent, beside_it = _fixed("adjacent"), _fixed("beside_it")
    your_hero = _fixed("all", a.YOUR_HERO)
    enemy_hero = _fixed("all", Who("enemy", units=False, heroes=True))
    both_heroes = _fixed("all", Who(units=False, heroes=True))

    @with_place
    def chosen(self, meta: Meta, who: Who) -> Target:
        return Target("chosen", who, self.wording(meta))

    @with_place
    def chosen_other(self, meta: Meta, who: Who) -> Target:
        return Target("chosen", replace(who, other=True), self.wording(meta))

    @with_place
    def random(self, meta: Meta, who: Who) -> Target:
        return Target("random", who, self.wording(meta))

    @with_place
    def random_other(self, meta: Meta, who: Who) -> Target:
        return Target("random", replace(who, other=True), self.wording(meta))

    @with_place
    def all_of(self, meta: Meta, other: bool | None, who: Who) -> Target:
        return Target("all", replace(who, other=bool(other)), self.wording(meta))

    def units(self, status: Status | None, side: Side | None, having: Having) -> Who:
        return _unit_filter(side or "any", status, having)

    def characters(self, status: Status | None, side: Side | None) -> Who:
        return Who(side or "any", heroes=True, status=status)

    def enemies(self, status: Status | None) -> Who:
        return Who("enemy", heroes=True, status=status)

    def own_units(self, status: Status | None, having: Having) -> Who:
        return _unit_filter("friendly", status, having)

    def own_characters(self, status: Status | None) -> Who:
        return Who("friendly", heroes=True, status=status)

    def stat_bounds(self, bounds: Bounds, stat: Stat) -> Having:
        return stat, bounds

    def at_least(self, amount: Token) -> Bounds:
        return Bounds(int(amount))

    def at_most(self, amount: Token) -> Bounds:
        return Bounds(high=int(amount))

    # Counts and conditions

    def each_character(self, other: bool | None, who: Who) -> a.Count:
        return a.Characters(Target("all", replace(who, other=bool(other))))

    each_burn = a.BurnStacks
    each_card = _always(a.Holding("cards"))
    each_fallen = _always(a.Holding("fallen_units"))
    weapon_attack = _always(a.Holding("weapon_attack"))
    there_is_world = _always(Condition(a.Holding("world")))

    def its_stat(self, stat: Stat) -> a.Count:
        return a.StatOf(Target("it", wording="its"), stat)

    def own_stat(self, stat: Stat) -> a.Count:
        return a.StatOf(Target("self", wording="this unit's"), stat)

    def subject_stat(self, stat: Stat) -> a.Count:
        return a.StatOf(Target("subject", wording="that unit's"), stat)

    def you_have_slot(self, slot: Literal["weapon", "relic"]) -> Condition:
        return Condition(a.Holding(slot))

    def you_have_cards(self, bounds: Bounds) -> Condition:
        return Condition(a.Holding("cards"), bounds)

    def you_have_units(self, bounds: Bounds, other: bool | None, who: Who) -> Condition:
        return Condition(a.Characters(Target("all", replace(who, other=bool(other)))), bounds)

    def you_have_none(self, other: bool | None, who: Who) -> Condition:
        return Condition(a.Characters(Target("all", replace(who, other=bool(other)))), Bounds(high=0))

    def there_is(self, some: Target) -> Condition:
        return Condition(a.Characters(replace(some, pick="all")))

    def has_status(self, target: Target, status: Status) -> Condition:
        return Condition(a.Characters(replace(target, who=replace(target.who, status=status))))

    def has_keyword(self, target: Target, keyword: a.Keyword) -> Condition:
        return Condition(a.Characters(replace(target, who=replace(target.who, keyword=keyword))))

    def has_stat(self, target: Target, bounds: Bounds, stat: Stat) -> Condition:
        return Condition(a.Characters(replace(target, who=replace(target.who, stats=((stat, bounds),)))))

    def died(self, target: Target) -> Condition:
        return Condition(a.Died(target))

    # "When ..." triggers

    def character_watch(self, subject: Target, happening: str) -> Watch:
        moment = {"enters play": "enters", "takes damage": "damaged"}.get(happening, happening.removeprefix("is "))
        return Watch(cast("a.Moment", moment), replace(subject, pick="all") if subject.pick == "chosen" else subject)

    def play_watch(self, kind: str) -> Watch:
        return Watch(cast("a.Moment", f"plays_{kind}"), Target("all", Who("friendly")) if kind == "unit" else _YOU)

    draw_watch = _always(Watch("draws", _YOU))
    ability_watch = _always(Watch("uses_ability", _YOU))

    # Passives

    def stat_aura(self, holders: Target, stats: Token) -> a.Passive:
        return a.StatAura(holders, *_stats(stats))

    keyword_aura = a.KeywordAura

    def your_costs(self, priced: str, amount: Token, direction: str) -> a.Passive:
        return _cost_change("friendly", priced, amount, direction)

    def enemy_costs(self, priced: str, amount: Token, direction: str) -> a.Passive:
        return _cost_change("enemy", priced, amount, direction)

    def your_unit_costs(self, amount: Token, direction: str) -> a.Passive:
        return _cost_change("friendly", "units", amount, direction)

    def enemy_unit_costs(self, amount: Token, direction: str) -> a.Passive:
        return _cost_change("enemy", "units", amount, direction)

    @with_place
    def your_holders(self, meta: Meta, other: bool | None, status: Status | None, having: Having) -> Target:
        return Target("all", _unit_filter("friendly", status, having, other=bool(other)), self.wording(meta))

    @with_place
    def enemy_holders(self, meta: Meta, status: Status | None, having: Having) -> Target:
        return Target("all", _unit_filter("enemy", status, having), self.wording(meta))
