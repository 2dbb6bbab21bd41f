"""The order in which messages show."""

from game.ui.toasts import Toasts


def test_a_refusal_shows_at_once_and_replaces_the_last_but_no_news():
    toasts = Toasts()
    toasts.add("Saved.")
    for reason in ("Too many.", "Too dear.", "Too dear."):
        toasts.refuse(reason)
    assert list(toasts.waiting) == ["Too dear.", "Saved."]
