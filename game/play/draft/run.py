"""One draft, from its first pick to its last match. Every offer, rival and shuffle follows from its seed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Final, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.catalog.decks import MIN_DECK_SIZE, Deck, deck_of
from game.catalog.library import Library
from game.cpu.levels import Level
from game.play.draft.advice import best_of
from game.play.draft.offers import draftable, offer, padded
from game.play.match import Match, Seat, toss
from game.rules.cards import REALMS, Card, Realm
from game.rules.state import BALANCED_RULES, DRAW

Outcome = Literal["won", "lost", "drawn"]


class Rung(NamedTuple):
    title: str
    level: Level
    care: float  # the share of its picks that it weighs; the rest are whims


LADDER: Final = (
    Rung("Novice", "easy", 0),
    Rung("Dabbler", "normal", 0.2),
    Rung("Regular", "normal", 0.7),
    Rung("Veteran", "hard", 0.5),
    Rung("Expert", "hard", 1),
    Rung("Master", "master", 0.7),
    Rung("Champion", "master", 1),
)
"""The rival at each number of wins."""
MOST_WINS: Final = len(LADDER)
MOST_LOSSES: Final = 3


class Bout(Struct, frozen=True):
    outcome: Outcome
    against: Realm


@dataclass
class Draft:
    """Cards are ids, so one whose set is switched off is missed, and found again when it is back."""

    seed: int
    pool: tuple[str, ...]
    picks: list[str] = field(default_factory=list)
    bouts: list[Bout] = field(default_factory=list)
    retired: bool = False
    kept: bool = False  # its deck has been put among the player's own

    @classmethod
    def begin(cls, cards: Iterable[Card], seed: int) -> "Draft":
        return cls(seed, tuple(card.id for card in padded(draftable(cards), Random(seed))))

    @property
    def is_picking(self) -> bool:
        return len(self.picks) < MIN_DECK_SIZE and not self.retired

    @property
    def wins(self) -> int:
        return sum(bout.outcome == "won" for bout in self.bouts)

    @property
    def losses(self) -> int:
        return sum(bout.outcome == "lost" for bout in self.bouts)

    @property
    def is_over(self) -> bool:
        return self.retired or self.wins >= MOST_WINS or self.losses >= MOST_LOSSES

    @property
    def rung(self) -> Rung:
        return LADDER[min(self.wins, MOST_WINS - 1)]

    def picked(self, library: Library) -> list[Card]:
        return _found(self.picks, library)

    def missing(self, library: Library) -> int:
        """How many of the picks are no longer cards that a deck can hold."""
        return len(self.picks) - len(self.picked(library))

    def deck(self, library: Library) -> Deck:
        return deck_of("Drafted Deck", Counter(self.picked(library)), "draft")

    def offered(self, library: Library) -> list[Card]:
        if not self.is_picking:
            return []
        return offer(self._pool(library), self.picked(library), self._dice(f"pick {len(self.picks)}"))

    def pick(self, card: Card, library: Library) -> None:
        if card not in self.offered(library):
            raise ValueError(f"{card.name} is not on offer")
        self.picks.append(card.id)

    def rival(self, library: Library) -> Seat:
        """The next one, who drafts from the same pool by the same rules."""
        rung, pool, dice = self.rung, self._pool(library), self._dice(f"rival {len(self.bouts)}")
        picks: list[Card] = []
        while len(picks) < MIN_DECK_SIZE:
            three = offer(pool, picks, dice)
            picks.append(best_of(three, picks) if dice.random() < rung.care else three[0])
        deck = deck_of(f"{rung.title}'s Draft", Counter(picks), "draft-rival")
        return Seat("The CPU", replace(deck, realm=self._new_face(picks, library)), rung.level)

    def _new_face(self, picks: list[Card], library: Library) -> Realm:
        """The realm picked most, of those whose hero has not yet sat at this draft's table."""
        seen = {self.deck(library).realm, *(bout.against for bout in self.bouts)}
        held = Counter(card.realm for card in picks)
        return max(REALMS, key=lambda realm: (realm not in seen, held[realm]))

    def next_match(self, library: Library) -> Match:
        if self.is_picking or self.is_over or self.missing(library):
            raise ValueError("No match is due")
        seed = self._dice(f"match {len(self.bouts)}").getrandbits(63)
        return Match(toss(Seat("You", self.deck(library)), self.rival(library), seed, BALANCED_RULES), library)

    def settle(self, match: Match) -> None:
        """Counts a finished match. A draw is neither a win nor a loss."""
        winner = match.state.winner
        outcome: Outcome = "drawn" if winner == DRAW else "won" if winner in match.people else "lost"
        self.bouts.append(Bout(outcome, next(seat.deck.realm for seat in match.setup.seats if seat.level)))

    def _pool(self, library: Library) -> list[Card]:
        return padded(_found(self.pool, library), self._dice("pool"))

    def _dice(self, purpose: str) -> Random:
        return Random(f"{self.seed}/{purpose}")


def _found(ids: Iterable[str], library: Library) -> list[Card]:
    return [card for card in map(library.find, ids) if card and not card.token]
