"""What else a sentence does to characters."""

from collections.abc import Callable

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.damage_verbs import ONE
from game.catalog.language.grammar.qualities import befalling, given
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.descriptions import Named, Printed, Target


def _deed(pattern: str, effect: a.Effect) -> None:
    rule("deed", pattern, step(effect))


def _verb(pattern: str, make: Callable[[Target], a.Effect], participle: str = "") -> None:
    rule("verb", pattern, step(make(UNSAID)))
    if participle:
        rule("participle", participle, step(make(UNSAID)))


# Verbs that need nothing but a target

_verb("burn", a.Burn, "(burned|burnt|burning|set on fire)")
_verb("freeze|stun", a.Freeze, "frozen|stunned")
_verb("void", a.Void, "voided")
_verb("silence", a.Silence, "silenced")
_verb("(destroy|kill|slay|get rid of)", a.Destroy, "destroyed|killed")
_verb("banish|obliterate", lambda target: a.Send(target, "nowhere"), "banished|exiled")
_verb("thaw", lambda target: a.Remove(target, ("freeze",)), "thawed|unfrozen")
_verb("cleanse|cure|purify", lambda target: a.Remove(target, ("burn", "freeze", "void")), "cleansed")
_verb("ready|untap|refresh", a.Ready)
_verb("stealth", lambda target: a.GiveKeyword(target, "stealth"), "stealth")
_verb("shield", lambda target: a.GiveTrait(target, "shield"), "shielded")
_verb("return|recall", a.Return)
_verb("frostbite", lambda target: a.SetStats(target, 0, None, "this_turn"))
rule("participle", "{trait_name}", lambda trait_name: trait_name)
rule("verbs", "{verb} [{_and} {more=verbs}]", lambda verb, more=(): verb + more)
rule("participles", "{participle} [{_and} {more=participles}]", lambda participle, more=(): participle + more)
rule(
    "order",
    "{verbs} and [deal] {amount=harm_amount} [to|,] {target}",
    lambda verbs, amount, target: d.aimed(target, verbs + step(a.Damage(UNSAID, amount.number), amount.times)),
)
rule("order", "{verbs} [:|>] {target}", lambda verbs, target: d.aimed(target, verbs))
rule("deed", "(is|become|get) [also] {participles}", lambda participles: participles)
rule("deed", "(is|become|get) (burned|burnt) {repeats}", lambda repeats: step(a.Burn(UNSAID, repeats)))
rule(
    "deed",
    "(is|become|get|stays) frozen for {number} turn",
    lambda number: step(a.Freeze(UNSAID, number)) if number else None,
)
rule("deed", "{boons=verb}", lambda boons: boons if isinstance(boons[0].effect, a.Burn | a.Freeze | a.Remove) else None)
rule(
    "order",
    "burn {target} ({number=repeats}|x {number}|[for|with] {number} [stack])",
    lambda target, number: step(a.Burn(target, number)),
)
rule("order", "burn {target} for 2 turn", lambda target: step(a.Burn(target)))
rule(
    "order",
    "{verbs} x {number} [:] {noun}",
    lambda verbs, number, noun: (
        (
            (who := noun.who())
            and number > 1
            and noun.plural
            and d.aimed(Target("random" if noun.pick else "asked", who, count=number), verbs)
        )
        or None
    ),
)
rule(
    "order", "take {removables} (off|from) [of] {target}", lambda removables, target: step(a.Remove(target, removables))
)
rule("order", "set {target} (on fire|ablaze|alight)", lambda target: step(a.Burn(target)))
rule(
    "order",
    "freeze {target} for {number} turn",
    lambda target, number: step(a.Freeze(target, number)) if number else None,
)
rule(
    "order",
    "[apply|put|add|spread|cause] {ailments} [[to|on|onto|:|>] {target}]",
    lambda ailments, target=UNSAID: d.aimed(target, ailments),
)
rule(
    "order",
    "apply|afflict|curse|curses|infect|infects|hit {target} with {ailments}",
    lambda ailments, target: d.aimed(target, ailments),
)
rule("order", "remove {target} from (play|the match|the board)", lambda target: step(a.Send(target, "nowhere")))
_deed("(catch [on] fire|go up in flames|(starts|start) (burning|to burn))", a.Burn(UNSAID))
_deed("(freeze solid|turn to ice)", a.Freeze(UNSAID))
_deed("(go (into hiding|invisible)|hides)", a.GiveKeyword(UNSAID, "stealth"))
rule("deed", "(go up|grow|grows|get (bigger|stronger)) [by|,|:] {stats}", lambda stats: stats)
_deed("(die|self destructs)", a.Sacrifice(UNSAID))
_deed("(can|may) attack (again|a (second|extra) time|once more|1 more time)", a.Ready(UNSAID))
_deed(
    "(do not thaw|stay frozen) ((during|on) (its [(controller|owner) 's]|their) next turn|next turn|[for] a extra "
    "turn)",
    a.Freeze(UNSAID, 2),
)
_deed("is no longer frozen", a.Remove(UNSAID, ("freeze",)))
_deed("attack again", a.Ready(UNSAID))
_deed("(enter|go into|return to|re enter|go back into) stealth [again]", a.GiveKeyword(UNSAID, "stealth"))


