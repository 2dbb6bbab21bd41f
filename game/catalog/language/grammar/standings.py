"""What a character has for as long as a card is in play."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import THIS, UNSAID, Clause, step
from game.catalog.language.grammar.basics import means, rule
from game.catalog.language.grammar.holding import Change, Qualities, as_passives, counted, held_by, provided
from game.catalog.language.grammar.openings import ON_PLAY, at_turn, when
from game.catalog.language.grammar.qualities import stats
from game.rules import abilities as a
from game.rules import counts as c
from game.rules.counts import Condition
from game.rules.descriptions import Target, Trait, Who
from game.rules.walking import rewritten

rule(
    "change", "[a] ({number} (extra|more)|extra {number}|{number=signed} [extra|more])", lambda number: ("plus", number)
)
rule("change", "{number} less", lambda number: ("plus", -number))
rule("change", "(double|{_twice} [as much|the])", ("times", 2))
rule("change", "(x {number}|{number} (x|time [the]))", lambda number: ("times", number))
rule("change", "triple", ("times", 3))
rule("change", "(at most|no more than|a max of|only) {number}", lambda number: ("at_most", number))
rule(
    "source", "(, all sources|from (all sources|everything|any source|each source|every source|anything))", (None, None)
)
rule(
    "source",
    "(at a time|at once|per hit|from (each|every|any single|a single) (hit|source)|each time [it is (hit|damaged)])",
    (None, None),
)
rule("source", "((from|in) [enemy] (combat|attack)|when (attacked|it is attacked))", ("combat", None))
rule("source", "from {cause}", lambda cause: (cause, None))
rule(
    "source",
    "(from|to|against|(when|while|if) [it is|you is] (attacking|hitting|fighting)|when it attack) {watched}",
    lambda watched: (None, watched.who) if watched.pick == "all" else None,
)
Source = tuple[a.Cause | None, Who | None]


@means(
    "quality",
    "(take <what=damage_taken>|[deal|do] <what=damage_dealt>) {change} [{cause}] damage [{source}] [{also=source}]",
    "(take <what=damage_taken>|deal <what=damage_dealt>) {change} {source}",
    "cannot take <what=damage_taken> more than {most=number} damage [{source}]",
)
def adjusted(
    what: str,
    change: Change | None = None,
    most: int = 0,
    cause: a.Cause | None = None,
    source: Source = (None, None),
    also: Source = (None, None),
) -> Qualities:
    how, amount = change or ("at_most", most)
    return (a.Adjust(UNSAID, what, how, amount, cause or source[0] or also[0], source[1] or also[1]),)  # type: ignore[arg-type]


rule(
    "quality",
    "(take no|do not take [any]|is immune to) (damage {source}|{cause} damage)",
    lambda source=(None, None), cause=None: (
        adjusted("damage_taken", ("at_most", 0), cause=cause, source=source) if cause or any(source) else None
    ),
)
rule(
    "quality",
    "(is healed|heal) (for {change}|{change}) [health]",
    lambda change: (a.Adjust(UNSAID, "healing", *change),),
)
rule(
    "quality",
    "(stays|stay) (burning <what=burn_turns>|frozen <what=freeze_turns>) [for] {longer}",
    lambda what, longer: (a.Adjust(UNSAID, what, "plus", longer),),
)
rule(
    "quality",
    "[have|get|gain] {number=signed} (attack|damage) (against|when attacking|to) {watched}",
    lambda number, watched: (
        adjusted("damage_dealt", ("plus", number), source=("combat", watched.who)) if watched.pick == "all" else None
    ),
)
rule(
    "quality",
    "damage (taken <what=damage_taken>|dealt <what=damage_dealt>) {change}",
    lambda what, change: adjusted(what, change),
)
rule(
    "quality",
    "[:] {number=signed} damage from (all sources|everything)",
    lambda number: adjusted("damage_taken", ("plus", number)),
)
rule(
    "quality",
    "{change} damage (taken <what=damage_taken>|dealt <what=damage_dealt>)",
    lambda what, change: adjusted(what, change),
)
rule("quality", "(have|get|gain) {boons} [now]", as_passives)
rule("quality", "({boons=trait}|is [a] {boons=trait_name})", as_passives)
rule("quality", "is [a] {keyword} [unit]", lambda keyword: (a.KeywordAura(UNSAID, keyword),))
rule(
    "quality",
    "(have|get|gain) {stats} (when|while) attacking",
    lambda stats: provided(as_passives(stats) or (), Condition(c.Holding("turn"))),
)
rule(
    "quality",
    "lose {stats}",
    lambda stats: as_passives(
        rewritten(
            stats,
            lambda part: (
                a.GiveStats(UNSAID, -abs(part.attack), -abs(part.health)) if isinstance(part, a.GiveStats) else part
            ),
        )
    ),
)
rule(
    "quality",
    "(can only attack|can attack only|can attack) {proviso} <said>",
    lambda proviso, said: (
        (no := ("only" in said.lower() and d.negated(proviso)) or None)
        and provided((a.TraitAura(UNSAID, "cannot_attack"),), no)
    ),
)
rule(
    "longer",
    "({quantity} [extra|more] turn [longer]|{change} turn) <said>",
    lambda said, quantity=0, change=None: (
        change[1]
        if change
        else quantity
        if {"extra", "more", "longer", "additional"} & set(said.lower().split())
        else None
    ),
)
rule(
    "qualities",
    "[also|each|all|both] {quality} [{for_each}] [{_then} {more=qualities}]",
    lambda quality, for_each=None, more=(): (first := counted(quality, for_each)) and first + more,
)

rule("standing", "{holder=receiver} {qualities}", held_by)
rule("standing", "{holder=striker} attack {qualities}", held_by)
rule(
    "standing",
    "{holder=watched} {qualities} <said>",
    lambda holder, qualities, said: held_by(holder, qualities) if said.lower().startswith("any") else None,
)
rule("standing", "{qualities}", lambda qualities: held_by(THIS, qualities))
rule(
    "standing",
    "{holder=receiver} [:] {boons} [{for_each}]",
    lambda holder, boons, for_each=None: (
        (some := as_passives(boons)) and (some := counted(some, for_each)) and held_by(holder, some)
    ),
)
rule(
    "standing",
    "{boons} [{for_each}] [(to|for) {holder=receiver}]",
    lambda boons, holder=THIS, for_each=None: (
        (some := as_passives(boons)) and (some := counted(some, for_each)) and held_by(holder, some)
    ),
)
rule(
    "gift",
    "[{_this}] give ({holder=receiver} {boons}|{boons} to {holder=receiver}) [{for_each}]",
    lambda boons, holder, for_each=None: (
        (some := as_passives(boons)) and (some := counted(some, for_each)) and held_by(holder, some)
    ),
)
rule("standing", "{_same_subject} {gift}", lambda gift: gift)
rule(
    "standing",
    "(its|{_this} 's|my) attack is [always] equal to {equal}",
    lambda equal: as_passives(d.aimed(THIS, stats(equal.number, 0, equal.times))),
)
rule(
    "standing",
    "(damage|all damage) [that] ((dealt by {holder=receiver})|{holder=receiver} deal) [also] heal (you|your hero) "
    "[for the same amount|that much]",
    lambda holder: held_by(holder, (a.TraitAura(UNSAID, "drains"),)),
)
rule(
    "standing",
    "[any] (excess|extra|leftover|overkill) damage [from (its attack|{_this} ['s attack])|dealt [by {_this}] "
    "[to units|to a unit]|(it|{_this}) deal [to a unit]] (is dealt|go|carries over|hit|spills over|go through|:|>|) "
    "[to] {_foe}",
    (a.TraitAura(THIS, "tramples"),),
)
rule(
    "standing",
    "(reduce [all] damage ((dealt to|taken by|to) {holder=receiver}|{holder=receiver} take|taken)|damage "
    "(dealt to|taken by) {holder=receiver} is reduced) by {number}",
    lambda number, holder=THIS: held_by(holder, adjusted("damage_taken", ("plus", -number))),
)
rule(
    "standing",
    "prevent (all [{cause}] damage|{number} [of the] damage) [that would be] dealt to {holder=receiver}",
    lambda holder, number=0, cause=None: held_by(
        holder, adjusted("damage_taken", ("plus", -number) if number else ("at_most", 0), cause=cause)
    ),
)
rule(
    "standing",
    "(if|when) {holder=single} would (take|be dealt) damage , "
    "(prevent {number} of (it|that damage)|reduce (it|that damage) by {number}|[it|they|you] take {number} less "
    "[damage] [instead])",
    lambda holder, number: held_by(
        replace(holder, pick="all") if holder.pick == "chosen" else holder, adjusted("damage_taken", ("plus", -number))
    ),
)
rule(
    "standing",
    "(if|when) (your hero|you) would ((take|be dealt) damage|(be|get) (damaged|hurt|hit)) [,] ({_this}|it) take "
    "(it|(that|the) damage) instead",
    (a.TraitAura(THIS, "shelters"),),
)
rule(
    "standing",
    "the first time (it|{_this}) [would] (take damage|be dealt damage|(is|get) (damaged|hit|hurt)) [,] "
    "((prevent|ignore|negate) (it|that damage|the damage)|it (do not|take (none|no damage)|ignore (it|the damage))) "
    "[instead]",
    (a.TraitAura(THIS, "shield"),),
)
rule(
    "standing",
    "the first time (it|{_this}) [would] (die|is destroyed|be destroyed)  [,] "
    "(bring it back|it come back|resurrect it|return it to {_the_board}|it return|resummon it) with 1 health [instead]",
    (a.TraitAura(THIS, "returns"),),
)
rule("standing", "(tough|armour {number})", lambda number=1: held_by(THIS, adjusted("damage_taken", ("plus", -number))))
rule(
    "standing",
    "[{_this}|it] (starts|start|enter [{_the_board}]) [off|out] (with|in) {keyword}",
    lambda keyword: (keyword,),
)
rule(
    "standing",
    "(enemies|enemy units|{_foe}) cannot (target|attack <attack>) {holder=single} "
    "[with (effect|ability|card) <effects>]",
    lambda holder, attack=False, effects=False: held_by(
        holder,
        (a.TraitAura(UNSAID, "cannot_be_attacked"),) * (not effects) + (a.TraitAura(UNSAID, "elusive"),) * (not attack),
    ),
)
rule(
    "standing",
    "{holder=single} lose {removables} [and cannot (gain|have) (it|them|guard|stealth)]",
    lambda holder, removables: _ignored(holder, removables),
)
rule(
    "standing",
    "(any|all|) damage [that] (would (go|be dealt) to|dealt to|aimed at) (your hero|you) (go|is (dealt|redirected)) "
    "to ({_this}|it) [instead]",
    (a.TraitAura(THIS, "shelters"),),
)
rule(
    "standing",
    "{harms} (do not do anything to|do nothing to|have no effect on|do not (affect|work on)|cannot "
    "(affect|touch|hurt)) {holder=single}",
    lambda harms, holder: held_by(holder, as_passives(harms) or ()),
)
rule(
    "standing",
    "if a source would deal damage to {watched} , it deal that much damage and {number} instead",
    lambda watched, number: held_by(watched, adjusted("damage_taken", ("plus", number))),
)
rule("standing", "regeneration", (Clause((at_turn("start", "friendly"),), step(a.Heal(THIS, d.EVERYTHING))),))
rule("standing", "fury", (Clause((when("kills", THIS),), step(a.GiveStats(THIS, 1, 1))),))
rule("standing", "ephemeral", (Clause((at_turn("end", "friendly"),), step(a.Sacrifice(THIS))),))
rule("standing", "overload [:] {number}", lambda number: (Clause((ON_PLAY,), step(a.ChangeRefill(-number))),))


def _sturdier(weapons: Target, durability: int) -> Clause:
    """Durability is used up, so each Weapon gets it as it is equipped."""
    actor = "owner" if weapons == d.ALL_WEAPONS else d.WEAPONS[weapons]
    return Clause((when("equips", Target("all", weapons.who)),), d.done_by(actor, step(a.GiveWeapon(0, durability))))


rule(
    "standing",
    "{holder=receiver} [have|get|gain] {number=signed} durability",
    lambda holder, number: (_sturdier(holder, number),) if holder in d.WEAPONS else None,
)


@means(
    "standing",
    "{holder=receiver} [have|get|gain] {attack=signed} (attack [,|and|/]|/) {durability=signed} [durability]",
)
def _better_weapons(holder: Target, attack: int, durability: int) -> Qualities | None:
    sharper = held_by(holder, (a.StatAura(UNSAID, attack, 0),)) if holder in d.WEAPONS and durability else None
    return sharper and (*sharper, _sturdier(holder, durability))


rule(
    "standing",
    "(if|when) you would (gain|restore) health , you (gain|restore) {change} [that much|as much] [health] instead",
    lambda change: held_by(d.YOU, (a.Adjust(UNSAID, "healing", *change),)),
)
rule(
    "standing",
    "(however much|whatever) damage (you|it|{_this}) (do|deal) [with it] , you heal (that much|the same)",
    lambda: held_by(THIS, (a.TraitAura(UNSAID, "drains"),)),
)
rule(
    "standing",
    "the first (hit|damage) (it|{_this}) take {_each_turn} (do nothing|is (ignored|prevented))",
    (Clause((at_turn("start", "any"),), step(a.GiveTrait(THIS, "shield"))),),
)


def _ignored(holder: Target, keywords: tuple[str, ...]) -> Qualities | None:
    """A Passive cannot take Guard or Stealth away, but it can have them ignored."""
    traits: dict[str, Trait] = {"guard": "ignores_guard", "stealth": "ignores_stealth"}
    if holder not in (Target("all", Who("enemy")), Target("all", Who())) or not set(keywords) <= set(traits):
        return None
    attackers = Target("all", Who("friendly" if holder.who.side == "enemy" else "any", heroes=True))
    return tuple(a.TraitAura(attackers, traits[each]) for each in keywords)
