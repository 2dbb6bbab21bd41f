"""Moving cards between deck, hand and play, and the Aether that pays for it."""

from typing import Literal

from game.rules import events
from game.rules.cards import Card
from game.rules.characters import regrant, set_shown_stats
from game.rules.damage import damage
from game.rules.limits import MAX_CARDS, MAX_UNITS
from game.rules.pending import Found, Pending
from game.rules.resolution import Resolution
from game.rules.state import SEATS, Deed, Piece, Player, Unit, Weapon, new_unit
from game.rules.targeting import place_of
from game.rules.traits import set_own_traits


def set_aether(run: Resolution, seat: int, aether: int, cause: Literal["refill", "spent", "gained", "lost"]) -> None:
    player = run.state.players[seat]
    if aether != player.aether:
        player.aether = aether
        run.events.append(events.AetherChanged(run.step, seat, aether, cause))


def draw(run: Resolution, seat: int) -> None:
    """One card, or the fatigue that stands in for it (R5)."""
    player = run.state.players[seat]
    if player.deck:
        piece = to_hand(run, seat, player.deck.pop())
        run.events.append(events.CardDrawn(run.step, seat, piece.uid, piece.card.id))
        note_draw(run, seat, piece)
    elif not run.state.rules.no_fatigue:
        player.fatigue += 1
        run.events.append(events.Fatigued(run.step, seat, player.fatigue))
        damage(run, None, player.hero, player.fatigue, "fatigue")


def note_draw(run: Resolution, seat: int, piece: Piece) -> None:
    """A starting hand sets off no card's own On Draw, and counts towards nothing."""
    state, card = run.state, piece.card
    if not run.dealing:
        state.deeds += (Deed("drawn", seat, card),)
        for ability in card.on_draw:
            run.queue.append(Pending(ability, piece, seat, cards=(held(seat, piece, SEATS),), sure=True))
    if "draws" in state.watched:
        run.notice("draws", state.players[seat].hero, card=held(seat, piece))


def held(seat: int, piece: Piece, seen_by: tuple[int, ...] = ()) -> Found:
    return Found(piece.card, seat, "hand", piece.uid, seen_by or (seat,))


def has_too_many_cards(player: Player) -> bool:
    return len(player.hand) + len(player.deck) >= MAX_CARDS


def add_to_hand(run: Resolution, source: int, seat: int, card: Card) -> Piece:
    piece = to_hand(run, seat, card)
    run.events.append(events.CardAdded(run.step, seat, piece.uid, card.id, source))
    return piece


def to_hand(run: Resolution, seat: int, card: Card, uid: int | None = None) -> Piece:
    state = run.state
    piece = Piece(state.new_uid() if uid is None else uid, card)
    state.players[seat].hand.append(piece)
    if card.own_costs:
        state.restless = True
    return piece


def take_fallen(player: Player, card: Card) -> None:
    """The latest copy."""
    index = len(player.fallen) - 1 - player.fallen[::-1].index(card)
    player.fallen = player.fallen[:index] + player.fallen[index + 1 :]
    player.older_fallen -= index < player.older_fallen


def unit_from(piece: Piece, seat: int) -> Unit:
    """With the changes that it had in the hand, which leave it at least 0/1."""
    card, changes = piece.card, piece.changes
    if changes is None:
        return new_unit(piece.uid, seat, card, card.attack, card.health)
    return new_unit(piece.uid, seat, card, max(0, card.attack + changes.attack), max(1, card.health + changes.health))


def enter(run: Resolution, source: int, unit: Unit, place: int, how: events.Arrival) -> None:
    run.state.players[unit.seat].units.insert(place, unit)
    run.arrive(unit)
    run.events.append(
        events.UnitEntered(
            run.step, unit.seat, unit.uid, unit.card.id, place, unit.attack, unit.health, unit.keywords, how, source
        )
    )
    if unit.traits:
        run.state.intricate = True
        run.events.append(events.TraitsChanged(run.step, None, unit.uid, unit.traits))
    if unit.own_abilities:
        run.speakers_changed = True
        regrant(run, None, unit)
    if "enters" in run.state.watched and how != "transformed":
        run.notice("enters", unit)


def summon(run: Resolution, source: int, seat: int, card: Card, count: int) -> list[Unit]:
    row = run.state.players[seat].units
    before = len(row)
    for _ in range(min(count, MAX_UNITS - before)):
        enter(run, source, new_unit(run.state.new_uid(), seat, card, card.attack, card.health), len(row), "summoned")
    return row[before:]


def echo(run: Resolution, original: Unit, seat: int | None = None) -> list[Unit]:
    """R23. The copy keeps the card; only a played unit echoes, and it was not played."""
    seat = original.seat if seat is None else seat
    card = original.card
    if card.health <= 1 or len(run.state.players[seat].units) >= MAX_UNITS:
        return []
    copy = new_unit(run.state.new_uid(), seat, card, max(0, card.attack - 1), card.health - 1)
    enter(run, original.uid, copy, place_for_copy(run, original, seat), "echo")
    return [copy]


def place_for_copy(run: Resolution, original: Unit, seat: int) -> int:
    row = run.state.players[seat].units
    return len(row) if original.gone or original.seat != seat else place_of(row, original) + 1


def remove(run: Resolution, unit: Unit) -> None:
    row = run.state.players[unit.seat].units
    del row[place_of(row, unit)]
    unit.gone = True
    run.note_change(unit)


def depart(run: Resolution, unit: Unit) -> None:
    """Leaves play without dying."""
    remove(run, unit)
    if not unit.silenced or unit.abilities:
        run.departed += ((unit, (unit.seat,)),)
    run.notice("leaves", unit)


