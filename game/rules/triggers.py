"""Which abilities a step sets off, in the order they queue (R27)."""

from typing import Final

from game.rules.abilities import Ability, Moment, Target, Watch
from game.rules.counting import onlooker
from game.rules.descriptions import ANY_CARD
from game.rules.pending import Found, Happening, Pending, Source
from game.rules.references import meant
from game.rules.resolution import InPlay as InPlay
from game.rules.resolution import Resolution
from game.rules.state import Character, Spent, State, Unit
from game.rules.targeting import abilities_of, compared, fixtures, qualifies

_TURN_ORDER: Final = (((0, 1), ((0,), (1,))), ((1, 0), ((1,), (0,))))
_PARTING: Final[frozenset[Moment]] = frozenset(
    ("deals_damage", "kills", "has_attacked", "leaves", "returned", "sacrificed", "weapon_breaks")
)
"""A card's trigger on these moments of its own resolves even if the card has left play."""
_ARRIVING: Final[frozenset[Moment]] = frozenset(("enters", "equips", "dies"))
"""The moments of its own that a card can see in the step in which it arrives."""


def speaking_cards(state: State) -> InPlay:
    """The cards in play that have a trigger or a Passive, in queue order."""
    seats, owners = _TURN_ORDER[state.active]
    found: InPlay = [(state.world, seats)] if state.world else []
    for owner in owners:
        player = state.players[owner[0]]
        if player.power or player.treasures:
            found += [(piece, owner) for piece in (player.power, *player.treasures) if piece]
        if player.relic:
            found.append((player.relic, owner))
        if player.weapon and player.weapon.card.speaks:
            found.append((player.weapon, owner))
        for unit in player.units:
            if (unit.card.speaks and not unit.silenced) or unit.abilities:
                found.append((unit, owner))
    return found


def triggers_of(source: Source) -> tuple[tuple[Watch, Ability], ...]:
    if isinstance(source, Unit) and source.abilities:
        return tuple((ability.watch, ability) for ability in abilities_of(source) if ability.watch)
    return source.card.triggers


def queue_triggers(run: Resolution, cards: InPlay) -> None:
    intricate, happened = run.state.intricate, run.happened
    for source, seats in cards:
        for watch, ability in triggers_of(source) if intricate else source.card.triggers:
            for happening in happened:
                if happening.moment != watch.moment:
                    continue
                if source.uid in run.arrived and not (watch.subject.pick == "self" and watch.moment in _ARRIVING):
                    continue
                subject = happening.subject
                for seat in seats:
                    if not _is_about(run, subject, watch.subject, source, seat):
                        continue
                    if not intricate or _details_fit(run, happening, watch, source, seat):
                        run.queue.append(
                            Pending(
                                ability, source, seat, None, subject,
                                happening.other, happening.cards, happening.amount, happening.excess,
                                watch.moment in _PARTING and subject.uid == _own_uid(source, seat),
                            )
                        )  # fmt: skip
                    break


def _is_about(run: Resolution, subject: Character, watched: Target, source: Source, seat: int) -> bool:
    if watched.pick == "all" and not watched.who.versus:
        fits = qualifies(subject, watched.who, seat, source.uid)
    elif watched.pick == "self":
        fits = subject.uid == (source.uid if type(source) is Unit else seat)
    elif watched.pick in ("adjacent", "opposite"):
        if isinstance(subject, Unit) and subject.gone and watched.pick == "adjacent":
            fits = source.uid in subject.last_neighbours and qualifies(subject, watched.who, seat, source.uid)
        else:
            fits = any(each.uid == subject.uid for each in meant(run, onlooker(source, seat), watched, seat))
    else:
        fits = qualifies(subject, compared(run.state, watched.who, source, seat), seat, source.uid)
    return fits or (watched.plus is not None and _is_about(run, subject, watched.plus, source, seat))


def _own_uid(source: Source, seat: int) -> int:
    """A Weapon's On Attack is about its hero."""
    return source.uid if type(source) is Unit else seat


def _details_fit(run: Resolution, happening: Happening, watch: Watch, source: Source, seat: int) -> bool:
    if happening.subject.gone and watch.moment in ("survives", "has_attacked"):
        return False
    if watch.cause and watch.cause != happening.cause:
        return False
    if watch.other and not (happening.other and _is_about(run, happening.other, watch.other, source, seat)):
        return False
    if watch.moment == "weapon_breaks" and watch.subject.pick == "self" and source.card.type == "weapon":
        return happening.cards[0].uid == source.uid
    if watch.kind is ANY_CARD or watch.kind == ANY_CARD:
        return True
    about = happening.cards[0] if happening.cards else happening.subject
    return isinstance(about, Found | Unit) and watch.kind.fits(about.card)


def still_waits(state: State, pending: Pending) -> bool:
    """False once the card has been Silenced or, On Death aside, has left play."""
    source = pending.source
    if pending.extra:
        return True
    if pending.ability.once and pending.ability.watch and spending(pending) in state.spent:
        return False
    if type(source) is Unit:
        if source.silenced and pending.ability not in source.abilities:
            return False
        return not source.gone or pending.sure or pending.ability.heading == "on_death"
    if pending.sure or source is state.players[pending.seat].relic or source is state.world:
        return True
    return any(piece.uid == source.uid for piece in fixtures(state, pending.seat))


def spending(pending: Pending) -> Spent:
    source = pending.source
    return Spent(source.uid, pending.seat if source.card.type == "world" else None, pending.ability)
