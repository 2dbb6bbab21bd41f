"""What cards and Abilities cost (R2, R45).

`Player.prices` holds what is the same for every card of a type. The rest is worked out for each card in a hand.
"""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from game.rules import standing
from game.rules.abilities import CostChange
from game.rules.cards import CARD_TYPES, Card, is_uniform
from game.rules.events import HandCardChanged, PricesChanged, PromiseEnded
from game.rules.pending import Source
from game.rules.resolution import Resolution
from game.rules.standing import Holders, covered_seats, strength
from game.rules.state import NO_CHANGES, PRINTED_PRICES, SEATS, Changes, Piece, Prices, State, Voucher

_Particular = list[tuple[CostChange, int]]
"""Changes that depend on the card, each with what it comes to now."""


def refresh(run: Resolution, holders: Holders) -> None:
    changes: list[tuple[tuple[str, int], ...]] = [(), ()]
    for source, seat in holders:
        for change in source.card.uniform_cost_changes:
            for payer in covered_seats(change.side, source, seat):
                changes[payer] += ((change.of, change.change * strength(run, change, source, seat)),)
    for payer, player in enumerate(run.state.players):
        prices = _prices(changes[payer]) if changes[payer] else PRINTED_PRICES
        if prices is not player.prices and prices != player.prices:
            player.prices = prices
            run.events.append(PricesChanged(run.step, payer, prices))


@lru_cache(maxsize=1024)
def _prices(changes: tuple[tuple[str, int], ...]) -> Prices:
    totals: Counter[str] = Counter()
    for of, change in changes:
        for kind in CARD_TYPES if of == "card" else (of,):
            totals[kind] += change
    return Prices(**totals)


def refresh_hands(run: Resolution, holders: Holders) -> bool:
    """Whether a discount or a card in a hand needs this done after every step."""
    state, restless = run.state, False
    for seat, player in enumerate(state.players):
        particular = _particular(run, holders, seat)
        vouchers = [voucher for voucher in player.vouchers if voucher.first_turn <= state.turn]
        restless |= bool(player.vouchers)
        for index, piece in enumerate(player.hand):
            if particular or vouchers or piece.changes or piece.card.own_costs:
                restless |= bool(piece.card.own_costs)
                change = _standing_cost(run, seat, piece, particular, vouchers)
                change_held(run, None, seat, index, replace(piece.changes or NO_CHANGES, standing_cost=change))
    return restless


def change_held(run: Resolution, source: int | None, seat: int, index: int, changes: Changes) -> None:
    hand = run.state.players[seat].hand
    piece, kept = hand[index], None if changes == NO_CHANGES else changes
    if kept != piece.changes:
        hand[index] = Piece(piece.uid, piece.card, changes=kept)
        run.events.append(HandCardChanged(run.step, source, seat, piece.uid, kept))


def _particular(run: Resolution, holders: Holders, payer: int) -> _Particular:
    """Those with a floor come last, the highest floor first, so that the order of the cards does not matter."""
    found = [
        (change, change.change * strength(run, change, source, seat))
        for source, seat in holders
        for change in source.card.cost_changes
        if not is_uniform(change) and payer in covered_seats(change.side, source, seat)
        if not (change.first and _has_had_first(run.state, payer, change))
    ]
    return sorted(found, key=lambda pair: (pair[0].floor > 0 > pair[1], -pair[0].floor))


def _has_had_first(state: State, payer: int, change: CostChange) -> bool:
    what = "used" if change.of == "ability" else "played"
    return any(
        deed.what == what and deed.seat == payer and deed.card and _covers(change, deed.card, what == "used")
        for deed in state.deeds
    )


def _covers(change: CostChange, card: Card, ability: bool) -> bool:
    return change.of in (("ability",) if ability else ("card", card.type)) and change.kind.fits(card)


def _changed(cost: int, particular: _Particular, card: Card, *, ability: bool = False) -> int:
    for change, amount in particular:
        if _covers(change, card, ability):
            cost += max(amount, min(0, change.floor - cost)) if change.floor else amount
    return cost


def _standing_cost(run: Resolution, seat: int, piece: Piece, particular: _Particular, vouchers: list[Voucher]) -> int:
    card = piece.card
    known: int = card.cost + getattr(run.state.players[seat].prices, card.type) + (piece.changes or NO_CHANGES).cost
    cost = known + sum(own.change * strength(run, own, piece, seat) for own in card.own_costs)
    cost += sum(voucher.discount.change for voucher in vouchers if voucher.discount.kind.fits(card))
    return _changed(cost, particular, card) - known


def ability_cost(state: State, source: Source) -> int:
    """What the active player pays to use it."""
    card, prices = source.card, state.players[state.active].prices
    if not state.intricate or card.activated is None:
        return prices.of_ability(card)
    particular = _particular(Resolution(state), standing.holders(state), state.active)
    return max(0, _changed(card.activated.cost + prices.ability, particular, card, ability=True))


def redeem(run: Resolution, card: Card) -> None:
    """Playing a card uses up every discount for the next one of its kind."""
    turn = run.state.turn
    _end_vouchers(
        run,
        run.state.active,
        lambda voucher: not voucher.discount.every and voucher.first_turn <= turn and voucher.discount.kind.fits(card),
    )


def expire_vouchers(run: Resolution) -> None:
    turn = run.state.turn
    for seat in SEATS:
        _end_vouchers(run, seat, lambda voucher: voucher.last_turn is not None and voucher.last_turn < turn)


def _end_vouchers(run: Resolution, seat: int, ends: Callable[[Voucher], bool]) -> None:
    player = run.state.players[seat]
    run.events += [PromiseEnded(run.step, seat, each.card.id, "discount") for each in filter(ends, player.vouchers)]
    player.vouchers = tuple(each for each in player.vouchers if not ends(each))
