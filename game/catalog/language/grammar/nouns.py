"""Noun phrases, for characters and cards alike: "another damaged Beast you control", "a Weapon from your deck"."""

from typing import Any, Literal, cast

from msgspec import Struct
from msgspec.structs import astuple

from game.catalog.language.drafts import THEIR
from game.catalog.language.grammar.basics import ADJECTIVE_TRIBES, rule
from game.rules.abilities import Heading
from game.rules.cards import CardType
from game.rules.descriptions import Bounds, Keyword, Kind, Side, Stat, Status, Who, Zone


class Noun(Struct, frozen=True):
    """Each word of the phrase fills in a part, and two that disagree make no phrase."""

    thing: CardType | Literal["character", "hero", "card", "tribe"] | None = None
    plural: bool | None = None
    count: int | None = None
    up_to: bool | None = None
    every: bool | None = None
    definite: bool | None = None
    pick: str | None = None
    by: Stat | None = None
    side: Side | None = None
    other: bool | None = None
    except_it: bool | None = None
    status: Status | None = None
    keyword: Keyword | Literal["echo"] | None = None
    without: Keyword | None = None
    heading: Heading | None = None
    tribe: str | None = None
    not_tribe: str | None = None
    versus: tuple[Stat, Literal["less", "more"]] | None = None
    zone: Zone | None = None
    this_turn: bool | None = None
    stats: tuple[tuple[Stat, Bounds], ...] = ()

    @property
    def is_many(self) -> bool:
        return bool(self.every or (self.plural is not False and not self.count))

    def who(self) -> Who | None:
        if self.zone or self.thing not in ("unit", "character", "hero", "tribe") or self.keyword == "echo":
            return None
        for_units = self.keyword or self.without or self.heading or self.tribe or self.not_tribe or self.versus
        if self.thing == "hero" and (for_units or self.stats or self.other):
            return None
        heroes = self.thing == "hero" or (self.thing == "character" and not for_units and not self.stats)
        return Who(
            self.side or "any", self.thing != "hero", heroes, bool(self.other), self.status, self.keyword, self.stats,
            self.tribe, self.not_tribe, self.without, self.heading, self.versus, bool(self.except_it),
        )  # fmt: skip

    def kind(self) -> Kind | None:
        in_play_only = self.status or self.without or self.not_tribe or self.versus or self.except_it
        if in_play_only or self.thing in ("character", "hero"):
            return None
        card_type = None if self.thing in ("card", "tribe") else cast("CardType", self.thing)
        return Kind(card_type, self.tribe, self.keyword, self.heading, self.stats)


def merged(*nouns: Noun | None) -> Noun | None:
    given = [astuple(noun) for noun in nouns if noun]
    values: list[Any] = list(given[0])
    for more in given[1:]:
        for place, value in enumerate(more[:-1]):
            if value is not None:
                if values[place] not in (None, value):
                    return None
                values[place] = value
        values[-1] += more[-1]
    return Noun(*values)


def _noun(head: Noun, before: Noun | None = None, after: Noun | None = None) -> Noun | None:
    return merged(head, before, after)


def _of_tribe(tribe: tuple[str, bool | None]) -> Noun | None:
    name, is_plural = tribe
    if name.lower() in ADJECTIVE_TRIBES - {"token", "legendary", "mythic"}:
        return None
    return Noun("tribe", is_plural, tribe=name)


rule("noun", "[{before=adjectives}] {head} [{after=details}]", _noun)
rule("adjectives", "{adjective} [[,] {adjectives}]", lambda adjective, adjectives=None: merged(adjective, adjectives))
rule("details", "{detail} [{details}]", lambda detail, details=None: merged(detail, details))
rule("phrase", "[{determiner}] {noun}", lambda noun, determiner=None: merged(noun, determiner))