def bury(run: Resolution, unit: Unit) -> None:
    remove(run, unit)
    run.state.players[unit.seat].fallen += (unit.card,)
    run.state.deeds += (Deed("died", unit.seat, unit.card, unit.uid),)
    run.events.append(events.UnitDied(run.step, unit.seat, unit.uid, unit.card.id))


def bring_back(run: Resolution, dead: Unit, place: int) -> None:
    """As printed, with 1 Health, and without the trait that brought it back."""
    seat, card = dead.seat, dead.card
    unit = new_unit(run.state.new_uid(), seat, card, card.attack, card.health)
    unit.traits = unit.own_traits = unit.traits - {"returns"}
    take_fallen(run.state.players[seat], card)
    run.events.append(
        events.CardMoved(run.step, dead.uid, card.id, unit.uid, seat, "fallen", seat, "play", SEATS, False)
    )
    enter(run, dead.uid, unit, place, "returned")
    set_shown_stats(run, None, unit, unit.attack, 1, unit.max_health)


def return_to_hand(run: Resolution, unit: Unit) -> Piece:
    depart(run, unit)
    piece = to_hand(run, unit.seat, unit.card)
    run.events.append(events.UnitReturned(run.step, unit.seat, unit.uid, unit.card.id, piece.uid))
    run.notice("returned", unit, card=held(unit.seat, piece, SEATS))
    return piece


def change_sides(run: Resolution, source: int | None, unit: Unit) -> bool:
    """To the right end of the other row, if it has room."""
    old, new = run.state.players[unit.seat].units, run.state.players[1 - unit.seat].units
    if len(new) >= MAX_UNITS:
        return False
    new.append(old.pop(place_of(old, unit)))
    unit.seat = 1 - unit.seat
    unit.fresh, unit.attacked, unit.used_ability, unit.extra_attacks = True, False, False, 0
    unit.loans = tuple(loan for loan in unit.loans if loan.home is None)
    run.note_change(unit)
    run.events.append(events.ControlChanged(run.step, source, unit.uid, unit.seat, len(new) - 1))
    return True


def equip(run: Resolution, seat: int, piece: Piece) -> Weapon:
    player, card = run.state.players[seat], piece.card
    if player.weapon:
        break_weapon(run, seat, player.weapon)
    attack, durability = card.attack, card.durability
    if piece.changes:
        attack, durability = max(0, attack + piece.changes.attack), max(1, durability + piece.changes.health)
    player.weapon = Weapon(piece.uid, card, attack, durability)
    player.hero.attack = attack
    run.events.append(events.WeaponEquipped(run.step, seat, piece.uid, card.id, attack, durability))
    _arrive_for_hero(run, seat, piece)
    run.notice("equips", player.hero, card=Found(card, seat))
    return player.weapon


def _arrive_for_hero(run: Resolution, seat: int, piece: Piece) -> None:
    run.arrive(piece)
    if piece.card.entry_traits:
        hero = run.state.players[seat].hero
        set_own_traits(run, piece.uid, hero, hero.own_traits | piece.card.entry_traits)


def change_weapon(run: Resolution, source: int | None, seat: int, attack: int, durability: int) -> None:
    player = run.state.players[seat]
    if (old := player.weapon) is None:
        return
    total = old.attack - old.below_zero + attack
    weapon = Weapon(old.uid, old.card, max(0, total), max(0, old.durability + durability), max(0, -total))
    player.weapon = weapon
    player.hero.attack = weapon.attack
    run.events.append(events.WeaponChanged(run.step, seat, weapon.attack, weapon.durability, source, weapon.below_zero))
    if not weapon.durability:
        break_weapon(run, seat, weapon)


def break_weapon(run: Resolution, seat: int, weapon: Weapon) -> None:
    player = run.state.players[seat]
    hero = player.hero
    player.weapon = None
    hero.attack = player.weapon_aura = 0
    if hero.loans:
        hero.loans = tuple(loan for loan in hero.loans if loan.gift)
    player.fallen += (weapon.card,)
    run.note_change(weapon)
    run.departed += ((weapon, (seat,)),)
    run.events.append(events.WeaponBroke(run.step, seat, weapon.card.id))
    run.notice("weapon_breaks", hero, card=Found(weapon.card, seat, "fallen", weapon.uid))


def place_relic(run: Resolution, seat: int, piece: Piece) -> None:
    player = run.state.players[seat]
    if player.relic:
        player.fallen += (player.relic.card,)
        run.note_change(player.relic)
    player.relic = piece
    run.events.append(events.RelicPlaced(run.step, seat, piece.uid, piece.card.id))
    _arrive_for_hero(run, seat, piece)


def open_world(run: Resolution, piece: Piece) -> None:
    if run.state.world:
        run.note_change(run.state.world)
    run.state.world = piece
    run.arrive(piece)
    run.events.append(events.WorldOpened(run.step, piece.uid, piece.card.id))


def put_in_play(run: Resolution, source: int, seat: int, piece: Piece, place: int, how: events.Arrival) -> Unit | Piece:
    """There must be room for it."""
    card = piece.card
    if card.type == "unit":
        unit = unit_from(piece, seat)
        enter(run, source, unit, place, how)
        return unit
    if card.type == "weapon":
        return equip(run, seat, piece)
    if piece.changes:
        piece = Piece(piece.uid, card)
    if card.type == "relic":
        place_relic(run, seat, piece)
    else:
        open_world(run, piece)
    return piece
