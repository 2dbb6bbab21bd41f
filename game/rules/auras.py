"""What Passives give to characters and Weapons (R25, R44)."""

from game.rules.abilities import Ability, Keyword
from game.rules.characters import regrant, rekey, restate
from game.rules.descriptions import Trait
from game.rules.resolution import Resolution
from game.rules.standing import Holders, covered, covered_seats, strength
from game.rules.state import NO_KEYWORDS, NO_TRAITS, SEATS, State, Unit
from game.rules.traits import retrait
from game.rules.zones import change_weapon


def refresh(run: Resolution, holders: Holders, fickle: bool) -> bool:
    """Whether a unit lost Health that Passives gave it. `fickle` Passives are read from a state without any."""
    state, reader = run.state, run
    units = state.players[0].units + state.players[1].units
    if fickle:
        reader = Resolution(_without_auras(state))
        twins = {unit.uid: unit for player in reader.state.players for unit in player.units}
        holders = [(twins.get(source.uid, source), seat) for source, seat in holders]
    # Keywords go first, since another Passive may ask for them.
    _refresh_keywords(run, reader, holders, units)
    if fickle:
        for unit in units:
            twins[unit.uid].keywords = unit.keywords
    if state.intricate:
        _refresh_traits(run, reader, holders, units)
        _refresh_abilities(run, reader, holders, units)
        _refresh_weapons(run, reader, holders)
    return _refresh_stats(run, reader, holders, units)


def _without_auras(state: State) -> State:
    """A Passive that read what Passives give could switch itself on and off."""
    bare = state.clone()
    for player in bare.players:
        if player.weapon:
            player.hero.attack = max(0, player.weapon.attack - player.weapon.below_zero - player.weapon_aura)
        for unit in player.units:
            unit.attack, unit.keywords, unit.abilities = max(0, unit.own_attack), unit.own_keywords, unit.own_abilities
            unit.health -= unit.aura_health
            unit.max_health -= unit.aura_health
    return bare


def _refresh_keywords(run: Resolution, reader: Resolution, holders: Holders, units: list[Unit]) -> None:
    granted: dict[int, frozenset[Keyword]] = {}
    for source, seat in holders:
        for aura in source.card.keyword_auras:
            if strength(reader, aura, source, seat):
                for each in covered(reader, aura.target, source, seat):
                    granted[each.uid] = granted.get(each.uid, NO_KEYWORDS) | {aura.keyword}
    for unit in units:
        if not granted and not unit.aura_keywords:
            continue
        keywords = granted.get(unit.uid, NO_KEYWORDS)
        if unit.exposed:
            keywords -= {"stealth"}
        if keywords != unit.aura_keywords:
            unit.aura_keywords = keywords
            rekey(run, None, unit)


def _refresh_stats(run: Resolution, reader: Resolution, holders: Holders, units: list[Unit]) -> bool:
    totals: dict[int, tuple[int, int]] = {}
    for source, seat in holders:
        for aura in source.card.stat_auras:
            if times := 1 if reader is run else strength(reader, aura, source, seat):
                for each in covered(reader, aura.target, source, seat):
                    attack, health = totals.get(each.uid, (0, 0))
                    totals[each.uid] = (attack + aura.attack * times, health + aura.health * times)
    fell = False
    for unit in units:
        attack, health = totals.get(unit.uid, (0, 0))
        if attack != unit.aura_attack or health != unit.aura_health:
            fell |= health < unit.aura_health
            change = _health_change(unit, health)
            unit.aura_attack, unit.aura_health = attack, health
            restate(run, None, unit, change)
    return fell


def _health_change(unit: Unit, total: int) -> int:
    """Losing a bonus only caps Health, but the part of the total that is below 0 takes Health away."""
    before = unit.aura_health
    if total >= before:
        return total - before
    if total < 0 and unit.own_health + total <= 0:
        return -unit.health
    return min(0, total) - min(0, before)


def _refresh_traits(run: Resolution, reader: Resolution, holders: Holders, units: list[Unit]) -> None:
    granted: dict[int, frozenset[Trait]] = {}
    for source, seat in holders:
        for aura in source.card.trait_auras:
            if strength(reader, aura, source, seat):
                for each in covered(reader, aura.target, source, seat):
                    granted[each.uid] = granted.get(each.uid, NO_TRAITS) | {aura.trait}
    for character in (run.state.players[0].hero, run.state.players[1].hero, *units):
        if (traits := granted.get(character.uid, NO_TRAITS)) != character.aura_traits:
            character.aura_traits = traits
            retrait(run, None, character)


def _refresh_abilities(run: Resolution, reader: Resolution, holders: Holders, units: list[Unit]) -> None:
    granted: dict[int, tuple[Ability, ...]] = {}
    # By uid, since the order of the holders changes with the turn.
    for source, seat in sorted((pair for pair in holders if pair[0].card.ability_auras), key=lambda pair: pair[0].uid):
        for aura in source.card.ability_auras:
            if strength(reader, aura, source, seat):
                for each in covered(reader, aura.target, source, seat):
                    granted[each.uid] = (*granted.get(each.uid, ()), aura.ability)
    for unit in units:
        if (abilities := granted.get(unit.uid, ())) != unit.aura_abilities:
            unit.aura_abilities = abilities
            regrant(run, None, unit)


def _refresh_weapons(run: Resolution, reader: Resolution, holders: Holders) -> None:
    totals = [0, 0]
    for source, seat in holders:
        for aura in source.card.weapon_auras:
            for wielder in covered_seats(aura.side, source, seat):
                totals[wielder] += aura.attack * strength(reader, aura, source, seat)
    for seat in SEATS:
        player = run.state.players[seat]
        if player.weapon and totals[seat] != player.weapon_aura:
            change_weapon(run, None, seat, totals[seat] - player.weapon_aura, 0)
            player.weapon_aura = totals[seat]
