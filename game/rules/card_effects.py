"""Effects on cards that are not in play (R41-R43)."""

from typing import Final, Literal

from msgspec.structs import replace

from game.rules import abilities as a
from game.rules import zones
from game.rules.act import Act
from game.rules.asking import DONE, ask
from game.rules.cards import Card
from game.rules.chance import roll
from game.rules.counting import note_check
from game.rules.descriptions import Stored
from game.rules.events import CardAdded, CardDrawn, CardMoved, CardsShown, Destination
from game.rules.finding import as_new, choose_card, find, in_zones, option_for, search, seen
from game.rules.limits import MAX_UNITS
from game.rules.pending import Found, Pending
from game.rules.prices import change_held
from game.rules.state import NO_CHANGES, SEATS, Changes, Deed, Piece, State, Unit

_PROMPTS: Final[dict[a.Place, str]] = {
    "hand": "Choose a card to take",
    "drawn": "Choose a card to draw",
    "play": "Choose a card to put into play",
    "deck": "Choose a card to shuffle in",
    "top": "Choose a card to put on top",
    "bottom": "Choose a card to put on the bottom",
    "fallen": "Choose a card to discard",
    "nowhere": "Choose a card to remove from the match",
    "shown": "Choose a card to show",
}


def move(act: Act, effect: a.Move) -> None:
    prompt = "Choose a card to copy" if effect.copy else _PROMPTS[effect.to]
    if isinstance(stored := effect.cards, Stored):
        cards, rest = search(act, stored, act.times, prompt)
        if stored.rest != "top":
            _transfer(act, rest, stored.rest, None)
    else:
        cards = find(act, effect.cards, act.times, prompt)
    seat = 1 - act.seat if effect.theirs else act.seat
    if effect.copy:
        cards = [replace(as_new(each), seat=seat) for each in cards]
    if effect.to == "shown":
        act.moved(_show(act, cards))
    elif effect.to == "play":
        act.moved([])
        for each in cards:
            _put_in_play(act, each, seat, effect)
    else:
        act.moved(_transfer(act, cards, effect.to, None if effect.to == "fallen" else seat))


def _show(act: Act, cards: list[Found]) -> list[Found]:
    for seat, zone in dict.fromkeys((each.seat, each.zone) for each in cards):
        there = [each.card.id for each in cards if (each.seat, each.zone) == (seat, zone)]
        act.run.events.append(CardsShown(act.run.step, act.source, seat, zone or "new", tuple(there)))
    return [seen(each, *SEATS) for each in cards]


def _take(act: Act, found: Found) -> Piece | Card | None:
    """Out of its zone, if it is still there."""
    player = act.run.state.players[found.seat]
    if not act.run.may_work():
        return None
    if found.zone == "hand":
        index = None if found.uid is None else player.hand_index(found.uid)
        return None if index is None else player.hand.pop(index)
    if found.zone == "fallen":
        if found.card not in player.fallen:
            return None
        zones.take_fallen(player, found.card)
    elif found.zone == "deck":
        if (place := _place_in_deck(act, player.deck, found)) is None:
            return None
        del player.deck[place]
    return found.card


def _place_in_deck(act: Act, deck: list[Card], found: Found) -> int | None:
    if found.card in deck:
        return deck.index(found.card) if found.from_bottom else len(deck) - 1 - deck[::-1].index(found.card)
    # A View's deck, or a guess at it, need not hold a card that a question showed.
    return len(deck) - 1 if deck and found not in act.pending.cards else None


def put_in_deck(state: State, seat: int, card: Card, where: Literal["deck", "top", "bottom"]) -> None:
    """Like any shuffle it uses the generator itself: a deck's order is a secret, not an outcome to walk."""
    player = state.players[seat]
    size = len(player.deck)
    player.deck.insert(size if where == "top" else 0 if where == "bottom" else roll(state, size + 1), card)


_OutOfPlay = Literal["hand", "drawn", "deck", "top", "bottom", "fallen", "nowhere"]


def _transfer(act: Act, cards: list[Found], to: _OutOfPlay, seat: int | None) -> list[Found]:
    """To that seat's place, or with None to each card's owner's. Gives them as they lie afterwards."""
    staying = ("hand", seat) if to in ("hand", "drawn") else None
    cards = [each for each in cards if (each.zone, each.seat) != staying and not each.zone == to == "fallen"]
    taken = [(each, thing) for each in cards if (thing := _take(act, each))]
    moved = []
    for found, thing in reversed(taken) if to == "top" else taken:
        receiver = found.seat if seat is None else seat
        if found.zone or not zones.has_too_many_cards(act.run.state.players[receiver]):
            if isinstance(thing, Piece):
                found = replace(found, card=thing.card)
            moved.append(_deliver(act, found, to, receiver))
    return moved


