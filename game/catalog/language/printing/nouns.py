"""Characters and cards in house style."""

from typing import assert_never

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.grammar.basics import ADJECTIVE_TRIBES
from game.catalog.language.inflection import is_unchanging, plural
from game.catalog.language.scope import Scope
from game.rules import abilities as a
from game.rules.abilities import Heading
from game.rules.descriptions import ANYONE, Bounds, Kind, Side, Stat, Status, Stored, Target, Who, Zone

HEADINGS: dict[Heading, str] = {
    "on_play": "On Play", "on_attack": "On Attack", "on_death": "On Death", "start_of_turn": "Start of Turn",
    "end_of_turn": "End of Turn", "ability": "Ability", "when": "When", "echo": "Echo", "on_draw": "On Draw",
    "on_discard": "On Discard",
}  # fmt: skip
STATS: dict[str, str] = {
    "attack": "Attack", "health": "Health", "cost": "cost", "missing_health": "missing Health", "armour": "Armour",
}  # fmt: skip
STATUSES: dict[Status, str] = {
    "burning": "Burning", "frozen": "Frozen", "voided": "Voided", "damaged": "damaged", "silenced": "Silenced",
    "undamaged": "undamaged", "shielded": "shielded",
}  # fmt: skip
_DEEDS: dict[Status | None, str] = {"spent": "that attacked this turn", "new": "that entered play this turn"}
_HEROES: dict[Side, str] = {"friendly": "your hero", "enemy": "the enemy hero", "any": "both heroes"}


def words(*parts: object) -> str:
    """Those that are text, so that `test and "word"` can stand for a word that may be left out."""
    return " ".join(each for each in parts if isinstance(each, str) and each)


