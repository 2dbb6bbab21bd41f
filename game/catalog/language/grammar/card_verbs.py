"""What a player does with cards. An `act` is a command, and may also follow a subject: "your opponent draws"."""

import re

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.tokens import Made, conjured, relic_token, stored
from game.catalog.language.inflection import singular
from game.rules import abilities as a
from game.rules.abilities import Move, Place
from game.rules.counts import ThatMuch
from game.rules.descriptions import ANY_CARD, CardRef, Cards, Conjured, Named, Printed, Side, Stored, Target, Those
from game.rules.limits import MAX_UNITS
from game.rules.walking import parts_of_type, rewritten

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


def _made(made: Made, destination: Destination) -> Steps | None:
    amount, ref = made
    return moved(Named(ref, amount.number), destination, times=amount.times)


# Drawing

rule("card_count", "({amount=how_many} card|card equal to {amount=equal})", lambda amount: amount)
rule(
    "act",
    "draw ({amount=card_count}|[x] {amount} [more|extra]|another [1]|again) [from (your|their) deck]",
    lambda amount=Amount(): step(a.Draw(amount.number), amount.times),
)
rule("act", "{number=signed} card", lambda number: step(a.Draw(number)) if number > 0 else None)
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
    "(search [through]|(look|go|dig) (through|in)|tutor) [[{whose}] {zone}] (for|and (find|take|get|choose)) "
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


def _scry(looked: Stored, reorder: bool = False) -> Steps | None:
    steps = step(a.Scry(looked.count, reorder))
    return steps if looked.side != "enemy" else None


rule("act", "scry {number}", lambda number: step(a.Scry(number)) if number else None)
rule(
    "act",
    "{looked} {_pause} [you may] (put|move|send) (it|that card|any [number] [of them]) (on|to) the bottom "
    "[of (your|their) deck] [and the rest on top [in any order]]",
    _scry,
)
rule(
    "act",
    "{looked} {_pause} [you may] (put (them|those card) back [on top] in any order|(rearrange|reorder) [them] "
    "[in any order]) <reorder>",
    _scry,
)
rule("act", "(look [at]|reveal|see|show|peek at) {cards=pile_cards}", lambda cards: step(Move(cards, "shown")))
rule("act", "reveal {phrase}", lambda phrase: (cards := stored(phrase, "hand")) and step(Move(cards, "shown")))

# Discarding and milling


@means("act", "(discard|throw away|throw out|ditch) {phrase}", "discard {number} [at random <random>|random <random>]")
def _discard(phrase: Noun | None = None, number: int = 0, random: bool = False) -> Steps | None:
    cards = stored(phrase or Noun("card", count=number, pick="random" if random else None), "hand")
    return step(Move(cards, "fallen")) if cards and (phrase or number) else None


