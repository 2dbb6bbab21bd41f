"""The one table of keywords: how each is named, pictured, heard and explained, and how it is found in a script."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from game.rules import abilities as a
from game.rules.cards import Card
from game.rules.counts import Counters
from game.rules.descriptions import Trait
from game.rules.walking import parts

Sign = type[Struct] | str
"""What gives a keyword away in a parsed script: the class of a part, the value of a field, or a flag that is set."""
_FREE_TEXT = ("wording", "name", "tribe")  # fields that hold an author's own words


class KeywordRow(NamedTuple):
    label: str
    icon: str
    sound: str
    text: str
    signs: tuple[Sign, ...]
    bold: tuple[str, ...]  # its forms that running text sets in bold
    state: str = ""  # what a character is called while it holds
    on_hero: str = ""  # in place of `text`, where that is only true of a unit


KEYWORD_TABLE = {
    "guard": KeywordRow(
        "Guard", icon="guard", sound="guard", signs=("guard",), bold=("Guard",),
        text="Enemies must attack this first. Effects ignore it, and in Stealth it guards nothing.",
    ),
    "haste": KeywordRow(
        "Haste", icon="haste", sound="buff", signs=("haste",), bold=("Haste",),
        text="Can attack on the turn it enters play.",
    ),
    "stealth": KeywordRow(
        "Stealth", icon="stealth", sound="stealth", signs=("stealth", "loses_stealth"), bold=("Stealth",),
        text='Until it attacks, nobody can target it, not even its owner. "All" and "random" effects still reach it.',
    ),
    "echo": KeywordRow(
        "Echo", icon="echo", sound="echo", signs=(a.Echo, "echo", "echoes"), bold=("Echo",),
        text="When played, a copy with -1/-1 appears on its right. The copy has no On Play.",
    ),
    "burn": KeywordRow(
        "Burn", icon="burn", sound="burn", signs=(a.Burn, a.BurnStacks, "burn", "burning", "burned", "burn_turns"),
        bold=("Burn", "Burned", "Burning"), state="Burning",
        text="Takes 1 damage at the end of each of its owner's next two turns. "
        "Each further Burn adds 1 to the damage, and the two turns start again.",
    ),
    "freeze": KeywordRow(
        "Freeze", icon="freeze", sound="freeze", signs=(a.Freeze, "freeze", "frozen", "freeze_turns", "thaws"),
        bold=("Freeze", "Frozen"), state="Frozen",
        text="Cannot attack or use its Ability for one turn. A unit still strikes back.",
        on_hero="Cannot attack for one turn, even with a Weapon. Cards can still be played.",
    ),
    "void": KeywordRow(
        "Void", icon="void", sound="void", signs=(a.Void, "void", "voided"), bold=("Void", "Voided"), state="Voided",
        text="1 damage at the end of each of its owner's turns, for good. It does not stack.",
    ),
    "silence": KeywordRow(
        "Silence", icon="silence", sound="silence", signs=(a.Silence, "silenced"), bold=("Silence", "Silenced"),
        state="Silenced",
        text="Removes a unit's keywords and abilities for good. Stat changes, Burn, Void and Freeze stay.",
    ),
    "destroy": KeywordRow(
        "Destroy", icon="destroy", sound="destroy", signs=(a.Destroy,), bold=("Destroy",),
        text="Removes a unit at once, but only if it has 3 or less Health.",
    ),
    "summon": KeywordRow(
        "Summon", icon="summon", sound="summon", signs=(a.Summon,), bold=("Summon",),
        text="Puts a unit at the right of your row, if there is room. It has no On Play or Echo.",
    ),
    "heal": KeywordRow(
        "Heal", icon="heal", sound="heal", signs=(a.Heal, "healed", "healing"), bold=(),
        text="Restores Health up to the maximum. It cures no Burn, Void or Freeze.",
    ),
    "draw": KeywordRow(
        "Draw", icon="draw", sound="draw", signs=(a.Draw, "draws", "drawn"), bold=(),
        text="Takes the top card of your deck. An empty deck deals fatigue damage: 1, then 2, then 3.",
    ),
}  # fmt: skip


class MechanicRow(NamedTuple):
    """Cards print it as a plain sentence, so it is no keyword."""

    label: str
    icon: str
    text: str
    signs: tuple[Sign, ...]


MECHANIC_TABLE = {
    "armour": MechanicRow(
        "Armour", "armour", "Damage wears Armour away before it touches Health. It has no maximum, and stays.",
        (a.Armour, "armour", "gains_armour"),
    ),
    "shield": MechanicRow(
        "Shield", "shield", "Stops the next damage, however large, and is then used up. Shields do not stack.",
        ("shield", "shielded", "loses_shield"),
    ),
    "counters": MechanicRow(
        "Counters", "counter", "Marks kept on a card in play. They mean only what its text says, and leave with it.",
        (a.AddCounters, Counters),
    ),
    "sacrifice": MechanicRow(
        "Sacrifice", "skull", "Your own unit dies, whatever its Health.", (a.Sacrifice, "sacrificed"),
    ),
    "transform": MechanicRow(
        "Transform", "transform", "A new unit takes its place. The old one does not die, and passes nothing on.",
        (a.Transform,),
    ),
    "control": MechanicRow(
        "Take control", "stolen", "The unit moves to your row as it is, if there is room.", (a.TakeControl,),
    ),
    "fight": MechanicRow(
        "Fight", "attack", "Two units deal their Attack to each other. It is not an attack, so Guard does not matter.",
        (a.Fight,),
    ),
    "fallen": MechanicRow(
        "The fallen", "fallen", "Your cards that have died, broken or been discarded. Click a deck to see them.",
        ("fallen",),
    ),
}  # fmt: skip

TRAIT_ICONS: dict[Trait, str] = {
    "shield": "shield", "immune": "shield", "cannot_attack": "no-attack", "cannot_attack_heroes": "no-attack",
    "cannot_be_attacked": "ward", "deadly": "deadly", "attacks_twice": "twice", "returns": "reborn", "drains": "drain",
    "strikes_first": "on-attack", "ranged": "ranged", "cleaves": "cleave", "tramples": "trample", "rushes": "rush",
    "ignores_guard": "rush", "ignores_stealth": "eye", "elusive": "unseen", "shelters": "guard",
    "cannot_use_abilities": "lock", "cannot_be_burned": "ward", "cannot_be_frozen": "ward", "cannot_be_voided": "ward",
    "cannot_be_silenced": "ward", "cannot_be_destroyed": "ward", "cannot_be_healed": "ward",
}  # fmt: skip


def keywords_on(card: Card) -> list[str]:
    """The keywords that the card has, gives or asks about. Those of the cards it makes are their own."""
    signs = _signs_on(card)
    return [key for key, row in KEYWORD_TABLE.items() if not signs.isdisjoint(row.signs)]


def mechanics_on(card: Card) -> list[str]:
    signs = _signs_on(card)
    return [key for key, row in MECHANIC_TABLE.items() if not signs.isdisjoint(row.signs)]


def cards_named_by(card: Card) -> list[Card]:
    """The other cards that its text makes or mentions."""
    return [each for each in dict.fromkeys(ref.card for ref in card.refs) if each is not card]


@lru_cache(maxsize=4096)
def _signs_on(card: Card) -> frozenset[Sign]:
    return frozenset(sign for part in parts(card.script) if isinstance(part, Struct) for sign in _signs_of(part))


def _signs_of(part: Struct) -> Iterator[Sign]:
    yield type(part)
    for name, value in asdict(part).items():
        if value is True:
            yield name
        elif name not in _FREE_TEXT:
            values = value if isinstance(value, tuple | frozenset) else (value,)
            yield from (each for each in values if isinstance(each, str))
