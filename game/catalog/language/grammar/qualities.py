"""What a character can be given or said to have. Each is written as the sentences that would give it to UNSAID."""

from msgspec.structs import replace

from game.catalog.language import drafts as d
from game.catalog.language.drafts import UNSAID, Amount, Steps, step
from game.catalog.language.grammar.basics import means, rule, terminal
from game.catalog.language.matching import Found, Matcher
from game.rules import abilities as a
from game.rules.abilities import Script, Sentence
from game.rules.counts import StatOf
from game.rules.descriptions import Target, Trait
from game.rules.walking import rewritten

_TRAIT_NAMES: dict[Trait, str] = {
    "rushes": "rush",
    "drains": "(lifesteal|lifelink|health steal|health link|drain)",
    "deadly": "(poisonous|deathtouch|venomous|deadly)",
    "tramples": "(trample|overwhelm|piercing|pierce)",
    "cleaves": "cleave",
    "strikes_first": "(first strike|quick attack)",
    "ranged": "ranged",
    "elusive": "(elusive|hexproof|untargetable)",
    "immune": "(immune|immunity|invulnerable|invincible)",
    "shield": "[a] ([divine] shield|barrier) [that (blocks|absorbs|prevent) the (next|first) (damage|hit) "
    "[it [would] take]]",
    "returns": "reborn",
    "attacks_twice": "(windfury|double attack)",
    "cannot_attack": "defender",
    "cannot_be_destroyed": "indestructible",
}
_TRAIT_SENTENCES: dict[Trait, str] = {
    "cannot_attack": "(cannot|can never|never|is unable to|may not|do not) attack [at all]",
    "cannot_attack_heroes": "(cannot attack (heroes|players|{_foe}|face|the hero|enemy heroes) [directly] "
    "[, only units]|can [only] attack [only] [enemy] units only|can only attack [enemy] units|can attack only "
    "[enemy] units|[attack] units only [, no face]|no face)",
    "cannot_be_attacked": "cannot be (attacked|targeted by attack) [directly]",
    "attacks_twice": "[can|may] attack {_twice} [{_each_turn}|in (a|1) turn] [instead of once|with {_this}]",
    "ignores_guard": "([can] (ignore|(fly|jump|leap|sneak|slip|go|get|walk) (over|past|through|around|by)) [enemy] "
    "guard [units] [and attack (whatever|anything) [it wants]] [when (attacking|it attack) [with {_this}]]|(can|may) "
    "attack [{_foe}|any (target|enemy)|anything] [directly] [,] "
    "((past|through|ignoring) [enemy] guard [units]|even if (there is|they have|{_foe} have) [a] guard [unit|units]))",
    "ignores_stealth": "(ignore stealth|can (attack|target|see) ([enemy] stealth [enemy] (units|enemies)|[enemy] "
    "units (with|in) stealth)) [with {_this}]",
    "rushes": "can attack [enemy] units (at once|immediately|right away|the turn it (is played|enter))",
    "drains": "(heal (its|their|your) hero for [all] the damage (it|they) deal|heal you for [all] the damage it deal)",
    "deadly": "destroy (any unit|units) [that] (it|they) damage",
    "tramples": "deal [its|any] excess damage to {_foe}",
    "cleaves": "[also] (damage|hit) (the defender 's neighbours|[the] units (next to|adjacent to) "
    "(whomever|whoever|whatever|the unit|the 1) (it|this|they|your hero) attack|[the] units (next to|adjacent to) "
    "(its|the) target|adjacent (units|enemies) [when attacking])",
    "strikes_first": "(strike first|deal [its] damage first|attack first) [in combat]",
    "ranged": "((take no|do not take [any]) [return|counter|retaliation|combat] damage [back] (when|while) "
    "(attacking|(it|they|you) attack) [units|a unit] [with {_this}|with it]|(take no|do not take) "
    "(damage back|(return|counter|retaliation|counterattack) damage)|[is] immune (when|while) attacking|do not get "
    "(hurt|hit|damaged) [back] (when|while) (attacking|(it|they|you) attack) [a unit]|no "
    "(counter|return|retaliation) damage [(when|while) attacking])",
    "elusive": "cannot be (chosen|targeted|the target) (by|of) [enemy|your opponent 's] (effect|ability|card) "
    "[(or|and) (effect|ability|card)] [your opponent control]",
    "immune": "(take no damage|cannot (take damage|be damaged|be hurt)|is immune to [all] damage|do not take damage)",
    "shield": "(ignore|blocks|prevent) the (next|first) [instance of] (damage|hit) "
    "[(it|they) [would] take|dealt to it]",
    "returns": "(come back|return [to (play|health)]|resurrect) [once] with 1 health "
    "[(the first time|when) (it|they) die]",
    "shelters": "take [all] [the] damage (in place of|instead of|for|meant for|dealt to) (its|their|your) hero",
    "cannot_use_abilities": "cannot use [its|their] ability",
}  # fmt: skip
_SPARED: dict[Trait, tuple[str, str]] = {
    "cannot_be_burned": ("burned|burnt", "burn [damage]"),
    "cannot_be_frozen": ("frozen", "freeze"),
    "cannot_be_voided": ("voided", "void [damage]"),
    "cannot_be_silenced": ("silenced", "silence"),
    "cannot_be_destroyed": ("destroyed [by (effect|destroy [effect])]", "destroy"),
    "cannot_be_healed": ("healed", "healing"),
}


