"""One effect in house style, as a command in lower case."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.grammar.tokens import NAMELESS
from game.catalog.language.inflection import plural
from game.catalog.language.printing.counts import counters
from game.catalog.language.printing.nouns import HEADINGS, Voice, counted_kind, kind_of, listed, one, words
from game.catalog.language.printing.traits import predicate
from game.rules import abilities as a
from game.rules.abilities import Script
from game.rules.cards import CardType
from game.rules.descriptions import CardRef, Cards, Conjured, Kind, Lasting, Named, Printed, Stored, Target, Those

LASTING: dict[Lasting, str] = {"always": "", "this_turn": "this turn", "until_your_turn": "until your next turn"}
_DURING = {"always": "", "this_turn": "this turn", "next_turn": "next turn"}
_WHOSE = {"you": "your", "opponent": "the enemy's", "both": "each player's", "owner": "that player's"}
_REMOVED = {"shield": "shields"}


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def is_many(target: Target, said: str) -> bool:
    if target.plus or target.count > 1 or said in ("them", "the same ones", "both heroes"):
        return True
    return (target.pick == "all" and target.who.units) or target.pick == "adjacent" or target.pick.startswith("beside")


def cheaper(change: int, number: str = "") -> str:
    return "0" if change == -d.EVERYTHING else f"{number or abs(change)} {'less' if change < 0 else 'more'}"


class EffectPrinter:
    def __init__(self, voice: Voice, in_quotes: Callable[[Script, CardType], str]) -> None:
        self.voice, self._in_quotes = voice, in_quotes

    def aimed(self, effect: a.AimedEffect, number: str = "") -> str:
        """`number` stands in for the effect's own, as "X" or "that much" do."""
        whom = self.voice.target(effect.target, effect)
        if isinstance(effect, a.UnitsOnly):
            return self._on_units(effect, whom, number)
        match effect:
            case a.Select():
                return f"choose {whom}"
            case a.Damage(_, amount):
                return f"deal {number or amount} damage to {whom}"
            case a.Scatter(_, amount):
                return f"deal {number or amount} damage split at random among {whom}"
            case a.Heal(_, amount):
                return f"heal {whom} {'fully' if amount == d.EVERYTHING else f'for {number or amount}'}"
            case a.Armour(target, amount):
                return f"{'gain' if target == d.YOU else f'give {whom}'} {number or amount} Armour"
            case a.Burn(_, stacks):
                return f"give {whom} {number} Burn" if number else words("Burn", whom, stacks != 1 and times(stacks))
            case a.Freeze(_, turns):
                return words("Freeze", whom, turns != 1 and f"for {turns} turns")
            case a.Void():
                return f"Void {whom}"
            case a.Remove(_, what):
                return f"remove {listed([_REMOVED.get(each, each.title()) for each in what])} from {whom}"
            case a.SetStats(target, attack, health, lasting):
                which = (
                    "stats" if attack is not None and health is not None else "Attack" if health is None else "Health"
                )
                value = "/".join(str(each) for each in (attack, health) if each is not None)
                return words("set", self._stats_of(target, which, effect), "to", value, LASTING[lasting])
            case a.GiveTrait(target, "shield", lasting):
                return words("give", whom, "a shield", LASTING[lasting])
            case a.GiveTrait(target, trait, "always"):
                return f"give {whom} {self._in_quotes(Script(passives=(a.TraitAura(d.THIS, trait),)), 'unit')}"
            case a.GiveTrait(target, trait, lasting):
                return words(_as_subject(whom), predicate(trait, many=is_many(target, whom)), LASTING[lasting])
            case a.Ready():
                return f"{_as_subject(whom)} can attack again this turn"
            case _:
                assert_never(effect)

    def _stats_of(self, target: Target, which: str, effect: a.Effect) -> str:
        owner = self.voice.possessive(target, effect)
        is_short = owner.count(" ") < 3 and not owner.endswith("'")
        return f"{owner} {which}" if is_short else f"the {which} of {self.voice.target(target, effect)}"

    def _on_units(self, effect: a.UnitEffect, whom: str, number: str) -> str:
        voice, target = self.voice, effect.target
        many = is_many(target, whom)
        match effect:
            case a.Silence() | a.Destroy():
                return f"{type(effect).__name__} {whom}"
            case a.Sacrifice():
                return f"sacrifice {whom}"
            case a.Return(_, says_your_hand):
                return f"return {whom} to {'your' if says_your_hand else _owner_s(many)} hand"
            case a.Send(_, "nowhere"):
                return f"remove {whom} from the match"
            case a.Send(_, to):
                return (
                    f"shuffle {whom} into {_owner_s(many)} deck"
                    if to == "deck"
                    else f"put {whom} on the {to} of {_owner_s(many)} deck"
                )
            case a.GiveStats(_, attack, health):
                return words("give", whom, stat_change(attack, health, number), LASTING[effect.lasting])
            case a.GiveKeyword(_, keyword, lasting):
                return words("give", whom, keyword.title(), LASTING[lasting])
            case a.GiveAbility(_, ability, lasting):
                return words("give", whom, self._in_quotes(Script(abilities=(ability,)), "unit"), LASTING[lasting])
            case a.Double(_, attack, health, lasting):
                return words("double", self._stats_of(target, _which(attack, health), effect), LASTING[lasting])
            case a.SwapStats():
                return f"swap {self._stats_of(target, 'Attack and Health', effect)}"
            case a.Exchange(_, other, attack, health):
                stats_of = self._stats_of(target, _which(attack, health), effect)
                return f"swap {stats_of} with that of {voice.target(other, effect)}"
            case a.Fight(_, other):
                return f"have {whom} fight {voice.target(other, effect)}"
            case a.Transform(_, into):
                return f"transform {whom} into {self.cards(into, copy=isinstance(into, Printed), effect=effect)}"
            case a.Copy(_, count, stats, echoes):
                noun = words(
                    stats and "{}/{}".format(*stats),
                    ("Echo" if count == 1 else "Echoes") if echoes else "copy" if count == 1 else "copies",
                )
                return (
                    f"summon {one(noun) if count == 1 else f'{_spelled(count) if stats else count} {noun}'} of {whom}"
                )
            case a.TakeControl(_, lasting):
                return words("take control of", whom, LASTING[lasting])
            case a.SetOff(_, heading):
                return f"trigger the {HEADINGS[heading]} effect of {whom}"
            case _:
                assert_never(effect)

    def for_a_player(self, effect: a.PlayerEffect, number: str = "") -> str:
        voice = self.voice
        own = voice.whose("friendly")
        match effect:
            case a.GiveWeapon(attack, durability, lasting):
                whose = _WHOSE[voice.actor]
                return words(f"give {whose} Weapon", stat_change(attack, durability, number), LASTING[lasting])
            case a.Break(slot):
                whose = "the" if slot == "world" else _WHOSE[voice.actor]
                return f"break {whose} {slot.title()}"
            case a.Draw(count):
                return "draw a card" if count == 1 and not number else f"draw {number or count} cards"
            case a.Summon(count, ref):
                return f"summon {self.named(ref, count, number)}"
            case a.AddToHand(count, ref):
                return f"add {self.named(ref, count, number)} to {own} hand"
            case a.Move():
                return self._move(effect)
            case a.Scry(count, reorder):
                looked = f"look at {voice.stored(Stored('deck', 'top', count=count))}"
                return (
                    f"{looked} and put {'them back in any order' if reorder else 'any of them on the bottom'}"
                    if count > 1 or reorder
                    else f"{looked}, and you may put it on the bottom"
                )
            case a.ChangeCards():
                return self._change_cards(effect, number)
            case a.Discount(kind, change, during, every):
                plays = {"you": "you play", "opponent": "your opponent plays"}.get(voice.actor, "each player plays")
                cards = kind_of(kind, many=True) if every else f"the next {kind_of(kind, many=False)}"
                return words(
                    cards,
                    plays,
                    _DURING[during] or (every and "from now on"),
                    f"cost{'s' * (not every)}",
                    cheaper(change, number),
                )
            case a.GainAether(amount):
                return f"gain {number or amount} Aether"
            case a.LoseAether(amount, payment):
                return (
                    f"lose all {own} Aether"
                    if amount == d.EVERYTHING and not payment
                    else f"{'pay' if payment else 'lose'} {number or amount} Aether"
                )
            case a.ChangeRefill(change, True):
                return f"{'gain' if change > 0 else 'lose'} {abs(change)} maximum Aether"
            case a.ChangeRefill(change):
                return f"gain {abs(change)} {'more' if change > 0 else 'less'} Aether next turn"
            case a.RaiseHealth(amount):
                return f"increase your hero's maximum Health by {number or amount}"
            case a.AddCounters(name, amount):
                noun = counters(name, many=abs(amount) != 1 or bool(number))
                how_many = (
                    f"all {noun}"
                    if amount == -d.EVERYTHING
                    else one(noun)
                    if abs(amount) == 1 and not number
                    else f"{number or abs(amount)} {noun}"
                )
                verb, place = ("put", "on") if amount >= 0 else ("remove", "from")
                return f"{verb} {how_many} {place} {voice.target(d.THIS)}"
            case a.Win():
                return "win the match"
            case a.Echo():
                return "Echo"
            case _:
                assert_never(effect)

    def _change_cards(self, effect: a.ChangeCards, number: str) -> str:
        cards = effect.cards
        held = self.cards(cards) if isinstance(cards, Those) else self.voice.stored(cards, preposition="in")
        if isinstance(cards, Stored) and cards.pick == "all" and cards.kind == Kind():
            held = f"all cards in {held}"
        if effect.attack or effect.health:
            return f"give {held} {stat_change(effect.attack, effect.health, number)}"
        if effect.sets_cost:
            return f"set the cost of {held} to {effect.cost}"
        return f"{'reduce' if effect.cost < 0 else 'increase'} the cost of {held} by {number or abs(effect.cost)}"

    def named(self, ref: CardRef, count: int, number: str = "") -> str:
        many, token = count != 1 or bool(number), ref.token
        if token is None:
            return f"{number or count} {ref.name}" if many else one(ref.name)
        if token.type == "relic":
            noun = f"{number or count} {plural(ref.name)}" if many else one(ref.name)
            return f"{noun} with {self._in_quotes(token.script, 'relic')}"
        is_a_weapon = token.type == "weapon" and ref.name != "Weapon"
        name = ref.name.lower() if ref.name == NAMELESS else ref.name
        noun = words(f"{token.attack}/{token.health}", plural(name) if many else name, is_a_weapon and "Weapon")
        script = token.script
        powers = [each.title() for each in d.KEYWORDS if each in script.keywords] + ["Echo"] * script.echo
        if script.abilities or script.passives:
            powers.append(self._in_quotes(replace(script, keywords=frozenset(), echo=False), token.type))
        return words(
            f"{number or _spelled(count)} {noun}" if many else one(noun), bool(powers) and f"with {listed(powers)}"
        )

    def cards(
        self, cards: Cards, *, copy: bool = False, implied: str | None = None, effect: a.Effect | None = None
    ) -> str:
        copies = "a copy of " * copy
        match cards:
            case Stored():
                return copies + self.voice.stored(cards, implied=implied)  # type: ignore[arg-type]
            case Named(ref, count):
                return self.named(ref, count)
            case Conjured(pick, kind, _, count):
                return (
                    counted_kind(kind, count, "random")
                    if pick == "random"
                    else f"one of 3 random {kind_of(kind, many=True)}"
                )
            case Printed(target, count) if copy:
                return f"{'a copy' if count == 1 else f'{count} copies'} of {self.voice.target(target, effect)}"
            case Printed(target):
                return "this card" if target.pick == "self" else f"{self.voice.possessive(target, effect)} card"
            case Those():
                return copies + ("those cards" if self.voice.scope.those_are_many else "that card")
            case _:
                assert_never(cards)

    def _move(self, move: a.Move) -> str:
        cards, voice = move.cards, self.voice
        whose = voice.whose("enemy" if move.theirs else "friendly")
        if isinstance(cards, Stored) and cards.among:
            looked = voice.stored(Stored("deck", "top", count=cards.among, side=cards.side))
            kept = (
                str(cards.count) + " of them"
                if cards.kind == Kind() and cards.pick == "asked"
                else f"{voice.stored(replace(cards, side='friendly'), implied='deck')} from among them"
            )
            rest = {
                "top": "leave the rest on top",
                "bottom": "put the rest on the bottom",
                "fallen": "discard the rest",
            }
            return f"look at {looked}, put {kept} {_into(move.to, whose)}, and {rest[cards.rest]}"
        if isinstance(cards, Stored) and move.to == "drawn" and cards.pick == "top" and cards.kind != Kind():
            return words(
                "draw",
                counted_kind(cards.kind, cards.count),
                cards.side != "friendly" and f"from {voice.zone('deck', cards.side)}",
            )
        if (
            isinstance(cards, Stored)
            and (cards.zone, cards.pick, move.copy) == ("deck", "asked", False)
            and move.to in ("hand", "play")
        ):
            it = "it" if cards.count == 1 else "them"
            search = f"search {voice.zone('deck', cards.side)} for {counted_kind(cards.kind, cards.count)}"
            return f"{search} and put {it} {_into(move.to, whose)}"
        what = self.cards(cards, copy=move.copy, implied="hand" if move.to == "fallen" else None, effect=move)
        match move.to:
            case "drawn" | "fallen" | "shown":
                return words({"drawn": "draw", "fallen": "discard", "shown": "reveal"}[move.to], what)
            case "nowhere":
                return f"remove {what} from the match"
            case "play":
                stats = (
                    f"as a {move.attack}/{move.health}"
                    if move.attack is not None
                    else move.health is not None and f"with {move.health} Health"
                )
                if isinstance(cards, Named) and not (cards.ref.token and cards.ref.token.type == "relic"):
                    return f"equip {what}"
                kind = cards.kind if isinstance(cards, Stored | Conjured) else Kind()
                if kind.type == "unit" and not move.theirs:
                    return words("summon", what, stats)
                return words("put", what, "onto your opponent's board" if move.theirs else "into play", stats)
            case "hand" if isinstance(cards, Conjured) or move.copy:
                return f"add {what} to {whose} hand"
            case "hand" | "deck" | "top" | "bottom":
                return f"{'shuffle' if move.to == 'deck' else 'put'} {what} {_into(move.to, whose)}"
            case _:
                assert_never(move.to)


def _into(place: a.Place, whose: str) -> str:
    if place in ("top", "bottom"):
        return f"on the {place} of {whose} deck"
    return "into play" if place == "play" else f"into {whose} {'hand' if place == 'drawn' else place}"


def stat_change(attack: int, health: int, number: str = "") -> str:
    return "/".join(f"{each:+}"[0] + number if number and each else f"{each:+}" for each in (attack, health))


def _spelled(count: int) -> str:
    """ "2 1/1" is hard to read."""
    return {2: "two", 3: "three", 4: "four", 5: "five"}.get(count, str(count))


def _which(attack: bool, health: bool) -> str:
    return " and ".join(["Attack"] * attack + ["Health"] * health)


def _owner_s(many: bool) -> str:
    return "their owner's" if many else "its owner's"


def _as_subject(whom: str) -> str:
    return "they" if whom == "them" else whom
