"""A whole card in house style: keywords, then abilities and Passives in their order."""

from typing import TypeVar, assert_never

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Steps
from game.catalog.language.printing.counts import fact, for_each, measure, things
from game.catalog.language.printing.effects import cheaper, is_many, stat_change
from game.catalog.language.printing.nouns import HEADINGS, Voice, counted_kind, kind_of, some, words
from game.catalog.language.printing.sentences import SentencePrinter, stopped
from game.catalog.language.printing.traits import predicate
from game.catalog.language.scope import Scope
from game.catalog.problems import capitalised
from game.rules import abilities as a
from game.rules.abilities import Ability, Moment, Script, Watch
from game.rules.cards import CardType
from game.rules.descriptions import CardRef, Side, Target
from game.rules.walking import parts_of_type, rewritten

T = TypeVar("T")
_HAPPENS: dict[Moment, str] = {
    "enters": "enters play", "dies": "dies", "attacks": "attacks", "attacked": "is attacked", "damaged": "takes damage",
    "healed": "is healed", "burned": "is Burned", "frozen": "is Frozen", "voided": "is Voided",
    "silenced": "is Silenced", "gains_armour": "gains Armour", "deals_damage": "deals damage", "kills": "kills",
    "survives": "survives damage", "has_attacked": "has attacked", "targeted": "is chosen by an effect",
    "strengthened": "is strengthened", "loses_shield": "loses its shield", "loses_stealth": "loses Stealth",
    "thaws": "thaws", "returned": "is returned to hand", "leaves": "leaves play", "sacrificed": "is sacrificed",
}  # fmt: skip
_LINKS: dict[Moment, str] = {"attacked": "by", "damaged": "from", "deals_damage": "to"}
_DOES: dict[Moment, tuple[str, CardType | None]] = {
    "draws": ("draw", None), "discards": ("discard", None), "plays_card": ("play", None), "equips": ("equip", "weapon"),
    "plays_weapon": ("play", "weapon"), "plays_relic": ("play", "relic"), "plays_world": ("play", "world"),
}  # fmt: skip
_PLAYERS: dict[Side, str] = {"friendly": "you {}", "enemy": "your opponent {}s", "any": "a player {}s"}
_CAUSES: dict[a.Cause, str] = {
    "combat": "combat", "effect": "effect", "burn": "Burn", "void": "Void", "fatigue": "fatigue",
}  # fmt: skip
_OWNERS: dict[Side, str] = {"friendly": "your", "enemy": "enemy", "any": "all"}


def house_text(script: Script, card_type: CardType) -> str:
    return _Printer(card_type).script(script)


def worded(script: Script, card_type: CardType) -> Script:
    """With the words by which the table speaks of each ability, option and choice."""
    for ref in parts_of_type(script, CardRef):
        if ref.token and not all(each.wording for each in ref.token.script.abilities):
            ref.token = replace(ref.token, script=worded(ref.token.script, ref.token.type))
    printer = _Printer(card_type)
    printer.script(script)

    def with_words(part: object) -> object:
        if isinstance(part, Target) and part.pick in ("chosen", "asked"):
            return replace(part, wording=Voice(Scope(None, None)).target(replace(part, plus=None)))
        if isinstance(part, a.Mode):
            return replace(part, wording=printer.modes[unworded(part.sentences)])
        if isinstance(part, Ability):
            return replace(part, wording=printer.abilities[unworded(part)], choice=a.choice_in(part.sentences))
        return part

    return rewritten(script, with_words)


def unworded(whole: T) -> T:
    def without_words(part: object) -> object:
        if isinstance(part, Ability):
            return replace(part, wording="", choice=None)
        return replace(part, wording="") if isinstance(part, Target | a.Mode) and part.wording else part

    return rewritten(whole, without_words)


