"""Each event in words, before the cast has followed it. "" is for what goes without saying."""

from collections import Counter
from typing import assert_never

from game.catalog.problems import counted
from game.play.cast import Cast
from game.play.traits import TRAITS, in_order
from game.rules import events as ev
from game.rules.limits import ABILITIES_PER_ACTION
from game.rules.state import DRAW, NO_TRAITS, SEATS
from game.rules.view import UNKNOWN

WHEN = {
    "end_of_turn": "at the end of this turn",
    "your_next_turn": "at the start of {whose} next turn",
    "end_of_your_next_turn": "at the end of {whose} next turn",
}
_CAUSES = {"burn": " from Burn", "void": " from Void", "fatigue": " from fatigue"}
_PILES = ("deck", "hand", "fallen", "row")
_SPARED = {
    "immune": ", being immune",
    "shield": " by a shield",
    "armour": " by Armour",
    "passive": " by a Passive",
    "shelter": " by a protector",
}
_CURES = {"burn": "stopped Burning", "freeze": "thawed", "void": "was freed from Void"}


def narrate(cast: Cast, event: ev.AnyEvent) -> str:
    if isinstance(event, ev.TurnEvent):
        return _of_turn(cast, event)
    if isinstance(event, ev.PlayerEvent):
        return _of_player(cast, event)
    if isinstance(event, ev.CardEvent):
        return _of_card(cast, event)
    if isinstance(event, ev.InPlayEvent):
        return _of_play(cast, event)
    deed = _of_combat(event) if isinstance(event, ev.CombatEvent) else _of_status(cast, event)
    return deed and f"{cast.who(event.target)} {deed}"


def _of_turn(cast: Cast, event: ev.TurnEvent) -> str:
    match event:
        case ev.TurnStarted() | ev.MulliganOffered() | ev.PhaseChanged():
            return ""
        case ev.ChoiceOffered():
            cards = [cast.title(each.card) for each in event.options if each.card and event.news]
            return f"{cast.names[event.seat]} looked at {_listed(cards)}" if cards else ""
        case ev.ChoiceMade():
            return f"{'chance' if event.by_chance else cast.names[event.seat]} {_answer(cast, event.option)}"
        case ev.LoopCut():
            return f"after {ABILITIES_PER_ACTION} abilities in one action, the rest were dropped"
        case ev.Conceded():
            return f"{cast.names[event.seat]} conceded"
        case ev.GameEnded():
            return "the match was a draw" if event.winner == DRAW else f"{cast.names[event.winner]} won"
    assert_never(event)


def _answer(cast: Cast, option: ev.Offer) -> str:
    if option.character is not None:
        return f"chose {cast.who(option.character)}"
    if option.card:
        return "made a hidden choice" if option.card == UNKNOWN.id else f"chose {cast.title(option.card)}"
    return f"chose “{option.label.rstrip('.')}”"


def _of_player(cast: Cast, event: ev.PlayerEvent) -> str:
    match event:
        case ev.AetherChanged():
            way = {"gained": "rose", "lost": "" if cast.phase == "end" else "fell"}.get(event.cause)
            return f"{cast.whose(event.seat)} Aether {way} to {event.aether}" if way else ""
        case ev.PromiseEnded(what="discount"):
            return f"{cast.title(event.card)} no longer changes what {cast.whose(event.seat)} cards cost"
        case ev.PricesChanged() | ev.PromiseEnded():
            return ""
        case ev.RefillChanged():
            refills = ((event.next_refill, "next turn"), (event.every_refill, "every turn"))
            changes = [f"{abs(by)} {'more' if by > 0 else 'less'} Aether {when}" for by, when in refills if by]
            will = f"{cast.names[event.seat]} will have {_listed(changes or ['the usual Aether'])}"
            return "" if event.source is None else will
        case ev.Promised(what="discount"):
            return f"{cast.title(event.card)} changed what {cast.whose(event.seat)} cards will cost"
        case ev.Promised():
            return f"{cast.title(event.card)} will act {WHEN[event.what].format(whose=cast.whose(event.seat))}"
        case ev.SpareAetherTaken():
            return f"{cast.names[event.seat]} took the spare Aether"
        case ev.Fatigued():
            return f"{cast.whose(event.seat)} deck was empty"
        case ev.ChanceRolled():
            luck = "the chance came up" if event.result else "the chance did not come up"
            return {"chance": luck, "number": f"the roll was {event.result}", "cards": ""}[event.what]
    assert_never(event)


def _of_card(cast: Cast, event: ev.CardEvent) -> str:
    name, whose = cast.names[event.seat], cast.whose(event.seat)
    match event:
        case ev.CardDrawn():
            return f"{name} drew {cast.title(event.card)}"
        case ev.CardPutBack():
            return f"{name} put back {cast.title(event.card)}"
        case ev.CardAdded():
            return f"{cast.title(event.card)} was added to {whose} hand"
        case ev.CardMoved():
            return _of_move(cast, event)
        case ev.CardsShown():
            where = "" if event.zone == "new" else f" from {whose} {event.zone}"
            return f"both players saw {_listed([cast.title(card) for card in event.cards] or ['no card'])}{where}"
        case ev.HandCardChanged():
            return "" if event.source is None else _of_change(cast, event)
        case ev.CardPlayed() | ev.CardsChecked():
            return ""
    assert_never(event)


