"""How an ability begins: a heading, a price, or a "when" in prose."""

from typing import Literal, cast

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, YOU, Clause, Opening, Steps
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.conditions import COIN, played
from game.catalog.language.grammar.counts import hero_of
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.steps import is_a_price, with_rider
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Moment, Watch
from game.rules.counts import Condition
from game.rules.descriptions import ANY_CARD, Bounds, Kind, Printed, Side, Target
from game.rules.walking import rewritten

Openings = tuple[Opening, ...]
ON_PLAY = Opening("on_play")
ON_ATTACK = Opening("on_attack", Watch("attacks", THIS))
ON_DEATH = Opening("on_death", Watch("dies", THIS))


def when(
    moment: Moment, subject: Target, other: Target | None = None, kind: Kind = ANY_CARD, cause: a.Cause | None = None
) -> Opening:
    return Opening("when", Watch(moment, subject, other, kind, cause))


def at_turn(edge: str, whose: Side) -> Opening:
    watch = Watch("turn_starts" if edge == "start" else "turn_ends", hero_of(whose))
    return Opening(cast("a.Heading", f"{edge}_of_turn") if whose == "friendly" else "when", watch)


# Headings

rule(
    "title_heading",
    "(on (play|summon|enter|entry|equip|arrival|deploy)|battlecry|play|summon|deploy|fanfare|arrival|enter)",
    ON_PLAY,
)
rule("title_heading", "(on (death|destroy|destruction|break)|deathrattle|last (breath|words|gasp)|death)", ON_DEATH)
rule("title_heading", "[on] attack", ON_ATTACK)
rule("title_heading", "on draw", Opening("on_draw"))
rule("title_heading", "on discard", Opening("on_discard"))
rule("title_heading", "(on (kill|slay)|slay)", when("kills", THIS))
rule("title_heading", "(on hit|[on] strike)", when("deals_damage", THIS, cause="combat"))
rule("title_heading", "hero strike", when("deals_damage", THIS, d.FOE, cause="combat"))
rule("title_heading", "on (damage [taken]|damaged|hurt|taking damage|being (hit|damaged))", when("damaged", THIS))
rule("title_heading", "on (defend|defense|defence|attacked|being attacked)", when("attacked", THIS))
rule("title_heading", "on (heal|healed)", when("healed", THIS))
rule("title_heading", "on hero attack", when("attacks", YOU))
rule(
    "title_heading",
    "on {noun} (death <moment=dies>|attack <moment=attacks>|summon <moment=enters>)",
    lambda noun, moment: (who := noun.who()) and when(moment, Target("all", who)),
)
rule(
    "title_heading",
    "on (friendly <side=friendly>|enemy <side=enemy>) death",
    lambda side: when("dies", Target("all", a.Who(side))),
)
rule("title_heading", "inspire", when("uses_ability", YOU))
rule("title_heading", "frenzy", replace(when("survives", THIS), once="match"))
rule("title_heading", "overkill", replace(when("kills", THIS), condition=Condition(c.Excess())))
rule("title_heading", "combo", replace(ON_PLAY, condition=played(ANY_CARD)))
rule("title_heading", "[on] (turn|round) (start <edge=start>|end <edge=end>)", lambda edge: at_turn(edge, "friendly"))
rule("title_heading", "{edge}", lambda edge: at_turn(edge, "friendly"))
rule(
    "title_heading",
    "(honorable|honourable) kill",
    replace(when("kills", THIS), condition=Condition(c.Excess(), Bounds(high=0))),
)
rule("title_heading", "(upkeep|sot)", at_turn("start", "friendly"))
rule("title_heading", "{turn_edge}", lambda turn_edge: turn_edge)
rule("headings", "{one=title_heading} [(and|or|/|,) {more=headings}]", lambda one, more=(): (one, *more))