def _having(*traits: Trait) -> Steps:
    return tuple(Sentence(a.GiveTrait(UNSAID, each)) for each in traits)


for _trait, _pattern in _TRAIT_NAMES.items():
    rule("trait_name", _pattern, _having(_trait))
for _trait, _pattern in _TRAIT_SENTENCES.items():
    rule("trait", _pattern, _having(_trait))
for _trait, (_participle, _noun) in _SPARED.items():
    rule("suffered", f"({_participle})", _having(_trait))
    rule("harm", f"{_noun} [effect]", _having(_trait))
rule("or", "([,] (or|and|nor)|,|/)")
rule("suffered_list", "{suffered} [{_or} {more=suffered_list}]", lambda suffered, more=(): suffered + more)
rule("harms", "{harm} [{_or} {more=harms}]", lambda harm, more=(): harm + more)
rule("trait", "cannot be {suffered_list} [any more|anymore]", lambda suffered_list: suffered_list)
rule(
    "trait",
    "([is] (immune to|unaffected by)|cannot (be affected by|be given|get|gain)|ignore) {harms} [any more|anymore]",
    lambda harms: harms,
)

rule("trait", "(cannot (heal|(gain|restore) health)|no heal)", _having("cannot_be_healed"))
rule("trait", "cannot attack or use [its|their] ability", _having("cannot_attack", "cannot_use_abilities"))
rule("trait", "cannot attack or be attacked", _having("cannot_attack", "cannot_be_attacked"))
rule("trait", "cannot be targeted", _having("cannot_be_attacked", "elusive"))
rule(
    "trait",
    "can attack (immediately|right away|straight away|at once|[on] the [same] turn "
    "((it|they) (is played|is summoned|enter [play]|come (in|out|into play))|you play (it|them)))",
    step(a.GiveKeyword(UNSAID, "haste")),
)
rule(
    "trait",
    "can attack (as though|as if) [defending|enemy|{_foe} 's] units (did not have|had no) guard",
    _having("ignores_guard"),
)
rule(
    "trait",
    "can attack (whoever|whatever|anything|anyone) [it wants] [,] even (if|when) there is a guard [in the way]",
    _having("ignores_guard"),
)
rule("trait", "must be attacked first", step(a.GiveKeyword(UNSAID, "guard")))
rule("trait_name", "2 attack {_each_turn}", _having("attacks_twice"))
rule("trait", "cannot lose health", _having("immune"))
rule("trait_name", "(immunity [to]|immune [to]) {harms}", lambda harms: harms)


@terminal("signed_x")
def _signed_x(matcher: Matcher, place: int) -> Found:
    return {place + 1: int(f"{key[0]}1")} if (key := matcher.keys[place]) in ("+x", "-x") else {}


def stats(attack: int, health: int, times: a.Count | None = None) -> Steps:
    return step(a.GiveStats(UNSAID, attack, health), times)


def _one_stat(number: int, which: str, times: a.Count | None = None) -> Steps:
    if which == "durability":
        return step(a.GiveWeapon(0, number), times)
    return stats(number * ("attack" in which), number * ("health" in which), times)


