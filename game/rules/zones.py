"""Moving cards between deck, hand and play, and the Aether that pays for it."""

from typing import Literal

from game.rules import events
from game.rules.cards import Card
from game.rules.characters import damage
from game.rules.limits import MAX_UNITS
from game.rules.resolution import Resolution
from game.rules.state import Piece, Unit, Weapon, new_unit
from game.rules.targeting import place_of


def set_aether(run: Resolution, seat: int, aether: int, cause: Literal["refill", "spent", "gained", "lost"]) -> None:
    player = run.state.players[seat]
    if aether != player.aether:
        player.aether = aether
        run.events.append(events.AetherChanged(run.step, seat, aether, cause))


def draw(run: Resolution, seat: int) -> None:
    """One card, or the fatigue that stands in for it (R5)."""
    player = run.state.players[seat]
    if player.deck:
        piece = _to_hand(run, seat, player.deck.pop())
        run.events.append(events.CardDrawn(run.step, seat, piece.uid, piece.card.id))
        run.notice("draws", player.hero)
    elif not run.state.rules.no_fatigue:
        player.fatigue += 1
        run.events.append(events.Fatigued(run.step, seat, player.fatigue))
        damage(run, None, player.hero, player.fatigue, "fatigue")


def add_to_hand(run: Resolution, source: int, seat: int, card: Card) -> None:
    run.events.append(events.CardAdded(run.step, seat, _to_hand(run, seat, card).uid, card.id, source))


def _to_hand(run: Resolution, seat: int, card: Card) -> Piece:
    piece = Piece(run.state.new_uid(), card)
    run.state.players[seat].hand.append(piece)
    return piece


def enter(run: Resolution, source: int, unit: Unit, place: int, how: events.Arrival) -> None:
    run.state.players[unit.seat].units.insert(place, unit)
    run.arrive(unit)
    run.events.append(
        events.UnitEntered(
            run.step, unit.seat, unit.uid, unit.card.id, place, unit.attack, unit.health, unit.keywords, how, source
        )
    )
    run.notice("enters", unit)


def summon(run: Resolution, source: int, seat: int, card: Card, count: int) -> None:
    row = run.state.players[seat].units
    for _ in range(min(count, MAX_UNITS - len(row))):
        enter(run, source, new_unit(run.state.new_uid(), seat, card, card.attack, card.health), len(row), "summoned")


def echo(run: Resolution, original: Unit) -> None:
    """R23. The copy keeps the card; only a played unit echoes, and it was not played."""
    card, row = original.card, run.state.players[original.seat].units
    if card.health > 1 and len(row) < MAX_UNITS:
        copy = new_unit(run.state.new_uid(), original.seat, card, max(0, card.attack - 1), card.health - 1)
        enter(run, original.uid, copy, place_of(row, original) + 1, "echo")


def _leave(run: Resolution, unit: Unit) -> None:
    row = run.state.players[unit.seat].units
    del row[place_of(row, unit)]
    unit.gone = True
    run.note_change(unit)


def bury(run: Resolution, unit: Unit) -> None:
    _leave(run, unit)
    run.state.players[unit.seat].fallen += (unit.card,)
    run.events.append(events.UnitDied(run.step, unit.seat, unit.uid, unit.card.id))
    run.notice("dies", unit)


def return_to_hand(run: Resolution, unit: Unit) -> None:
    _leave(run, unit)
    piece = _to_hand(run, unit.seat, unit.card)
    run.events.append(events.UnitReturned(run.step, unit.seat, unit.uid, unit.card.id, piece.uid))


def equip(run: Resolution, seat: int, piece: Piece) -> Weapon:
    player, card = run.state.players[seat], piece.card
    if player.weapon:
        _break_weapon(run, seat, player.weapon)
    player.weapon = Weapon(piece.uid, card, card.attack, card.durability)
    player.hero.attack = card.attack
    run.arrive(piece)
    run.events.append(events.WeaponEquipped(run.step, seat, piece.uid, card.id, card.attack, card.durability))
    return player.weapon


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
        _break_weapon(run, seat, weapon)


def _break_weapon(run: Resolution, seat: int, weapon: Weapon) -> None:
    player = run.state.players[seat]
    player.weapon = None
    player.hero.attack = 0
    player.fallen += (weapon.card,)
    run.note_change(weapon)
    run.events.append(events.WeaponBroke(run.step, seat, weapon.card.id))


def place_relic(run: Resolution, seat: int, piece: Piece) -> None:
    player = run.state.players[seat]
    if player.relic:
        player.fallen += (player.relic.card,)
        run.note_change(player.relic)
    player.relic = piece
    run.arrive(piece)
    run.events.append(events.RelicPlaced(run.step, seat, piece.uid, piece.card.id))


def open_world(run: Resolution, piece: Piece) -> None:
    if run.state.world:
        run.note_change(run.state.world)
    run.state.world = piece
    run.arrive(piece)
    run.events.append(events.WorldOpened(run.step, piece.uid, piece.card.id))