rule("edge", "(start <edge=start>|end <edge=end>)", lambda edge: edge)
rule("whose_turn", "[the|your|each of your|every 1 of your|my] (turn|round)", "friendly")
rule("whose_turn", "(each|every|a|any|either) [player ['s]] turn", "any")
rule("whose_turn", "([each of] {_foe} ['s]|each enemy) turn", "enemy")
rule("whose_turn", "(each|every) round", "friendly")
rule("whose_turn", "[each of] (their|(its|their) (owner|controller) ['s]) [own] turn", d.THEIR)
rule("turn_edge", "[at|on] [the] {edge} [of] {whose_turn}", lambda edge, whose_turn: at_turn(edge, whose_turn))
rule("turn_edge", "at [the] turn {edge}", lambda edge: at_turn(edge, "friendly"))
rule(
    "turn_edge",
    "when {whose_turn} (starts <edge=start>|begins <edge=start>|ends <edge=end>)",
    lambda edge, whose_turn: at_turn(edge, whose_turn),
)
rule("turn_edge", "when you (start <edge=start>|end <edge=end>) your turn", lambda edge: at_turn(edge, "friendly"))
rule("phase", "(upkeep|draw (step|phase))", "start")
rule("phase", "end (step|phase)", "end")
rule("phase_owner", "your|the", "friendly")
rule("phase_owner", "(each [player 's]|every)", "any")
rule("phase_owner", "{_foe} 's", "enemy")
rule(
    "turn_edge",
    "(at [the start of]|during|in|on) {phase_owner} {phase}",
    lambda phase, phase_owner: at_turn(phase, phase_owner),
)
rule("every_turn", "[on] ((each|every|per|/) (turn|round)|each of your turn)", at_turn("start", "friendly"))

# Prices

rule("cost", "[pay|cost] {number} [aether]", lambda number: Opening("ability", cost=number))
rule("cost", "(tap|exhaust|free)", Opening("ability"))
rule("cost", "{simple}", lambda simple: Opening("ability", price=simple) if is_a_price(simple) else None)
rule("cost", "{once}", lambda once: Opening("ability", once=once))


@means("costs_paid", "{cost} [[,|and|:] {more=costs_paid}]")
def _summed(cost: Opening, more: Opening | None = None) -> Opening:
    if more is None:
        return cost
    return replace(cost, cost=cost.cost + more.cost, price=cost.price + more.price, once=cost.once or more.once)


rule(
    "activation",
    "([use|activated] ability|use|active|action|{_title} ({_bracketed}|:)) [:] [{costs_paid}] : <said>",
    lambda said, costs_paid=None: (
        costs_paid or (Opening("ability") if said.lower().startswith(("abil", "act", "use")) else None)
    ),
)
rule("activation", "{costs_paid} :", lambda costs_paid: costs_paid)
rule(
    "activation",
    "[([use|activated] ability|use|active) :] [{once} [,|:]] [during your turn ,] [you (may|can)] {costs_paid} "
    "(to|. if you do ,) <said>",
    lambda costs_paid, said, once=None: (
        replace(costs_paid, once=once or costs_paid.once)
        if once or said.lower().startswith(("pay", "spend", "you can", "abil", "act"))
        else None
    ),
)
rule("activation", "{once} [,] [during your turn ,] [you (may|can)]", lambda once: Opening("ability", once=once))
rule("activation", "(use|active|ability) [{costs_paid}] :", lambda costs_paid=None: costs_paid or Opening("ability"))

# "When ..."


def watched(target: Target) -> Target | None:
    """ "A friendly unit" is any of them."""
    if target.pick in ("chosen", "all") and not target.plus:
        return Target("all", target.who)
    return (
        THIS
        if target.pick == "self" or target.wording == d.IT.wording
        else target
        if target.pick == "adjacent"
        else None
    )


rule("watched", "(i|1 or more {single}|{single})", lambda single=THIS: watched(single))
rule("watched", "the enemy", d.FOE)
rule("watched", "(whatever|whoever|anything|anyone)", Target("all"))
rule("watched", "(a|any) (adjacent|neighbouring) (unit|ally)", Target("adjacent"))
rule("watched", "({_this}|it) or another {noun}", lambda noun: (who := noun.who()) and Target("all", who))
rule("watched", "a {tribe}", lambda tribe: Target("all", a.Who(tribe=tribe[0])))