rule("changed_stat", "attack and [max] health", "attack health")
rule("changed_stat", "attack", "attack")
rule("changed_stat", "[max] health", "health")
rule("changed_stat", "durability", "durability")
rule("stats", "{attack=signed} [attack] / {health=signed} [health|durability] [stats]", stats)
rule(
    "stats",
    "{attack=signed} attack [{_and}|/] {health=signed} durability",
    lambda attack, health: step(a.GiveWeapon(attack, health)),
)
rule("stats", "{attack=signed} / 0", lambda attack: stats(attack, 0))
rule("stats", "{attack=signed} / {health=number}", lambda attack, health: stats(attack, health) if attack > 0 else None)
rule("stats", "{attack=number} / {health=number}", stats)
rule("stats", "{attack=signed_x} / {health=signed_x}", lambda attack, health: stats(attack, health, d.X))
rule("stats", "{attack=signed_x} / {health=signed}", lambda attack, health: None if health else stats(attack, 0, d.X))
rule("stats", "{number=signed_x} {which=changed_stat}", lambda number, which: _one_stat(number, which, d.X))
rule("stats", "[a extra] {number=signed} [extra|more] {which=changed_stat}", _one_stat)
rule(
    "stats",
    "{amount} [extra|more] {which=changed_stat}",
    lambda amount, which: _one_stat(amount.number, which, amount.times),
)
rule("stats", "{which=changed_stat} {number=signed}", _one_stat)
rule("stats", "{quantity} durability counter", lambda quantity: _one_stat(quantity, "durability"))
rule(
    "stats",
    "{model=owner_of_stat} (stats|attack and health)",
    lambda model: d.meaning_it(stats(1, 0, StatOf(model, "attack")) + stats(0, 1, StatOf(model, "health")), d.THAT_ONE),
)
rule("stats", "{attack=signed} / {health=signed_x}", lambda attack, health: None if attack else stats(0, health, d.X))
rule("stats", "{number} less {which=changed_stat}", lambda number, which: _one_stat(-number, which))
rule(
    "stats",
    "[extra] {which=changed_stat} equal to {equal}",
    lambda equal, which: _one_stat(equal.number, which, equal.times),
)


@means("stats", "{quantity} {attack=signed} / {health=signed} counter")
def _stat_counters(quantity: int, attack: int, health: int) -> Steps:
    return stats(attack * quantity, health * quantity)


@means("stats", "{amount} {attack=signed} / {health=signed} counter")
def _many_stat_counters(amount: Amount, attack: int, health: int) -> Steps:
    return stats(attack * amount.number, health * amount.number, amount.times)


def burns(amount: Amount) -> Steps:
    return step(a.Burn(UNSAID, amount.number), amount.times)


rule("ailment", "[a [extra] [stack of]|another [stack of]] burn [stack] [for 2 turn]", burns(Amount()))
rule("ailment", "{amount} [extra|more] (stack of burn|burn [stack])", burns)
rule("ailment", "burn [x] {number}", lambda number: burns(Amount(number)))
rule("ailment", "burn {repeats}", lambda repeats: burns(Amount(repeats)))
rule("ailment", "[a|1] freeze", step(a.Freeze(UNSAID)))
rule("ailment", "freeze for {number} turn", lambda number: step(a.Freeze(UNSAID, number)) if number else None)
rule("ailment", "[a|1] void", step(a.Void(UNSAID)))
rule("ailment", "silence", step(a.Silence(UNSAID)))
rule("ailments", "{ailment} [{_and} {more=ailments}]", lambda ailment, more=(): ailment + more)


@means("boon", "{script=quoted}")
def granted(script: Script) -> Steps | None:
    """Only what can be handed to a character: keywords, traits, its own stats and triggers."""
    effects: list[a.Effect] = [a.GiveKeyword(UNSAID, each) for each in sorted(script.keywords)]
    for passive in script.passives:
        if not isinstance(passive, a.TraitAura) or passive.target.pick != "self" or passive.condition:
            return None
        effects.append(a.GiveTrait(UNSAID, passive.trait))
    if script.echo or script.requires or not all(each.watch for each in script.abilities):
        return None
    effects += [a.GiveAbility(UNSAID, each) for each in script.abilities]
    return tuple(map(Sentence, effects)) or None


