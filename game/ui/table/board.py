"""The match as the screen shows it. Events alone move it, and once they have all played it equals the core."""

from typing import assert_never, cast

from msgspec import Struct, field
from msgspec.structs import replace

from game.catalog.library import Library
from game.rules import events as ev
from game.rules.cards import Card
from game.rules.state import (
    Phase,
    Piece,
    State,
    Weapon,
)
from game.ui.table.board_parts import Figure as Figure
from game.ui.table.board_parts import Promise, Question
from game.ui.table.board_parts import Side as Side


class Board(Struct):
    sides: tuple[Side, Side]
    world: Piece | None
    active: int
    phase: Phase
    winner: int | None
    question: Question | None = None
    counters: dict[tuple[int, str], int] = field(default_factory=dict)  # by uid and name

    @classmethod
    def of(cls, state: State) -> "Board":
        sides = (Side.of(state.players[0]), Side.of(state.players[1]))
        question = Question.of(state.choice) if state.choice and state.winner is None else None
        board = cls(sides, state.world, state.active, state.phase, state.winner, question)
        board.counters = {(uid, name): count for uid, name, count in state.counters}
        board._sweep_counters()
        for seat, side in enumerate(sides):
            side.promise(*(Promise(each.card, "discount") for each in state.players[seat].vouchers))
            side.promise(*(Promise(each.card, each.when) for each in state.delayed if each.seat == seat))
        return board

    @property
    def figures(self) -> dict[int, Figure]:
        return {each.uid: each for side in self.sides for each in (side.hero, *side.units)}

    @property
    def slotted(self) -> dict[int, Piece]:
        """The cards in play that are not units."""
        pieces = (self.world, *(piece for side in self.sides for piece in side.slotted))
        return {piece.uid: piece for piece in pieces if piece}

    def seat_of(self, uid: int) -> int | None:
        """Who controls a character or a card in play. The World is the active player's."""
        for seat, side in enumerate(self.sides):
            if uid in [seat, *(unit.uid for unit in side.units), *(piece.uid for piece in side.slotted)]:
                return seat
        return self.active if self.world and self.world.uid == uid else None

    def counters_on(self, uid: int) -> dict[str, int]:
        return {name: count for (holder, name), count in self.counters.items() if holder == uid}

    def apply(self, event: ev.Event, library: Library) -> None:
        event = cast(ev.AnyEvent, event)
        if isinstance(event, ev.TurnEvent):
            self._apply_to_turn(event, library)
        elif isinstance(event, ev.PlayerEvent):
            self._apply_to_player(event, library)
        elif isinstance(event, ev.CardEvent):
            self._apply_to_cards(event, library)
        elif isinstance(event, ev.InPlayEvent):
            self._apply_to_play(event, library)
            self._sweep_counters()
        elif isinstance(event, ev.CombatEvent):
            self._apply_blow(event)
        else:
            _apply_status(self.figures[event.target], event)

    def _apply_to_turn(self, event: ev.TurnEvent, library: Library) -> None:
        match event:
            case ev.TurnStarted():
                self.active, self.sides[event.seat].turns = event.seat, event.turns
            case ev.MulliganOffered():
                self.active = event.seat
            case ev.PhaseChanged():
                self.phase = event.phase
            case ev.ChoiceOffered():
                self.phase = "choose"
                self.question = Question(event.source, library[event.card], event.prompt, event.options)
            case ev.ChoiceMade():
                self.phase, self.question = event.phase, None
            case ev.GameEnded():
                self.winner, self.question = event.winner, None
            case ev.LoopCut() | ev.Conceded():
                pass
            case _:
                assert_never(event)

    def _apply_to_player(self, event: ev.PlayerEvent, library: Library) -> None:
        match event:
            case ev.AetherChanged():
                self.sides[event.seat].aether = event.aether
            case ev.PricesChanged():
                self.sides[event.seat].prices = event.prices
            case ev.RefillChanged():
                side = self.sides[event.seat]
                side.next_refill, side.every_refill = event.next_refill, event.every_refill
            case ev.Fatigued():
                self.sides[event.seat].fatigue = event.amount
            case ev.Promised():
                self.sides[event.seat].promise(Promise(library[event.card], event.what))
            case ev.PromiseEnded():
                self.sides[event.seat].keep(Promise(library[event.card], event.what))
            case ev.SpareAetherTaken():
                self.sides[event.seat].spare_aether = event.left
            case ev.ChanceRolled():
                pass
            case _:
                assert_never(event)

    def _apply_to_cards(self, event: ev.CardEvent, library: Library) -> None:
        side = self.sides[event.seat]
        match event:
            case ev.CardDrawn() | ev.CardAdded():
                side.hand.append(Piece(event.uid, library[event.card]))
                side.deck -= isinstance(event, ev.CardDrawn)
            case ev.CardPlayed() | ev.CardPutBack():
                side.take_from_hand(event.uid)
                side.deck += isinstance(event, ev.CardPutBack)
            case ev.CardMoved():
                self._take(event, library[event.card])
                self._put(event, library[event.card])
                self._sweep_counters()
            case ev.HandCardChanged():
                side.hand = [
                    replace(each, changes=event.changes) if each.uid == event.uid else each for each in side.hand
                ]
            case ev.CardsShown() | ev.CardsChecked():
                pass
            case _:
                assert_never(event)

    def _take(self, event: ev.CardMoved, card: Card) -> None:
        side = self.sides[event.from_seat]
        match event.origin:
            case "deck":
                side.deck -= 1
            case "hand":
                side.take_from_hand(event.uid)
            case "fallen":
                side.take_from_fallen(card)
            case "row":
                side.take_from_row(event.uid)
            case "relic":
                side.relic = None
            case "world":
                self.world = None
            case "new":
                pass
            case _:
                assert_never(event.origin)

    def _put(self, event: ev.CardMoved, card: Card) -> None:
        side = self.sides[event.seat]
        match event.to:
            case "hand":
                assert event.uid is not None
                side.hand.append(Piece(event.uid, card))
            case "deck" | "top" | "bottom":
                side.deck += 1
            case "fallen":
                side.fallen += (card,)
            case "play" | "transformed" | "nowhere":
                pass
            case _:
                assert_never(event.to)

    def _apply_to_play(self, event: ev.InPlayEvent, library: Library) -> None:
        match event:
            case ev.UnitEntered(seat=seat, health=health):
                unit = Figure(event.uid, seat, library[event.card], event.attack, health, health, event.keywords)
                self.sides[seat].units.insert(event.place, unit)
            case ev.UnitDied(seat=seat):
                self.sides[seat].take_from_row(event.uid)
                self.sides[seat].fallen += (library[event.card],)
            case ev.UnitReturned(seat=seat):
                self.sides[seat].take_from_row(event.uid)
                self.sides[seat].hand.append(Piece(event.hand_uid, library[event.card]))
            case ev.ControlChanged(seat=seat):
                unit = self.figures[event.target]
                self.sides[unit.seat].take_from_row(unit.uid)
                self.sides[seat].units.insert(event.place, replace(unit, seat=seat))
            case ev.WeaponEquipped() | ev.WeaponChanged() | ev.WeaponBroke() | ev.RelicPlaced():
                _apply_to_slots(self.sides[event.seat], event, library)
            case ev.WorldOpened():
                self.world = Piece(event.uid, library[event.card])
            case ev.CountersChanged():
                self.counters[event.uid, event.name] = event.count
            case ev.AbilityStarted():
                pass
            case _:
                assert_never(event)

    def _apply_blow(self, event: ev.CombatEvent) -> None:
        match event:
            case ev.Damaged() | ev.Healed():
                self.figures[event.target].health = event.health
            case ev.ArmourChanged():
                self.figures[event.target].armour = event.armour
            case ev.ChancePicked() | ev.AttackDeclared() | ev.Clashed() | ev.DamagePrevented() | ev.Destroyed():
                pass
            case ev.Readied():
                pass  # who may attack is asked of the core
            case _:
                assert_never(event)

    def _sweep_counters(self) -> None:
        """Counters leave play with their card."""
        if self.counters:
            in_play = self.figures.keys() | self.slotted.keys()
            self.counters = {key: count for key, count in self.counters.items() if count and key[0] in in_play}


