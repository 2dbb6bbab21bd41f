"""What a card's text is worth, read from its parsed effects. The unit is about one point of Attack or Health."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from game.rules import abilities
from game.rules.abilities import Ability, Aimed, Effect, Moment, Passive, Target, Watch
from game.rules.cards import Card

_CARD: Final = 2.5
_AETHER: Final = 0.7
_HERO_HEALTH: Final = 0.5
_USUAL_ROW: Final = 2
_USUAL_COUNT: Final = 2
_ODDS_OF_A_CONDITION: Final = 0.5
_FIRINGS_A_TURN: Final[dict[Moment, float]] = {
    "turn_starts": 0.8, "turn_ends": 1.0, "draws": 1.0, "plays_card": 1.3, "plays_unit": 1.0, "enters": 1.2,
    "attacks": 0.9, "dies": 0.7, "damaged": 0.8, "plays_weapon": 0.2, "plays_relic": 0.05, "plays_world": 0.05,
}  # fmt: skip
_FIRINGS_OTHERWISE: Final = 0.5


class Worth(Struct):
    """A sum that depends on the board: a flat part, and a part for each friendly, enemy and adjacent unit."""

    flat: float = 0.0
    friend: float = 0.0
    enemy: float = 0.0
    neighbour: float = 0.0

    def given(self, friends: float, enemies: float, neighbours: float = 0) -> float:
        return self.flat + self.friend * friends + self.enemy * enemies + self.neighbour * neighbours

    def usually(self) -> float:
        return self.given(_USUAL_ROW, _USUAL_ROW, 1)


class Appraisal(Struct, frozen=True):
    on_play: float
    on_death: float
    ability: float  # of one use, less its Aether
    each_turn: Worth  # triggers and Passives
    minds_neighbours: bool
    helps_friends: bool  # on play, so it is best played after them


@lru_cache(maxsize=4096)
def appraise(card: Card) -> Appraisal:
    on_play, on_death, activated, each_turn = Worth(), Worth(), Worth(), Worth()
    for ability in card.script.abilities:
        if ability.heading == "on_death":
            _add_ability(on_death, ability, 1)
        elif ability.watch:
            _add_ability(each_turn, ability, _firings(ability.watch))
        else:
            _add_ability(on_play if ability.heading == "on_play" else activated, ability, 1)
    for passive in card.passives:
        _add_passive(each_turn, passive)
    ability_cost = card.activated.cost if card.activated else 0
    return Appraisal(
        on_play=on_play.usually(),
        on_death=on_death.usually(),
        ability=max(activated.usually() - ability_cost * _AETHER, activated.usually() / 4, 0),
        each_turn=each_turn,
        minds_neighbours=any(target.pick in ("adjacent", "beside_it") for target in _targets(card)),
        helps_friends=on_play.friend > 0 or on_play.neighbour > 0 or _chooses_a_friend(card.on_play),
    )


def _targets(card: Card) -> list[Target]:
    effects = [sentence.effect for ability in card.script.abilities for sentence in ability.sentences]
    auras = [passive.target for passive in card.passives if not isinstance(passive, abilities.CostChange)]
    return auras + [effect.target for effect in effects if isinstance(effect, Aimed)]


def _chooses_a_friend(ability: Ability | None) -> bool:
    return bool(ability and ability.choice and ability.choice.who.side == "friendly")


def _firings(watch: Watch) -> float:
    rate = _FIRINGS_A_TURN.get(watch.moment, _FIRINGS_OTHERWISE)
    return rate * _ODDS_OF_A_CONDITION if _is_narrowed(watch.subject) else rate


def _is_narrowed(target: Target) -> bool:
    return bool(target.who.status or target.who.keyword or target.who.stats)


def _add_ability(worth: Worth, ability: Ability, firings: float) -> None:
    for sentence in ability.sentences:
        times = firings * (_USUAL_COUNT if sentence.times else 1) * (_ODDS_OF_A_CONDITION if sentence.condition else 1)
        if not isinstance(effect := sentence.effect, Aimed):
            worth.flat += times * _gain(effect)
            continue
        target = effect.target
        if target.pick == "it" and ability.choice:
            target = ability.choice
        elif target.pick == "subject" and ability.watch:
            target = Target("random", ability.watch.subject.who)
        _spread(worth, target, times * _benefit(effect))


def _add_passive(worth: Worth, passive: Passive) -> None:
    """What an aura gives now is already in the units' stats; this is what it will give to later ones."""
    match passive:
        case abilities.StatAura():
            _spread(worth, passive.target, 0.25 * (passive.attack + passive.health))
        case abilities.KeywordAura():
            _spread(worth, passive.target, 0.5 if passive.keyword == "haste" else 0.2)
        case abilities.CostChange():
            purchases = 1.3 if passive.of in ("card", "unit") else 0.4
            worth.flat += purchases * _AETHER * (-passive.change if passive.side == "friendly" else passive.change)


def _spread(worth: Worth, target: Target, benefit: float) -> None:
    """Add an effect that does each character it reaches `benefit` of good, or of harm if that is negative."""
    who = target.who
    if _is_narrowed(target):
        benefit *= _ODDS_OF_A_CONDITION
    friends, enemies = who.side != "enemy", who.side != "friendly"
    match target.pick:
        case "self":
            worth.flat += benefit
        case "adjacent":
            worth.neighbour += benefit
        case "defender":
            worth.flat -= 0.6 * benefit
        case "chosen" | "beside_it":
            worth.flat += abs(benefit) if friends and enemies else benefit * (friends - enemies)
        case "all":
            worth.flat += who.heroes * _HERO_HEALTH * benefit * (friends - enemies)
            worth.friend += who.units * friends * benefit
            worth.enemy -= who.units * enemies * benefit
        case _:
            worth.flat += (0.8 if who.units else _HERO_HEALTH) * benefit * (friends - enemies)


def _benefit(effect: Aimed) -> float:
    match effect:
        case abilities.Damage():
            return -1.1 * min(effect.amount, 10)
        case abilities.Heal():
            return 0.5 * min(effect.amount, 6)
        case abilities.Burn():
            return -1.6 * min(effect.stacks, 5)
        case abilities.GiveStats():
            return (0.4 if effect.this_turn else 1) * (effect.attack + effect.health)
        case abilities.GiveKeyword():
            return 0.8
        case abilities.Destroy():
            return -4.5
        case abilities.Void():
            return -2.5
        case abilities.Return():
            return -2.5 if effect.target.who.side == "enemy" or effect.target.pick == "defender" else 0.5
        case _:  # Freeze and Silence
            return -1.5


def _gain(effect: Effect) -> float:
    match effect:
        case abilities.Draw() | abilities.AddToHand():
            return _CARD * min(effect.count, 4)
        case abilities.Summon():
            return min(effect.count, 3) * (effect.ref.card.attack + effect.ref.card.health)
        case abilities.GainAether():
            return _AETHER * min(effect.amount, 5)
        case abilities.GiveWeapon():
            return 0.6 * (effect.attack + effect.durability)
        case _:
            return 0