_HAPPENINGS: dict[Moment, str] = {
    "enters": "(enter [{_the_board}]|come (in|out|into play|onto the board)|(hit|lands on) the board|shows up|is "
    "summoned|arrives|joins (the|your) board)",
    "dies": "(die|(is|get) (destroyed|killed|slain|defeated)|falls|break|is put into a graveyard [from the board])",
    "attacked": "(is|get) attacked",
    "damaged": "(take [any] damage|(is|get) (damaged|hurt|hit|dealt damage)|lose health)",
    "healed": "((is|get) healed|heal|(gain|restore) health)",
    "burned": "((is|get|become) (burned|burnt|burning)|(gain|get) [a] burn [stack]|is "
    "(given|afflicted with|inflicted with) burn)",
    "frozen": "((is|get|become) frozen|(gain|get) freeze)",
    "voided": "((is|get|become) voided|(gain|get) void|is (given|afflicted with|inflicted with) void)",
    "silenced": "(is|get|become) silenced",
    "survives": "(survive (damage|being damaged)|(take|is dealt) damage and (survive|lives))",
    "has_attacked": "(have attacked|attack and survive|survive (combat|a attack))",
    "targeted": "((is|get) (targeted|chosen)|become the target) [(by|of) a (effect|ability|card)]",
    "strengthened": "((is|get) (buffed|strengthened)|gain (attack|stats))",
    "loses_shield": "lose [its|a] [divine] shield",
    "loses_stealth": "((lose|leave|break|exits) stealth|come out of stealth|is revealed)",
    "thaws": "(thaw [out]|is (thawed|unfrozen))",
    "returned": "(is returned|return) to [{_whose_place}] hand",
    "leaves": "leave {_the_board}",
    "sacrificed": "is sacrificed",
    "gains_armour": "gain armour",
}
Happening = tuple[tuple[Moment, Target | None, a.Cause | None], ...]
for _moment, _pattern in _HAPPENINGS.items():
    rule("happening", _pattern, ((_moment, None, None),))
rule("cause", "combat", "combat")
rule("cause", "burn", "burn")
rule("cause", "void", "void")
rule("cause", "[a] (effect|ability)", "effect")
rule("cause", "fatigue", "fatigue")
rule("happening", "attack [{other=watched}] [directly]", lambda other=None: (("attacks", other, None),))
rule("happening", "(is|get) attacked by {other=watched}", lambda other: (("attacked", other, None),))
rule(
    "happening",
    "(take ({cause} damage|damage from {cause})|is damaged by {cause})",
    lambda cause: (("damaged", None, cause),),
)
rule("happening", "(take damage from|is (damaged|hit) by) {other=watched}", lambda other: (("damaged", other, None),))
rule(
    "happening",
    "(deal [{cause}] damage [to {other=watched}]|damage {other=watched})",
    lambda other=None, cause=None: (("deals_damage", other, cause),),
)
rule("happening", "(hit|strike) [{other=watched}]", lambda other=None: (("deals_damage", other, "combat"),))
rule(
    "happening",
    "([attack and] (kill|destroy|defeats|slays) {other=watched} [in combat]|get a kill|kill)",
    lambda other=None: (("kills", None if other and not _is_narrow(other) else other, None),),
)
rule("happening", "is (killed|destroyed) by {other=watched}", lambda other: (("dies", other, None),))
rule("happening", "((is|get) (played|put down|placed)|is equipped|is cast)", (("plays_unit", None, None),))
rule(
    "happenings",
    "{happening} [(or|/|or when it|and when it) {more=happenings}]",
    lambda happening, more=(): happening + more,
)


def _is_narrow(target: Target) -> bool:
    return replace(target.who, side="any", heroes=False) != a.Who()


@means("event", "{watched} {happenings} [under {whose} control|on {whose} (board|side [of the board])]")
def _happens(watched: Target, happenings: Happening, whose: Side | None = None) -> Openings | None:
    if watched in (THIS, YOU) and any(other == THIS for _, other, _ in happenings):
        return None
    subject = replace(watched, who=replace(watched.who, side=whose)) if whose else watched
    return tuple(_about(subject, *each) for each in happenings)


