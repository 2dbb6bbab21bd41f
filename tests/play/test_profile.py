from typing import get_args

import pytest
from msgspec.structs import replace

from game.catalog.card_files import read_tables
from game.catalog.decks import Deck, starter_decks
from game.catalog.library import built_in
from game.play.match import Match, Seat, Setup
from game.play.profile.achievements import honours
from game.play.profile.measures import Feat, Total, feats_of
from game.rules.actions import END_TURN, Attack, Concede, Play
from tests.matches import staged


def as_dealt(match):
    match.setup = replace(match.setup, dealt=True)
    return match


def play_the_hand(match):
    for piece in list(match.state.players[0].hand):
        match.do(Play(piece.uid))


def conceded(deck, level="hard", loser=1, library=None):
    match = Match(Setup((Seat("You", deck), Seat("CPU", starter_decks()[1], level)), 1), library or built_in())
    match.do(Concede(loser))
    return match


def deck_of(cards, deck_id="deck-1"):
    return Deck(deck_id, "Mine", "veil", "", tuple(card for card in cards if not card.token))


def test_every_achievement_is_its_own_and_every_prize_can_be_reached():
    book = honours()
    achievements, stages = book.achievements, [prize.after for prize in book.prizes]
    assert len({each.id for each in achievements}) == len({(each.measure, each.goal) for each in achievements}) == 30
    assert {len(chapter.achievements) for chapter in book.chapters} == {10}
    assert stages == sorted(set(stages))
    assert book.prizes_for([each.id for each in achievements]) == list(book.prizes)
    assert book.prizes_for(["of-a-later-release"]) == []
    assert set(get_args(Feat)) <= {each.measure for each in achievements} <= {*get_args(Feat), *get_args(Total)}


def test_the_winners_deeds_are_counted():
    hand = ["(0) 1/1 On Play: Freeze all enemy units. Heal your hero for 4. Give your other units +9/+0."]
    own = {"health": 1, "units": ["3/3"], "hand": [*hand, "(0) weapon 2/2"]}
    match = as_dealt(staged(own, {"health": 14, "units": ["20/1", "1/1"]}))
    play_the_hand(match)
    match.do(Attack(0, 1))
    match.do(Attack(match.state.players[0].units[0].uid, 1))
    assert feats_of(match) == {
        "freezes": 2, "healing": 4, "units": 1, "unit_attack": 12, "weapon_damage": 2, "turn_damage": 14
    }  # fmt: skip


def test_burn_and_fatigue_count_and_what_the_winner_suffers_does_not():
    own = {"health": 5, "hand": ["(0) 1/1 On Play: Burn the enemy hero. Burn your hero."]}
    match = as_dealt(staged(own, {"health": 3, "deck": []}))
    play_the_hand(match)
    while match.state.winner is None:
        match.do(END_TURN)
    feats = feats_of(match)
    assert (feats["burn_damage"], feats["turn_damage"], feats["fatigue_win"], feats["narrow_win"]) == (1, 1, 1, 1)


def test_a_deck_is_judged_by_what_it_holds():
    commons = deck_of(card for card in built_in() if card.rarity == "common")
    assert feats_of(conceded(commons)) == {"own_deck_win": 1, "unhurt_win": 1, "commons_win": 1, "deck_realms": 10}
    assert "commons_win" not in feats_of(conceded(commons, "normal"))
    assert feats_of(conceded(starter_decks()[0])) == {"unhurt_win": 1, "deck_realms": 1}


def test_custom_cards_earn_only_their_own_feats():
    [entry], _ = read_tables([{"name": "Titan", "type": "unit", "cost": 0, "attack": 50, "health": 50}], "test")
    entry.card.custom = True
    match = conceded(deck_of([entry.card] * 30), library=built_in().beside([entry])[0]).up_to(0)
    play_the_hand(match)
    match.do(Concede(1))
    assert feats_of(match) == {"own_deck_win": 1, "custom_card_win": 1}


@pytest.mark.parametrize("how", [{"loser": 0}, {"level": None}])
def test_a_defeat_a_friend_and_a_set_position_give_no_feats(how):
    position = staged()
    position.do(Concede(1))
    assert feats_of(conceded(starter_decks()[0], **how)) == feats_of(position) == {}
