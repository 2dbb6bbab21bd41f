"""What the pronouns of one ability mean at each point. Reading and printing keep the same account, so they agree."""

from copy import copy

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.rules import abilities as a
from game.rules.abilities import Heading, Moment, Watch
from game.rules.descriptions import ANYONE, Pick, Target
from game.rules.walking import parts_of_type

CHOSEN, THOSE, SUBJECT = Target("it"), Target("those"), Target("subject")
CARDS = Target("those", wording="cards")
"""Not characters at all, but the cards last drawn or moved."""
ABOUT_A_CARD: tuple[Moment, ...] = ("draws", "discards", "plays_card", "plays_weapon", "plays_relic", "plays_world")
ABOUT_A_PLAYER: tuple[Moment, ...] = (
    *ABOUT_A_CARD, "turn_starts", "turn_ends", "uses_ability", "equips", "weapon_breaks", "gains_armour",
)  # fmt: skip
OTHER_PARTY: dict[Moment, Pick] = {
    "attacks": "defender", "has_attacked": "defender", "attacked": "attacker", "deals_damage": "victim",
    "kills": "victim", "damaged": "dealer", "survives": "dealer", "dies": "dealer",
}  # fmt: skip
_FIXED: tuple[Pick, ...] = ("self", "it", "those", "attacker", "defender", "subject", "victim", "dealer", "owner")
_ALSO_FOR_CARDS = a.GiveStats | a.Copy | a.Return | a.Send | a.Destroy


def is_harmful(effect: a.Effect | None) -> bool:
    if isinstance(effect, a.GiveStats):
        return effect.attack + effect.health < 0
    if isinstance(effect, a.GiveTrait):
        return effect.trait in ("cannot_attack", "cannot_use_abilities", "cannot_be_healed")
    return isinstance(effect, a.Damage | a.Burn | a.Freeze | a.Void | a.Silence | a.Destroy | a.TakeControl | a.Send)


