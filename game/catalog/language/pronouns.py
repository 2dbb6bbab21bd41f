"""From the sentences as drafted to the sentences as meant: every "it", "they" and unsaid target is settled."""

from typing import TypeVar

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Steps
from game.catalog.language.problems import MisfitError
from game.catalog.language.scope import ABOUT_A_PLAYER, CARDS, CHOSEN, SUBJECT, Scope
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Heading, Sentence, Watch
from game.rules.descriptions import ANYONE, Kind, Pick, Printed, Target, Those
from game.rules.walking import parts, rewritten

T = TypeVar("T")
_BESIDE: dict[Pick, Pick] = {
    "self": "adjacent", "it": "beside_it", "defender": "beside_defender", "subject": "beside_subject",
}  # fmt: skip


class Resolver:
    def __init__(self, heading: Heading | None, watch: Watch | None) -> None:
        self.scope = Scope(heading, watch)
        self._may_choose = heading in ("on_play", "ability")

    def steps(self, steps: Steps, *, asks: bool = False) -> Steps:
        """`asks`: they may not resolve at once, so no target of theirs can be chosen with the action."""
        return tuple(
            each
            for draft in steps
            for sentence in self._about_its_target(draft)
            for each in self._sentence(sentence, asks)
        )

    def part(self, part: T, effect: a.Effect | None = None) -> T:
        def settled(each: object) -> object:
            if isinstance(each, Target) and each.wording in d.PRONOUNS:
                return self._meant(each, effect)
            if isinstance(each, Target) and each.wording in (d.THIS_UNIT.wording, d.WEAPON.wording):
                return replace(each, wording="")
            return _of_cards(each)

        return rewritten(part, settled)

    def _about_its_target(self, sentence: Sentence) -> Steps:
        """ "for each Burn on it" means the unit chosen earlier or, if there is none, this sentence's own target."""
        if self.scope.has_chosen or not isinstance(sentence.times, c.BurnStacks):
            return (sentence,)
        if (split := d.singled_out((sentence,), sentence.times)) is None:
            raise MisfitError(
                "it",
                "a count is one number for the whole sentence, so it cannot differ from one unit to the next",
                impossible=True,
            )
        return (*split[0], replace(split[1][0], times=split[2]))

    def _sentence(self, draft: Sentence, asks: bool) -> Steps:
        draft = self._with_players(draft)
        if self.scope.owner_is_the_opponent:
            draft = rewritten(draft, _owner_as_opponent)
        condition = self.part(draft.condition)
        self.scope.note_condition(condition)
        times = self.part(draft.times)
        sentence = replace(
            draft,
            condition=condition,
            times=times,
            effect=self._effect(
                draft.effect, asks or draft.actor != "you" or (bool(times) and isinstance(draft.effect, a.Repeat))
            ),
        )
        self.scope.note(sentence)
        return (replace(sentence, otherwise=self.steps(draft.otherwise, asks=asks)),)

    def _with_players(self, sentence: Sentence) -> Sentence:
        own = (
            sentence.condition,
            sentence.times,
            None if isinstance(sentence.effect, a.CompoundEffect) else sentence.effect,
        )
        if sentence.actor != d.THEY and not any(getattr(each, "side", None) == d.THEIR for each in parts(own)):
            return sentence
        player = self.scope.player() or ("owner" if self.scope.has_chosen and sentence.actor == d.THEY else "opponent")
        if sentence.actor == d.THEY:
            sentence = replace(sentence, actor=player)
        if player == "opponent":
            return replace(
                sentence,
                condition=d.with_side(sentence.condition, "enemy"),
                times=d.with_side(sentence.times, "enemy"),
                effect=sentence.effect if own[2] is None else d.with_side(sentence.effect, "enemy"),
            )
        if any(getattr(each, "side", None) == d.THEIR for each in parts(own[:2])):
            raise MisfitError(
                "their", 'a condition or count cannot be about "whichever player"; say "you" or "your opponent"'
            )
        return d.done_by("owner", (sentence,))[0]

    def _effect(self, effect: a.Effect, asks: bool) -> a.Effect:
        match effect:
            case a.Repeat(sentences, count):
                return replace(effect, sentences=self.steps(sentences, asks=asks or count > 1))
            case a.Later(_, sentences):
                return replace(effect, sentences=self.steps(sentences, asks=True))
            case a.May(mode):
                return a.May(a.Mode(self.steps(mode.sentences, asks=True)))
            case a.ChooseOne(modes):
                return replace(
                    effect, modes=tuple(a.Mode(self._apart().steps(each.sentences, asks=True)) for each in modes)
                )
            case a.GiveAbility(target):
                return replace(effect, target=self._picked(self.part(target, effect), asks))
        is_house_phrase = isinstance(effect, a.Return) and effect.target.wording in (
            d.THIS_UNIT.wording,
            d.THAT_UNIT.wording,
        )
        effect = self.part(effect, effect)
        if isinstance(effect, a.Aimed):
            effect = replace(effect, target=self._picked(effect.target, asks))
            if not is_house_phrase:
                effect = self._from_the_fallen(effect)
        if isinstance(effect, a.Fight | a.Exchange):
            effect = replace(effect, other=self._picked(effect.other, asks))
        return rewritten(
            effect,
            lambda part: replace(part, target=self._picked(part.target, True)) if isinstance(part, Printed) else part,
        )

    def _apart(self) -> "Resolver":
        """One option's words are no antecedent for another's."""
        other = Resolver(None, None)
        other.scope = self.scope.copy()
        return other

    def _picked(self, target: Target, asks: bool) -> Target:
        if target.pick != "chosen":
            return target
        if self._may_choose and not asks and not self.scope.has_chosen:
            self._may_choose = False
            return target
        if target.who.other and self.scope.has_chosen:
            target = replace(target, who=replace(target.who, other=False, except_it=True))
        return replace(target, pick="asked")

    def _from_the_fallen(self, effect: a.Effect) -> a.Effect:
        """A unit that has died is a card."""
        watch = self.scope.watch
        if not isinstance(effect, a.Return | a.Send):
            return effect
        as_a_card = a.Move(Printed(effect.target), effect.to if isinstance(effect, a.Send) else "hand")
        if watch is None:
            return as_a_card if self.scope.heading in ("on_draw", "on_discard") and effect.target == d.THIS else effect
        dead = (
            (watch.subject if watch.subject.pick == "self" else SUBJECT)
            if watch.moment in ("dies", "weapon_breaks")
            else Target("victim")
            if watch.moment == "kills"
            else None
        )
        return as_a_card if effect.target == dead else effect

    def _meant(self, pronoun: Target, effect: a.Effect | None) -> Target:
        meant = self.scope.meaning(pronoun, effect)
        word = pronoun.wording.split(",")[0]
        watch = self.scope.watch
        if (
            pronoun.wording == d.THAT_UNIT.wording
            and meant in (None, CARDS)
            and watch
            and watch.moment in ABOUT_A_PLAYER
        ):
            raise MisfitError(
                word, 'this trigger is about no character; use "your hero" or "a random ..."', instead="a random enemy"
            )
        if meant is None:
            raise MisfitError(
                word,
                'nothing before it says whom this means; name them, as in "an enemy unit"',
                instead="an enemy unit",
            )
        if pronoun.pick.startswith("beside"):
            if meant.pick not in _BESIDE:
                raise MisfitError(
                    "neighbours", "only a unit that is chosen or named has neighbours to speak of", impossible=True
                )
            return Target(_BESIDE[meant.pick], pronoun.who)
        if pronoun.who == ANYONE:
            return replace(meant, plus=pronoun.plus)
        who = pronoun.who if meant.pick != "all" else replace(pronoun.who, side=meant.who.side, units=False)
        return replace(meant, who=who, plus=pronoun.plus)


