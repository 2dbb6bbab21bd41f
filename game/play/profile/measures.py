"""What achievements can ask for. Each measure is a number of which more is better, and the best is kept."""

from collections import Counter
from typing import Final, Literal

from game.play.match import Match
from game.rules import events as e

Feat = Literal[
    "own_deck_win", "custom_card_win", "narrow_win", "unhurt_win", "commons_win", "fatigue_win", "deck_realms",
    "burn_damage", "weapon_damage", "turn_damage", "freezes", "healing", "units", "unit_attack",
]  # fmt: skip
"""Of one match."""
Total = Literal[
    "wins", "master_wins", "realms_won", "streak", "friendly_matches", "lessons", "puzzles", "unaided_puzzles",
    "shards", "campaigns", "draft_wins", "expeditions", "daily_expeditions", "expedition_tier", "expedition_score",
    "champions_won",
]  # fmt: skip
"""Of the player's files."""
Measure = Feat | Total

_A_THREAD: Final = 3
_OWN_DECK_ID: Final = "deck-"


def feats_of(match: Match) -> dict[Measure, int]:
    """Only a dealt match that a person won against the CPU has any, and one with custom cards only two."""
    if not match.setup.dealt or match.people != [match.state.winner]:
        return {}
    [seat] = match.people
    deck, events = match.setup.seats[seat].deck, match.events
    played = (match.library.find(each.card) for each in events if isinstance(each, e.CardPlayed) and each.seat == seat)
    feats: dict[Measure, int] = {
        "own_deck_win": deck.id.startswith(_OWN_DECK_ID),
        "custom_card_win": any(card and card.custom for card in played),
    }
    if not any(card.custom for each in match.setup.seats for card in each.deck.cards):
        hero, level = match.state.players[seat].hero, match.setup.seats[1 - seat].level
        feats |= _deeds(match, seat) | {
            "narrow_win": hero.health <= _A_THREAD,
            "unhurt_win": hero.health >= hero.max_health,
            "commons_win": level in ("hard", "master") and all(card.rarity == "common" for card in deck.cards),
            "deck_realms": len({card.realm for card in deck.cards} - {"veil"}),
        }
    return {measure: int(value) for measure, value in feats.items() if value}


def _deeds(match: Match, seat: int) -> dict[Measure, int]:
    deeds, enemy, this_turn = Counter[Measure](), 1 - seat, 0
    ours = {seat, *(unit.uid for unit in match.start.players[seat].units)}
    for event in match.events:
        match event:
            case e.TurnStarted():
                this_turn = 0
            case e.UnitEntered(seat=owner, uid=uid, attack=attack) if owner == seat:
                ours.add(uid)
                deeds["units"] += 1
                deeds["unit_attack"] = max(deeds["unit_attack"], attack)
            case e.ControlChanged(target=uid, seat=owner):
                ours = ours | {uid} if owner == seat else ours - {uid}
            case e.StatsChanged(target=uid, attack=attack) if uid in ours - {seat}:
                deeds["unit_attack"] = max(deeds["unit_attack"], attack)
            case e.Frozen(target=uid) if uid not in ours:
                deeds["freezes"] += 1
            case e.Healed(target=uid, amount=amount) if uid in ours:
                deeds["healing"] += amount
            case e.Damaged(source=source, target=uid, amount=amount, cause=cause) if uid not in ours:
                deeds["burn_damage"] += amount * (cause == "burn")
                deeds["weapon_damage"] += amount * (cause == "combat" and source == seat)
                deeds["fatigue_win"] |= cause == "fatigue" and event.health <= 0
                this_turn += amount * (uid == enemy and cause != "fatigue")
                deeds["turn_damage"] = max(deeds["turn_damage"], this_turn)
    return dict(deeds)