@means("order", "sacrifice {target}")
def _sacrifice(target: Target) -> Steps | None:
    if target.pick not in ("chosen", "all", *d.SINGLED_OUT):
        return step(a.Sacrifice(target))
    side = "friendly" if target.who.side == "any" else target.who.side
    return step(a.Sacrifice(replace(target, who=replace(target.who, side=side)))) if side != "enemy" else None


# Giving and taking away

rule(
    "order",
    "(give {receiver}|(buff|boost|pump) {receiver} [by|with|for]) {boons}",
    lambda receiver, boons: given(receiver, boons),
)
rule("order", "give|add|put|apply {boons} to|on {receiver}", lambda receiver, boons: given(receiver, boons))
rule(
    "order",
    "{stats} [and {boons}] [to|for|on|:|>] {receiver} <said>",
    lambda receiver, stats, said, boons=(): befalling(receiver, stats + boons) if {"+", "-"} & set(said[:5]) else None,
)
rule(
    "order",
    "{stats} [{_and} {boons}] <said>",
    lambda stats, said, boons=(): stats + boons if {"+", "-"} & set(said[:5]) else None,
)
rule(
    "order",
    "{receiver} [:] {boons} <said>",
    lambda receiver, boons, said: befalling(receiver, boons) if "+" in said or "-" in said else None,
)
rule(
    "order",
    "(distribute|split|spread) {number} {attack=signed} / {health=signed} counter among "
    "[any number of|1 or 2|1 , 2 [,] or 3|up to {_number}] {noun}",
    lambda number, attack, health, noun: (
        (who := noun.who()) and step(a.Repeat(step(a.GiveStats(Target("asked", who), attack, health)), number))
    ),
)
rule(
    "order",
    "steal {stats} from {target=single}",
    lambda stats, target: (taken := _taken(stats)) and d.aimed(target, taken) + d.aimed(d.THIS, stats),
)
rule("order", "(make|let) {target} ({boons=participles}|{boons=deed})", lambda target, boons: d.aimed(target, boons))
rule("deed", "(gain|get|is (given|granted|afflicted with|inflicted with)) {boons} [back|again]", lambda boons: boons)
rule("deed", "restore {keyword}", lambda keyword: step(a.GiveKeyword(UNSAID, keyword)))
rule("deed", "{trait}", lambda trait: trait)


def _taken(stats: Steps) -> Steps | None:
    effect = stats[0].effect
    if isinstance(effect, a.GiveStats):
        return (replace(stats[0], effect=replace(effect, attack=-abs(effect.attack), health=-abs(effect.health))),)
    if isinstance(effect, a.GiveWeapon):
        return (replace(stats[0], effect=a.GiveWeapon(-abs(effect.attack), -abs(effect.durability))),)
    return None


rule(
    "deed",
    "lose {stats=boons} <said>",
    lambda stats, said: _taken(stats) if len(stats) == 1 and "max" not in said.lower() else None,
)
rule(
    "order",
    "remove {stats} from {receiver}",
    lambda stats, receiver: (taken := _taken(stats)) and given(receiver, taken),
)
rule(
    "order",
    "(restore|repair|repairs) ({number} durability [to {_receiver}]|{_receiver} (by|for) {number} [durability])",
    lambda number: step(a.GiveWeapon(0, number)),
)
rule("stat_owner", "{weapon} ['s]", lambda weapon: weapon)
rule("stat_owner", "{owner_of_stat}", lambda owner_of_stat: owner_of_stat)
rule("stat_owner", "{single}", lambda single: single if single.pick == "all" else None)
rule("which_stats", "{changed_stat}", lambda changed_stat: changed_stat)
rule("which_stats", "(stats|attack / health)", "attack health")
rule("stats_of", "{stat_owner} {which_stats}", lambda stat_owner, which_stats: (stat_owner, which_stats))
rule("stats_of", "the {which_stats} of {receiver}", lambda receiver, which_stats: (receiver, which_stats))
Owned = tuple[Target, str]