def _owner_as_opponent(part: object) -> object:
    if isinstance(part, Sentence) and part.actor == "owner":
        return replace(part, actor="opponent")
    return d.FOE if part == Target("owner") else part


def _is_cards(target: Target) -> bool:
    return target.wording == CARDS.wording


def _of_cards(part: object) -> object:
    """What was said of a unit, where "it" turns out to be a card."""
    match part:
        case c.Characters(target) if _is_cards(target):
            who = target.who
            return c.ThoseCards(
                Kind(None if who.heroes or who.tribe else "unit", who.tribe, who.keyword, who.heading, who.stats)
            )
        case c.StatOf(target, "attack" | "health" | "cost" as stat) if _is_cards(target):
            return c.ThoseCards(stat=stat)
        case c.Died(target) if _is_cards(target):
            return c.Died(CHOSEN)
        case Printed(target) if _is_cards(target):
            return Those()
        case a.GiveStats(target, attack, health) if _is_cards(target):
            return a.ChangeCards(Those(), 0, attack, health)
        case a.Copy(target) if _is_cards(target):
            return a.Move(Those(), "play", copy=True)
        case a.Return(target) if _is_cards(target):
            return a.Move(Those(), "hand")
        case a.Send(target, to) if _is_cards(target):
            return a.Move(Those(), to)
        case a.Destroy(target) if _is_cards(target):
            return a.Move(Those(), "fallen")
        case a.Aimed(target) if _is_cards(target):
            raise MisfitError(
                "it", "a card that is not in play can have only its cost, Attack and Health changed", impossible=True
            )
    return part
