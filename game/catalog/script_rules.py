"""The rules of the card language that its grammar does not express."""

from collections.abc import Iterator

from game.catalog.problems import TextError, one_of
from game.rules.abilities import (
    Ability,
    AddToHand,
    Aimed,
    Burn,
    CostChange,
    GiveStats,
    Heading,
    Holding,
    KeywordAura,
    Moment,
    Passive,
    Return,
    Script,
    Sentence,
    StatAura,
    Target,
)
from game.rules.cards import CardType

MAX_CARDS_ADDED = 5

_PRINTED: dict[Heading, str] = {
    "on_play": "On Play",
    "on_attack": "On Attack",
    "on_death": "On Death",
    "start_of_turn": "Start of Turn",
    "end_of_turn": "End of Turn",
    "ability": "Ability",
    "when": "When",
}
_ABOUT_A_PLAYER: tuple[Moment, ...] = (
    "draws", "uses_ability", "plays_card", "plays_weapon", "plays_relic", "plays_world",
)  # fmt: skip
_STANDING: tuple[Heading, ...] = ("start_of_turn", "end_of_turn", "when")
_ALLOWED: dict[CardType, tuple[Heading, ...]] = {
    "unit": tuple(_PRINTED),
    "weapon": ("on_play", "on_attack", *_STANDING),
    "relic": _STANDING,
    "world": _STANDING,
}


def check_script(script: Script, card_type: CardType) -> None:
    allowed = f"a {card_type} may have only {one_of(['Passive', *(_PRINTED[each] for each in _ALLOWED[card_type])])}"
    if card_type != "unit" and (script.keywords or script.echo):
        raise TextError(min(script.keywords, default="echo").title(), allowed)
    headings = [ability.heading for ability in script.abilities]
    for ability in script.abilities:
        printed = _PRINTED[ability.heading]
        if ability.heading not in _ALLOWED[card_type]:
            raise TextError(printed, allowed)
        if ability.heading in ("on_play", "ability") and headings.count(ability.heading) > 1:
            raise TextError(printed, f"a card has at most one {printed}; put all its sentences after one heading")
        _check_watch(ability, card_type)
        _check_targets(ability, card_type)
        for sentence in ability.sentences:
            _check_numbers(sentence)
            _check_hand(sentence, ability)
    for passive in script.passives:
        _check_passive(passive, card_type)


def _check_watch(ability: Ability, card_type: CardType) -> None:
    if ability.heading != "when" or ability.watch is None:
        return
    subject = ability.watch.subject
    if subject.pick not in ("all", "self"):
        raise TextError(subject.wording, 'expected "this unit", a hero, or a description such as "a friendly unit"')
    _check_unit_only(subject, card_type)
    if subject.pick == "self" and ability.watch.moment in ("dies", "enters"):
        raise TextError(subject.wording, 'write "On Death:" or "On Play:" for that')


def _mentions(sentence: Sentence) -> Iterator[Target]:
    for count in (sentence.condition and sentence.condition.count, sentence.times):
        if count and not isinstance(count, Holding):
            yield count.target
    if isinstance(sentence.effect, Aimed):
        yield sentence.effect.target


def _check_targets(ability: Ability, card_type: CardType) -> None:
    has_chosen = False
    for target in (target for sentence in ability.sentences for target in _mentions(sentence)):
        _check_unit_only(target, card_type)
        if problem := _misplaced(target, ability, has_chosen):
            raise TextError(target.wording, problem)
        has_chosen = has_chosen or target.pick == "chosen"


def _misplaced(target: Target, ability: Ability, has_chosen: bool) -> str | None:
    moment = ability.watch.moment if ability.watch else None
    match target.pick:
        case "chosen" if moment:
            return 'only On Play and Ability may choose a target; use "a random ..." or "all ..."'
        case "chosen" if has_chosen:
            return 'an ability chooses at most one target; "it" means the first again'
        case "it" | "beside_it" if not has_chosen:
            return 'nothing was chosen before it; choose first, as in "a unit"'
        case "defender" if moment != "attacks":
            return 'there is a defender only in On Attack; use "a random enemy" or "the enemy hero"'
        case "subject" if ability.heading != "when":
            return 'only a "When ..." trigger is about a character; use "it" or "this unit"'
        case "subject" if moment in _ABOUT_A_PLAYER:
            return 'this trigger is about no character; use "your hero" or "a random ..."'
        case "adjacent" if ability.heading == "on_death":
            return 'a dead unit has no neighbours; use "your units"'
    return None


def _check_unit_only(target: Target, card_type: CardType) -> None:
    if target.pick in ("self", "adjacent") and card_type != "unit":
        raise TextError(target.wording, f'a {card_type} is not a unit; use "your hero" or "your units"')


def _check_numbers(sentence: Sentence) -> None:
    match sentence.effect:
        case GiveStats(this_turn=True, health=health) if health:
            raise TextError("this turn", "only Attack can change for one turn, as in +2/+0")
        case Burn(stacks=0):
            raise TextError("0", "expected a number above 0")
        case AddToHand(count=count) if count > MAX_CARDS_ADDED:
            raise TextError(str(count), f"one sentence adds at most {MAX_CARDS_ADDED} cards")


def _check_hand(sentence: Sentence, ability: Ability) -> None:
    """Text may not promise "your hand" for a unit that could be the enemy's."""
    if not isinstance(effect := sentence.effect, Return) or not effect.says_your_hand:
        return
    meant = effect.target
    if meant.pick in ("it", "beside_it") and ability.choice:
        meant = ability.choice
    elif meant.pick == "subject" and ability.watch:
        meant = ability.watch.subject
    if meant.pick not in ("self", "adjacent") and meant.who.side != "friendly":
        raise TextError("your hand", "that unit may be the enemy's; write \"its owner's hand\"")


def _check_passive(passive: Passive, card_type: CardType) -> None:
    if isinstance(passive, CostChange):
        return
    target = passive.target
    _check_unit_only(target, card_type)
    # A Passive that read what Passives change could switch itself on and off.
    if target.who.stats or target.who.status == "damaged":
        raise TextError(
            target.wording, "a Passive cannot depend on Attack or Health; a status or keyword can stand there"
        )
    if isinstance(passive, KeywordAura) and target.who.keyword:
        raise TextError(target.wording, "a Passive that gives a keyword cannot depend on one; a status can stand there")
    if isinstance(passive, KeywordAura) and passive.keyword == "stealth":
        raise TextError("Stealth", 'a Passive can give "Guard" or "Haste"')
    if isinstance(passive, StatAura) and passive.health < 0:
        raise TextError(f"{passive.attack:+}/{passive.health:+}", "a Passive never lowers Health; write +0 or more")
