"""The grammar's smallest parts: numbers, names, tribes and little words."""

from difflib import get_close_matches
from functools import cache, lru_cache

from game.catalog.language.chatter import RULE_LIKE_WORDS, idle_ends
from game.catalog.language.drafts import THEIR, Flavour
from game.catalog.language.inflection import is_unchanging, singular, titled
from game.catalog.language.matching import Found, Grammar, Matcher
from game.catalog.language.unsupported import FOREIGN_WORDS
from game.catalog.language.vocabulary import SYNONYMS
from game.catalog.language.words import NAME, QUOTE, is_number
from game.rules.cards import RARITIES, REALM_WORDS, REALMS
from game.rules.descriptions import Bounds

GRAMMAR = Grammar()
rule, means, terminal = GRAMMAR.rule, GRAMMAR.means, GRAMMAR.terminal

ADJECTIVE_TRIBES = frozenset([*REALMS, *REALM_WORDS.values(), *RARITIES, "token"]) - {"void"}
_COMMON_TRIBES = """
alien angel ant ape badger candle clown dolphin ent eel ferret gecko hamster hare hedgehog jellyfish kitten lich
mammoth mole moose mutant nymph octopus otter ox panda parrot pixie pumpkin raccoon ranger satyr scarab scorpion seal
sentinel snail specter spectre sphinx squid stag swarm sylph thief tiger toy turret unicorn vermin vine whale
 archer assassin bandit bat bear beast bee beetle bird boar bug bunny cat chicken cleric construct cow crab
crow cultist demon dinosaur dino djinn dog dragon drake drone druid duck dwarf eagle elemental elf fairy faerie fish fox
frog fungus gargoyle ghost ghoul giant gnome goat goblin golem griffin harpy hawk horror horse hound human hunter hydra
imp insect king knight kobold kraken lion lizard machine mage mech merfolk mermaid monk monkey moth mouse mummy mushroom
naga ninja ogre ooze orc owl paladin penguin phoenix pig pirate plant priest puppy rabbit rat raven robot rogue samurai
sapling scout serpent shaman shark sheep skeleton slime snake soldier spider spiderling spirit sprite squirrel titan
toad totem treant tree troll turtle undead vampire viking wall warlock warrior wasp werewolf whelp wisp witch wizard
wolf worm wraith wyrm yeti zombie
"""
_KNOWN_TRIBES = frozenset(_COMMON_TRIBES.split()) | ADJECTIVE_TRIBES
"""These need no capital letter. Any other tribe does, or every slip of the keyboard would be read as one."""
_NEVER_IN_A_NAME = frozenset(
    """a and or with without for to if that then in into on onto from at random copy token unit units card each per
    this it its them your you their named called which who when while until instead is have another other all equal
    friendly enemy top twice next as can cannot unless under where but up same last they character fallen""".split()  # noqa: SIM905
)
_KEYWORDS = ("guard", "haste", "stealth", "echo", "taunt", "charge", "rush", "lifesteal", "poisonous", "windfury")
_LONGEST_NAME = 6


@terminal("number")
def _number(matcher: Matcher, place: int) -> Found:
    key = matcher.keys[place]
    return {place + 1: int(key)} if is_number(key) else {}


@terminal("signed")
def _signed(matcher: Matcher, place: int) -> Found:
    key = matcher.keys[place]
    return {place + 1: int(key)} if key.startswith(("+", "-")) and is_number(key[1:]) else {}


@terminal("tribe")
def _tribe(matcher: Matcher, place: int) -> Found:
    """Its singular, and whether it was written in the plural: None if there is no telling."""
    found: Found = {}
    for end in range(place + 1, min(place + 2, len(matcher.words)) + 1):
        written = [word.text.removesuffix("'s") for word in matcher.words[place:end]]
        if not _could_be_a_tribe(written[-1], matcher.keys[end - 1]) or (
            end > place + 1 and not all(map(str.istitle, written))
        ):
            break
        name = titled(" ".join(written))
        found[end] = (singular(name), None if is_unchanging(name) else singular(name) != name)
    return found


