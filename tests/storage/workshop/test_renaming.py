import pytest

from game.storage.workshop.drafts import Draft
from game.storage.workshop.renaming import with_new_name


@pytest.mark.parametrize(
    ("old", "text", "expected"),
    [
        ("Bee", "On Play: Summon a Bee.", "On Play: Summon an Ox."),
        ("Bee", "on play: summon 2 BEES", "on play: summon 2 Oxen"),
        ("Bee", "On Play: Summon a Bee Queen. Summon a Beetle.", "On Play: Summon a Bee Queen. Summon a Beetle."),
        ("Guard", "Guard. On Death: Summon a Guard.", "Guard. On Death: Summon an Ox."),
        ("Bee", "Summon a Bee, then blorp", "Summon an Ox, then blorp"),
        ("Bee", "Passive: Your Bees have +1/+1.", "Passive: Your Oxen have +1/+1."),
        ("Bee", "On Play: Summon a 1/1 Bee.", "On Play: Summon a 1/1 Bee."),
        ("Gnome", "Passive: Your Gnomes have +1/+1.", "Passive: Your Gnomes have +1/+1."),
        ("Dragon", "Passive: Your Dragons have +1/+1.", "Passive: Your Dragons have +1/+1."),
        ("Weapon", "On Play: Give your Weapon +1/+1.", "On Play: Give your Weapon +1/+1."),
        ("Unit", "On Play: Destroy a unit.", "On Play: Destroy a unit."),
        ("Rock and Roll", "On Play: Summon a Rock and Roll.", "On Play: Summon an Ox."),
        ("Bee", "Guard.\n  Haste.", "Guard.\n  Haste."),
    ],
)
def test_only_mentions_of_the_card_change(old, text, expected):
    names = ["Bee Queen", "Beetle"]
    assert (
        with_new_name(Draft(text=text), Draft(name=old), Draft(name="Ox", plural="Oxen"), names, ["Gnome"]) == expected
    )
