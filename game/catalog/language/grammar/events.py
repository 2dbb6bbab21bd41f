"""What "when" can be followed by."""

from typing import Literal, cast

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, YOU, Opening
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.counts import hero_of
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.openings import ON_ATTACK, ON_DEATH, ON_PLAY, Openings, at_turn, when
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.abilities import Moment
from game.rules.counts import Condition
from game.rules.descriptions import ANY_CARD, Bounds, Side, Target


def watched(target: Target) -> Target | None:
    """ "A friendly unit" is any of them."""
    if target.pick in ("chosen", "all") and not target.plus:
        return Target("all", replace(target.who, except_it=False))
    return (
        THIS
        if target.pick == "self" or target.wording in (d.IT.wording, d.IT_JUST_NAMED.wording)
        else target
        if target.pick == "adjacent"
        else None
    )


rule("watched", "(i|1 or more {single}|{single})", lambda single=THIS: watched(single))
rule("watched", "the enemy", d.FOE)
rule("watched", "whichever {noun}", lambda noun: (who := noun.who()) and Target("all", who))
rule("watched", "(whatever|whoever|anything|anyone)", Target("all"))
rule("watched", "(a|any) (adjacent|neighbouring) (unit|ally)", Target("adjacent"))
rule("watched", "({_this}|it) or another {noun}", lambda noun: (who := noun.who()) and Target("all", who))
rule("watched", "a {tribe}", lambda tribe: Target("all", a.Who(tribe=tribe[0])))

_HAPPENINGS: dict[Moment, str] = {
    "enters": "(enter [{_the_board}]|come (in|out|into play|onto the board)|(hit|lands on) the board|shows up|lands|"
    "appears|is summoned|arrives|joins the board)",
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
rule("cause", "([a] (effect|ability)|noncombat|non combat)", "effect")
rule("cause", "fatigue", "fatigue")
rule("happening", "attack [{other=watched}] [directly]", lambda other=None: (("attacks", other, None),))
rule("happening", "(is|get) attacked by {other=watched}", lambda other: (("attacked", other, None),))
rule(
    "happening",
    "(take ({cause} damage|damage from {cause})|is damaged by {cause})",
    lambda cause: (("damaged", None, cause),),
)
rule(
    "happening",
    "(take [{cause}] damage from|is (damaged|hit) by) {other=watched}",
    lambda other, cause=None: (("damaged", other, cause),),
)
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


@means(
    "event",
    "{watched} {happenings} [under {whose} control|on {whose} (board|side [of the board])|[,] on (either|any) side] "
    "[{pauses=comma_ahead}] <said>",
)
def befalls(
    watched: Target, happenings: Happening, whose: Side | None = None, said: str = "", pauses: bool = False
) -> Openings | None:
    if said.lower().endswith((" it", " you")) and not pauses:
        return None  # in "when a unit attacks it takes 1 damage", "it" begins the effect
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
rule(
    "event",
    "{watched} joins (you|your (side|team|board))",
    lambda watched: befalls(watched, (("enters", None, None),), "friendly"),
)
rule(
    "event",
    "{someone} draw (your|their) (second <nth=2>|third <nth=3>) card [{_each_turn}|in a turn|this turn]",
    lambda someone, nth: (
        (
            replace(
                when("draws", hero_of(someone)),
                once="turn",
                condition=Condition(c.Tally("drawn", side=someone), Bounds(int(nth))),
            ),
        )
        if someone != "any"
        else None
    ),
)
rule(
    "event",
    "{someone} lose {several}",
    lambda someone, several: (who := several[1].who()) and (when("dies", Target("all", replace(who, side=someone))),),
)
rule("event", "face damage", (when("deals_damage", THIS, d.FOE),))
rule(
    "event",
    "{watched} (frozen <moment=frozen>|burned <moment=burned>|voided <moment=voided>|silenced <moment=silenced>|"
    "healed <moment=healed>|damaged <moment=damaged>|summoned <moment=enters>|(destroyed|killed) <moment=dies>)",
    lambda watched, moment: befalls(watched, ((moment, None, None),)),
)
rule("event", "{happenings}", lambda happenings: befalls(THIS, happenings))
rule(
    "event",
    "(played|summoned|equipped|placed|cast|you (play|summon|equip|put down|drop) ({_this}|it|her) [from your hand]|"
    "you put ({_this}|it|her) (down|out|in play|into play|on the board))",
    (ON_PLAY,),
)
rule(
    "event",
    "(destroyed|killed|broken|[at] 0 durability|({_this}|it) (runs out of|reaches 0|hit 0) durability)",
    (ON_DEATH,),
)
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
def with_a_card(someone: Side, verb: str, several: tuple[Bounds, Noun]) -> Openings | None:
    bounds, noun = several
    if bounds != Bounds(1):
        return None
    if verb in ("play", "summon") and (who := noun.who()) and noun.thing != "character":
        return (when("enters" if verb == "summon" else "plays_unit", Target("all", replace(who, side=someone))),)
    if (kind := replace(noun, other=None).kind()) is None or verb == "summon":
        return None
    if verb == "play" and kind.type == "unit":
        return (when("plays_unit", Target("all", a.Who(someone)), kind=replace(kind, type=None)),)
    if verb == "play":
        return (when(cast("Moment", f"plays_{kind.type or 'card'}"), hero_of(someone), kind=replace(kind, type=None)),)
    moments: dict[str, Moment] = {"equip": "equips", "draw": "draws", "discard": "discards"}
    return (when(moments[verb], hero_of(someone), kind=ANY_CARD if verb == "equip" else kind),)


rule(
    "event",
    "{several} (enter [{_the_board}]|come into play)",
    lambda several: (
        with_a_card(several[1].side or "any", "play", several)
        if several[1].thing in ("weapon", "relic", "world")
        else None
    ),
)
rule(
    "event",
    "(play <verb=play>|summon <verb=summon>|equip <verb=equip>) {several}",
    lambda several, verb: with_a_card("friendly", verb, several),
)
rule(
    "event",
    "{several} is (played <verb=play>|equipped <verb=equip>|drawn <verb=draw>|discarded <verb=discard>)",
    lambda several, verb: with_a_card(several[1].side or "any", verb, several),
)
rule(
    "event",
    "{someone} play a {first=noun} or [a] {second=noun}",
    lambda someone, first, second: (
        (one := with_a_card(someone, "play", (Bounds(1), first)))
        and (two := with_a_card(someone, "play", (Bounds(1), second)))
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
    "[you] apply (burn <inflicted=burned>|freeze <inflicted=frozen>|void <inflicted=voided>)",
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
def in_prose(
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
rule("prose", "if {event}", lambda event: in_prose(event) if _is_no_condition(event[0]) else None)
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