rule("determiner", "(a [single]|any [1]|[any] 1 of [the]|any of)", Noun(count=1))
rule("determiner", "(another [1 of]|a different|a second|1 other)", Noun(count=1, other=True))
rule("determiner", "{number} [of [the]] [different]", lambda number: Noun(count=number) if number else None)
rule("determiner", "[each of] up to {number} [of]", lambda number: Noun(count=number, up_to=True) if number else None)
rule("determiner", "each of {number}", lambda number: Noun(count=number) if number else None)
rule("determiner", "((all|each|every) [of] [the]|both)", Noun(every=True))
rule("determiner", "the", Noun(definite=True))
rule("determiner", "the rest of", Noun(every=True, other=True))
rule("determiner", "the (last|latest|most recent) 1 of", Noun(count=1, pick="top"))
rule("determiner", "a random 1 of", Noun(count=1, pick="random"))
rule("determiner", "(every single [1 of]|(every|each) 1 of)", Noun(every=True))
rule("determiner", "the {number}", lambda number: Noun(count=number, definite=True) if number > 1 else None)

rule("head", "unit [card|spell|spells] <said>", lambda said: Noun("unit", said.lower().endswith(("cards", "spells"))))
rule("head", "units", Noun("unit", True))
rule("head", "unit token <said>", lambda said: Noun("unit", said.lower().endswith("s"), tribe="Token"))
rule("head", "(character|target|unit or (hero|player)|(hero|player) or unit)", Noun("character", False))
rule("head", "(characters|targets|units and (heroes|players)|unit and each player)", Noun("character", True))
rule("head", "enemy", Noun("character", False, side="enemy"))
rule("head", "enemies", Noun("character", True, side="enemy"))
rule("head", "enemy (unit or hero|hero or unit)", Noun("character", False, side="enemy"))
rule("head", "friendly", Noun("unit", False, side="friendly"))
rule("head", "something|someone|anything", Noun("character", False, count=1))
rule("head", "ally|friend|buddy|teammate", Noun("unit", False, side="friendly"))
rule("head", "allies|friends|friendlies|buddies|teammates", Noun("unit", True, side="friendly"))
rule("head", "hero|player", Noun("hero", False))
rule("head", "heroes|players", Noun("hero", True))
rule("head", "opponent", Noun("hero", False, side="enemy"))
rule("head", "card <said>", lambda said: Noun("card", said.lower().endswith("s")))
rule(
    "head",
    "(weapon <thing=weapon>|relic <thing=relic>|world <thing=world>) [card|spell|spells] <said>",
    lambda thing, said: Noun(thing, said.lower().endswith("s")),
)
rule("head", "{keyword} <said>", lambda keyword, said: Noun("unit", said.lower().endswith("s"), keyword=keyword))
rule("head", "{tribe}", _of_tribe)

rule("status", "(burning|burned|burnt|on fire)", "burning")
rule("status", "frozen", "frozen")
rule("status", "voided", "voided")
rule("status", "damaged|wounded|injured|hurt", "damaged")
rule("status", "silenced", "silenced")
rule("status", "(undamaged|unhurt|at (full|max) health)", "undamaged")
rule("status", "shielded", "shielded")
rule("status", "tapped|exhausted", "spent")
rule("affliction", "[a] burn [stack]", "burning")
rule("affliction", "freeze", "frozen")
rule("affliction", "void", "voided")
rule("affliction", "[a] [divine] shield", "shielded")
rule("affliction", "(full|max) health", "undamaged")
rule("superlative", "highest|most|greatest|largest|biggest", "most")
rule("superlative", "lowest|least|smallest", "least")
rule("comparative", "more|greater|higher", "more")
rule("comparative", "less|lower", "less")

