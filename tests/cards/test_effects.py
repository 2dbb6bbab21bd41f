"""Every card is played against itself with one part of its text taken out, and the two must play differently."""

import pytest
from msgspec.structs import replace

from game.catalog.library import built_in
from game.rules.abilities import Bounds, ChooseOne, Condition, Holding, Later, May, Mode, Repeat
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
        realm=card.realm,
        rarity=card.rarity,
        tribes=card.tribes,
        attack=card.attack,
        health=card.health,
        durability=card.durability,
        script=replace(card.script, **script_changes),
    )


def swapped(items, index, *replacement):
    return (*items[:index], *replacement, *items[index + 1 :])


def without_qualifiers(part):
    if part.condition:
        yield "condition", replace(part, condition=None)
    if part.times:
        yield "count", replace(part, times=None)


def sentence_omissions(sentences):
    """The sentences, with one part of one of them taken out, however deep it lies."""
    for place, sentence in enumerate(sentences):
        # Switched off rather than deleted, so that both versions choose the same target.
        lessers = [("effect", replace(sentence, condition=NEVER)), *without_qualifiers(sentence)]
        lessers += [(part, replace(sentence, effect=effect)) for part, effect in inner_omissions(sentence.effect)]
        lessers += [(part, replace(sentence, otherwise=rest)) for part, rest in sentence_omissions(sentence.otherwise)]
        for part, lesser in lessers:
            yield f"{part} of sentence {place + 1}", swapped(sentences, place, lesser)


def inner_omissions(effect):
    match effect:
        case Repeat(sentences=inner) | Later(sentences=inner) | Mode(sentences=inner):
            yield from ((part, replace(effect, sentences=lesser)) for part, lesser in sentence_omissions(inner))
        case May(mode):
            yield from ((part, May(lesser)) for part, lesser in inner_omissions(mode))
        case ChooseOne(modes):
            for index, mode in enumerate(modes):
                for part, lesser in inner_omissions(mode):
                    yield f"{part} of choice {index + 1}", replace(effect, modes=swapped(modes, index, lesser))


def omissions(card):
    script = card.script
    for keyword in script.keywords:
        yield keyword, variant(card, keywords=script.keywords - {keyword})
    if script.echo:
        yield "echo", variant(card, echo=False)
    for index, passive in enumerate(script.passives):
        yield f"Passive {index + 1}", variant(card, passives=swapped(script.passives, index))
        for part, lesser in without_qualifiers(passive):
            yield f"the {part} of Passive {index + 1}", variant(card, passives=swapped(script.passives, index, lesser))
    for index, ability in enumerate(script.abilities):
        for part, sentences in sentence_omissions(ability.sentences):
            abilities = swapped(script.abilities, index, replace(ability, sentences=sentences))
            yield f'the {part} in "{ability.wording}"', variant(card, abilities=abilities)


@pytest.mark.parametrize("card", [card for card in built_in() if card.text], ids=lambda card: card.id)
def test_every_part_of_the_text_matters(card):
    matters = {part: play_differently(card, lesser) for part, lesser in omissions(card)}
    assert matters
    assert [part for part, does in matters.items() if not does] == []


@pytest.mark.parametrize("card", [card for card in built_in() if not card.text], ids=lambda card: card.id)
def test_a_card_without_text_strikes_for_its_attack(card):
    attacker = "p1.u0" if card.type == "unit" else "p1"
    Script({"hand": [f"@{card.name}"]}).run(
        "play 0", "end", "end", f"attack {attacker} > p2", f"p2.health = {30 - card.attack}"
    )


@pytest.mark.parametrize("name", ["Cinder Whelp", "Steamplate Drake", "Slagtooth Salamander"])
def test_bouts_find_no_difference_where_there_is_none(name):
    card = built_in().named(name)
    assert list(bout(card, 0))
    assert not play_differently(card, variant(card))