def _about(subject: Target, moment: Moment, other: Target | None, cause: a.Cause | None) -> Opening:
    if subject == THIS and moment in ("enters", "plays_unit"):
        return ON_PLAY
    if subject == THIS and moment == "dies" and other is None:
        return ON_DEATH
    if (
        other
        and (other == THIS or d.is_hero(other))
        and moment == "attacks"
        and subject.pick == "all"
        and subject.who.side != "friendly"
    ):
        return when("attacked", other, subject)
    if other == THIS and moment == "deals_damage":
        return when("damaged", THIS, subject, cause=cause)
    return when(moment, subject, other, cause=cause)


rule("event", "{watched} attack and (kill|destroy) {_watched}", lambda watched: (when("kills", watched),))
rule("event", "{happenings}", lambda happenings: _happens(THIS, happenings))
rule(
    "event",
    "(played|summoned|equipped|placed|cast|you (play|summon|equip|put down|drop) ({_this}|it|her) [from your hand]|"
    "you put ({_this}|it) (down|out|in play|into play|on the board))",
    (ON_PLAY,),
)
rule("event", "(destroyed|killed|broken|({_this}|it) (runs out of|reaches 0|hit 0) durability)", (ON_DEATH,))
rule(
    "event",
    "you (hit|damage) {watched} [with ({_this}|it)]",
    lambda watched: (when("deals_damage", YOU, watched, cause="combat"),),
)
rule("event", "you kill {watched} with ({_this}|it)", lambda watched: (when("kills", YOU),))
rule("event", "(attacking|you attack [with] ({_this}|it)|your hero attack with ({_this}|it))", (ON_ATTACK,))
rule(
    "event",
    "(attacked <moment=attacked>|(damaged|hit|hurt) <moment=damaged>|healed <moment=healed>|frozen <moment=frozen>|"
    "burned <moment=burned>|silenced <moment=silenced>)",
    lambda moment: (when(moment, THIS),),
)
rule("event", "(drawn|you draw ({_this}|it)|({_this}|it) is drawn)", (Opening("on_draw"),))
rule("event", "(discarded|you discard ({_this}|it)|({_this}|it) is discarded)", (Opening("on_discard"),))
rule("someone", "{player}", lambda player: None if player == d.THEIR else player)
rule("someone", "((a|any|either|each) (player|hero)|anyone|someone)", "any")


@means(
    "event",
    "{someone} (play <verb=play>|summon <verb=summon>|equip <verb=equip>|draw <verb=draw>|discard <verb=discard>) "
    "{several}",
)
def _with_a_card(someone: Side, verb: str, several: tuple[Bounds, Noun]) -> Openings | None:
    bounds, noun = several
    if bounds != Bounds(1):
        return None
    if verb in ("play", "summon") and (who := noun.who()) and noun.thing != "character":
        return (when("enters" if verb == "summon" else "plays_unit", Target("all", replace(who, side=someone))),)
    if (kind := replace(noun, other=None).kind()) is None or verb == "summon":
        return None
    if verb == "play":
        return (when(cast("Moment", f"plays_{kind.type or 'card'}"), hero_of(someone), kind=replace(kind, type=None)),)
    moments: dict[str, Moment] = {"equip": "equips", "draw": "draws", "discard": "discards"}
    return (when(moments[verb], hero_of(someone), kind=ANY_CARD if verb == "equip" else kind),)