class _Printer:
    def __init__(self, card_type: CardType, depth: int = 0) -> None:
        self._card_type, self._depth = card_type, depth
        self.modes: dict[Steps, str] = {}
        self.abilities: dict[Ability, str] = {}

    def script(self, script: Script) -> str:
        script = unworded(script)
        said = [f"{each.title()}." for each in d.KEYWORDS if each in script.keywords]
        said += ["Echo."] * script.echo
        if script.requires:
            said.append(f"Play this only if {fact(script.requires, self._voice())}.")
        places = script.passives_after or (len(script.abilities),) * len(script.passives)
        for place in range(len(script.abilities) + 1):
            standing = (each for each, after in zip(script.passives, places, strict=True) if after == place)
            said += [self._passive(each) for each in standing]
            said += [self._ability(each) for each in script.abilities[place : place + 1]]
        return " ".join(said)

    def _voice(self, ability: Ability | None = None) -> Voice:
        return Voice(Scope(ability.heading, ability.watch) if ability else Scope(None, None), self._card_type)

    def _in_quotes(self, script: Script, card_type: CardType) -> str:
        inner = _Printer(card_type, self._depth + 1)
        inner.modes, inner.abilities = self.modes, self.abilities
        mark = "'" if self._depth else '"'
        return f"{mark}{inner.script(script)}{mark}"

    def _ability(self, ability: Ability) -> str:
        voice = self._voice(ability)
        opening = self._opening(ability, voice)
        body = SentencePrinter(voice, self._in_quotes, self.modes).paragraph(ability.sentences)
        said = words(
            opening,
            capitalised(body) if opening.endswith(":") else body,
            ability.requires and f"Use this only if {fact(ability.requires, self._voice())}.",
            ability.once and f"Only once each {ability.once}.",
        )
        self.abilities[ability] = said
        return said

    def _opening(self, ability: Ability, voice: Voice) -> str:
        if ability.heading == "ability":
            return f"Ability ({ability.cost}):"
        if ability.heading != "when" or ability.watch is None:
            return f"{HEADINGS[ability.heading]}:"
        watch = ability.watch
        if watch.moment in ("turn_starts", "turn_ends"):
            whose = "your opponent's" if watch.subject.who.side == "enemy" else "each"
            return f"At the {'start' if watch.moment == 'turn_starts' else 'end'} of {whose} turn,"
        return f"When {_event(watch, voice)},"

    def _passive(self, passive: a.Passive) -> str:
        voice, count = self._voice(), passive.times
        is_measured = (
            count is not None
            and isinstance(passive, a.StatAura)
            and not things(count, voice)
            and {abs(passive.attack), abs(passive.health)} <= {0, 1}
        )
        said = self._standing(passive, voice, "X" * is_measured)
        if count:
            said += f", where X is {measure(count, voice)}" if is_measured else f" {for_each(count, voice)}"
        if passive.condition:
            said = f"while {fact(passive.condition, voice)}, {said}"
        return stopped(capitalised(said) if self._depth else f"Passive: {capitalised(said)}")

    def _standing(self, passive: a.Passive, voice: Voice, number: str) -> str:
        match passive:
            case a.WeaponAura(side, attack):
                whose = {"friendly": "your Weapon has", "enemy": "the enemy's Weapon has", "any": "all Weapons have"}
                return f"{whose[side]} {attack:+} Attack"
            case a.CostChange(side, of, change, kind, first, floor):
                kind = replace(kind, type=None if of in ("card", "ability") else of)
                if first:
                    cards = f"the first {kind_of(kind, many=False)} {_PLAYERS[side].format('play')} each turn costs"
                else:
                    cards = f"{_OWNERS[side]} {'Abilities' if of == 'ability' else kind_of(kind, many=True)} cost"
                return f"{cards} {cheaper(change)}" + f", but not less than {floor}" * bool(floor)
            case a.OwnCost(change):
                return f"this card costs {cheaper(change)}"
            case a.Twice(side, heading):
                return f"{_OWNERS[side]} {HEADINGS[heading]} effects trigger twice"
            case a.Ban(side, kind):
                players = {"friendly": "you", "enemy": "your opponent", "any": "players"}[side]
                return f"{players} cannot play {kind_of(kind, many=True)}"
        target = passive.target
        holder = voice.target(target)
        many = is_many(target, holder)
        holder = holder.removeprefix("all ") if target.who.side == "enemy" and not target.who.other else holder
        has = f"{holder} {'have' if many else 'has'}"
        match passive:
            case a.StatAura(_, attack, health):
                return f"{has} {stat_change(attack, health, number)}"
            case a.KeywordAura(_, keyword):
                return f"{has} {keyword.title()}"
            case a.AbilityAura(_, ability):
                return f"{has} {self._in_quotes(Script(abilities=(ability,)), 'unit')}"
            case a.TraitAura(d.YOU, "drains") if self._card_type == "weapon":
                return f"this Weapon {predicate('drains')}"
            case a.TraitAura(_, trait):
                return words(not (self._depth and target == d.THIS) and holder, predicate(trait, many=many))
            case a.Adjust():
                return _adjustment(passive, holder, "s" * (not many))
            case _:
                assert_never(passive)


