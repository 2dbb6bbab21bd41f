"""Random card text over the whole language, put together from parts as an author might."""

import re

from game.catalog.language.grammar import GRAMMAR
from game.catalog.language.matching import Either, Part

_PARTS = {
    "n": "1|1|2|2|3",
    "stats": "+1/+1|+2/+0|+0/+2|-1/-1|-2/+0|+1 Attack|+2 Health",
    "keyword": "Guard|Haste|Stealth",
    "tribe": "Beast|Goblin",
    "side": "|friendly |enemy |enemy ",
    "sort": "|||||damaged |Frozen |Burning ",
    "having": "||||||| with Guard| with 2 or less Attack| that costs 3 or less",
    "one": "a {sort}{side}unit{having}|a random {sort}{side}unit|a friendly {tribe}|another {side}unit|this unit"
    "|the enemy unit with the highest Attack|the leftmost enemy unit|the opposite unit",
    "many": "all {sort}{side}units|your other units|adjacent units|your {tribe}s|2 random {side}units"
    "|up to 2 {side}units|a unit and its neighbours",
    "units": "{one}|{one}|{many}",
    "anyone": "{units}|{units}|an enemy|a random enemy|your hero|the enemy hero|all enemies|a character",
    "lasting": "||| this turn| until your next turn",
    "trait": "Lifesteal|Poisonous|Windfury|Trample|Divine Shield|Reborn|Rush|Elusive|First Strike|Cleave|Immune",
    "rule": "cannot attack|cannot attack heroes|cannot be attacked|cannot be Frozen|cannot be healed"
    "|cannot be Silenced|cannot be Destroyed|cannot be Burned|cannot use Abilities|can ignore Guard",
    "token": 'a Sapling|2 Imps|a 1/1 Rat|two 2/1 Goblins with {keyword}|a 0/2 Egg with "On Death: {plain}."',
    "kind": "card|unit|unit|Weapon|Relic|{tribe}",
    "count": "friendly unit|enemy unit|other friendly {tribe}|card in your hand|fallen friendly unit"
    "|card you played this turn|charge counter on this",
    "measure": "your Weapon's Attack|this unit's Attack|your Armour|your unspent Aether|the number of enemy units",
    "if": "you have a Weapon|you have {n} or more units|your hero has 15 or less Health|there is a Frozen enemy"
    "|you played another card this turn|you are holding a {kind}|a friendly unit died this turn|you have Armour"
    "|you have fewer units than your opponent|this has {n} or more charge counters|you have no cards in hand",
    "plain": "draw a card|deal {n} damage to a random enemy|heal your hero for {n}|gain {n} Armour",
    "countable": "deal {n} damage to {anyone}|heal {anyone} for {n}|give {units} {stats}{lasting}|Burn {anyone}"
    "|draw a card|summon {token}|gain {n} Armour|gain {n} Aether|put a charge counter on this",
    "on_units": "Freeze {anyone}|Void {anyone}|Silence {units}|Destroy {units}|give {units} {keyword}{lasting}"
    "|give {one} {trait}|{one} {rule} until your next turn|return {units} to its owner's hand|banish {one}"
    "|transform {one} into a 1/1 Toad|summon a copy of {one}|take control of an enemy unit{lasting}"
    "|sacrifice a unit|swap the Attack and Health of {units}|set the Health of {units} to {n}|this fights {one}"
    "|double the Attack of {one}|remove Burn and Freeze from {units}|shuffle {one} into its owner's deck"
    '|give {one} "On Death: {plain}."|{one} can attack again|deal {n} damage split among all enemies'
    "|deal damage equal to {measure} to {anyone}|trigger the On Death effect of a friendly unit",
    "on_cards": "discard a card|discard a random card|your opponent discards a random card|mill {n}|scry {n}"
    "|each player draws a card|draw a {kind}|search your deck for a {kind}|discover a {kind}|reveal your hand"
    "|resurrect a random friendly unit|add a random {kind} to your hand|shuffle 2 Imps into your deck"
    "|look at the top 3 cards of your deck and draw one|equip a 2/2 Axe|break the enemy's Weapon|gain 1 max Aether"
    "|add a copy of {one} to your hand|the next {kind} you play costs {n} less|give your Weapon +1/+1"
    "|give all units in your hand +1/+1|return a unit from your graveyard to your hand|gain 1 Aether next turn"
    "|your opponent summons {token}|your opponent sacrifices a unit|steal a random card from your opponent's hand",
    "effect": "{countable}|{countable}|{countable} for each {count}|{on_units}|{on_units}|{on_cards}|{on_cards}",
    "sentence": "{effect}|{effect}|{effect}|{effect}|if {if}, {effect}|{effect} and {effect}|you may {effect}"
    "|choose one: {effect}; or {effect}|if {if}, {effect}. Otherwise, {effect}|flip a coin. On heads, {effect}"
    "|at the start of your next turn, {effect}|deal {n} damage to a unit. If it dies, {effect}"
    "|you may discard a card. If you do, {effect}|deal {n} damage to an enemy. Heal your hero for that much",
    "event": "a {side}unit dies|you play a {kind}|you draw a card|this takes damage|this deals damage|this attacks"
    "|this kills a unit|this is attacked|your hero attacks|an enemy is Frozen|you discard a card|you gain Armour"
    "|another friendly {tribe} enters play|your opponent plays a card|a friendly unit survives damage",
    "opening": "On Play:|On Play:|On Play:|On Attack:|On Death:|Start of Turn:|End of Turn:|Ability ({n}):"
    "|When {event},|When {event},|The first time {event} each turn,|At the end of each turn,",
    "holders": "your units|your other {tribe}s|enemy units|adjacent units|all units",
    "standing": "{holders} have {stats}|{holders} have {keyword}|{holders} {rule}|{trait}|your Weapon has +1 Attack"
    "|this has +1 Attack for each {count}|your {kind}s cost {n} less|this costs 1 less for each {count}"
    "|your hero takes {n} less damage|this takes at most {n} damage at a time|Burn deals 1 extra damage"
    "|the first {kind} you play each turn costs 1 less|your On Death effects trigger twice"
    '|your opponent cannot play Weapons|{holders} have "On Death: {plain}."',
    "clause": "{opening} {sentence}.|{opening} {sentence}.|{opening} {sentence}. {sentence}.|{standing}."
    "|While {if}, {standing}.|{keyword}.",
}