def _deliver(act: Act, found: Found, to: _OutOfPlay, seat: int) -> Found:
    run, card = act.run, found.card
    uid = found.uid if found.zone == "hand" else None
    if to in ("hand", "drawn"):
        piece = zones.to_hand(run, seat, card, uid)
        if to == "drawn" and (found.zone, found.seat) == ("deck", seat):
            run.events.append(CardDrawn(run.step, seat, piece.uid, card.id))
            seen_by = seen(found, seat).seen_by
        elif found.zone is None and found.seen_by == SEATS:
            run.events.append(CardAdded(run.step, seat, piece.uid, card.id, act.source))
            seen_by = SEATS
        else:
            seen_by = _tell(act, found, piece.uid, seat, "hand", (seat,))
        if to == "drawn":
            zones.note_draw(run, seat, piece)
        return zones.held(seat, piece, seen_by)
    if to == "fallen":
        run.state.players[seat].fallen += (card,)
        _tell(act, found, uid, seat, to, SEATS)
        if uid is not None:
            _note_discard(act, seat, Piece(uid, card))
        return Found(card, seat, "fallen")
    if to == "nowhere":
        return Found(card, seat, seen_by=_tell(act, found, uid, seat, to, SEATS))
    put_in_deck(run.state, seat, card, to)
    stays = (found.zone, found.seat) == ("deck", seat)
    return Found(card, seat, "deck", None, _tell(act, found, uid, seat, to, () if stays else (seat,)), to == "bottom")


def _tell(
    act: Act, found: Found, uid: int | None, seat: int, to: Destination, witnesses: tuple[int, ...]
) -> tuple[int, ...]:
    """Gives the seats that now know the card. Players always know what comes into their deck or leaves it."""
    run = act.run
    if witnesses and found.zone == "deck":
        witnesses += (found.seat,)
    seen_by, origin = seen(found, *witnesses).seen_by, found.zone or "new"
    news = run.state.active in seen_by and run.state.active not in found.seen_by
    run.events.append(CardMoved(run.step, act.source, found.card.id, uid, found.seat, origin, seat, to, seen_by, news))
    return seen_by


def _note_discard(act: Act, seat: int, piece: Piece) -> None:
    run, found = act.run, Found(piece.card, seat, "fallen")
    run.state.deeds += (Deed("discarded", seat, piece.card),)
    for ability in piece.card.on_discard:
        run.queue.append(Pending(ability, piece, seat, cards=(found,), sure=True))
    run.notice("discards", run.state.players[seat].hero, card=found)


def _put_in_play(act: Act, found: Found, seat: int, effect: a.Move) -> None:
    """With no room, it stays where it is."""
    state = act.run.state
    player, card = state.players[seat], found.card
    if card.type == "unit":
        act.single_out(())
        if len(player.units) >= MAX_UNITS:
            return
    if (card.type == "relic" and player.relic and not state.rules.replace_relic) or not (thing := _take(act, found)):
        return
    piece = thing if isinstance(thing, Piece) else Piece(state.new_uid(), card)
    changes = piece.changes or NO_CHANGES
    attack = changes.attack if effect.attack is None else effect.attack - card.attack
    health = changes.health if effect.health is None else effect.health - (card.health or card.durability)
    if found.zone or found.seen_by != SEATS:
        _tell(act, found, piece.uid, seat, "play", SEATS)
    piece = Piece(piece.uid, card, changes=Changes(0, attack, health))
    arrived = zones.put_in_play(act.run, act.source, seat, piece, len(player.units), "summoned")
    act.moved([Found(card, seat)])
    if isinstance(arrived, Unit):
        act.single_out((arrived,))


def scry(act: Act, effect: a.Scry) -> None:
    """A player who cannot be asked leaves the cards as they are, which is as good as any order that chance picks."""
    if not act.may_ask:
        return

    def look() -> tuple[Found, ...]:
        note_check(act.run, act.source, act.seat, "deck")
        top = in_zones(act.run.state, Stored("deck", "all", among=max(1, effect.count * act.times)), act.seat)
        return tuple(seen(each, act.seat) for each in top)

    left = list(act.settled(look))
    picked: list[Found] = []
    while left:
        if effect.reorder:
            prompt = "Choose the next card from the top" if picked else "Choose the top card"
            picked.append(choose_card(act, left, prompt, news=not picked))
        else:
            options = [*map(option_for, left), DONE]
            index = ask(act, "Choose a card to put on the bottom, if any", options, secret=True, news=not picked)
            if index == len(left):
                break
            picked.append(left[index])
        left.remove(picked[-1])
    if not effect.reorder:
        _transfer(act, picked, "bottom", act.seat)
    act.moved(_transfer(act, picked if effect.reorder else left, "top", act.seat))


def change(act: Act, effect: a.ChangeCards) -> None:
    run, times, changed = act.run, act.times, []
    for found in find(act, effect.cards):
        player = run.state.players[found.seat]
        index = player.hand_index(found.uid) if found.zone == "hand" and found.uid is not None else None
        if index is None or not run.may_work():
            continue
        piece = player.hand[index]
        old, has_stats = piece.changes or NO_CHANGES, piece.card.type in ("unit", "weapon")
        new = replace(
            old,
            cost=effect.cost * times + (-piece.card.cost if effect.sets_cost else old.cost),
            attack=old.attack + effect.attack * times * has_stats,
            health=old.health + effect.health * times * has_stats,
        )
        change_held(run, act.source, found.seat, index, new)
        changed.append(found)
    act.moved(changed)