@means("order", "(increase|raise|boost|(reduce|lower|decrease) <down>) {stats_of} by {amount}")
def _shifted(stats_of: Owned, amount: Amount, down: bool = False) -> Steps | None:
    target, which = stats_of
    change = -amount.number if down else amount.number
    if d.is_hero(target) and which == "health" and target not in d.WEAPONS:
        return step(a.RaiseHealth(change), amount.times) if target == d.YOU and not down else None
    effect = a.GiveStats(UNSAID, change * ("attack" in which), change * (which != "attack"))
    return given(target, step(effect, amount.times))


@means(
    "order", "(set|change|reduce) {stats_of} to {number}", "{stats_of} (become|is set to|is reduced to|is now) {number}"
)
def _set(stats_of: Owned, number: int) -> Steps | None:
    target, which = stats_of
    if target in d.WEAPONS or which == "durability":
        return None
    return step(a.SetStats(target, number if "attack" in which else None, number if "health" in which else None))


rule("order", "(set|change) {stats_of} to {body}", lambda stats_of, body: step(a.SetStats(stats_of[0], *body)))
rule("order", "(set {target} to|make {target}) [a] {body}", lambda target, body: step(a.SetStats(target, *body)))
rule(
    "order",
    "(set|reduce) {target} to {number} {which=changed_stat}",
    lambda target, number, which: _set((target, which), number),
)
rule("deed", "(become [a]|have base attack and health) {body}", lambda body: step(a.SetStats(UNSAID, *body)))
rule("deed", "lose all [its|their] attack", step(a.SetStats(UNSAID, 0, None)))
rule(
    "order",
    "((set|make|change) {stats_of} (equal to|to|the same as)|{stats_of} become (equal to|the same as)) {equal}",
    lambda stats_of, equal: _set_by(stats_of, equal),
)
rule(
    "order",
    "(make {stats_of}|{stats_of} (become|is)) {number} <said>",
    lambda stats_of, number, said: None if " is " in said else _set(stats_of, number),
)
rule(
    "order",
    "{stats_of} (go up|increase|go down <down>|drops <down>|is reduced <down>|is increased) by {amount}",
    _shifted,
)
rule(
    "order",
    "{stats_of} (double|is doubled)",
    lambda stats_of: (
        None
        if d.is_hero(stats_of[0])
        else step(a.Double(stats_of[0], "attack" in stats_of[1], "health" in stats_of[1]))
    ),
)
rule("order", "copy {stats_of}", lambda stats_of: _copied(*stats_of))


def _set_by(stats_of: Owned, equal: Amount) -> Steps | None:
    steps = _set(stats_of, equal.number)
    parts = d.singled_out(steps, equal.times) if steps and stats_of[1] != "attack health" else None
    return parts and (*parts[0], replace(parts[1][0], times=parts[2]))


def _copied(model: Target, which: str) -> Steps:
    same = d.again(model)
    sets = {"attack": a.SetStats(d.THIS, 1, None), "health": a.SetStats(d.THIS, None, 1)}
    first = step(a.Select(model)) if same != model else ()
    return first + tuple(
        a.Sentence(sets[stat], times=c.StatOf(same, stat)) for stat in ("attack", "health") if stat in which
    )


rule(
    "order",
    "double {stats_of}",
    lambda stats_of: (
        None
        if d.is_hero(stats_of[0])
        else step(a.Double(stats_of[0], "attack" in stats_of[1], "health" in stats_of[1]))
    ),
)
rule(
    "order",
    "swap {stats_of}",
    lambda stats_of: step(a.SwapStats(stats_of[0])) if stats_of[1] == "attack health" else None,
)
rule("order", "swap {target=owner_of_stat} attack with its health", lambda target: step(a.SwapStats(target)))
rule("deed", "swap [its|their] attack and health", step(a.SwapStats(UNSAID)))


