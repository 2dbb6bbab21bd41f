"""Words that mean the same wherever they stand. The grammar sees only the first of each row."""

_ROWS = """
unit minion creature monster troop follower dude guy critter
units minions creatures monsters troops followers dudes guys minons critters
character char
characters chars
hero champion nexus
heroes heros
friendly allied frnd fr frndly
enemy opposing hostile foe enemey enm nme en
enemies foes enemys
opponent opp oppo oponent rival adversary
you u ya
your ur yours
aether mana ether energy æther ae aeth
damage dmg damages dam dps
health hp life toughness hitpoints hitpoint hlth lp
attack atk att attk attacks power strength swing swings atks
durability dura dur
armour armor arm
guard taunt guards guarding
stealth stealthed stealthy stlth
deck decks library libraries
hand hands
graveyard graveyards grave gy
board battlefield field row boards
card cards
weapon weapons equipment wep wpn wpns weps weap
relic relics artifact artifacts
world worlds
ability abilities
effect effects fx
turn turns trn
counter counters
token tokens
stack stacks
point points
copy copies
time times
crystal crystals
match game
neighbours neighbors neighbour neighbor
neighbouring neighboring
random rand rando rnd rng rdm rndm
and & n plus
with w
when whenever everytime anytime
less fewer
extra additional bonus addl addtl
start beginning begining
is are am be
was were
have has having
do does
give gives grant grants
get gets receive receives
gain gains
lose loses
take takes suffer suffers
deal deals dish dishes
draw draws drw
discard discards disc
mill mills
summon summons spawn spawns smn summ
create creates
add adds
put puts place places
shuffle shuffles shuf
return returns bounce rtn ret bounces
heal heals
restore restores recover recovers regain regains
burn burns ignite
freeze freezes frz
void voids
silence silences sil
destroy destroys dstr
kill kills
sacrifice sacrifices sac
die dies
play plays cast casts
cost costs
control controls ctrl
enter enters
leave leaves
become becomes
equip equips wield wields
use uses activate activates
ignore ignores bypass bypasses
survive survives
reveal reveals
choose chooses pick picks select
pay pays spend spends
win wins
fight fights
break breaks
trigger triggers
last lasts
transform transforms
search searches
look looks
hit hits poke pokes smack smacks whack whacks bonk bonks punch punches stab stabs bite bites slash slashes
strike strikes
go goes
come comes
apply applies inflict inflicts
remove removes
banish banishes exile exiles
thaw thaws unfreeze unfreezes
discover discovers
work works
swap swaps switch exchange
resurrect resurrects revive revives rez reanimate
among amongst between
until till til untill
max maximum
target tgt targ trgt
targets tgts
adjacent adj
each ea
through thru
amount amt
make makes
set sets
let lets
cleanse cleanses
cure cures
hurt hurts
zap zaps
shoot shoots
blast blasts
ping pings
drain drains
buff buffs
boost boosts
flip flips toss
roll rolls
bring brings
send sends
catch catches
stay stays
smash smashes
shatter shatters
call calls
generate generates
fill fills
need needs
raise raises
lower lowers
stun stuns
steal steals
round rounds
reduce reduces
increase increases
prevent prevents
double doubles dbl
scry scries
repeat repeats
keep keeps
"""
SYNONYMS = {word: row.split()[0] for row in _ROWS.strip().splitlines() for word in row.split()}

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
SYNONYMS |= {word: str(number) for number, word in enumerate(_NUMBERS.split())} | {"twenty": "20", "thirty": "30"}
SYNONYMS |= {
    "an": "a",
    "1st": "first",
    "2nd": "second",
    "3rd": "third",
    "vs": "against",
    "versus": "against",
}

SPELLED_OUT = {
    "can't": "cannot", "cant": "cannot", "don't": "do not", "dont": "do not", "doesn't": "do not", "doesnt": "do not",
    "didn't": "did not", "didnt": "did not", "isn't": "is not", "isnt": "is not", "aren't": "is not",
    "haven't": "have not", "havent": "have not", "hasn't": "have not", "wasn't": "was not", "won't": "do not",
    "you're": "you is", "youre": "you is", "you've": "you have", "youve": "you have", "they're": "they is",
    "there's": "there is", "theres": "there is", "that's": "that is", "thats": "that is", "it's": "it is",
    "he's": "it is", "she's": "it is", "he": "it", "she": "it", "him": "it", "i'm": "i is", "i've": "i have",
    "opponents": "opponent", "opps": "opponent", "owners": "owner", "eot": "end of turn", "op": "on play",
    "oa": "on attack", "od": "on death", "aoe": "all", "bc": "on play", "dr": "on death", "dmgd": "damaged",
    "atkd": "attacked", "anybody": "anyone", "somebody": "someone", "opt": "once each turn",
    "everybody's": "each player 's", "everyone's": "each player 's", "wouldn't": "do not", "it'll": "it",
    "etb": "on play", "ueot": "until end of turn", "em": "them", "cardname": "this", "~": "this",
    "nontoken": "non token",
}  # fmt: skip

EMOJI = {
    "⚔": "attack", "❤": "health", "♥": "health", "🔷": "aether", "🔹": "aether", "💎": "aether", "🛡": "guard",
    "🔥": "burn", "❄": "freeze", "☠": "void", "⚡": "haste", "🕶": "stealth", "🔇": "silence", "💀": "destroy",
    "📜": "draw", "📣": "summon", "🔁": "echo", "🗡": "weapon", "🔮": "relic", "🌍": "world", "🪖": "unit",
    "🃏": "card", "✋": "hand",
}  # fmt: skip
"""The rule sheet's pictures. Any other is decoration."""

ILLUSTRATES = {
    "health": ("heal", "healed", "healing", "restore"),
    "guard": ("durability", "armour", "shield"),
    "burn": ("burning", "burned", "burnt"),
    "freeze": ("frozen",),
    "void": ("voided",),
    "silence": ("silenced",),
    "destroy": ("destroyed", "die"),
    "summon": ("summoned",),
    "draw": ("drawn",),
    "unit": ("units",),
    "card": ("deck",),
    "attack": ("attacked", "damage"),
}
"""Other words beside which a picture only repeats what is said."""

FILLERS = frozenset(["instantly", "will", "automatically", "basically", "simply", "actually", "totally", "currently"])
"""Words that change nothing, wherever they stand."""
TELLING_ADVERBS = frozenset(
    """ally fully friendly deadly permanently completely immediately exactly directly recently temporarily
    equally secretly partially alternately repeatedly previously normally separately respectively
    additionally globally originally daily""".split()  # noqa: SIM905
)
SOFT_WORDS = frozenset(
    """also just still now too really always even afterwards new single whole own back up along immediately
    additionally little big""".split()  # noqa: SIM905
)
"""Left out on a second try, when a text does not read with them."""
