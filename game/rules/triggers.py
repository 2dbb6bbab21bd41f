"""Which abilities a step sets off, in the order they queue (R27)."""

from game.rules.abilities import Target
from game.rules.resolution import Pending, Resolution, Source
from game.rules.state import Character, State, Unit
from game.rules.targeting import qualifies

InPlay = list[tuple[Source, tuple[int, ...]]]
"""Cards with the seats they call "you": a World belongs to both players (R10), the active one first."""


def speaking_cards(state: State) -> InPlay:
    """The cards in play that have a trigger or a Passive, in queue order."""
    seats = (state.active, 1 - state.active)
    found: InPlay = [(state.world, seats)] if state.world else []
    for seat in seats:
        player, owner = state.players[seat], (seat,)
        if player.relic:
            found.append((player.relic, owner))
        if player.weapon:
            found.append((player.weapon, owner))
        for unit in player.units:
            if unit.card.speaks and not unit.silenced:
                found.append((unit, owner))
    return found


def queue_triggers(run: Resolution, cards: InPlay) -> None:
    for source, seats in cards:
        if source.uid in run.arrived:
            continue
        for watch, ability in source.card.triggers:
            for moment, subject in run.happened:
                if moment != watch.moment:
                    continue
                for seat in seats:
                    if _is_about(subject, watch.subject, source, seat):
                        run.queue.append(Pending(ability, source, seat, None, subject))
                        break


def _is_about(subject: Character, watched: Target, source: Source, seat: int) -> bool:
    if watched.pick == "self":
        # A Weapon's On Attack is about its hero.
        return subject.uid == (source.uid if isinstance(source, Unit) else seat)
    return qualifies(subject, watched.who, seat, source.uid)


def still_waits(state: State, pending: Pending) -> bool:
    """False once the card has been Silenced or, On Death aside, has left play."""
    source = pending.source
    if isinstance(source, Unit):
        return not source.silenced and (not source.gone or pending.ability.heading == "on_death")
    player = state.players[pending.seat]
    weapon = player.weapon  # a new value after each change, so known by its uid
    return source is player.relic or source is state.world or (weapon is not None and weapon.uid == source.uid)
