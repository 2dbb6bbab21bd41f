"""Sentences in house style: an effect with its count, its condition and who does it."""

from collections.abc import Callable
from typing import assert_never

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Steps
from game.catalog.language.printing.counts import fact, for_each, measure, things
from game.catalog.language.printing.effects import EffectPrinter, times
from game.catalog.language.printing.nouns import Voice, bounded, words
from game.catalog.problems import capitalised
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Script, Sentence
from game.rules.cards import CardType
from game.rules.descriptions import Target

_LATER = {
    "end_of_turn": "at the end of this turn",
    "your_next_turn": "at the start of your next turn",
    "end_of_your_next_turn": "at the end of your next turn",
}
_ACTORS = {"opponent": "your opponent", "both": "each player"}


def stopped(sentence: str) -> str:
    """A quotation at the end holds the stop."""
    return sentence if sentence.endswith(('."', ".'")) else f"{sentence}."


class SentencePrinter:
    def __init__(self, voice: Voice, in_quotes: Callable[[Script, CardType], str], modes: dict[Steps, str]) -> None:
        """`modes` is told the words of each option."""
        self.voice, self._modes = voice, modes
        self._effects = EffectPrinter(voice, in_quotes)

    def paragraph(self, sentences: Steps) -> str:
        """The first is left in lower case."""
        said = []
        for sentence in sentences:
            self.voice.is_joined = False
            said.append(self._sentence(sentence))
            if sentence.otherwise:
                self.voice.is_joined = False
                said.append(f"otherwise, {self._run(sentence.otherwise)}")
        return " ".join(stopped(capitalised(each) if place else each) for place, each in enumerate(said))

    def _run(self, sentences: Steps) -> str:
        """Several as one sentence."""
        said = []
        for place, sentence in enumerate(sentences):
            said.append(self._sentence(sentence, is_last=place == len(sentences) - 1))
            self.voice.is_joined = True
            if sentence.otherwise:
                said[-1] += f"; otherwise, {self._run(sentence.otherwise)}"
        is_simple = len(said) == 2 and not any(mark in each for each in said for mark in (",", " and ", " with "))
        return (" and " if is_simple else ", then ").join(said)

    def _sentence(self, sentence: Sentence, *, is_last: bool = True) -> str:
        voice, condition = self.voice, sentence.condition
        proviso = condition and fact(condition, voice)
        voice.scope.note_condition(condition)
        said = self._counted(sentence)
        voice.scope.note(sentence)
        if condition is None:
            return said
        if not is_last:
            return f"{said} if {proviso}"
        if condition == c.Condition(c.Chance(50)):
            return f"flip a coin. On heads, {said}"
        if isinstance(condition.count, c.Chance) and condition.bounds.low:
            return f"with a {condition.count.percent}% chance, {said}"
        if condition.count == c.Roll(1, 6):
            return f"roll a die. On {bounded(condition.bounds).removeprefix('exactly ')}, {said}"
        return f"if {proviso}, {said}"

    def _counted(self, sentence: Sentence) -> str:
        effect, count, voice = sentence.effect, sentence.times, self.voice
        if isinstance(effect, a.CompoundEffect):
            return self._compound(effect, sentence)
        if count is None:
            return self._acted(sentence)
        if isinstance(effect, a.SetStats) and {effect.attack, effect.health} == {1, None}:
            amount = measure(count, voice)
            return self._acted(sentence).replace(" to 1", f" equal to {amount}")
        numbers = {
            abs(getattr(effect, name))
            for name in ("amount", "count", "stacks", "attack", "health", "durability", "cost", "change")
            if hasattr(effect, name)
        } - {0}
        if things(count, voice) or numbers != {1}:
            return f"{self._acted(sentence)} {for_each(count, voice)}"
        if not isinstance(effect, a.GiveStats | a.GiveWeapon | a.ChangeCards):
            if isinstance(count, c.ThatMuch):
                return self._acted(
                    sentence,
                    "that many" if hasattr(effect, "count") or isinstance(effect, a.AddCounters) else "that much",
                )
            if isinstance(count, c.Roll):
                return self._acted(sentence, f"{count.low} to {count.high}")
        amount = measure(count, voice)
        if isinstance(effect, a.Damage):
            return self._acted(sentence, "X").replace("X damage", f"damage equal to {amount}", 1)
        return f"{self._acted(sentence, 'X')}, where X is {amount}"

    def _acted(self, sentence: Sentence, number: str = "") -> str:
        effect, voice = sentence.effect, self.voice
        assert not isinstance(effect, a.CompoundEffect)
        subject = _ACTORS.get(sentence.actor) or (sentence.actor == "owner" and voice.target(Target("owner")))
        voice.actor = sentence.actor
        said = (
            self._effects.aimed(effect, number)
            if isinstance(effect, a.Aimed)
            else self._effects.for_a_player(effect, number)
        )
        voice.actor = "you"
        if not subject or isinstance(effect, a.GiveWeapon | a.Break | a.Discount):
            return said
        verb, _, rest = said.partition(" ")
        return words(subject, verb + ("es" if verb.endswith("ch") else "s"), rest.replace(" and put ", " and puts "))

    def _compound(self, effect: a.CompoundEffect, sentence: Sentence) -> str:
        match effect:
            case a.Repeat(sentences, count):
                return self._repeat(sentences, count, sentence)
            case a.ChooseOne(modes, at_random):
                return f"choose one{' at random' * at_random}: {'; or '.join(self._option(each) for each in modes)}"
            case a.May(mode):
                self._modes[mode.sentences] = capitalised(said := self._run(mode.sentences))
                return f"you may {said}"
            case a.Later(when, sentences):
                return f"{_LATER[when]}, {self._run(sentences)}"
            case _:
                assert_never(effect)

    def _option(self, mode: a.Mode) -> str:
        outer = self.voice.scope
        self.voice.scope, self.voice.is_joined = outer.copy(), False
        self._modes[mode.sentences] = capitalised(said := self._run(mode.sentences))
        self.voice.scope = outer
        return said

    def _repeat(self, sentences: Steps, count: int, sentence: Sentence) -> str:
        if sentence.times is None and sentences == d.drawing_up_to(count):
            return f"draw until you have {count} cards in hand"
        each = sentence.times and for_each(sentence.times, self.voice)
        said = self._run(sentences)
        is_plain = (
            len(sentences) == 1
            and replace(sentences[0], actor="you") == Sentence(sentences[0].effect)
            and not isinstance(sentences[0].effect, a.CompoundEffect)
        )
        if not each:
            return said if count == 1 else f"{said}, {times(count)}" if is_plain else f"do this {times(count)}: {said}"
        if (
            is_plain
            and count == 1
            and d.counted(sentences, sentence.times) == (Sentence(sentence.effect, times=sentence.times),)
        ):
            return f"{said} {each}"
        return f"do this {times(count)} {each}: {said}"