class Scope:
    def __init__(self, heading: Heading | None, watch: Watch | None) -> None:
        self.heading, self.watch = heading, watch
        self.has_chosen = False
        self.those_are_many = False
        self._mentions: list[Target] = []
        self._has_outshone_the_choice = False

    def copy(self) -> "Scope":
        twin = copy(self)
        twin._mentions = list(self._mentions)
        return twin

    @property
    def other_party(self) -> Target | None:
        pick = OTHER_PARTY.get(self.watch.moment) if self.watch else None
        return Target(pick) if pick else None

    def meaning(self, pronoun: Target, effect: a.Effect | None = None) -> Target | None:
        """`effect` is what is about to be done to it."""
        mentions = [
            each for each in reversed(self._mentions) if not (d.is_hero(each) and isinstance(effect, a.UnitsOnly))
        ]
        if (
            isinstance(effect, a.Aimed)
            and not isinstance(effect, _ALSO_FOR_CARDS)
            and (len(mentions) > 1 or self.watch)
        ):
            mentions = [each for each in mentions if each != CARDS]
        said = pronoun.wording
        if said == d.UNSAID.wording:
            return self._left_out(effect)
        if said == d.THE_TARGET.wording:
            return CHOSEN if self.has_chosen else (self._is_own() and self._living_party()) or Target("chosen")
        if said == d.THE_ENEMY.wording:
            return self.other_party or (CHOSEN if self.has_chosen and pronoun.pick == "defender" else d.FOE)
        if said == d.THAT_UNIT.wording and self._is_about_a_character() and self.watch and not self.watch.other:
            return self.other_party if self.watch.moment in ("kills", "deals_damage") and self._is_own() else SUBJECT
        if said == d.THAT_UNIT.wording or said == d.THAT_ONE.wording:
            others = [each for each in mentions if each.pick != "self" and each != d.YOU]
            is_played = self.watch is not None and self.watch.moment == "plays_unit"
            return others[0] if others else self._of_the_trigger(effect, others_first=not is_played)
        if said == d.IT.wording and self.has_chosen and not self._has_outshone_the_choice:
            return CHOSEN
        if said == d.THEM.wording:
            mentions = [each for each in mentions if each.pick != "self" and each != d.YOU]
        else:
            mentions = [each for each in mentions if each != d.YOU or isinstance(effect, a.Aimed)]
            mentions.sort(key=lambda each: each == d.YOU)
        about = self._of_the_trigger(effect, others_first=said == d.THEM.wording)
        if mentions and not (mentions[0] in (CARDS, d.YOU) and about and about != CARDS and is_harmful(effect)):
            return mentions[0]
        return about or (d.THIS if said != d.THEM.wording else None)

    def player(self) -> a.Actor | None:
        """Who "they" are."""
        for each in reversed(self._mentions):
            if each == d.FOE:
                return "opponent"
            if each.pick == "owner":
                return "owner"
        if self.watch and self.watch.subject.pick == "all" and self.watch.subject.who.side != "friendly":
            return "opponent" if self.watch.subject.who.side == "enemy" else "owner"
        return "opponent" if self.watch and self.watch.other and self.watch.other.who.side == "enemy" else None

    @property
    def owner_is_the_opponent(self) -> bool:
        """In "When a unit attacks you, its owner ...", with no one chosen since, "its" is the other party's."""
        watch = self.watch
        is_about_another = watch is not None and (watch.other is not None or watch.moment == "kills")
        return is_about_another and self._is_own() and not {CHOSEN, THOSE}.intersection(self._mentions)

    def note_condition(self, condition: a.Condition | None) -> None:
        named = [each for each in parts_of_type(condition, Target) if each.pick in _FIXED or d.is_hero(each)]
        self._mentions += [_bare(each) for each in named]

    def note(self, sentence: a.Sentence) -> None:
        effect = sentence.effect
        if sentence.actor in ("opponent", "owner"):
            self._mentions.append(d.FOE if sentence.actor == "opponent" else Target("owner"))
        if isinstance(effect, a.Aimed):
            self._note_target(effect.target)
        if isinstance(effect, a.Fight | a.Exchange):
            self._note_target(effect.other)
        makes_units = isinstance(effect, a.Summon | a.Copy) or (isinstance(effect, a.Move) and effect.to == "play")
        if makes_units or isinstance(effect, a.Return | a.Send | a.Draw | a.AddToHand | a.Move):
            self._mentions.append(THOSE if makes_units else CARDS)
            many = getattr(effect.cards if isinstance(effect, a.Move) else effect, "count", None)
            takes_all = getattr(getattr(effect, "cards", None), "pick", None) == "all"
            self.those_are_many = self.those_are_many if many is None else many > 1 or takes_all or bool(sentence.times)
        # After a plain "Summon a Wolf", "it" has always meant the unit chosen.
        if makes_units and not (isinstance(effect, a.Summon) and effect.ref.token is None):
            self._has_outshone_the_choice = True

    def _note_target(self, target: Target) -> None:
        if target.pick not in _FIXED and not d.is_hero(target):
            self.those_are_many = bool(target.plus) or target.count > 1 or target.pick not in (*d.SINGLED_OUT, "chosen")
        if target.pick in ("chosen", "asked") and target.count == 1:
            self.has_chosen, self._has_outshone_the_choice = True, False
            self._mentions.append(THOSE if target.plus else CHOSEN)
        else:
            self._mentions.append(_bare(target) if target.pick in _FIXED or d.is_hero(target) else THOSE)

    def _is_about_a_character(self) -> bool:
        return self.heading == "when" and self.watch is not None and self.watch.moment not in ABOUT_A_PLAYER

    def _living_party(self) -> Target | None:
        return self.other_party if self.watch and self.watch.moment not in ("dies", "kills") else None

    def _is_own(self) -> bool:
        return self.watch is not None and (self.watch.subject.pick == "self" or self.watch.subject == d.YOU)

    def _of_the_trigger(self, effect: a.Effect | None, *, others_first: bool) -> Target | None:
        watch, other = self.watch, self.other_party
        if watch is None:
            return None
        if watch.moment in ABOUT_A_PLAYER:
            if others_first and watch.subject.who.side != "friendly" and not isinstance(effect, a.UnitsOnly):
                return d.FOE if watch.subject.who.side == "enemy" else Target("owner")
            return CARDS if watch.moment in (*ABOUT_A_CARD, "equips") else None
        if watch.moment == "plays_unit" and others_first and isinstance(effect, a.Heal | a.Damage | a.Armour):
            return d.FOE if watch.subject.who.side == "enemy" else Target("owner")
        if self._is_own():
            spoken_of = watch.other is not None or watch.moment == "kills"
            is_other = others_first or (spoken_of and (is_harmful(effect) or effect is None or _takes_it(effect)))
            return other if other and is_other else d.THIS if watch.subject.pick == "self" else SUBJECT
        if other and watch.other:
            subject_is_foe = watch.subject.who.side == "enemy" or watch.other.who.side == "friendly"
            if d.is_hero(watch.subject) or (not d.is_hero(watch.other) and is_harmful(effect) != subject_is_foe):
                return other
        return SUBJECT

    def _left_out(self, effect: a.Effect | None) -> Target:
        if isinstance(effect, a.Heal | a.Armour):
            return d.YOU
        follows_a_blow = is_harmful(effect) and self._mentions[-1:] == [self.other_party]
        if not is_harmful(effect) or (isinstance(effect, a.GiveStats) and not follows_a_blow):
            return d.THIS
        if self._mentions and self._mentions[-1] in (CHOSEN, THOSE) and not isinstance(effect, a.Damage):
            return self._mentions[-1]
        if self._is_own() and (other := self._living_party()):
            return other
        return Target("chosen", ANYONE if isinstance(effect, a.Damage) else replace(ANYONE, side="enemy"))


def _takes_it(effect: a.Effect | None) -> bool:
    return isinstance(effect, a.Copy | a.Move | a.Return | a.Transform)


def _bare(target: Target) -> Target:
    if target.pick == "all":
        return Target("all", a.Who(target.who.side, units=False, heroes=True))
    return Target(target.pick)