def phrase(chance, part="clause"):
    """Good English, though not always a card: it may speak of "this unit" on a Relic."""
    return re.sub(r"\{(\w+)\}", lambda slot: phrase(chance, slot[1]), chance.choice(_PARTS[part].split("|")))


_TERMINALS = {
    "number": "1|2|3|0", "signed": "+1|-1|+2|+0", "signed_x": "+X", "tribe": "Goblin|Beasts", "sure_tribe": "Goblin",
    "name": "Imp|Grove Wolves", "label": "doom", "own_name": "this", "title": "Rally", "idle": "sneezes",
    "flavour": "What a sneeze", "new_line": "\n", "same_subject": "",
    "picture": "", "comma_ahead": "", "verb_ahead": "", "bracketed": "(",
    "quoted": '"On Death: Draw a card."', "quoted_for_weapon": '"On Attack: Draw a card."',
    "quoted_for_relic": '"On Draw: Draw a card."',
}  # fmt: skip


def babble(chance, part, depth=0):
    """Words that follow the grammar's patterns, with no care for sense. It reaches rules that no author would."""
    if part in _TERMINALS:
        return chance.choice(_TERMINALS[part].split("|"))
    if depth > 12:
        return "1"
    return _babbled(chance, chance.choice(GRAMMAR.rules[part]).nodes, depth)


def _babbled(chance, nodes, depth):
    words = []
    for node in nodes:
        if isinstance(node, frozenset):
            words.append(chance.choice(sorted(node)))
        elif isinstance(node, Part):
            words.append(babble(chance, node.name, depth + 1))
        elif isinstance(node, Either) and not (() in node.options and chance.random() < 0.7):
            words.append(_babbled(chance, chance.choice(node.options), depth))
    return " ".join(filter(None, words)).replace(" 's", "'s")
