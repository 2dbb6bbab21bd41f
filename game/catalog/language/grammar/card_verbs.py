"""Drawing, looking and discarding. An `act` is a command, and may also follow a subject: "your opponent draws"."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.tokens import conjured, stored
from game.rules import abilities as a
from game.rules.abilities import Move, Place
from game.rules.counts import ThatMuch
from game.rules.descriptions import ANY_CARD, Cards, Conjured, Named, Side, Stored, Those

Destination = tuple[Place, Side | None]
HAND: Destination = ("hand", None)
PLAY: Destination = ("play", None)

rule("whose_place", "[its|their|the|that unit 's] owner ['s]", "any")
rule("whose_place", "{whose}", lambda whose: whose)
rule("whose_place", "the|its", "any")
rule("destination", "[back] (to|into|in) [{side=whose_place}] hand", lambda side=None: ("hand", side))
rule("destination", "[back] (on|to|onto) [the] top [of [{side=whose_place}] deck]", lambda side=None: ("top", side))
rule(
    "destination",
    "[back] (on|to|at|onto) the bottom [of [{side=whose_place}] deck]",
    lambda side=None: ("bottom", side),
)
rule("destination", "[back] (to|into|in) [{side=whose_place}] deck", lambda side=None: ("deck", side))
rule("destination", "(to|into|in|among) [{_whose_place}] (graveyard|fallen|discard pile)", ("fallen", None))
rule("destination", "[back] (to|into|onto|on|in) ({_the_board}|health) [under (your|its owner 's) control]", PLAY)
rule("destination", "for your side", PLAY)
rule("destination", "(to|into) your", ("hand", "friendly"))
rule("destination", "(to|onto|on) {side=whose} (board|side [of the board])", lambda side: ("play", side))
rule("destination", "(for {_foe}|under {_foe} 's control)", ("play", "enemy"))
rule(
    "destination",
    "(for (its (owner|controller)|that player|them)|under (its owner 's|their|that player 's) control|on "
    "(its owner 's|that unit 's) (board|side))",
    ("play", d.THEIR),
)
rule("destination", "for ({_everyone}|both sides)", ("play", "any"))


def moved(cards: Cards, destination: Destination, *, copy: bool = False, times: a.Count | None = None) -> Steps | None:
    place, side = destination
    if (
        isinstance(cards, Stored)
        and not copy
        and cards.zone == place
        and place != "deck"
        and (side or "friendly") == cards.side
    ):
        return None
    actor: a.Actor = "you"
    effect: a.Effect = Move(cards, place, copy, theirs=side == "enemy" and place != "fallen")
    if (
        isinstance(cards, Named | Conjured)
        and side in ("enemy", "any")
        and (place == "play" or (side == "enemy" and place == "hand"))
    ):
        actor, effect = "opponent" if side == "enemy" else "both", Move(cards, place)
    elif isinstance(cards, Named | Conjured) and side == d.THEIR:
        actor = d.THEY
    if isinstance(cards, Named) and place == "hand":
        effect = a.AddToHand(cards.count, cards.ref)
    elif isinstance(cards, Named) and place == "play" and (not cards.ref.token or cards.ref.token.type == "unit"):
        effect = a.Summon(cards.count, cards.ref)
    return d.counted(d.done_by(actor, step(effect)) if actor != "you" else step(effect), times)


# Drawing

rule("card_count", "({amount=how_many} card|card equal to {amount=equal})", lambda amount: amount)
rule(
    "act",
    "draw ({amount=card_count}|a new 1|[x] {amount} [more|extra]|another [1]|again) [from (your|their) deck]",
    lambda amount=Amount(): step(a.Draw(amount.number), amount.times),
)
rule("act", "{number=signed} card", lambda number: step(a.Draw(number)) if number > 0 else None)
rule("act", "draw {number=signed}", lambda number: step(a.Draw(number)) if number > 0 else None)
rule(
    "simple",
    "({_foe} reveal their hand|look at {_foe} 's hand) {_pause} [you] choose {phrase} [from it] {_pause} "
    "((that player|they) discard|discard) (it|that card)",
    lambda phrase: (
        (cards := stored(replace(phrase, side="enemy"), "hand"))
        and step(Move(Stored("hand", "all", side="enemy"), "shown")) + step(Move(cards, "fallen"))
    ),
)
rule(
    "act",
    "(search|look through) your deck for a {first=noun} or {second=noun} [[,] [and] reveal {_found}] "
    "[{_pause} {fetched}] {_shuffled}",
    lambda first, second, fetched=HAND: _either_kind(first, second, fetched),
)
rule("act", "draw", step(a.Draw(1)))


@means("act", "draw [card] (until (you|they) have|up to) {number} [card] [in [your|their] hand]")
def _draw_up_to(number: int) -> Steps:
    return step(a.Repeat(d.drawing_up_to(number), number))


@means("act", "draw|tutor {phrase}")
def _draw_of_a_kind(phrase: Noun) -> Steps | None:
    cards = stored(phrase, "deck", "top")
    return step(Move(cards, "drawn" if cards.zone == "deck" else "hand")) if cards else None


rule(
    "act",
    "draw {cards=pile_cards}",
    lambda cards: step(Move(cards, "drawn")) if isinstance(cards, Stored | Those) else None,
)
rule("act", "draw (it|them)", step(Move(Those(), "drawn")))
rule(
    "shuffled", "[[,] (then|and) [then] shuffle [(your|their) deck]|. [then] shuffle [(your|their) deck] [afterwards]]"
)
rule("found", "(it|them|that card|those card)")
rule("fetched", "(put|add) {_found} {destination}", lambda destination: destination)
rule("fetched", "(draw|take|keep) {_found}", HAND)
rule("fetched", "(summon|equip|play) {_found} [for free]", PLAY)


@means(
    "act",
    "(search [through]|(look|go|dig) (through|in)|tutor) [[{whose}] {zone}] (for|(and|,) (find|take|get|choose)) "
    "{phrase} [[,] [and] reveal {_found}] [{_pause} {fetched}] {_shuffled}",
)
def _search(phrase: Noun, whose: Side = "friendly", zone: str = "deck", fetched: Destination = HAND) -> Steps | None:
    cards = stored(
        replace(phrase, side=phrase.side or whose),
        "deck" if zone == "deck" else "fallen" if zone == "fallen" else "hand",
    )
    return moved(cards, fetched) if cards else None


@means("act", "discover [a copy of <copy>] {phrase}", "choose 1 of 3 [random] {noun} [(and|to) add [it] to your hand]")
def _discover(phrase: Noun | None = None, noun: Noun | None = None, copy: bool = False) -> Steps | None:
    phrase = phrase or replace(noun or Noun(), count=1)
    cards = stored(phrase, unsaid="offered") if phrase.zone else conjured(phrase, "offered")
    return moved(cards, HAND, copy=isinstance(cards, Stored) and (copy or cards.side == "enemy")) if cards else None


# Looking

rule("the_rest", "the (rest|other|others|other {_number}|remaining card|other card)")
rule(
    "rest_go",
    "(put|shuffle|return|leave) {_the_rest} {destination} [in (any|a random) order]",
    lambda destination: destination[0],
)
rule("rest_go", "{_the_rest} [go] {destination} [in (any|a random) order]", lambda destination: destination[0])
rule("rest_go", "(discard|mill) {_the_rest}", "fallen")
rule("rest_go", "(bottom {_the_rest}|shuffle {_the_rest} [back])", "bottom")
rule("rest_go", "(put|leave) {_the_rest} back", "top")
rule("kept_cards", "({number}|a card) [of them|of those [card]|card]", lambda number=1: Noun("card", count=number))
rule("kept_cards", "{phrase} [from among them|among them|from them]", lambda phrase: phrase)
rule(
    "kept", "[you may] (put|add) {kept_cards} {destination}", lambda kept_cards, destination: (kept_cards, destination)
)
rule("kept", "[you may] (draw|keep|take) {kept_cards}", lambda kept_cards: (kept_cards, HAND))
rule(
    "kept",
    "[you may] (choose|reveal) {kept_cards} [(and|to) ({destination=fetched}|keep|draw|(add|put) {destination})]",
    lambda kept_cards, destination=HAND: (kept_cards, destination),
)
rule("kept", "[you may] summon {kept_cards}", lambda kept_cards: (kept_cards, PLAY))
rule(
    "looked",
    "(look [at]|reveal) {cards=pile_cards}",
    lambda cards: cards if isinstance(cards, Stored) and cards.pick == "top" and cards.kind == ANY_CARD else None,
)
rule(
    "looked",
    "look [at] [the] top {number} [of (your|their) deck]",
    lambda number: Stored("deck", "top", count=number) if number else None,
)


@means("act", "{looked} {_pause} {kept} [{_pause} {rest=rest_go}]")
def _dig(looked: Stored, kept: tuple[Noun, Destination], rest: Place = "bottom") -> Steps | None:
    cards = stored(kept[0], "deck")
    if cards is None or kept[0].zone or rest not in ("top", "bottom", "fallen", "deck"):
        return None
    rests = "top" if rest == "top" else "fallen" if rest == "fallen" else "bottom"
    if kept[1][0] in ("top", "bottom") and cards.kind == ANY_CARD:
        return step(a.Scry(looked.count)) if looked.side != "enemy" else None
    return moved(replace(cards, side=looked.side, among=looked.count, rest=rests), kept[1])


rule(
    "act",
    "draw {number} card {_pause} keep {kept=number} [of them] {_pause} {rest=rest_go}",
    lambda number, kept, rest: _dig(Stored("deck", "top", count=number), (Noun("card", count=kept), HAND), rest),
)


def _scry(looked: Stored, reorder: bool = False) -> Steps | None:
    steps = step(a.Scry(looked.count, reorder))
    return steps if looked.side != "enemy" else None


rule("act", "scry {number}", lambda number: step(a.Scry(number)) if number else None)
rule(
    "act",
    "{looked} {_pause} [you (may|can)] (put|move|send) (it|that card|any [number] [of them]) (on|to) the bottom "
    "[of (your|their) deck] [and the rest on top [in any order]|if you (want|do not like it)]",
    _scry,
)
rule(
    "act",
    "{looked} {_pause} [you may] (put (them|those card) back [on top] in any order|(rearrange|reorder) [them] "
    "[in any order]) <reorder>",
    _scry,
)
rule("act", "(look [at]|reveal|see|show [you]|peek at) {cards=pile_cards}", lambda cards: step(Move(cards, "shown")))
rule("act", "reveal {phrase}", lambda phrase: (cards := stored(phrase, "hand")) and step(Move(cards, "shown")))

# Discarding and milling


@means("act", "(discard|throw away|throw out|ditch) {phrase}", "discard {number} [at random <random>|random <random>]")
def _discard(phrase: Noun | None = None, number: int = 0, random: bool = False) -> Steps | None:
    cards = stored(phrase or Noun("card", count=number, pick="random" if random else None), "hand")
    return step(Move(cards, "fallen")) if cards and (phrase or number) else None


rule(
    "act",
    "(discard|mill|destroy|throw away|dump|ditch) {cards=pile_cards}",
    lambda cards: step(Move(cards, "fallen")) if isinstance(cards, Stored | Those) else None,
)
rule("act", "throw ({number}|a card) [of them] (away|out)", lambda number=1: _discard(number=number))
rule("act", "discard {number} of them", lambda number: _discard(number=number))
rule(
    "act",
    "(find|fetch|grab|get|take) {cards=pile_cards}",
    lambda cards: moved(cards, HAND) if isinstance(cards, Stored) and cards.zone != "hand" else None,
)
rule("act", "discard|mill (it|them)", step(Move(Those(), "fallen")))
rule("act", "banish|remove {cards=pile_cards} [from the match]", lambda cards: step(Move(cards, "nowhere")))
rule(
    "act",
    "mill ({amount=card_count}|{amount}) [from [the top of] {whose} deck]",
    lambda amount, whose="friendly": d.counted(
        step(Move(Stored("deck", "top", count=amount.number, side=whose), "fallen")), amount.times
    ),
)
rule(
    "act",
    "mill {_foe} [for] {number} [card]",
    lambda number: d.done_by("opponent", step(Move(Stored("deck", "top", count=number), "fallen"))),
)
rule("act", "discard that many card", lambda: d.counted(step(Move(Stored("hand", "asked"), "fallen")), ThatMuch()))


def _either_kind(first: Noun, second: Noun, fetched: Destination) -> Steps | None:
    one, other = (_search(replace(each, count=1), fetched=fetched) for each in (first, second))
    return step(a.ChooseOne((a.Mode(one), a.Mode(other)))) if one and other else None
