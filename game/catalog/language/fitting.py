"""What "this" and "all" come to on each type of card."""

from typing import TypeVar

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.problems import MisfitError
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Ability, Sentence, Watch
from game.rules.cards import CardType
from game.rules.descriptions import Printed, Target
from game.rules.walking import rewritten

T = TypeVar("T")
_GRANTING = (a.GiveAbility, a.AbilityAura)  # what they hand over is a unit's


def fitted(part: T, card_type: CardType) -> T:
    if card_type == "unit":
        return part
    part = rewritten(part, lambda each: _off_the_row(each, card_type), _GRANTING)
    return rewritten(part, _for_each_player, _GRANTING) if card_type == "world" else part


def _off_the_row(part: object, card_type: CardType) -> object:
    """The card's own stats are its Weapon's, and whatever else befalls a Weapon befalls its hero."""
    if isinstance(part, Ability) and part.heading == "on_death" and card_type == "weapon":
        return replace(part, watch=Watch("weapon_breaks", d.THIS))
    target = getattr(part, "target", None)
    if (
        not isinstance(target, Target)
        or isinstance(part, Printed)
        or target.pick not in ("self", "adjacent", "opposite")
    ):
        return part
    if target.pick == "self" and card_type != "unit":
        if isinstance(part, a.Destroy | a.Sacrifice):
            return a.Break(card_type)
        if isinstance(part, a.Send):
            return a.Move(Printed(d.THIS), part.to)
        if isinstance(part, a.Return):
            return a.Repeat((Sentence(a.Break(card_type)), Sentence(a.Move(Printed(d.THIS), "hand"))))
    if target.pick == "self" and card_type == "weapon" and (weapon_s := _of_a_weapon(part)):
        return weapon_s
    phrase = "this unit" if target.pick == "self" else "adjacent units"
    raise MisfitError(phrase, f'a {card_type} is not a unit; use "your hero" or "your units"', instead="your units")


def _of_a_weapon(part: object) -> object:
    match part:
        case a.GiveStats(_, attack, health):
            return a.GiveWeapon(attack, health, part.lasting)
        case a.StatAura(_, attack, 0):
            return a.WeaponAura("friendly", attack, condition=part.condition, times=part.times)
        case c.StatOf(_, "attack"):
            return c.Holding("weapon_attack")
        case c.Characters(target) if target.who.status == "spent":
            return c.Tally("hero_attacks")
        case a.GiveTrait() | a.TraitAura() | a.Adjust() | a.Ready() | a.Heal() | a.Damage():
            return replace(part, target=d.YOU)
    return None


def _for_each_player(part: object) -> object:
    """A World speaks to each player in turn, so what it says of everyone it says once, of "you"."""
    if isinstance(part, a.Standing):
        target = getattr(part, "target", None)
        if isinstance(target, Target) and target.pick == "all" and target.who.side == "any":
            return replace(part, target=replace(target, who=replace(target.who, side="friendly")))
        return replace(part, side="friendly") if getattr(part, "side", None) == "any" else part
    if isinstance(part, Ability) and part.watch and part.watch.subject == d.BOTH and part.watch.moment in _BY_A_PLAYER:
        heading = _BY_A_PLAYER[part.watch.moment]
        sentences = part.sentences if _names_an_owner(part.sentences) else rewritten(part.sentences, _owner_is_you)
        return replace(part, heading=heading, watch=replace(part.watch, subject=d.YOU), sentences=sentences)
    return part


_BY_A_PLAYER: dict[a.Moment, a.Heading] = {
    "turn_starts": "start_of_turn", "turn_ends": "end_of_turn", "draws": "when", "plays_card": "when",
    "plays_weapon": "when", "plays_relic": "when", "plays_world": "when", "uses_ability": "when", "discards": "when",
    "equips": "when",
}  # fmt: skip


def _names_an_owner(sentences: tuple[Sentence, ...]) -> bool:
    """Whether "its owner" could be some unit's, and not the player whose turn it is."""
    return any(
        isinstance(each.effect, a.Aimed)
        and each.effect.target.who.units
        and each.effect.target.pick != "owner"
        and each.actor != "owner"
        for each in list(a.flattened(sentences))[:-1]
    )


def _owner_is_you(part: object) -> object:
    if isinstance(part, Sentence) and part.actor == "owner":
        return replace(part, actor="you")
    return d.YOU if isinstance(part, Target) and part.pick == "owner" else part
