"""The game's terms in a sentence or two, for tooltips and the rules reference."""

from typing import NamedTuple

from game.play.expedition.kinds import is_power, is_trinket
from game.rules.cards import Card
from game.ui.keywords import KEYWORD_TABLE, MECHANIC_TABLE, cards_named_by, mechanics_on
from game.ui.keywords import keywords_on as keywords_on


class Term(NamedTuple):
    icon: str
    title: str
    text: str
    card: Card | None = None  # shown in place of the words


KEYWORDS = {key: Term(row.icon, row.label, row.text) for key, row in KEYWORD_TABLE.items()}
MECHANICS = {key: Term(row.icon, row.label, row.text) for key, row in MECHANIC_TABLE.items()}
TRIBES = Term(
    "tribe", "Tribes", "Printed at the foot of a card. A tribe has no rules of its own, but other cards name it."
)
CHOICES = Term(
    "choice", "Choices", "Some cards stop to ask you. Once one has shown you hidden cards, it cannot be undone."
)
POWER = Term("ability", "Power", "The hero's own Ability. Pay its cost once a turn, before your first attack.")
TREASURE = Term("granted", "Treasure", "Works like a Relic, but takes no slot, and nothing removes it.")
HEADINGS = {
    "on_play": Term("on-play", "On Play", "Happens when you play this card from your hand."),
    "on_attack": Term("on-attack", "On Attack", "Happens when this attacks, before damage is exchanged."),
    "on_death": Term("on-death", "On Death", "Happens when this unit dies."),
    "start_of_turn": Term("turn", "Start of Turn", "Happens at the start of its owner's turn, after the draw."),
    "end_of_turn": Term("turn", "End of Turn", "Happens at the end of its owner's turn, before Burn and Void."),
    "on_draw": Term("draw", "When drawn", "Happens as you draw this card, before you could play it."),
    "on_discard": Term("discard", "When discarded", "Happens when this card is discarded from your hand."),
    "when": Term("when", "When ...", "Happens each time this comes true, while the card is in play."),
    "ability": Term(
        "ability",
        "Ability",
        "Pay its cost once a turn, before your first attack. It works on the turn the unit enters.",
    ),
    "passive": Term("passive", "Passive", "Holds for as long as this card is in play."),
}
TYPES = {
    "unit": Term("player", "Unit", "Attacks once a turn, from the turn after it enters. You can have five."),
    "weapon": Term("attack", "Weapon", "Your hero can attack once a turn, for 1 Durability. A new Weapon replaces it."),
    "relic": Term("lock", "Relic", "Permanent: nothing removes it, and while you have one you cannot play another."),
    "world": Term(
        "passive", "World", 'Serves both players: on each turn "you" is whoever plays. A new World replaces it.'
    ),
}
PHASES = Term(
    "turn",
    "Play first, then attack",
    "Your first attack opens the Attack Phase. After it you can play no card and use no Ability until your next turn.",
)

HOUSE_RULES = {
    "free_order": Term("on-play", "Free order", "Cards and Abilities may also be used after attacking."),
    "statuses_every_turn": Term(
        "burn", "Quick statuses", "Burn and Void hit both sides at the end of every turn, so Burn also runs out sooner."
    ),
    "replace_relic": Term("return", "Replace Relics", "A new Relic replaces your old one."),
    "no_fatigue": Term(
        "fatigue", "No fatigue", "An empty deck draws nothing. After 50 turns each, the match is a draw."
    ),
    "mulligan": Term("hand", "Mulligan", "Each player may redraw any of the starting hand, once."),
    "even_start": Term(
        "hand",
        "Even start",
        "The second player starts with 5 cards, and may take 1 extra Aether once, after their first turn.",
    ),
}
BASICS = (
    Term("skull", "The goal", "Bring the enemy hero from 30 Health to 0. If both heroes fall at once, it is a draw."),
    Term(
        "hand", "The start", "A coin decides who goes first, with 3 cards. The other player has 4. Hands have no limit."
    ),
    Term("passive", "Aether", "It pays for cards. You get 1 on your first turn, 2 on your second, and so on up to 10."),
    Term(
        "guard",
        "Combat",
        "Two units deal their Attack to each other at once. A hero who is attacked does not strike back.",
    ),
    Term("deck", "Decks", "At least 30 cards of any realms: 2 copies of a card, or 1 of a Legendary or Mythic."),
    Term(
        "draw", "1. Draw Phase", "Your Aether refills and you draw a card. An empty deck deals growing fatigue damage."
    ),
    Term("on-play", "2. Play Phase", "Play units, Weapons, Relics and Worlds, and use Abilities. Do all this first."),
    Term("attack", "3. Attack Phase", f"Each unit may attack once, and so may a hero with a Weapon. {PHASES.text}"),
    Term(
        "turn", "4. End Phase", "End of Turn effects happen, Burn and Void hit your side, and your Frozen side thaws."
    ),
)
CONTROLS = (
    Term(
        "on-play",
        "Play a card",
        "Drag it onto the table, or click it and then the table. If it needs a target, click one.",
    ),
    Term("attack", "Attack", "Drag from a glowing unit or hero to a target, or click one and then the other."),
    Term("ability", "Use an Ability", "Click the blue button on the card, which shows the cost."),
    Term("choice", "Make a choice", "Click an answer, or press its number. T shows the table, and the choice again."),
    Term("close", "Cancel", "Right click, or press Esc. Nothing is spent until the move is complete."),
    Term(
        "search",
        "Look closer",
        "Hover over anything to read it. Aim, or hover over End Turn, to see what would happen.",
    ),
    Term("undo", "Undo", "Takes back this turn's moves one by one, as far as the last hidden card or random result."),
    Term(
        "right",
        "Keyboard",
        "The arrow keys and Tab move, Enter or Space clicks, and Esc goes back. F11 is full screen.",
    ),
    Term(
        "menu",
        "Keys in a match",
        "E ends the turn, U or Z undoes, H gives a hint, L opens the log, C shows the cards left.",
    ),
)

_MOST_CARDS_SHOWN = 3


def terms_on(card: Card) -> list[Term]:
    """All that is worth showing beside the card: its terms, and then the cards that it makes."""
    terms = [] if card.type == "unit" else [TYPES[card.type]]
    if is_trinket(card):
        terms = [POWER if is_power(card) else TREASURE]
    terms += [KEYWORDS[key] for key in keywords_on(card)] + [MECHANICS[key] for key in mechanics_on(card)]
    headings = {ability.heading for ability in card.script.abilities} | ({"passive"} if card.passives else set())
    # A World has no owner, and its own term says when it acts.
    needless = {"when", "start_of_turn", "end_of_turn"} if card.type == "world" else {"when"}
    needless |= {"ability", "passive"} if is_trinket(card) else set()
    return terms + [term for key, term in HEADINGS.items() if key in headings - needless] + tokens_of(card)


def tokens_of(card: Card) -> list[Term]:
    named = cards_named_by(card)[:_MOST_CARDS_SHOWN]
    return [Term(KEYWORDS["summon"].icon, each.name, each.text, each) for each in named]