rule(
    "act",
    "discard|mill|destroy {cards=pile_cards}",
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

# Making, copying and moving

rule("put", "(put|add|return|shuffle|move|send|create|bring|get|generate|conjure|take|throw|kick|knock)")
rule(
    "beside",
    "[next to (it|{_this})|in its place|to fight for you|to help|[along] with (it|her)|behind|for you|for free|[,] "
    "if (there is|you have) (room|space) [for (it|them)]]",
)
rule(
    "make",
    "(summon|create|make|call [in|up]|recruit|resummon|bring [along|in|out|with it]|leave [behind]|drops|drop|"
    "(splits|split|bursts|break) into|lays|hatch|hatches|put out|deploy)",
)


@means(
    "act",
    "{_make} {copies} {target=single} [{destination}] {_beside}",
    "copy {target=single}",
    "{_make} {copies} {target=single} with {body}",
)
def _copy(
    target: Target, copies: Amount = Amount(), destination: Destination = PLAY, body: tuple[int, int] | None = None
) -> Steps | None:
    if destination[0] != "play":
        return _printed(copies, target, destination)
    steps = d.counted(step(a.Copy(target, copies.number, body)), copies.times)
    return steps and (
        d.done_by("opponent", steps)
        if destination[1] == "enemy" and target.pick == "self"
        else steps
        if destination == PLAY
        else None
    )


rule("act", "{_make} {copies=how_many} {body} copy of {target=single}", _copy)
rule("act", "{_make} ({how_many} [exact] copy|another 1)", lambda how_many=Amount(): _copy(d.IT, how_many))
rule(
    "act",
    "{_make} {copies} {target=single} (with -1 / -1|as echo do)",
    lambda copies, target: step(a.Copy(target, copies.number, echoes=True)),
)
rule(
    "act",
    "({_make} {quantity} (echo|echoes|-1 / -1 copy) of {target=single}|echo {target=single})",
    lambda target, quantity=1: step(a.Copy(target, quantity, echoes=True)),
)
rule("act", "echo [{repeats}]", lambda repeats=1: step(a.Copy(d.THIS, repeats, echoes=True)))


@means("act", "{_put} {copies} {target=single} {destination}", "(add|get) {copies} {target=single}")
def _printed(copies: Amount, target: Target, destination: Destination = HAND) -> Steps | None:
    return moved(Printed(target, copies.number), destination, copy=True, times=copies.times)


@means(
    "act",
    "({_put}|{_make}) {copies} {cards=pile_cards} [{destination}] <said>",
    "copy {cards=pile_cards} [(and add it|and put it|) {destination}] <said>",
)
def _copy_cards(
    cards: Cards, said: str, copies: Amount = Amount(), destination: Destination | None = None
) -> Steps | None:
    steps = moved(
        cards, destination or (PLAY if said.lower().startswith("summon") else HAND), copy=True, times=copies.times
    )
    return step(a.Repeat(steps, copies.number)) if steps and copies.number > 1 else steps


rule("act", "{_put} {how_many} copy {destination}", lambda how_many, destination: _printed(how_many, d.IT, destination))


@means(
    "act",
    "{_make} {cards=pile_cards} [with {health=number} health|as a {body}]",
    "{_put} {cards=pile_cards} {destination} [with {health=number} health|as a {body}]",
)
def _move(
    cards: Cards, destination: Destination = PLAY, health: int | None = None, body: tuple[int, int] | None = None
) -> Steps | None:
    if (
        destination[0] == "play"
        and isinstance(cards, Stored)
        and cards.kind.type is None
        and cards.kind.tribe is None
        and cards.pick != "top"
    ):
        cards = replace(cards, kind=replace(cards.kind, type="unit"))
    steps = moved(cards, (destination[0], None if destination[1] == "any" else destination[1]))
    if not steps or (health is None and body is None):
        return steps
    effect, (attack, health) = steps[0].effect, body or (None, health)
    return (
        step(replace(effect, attack=attack, health=health))
        if isinstance(effect, Move) and effect.to == "play" and health
        else None
    )


rule(
    "with_health",
    "[with (full|max) health|at full health|with {health=number} health|as a {body}]",
    lambda health=None, body=None: (health, body),
)
rule(
    "act",
    "(resurrect|raise|resummon|bring back|recruit <deck>) {phrase} [{_the_board}|to {_the_board}] {with_health}",
    lambda phrase, with_health, deck=False: (
        (cards := stored(phrase, "deck" if deck else "fallen", "random" if deck else "asked"))
        and _move(cards, PLAY, *with_health)
    ),
)
rule(
    "act",
    "((resurrect|resummon|summon) {target=named} [again]|bring {target=named} back [to (health|{_the_board})]) "
    "{with_health}",
    lambda target, with_health: None if d.is_hero(target) else _move(Printed(target), PLAY, *with_health),
)
rule(
    "deed",
    "(come back|return|is (resurrected|revived|returned)) [to (health|{_the_board})] {with_health}",
    lambda with_health: _move(Printed(UNSAID), PLAY, *with_health),
)
rule(
    "act",
    "(steal|take) {cards=pile_cards}",
    lambda cards: moved(cards, HAND) if isinstance(cards, Stored) and cards.side in ("enemy", d.THEIR) else None,
)
rule(
    "act",
    "steal {quantity} [random] card [from {_foe}]",
    lambda quantity: moved(Stored("hand", "random", count=quantity, side="enemy"), HAND),
)
rule(
    "act",
    "{_make} {cards=conjured}",
    lambda cards: moved(replace(cards, kind=replace(cards.kind, type=cards.kind.type or "unit")), PLAY),
)
rule("act", "({_put}|{_make}) {cards=conjured} {destination}", lambda cards, destination: moved(cards, destination))
rule("act", "(add|get|generate) {cards=conjured}", lambda cards: moved(cards, HAND))


@means("order", "{_put} {target} [back] {destination} [with {health=number} health|as a {body}] <said>")
def _send(
    target: Target, destination: Destination, said: str, health: int | None = None, body: tuple[int, int] | None = None
) -> Steps | None:
    place, side = destination
    verb, is_described = said.lower().split()[0], target.pick in ("chosen", "random", "asked")
    names_a_new_card = target.who.tribe and target.who.side == "any" and not verb.startswith(("return", "bounce"))
    if is_described and (
        verb.startswith(("add", "create", "get", "generate", "conjure")) or (names_a_new_card and side != "any")
    ):
        return None
    if place == "play" or (side == "enemy" and target.pick == "self"):
        return (
            _move(Printed(target), destination, health, body)
            if target.pick in ("self", "it", "those", "subject", "victim")
            else None
        )
    if health or body or place not in ("hand", "deck", "top", "bottom"):
        return None
    if place == "hand":
        return step(a.Return(target, side == "friendly"))
    return step(a.Send(target, place))


rule(
    "deed",
    "(return|go|come|is (returned|shuffled|put|sent)) {destination}",
    lambda destination: _send(UNSAID, destination, "return"),
)
rule("made", "{new_cards} x {number}", lambda new_cards, number: ((Amount(number), new_cards[1]),))
rule("made", "{new_cards} [{_and} {more=made}]", lambda new_cards, more=(): (new_cards, *more))


@means("act", "{_make} {made} [{destination}] {_beside}", "{_put} {made} {destination}")
def _make(made: tuple[Made, ...], destination: Destination = PLAY) -> Steps | None:
    each = [_made(one, destination) for one in made]
    return None if None in each else tuple(sentence for steps in each for sentence in steps or ())


rule("act", "(get|play) {new_units}", lambda new_units: _made(new_units, PLAY))
rule("act", "give {_foe} {new_units}", lambda new_units: _made(new_units, ("play", "enemy")))
rule(
    "act",
    "fill [up] [all] (your|their) (board|side [of the board]|empty [unit|board] (slots|spaces|spots)) with "
    "({made=new_units}|{name})",
    lambda made=None, name="": step(a.Summon(MAX_UNITS, _of_many(made[1]) if made else CardRef(name))),
)


def _of_many(ref: CardRef) -> CardRef:
    return CardRef(singular(ref.name), ref.token)


rule(
    "act",
    "equip [yourself with|your hero with] {new_weapon}",
    lambda new_weapon: step(Move(Named(new_weapon[1]), "play")),
)
rule(
    "act",
    "(give (you|your hero|yourself)|gain|get) {new_weapon} <said>",
    lambda new_weapon, said: (
        step(Move(Named(new_weapon[1]), "play")) if re.search("weapon|dur|uses", said.lower()) else None
    ),
)
rule(
    "act",
    "give (you|yourself) ({quantity} card|{aether})",
    lambda quantity=0, aether=None: (
        step(a.GainAether(aether.number), aether.times) if aether else step(a.Draw(quantity))
    ),
)
rule("act", "(get|take) {quantity} card [from your deck]", lambda quantity: step(a.Draw(quantity)))
rule("act", "let you {act}", lambda act: act)
rule("act", "equip ({cards=pile_cards}|{cards=conjured})", lambda cards: step(Move(cards, "play")))
rule("act", "equip (it|that weapon)", step(Move(Those(), "play")))
rule("act", "equip [a] {name}", lambda name: step(Move(Named(CardRef(name)), "play")))
rule("when_drawn", "(when|if) ((it is|its|1 is|they is|) drawn|(they|you|{_foe}) draw (it|1|them))")


@means(
    "act",
    "{_put} {how_many} {name} [card] {destination} (.|;|that|which) [,] {_when_drawn} [,] {run}",
    "{_put} {how_many} {name} [card] {destination} (. (it|they|each)|that|which) {run} {_when_drawn}",
)
def _plant(how_many: Amount, name: str, destination: Destination, run: Steps) -> Steps | None:
    """A card that goes off as it is drawn. Whoever drew it is "you" to it."""

    def for_the_drawer(part: object) -> object:
        is_a_player = isinstance(part, Target) and (d.is_pronoun(part) or d.is_hero(part))
        return d.YOU if is_a_player else replace(part, actor="you") if isinstance(part, a.Sentence) else part

    sentences = rewritten(run, for_the_drawer) + step(Move(Printed(d.THIS), "nowhere"))
    if destination[0] not in ("deck", "top", "bottom") or not all(
        each.pick in ("all", "self", "random") for each in parts_of_type(sentences, Target)
    ):
        return None
    drawn = a.Ability("on_draw", sentences)
    return _made(relic_token(how_many, name, a.Script(abilities=(drawn,))), destination)
