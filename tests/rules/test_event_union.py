from typing import get_args

from game.rules import events


def test_the_closed_union_holds_every_event():
    assert set(get_args(events.AnyEvent)) == set(events.Event.__subclasses__())
