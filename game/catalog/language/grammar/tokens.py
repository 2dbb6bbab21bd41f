"""Cards as the object of a sentence: named, described on the spot, copied, conjured, or lying in some pile."""

from typing import cast

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Amount, Steps
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.inflection import singular
from game.rules import abilities as a
from game.rules.abilities import Script
from game.rules.cards import CardType
from game.rules.descriptions import CardPick, CardRef, Conjured, Pool, Printed, Stored, Those, Token, Zone

NAMELESS = "Token"
Made = tuple[Amount, CardRef]


def combined(first: Script, second: Script) -> Script:
    return Script(
        first.keywords | second.keywords,
        first.echo or second.echo,
        first.abilities + second.abilities,
        first.passives + second.passives,
    )


def _as_script(boons: Steps) -> Script | None:
    script = Script()
    for sentence in boons:
        match sentence.effect:
            case a.GiveKeyword(keyword=keyword):
                script = combined(script, Script(frozenset([keyword])))
            case a.GiveTrait(trait=trait):
                script = combined(script, Script(passives=(a.TraitAura(d.THIS, trait),)))
            case a.Copy(echoes=True):
                script = replace(script, echo=True)
            case _:
                return None
    return script


for _type, _quoted in (("unit", "quoted"), ("weapon", "quoted_for_weapon")):
    rule(f"{_type}_power", f"{{script={_quoted}}}", lambda script: script)
    rule(f"{_type}_power", "({boons=boon}|{boons=trait})", _as_script)
    rule(
        f"{_type}_powers",
        f"{{one={_type}_power}} [[{{_and}}|that|which] {{more={_type}_powers}}]",
        lambda one, more=None: combined(one, more) if more else one,
    )

rule("body", "{attack=number} [attack] / {health=number} [health|durability]", lambda attack, health: (attack, health))
rule(
    "body", "{attack=number} attack [,|and] {health=number} health|durability", lambda attack, health: (attack, health)
)
rule("how_many", "(a|another|[a|1] extra)", Amount())
rule("how_many", "[up to] {amount} [x|more|extra]", lambda amount: amount)
rule("a_unit", "(unit|units|token|(unit|units) token|token (unit|units)|[unit] card)")
rule("a_weapon", "(weapon [token|card]|token)")
rule(
    "innate",
    "({boons=trait_name}|{keyword})",
    lambda boons=None, keyword=None: _as_script(boons) if boons else Script(frozenset([keyword])),
)


def _described(
    card_type: CardType, how_many: Amount, body: tuple[int, int], name: str, *scripts: Script | None
) -> Made | None:
    script = Script()
    for each in scripts:
        script = combined(script, each) if each else script
    token = Token(card_type, *body, script)
    return (
        (how_many, CardRef(name if how_many.number == 1 and not how_many.times else singular(name), token))
        if body[1]
        else None
    )


@means(
    "new_units",
    "[{how_many}] [{_number} cost] {body} {tribe} (named|called) {called=name} [with {powers=unit_powers}]",
    "[{how_many}] [{_number} cost] {body} {name} {_bracketed} {tribe} [with {powers=unit_powers}]",
    "[{how_many}] {body} {name} [with {powers=unit_powers}] (. (they|it) is|that is|which is) [a] {tribe}",
    "{how_many} {name} [with (it|her)] [,] (which|that|who) (is|have) [each|both|all] {body} [each] "
    "[with {powers=unit_powers}]",
    "[{how_many}] {body} {name} {_picture} {powers=unit_powers}",
    "[{how_many}] {body} {innate} ({name} [{_a_unit}]|{_a_unit}) [(with|that have) {powers=unit_powers}]",
    "[{how_many}] [{_number} cost] {body} ({_a_unit}|[{name}] [{_a_unit}] (named|called) {called=name}|{name} "
    "[{_a_unit}]|) [[,] [each] (with|that [also] have|that|which [also] have|which|who) {powers=unit_powers}|"
    "{_bracketed} {powers=unit_powers}]",
    "[{how_many}] {name} [{_a_unit}] [[,] [each] with|,|:] {body} [each] [[with|and|,] {powers=unit_powers}]",
    "{how_many} {_a_unit} with {body} [[and|,] {powers=unit_powers}]",
    "{name} , {how_many} {body} [{_a_unit}|{_tribe}] [with {powers=unit_powers}]",
)
def _units(
    body: tuple[int, int],
    how_many: Amount = Amount(),
    name: str = NAMELESS,
    called: str = "",
    innate: Script | None = None,
    powers: Script | None = None,
    tribe: tuple[str, bool | None] | None = None,
) -> Made | None:
    return _described("unit", how_many, body, (called or name) + (f" ({tribe[0]})" if tribe else ""), innate, powers)