rule("adjective", "(friendly|your [own]|own|my)", Noun(side="friendly"))
rule("adjective", "(enemy|[your|a] opponent ['s]|[your] enemy 's)", Noun(side="enemy"))
rule("adjective", "(their [own]|that player 's)", Noun(side=THEIR))
rule("adjective", "other", Noun(other=True))
rule("adjective", "({_everyone} 's|both players|(both|all) heroes|[a|any] player 's)", Noun(side="any"))
rule("adjective", "target|chosen|living", Noun())
rule("adjective", "(random|randomly (chosen|picked|selected))", Noun(pick="random"))
rule("adjective", "adjacent|neighbouring", Noun(pick="adjacent"))
rule("adjective", "opposite", Noun(pick="opposite"))
rule("adjective", "(leftmost|left most)", Noun(pick="leftmost"))
rule("adjective", "(rightmost|right most)", Noun(pick="rightmost"))
rule("adjective", "strongest|biggest [of]", Noun(pick="most", by="attack"))
rule("adjective", "most (hurt|damaged|wounded|injured)", Noun(pick="least", by="health", status="damaged"))
rule("adjective", "(healthiest|toughest)", Noun(pick="most", by="health"))
rule("adjective", "smallest", Noun(pick="least", by="attack"))
rule("adjective", "weakest", Noun(pick="least", by="attack"))
rule("adjective", "(costliest|most expensive)", Noun(pick="most", by="cost"))
rule("adjective", "(cheapest|least expensive)", Noun(pick="least", by="cost"))
rule("adjective", "{superlative} {stat}", lambda superlative, stat: Noun(pick=superlative, by=stat))
rule("adjective", "(last|latest|most recent|most recently)", Noun(pick="top"))
rule("adjective", "{status}", lambda status: Noun(status=status))
rule("adjective", "{keyword}", lambda keyword: Noun(keyword=keyword))
rule("adjective", "hidden", Noun(keyword="stealth"))
rule("adjective", "echo", Noun(keyword="echo"))
rule("adjective", "non {keyword}", lambda keyword: Noun(without=keyword))
rule("adjective", "non token", Noun(not_tribe="Token"))
rule("adjective", "{_picture} {affliction}", lambda affliction: Noun(status=affliction))
rule("head", "{_picture} {affliction}", lambda affliction: Noun("unit", True, status=affliction))
rule("adjective", "non {tribe}", lambda tribe: Noun(not_tribe=tribe[0]))
rule("adjective", "{heading}", lambda heading: Noun(heading=heading))
rule("adjective", "fallen|dead|destroyed|slain|discarded", Noun(zone="fallen"))
rule("adjective", "{bounds} {stat}", lambda bounds, stat: Noun(stats=((stat, bounds),)))
rule("adjective", "{bounds} aether", lambda bounds: Noun(stats=(("cost", bounds),)))
rule("adjective", "{tribe}", lambda tribe: None if tribe[1] else Noun(tribe=tribe[0]))

rule("stat_bounds", "{bounds} {stat} [left|remaining]", lambda bounds, stat: (stat, bounds))
rule("stat_bounds", "[a] {stat} [of] {bounds}", lambda bounds, stat: (stat, bounds))
rule("stat_bounds", "{number} {stat} {_at_least}", lambda number, stat: (stat, Bounds(number)))
rule("stat_bounds", "{number} {stat} {_at_most} [left|remaining]", lambda number, stat: (stat, Bounds(high=number)))
rule("price", "{bounds} [aether]", lambda bounds: bounds)
rule("price", "{number} aether {_at_least}", lambda number: Bounds(number))
rule("price", "{number} aether {_at_most}", lambda number: Bounds(high=number))

rule("feature", "{keyword}", lambda keyword: Noun(keyword=keyword))
rule("feature", "echo", Noun(keyword="echo"))
rule("feature", "{affliction} [on it|on them]", lambda affliction: Noun(status=affliction))
rule("feature", "{stat_bounds}", lambda stat_bounds: Noun(stats=(stat_bounds,)))
rule("feature", "[a] {heading} [effect|ability]", lambda heading: Noun(heading=heading))
rule("feature", "[the] {superlative} {stat}", lambda superlative, stat: Noun(pick=superlative, by=stat))
rule(
    "feature",
    "({comparative} {stat}|{stat} {comparative}) than {_this} ['s [{_stat}]]",
    lambda comparative, stat: Noun(versus=(stat, comparative)),
)
rule("features", "{feature} [and {features}]", lambda feature, features=None: merged(feature, features))

