"""Whole abilities: an opening and its sentence, in either order."""

import re

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, YOU, Clause, Opening, Steps
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.conditions import COIN
from game.catalog.language.grammar.events import Happening, befalls, in_prose, with_a_card
from game.catalog.language.grammar.nouns import Noun
from game.catalog.language.grammar.openings import ON_ATTACK, ON_DEATH, ON_PLAY, Openings, at_turn, when
from game.catalog.language.grammar.riders import with_rider
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import Bounds, Printed, Side, Target
from game.rules.walking import rewritten

_EACH_AS_PLAYED = re.compile(r"(\w+ )?(units|minions|creatures)\b.*\bwhen (played|summoned)\b", re.IGNORECASE)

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
rule("opening", "{events} [{once}] :", lambda events, once=None: in_prose(events, once))
rule(
    "opening",
    "{headings} , {condition} :",
    lambda headings, condition: tuple(replace(each, condition=condition) for each in headings),
)
rule("opening", "on {events} [{once}] (:|,)", lambda events, once=None: in_prose(events, once))
rule("opening", "[passive :] {activation}", lambda activation: (activation,))
rule("triggered", "{opening} {steps}", lambda opening, steps: Clause(opening, steps))
rule(
    "triggered", "{outer=opening} {inner=prose} [,] {steps}", lambda outer, inner, steps: _narrowed(outer, inner, steps)
)
rule(
    "triggered",
    "[passive :] while {condition} [,] {prose} [,] {steps}",
    lambda condition, prose, steps: Clause(in_prose(prose, proviso=condition), steps),
)


rule(
    "triggered",
    "{proviso} {prose} [,] {steps}",
    lambda proviso, prose, steps: Clause(in_prose(prose, proviso=proviso), steps),
)


def _for_everyone(headings: Openings, steps: Steps) -> Clause | None:
    edge, _, turn = headings[0].heading.partition("_of_")
    return Clause((at_turn(edge, "any"),), d.done_by("owner", steps)) if turn else None


def _narrowed(outer: Openings, inner: Openings, steps: Steps) -> Clause | None:
    """ "On Attack: When this kills a unit, ..." says one thing twice."""
    return Clause(inner, steps) if outer == (ON_ATTACK,) or outer[0].watch == inner[0].watch else None


@means(
    "afterthought",
    "[passive [:]] [{proviso} ,] {run} [,] ({prose}|{every_turn}) [{proviso}] [{_then} {more=steps}] "
    "[{_for_all}|, no (limit|max)] <said>",
    "[passive [:]] {run} (on|during) (their|each of their) turn <their>",
)
def _trailing(
    run: Steps,
    prose: Openings = (),
    every_turn: Opening | None = None,
    proviso: Condition | None = None,
    more: Steps = (),
    their: bool = False,
    said: str = "",
) -> Clause | None:
    effect = run[0].effect
    if len(run) > 1 and isinstance(effect, a.GiveKeyword | a.GiveTrait) and " but " in said:
        return None  # in "can attack at once, but dies at the end of the turn", the time is for the second half
    if prose and prose[0].heading == "on_play" and isinstance(effect, a.Aimed) and _EACH_AS_PLAYED.match(said):
        # "Units gain Void when played" is about each unit, and not about this card.
        return Clause(
            (when("plays_unit", effect.target),),
            rewritten(run, lambda part: Target("subject") if part == effect.target else part),
        )
    run = d.joined(run, more)
    if every_turn or their:
        for_each_player = all(each.actor == "both" for each in run)
        gains = all(isinstance(each.effect, a.Draw | a.GainAether | a.Summon | a.Move) for each in run)
        prose = (at_turn("start" if gains else "end", d.THEIR if for_each_player else "friendly"),)
    return Clause(prose, d.provided(proviso, run) if proviso else run)


@means(
    "afterthought",
    "[passive [:]] {watched} [that|who|which] {happenings} {doings}",
    "[passive [:]] {watched} (hit|damaged|dealt damage|struck) by {dealer=watched} {doings}",
    "[passive [:]] {watched} [that] {dealer=watched} (hit|damage) [with ({_this}|it)] {doings}",
)
def _whoever(watched: Target, doings: Steps, happenings: Happening = (), dealer: Target | None = None) -> Clause | None:
    """ "Units that attack this are Frozen." """
    if watched.pick != "all":
        return None
    openings = (when("deals_damage", dealer, watched),) if dealer else befalls(watched, happenings)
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
    "[passive [:]] [the] first {noun} [{someone} (play|summon)|played|summoned] ({_each_turn}|on (your|their) turn) "
    "{doings}",
    "[passive [:]] [the] first {noun} [{someone} (play|summon)|played|summoned] {_each_turn} (have|:) {doings=boons}",
)
def _first_played(noun: Noun, doings: Steps, someone: Side = "friendly") -> Clause | None:
    who = replace(noun, side=noun.side or someone).who()
    if who is None:
        return None
    return Clause((replace(when("plays_unit", Target("all", who)), once="turn"),), d.aimed(Target("subject"), doings))


