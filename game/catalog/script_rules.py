"""The rules of the card language that its grammar does not express."""

from game.catalog.language.printing.nouns import HEADINGS
from game.catalog.language.problems import MisfitError
from game.catalog.language.scope import ABOUT_A_PLAYER, OTHER_PARTY
from game.catalog.problems import TextError, one_of
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Ability, Heading, Passive, Script, Sentence, Target
from game.rules.cards import CardType
from game.rules.descriptions import Stored
from game.rules.walking import parts, parts_of_type

MAX_CARDS_ADDED = 5
MAX_SENTENCES = 60

_ANYWHERE: tuple[Heading, ...] = ("on_play", "start_of_turn", "end_of_turn", "when", "ability", "on_draw", "on_discard")
_ALLOWED: dict[CardType, tuple[Heading, ...]] = {
    "unit": (*_ANYWHERE, "on_attack", "on_death"),
    "weapon": (*_ANYWHERE, "on_attack", "on_death"),
    "relic": _ANYWHERE,
    "world": _ANYWHERE,
}
_NO_ONE_THERE = {
    "defender": ("the defender", 'there is a defender only in On Attack; use "a random enemy" or "the enemy hero"'),
    "attacker": ("the attacker", 'there is an attacker only in a trigger such as "When this unit is attacked"'),
    "victim": ("the victim", 'there is a victim only in a trigger such as "When this unit deals damage"'),
    "dealer": ("killer", 'there is a killer or a source of damage only in On Death or "When ... takes damage"'),
}


def check_script(script: Script, card_type: CardType) -> None:
    """Raises TextError."""
    try:
        check_fit(script, card_type)
    except MisfitError as misfit:
        raise TextError(misfit.phrase, misfit.reason) from misfit


def check_fit(script: Script, card_type: CardType) -> None:
    """Raises MisfitError."""
    if card_type != "unit" and (script.keywords or script.echo):
        keyword = min(script.keywords, default="echo").title()
        raise MisfitError(keyword, f"only a unit can have {keyword}", impossible=True)
    if len(parts_of_type(script, Sentence)) > MAX_SENTENCES:
        raise MisfitError("", f"a card has at most {MAX_SENTENCES} effects")
    headings = [ability.heading for ability in script.abilities]
    for ability in script.abilities:
        printed = HEADINGS[ability.heading]
        if ability.heading not in _ALLOWED[card_type]:
            allowed = one_of(["Passive", *(HEADINGS[each] for each in _ALLOWED[card_type])])
            raise MisfitError(printed, f"a {card_type} never attacks or dies; it may have {allowed}", impossible=True)
        if ability.heading in ("on_play", "ability") and headings.count(ability.heading) > 1:
            raise MisfitError(
                printed, f'a card has at most one {printed}; it can offer both by "Choose one: ...; or ..."'
            )
        _check_watch(ability, card_type)
        for sentence in a.flattened(ability.sentences):
            _check_targets(sentence, ability)
            _check_numbers(sentence)
            _check_hand(sentence, ability)
    for passive in script.passives:
        _check_passive(passive)


def _check_watch(ability: Ability, card_type: CardType) -> None:
    watched = {each.pick for each in parts_of_type(ability.watch, Target)}
    if card_type != "unit" and ("adjacent" in watched or ("self" in watched and card_type != "weapon")):
        raise MisfitError(
            "this unit", f'a {card_type} is not a unit; use "your hero" or "a friendly unit"', instead="your hero"
        )


def _check_targets(sentence: Sentence, ability: Ability) -> None:
    moment = ability.watch.moment if ability.watch else None
    effect = sentence.effect
    own = (
        effect.target if isinstance(effect, a.GiveAbility) else None if isinstance(effect, a.CompoundEffect) else effect
    )
    present = {OTHER_PARTY.get(moment)} if moment else set()
    if moment in ("attacks", "attacked", "has_attacked"):
        present |= {"attacker", "defender"}
    for target in parts_of_type((sentence.condition, sentence.times, own), Target):
        pick = target.pick.removeprefix("beside_")
        if pick in _NO_ONE_THERE and pick not in present:
            raise MisfitError(*_NO_ONE_THERE[pick], instead="a random enemy")
        if pick == "subject" and (moment is None or moment in ABOUT_A_PLAYER):
            raise MisfitError("that unit", 'only a "When ..." trigger about a character can speak of it so')
    if any(each.pick in ("chosen", "asked") for each in parts_of_type((sentence.condition, sentence.times), Target)):
        raise MisfitError("", 'a count cannot choose; begin with "Choose a unit." and then say "its"')


def _check_numbers(sentence: Sentence) -> None:
    match sentence.effect:
        case a.Burn(stacks=0) | a.Repeat(count=0) | a.Move(Stored(count=0)):
            raise MisfitError("0", "expected a number above 0", instead="2")
        case a.AddToHand(count=count) if count > MAX_CARDS_ADDED:
            raise MisfitError(
                str(count), f"one sentence adds at most {MAX_CARDS_ADDED} cards", instead=str(MAX_CARDS_ADDED)
            )
        case a.SetStats(health=0):
            raise MisfitError(
                "0", "Health cannot be set to 0, as that would get round the limit on Destroy", instead="1"
            )


def _check_hand(sentence: Sentence, ability: Ability) -> None:
    """Text may not promise "your hand" for a unit that could be the enemy's."""
    if not isinstance(effect := sentence.effect, a.Return) or not effect.says_your_hand:
        return
    meant = effect.target
    if meant.pick in ("it", "beside_it", "those"):
        picked = (
            each
            for each in parts_of_type(ability.sentences, Target)
            if each.pick in ("chosen", "asked", "random", "all")
        )
        meant = next((each for each in picked if each.who.units), Target("self"))
    elif meant.pick == "subject" and ability.watch:
        meant = ability.watch.subject
    if meant.pick not in ("self", "adjacent") and meant.who.side != "friendly":
        raise MisfitError(
            "your hand", "that unit may be the enemy's; write \"its owner's hand\"", instead="its owner's hand"
        )


def _check_passive(passive: Passive) -> None:
    read = (passive.condition, passive.times)
    if any(isinstance(each, c.Chance | c.Roll | c.ThatMuch | c.Excess | c.Did | c.Died) for each in parts(read)):
        raise MisfitError(
            "Passive",
            "a Passive holds all the time, so it cannot depend on chance or on what just happened",
            impossible=True,
        )