rule(
    "event",
    "{several} (enter [{_the_board}]|come into play)",
    lambda several: (
        _with_a_card(several[1].side or "any", "play", several)
        if several[1].thing in ("weapon", "relic", "world")
        else None
    ),
)
rule(
    "event",
    "(play <verb=play>|summon <verb=summon>|equip <verb=equip>) {several}",
    lambda several, verb: _with_a_card("friendly", verb, several),
)
rule(
    "event",
    "{several} is (played <verb=play>|equipped <verb=equip>|drawn <verb=draw>|discarded <verb=discard>)",
    lambda several, verb: _with_a_card(several[1].side or "any", verb, several),
)
rule(
    "event",
    "{someone} play a {first=noun} or [a] {second=noun}",
    lambda someone, first, second: (
        (one := _with_a_card(someone, "play", (Bounds(1), first)))
        and (two := _with_a_card(someone, "play", (Bounds(1), second)))
        and one + two
    ),
)
rule(
    "event",
    "{someone} (draw <moment=draws>|discard <moment=discards>|use a [unit 's] ability <moment=uses_ability>)",
    lambda someone, moment: (when(moment, hero_of(someone)),),
)
rule(
    "event",
    "{someone} play (your|their) (second <nth=1>|third <nth=2>) card [{_each_turn}|in a turn|this turn]",
    lambda someone, nth: (
        (
            replace(
                when("plays_card", hero_of(someone)),
                condition=Condition(c.Tally("played", side=someone), Bounds(int(nth) + 1, int(nth) + 1)),
            ),
        )
        if someone != "any"
        else None
    ),
)
rule(
    "event",
    "({whose} weapon|a weapon) (break|is (destroyed|broken))",
    lambda whose="any": (when("weapon_breaks", hero_of(whose)),),
)
rule("event", "you attack with [a|your] weapon", (when("attacks", YOU),))
rule(
    "event",
    "you attack with {watched}",
    lambda watched: (when("attacks", replace(watched, who=replace(watched.who, side="friendly"))),),
)
rule("inflicted", "(burn|apply burn to)", "burned")
rule("inflicted", "(freeze|apply freeze to)", "frozen")
rule("inflicted", "(void|apply void to)", "voided")
rule("inflicted", "silence", "silenced")
rule("inflicted", "(heal|restore health to)", "healed")
rule("inflicted", "(destroy|kill)", "dies")
rule("inflicted", "sacrifice", "sacrificed")


@means(
    "suffered_event",
    "you {inflicted} {watched}",
    "you apply (burn <inflicted=burned>|freeze <inflicted=frozen>|void <inflicted=voided>)",
)
def _inflicted(inflicted: Moment, watched: Target = Target("all")) -> Openings:
    """No one is on record as the cause, so it is the side that suffers which tells."""
    side: Side = "friendly" if inflicted in ("healed", "sacrificed") else "enemy"
    return (
        when(
            inflicted, replace(watched, who=replace(watched.who, side=side)) if watched.who.side == "any" else watched
        ),
    )


rule("events", "({event=suffered_event}|{event})", lambda event: event)
rule("events", "({event=suffered_event}|{event}) (or [when]|and when) {more=events}", lambda event, more: event + more)


@means(
    "prose",
    "[{once} [,|:]] ([right] when|(each|every|any) time|the moment|after <after>|as|as soon as|once <first=match>) "
    "{events} [{proviso=side_condition}] [for the first time <first=match> [({_each_turn}|in a turn) <first=turn>]]",
    "the first time <first=match> [({_each_turn}|in a turn) <first=turn>] [that] {events} "
    "[({_each_turn}|in a turn) <first=turn>] [{proviso=side_condition}]",
)
def _prose(
    events: Openings,
    once: Literal["turn", "match"] | None = None,
    first: Literal["turn", "match"] | None = None,
    after: bool = False,
    proviso: Condition | None = None,
) -> Openings:
    result = []
    for each in events:
        if after and each.watch and each.watch.moment == "attacks" and each.watch.other is None:
            each = when("has_attacked", each.watch.subject)
        limit = None if each.heading in ("on_play", "on_death") and first != "match" else once or first
        condition = d.both(each.condition, proviso) if proviso else each.condition
        result.append(replace(each, once=limit or each.once, condition=condition, in_prose=True))
    return tuple(result)


rule(
    "side_condition",
    "((during|on) {whose} turn|while {condition})",
    lambda whose=None, condition=None: (
        condition or (Condition(c.Holding("turn", whose)) if whose in ("friendly", "enemy") else None)
    ),
)
rule("prose", "{turn_edge} [and {more=prose}]", lambda turn_edge, more=(): (replace(turn_edge, in_prose=True), *more))
rule("prose", "if {event}", lambda event: _prose(event) if _is_no_condition(event[0]) else None)
rule("prose", "(after|on|with) (each|every) attack", (when("has_attacked", THIS),))
rule("prose", "[{_each_turn} [,]] when you (finish|is done)", (at_turn("end", "friendly"),))
rule(
    "prose", "{_each_turn} [,] {prose}", lambda prose: tuple(replace(each, once=each.once and "turn") for each in prose)
)
rule("prose", "(upon|on) (entering [{_the_board}]|being (played|summoned)|playing [{_this}])", (ON_PLAY,))
rule("prose", "(upon|on) (dying|death|being (destroyed|killed)|destruction)", (ON_DEATH,))
rule("prose", "(upon|on) attacking", (ON_ATTACK,))