def listed(items: list[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else items[0]


def one(noun: str) -> str:
    starts_with_a_vowel = noun.lower().startswith((*"aeio", "8", "11/", "18/", "und", "unh", "um", "ur"))
    return f"an {noun}" if starts_with_a_vowel else f"a {noun}"


def bounded(bounds: Bounds, *, fewer: bool = False) -> str:
    if bounds.high is None:
        return f"{bounds.low} or more"
    return f"exactly {bounds.low}" if bounds.low else f"{bounds.high} or {'fewer' if fewer else 'less'}"


def _features(
    keyword: str | None, heading: Heading | None, stats: tuple[tuple[Stat, Bounds], ...], *more: str | None, many: bool
) -> str:
    having = [keyword and keyword.title(), heading and one(f"{HEADINGS[heading]} effect"), *more]
    having += [f"{bounded(bounds)} {STATS[stat]}" for stat, bounds in stats if stat != "cost"]
    prices = [
        f"that cost{'s' * (not many)} {bounded(bounds).removeprefix('exactly ')}"
        for stat, bounds in stats
        if stat == "cost"
    ]
    said = " and ".join(each for each in having if each)
    return words(said and f"with {said}", *prices)


def _tribal(tribe: str, head: str, many: bool) -> str:
    """ "Goblins" stands alone, but "Ember" and "Undead" need their noun."""
    if tribe.lower() in ADJECTIVE_TRIBES or is_unchanging(tribe) or tribe.count(" ") > 1:
        return f"{head} named {tribe}" if tribe.count(" ") > 1 else f"{tribe} {head}"
    return plural(tribe) if many else tribe


def described(who: Who, *, many: bool, side: bool = True, extreme: str | None = None) -> str:
    """With no article, and no "other"."""
    is_enemy = side and who.side == "enemy" and who.heroes and who.units
    head = (
        ("enemies" if many else "enemy")
        if is_enemy
        else ("heroes" if many else "hero")
        if not who.units
        else ("character" if who.heroes else "unit") + "s" * many
    )
    versus = who.versus and f"{who.versus[1]} {STATS[who.versus[0]]} than this unit"
    return words(
        STATUSES.get(who.status) if who.status else None,
        side and not is_enemy and who.side != "any" and who.side,
        who.not_tribe and f"non-{who.not_tribe}",
        _tribal(who.tribe, head, many) if who.tribe else head,
        _features(who.keyword, who.heading, who.stats, versus, extreme, many=many),
        who.without and f"without {who.without.title()}",
        _DEEDS.get(who.status),
        who.except_it and "other than it",
    )


def some(who: Who, adjective: str = "") -> str:
    noun = words(adjective, described(who, many=False))
    return f"another {noun}" if who.other else one(noun)


def kind_of(kind: Kind, *, many: bool, adjective: str = "") -> str:
    head = (kind.type or "card") if kind.type in (None, "unit") else kind.type.title()
    head += "s" * many
    if kind.tribe:
        head = f"{kind.tribe} {head}" if kind.type else _tribal(kind.tribe, head, many)
    return words(adjective, head, _features(kind.keyword, kind.heading, kind.stats, many=many))


def counted_kind(kind: Kind, count: int, adjective: str = "") -> str:
    noun = kind_of(kind, many=count != 1, adjective=adjective)
    return one(noun) if count == 1 else f"{count} {noun}"


class Voice:
    """Says whom and whose, given what has been said so far and who is acting."""

    def __init__(self, scope: Scope, card_type: str = "unit") -> None:
        self.scope, self.card_type = scope, card_type
        self.actor: a.Actor = "you"
        self.is_joined = False  # this is not the first part of its sentence

    def whose(self, side: Side) -> str:
        if side == "any":
            return "each player's"
        return "your opponent's" if side == "enemy" else "your" if self.actor == "you" else "their"

    def zone(self, zone: Zone, side: Side) -> str:
        return "the fallen" if (zone, side) == ("fallen", "any") else f"{self.whose(side)} {zone}"

    def target(self, target: Target, effect: a.Effect | None = None) -> str:
        first = self._single(target, effect)
        if target.plus is None:
            return first
        is_beside = (
            target.plus.pick in ("adjacent", "beside_it", "beside_defender", "beside_subject") and target.pick != "all"
        )
        return f"{first} and {'its neighbours' if is_beside else self.target(target.plus, effect)}"

    def possessive(self, target: Target, effect: a.Effect | None = None) -> str:
        said = self.target(target, effect)
        return {"it": "its", "them": "their"}.get(said, f"{said}'" if said.endswith("s") else f"{said}'s")

    def _single(self, target: Target, effect: a.Effect | None) -> str:
        who, pick = target.who, target.pick
        match pick:
            case "chosen" | "asked" | "random":
                return self._picked(target)
            case "all":
                return self.group(who)
            case "most" | "least":
                extreme = f"the {'highest' if pick == 'most' else 'lowest'} {STATS[target.by]}"
                is_theirs = who.side == "friendly" and self.actor != "you"
                noun = described(who, many=False, side=not is_theirs, extreme=extreme)
                return words("their" if is_theirs else "the", who.other and "other", noun)
            case "leftmost" | "rightmost":
                return words("the", pick, who.other and "other", described(who, many=False))
            case "adjacent" | "opposite":
                noun = described(replace(who, heroes=False), many=pick == "adjacent")
                return f"adjacent {noun}" if pick == "adjacent" else f"the opposite {noun}"
            case "self":
                return f"this {self.card_type if self.card_type == 'unit' else self.card_type.title()}"
            case "it" | "those" | "subject":
                return self._pronoun(Target(pick), effect)
            case "beside_it" | "beside_subject" | "beside_defender":
                beside: dict[str, a.Pick] = {
                    "beside_it": "it",
                    "beside_subject": "subject",
                    "beside_defender": "defender",
                }
                return f"{self.possessive(Target(beside[pick]), effect)} neighbours"
            case "attacker" | "defender" | "victim":
                return f"the {pick}"
            case "dealer":
                return (
                    "the killer"
                    if self.scope.watch and self.scope.watch.moment == "dies"
                    else "the source of the damage"
                )
            case "owner":
                watch = self.scope.watch
                is_a_player = watch and (not (watch.other or watch.subject).who.units) and not self.scope.has_chosen
                return "that player" if is_a_player else "its owner"
            case _:
                assert_never(pick)

    def _picked(self, target: Target) -> str:
        who, adjective = target.who, "random" * (target.pick == "random")
        if who.side == "friendly" and self.actor != "you":
            noun = described(who, many=True, side=False)
            return words("up to" * target.up_to, f"{target.count} of their", noun, adjective and "at random")
        if target.count == 1 and not target.up_to:
            return some(who, adjective)
        return words(
            "up to" * target.up_to,
            str(target.count),
            who.other and "other",
            adjective,
            described(who, many=target.count > 1),
        )

    def group(self, who: Who) -> str:
        if not who.units and replace(who, side="any", units=True) == ANYONE:
            return "their hero" if who.side == "friendly" and self.actor != "you" else _HEROES[who.side]
        if who.side == "friendly":
            return words(self.whose("friendly"), who.other and "other", described(who, many=True, side=False))
        return words("all", who.other and "other", described(who, many=True))

    def _pronoun(self, meant: Target, effect: a.Effect | None) -> str:
        watch = self.scope.watch
        that = "that character" if watch and watch.subject.who.heroes and watch.subject.pick == "all" else "that unit"
        it = ("it", d.IT_JUST_NAMED if self.is_joined else d.IT)
        if meant.pick == "subject":
            options, plain = [(that, d.THAT_UNIT), it], "the triggering unit"
        elif meant.pick == "it":
            options, plain = [it], "the chosen unit"
        else:
            options, plain = (
                [("them", d.THEM), it] if self.scope.those_are_many else [it, ("them", d.THEM)],
                "the same ones",
            )
        return next((said for said, pronoun in options if self.scope.meaning(pronoun, effect) == meant), plain)

    def stored(self, cards: Stored, *, implied: Zone | None = None, preposition: str = "from") -> str:
        kind, count = cards.kind, cards.count
        zone = self.zone(cards.zone, cards.side)
        place = "" if (cards.zone, cards.side) == (implied, "friendly") else f"{preposition} {zone}"
        if cards.this_turn:
            place = words(cards.side != "any" and f"from {zone}", "that died this turn")
        match cards.pick:
            case "top" | "bottom" if kind == Kind() and cards.zone == "deck":
                return words("the", cards.pick, count > 1 and str(count), f"card{'s' * (count > 1)} of", zone)
            case "top" | "bottom":
                return words("the last" if count == 1 else f"{count} last", kind_of(kind, many=count > 1), place)
            case "all":
                return zone if kind == Kind() and not cards.this_turn else words("all", kind_of(kind, many=True), place)
            case "random" | "asked":
                return words(counted_kind(kind, count, "random" * (cards.pick == "random")), place)
            case "offered":
                return words("one of 3", kind_of(kind, many=True), f"from {zone}")
            case "costliest" | "cheapest":
                return words(
                    "the", count > 1 and str(count), kind_of(kind, many=count > 1, adjective=cards.pick), place
                )
            case _:
                assert_never(cards.pick)
