"""Every card is played against itself with one part of its text taken out, and the two must play differently."""

import pytest
from msgspec.structs import replace

from game.catalog.library import built_in
from game.rules.abilities import Bounds, Condition, Holding
from game.rules.cards import Card
from tests.cards.sparring import bout, play_differently
from tests.script import Script

NEVER = Condition(Holding("cards"), Bounds(high=-1))


def variant(card, **script_changes):
    return Card(
        id=card.id,
        name=card.name,
        type=card.type,
        cost=card.cost,
        attack=card.attack,
        health=card.health,
        durability=card.durability,
        script=replace(card.script, **script_changes),
    )


def swapped(items, index, *replacement):
    return (*items[:index], *replacement, *items[index + 1 :])


def sentence_omissions(sentence):
    # Switched off rather than deleted, so that both versions choose the same target.
    yield "effect", replace(sentence, condition=NEVER)
    if sentence.condition:
        yield "condition", replace(sentence, condition=None)
    if sentence.times:
        yield "count", replace(sentence, times=None)


def omissions(card):
    script = card.script
    for keyword in script.keywords:
        yield keyword, variant(card, keywords=script.keywords - {keyword})
    if script.echo:
        yield "echo", variant(card, echo=False)
    for index in range(len(script.passives)):
        yield f"Passive {index + 1}", variant(card, passives=swapped(script.passives, index))
    for index, ability in enumerate(script.abilities):
        for place, sentence in enumerate(ability.sentences):
            for part, changed in sentence_omissions(sentence):
                lesser = replace(ability, sentences=swapped(ability.sentences, place, changed))
                label = f'the {part} of sentence {place + 1} in "{ability.wording}"'
                yield label, variant(card, abilities=swapped(script.abilities, index, lesser))


@pytest.mark.parametrize("card", [card for card in built_in() if card.text], ids=lambda card: card.id)
def test_every_part_of_the_text_matters(card):
    matters = {part: play_differently(card, lesser) for part, lesser in omissions(card)}
    assert matters
    assert all(matters.values()), matters


@pytest.mark.parametrize("card", [card for card in built_in() if not card.text], ids=lambda card: card.id)
def test_a_card_without_text_strikes_for_its_attack(card):
    attacker = "p1.u0" if card.type == "unit" else "p1"
    Script({"hand": [f"@{card.name}"]}).run(
        "play 0", "end", "end", f"attack {attacker} > p2", f"p2.health = {30 - card.attack}"
    )


def test_bouts_find_no_difference_where_there_is_none():
    card = built_in().named("Cinder Whelp")
    assert list(bout(card, 0))
    assert not play_differently(card, variant(card))
