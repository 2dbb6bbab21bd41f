"""Words around the rules that say nothing of the game: "because he is asleep", "it sneezes and", "Shhh!"."""

from game.catalog.language.words import Word

_GRAMMATICAL = frozenset(
    """a the it its this that is was of to in on at up out off so very really just like for
    with you your they them their her his my me i and but not do have get go come look all
    too one here there big little over down about what as by from now well""".split()  # noqa: SIM905
)
"""Words of the grammar that mean nothing without a game's word beside them."""
RULE_LIKE_WORDS = frozenset(
    """regardless regenerate regenerates respawn respawns grow grows shrink shrinks stronger
    weaker bigger smaller invisible hidden hide hides poison poisons poisoned protect
    protects defend defends dodge dodges evade evades multiply multiplies split splits clone
    clones reflect reflects counters blocked unkillable immortal flies fly skip skips""".split()  # noqa: SIM905
)
"""The grammar lacks them, but whoever writes one means something by it."""
_ASIDES = ("because", "since", "cuz", "lol", "haha", "obviously", "sorry")
_SAYINGS = (
    ("even", "though"),
    ("no", "matter"),
    ("like", "the", "rules"),
    ("like", "normal"),
    ("like", "usual"),
    ("as", "usual"),
    ("as", "normal"),
    ("of", "course"),
    ("per", "the", "rules"),
)
_LONGEST = 10


def idle_ends(words: list[Word], start: int, vocabulary: frozenset[str]) -> list[int]:
    """Where a run of words that starts there, and holds none of the game's, could end."""
    ends = []
    has_a_strange_word = False
    for end, word in enumerate(words[start : start + _LONGEST], start + 1):
        is_strange = word.key.isalpha() and word.key not in vocabulary
        if not is_strange and word.key not in _GRAMMATICAL and word.key != "'s":
            break
        has_a_strange_word = has_a_strange_word or is_strange
        ends += [end] * has_a_strange_word
    return ends


def without_reasons(words: list[Word]) -> list[Word]:
    """Without each "because ..." or "like the rules say", to the end of its clause."""
    keys = [word.key for word in words]
    kept: list[Word] = []
    is_aside = False
    for place, word in enumerate(words):
        begins = word.key in _ASIDES or any(tuple(keys[place : place + len(each)]) == each for each in _SAYINGS)
        if begins and kept and not is_aside:
            is_aside, kept = True, kept[:-1] if kept[-1].key == "," else kept
        is_aside = is_aside and word.key not in (".", ",", ";") and not (word.opens_line and not begins)
        if is_aside and word.key.lstrip("+-").isdigit():
            return words
        if not is_aside:
            kept.append(word)
    return kept
