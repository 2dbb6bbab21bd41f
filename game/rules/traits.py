"""Changes to a character's traits."""

from game.rules.descriptions import Trait
from game.rules.events import TraitsChanged
from game.rules.resolution import Resolution
from game.rules.state import Character


def set_own_traits(run: Resolution, source: int | None, character: Character, traits: frozenset[Trait]) -> None:
    character.own_traits = traits
    retrait(run, source, character)


def lose_trait(run: Resolution, source: int | None, character: Character, trait: Trait) -> None:
    character.loans = tuple(loan for loan in character.loans if loan.gift != trait)
    set_own_traits(run, source, character, character.own_traits - {trait})


def retrait(run: Resolution, source: int | None, character: Character) -> None:
    before, traits = character.traits, character.own_traits | character.aura_traits
    if traits != before:
        character.traits, run.state.intricate = traits, True
        run.events.append(TraitsChanged(run.step, source, character.uid, traits))
        if "shield" in before - traits:
            run.notice("loses_shield", character)