def _adjustment(adjust: a.Adjust, holder: str, s: str) -> str:
    amount = adjust.amount
    changes = {
        "plus": f"{abs(amount)} {'more' if amount > 0 else 'less'}",
        "times": {2: "double", 3: "triple"}.get(amount, f"{amount} times the"),
        "at_most": f"at most {amount}" if amount else "no",
    }
    change, cause = changes[adjust.how], adjust.cause and _CAUSES[adjust.cause]
    other = adjust.against and Voice(Scope(None, None)).group(adjust.against).removeprefix("all ")
    match adjust.what:
        case "damage_dealt" if adjust.cause == "effect" and adjust.target == d.YOU and not other:
            return f"your effects deal {change} damage"
        case "damage_dealt":
            return words(holder, f"deal{s}", change, cause, "damage", other and f"to {other}")
        case "damage_taken":
            source = cause and f"from {cause}{'s' * (adjust.cause == 'effect')}"
            return words(
                holder,
                f"take{s}",
                change,
                "damage",
                source,
                other and f"from {other}",
                adjust.how == "at_most" and amount > 0 and "at a time",
            )
        case "healing":
            return f"{holder} {'is' if s else 'are'} healed for {change}"
        case "burn_turns" | "freeze_turns":
            turns = f"{abs(amount)} {'more' if amount > 0 else 'less'} turn{'s' * (abs(amount) > 1)}"
            return f"{holder} stay{s} {'Burning' if adjust.what == 'burn_turns' else 'Frozen'} for {turns}"
        case _:
            assert_never(adjust.what)


def _watched(target: Target, voice: Voice) -> str:
    if target.pick == "adjacent":
        return "an adjacent unit"
    if target.pick != "all" or (not target.who.units and target.who.side != "any"):
        return voice.target(target)
    return some(target.who)


def _event(watch: Watch, voice: Voice) -> str:
    moment, who = watch.moment, watch.subject.who
    if moment == "plays_unit":
        return f"{_PLAYERS[who.side].format('play')} {some(replace(who, side='any'))}" + " with Echo" * (
            watch.kind.keyword == "echo"
        )
    if moment == "uses_ability":
        return f"{_PLAYERS[who.side].format('use')} an Ability"
    if moment == "weapon_breaks":
        return f"{'a' if who.side == 'any' else voice.whose(who.side)} Weapon breaks"
    if moment in _DOES:
        verb, card_type = _DOES[moment]
        kind = replace(watch.kind, type=card_type or watch.kind.type)
        return f"{_PLAYERS[who.side].format(verb)} {counted_kind(kind, 1)}"
    happens = _HAPPENS[moment].replace("damage", f"{_CAUSES[watch.cause]} damage") if watch.cause else _HAPPENS[moment]
    other = _watched(watch.other, voice) if watch.other else moment == "kills" and "a unit"
    return words(
        _watched(watch.subject, voice),
        "is killed by" if other and moment == "dies" else happens,
        other and _LINKS.get(moment),
        other,
    )