@terminal("sure_tribe")
def _sure_tribe(matcher: Matcher, place: int) -> Found:
    """A word by itself might be its author's own keyword, so it is a tribe only if known, or at the head of a text."""
    if not _tribe(matcher, place):
        return {}
    key = singular(matcher.keys[place])
    elsewhere = [*matcher.own_name, *matcher.keys[place + 2 :]]
    is_sure = key in _KNOWN_TRIBES - ADJECTIVE_TRIBES or key in map(singular, elsewhere)
    heads_a_text = place == 0 and len(matcher.words) > 2 and not get_close_matches(key, _KEYWORDS, 1, 0.7)
    return _tribe(matcher, place) if is_sure or heads_a_text else {}


@lru_cache(maxsize=1024)
def _could_be_a_tribe(written: str, key: str) -> bool:
    if singular(key) in _KNOWN_TRIBES:
        return True
    if not (written.istitle() and key.isalpha()) or len(key) < 3 or key in GRAMMAR.words or key in FOREIGN_WORDS:
        return False
    if key.endswith(("est", "ly")) and not key.endswith(("fly", "forest", "priest", "tempest")):
        return False
    nouns = (word for word, same in SYNONYMS.items() if same in ("unit", "units", "enemy", "enemies", "friendly"))
    return not get_close_matches(key, [*nouns, "character", "hero", "random", "frozen", "guard"], 1, 0.82)


@terminal("name")
def _name(matcher: Matcher, place: int) -> Found:
    if matcher.keys[place] == NAME:
        return {place + 1: matcher.written(place, place + 1)}
    if matcher.keys[place] == QUOTE:
        inside = matcher.words[place].text[1:-1].rstrip(".")
        return {place + 1: inside} if inside.istitle() and inside.replace(" ", "").isalpha() else {}
    found: Found = {}
    for end in range(place + 1, min(place + _LONGEST_NAME, len(matcher.words)) + 1):
        word = matcher.words[end - 1]
        is_hyphenated = "-" in (matcher.text[word.start - 1 : word.start], matcher.text[word.end : word.end + 1])
        is_a_title = word.text.istitle() and word.text.lower() != word.key and word.key not in ("token", "card")
        if (
            not word.key.lstrip("'").isalpha()
            or word.is_picture
            or (word.key in _NEVER_IN_A_NAME and not is_a_title and not is_hyphenated)
            or word.key in ("x", "behind", "along")
            or (word.key in ("weapon", "relic") and word.text.islower())
        ):
            break
        is_cut_off = matcher.text[matcher.words[end - 2].end : word.start].strip(" -'") if end > place + 1 else False
        if end > place + 1 and (word.opens_line or is_cut_off):
            break
        is_a_type = end == place + 1 and (word.key in ("weapon", "relic", "world") or word.key in FOREIGN_WORDS)
        if (
            word.key not in ("of", "the")
            and not is_a_type
            and not (end == place + 1 and word.key in ("time", "1", "ones"))
        ):
            found[end] = titled(matcher.written(place, end))
    return found if matcher.keys[place] not in ("of", "the") else {}


@terminal("label")
def _label(matcher: Matcher, place: int) -> Found:
    """What a counter is called."""
    key = matcher.keys[place]
    is_free = (
        key.isalpha()
        and key not in _NEVER_IN_A_NAME
        and key not in ("counter", "the", "more", "less", "no", "x", "many", "extra")
    )
    return {place + 1: matcher.words[place].text.lower()} if is_free else {}


@terminal("own_name")
def _own_name(matcher: Matcher, place: int) -> Found:
    """The card's own name or some of its words: "Old Queen Mab", "Mab" or "the queen"."""
    name, keys, found = matcher.own_name, matcher.keys, {}
    has_article = keys[place] == "the" and name[:1] != ("the",)
    start = place + has_article
    for first in (each for each, key in enumerate(name) if key == keys[start]):
        for length in range(1, len(name) - first + 1):
            said = tuple(keys[start : start + length])
            if said != name[first : first + length]:
                break
            is_marked = has_article or matcher.words[start].text.istitle()
            if said == name or (
                is_marked and said[-1] not in GRAMMAR.words and not _is_plural(matcher, start + length)
            ):
                found[start + length] = True
    return dict(sorted(found.items(), reverse=True))


