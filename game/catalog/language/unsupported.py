"""What people ask of cards that the game cannot do, so that an error can say so and not blame their wording."""

import re

_CANNOT = (
    ("spells?|sorcery|sorceries|instants?|enchantments?|auras?|planeswalkers?|lands?|landmarks?|locations?",
     "the only types of card are units, Weapons, Relics and Worlds"),
    ("flying|flies|fly|reach|menace|vigilance|unblockable|block(?:s|ed|ers?|ing)?|challenger|fearsome|vulnerable",
     'nothing blocks or flies, since attackers choose their targets; a unit can have "Guard" or "ignore Guard"'),
    ("secrets?|traps?|flash|counterspell|counter target|in response|face.?down|negates?",
     "nothing is played in secret, or in answer to another card"),
    ("quests?|level(?:s|ed)? up|dormant|magnetic|adapt|outcast|tradeable|corrupt|kicker|flashback|cycling|morph",
     "that keyword belongs to another game; say what happens in a plain sentence"),
    ("hero power", 'heroes have no power of their own; a card can have an "Ability (2):"'),
    ("(?:extra|another|additional) turn|skips? (?:your|their|the|his|its)|ends? (?:the|your) turn",
     "turns and their phases are never added, skipped or cut short"),
    (r"(?:up to|have|control) (?:6|7|six|seven) units|(?:unit|board) (?:limit|slots?|space)|sixth unit",
     "the limit of five units always holds"),
    (r"void (?:can |now )?stacks?|stacks? of void", "Void never stacks"),
    ("regardless of (?:its |their )?health|ignor(?:es?|ing) the (?:3|health)|any (?:amount of )?health",
     "Destroy works only on a unit with 3 or less Health; damage has no such limit"),
    ("(?:two|2|second) (?:weapons|relics|worlds)|(?:second|extra|additional) (?:weapon|relic|world)",
     "a player has one Weapon and one Relic, and there is one World"),
    ("(?:maximum|max) hand|hand (?:size )?limit", "a hand has no limit"),
    ("must attack|forced? to attack|attacks? (?:each|every) turn if|attacks? (?:a )?random(?:ly)?|wrong enemy",
     "a player always chooses whether and whom to attack"),
    ("attach(?:ed)?|equipped (?:creature|unit)", "Weapons are for heroes, and nothing attaches to a unit"),
    ("every other turn", 'a unit cannot count turns; it can be Frozen "when this unit has attacked"'),
    ("(?:more than|only|at most) (?:one|two|three|[1-9]) (?:cards?|units?) (?:each|per|a) turn",
     "only Aether limits how much is played in a turn"),
    ("instead of (?:damaging|dealing|healing|drawing|dying)|would (?:die|be destroyed|draw)",
     'nothing takes the place of a rule; use a trigger, as in "When ... dies"'),
    ("(?:can't|cannot) (?:gain|have) (?:guard|haste|stealth)|loses? (?:guard|haste|stealth) while",
     'a Passive cannot take a keyword away; units can "ignore Guard" or "ignore Stealth"'),
    (r"max \d+|(?:up )?to a max(?:imum)? of",
     "a count has no ceiling; use a condition, as in \"If you have 3 or more\""),
    ("(?:while|as long as)[^.]*(?:shield|reborn)",
     'a shield is used up, so it cannot come and go; give one, as in "Start of Turn: Give this unit a shield."'),
    ("duplicates?|different tribes?|choose a tribe|with a tribe",
     "cards are counted by what they are, not by how they differ"),
    ("fatal damage|lethal damage", 'a hero at 0 Health has lost at once; use "When your hero takes damage, if ..."'),
    ("attacks? alone", "units attack one at a time"),
    ("until this (?:unit |creature |minion )?(?:leaves|dies)",
     "an effect lasts for good, this turn, or until your next turn"),
    ("(?:effects?|abilities) (?:don't|do not|can't|cannot) (?:work|trigger)|disabled", 'only Silence stops abilities'),
    ("(?:doesn't|does not|don't) lose durability",
     'each attack costs 1 Durability; a Weapon can regain it "when your hero has attacked"'),
    ("equal to (?:its|their) health instead",
     "combat damage is always Attack; an effect can set Attack equal to Health"),
    ("instead of attacking", 'attacking and an Ability never exclude each other; write "Ability (0):"'),
    ("for as long as you control|until (?:something|it is|it takes)",
     "an effect lasts for good, this turn, or until your next turn"),
    ("steals? (?:your opponent's|their|the enemy's) (?:relic|weapon)",
     "only units change sides; a Weapon or Relic can be broken"),
    ("choose (?:two|2|three|3) ?[:-]", 'a card offers one choice at a time; write "Choose one:" twice'),
    ("costs? health instead|cancel the attack|half (?:its |their )?health",
     "costs, attacks and Health work only as the rules say"),
    ("name a card|guess", "a choice is always among things that the game lays out"),
)  # fmt: skip
_PATTERNS = tuple((re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE), reason) for pattern, reason in _CANNOT)

FOREIGN_WORDS = frozenset(
    """spell spells sorcery sorceries instant instants enchantment enchantments aura auras
    planeswalker land lands landmark landmarks location flying reach menace vigilance
    unblockable challenger fearsome vulnerable secret secrets flash quest dormant magnetic
    adapt outcast tradeable corrupt kicker flashback cycling morph permanents ward
    protection prowess convoke intimidate fear skulk shroud phasing banding persist undying
    exalted cascade delve spellburst colossal excavate finale attune augment lurk impact
    regen""".split()  # noqa: SIM905
)
"""Never the name of a tribe."""


def impossibility(text: str, start: int, end: int) -> tuple[int, int, str] | None:
    """The first such phrase in that stretch of the text, and why it cannot be."""
    found = [(match, reason) for pattern, reason in _PATTERNS if (match := pattern.search(text, start, end))]
    return min(((*match.span(), reason) for match, reason in found), default=None)