rule("zone", "deck", "deck")
rule("zone", "hand", "hand")
rule("zone", "(graveyard|discard [pile]|fallen|dead)", "fallen")

rule(
    "detail",
    "(with [only|just]|(that|which|who) [only|already] have [only]|affected by|suffering from|under) {features}",
    lambda features: features,
)
rule("detail", "(without|that do not have|that have no|with no) {keyword}", lambda keyword: Noun(without=keyword))
rule("detail", "(that|which|who) is [already] {status}", lambda status: Noun(status=status))
rule("detail", "at (full|max) health", Noun(status="undamaged"))
rule("detail", "that is not [a] {tribe}", lambda tribe: Noun(not_tribe=tribe[0]))
rule("detail", "that [have] attacked [this turn|last turn]", Noun(status="spent"))
rule("detail", "(that entered {_the_board}|[that was] (played|summoned)) this turn", Noun(status="new"))
rule("detail", "(that cost|which cost|costing) {price}", lambda price: Noun(stats=(("cost", price),)))
rule("detail", "[that] {player} (control|own)", lambda player: Noun(side=player))
rule("detail", "you have [{_in_play}]", Noun(side="friendly"))
rule("detail", "{_foe} have [{_in_play}]", Noun(side="enemy"))
rule("detail", "you do not control", Noun(side="enemy"))
rule("detail", "on|in {whose} (board|side [of the board])", lambda whose: Noun(side=whose))
rule(
    "detail",
    "({_in_play}|on both sides [of the board]|only|of (your|their) choice|you (choose|want|like|pick)|including "
    "({_this}|your [own]|itself)|, [and] your too|, (even|including) (your [own]|{_this})|, (friendly|ally|friend) "
    "(and|or) enemy)",
    Noun(),
)
rule("detail", "([chosen] at random|randomly)", Noun(pick="random"))
rule("detail", "(other than|except [for]|besides|but|not) ({_this}|itself)", Noun(other=True))
rule("detail", "(other than|except [for]|besides) (it|that 1|that unit)", Noun(except_it=True))
rule("detail", "(next to|adjacent to|beside|on (either|each) side of) {_this}", Noun(pick="adjacent"))
rule("detail", "[directly] (opposite|across from|in front of|facing) ({_this}|it)", Noun(pick="opposite"))
rule("detail", "(that is|which is) [a] {tribe}", lambda tribe: Noun(tribe=tribe[0]))
rule(
    "detail",
    "{bounds} {stat}",
    lambda bounds, stat: Noun(stats=((stat, bounds),)) if bounds.low != bounds.high else None,
)
rule("detail", "{stat} {range}", lambda range, stat: Noun(stats=((stat, range),)))
rule("detail", "[,] cost {range} [aether]", lambda range: Noun(stats=(("cost", range),)))
rule("detail", "in stealth", Noun(keyword="stealth"))
rule("detail", "(lost|that you have lost|you have lost) [{_this_match}]", Noun(zone="fallen", side="friendly"))
rule("detail", "named|called {name}", lambda name: Noun(tribe=name))
rule("detail", "(from|in|among|of|out of) {whose} {zone}", lambda whose, zone: Noun(side=whose, zone=zone))
rule("detail", "(from|in|among|out of) [the] {zone}", lambda zone: Noun(zone=zone))
rule("detail", "you is holding", Noun(side="friendly", zone="hand"))
rule("died", "that [have] (died|(was|got|been) (destroyed|killed)|broke)")
rule("detail", "{_died} [{_this_match}|earlier [{_this_match}]]", Noun(zone="fallen"))
rule("detail", "{_died} this turn", Noun(zone="fallen", this_turn=True))