def _is_plural(matcher: Matcher, end: int) -> bool:
    return matcher.keys[end] in ("units", "card")


@terminal("verb_ahead")
def _verb_ahead(matcher: Matcher, place: int) -> Found:
    is_a_stat = matcher.keys[place] in ("attack", "health")
    return {place: True} if matcher.keys[place].isalpha() and not is_a_stat else {}


@terminal("comma_ahead")
def _comma_ahead(matcher: Matcher, place: int) -> Found:
    return {place: True} if matcher.keys[place] in (",", ":", ".", "") else {}


@terminal("picture")
def _picture(matcher: Matcher, place: int) -> Found:
    return {place: True} if place < len(matcher.words) and matcher.words[place].is_picture else {}


@terminal("quoted")
def _quoted(matcher: Matcher, place: int) -> Found:
    return _script_in_quotes(matcher, place, "unit")


@terminal("quoted_for_weapon")
def _quoted_for_weapon(matcher: Matcher, place: int) -> Found:
    return _script_in_quotes(matcher, place, "weapon")


@terminal("quoted_for_relic")
def _quoted_for_relic(matcher: Matcher, place: int) -> Found:
    return _script_in_quotes(matcher, place, "relic")


def _script_in_quotes(matcher: Matcher, place: int, card_type: str) -> Found:
    script = matcher.read_quoted(matcher.words[place], card_type) if matcher.keys[place] == QUOTE else None
    return {place + 1: script} if script else {}


@terminal("title")
def _title(matcher: Matcher, place: int) -> Found:
    """A name that its author gave to an ability, as in "Pack Tactics - When ..."."""
    found: Found = {}
    for end, word in enumerate(matcher.words[place : place + 3], place + 1):
        if not (word.text.istitle() and word.key.isalpha()) or word.key in FOREIGN_WORDS:
            break
        if any(key not in GRAMMAR.words for key in matcher.keys[place:end]):
            found[end] = True
    return found


@terminal("bracketed")
def _bracketed(matcher: Matcher, place: int) -> Found:
    is_inside = place < len(matcher.words) and matcher.text[: matcher.words[place].start].rstrip().endswith(("(", "["))
    return {place: True} if is_inside else {}


@terminal("idle")
def _idle(matcher: Matcher, place: int) -> Found:
    return dict.fromkeys(reversed(idle_ends(matcher.words, place, _meaningful())), True)


@cache
def _meaningful() -> frozenset[str]:
    return GRAMMAR.words | FOREIGN_WORDS | RULE_LIKE_WORDS


@terminal("flavour")
def _flavour(matcher: Matcher, place: int) -> Found:
    """A word or two may be a keyword of the author's own, unless it is exclaimed."""
    ends = idle_ends(matcher.words, place, _meaningful())
    exclaimed = [end for end in ends if end < len(matcher.words) and matcher.words[end].text == "!"]
    return {end: Flavour(matcher.written(place, end)) for end in ends if end > place + 2 or end in exclaimed}


@terminal("new_line")
def _new_line(matcher: Matcher, place: int) -> Found:
    return {place: True} if place < len(matcher.words) and matcher.words[place].opens_line else {}


@terminal("same_subject")
def _same_subject(matcher: Matcher, place: int) -> Found:
    """Matches no word, before a verb such as "draws" or "is" that is not a command."""
    written = matcher.words[place].text.lower() if place < len(matcher.words) else ""
    return {place: True} if written.endswith("s") or matcher.keys[place] in ("is", "can", "cannot", "may") else {}


rule("quantity", "a|another", 1)
rule("quantity", "[a|1] extra", 1)
rule("quantity", "{number} [extra|more]", lambda number: number)
rule("repeats", "twice", 2)
rule("repeats", "thrice", 3)
rule("repeats", "({number} (time|x)|x {number})", lambda number: number)

