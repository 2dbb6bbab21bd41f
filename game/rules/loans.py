"""What characters have only for a time, and taking it back (R39)."""

from typing import TypeGuard, get_args

from msgspec.structs import replace

from game.rules import zones
from game.rules.abilities import Ability, Keyword
from game.rules.act import Act
from game.rules.characters import restate, set_own_abilities, set_own_keywords
from game.rules.damage import doom
from game.rules.descriptions import Lasting, Trait
from game.rules.resolution import Resolution
from game.rules.state import Character, Loan, Unit
from game.rules.traits import set_own_traits


def lend(
    act: Act,
    character: Character,
    lasting: Lasting,
    *,
    attack: int = 0,
    health: int = 0,
    gift: Keyword | Trait | Ability | None = None,
    home: int | None = None,
) -> None:
    """Notes what must be taken back, if anything."""
    if lasting == "always":
        return
    if lasting == "this_turn" and attack and not health and isinstance(character, Unit):
        character.turn_attack += attack
    elif attack or health or gift or home is not None:
        until = None if lasting == "this_turn" else act.pending.seat
        character.loans += (Loan(until, attack, health, gift, home),)
        act.run.state.intricate = True


def lend_word(act: Act, character: Character, lasting: Lasting, word: Keyword | Trait, *, had: bool) -> None:
    """What a character has for good is not taken from it when a loan of the same ends."""
    if lasting == "always":
        if character.loans:
            character.loans = tuple(loan for loan in character.loans if loan.gift != word)
    elif not had or any(loan.gift == word for loan in character.loans):
        lend(act, character, lasting, gift=word)


def forgive(unit: Unit, *, attack: bool, health: bool) -> None:
    """A stat that is set for good owes nothing to earlier changes."""
    if attack:
        unit.turn_attack = 0
    unit.loans = tuple(
        replace(loan, attack=0 if attack else loan.attack, health=0 if health else loan.health) for loan in unit.loans
    )


def call_in(run: Resolution, until: int | None) -> None:
    """Ends the loans that last to the start of that seat's turn, or with None to the end of this one."""
    active, waiting = run.state.players[run.state.active], run.state.players[1 - run.state.active]
    for character in (active.hero, *active.units, waiting.hero, *waiting.units):
        if due := [loan for loan in character.loans if loan.until == until]:
            character.loans = tuple(loan for loan in character.loans if loan.until != until)
            for loan in due:
                _take_back(run, character, loan)


def _take_back(run: Resolution, character: Character, loan: Loan) -> None:
    if loan.gift:
        _take_gift(run, character, loan.gift)
    elif not isinstance(character, Unit):
        zones.change_weapon(run, None, character.seat, -loan.attack, 0)
    elif loan.home is None:
        character.own_attack -= loan.attack
        character.own_health -= loan.health
        restate(run, None, character, max(0, -loan.health))
    elif not zones.change_sides(run, None, character):
        doom(run, character.uid, character)


def _take_gift(run: Resolution, character: Character, gift: Keyword | Trait | Ability) -> None:
    if isinstance(gift, Ability):
        assert isinstance(character, Unit)
        kept = list(character.own_abilities)
        kept.remove(gift)
        set_own_abilities(run, None, character, tuple(kept))
    elif any(loan.gift == gift for loan in character.loans):
        return
    elif _is_keyword(gift):
        assert isinstance(character, Unit)
        set_own_keywords(run, None, character, character.own_keywords - {gift})
    else:
        set_own_traits(run, None, character, character.own_traits - {gift})


def _is_keyword(word: str) -> TypeGuard[Keyword]:
    return word in get_args(Keyword)
