import pytest

from game.ui.scenes.workshop.offers import offers

CARDS = [("Worker Bee", "unit"), ("Owl", "unit"), ("Old Axe", "weapon")]


@pytest.mark.parametrize(
    ("text", "completed"),
    [
        ("On Play: Summon ", {"On Play: Summon a Worker Bee ", "On Play: Summon an Owl "}),
        ("On Play: Summon a o", {"On Play: Summon an Owl "}),
        ("On Play: Summon an Owl and summon 2 worker b", {"On Play: Summon an Owl and summon 2 Worker Bees "}),
        ("On Play: Add Ol", {"On Play: Add an Old Axe to your hand "}),
    ],
)
def test_a_card_can_be_named_by_a_click(text, completed):
    named = [each for each in offers(text, len(text), "unit", CARDS) if any(name in each.label for name, _ in CARDS)]
    assert {text[: each.start] + each.text for each in named} == completed
