"""What a card's text is worth, read from its parsed effects. The unit is about one point of Attack or Health."""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from game.cpu.valuing.effects import ability_worth
from game.cpu.valuing.odds import firings, odds
from game.cpu.valuing.passives import passive_worth
from game.cpu.valuing.worth import AETHER
from game.cpu.valuing.worth import Worth as Worth
from game.rules.abilities import Ability, CostChange, GiveTrait, Target, TraitAura
from game.rules.cards import Card
from game.rules.counts import Tally
from game.rules.walking import parts

_BY_PLACE: Final = ("adjacent", "beside_it", "beside_defender", "beside_subject", "opposite", "leftmost", "rightmost")
_ODDS_OF_A_DISCARD: Final = 0.25


class Appraisal(Struct, frozen=True):
    on_play: float
    on_death: float
    ability: float  # of one use, less its Aether
    each_turn: Worth  # triggers and Passives
    minds_neighbours: bool
    helps_friends: bool  # on play, so it is best played after them
    out_of_play: float = 0.0  # as it is drawn or discarded
    minds_deeds: bool = False  # counts what has been done this turn


@lru_cache(maxsize=4096)
def appraise(card: Card) -> Appraisal:
    on_play, on_death, activated, each_turn, out_of_play = Worth(), Worth(), Worth(), Worth(), Worth()
    for ability in card.script.abilities:
        worth = ability_worth(ability)
        if ability.heading == "on_death":
            on_death += worth
        elif ability.watch:
            each_turn += worth * firings(ability)
        elif ability.heading == "on_play":
            on_play += worth
        elif ability.heading == "ability":
            activated += worth * odds(ability.requires) * (0.5 if ability.once == "match" else 1)
        else:
            out_of_play += worth * (_ODDS_OF_A_DISCARD if ability.heading == "on_discard" else 1)
    ability_cost = card.activated.cost if card.activated else 0
    return Appraisal(
        on_play=on_play.usually(),
        on_death=on_death.usually(),
        ability=max(activated.usually() - ability_cost * AETHER, activated.usually() / 4, 0),
        each_turn=sum(map(passive_worth, card.passives), each_turn),
        minds_neighbours=any(map(_goes_by_place, parts(card.script))),
        helps_friends=on_play.friend > 0 or on_play.neighbour > 0 or _chooses_a_friend(card.on_play),
        out_of_play=out_of_play.usually(),
        minds_deeds=any(isinstance(part, Tally | CostChange) for part in parts(card.script)),
    )


def _goes_by_place(part: object) -> bool:
    if isinstance(part, GiveTrait | TraitAura):
        return part.trait == "cleaves"
    return isinstance(part, Target) and part.pick in _BY_PLACE


def _chooses_a_friend(ability: Ability | None) -> bool:
    return bool(ability and ability.choice and ability.choice.who.side == "friendly")
