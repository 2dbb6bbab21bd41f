"""All that a scene knows of the game around it. `S` is `Scene`, which is built on this; scenes use `scene.Context`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol, TypeVar

from pygame import Vector2

from game.play.match import Match
from game.ui.own_cards import OwnCards
from game.ui.services import Services

S = TypeVar("S")


class Router(Protocol):
    """The screens that are reached from below them. A scene opens those below itself by importing them."""

    def set_up_match(self) -> None: ...

    def resume_match(self, name: str, failed: Callable[[], object]) -> None: ...

    def play_on(self, match: Match) -> None:
        """Takes over a match cut short from a finished one."""

    def import_file(self, path: Path) -> None: ...

    def import_clipboard(self) -> None: ...


class Stack(Protocol[S]):
    """The open scenes, from the bottom."""

    def __iter__(self) -> Iterator[S]: ...

    @property
    def top(self) -> S: ...

    def push(self, scene: S) -> None: ...

    def pop(self) -> None: ...

    def replace(self, scene: S) -> None: ...

    def leave(self, scene: S, then: S | None = None) -> None: ...

    def return_to(self, scene: S) -> None: ...

    def home(self) -> None: ...

    def clear(self) -> None: ...


class PointerPlace(Protocol):
    at: Vector2
    by_keyboard: bool


class ContextOf(Services, Protocol[S]):
    own_cards: OwnCards
    router: Router

    @property
    def scenes(self) -> Stack[S]: ...

    @property
    def pointer(self) -> PointerPlace: ...