def _is_no_condition(opening: Opening) -> bool:
    """ "If this is attacked" can only be a trigger, but "If this is damaged" asks how things stand."""
    moments = ("dies", "attacks", "attacked", "deals_damage", "kills", "weapon_breaks")
    return opening.heading in ("on_discard", "on_draw") or (
        opening.watch is not None and opening.watch.moment in moments
    )


rule("label_first", "[passive [:]|({_title}|effect|ability|extra|trigger|downside|drawback|special) :]")
rule(
    "triggered",
    "({_title}|effect|extra|downside|drawback|special) : ({clause=triggered}|{clause=afterthought})",
    lambda clause: clause,
)
rule("triggered", "(playing|summoning) ({_this}|it|her) [also] {steps}", lambda steps: Clause((ON_PLAY,), steps))
rule("triggered", "{_everyone} ['s] {headings} : {steps}", lambda headings, steps: _for_everyone(headings, steps))
rule(
    "opening",
    "{headings} [{once}] :",
    lambda headings, once=None: tuple(replace(each, once=once or each.once) for each in headings),
)
rule("opening", "{_label_first} {prose} [,|:]", lambda prose: prose)
rule(
    "opening",
    "{headings} [,] <said>",
    lambda headings, said: headings if said.lower().startswith(("on", "etb", "eot", "battle", "death")) else None,
)
rule("opening", "{_label_first} {every_turn} [,|:]", lambda every_turn: (every_turn,))
rule("opening", "{events} [{once}] :", lambda events, once=None: _prose(events, once))
rule("opening", "on {events} [{once}] (:|,)", lambda events, once=None: _prose(events, once))
rule("opening", "[passive :] {activation}", lambda activation: (activation,))
rule("triggered", "{opening} {steps}", lambda opening, steps: Clause(opening, steps))
rule(
    "triggered", "{outer=opening} {inner=prose} [,] {steps}", lambda outer, inner, steps: _narrowed(outer, inner, steps)
)
rule(
    "triggered",
    "[passive :] while {condition} [,] {prose} [,] {steps}",
    lambda condition, prose, steps: Clause(_prose(prose, proviso=condition), steps),
)


rule(
    "triggered",
    "{proviso} {prose} [,] {steps}",
    lambda proviso, prose, steps: Clause(_prose(prose, proviso=proviso), steps),
)


def _for_everyone(headings: Openings, steps: Steps) -> Clause | None:
    edge, _, turn = headings[0].heading.partition("_of_")
    return Clause((at_turn(edge, "any"),), d.done_by("owner", steps)) if turn else None


def _narrowed(outer: Openings, inner: Openings, steps: Steps) -> Clause | None:
    """ "On Attack: When this kills a unit, ..." says one thing twice."""
    return Clause(inner, steps) if outer == (ON_ATTACK,) or outer[0].watch == inner[0].watch else None


@means(
    "afterthought",
    "[passive [:]] {run} [,] ({prose}|{every_turn}) [{proviso}] [{_then} {more=steps}]",
    "[passive [:]] {run} (on|during) (their|each of their) turn <their>",
)
def _trailing(
    run: Steps,
    prose: Openings = (),
    every_turn: Opening | None = None,
    proviso: Condition | None = None,
    more: Steps = (),
    their: bool = False,
) -> Clause:
    run = d.joined(run, more)
    if every_turn or their:
        for_each_player = all(each.actor == "both" for each in run)
        gains = all(isinstance(each.effect, a.Draw | a.GainAether | a.Summon | a.Move) for each in run)
        prose = (at_turn("start" if gains else "end", d.THEIR if for_each_player else "friendly"),)
    return Clause(prose, d.provided(proviso, run) if proviso else run)