@means(
    "new_weapon",
    "[a|another] {body} ({_a_weapon}|[{_a_weapon}] (named|called) {name}|{name} [{_a_weapon}]) "
    "[(with|that have|that) {powers=weapon_powers}]",
    "[a|another] ({name} [{_a_weapon}]|{_a_weapon}) [with|,] {body} [[with|and|,] {powers=weapon_powers}]",
)
def _weapon(body: tuple[int, int], name: str = "Weapon", powers: Script | None = None) -> Made | None:
    return _described("weapon", Amount(), body, name, powers)


rule(
    "new_cards",
    "{new_weapon} <said>",
    lambda new_weapon, said: new_weapon if {"weapon", "durability"} & set(said.lower().split()) else None,
)
rule(
    "new_units",
    "{how_many} {name} (.|,|;) ((they|it) is|its|each [1] is|which is) [all|both|each] [a] {body} [{_a_unit}] "
    "[(with|and have) {powers=unit_powers}]",
    _units,
)
rule(
    "new_weapon",
    "[a] {attack=number} attack [{name}] [weapon] (with|and|that have) {health=number} (durability|use)",
    lambda attack, health, name="Weapon": _weapon((attack, health), name),
)
rule(
    "new_units",
    "{how_many} {attack=number} attack {name} with {health=number} health",
    lambda how_many, attack, health, name: _units((attack, health), how_many, name),
)
rule(
    "new_cards",
    "{how_many} {name} (relic|card|token|) (with|that (have|says|reads)) {script=quoted_for_relic}",
    lambda how_many, name, script: relic_token(how_many, name, script),
)
rule("new_cards", "{new_units}", lambda new_units: new_units)
rule("new_cards", "{how_many} [copy of [a]] {name} [{_a_unit}]", lambda how_many, name: (how_many, CardRef(name)))
rule("copies", "{how_many} [exact|fresh|new|identical|plain|token] copy of", lambda how_many: how_many)
rule("copies", "copy of", Amount())
rule("copies", "{how_many} token that is [a] copy of", lambda how_many: how_many)


def stored(phrase: Noun, zone: Zone | None = None, unsaid: CardPick = "asked") -> Stored | None:
    """Cards in the zone that the phrase names, or else in the one that the verb implies."""
    kind, zone = replace(phrase, pick=None, other=None).kind(), phrase.zone or zone
    if kind is None or zone is None or phrase.thing is None:
        return None
    by_cost: dict[str | None, CardPick] = {"most": "costliest", "least": "cheapest"} if phrase.by == "cost" else {}
    plain: dict[str | None, CardPick] = {"random": "random", "top": "top", None: "all" if phrase.is_many else unsaid}
    if (pick := by_cost.get(phrase.pick) or plain.get(phrase.pick)) is None:
        return None
    if phrase.definite and pick == unsaid:
        return None
    side = phrase.side or ("any" if zone == "fallen" and phrase.this_turn else "friendly")
    return Stored(zone, pick, kind, 1 if pick == "all" else phrase.count or 1, side, this_turn=bool(phrase.this_turn))


def conjured(phrase: Noun, pick: str = "random") -> Conjured | None:
    kind = replace(phrase, pick=None).kind()
    if kind is None or phrase.zone or phrase.side or phrase.is_many or phrase.pick not in (None, "random"):
        return None
    return Conjured("random" if pick == "random" else "offered", kind, Pool(), phrase.count or 1)


@means(
    "pile_cards",
    "[the] (top <end=top>|bottom <end=bottom>) [{number}] card [(of|from) {whose} {zone}]",
    "{quantity} card (from|off) [the] (top <end=top>|bottom <end=bottom>) of {whose} {zone}",
)
def _from_an_end(
    end: str, number: int = 1, quantity: int = 0, whose: a.Side = "friendly", zone: Zone = "deck"
) -> Stored | None:
    return Stored(zone, cast("CardPick", end), count=quantity or number, side=whose) if number else None


rule("pile_cards", "the (top|first|next) {noun}", lambda noun: stored(replace(noun, pick="top", count=1), "deck"))
rule("pile_cards", "[all of] {whose} [whole|entire] {zone}", lambda whose, zone: Stored(zone, "all", side=whose))
rule("pile_cards", "1 of 3 {noun}", lambda noun: stored(replace(noun, count=1, pick=None), unsaid="offered"))
rule(
    "pile_cards",
    "{phrase}",
    lambda phrase: stored(phrase, unsaid="random" if phrase.side == "enemy" and phrase.zone != "fallen" else "asked"),
)
rule("pile_cards", "(that card|those card|the (drawn|discarded|revealed|chosen|milled) card)", Those())
rule("pile_cards", "this card", Printed(d.THIS))
rule(
    "pile_cards",
    "{owner_of_stat} card",
    lambda owner_of_stat: None if d.is_hero(owner_of_stat) else Printed(owner_of_stat),
)
rule("conjured", "1 of 3 random {noun}", lambda noun: conjured(replace(noun, count=1), "offered"))
rule("conjured", "{phrase}", lambda phrase: conjured(phrase) if phrase.pick else None)


def relic_token(how_many: Amount, name: str, script: Script) -> Made:
    return how_many, CardRef(name if how_many == Amount() else singular(name), Token("relic", 0, 0, script))
