"""Summoning, copying, equipping, and moving cards from place to place."""

import re

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.card_verbs import HAND, PLAY, Destination, moved
from game.catalog.language.grammar.tokens import Made, relic_token, stored
from game.catalog.language.inflection import singular
from game.rules import abilities as a
from game.rules.abilities import Move
from game.rules.descriptions import CardRef, Cards, Named, Printed, Stored, Target, Those
from game.rules.limits import MAX_UNITS
from game.rules.walking import parts_of_type, rewritten


def _made(made: Made, destination: Destination) -> Steps | None:
    amount, ref = made
    return moved(Named(ref, amount.number), destination, times=amount.times)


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
rule("act", "(echo|echoes) [{repeats}]", lambda repeats=1: step(a.Copy(d.THIS, repeats, echoes=True)))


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
    "[(take|choose|find)] {cards=pile_cards} and {_put} (it|them) {destination}",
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
    if isinstance(cards, Stored) and (cards.zone, destination[0]) == ("fallen", "play") and cards.kind.stats:
        *others, (stat, bounds) = cards.kind.stats
        if stat == "health" and bounds.low == bounds.high:  # "with 1 Health" is how it comes back, not which it is
            cards, health = replace(cards, kind=replace(cards.kind, stats=tuple(others))), bounds.low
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
    "[(with|at) (full|max) health|(with|at) {health=number} health|as a {body}]",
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
    "(come back|return|is (resurrected|revived|returned|resummoned)) [to (health|{_the_board})] {with_health}",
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
    if (place, side) == ("play", "any"):
        return None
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


rule(
    "act",
    "{_make} {new_units} with {ailments}",
    lambda new_units, ailments: (made := _made(new_units, PLAY)) and made + d.aimed(Target("those"), ailments),
)
rule("act", "(get|play) {new_units} {_beside}", lambda new_units: _made(new_units, PLAY))
rule(
    "act",
    "{_make} {new_units} in (each|every|all) [of your] empty [unit|board] (slot|slots|space|spaces|spot|spots)",
    lambda new_units: step(a.Summon(MAX_UNITS, new_units[1])),
)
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