def _apply_to_slots(
    side: Side, event: ev.WeaponEquipped | ev.WeaponChanged | ev.WeaponBroke | ev.RelicPlaced, library: Library
) -> None:
    match event:
        case ev.WeaponEquipped():
            side.arm(Weapon(event.uid, library[event.card], event.attack, event.durability))
        case ev.WeaponChanged() if weapon := side.weapon:
            side.arm(Weapon(weapon.uid, weapon.card, event.attack, event.durability, event.below_zero))
        case ev.WeaponBroke():
            side.arm(None)
            side.fallen += (library[event.card],)
        case ev.RelicPlaced():
            side.fallen += (side.relic.card,) if side.relic else ()
            side.relic = Piece(event.uid, library[event.card])


def _apply_status(figure: Figure, event: ev.StatusEvent) -> None:
    match event:
        case ev.StatsChanged():
            figure.attack, figure.health, figure.max_health = event.attack, event.health, event.max_health
        case ev.KeywordsChanged():
            figure.keywords = event.keywords
        case ev.TraitsChanged():
            figure.traits = event.traits
        case ev.AbilitiesChanged():
            figure.granted = event.abilities
        case ev.Burned() | ev.BurnFaded():
            figure.burn, figure.burn_turns = event.stacks, event.turns
        case ev.Frozen() | ev.FreezeFaded():
            figure.frozen = event.turns
        case ev.Voided():
            figure.void = True
        case ev.Silenced():
            figure.silenced = True
        case ev.StatusRemoved():
            _cure(figure, event)
        case _:
            assert_never(event)


def _cure(figure: Figure, event: ev.StatusRemoved) -> None:
    match event.status:
        case "burn":
            figure.burn = figure.burn_turns = 0
        case "freeze":
            figure.frozen = 0
        case "void":
            figure.void = False
        case _:
            assert_never(event.status)