@means(
    "afterthought",
    "[passive [:]] {watched} [that|who|which] {happenings} {doings}",
    "[passive [:]] {watched} (hit|damaged) by {dealer=watched} {doings}",
    "[passive [:]] {watched} [that] {dealer=watched} (hit|damage) [with ({_this}|it)] {doings}",
)
def _whoever(watched: Target, doings: Steps, happenings: Happening = (), dealer: Target | None = None) -> Clause | None:
    """ "Units that attack this are Frozen." """
    if watched.pick != "all":
        return None
    openings = (when("deals_damage", dealer, watched),) if dealer else _happens(watched, happenings)
    if openings is None:
        return None
    turned_round = openings[0].watch and openings[0].watch.subject != watched
    return Clause(openings, d.aimed(d.THAT_ONE if turned_round else Target("subject"), doings))


rule(
    "afterthought",
    "[passive [:]] {watched} [that] {someone} (play <verb=plays_unit>|summon <verb=enters>) {doings}",
    lambda watched, someone, verb, doings: (
        Clause(
            (when(verb, replace(watched, who=replace(watched.who, side=someone))),), d.aimed(Target("subject"), doings)
        )
        if watched.pick == "all"
        else None
    ),
)


@means(
    "afterthought",
    "[passive [:]] the first {noun} [{someone} (play|summon)|played] {_each_turn} {doings}",
    "[passive [:]] [the] first {noun} [{someone} (play|summon)|played|summoned] {_each_turn} (have|:) {doings=boons}",
)
def _first_played(noun: Noun, doings: Steps, someone: Side = "friendly") -> Clause | None:
    who = replace(noun, side=noun.side or someone).who()
    if who is None:
        return None
    return Clause((replace(when("plays_unit", Target("all", who)), once="turn"),), d.aimed(Target("subject"), doings))


@means(
    "afterthought",
    "[passive [:]] [{watched}] [you (play|summon) <yours>] [from now on] "
    "(enter [{_the_board}]|come (in|into play)|(starts|start) [off|out]) ({boons=participles}|with {boons})",
)
def _enters_so(boons: Steps, watched: Target = THIS, yours: bool = False) -> Clause:
    watched = replace(watched, who=replace(watched.who, side="friendly")) if yours else watched
    if watched == THIS:
        return Clause((ON_PLAY,), d.aimed(THIS, boons))
    return Clause((when("enters", watched),), d.aimed(Target("subject"), boons))


rule(
    "afterthought",
    "[{_this}] (enter [{_the_board}]|come into play|starts|start) with {counters} [on it]",
    lambda counters: Clause((ON_PLAY,), d.step(a.AddCounters(counters[1], counters[0].number))),
)
rule(
    "afterthought",
    "[passive [:]] {owner=striker} attack [also] {_same_subject} {verbs} [{_named}|their target]",
    lambda owner, verbs: Clause((when("attacks", owner),), d.aimed(Target("defender"), verbs)),
)
rule(
    "afterthought",
    "[passive [:]] [{owner=striker}] attack [also] (apply|cause) {ailments} [to {_named}]",
    lambda ailments, owner=THIS: Clause((when("attacks", owner),), d.aimed(Target("defender"), ailments)),
)
rule(
    "afterthought",
    "[passive [:]] [{_this}] {verbs} (any|every|each|all|) {watched} [that] (it|{_this}) (damage|hit)",
    lambda verbs, watched: Clause((when("deals_damage", THIS, watched),), d.aimed(Target("victim"), verbs)),
)
rule(
    "afterthought",
    "[passive [:]] [{_this}] {verbs} {watched} (damaged|hit) by (it|{_this})",
    lambda verbs, watched: Clause((when("deals_damage", THIS, watched),), d.aimed(Target("victim"), verbs)),
)
rule(
    "afterthought",
    "[passive [:]] [{_this}] {verbs} {watched} (that|who) attack (it|{_this})",
    lambda verbs, watched: Clause((when("attacked", THIS, watched),), d.aimed(Target("attacker"), verbs)),
)
rule(
    "afterthought",
    "[{_this}|it] (go|return|come) back to [your|its owner 's] hand instead of (being destroyed|dying|breaking)",
    Clause((ON_DEATH,), d.step(a.Move(Printed(THIS), "hand"))),
)
rule(
    "afterthought",
    "flip a coin {prose} {_pause} [on|if] heads [,|:] {run} [,|;|.] {rider}",
    lambda prose, run, rider: (steps := with_rider(d.provided(COIN, run), rider)) and Clause(prose, steps),
)
rule(
    "afterthought",
    "(unspent|unused|leftover) aether (carries over|is (kept|saved|not lost)) [to [your|the] next turn]",
    Clause(
        (at_turn("end", "friendly"),), (a.Sentence(a.Repeat(d.step(a.ChangeRefill(1))), times=c.Holding("aether")),)
    ),
)
rule("striker", "(its|{_this} 's)", THIS)
rule("striker", "your [hero 's|weapon 's]", YOU)
rule("striker", "{watched} ['s]", lambda watched: watched)


