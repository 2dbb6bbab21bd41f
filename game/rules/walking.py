"""Finding and changing the parts of a script, whatever their kind."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

T = TypeVar("T")
_LEAVES = frozenset([type(None), str, int, bool])


def parts(whole: object) -> Iterator[object]:
    """It and everything inside it, in printed order. A named card's own text is not entered."""
    waiting = [whole]
    while waiting:
        yield (part := waiting.pop())
        inner = astuple(part) if isinstance(part, Struct) else part if isinstance(part, tuple) else ()
        waiting += [each for each in reversed(inner) if type(each) not in _LEAVES]


def parts_of_type(whole: object, kind: type[T]) -> list[T]:
    return [part for part in parts(whole) if isinstance(part, kind)]


def rewritten(whole: T, change: Callable[[Any], Any], sealed: tuple[type, ...] = ()) -> T:
    """A copy in which `change` has been given each Struct, the innermost first. A `sealed` type is not entered."""
    result: Any = whole
    if isinstance(whole, tuple):
        result = tuple(rewritten(part, change, sealed) for part in whole)
    elif isinstance(whole, sealed):
        result = change(whole)
    elif isinstance(whole, Struct):
        fields = zip(whole.__struct_fields__, astuple(whole), strict=True)
        inner = {name: rewritten(part, change, sealed) for name, part in fields if type(part) not in _LEAVES}
        result = change(replace(whole, **inner) if inner else whole)
    return result  # type: ignore[no-any-return]