def _of_move(cast: Cast, event: ev.CardMoved) -> str:
    card, whose = cast.title(event.card), cast.whose(event.seat)
    place = event.origin if event.origin in _PILES else None
    origin = f" from {cast.whose(event.from_seat)} {place}" if place else ""
    match event.to:
        case "fallen" if event.origin == "hand":
            return f"{cast.names[event.from_seat]} discarded {card}"
        case "fallen":
            return f"{card} went{origin} to the fallen" if place else f"{card} was removed from play"
        case "hand":
            return f"{card} went{origin} to {whose} hand" if place else f"{card} was added to {whose} hand"
        case "deck":
            return f"{card}{origin} was shuffled into {whose} deck"
        case "top" | "bottom":
            return f"{card}{origin * (event.origin != 'deck')} went to the {event.to} of {whose} deck"
        case "play":
            return f"{card} came{origin} into play" if place else ""
        case "nowhere":
            return f"{card}{origin} left the match"
        case "transformed":
            return ""
    assert_never(event.to)


def _of_change(cast: Cast, event: ev.HandCardChanged) -> str:
    card, changes = cast.card(event.uid), event.changes
    cost, attack, health = (changes.cost, changes.attack, changes.health) if changes else (0, 0, 0)
    parts = [f"costs {max(0, card.cost + cost)}"] * bool(cost) + [f"has {attack:+}/{health:+}"] * bool(attack or health)
    return f"{card.name} in {cast.whose(event.seat)} hand now {_listed(parts or ['is as printed'])}"


def _of_play(cast: Cast, event: ev.InPlayEvent) -> str:
    match event:
        case ev.UnitEntered():
            return _of_arrival(cast, event)
        case ev.UnitDied():
            return f"{cast.who(event.uid)} died"
        case ev.UnitReturned():
            return f"{cast.who(event.uid)} returned to the hand"
        case ev.ControlChanged(source=None):
            return f"{cast.card(event.target).name} went back to {cast.whose(event.seat)} row"
        case ev.ControlChanged():
            return f"{cast.names[event.seat]} took control of {cast.who(event.target)}"
        case ev.WeaponChanged():
            became = f"{cast.whose(event.seat)} Weapon became {event.attack}/{event.durability}"
            return "" if event.source is None else became
        case ev.WeaponBroke():
            return f"{cast.whose(event.seat)} {cast.title(event.card)} broke"
        case ev.WeaponEquipped() | ev.RelicPlaced() | ev.WorldOpened():
            deed = f"was equipped by {cast.who(event.seat)}" if isinstance(event, ev.WeaponEquipped) else "was placed"
            return "" if event.uid == cast.last_played else f"{cast.title(event.card)} {deed}"
        case ev.AbilityStarted():
            return "" if event.heading in ("on_play", "echo") else f"{cast.title(event.card)} triggered"
        case ev.CountersChanged():
            change = counted(abs(event.change), counter_name(event.name))
            return f"{cast.who(event.uid)} {'gained' if event.change > 0 else 'lost'} {change}, and has {event.count}"
    assert_never(event)


def _of_arrival(cast: Cast, event: ev.UnitEntered) -> str:
    card = cast.title(event.card)
    match event.how:
        case "played":
            return ""
        case "summoned":
            return f"{cast.names[event.seat]} summoned {card}"
        case "echo":
            return f"{card} left a {event.attack}/{event.health} Echo"
        case "transformed":
            return f"{cast.whose(event.seat)} {cast.changeling.name if cast.changeling else 'unit'} turned into {card}"
        case "returned":
            return f"{cast.whose(event.seat)} {card} came back"
    assert_never(event.how)


def _of_combat(event: ev.CombatEvent) -> str:
    match event:
        case ev.AttackDeclared() | ev.Clashed():
            return ""
        case ev.ChancePicked():
            return "was picked at random"
        case ev.Damaged():
            return f"took {event.amount} damage{_CAUSES.get(event.cause, '')}"
        case ev.DamagePrevented():
            return f"was spared {event.amount} damage{_SPARED[event.by]}"
        case ev.ArmourChanged():
            return f"gained {event.change} Armour" if event.change > 0 else f"has {event.armour or 'no'} Armour left"
        case ev.Healed():
            return f"was healed for {event.amount}"
        case ev.Destroyed():
            return "was Destroyed"
        case ev.Readied():
            return "may attack again"
    assert_never(event)


def _of_status(cast: Cast, event: ev.StatusEvent) -> str:
    match event:
        case ev.StatsChanged() if event.target in SEATS:
            return f"now has {event.health} of {event.max_health} Health"
        case ev.StatsChanged():
            return f"became {event.attack}/{event.health}"
        case ev.KeywordsChanged():
            return f"now has {' and '.join(sorted(map(str.title, event.keywords))) or 'no keywords'}"
        case ev.TraitsChanged():
            had = cast.traits.get(event.target, NO_TRAITS)
            gained = [TRAITS[trait].gained for trait in in_order(event.traits - had)]
            return _listed(gained + [TRAITS[trait].lost for trait in in_order(had - event.traits)])
        case ev.AbilitiesChanged():
            before = cast.abilities.get(event.target, ())
            if len(event.abilities) > len(before):
                return f"gained {_listed(_quoted(event.abilities, before))}"
            return f"lost {_listed(_quoted(before, event.abilities))}"
        case ev.Burned():
            return "was Burned" + (f" ({event.stacks} stacks)" if event.stacks > 1 else "")
        case ev.BurnFaded():
            return "" if event.stacks else _CURES["burn"]
        case ev.FreezeFaded():
            return "" if event.turns else _CURES["freeze"]
        case ev.Frozen() | ev.Voided() | ev.Silenced():
            return f"was {type(event).__name__}"
        case ev.StatusRemoved():
            return _CURES[event.status]
    assert_never(event)


def counter_name(name: str) -> str:
    return f"{name} counter".strip()


def _quoted(wordings: tuple[str, ...], but: tuple[str, ...]) -> list[str]:
    return [f"“{each.rstrip('.')}”" for each in Counter(wordings) - Counter(but)]


def _listed(phrases: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))