@means(
    "afterthought",
    "[passive [:]] [{watched}] [you (play|summon) <yours>|that (is|get) (played|summoned)|played] [from now on] "
    "(enter [{_the_board}]|come (in|into play)|(starts|start) [off|out]) "
    "({boons=participles}|with {boons} [on (it|them)]) [{_for_all}|{proviso}]",
)
def _enters_so(boons: Steps, watched: Target = THIS, yours: bool = False, proviso: Condition | None = None) -> Clause:
    watched = replace(watched, who=replace(watched.who, side="friendly")) if yours else watched
    if watched == THIS:
        return Clause((replace(ON_PLAY, condition=proviso),), d.aimed(THIS, boons))
    return Clause((replace(when("enters", watched), condition=proviso),), d.aimed(Target("subject"), boons))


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
    "({_each_turn}|(on|at the start of) (your|their) turn|in (your|their) draw phase) instead of 1",
)
def _draws_more(number: int, everyone: bool = False) -> Clause | None:
    steps = d.step(a.Draw(number - 1))
    return (
        Clause((at_turn("start", "any" if everyone else "friendly"),), d.done_by("owner" if everyone else "you", steps))
        if number > 1
        else None
    )


@means("triggered", "(countdown {number}|(after|in) {number} turn) [:|,] {steps}")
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
    "[passive [:]] {watched} ({doings}|have {doings=boons}) when [they|it] "
    "([is] (played <moment=plays_unit>|summoned <moment=enters>)|enter [{_the_board}] <moment=enters>|attack "
    "<moment=attacks>|die <moment=dies>|take damage <moment=damaged>)",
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
rule(
    "afterthought",
    "[{_this}|it] (enter [{_the_board}]|come [in|into play]|arrives) [along] with {made=new_units}",
    lambda made: Clause((ON_PLAY,), d.step(a.Summon(made[0].number, made[1]))),
)
rule(
    "afterthought",
    "({_everyone}|both sides) : {run} {_each_turn} [, max 10]",
    lambda run: _trailing(d.done_by("both", run), their=True),
)
rule(
    "triggered",
    "(the (downside|catch|drawback) is [that]|but|however [,]|also [,]|and) ({clause=triggered}|{clause=afterthought})",
    lambda clause: clause,
)
rule(
    "triggered",
    "{for_each} {prose} [,] {simple}",
    lambda for_each, prose, simple: (steps := d.counted(simple, for_each)) and Clause(prose, steps),
)
rule("triggered", "{_title} {_bracketed} {clause=triggered}", lambda clause: clause)
rule("triggered", "play ({_this}|it) and {steps}", lambda steps: Clause((ON_PLAY,), steps))
rule(
    "afterthought",
    "[passive [:]] the first {noun} (to|that) die {_each_turn} {doings}",
    lambda noun, doings: (
        (who := noun.who())
        and Clause(
            (replace(when("dies", Target("all", who)), once="turn"),),
            rewritten(doings, lambda part: Target("subject") if part == d.UNSAID else part),
        )
    ),
)
rule(
    "afterthought",
    "[passive [:]] [{_this}|it] (give|apply|put) {ailments} (to|on) (the|any|every|each) {noun} [that] "
    "(it|you|{_this}) (hit|damage) [with (it|{_this})]",
    lambda ailments, noun: (
        (who := noun.who())
        and Clause((when("deals_damage", THIS, Target("all", who)),), d.aimed(Target("victim"), ailments))
    ),
)
rule(
    "afterthought",
    "(attackers|enemy attackers|its attackers) {doings}",
    lambda doings: Clause((when("attacked", THIS),), d.aimed(Target("attacker"), doings)),
)
rule(
    "afterthought",
    "[passive [:]] [the] first {noun} {_each_turn} {doings}",
    lambda noun, doings: _first_played(noun, doings),
)
rule(
    "triggered",
    "(on|during) their turn [,] {_everyone} may {steps}",
    lambda steps: Clause((at_turn("start", "any"),), d.done_by("owner", d.step(a.May(a.Mode(steps))))),
)
rule(
    "triggered",
    "(each|every) (other <nth=2>|second <nth=2>|third <nth=3>|fourth <nth=4>|{number}) turn [,|:] {steps}",
    lambda steps, nth="", number=0: _every(int(nth or number), (at_turn("start", "friendly"),), steps),
)
rule(
    "triggered",
    "(each|every) (other <nth=2>|second <nth=2>|third <nth=3>|fourth <nth=4>) time {events} [,|:] {steps}",
    lambda steps, nth, events: _every(int(nth), events, steps),
)
rule(
    "triggered",
    "(after|once|when) {events} {repeats} [,|:] {steps}",
    lambda steps, repeats, events: _every(repeats, events, steps),
)
rule(
    "triggered",
    "(after|once|when) {number} {noun} (die|have died) [,|:] {steps}",
    lambda steps, number, noun: (who := noun.who()) and _every(number, (when("dies", Target("all", who)),), steps),
)
rule(
    "triggered",
    "(after|once|when) you (play <verb=play>|summon <verb=summon>|draw <verb=draw>) {number} {noun} [,|:] {steps}",
    lambda steps, number, noun, verb: (
        (events := with_a_card("friendly", verb, (a.Bounds(1), noun))) and _every(number, events, steps)
    ),
)


def _every(nth: int, openings: Openings, steps: Steps) -> Clause | None:
    """It keeps count in counters."""
    is_due = Condition(c.Counters("charge"), a.Bounds(nth))
    anew = d.step(a.AddCounters("charge", -d.EVERYTHING))
    return Clause(openings, d.step(a.AddCounters("charge", 1)) + d.provided(is_due, anew + steps)) if nth > 1 else None


rule(
    "afterthought",
    "[passive [:]] [{_this}|it] [also] {verbs} (any|every|each|all|) {watched} [that] (it|{_this}|you) attack",
    lambda verbs, watched: Clause((when("attacks", THIS, watched),), d.aimed(Target("defender"), verbs)),
)
rule("afterthought", "[{_this}|it] have {ailments} [on it] from the start", lambda ailments: _enters_so(ailments))