def in_their_turn(clause: Clause) -> Clause:
    """In "each player draws at the start of their turn", it is one player at a time."""
    if not any(each.watch and each.watch.subject.who.side == d.THEIR for each in clause.openings):
        return clause
    first = clause.steps[0]
    aimed_at = first.effect.target if isinstance(first.effect, a.Aimed) else None
    side: Side = "enemy" if first.actor == "opponent" or (aimed_at and aimed_at.who.side == "enemy") else "any"

    def alone(part: object) -> object:
        if isinstance(part, a.Sentence) and part.actor == "both":
            return replace(part, actor="owner")
        if isinstance(part, Target) and part.pick == "all" and part.who.side == "any":
            return replace(part, who=replace(part.who, side=d.THEIR)) if part.who.units else Target("owner")
        return part

    return Clause(d.with_side(clause.openings, side), rewritten(clause.steps, alone))


@means(
    "afterthought",
    "[passive [:]] ({_everyone} <everyone>|you|) draw {number} [card] "
    "({_each_turn}|on (your|their) turn|in (your|their) draw phase) instead of 1",
)
def _draws_more(number: int, everyone: bool = False) -> Clause | None:
    steps = d.step(a.Draw(number - 1))
    return (
        Clause((at_turn("start", "any" if everyone else "friendly"),), d.done_by("owner" if everyone else "you", steps))
        if number > 1
        else None
    )


@means("triggered", "(countdown|after) {number} [turn] (:|,) {steps}")
def _countdown(number: int, steps: Steps) -> Clause | None:
    """It counts its player's turns, and goes off once."""
    is_due = Condition(c.Counters("time"), Bounds(number, number))
    return (
        Clause((at_turn("start", "friendly"),), d.step(a.AddCounters("time", 1)) + d.provided(is_due, steps))
        if number
        else None
    )


rule(
    "afterthought",
    "[passive [:]] {watched} {doings} when (they|it) (is (played <moment=plays_unit>|summoned <moment=enters>)|enter "
    "[{_the_board}] <moment=enters>|attack <moment=attacks>|die <moment=dies>|take damage <moment=damaged>)",
    lambda watched, doings, moment: (
        Clause((when(moment, watched),), d.aimed(Target("subject"), doings))
        if watched.pick == "all" and watched.who.units
        else None
    ),
)
rule(
    "afterthought",
    "[passive [:]] {watched} that fight ({_this}|it) {doings}",
    lambda watched, doings: Clause(
        (when("deals_damage", THIS, watched, cause="combat"),), d.aimed(Target("victim"), doings)
    ),
)
rule(
    "afterthought",
    "[passive [:]] [{_this}|it] (put|apply|give) {ailments} (on|to) (any|every|each|all|) {watched} [that] "
    "(it|{_this}) (damage|hit)",
    lambda ailments, watched: Clause((when("deals_damage", THIS, watched),), d.aimed(Target("victim"), ailments)),
)
rule(
    "triggered",
    "(you may have {_this}|{_this} may) enter [{_the_board}] as a copy of {single}",
    lambda single: Clause((ON_PLAY,), d.step(a.May(a.Mode(d.step(a.Transform(THIS, Printed(single))))))),
)