rule("boon", "{stats}", lambda stats: stats)
rule("boon", "{keyword}", lambda keyword: step(a.GiveKeyword(UNSAID, keyword)))
rule("boon", "echo", step(a.Copy(UNSAID, echoes=True)))
rule("boon", "{trait_name}", lambda trait_name: trait_name)
rule("boon", "{ailment} [on (it|them)]", lambda ailment: ailment)
rule(
    "boon",
    "({amount}|{number=signed}) armour",
    lambda amount=None, number=1: step(
        a.Armour(UNSAID, number * (amount.number if amount else 1)), amount and amount.times
    ),
)
rule("boon", "armour equal to {equal}", lambda equal: step(a.Armour(UNSAID, equal.number), equal.times))
rule("boon", "(a|1) (extra|second) attack", step(a.Ready(UNSAID)))


@means("boons", "{boon} [[{_and}|/] {more=boons}]")
def _all_of(boon: Steps, more: Steps = ()) -> Steps:
    """ "+1 Attack and +2 Health" is one change."""
    first, second = boon[-1], more[0] if more else None
    if second and first.times == second.times and isinstance(first.effect, a.GiveStats) and not first.effect.health:
        if isinstance(second.effect, a.GiveStats) and not second.effect.attack:
            return (replace(first, effect=replace(first.effect, health=second.effect.health)), *more[1:])
        if isinstance(second.effect, a.GiveWeapon):
            return (replace(second, effect=replace(second.effect, attack=first.effect.attack)), *more[1:])
    return boon + more


def given(target: Target, boons: Steps) -> Steps | None:
    if target in d.WEAPONS:
        return _given_to_weapon(target, boons)
    if any(isinstance(each.effect, a.GiveWeapon) for each in boons) and target.pick not in ("self", "it"):
        return None
    return d.aimed(target, boons)


def _for_a_hero(sentence: Sentence) -> Sentence:
    """A hero that gains or loses Health is healed or damaged."""
    effect = sentence.effect
    if isinstance(effect, a.GiveStats) and not effect.attack and effect.lasting == "always":
        return replace(sentence, effect=(a.Heal if effect.health > 0 else a.Damage)(effect.target, abs(effect.health)))
    return sentence


def befalling(subject: Target, deeds: Steps) -> Steps | None:
    if subject in d.WEAPONS:
        return given(subject, deeds)
    if d.is_hero(subject) or subject == d.THE_ENEMY:
        deeds = tuple(map(_for_a_hero, deeds))
    if subject.pick in ("self", "subject", "attacker", "defender"):
        deeds = d.meaning_it(deeds, subject)
    elif d.leans_on_it(deeds[0].times) and not d.is_pronoun(subject):
        counted = d.counted(d.aimed(subject, (replace(deeds[0], times=None),)), deeds[0].times)
        return counted and counted + d.aimed(d.again(subject), deeds[1:])
    steps = given(subject, deeds)
    return steps and rewritten(steps, lambda part: subject if part == UNSAID else part)


def _given_to_weapon(weapon: Target, boons: Steps) -> Steps | None:
    result = []
    for sentence in boons:
        effect = sentence.effect
        if isinstance(effect, a.GiveStats) and effect.target == UNSAID:
            effect = a.GiveWeapon(effect.attack, effect.health, effect.lasting)
        if isinstance(effect, a.GiveWeapon):
            result.append(replace(sentence, effect=effect, actor=d.WEAPONS[weapon]))
        elif isinstance(effect, a.GiveTrait) and weapon == d.WEAPON:
            result.append(replace(sentence, effect=replace(effect, target=d.YOU)))
        else:
            return None
    return tuple(result)


rule("weapon", "[your|the|my|own] [equipped|current|hero 's] weapon", d.WEAPON)
rule("weapon", "({_foe} ['s]|their) [equipped] weapon", d.ENEMY_WEAPON)
rule("weapon", "(all|(both|all) (heroes|players)|{_everyone} 's) weapon", d.ALL_WEAPONS)
rule("weapon", "that player 's weapon", d.OWNERS_WEAPON)
rule("receiver", "{weapon}", lambda weapon: weapon)
rule("receiver", "{target}", lambda target: target)