rule("at_least", "(or more|or greater|or higher|or above|or over|and up|and above)")
rule("at_most", "(or less|or lower|or below|or under|and under|and below)")
rule("range", "{number} {_at_least}", lambda number: Bounds(number))
rule("range", "{number} {_at_most}", lambda number: Bounds(high=number))
rule("range", "(at least|> :) {number}", lambda number: Bounds(number))
rule("range", "(at most|no more than|up to|< :) {number}", lambda number: Bounds(high=number))
rule("range", "(more than|greater than|higher than|above|over|>) {number}", lambda number: Bounds(number + 1))
rule(
    "range", "(less than|lower than|below|under|<) {number}", lambda number: Bounds(high=number - 1) if number else None
)
rule("range", "(exactly|only) {number}", lambda number: Bounds(number, number))
rule("bounds", "{range}", lambda range: range)
rule("bounds", "{number}", lambda number: Bounds(number, number))
rule("some", "{range}", lambda range: range)
rule("some", "no|0", Bounds(high=0))
rule("some", "{number}", lambda number: Bounds(number))

rule("twice", "(twice|2 (x|time)|x 2)")
rule("keyword", "guard", "guard")
rule("keyword", "haste|charge", "haste")
rule("keyword", "stealth", "stealth")
rule("stat", "attack", "attack")
rule("stat", "[current|remaining] health", "health")
rule("stat", "([aether] cost|aether value)", "cost")
rule("heading", "(on play|battlecry|battlecries)", "on_play")
rule("heading", "(on death|deathrattle|deathrattles)", "on_death")
rule("heading", "on attack", "on_attack")
rule("heading", "end of turn", "end_of_turn")
rule("heading", "start of turn", "start_of_turn")

rule("then", "([,] and [then|also]|[,] then|, [also]|[,] but [then|also]|[,] after that [,])")
rule("and", "([,] and|,)")
rule("pause", "(. [then]|; [then]|{_then}|:)")
rule("in_play", "(in play|on [the] (board|table)|out)")
rule("the_board", "(play|[the] board)")
rule("each_turn", "(each|every|per|a|/) (turn|round)")
rule(
    "for_all",
    "[,] (both|your too|global|globally|for ({_everyone}|both sides|anyone)|on both sides|both (players|sides))",
)
rule("this_match", "(this|the) match")

rule(
    "foe",
    "([your|the|a|each|target] opponent|target player|[the|your] enemy [hero|player]|the other player|[the] "
    "defending player)",
)
rule("everyone", "((each|every) player|[both|all] players|everyone|everybody)")
rule("whose", "(your [own]|my|own)", "friendly")
rule("whose", "{_foe} ['s]", "enemy")
rule("whose", "(their [own]|his or her|that player 's)", THEIR)
rule("whose", "({_everyone} ['s]|(both|all) heroes|each hero 's|both|all|any|either|a|[a|any|either] player 's)", "any")
rule("player", "(you|[your] hero)", "friendly")
rule("player", "{_foe}", "enemy")
rule("player", "(they|that player)", THEIR)

rule(
    "duration",
    "([just|only] [for] this turn [only]|(until|for) [the] (end|rest) of [the|this|your] turn|for (the|that) turn|"
    "until (the|your|this) turn (is over|ends))",
    "this_turn",
)
rule(
    "duration",
    "((until [the] end of [the]|this) round|(for|during) (this|that|the) attack|until end of combat)",
    "this_turn",
)
rule("duration", "until [the start of] (your|the) [next] turn", "until_your_turn")
rule(
    "duration",
    "(for (1|a) (turn|round)|[on|during] [its|their|{_foe} 's] next turn|until next turn)",
    "until_your_turn",
)
rule("duration", "until [the (end|start) of] (its [owner 's]|their|{_foe} ['s]) [next] turn", "until_your_turn")
rule("duration", "(permanently|perm|permanent|forever|for good|from now on|for the rest of the match)", "always")