@means("order", "swap {stats_of} with [that of|those of] {other=single} ['s]", "swap {which_stats} with {other=single}")
def _exchange(other: Target, stats_of: Owned | None = None, which_stats: str = "") -> Steps | None:
    target, which = stats_of or (d.THIS, which_stats)
    return step(a.Exchange(target, other, "attack" in which, "health" in which)) if which != "durability" else None


rule("removable", "[all [stack of|the]|any|its|their|the] burn [stack|effect]", ("burn",))
rule("removable", "[all|any|its] freeze [effect]", ("freeze",))
rule("removable", "[all|any|its] void [effect]", ("void",))
rule("removable", "[its|their] {keyword}", lambda keyword: (keyword,))
rule("removable", "[its|their|the|a|all] [divine] (shield|shields)", ("shield",))
rule("removable", "[all] [its|their] armour", ("armour",))
rule(
    "removable",
    "[all|any] [negative|harmful|bad] (statuses|status [effect]|debuffs|ailments|conditions)",
    ("burn", "freeze", "void"),
)
rule("removable", "[all|any] (negative|harmful|bad) effect", ("burn", "freeze", "void"))
rule("removable", "[all] [its|their] keywords", d.KEYWORDS)
rule(
    "removables",
    "{removable} [{_or} {more=removables}]",
    lambda removable, more=(): tuple(dict.fromkeys(removable + more)),
)
rule(
    "order",
    "remove|cleanse|clear|cure|strip {removables} [(from|on|off) {target}] <said>",
    lambda removables, said, target=None: step(
        a.Remove(target or (Target("all") if " all " in said.lower() else d.IT), removables)
    ),
)
rule("order", "cleanse|cure {target} of {removables}", lambda removables, target: step(a.Remove(target, removables)))
rule(
    "order",
    "remove|destroy {target=owner_of_stat} {removables}",
    lambda removables, target: step(a.Remove(target, removables)),
)
rule("order", "(remove|take away|strip) all [the] ability (from|of) {target}", lambda target: step(a.Silence(target)))
rule("deed", "lose {removables}", lambda removables: step(a.Remove(UNSAID, removables)))
_deed("lose all [its|their] ability", a.Silence(UNSAID))

# Fighting, changing and changing sides

rule("order", "fight {other=single}", lambda other: step(a.Fight(d.THIS, other)))
rule(
    "order",
    "(have|force) {target=single} [to] fight {other=single}",
    lambda target, other: step(a.Fight(target, other)),
)
rule("deed", "fight {other=single}", lambda other: step(a.Fight(UNSAID, other)))
rule(
    "order",
    "{target=single} and {other=single} (fight|strike) [each other]",
    lambda target, other: step(a.Fight(target, other)),
)
rule("shape", "{_copies} {single}", lambda single: Printed(single))
rule("shape", "{conjured}", lambda conjured: conjured)
rule("shape", "{new_cards}", lambda new_cards: Named(new_cards[1]) if new_cards[0] == ONE else None)
rule("shape", "{new_units}", lambda new_units: Named(new_units[1]))
rule(
    "order",
    "transform|turn|change|polymorph|evolve {target} into {shape}",
    lambda target, shape: step(a.Transform(target, shape)),
)
rule("order", "replace {target} with {shape}", lambda target, shape: step(a.Transform(target, shape)))
rule(
    "deed",
    "(become|(transform|turn|is transformed|(grow|grows) [up]|hatch|hatches|evolve|evolves|change|changes) into) "
    "{shape}",
    lambda shape: step(a.Transform(UNSAID, shape)),
)
rule(
    "order",
    "((take|gain|get) control of|steal|mind control|take over|possess|convert|charm) {target}",
    lambda target: step(a.TakeControl(target)),
)
rule(
    "order",
    "give [control of] {target} to {_foe}",
    lambda target: d.done_by("opponent", step(a.TakeControl(target))) if target.pick == "self" else None,
)
rule(
    "order",
    "trigger {target=owner_of_stat} {heading} [effect|ability]",
    lambda target, heading: step(a.SetOff(target, heading)),
)
rule(
    "order",
    "trigger [the|all] {heading} [effect|ability] of {target}",
    lambda target, heading: step(a.SetOff(target, heading)),
)
rule(
    "order",
    "choose|target {target}",
    lambda target: step(a.Select(target)) if target.pick in ("chosen", *d.SINGLED_OUT) else None,
)
