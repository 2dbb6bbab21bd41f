"""Turning presses and releases into actions. A drag and two clicks are the same gesture."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.rules.actions import TAKE_AETHER, Action, Attack, Play, Use
from game.rules.cards import Card
from game.rules.legal import choice_prompt, refusal
from game.ui.draw.canvas import SCREEN, around
from game.ui.draw.faces import HAND_ZOOM
from game.ui.table.arranging import Handling
from game.ui.table.layout import Pose, gap_nearest, row_places
from game.ui.table.spots import Spot, ability_cards, ability_place, figure_rect
from game.ui.table.table import Table

_CLICK_SLOP = 24
_MAX_TILT = 14


@dataclass
class Holding:
    uid: int
    card: Card


@dataclass
class Aiming:
    source: int
    action_at: Callable[[int], Action]
    targets: set[int | None]
    prompt: str = ""  # empty for an attack
    staged: Holding | None = None  # a card that waits on the table, unpaid, for its target
    gap: int | None = None


class Gestures:
    def __init__(self, table: Table, submit: Callable[[Action], None], refuse: Callable[[str], None]) -> None:
        self._table = table
        self._stage = table.stage
        self._submit = submit
        self._refuse = refuse
        self.current: Holding | Aiming | None = None
        self.pointer = Vector2()
        self._pressed_at: Vector2 | None = None  # set until the press that began the gesture is let go
        self._committed: dict[int, Pose] = {}

    def press(self, spot: Spot | None, at: Vector2) -> None:
        self.pointer = at
        if self.current is None and self._table.director.skip():
            return
        if self.current is None and spot and spot.kind in ("card", "figure", "ability", "weapon", "spare"):
            self._begin(spot)
            self._pressed_at = at

    def release(self, spot: Spot | None, at: Vector2) -> None:
        was_a_click = self._pressed_at is not None and self._pressed_at.distance_to(at) < _CLICK_SLOP
        self.pointer, self._pressed_at = at, None
        if was_a_click:
            return
        if isinstance(self.current, Holding):
            self._drop(self.current)
        elif self.current:
            self._loose(self.current, spot)

    def cancel(self) -> bool:
        """Whether there was anything to cancel. Nothing has been spent."""
        cancelled, self.current, self._pressed_at = self.current, None, None
        if cancelled:
            self._stage.audio.play("card-return")
        return cancelled is not None

    def _begin(self, spot: Spot) -> None:
        table, stage = self._table, self._stage
        if spot.kind != "card" and stage.board.seat_of(spot.key) != stage.viewer:
            return
        if not table.may_act:
            self._refuse("Wait for your turn" if table.match.state.winner is None else "The match is over")
        elif spot.kind == "card":
            self._lift(spot.key)
        elif spot.kind == "spare":
            self._submit(TAKE_AETHER)
        elif spot.kind == "ability":
            self._begin_use(spot.key, ability_cards(stage.board)[spot.key])
        elif targets := table.options.attacks.get(spot.key):
            self._aim(Aiming(spot.key, lambda target: Attack(spot.key, target), targets))
        else:
            self._explain(Attack(spot.key, 1 - stage.viewer))

    def _lift(self, uid: int) -> None:
        if uid in self._table.options.plays:
            hand = self._stage.board.sides[self._stage.viewer].hand
            self.current = Holding(uid, next(piece.card for piece in hand if piece.uid == uid))
            self._stage.audio.play("card-lift")
        elif uid not in self._committed:
            self._explain(Play(uid))

    def _begin_use(self, uid: int, card: Card) -> None:
        targets = self._table.options.uses.get(uid)
        if not targets:
            self._explain(Use(uid))
        elif card.activated and card.activated.choice:
            self._aim(Aiming(uid, lambda target: Use(uid, target), targets, choice_prompt(card.activated.choice)))
        else:
            self._submit(Use(uid))

    def _aim(self, aiming: Aiming) -> None:
        self.current = aiming
        self._stage.audio.play("aim")

    def _explain(self, action: Action) -> None:
        if reason := self._table.why_not_offered(action):
            self._refuse(reason)

    def _drop(self, held: Holding) -> None:
        targets = self._table.options.plays.get(held.uid)
        if not targets or not self._over_table():
            self.cancel()
            return
        gap, choice = self._gap(), held.card.on_play and held.card.on_play.choice
        at = self._place_in_core(gap)
        if choice and None not in targets:
            prompt = choice_prompt(choice)
            self._aim(Aiming(held.uid, lambda target: Play(held.uid, target, at), targets, prompt, held, gap))
        else:
            self._commit(Play(held.uid, None, at))

    def _loose(self, aiming: Aiming, spot: Spot | None) -> None:
        target = target_at(spot)
        if (
            target is None
            or target not in self._stage.board.figures
            or (target == aiming.source and target not in aiming.targets)
        ):
            self.cancel()
        elif reason := refusal(self._table.match.state, aiming.action_at(target)):
            self._refuse(reason)
            self.current = aiming if aiming.staged else None
        else:
            self._commit(aiming.action_at(target))

    def _commit(self, action: Action) -> None:
        self._committed, self.current = self._committed | self._lifted(), None
        self._submit(action)

    def _over_table(self) -> bool:
        return self._stage.zones.play_area.collidepoint(self.pointer)

    def _gap(self) -> int | None:
        if isinstance(self.current, Aiming):
            return self.current.gap
        if self.current is None or self.current.card.type != "unit" or not self._over_table():
            return None
        stage = self._stage
        return gap_nearest(stage.zones.near.row, len(stage.board.sides[stage.viewer].units), self.pointer.x)

    def _place_in_core(self, gap: int | None) -> int | None:
        """The core's row may be ahead of the screen's, so the gap is found again by the units on its right."""
        if gap is None:
            return None
        seat = self._stage.viewer
        right = {unit.uid for unit in self._stage.board.sides[seat].units[gap:]}
        row = self._table.match.state.players[seat].units
        return next((place for place, unit in enumerate(row) if unit.uid in right), len(row))

    # What the screen shows of a gesture

    def intended(self, spot: Spot | None) -> Action | None:
        """The legal action that letting go, or clicking, here would do."""
        options, current = self._table.options, self.current
        if isinstance(current, Aiming):
            target = target_at(spot)
            return current.action_at(target) if target is not None and target in current.targets else None
        if current and self._over_table() and None in options.plays.get(current.uid, ()):
            return Play(current.uid, None, self._place_in_core(self._gap()))
        if not current and spot and spot.kind == "ability" and None in options.uses.get(spot.key, ()):
            return Use(spot.key)
        return None

    def origin(self, aiming: Aiming) -> Vector2:
        stage = self._stage
        if aiming.staged is None:
            return ability_place(stage, aiming.source) if aiming.prompt else stage.place_of(aiming.source)
        if aiming.gap is None:
            return Vector2(stage.zones.near.weapon.center)
        places = row_places(stage.zones.near.row, len(stage.board.sides[stage.viewer].units) + 1)
        return places[min(aiming.gap, len(places) - 1)]

    def handling(self, hovered: Spot | None) -> Handling:
        in_core = {piece.uid for piece in self._table.match.state.players[self._stage.viewer].hand}
        self._committed = {
            uid: pose for uid, pose in self._committed.items() if uid in self._stage.cards and uid not in in_core
        }
        hovered_card = hovered.key if hovered and hovered.kind == "card" and not self.current else None
        return Handling(
            hovered_card, frozenset(self._table.options.plays), self._committed | self._lifted(), self._gap()
        )

    def _lifted(self) -> dict[int, Pose]:
        current = self.current
        if isinstance(current, Aiming):
            return {current.source: Pose(self.origin(current), 0, 0.38)} if current.staged else {}
        if current is None or current.uid not in self._stage.cards:
            return {}
        at = Vector2(FRect(self.pointer, (0, 0)).clamp(SCREEN).topleft)
        lag = 0 if self._stage.calm else (self._stage.cards[current.uid].at.x - at.x) * 0.12
        return {current.uid: Pose(at, round(max(-_MAX_TILT, min(_MAX_TILT, lag))), HAND_ZOOM)}

    def stops(self) -> list[FRect]:
        """Where the keyboard may take the gesture."""
        stage, current = self._stage, self.current
        if isinstance(current, Aiming):
            return [figure_rect(stage, uid) for uid in stage.board.figures if uid in current.targets]
        if current and current.card.type == "unit":
            places = row_places(stage.zones.near.row, len(stage.board.sides[stage.viewer].units) + 1)
            return [around(place, 190, 260) for place in places]
        return [around(stage.zones.table.center, 190, 260)]


def target_at(spot: Spot | None) -> int | None:
    return spot.key if spot and spot.kind in ("figure", "ability") else None
