from random import Random

import pytest

from game.catalog.card_files import read_tables
from game.catalog.decks import deck_problems
from game.catalog.library import built_in
from game.cpu.levels import LEVELS, choose
from game.play.draft import run
from game.play.draft.advice import best_of, opinion_of
from game.play.draft.offers import SMALLEST_POOL, draftable, offer
from game.play.draft.run import LADDER, Bout, Draft
from game.rules.actions import Concede
from game.rules.state import BALANCED_RULES, DRAW
from game.rules.view import view_of


def with_cards(*tables):
    defaults = {"type": "unit", "cost": 2, "attack": 2, "health": 2}
    entries, problems = read_tables([defaults | table for table in tables], "test")
    assert not problems
    return built_in().beside(entries)[0], [entry.card for entry in entries]


def drafted(seed, cards=None, library=None):
    library = library or built_in()
    draft, chance = Draft.begin(cards or library, seed), Random(seed)
    while draft.is_picking:
        three = draft.offered(library)
        assert len(set(three)) == 3
        draft.pick(chance.choice(three), library)
    return draft


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("size", [1, 39, 40])
def test_any_picks_from_any_pool_make_a_legal_deck(seed, size):
    library, cards = with_cards(*({"name": f"Lone {'x' * (n + 1)}", "rarity": "mythic"} for n in range(min(size, 30))))
    cards += [card for card in built_in() if card.rarity == "legendary"][: size - len(cards)]
    draft = drafted(seed, cards, library)
    assert len(draft.pool) == SMALLEST_POOL
    assert {card.id for card in cards} <= set(draft.pool)
    for deck in (draft.deck(library), draft.rival(library).deck):
        assert (len(deck.cards), deck_problems(deck.cards)) == (30, [])
        assert {card.id for card in deck.cards} <= set(draft.pool)


def test_a_seed_decides_everything_and_asking_again_changes_nothing():
    assert drafted(1) == drafted(1) != drafted(2)
    assert drafted(1).next_match(built_in()).setup == drafted(1).next_match(built_in()).setup


def test_some_picks_promise_a_rarity():
    rarities = [card.rarity for card in drafted(3).picked(built_in())]
    assert {rarities[0], rarities[19]} <= {"legendary", "mythic"}
    assert rarities[9] == rarities[29] == "rare"


def test_offers_lean_to_the_realms_picked():
    pool = draftable(built_in())
    picks = [card for card in pool if card.realm == "tide"][:6]
    offers = [offer(pool, picks, Random(seed)) for seed in range(50)]
    assert sum(any(card.realm == "tide" for card in three) for three in offers) > 40


def test_only_what_is_offered_can_be_picked_and_no_match_comes_before_the_deck():
    draft = Draft.begin(built_in(), 1)
    with pytest.raises(ValueError, match="not on offer"):
        draft.pick(next(card for card in built_in() if card.rarity == "common"), built_in())
    with pytest.raises(ValueError, match="No match"):
        draft.next_match(built_in())


@pytest.mark.parametrize(("results", "score"), [("WWLWWLWWW", (7, 2)), ("LWLDL", (1, 3))])
def test_it_ends_at_seven_wins_or_three_losses(results, score):
    draft = drafted(4)
    for result in results:
        match = draft.next_match(built_in())
        [own] = match.people
        assert (match.setup.rules, match.setup.seats[1 - own].level) == (BALANCED_RULES, LADDER[draft.wins].level)
        match.do(Concede(own if result == "L" else 1 - own))
        if result == "D":
            match.state.winner = DRAW
        draft.settle(match)
    assert (draft.wins, draft.losses, draft.is_over) == (*score, True)
    assert len({draft.deck(built_in()).realm, *(bout.against for bout in draft.bouts)}) == len(results) + 1


def test_each_rival_plays_better_than_the_last_or_else_drafts_better():
    skills = [(LEVELS.index(rung.level), rung.care) for rung in LADDER]
    assert skills == sorted(set(skills))

    def merit(wins):
        draft = Draft(5, drafted(5).pool, bouts=[Bout("won", "ember")] * wins)
        return sum(opinion_of(card, []).merit for card in draft.rival(built_in()).deck.cards)

    assert merit(6) > merit(0)


def test_advice_prefers_the_stronger_the_scarcer_and_the_kindred():
    _, (weak, strong, kin, dear) = with_cards(
        {"name": "Weak"},
        {"name": "Strong", "attack": 4, "health": 4},
        {"name": "Kin", "realm": "tide"},
        {"name": "Dear", "cost": 6, "attack": 6, "health": 6},
    )
    world = next(card for card in built_in() if card.type == "world")
    assert best_of([weak, strong], []) is strong
    assert best_of([weak, kin], [kin] * 3) is kin
    assert best_of([weak, dear], [weak] * 12) is dear
    assert opinion_of(weak, [dear] * 12).reasons[-1].words == "You are short of cheap cards"
    assert opinion_of(world, [world]).reasons[-1].words == "You already have 1 World"


def test_a_whole_draft_with_its_matches_played_out(monkeypatch):
    """Everyone plays as `easy`, to be quick."""
    monkeypatch.setattr(run, "LADDER", [rung._replace(level="easy") for rung in LADDER])
    draft, outcomes = drafted(4), []
    while not draft.is_over:
        match = draft.next_match(built_in())
        while match.state.winner is None:
            match.do(choose(view_of(match.state, match.state.active), "easy"))
        draft.settle(match)
        own, other = (match.state.players[match.people[0] ^ side].hero.health > 0 for side in (0, 1))
        outcomes.append("won" if own else "lost" if other else "drawn")
    assert [bout.outcome for bout in draft.bouts] == outcomes
    assert outcomes.count("won") == 7 or outcomes.count("lost") == 3


def test_advice_warns_of_a_card_whose_text_the_deck_cannot_use():
    spy, rat, boar = map(built_in().named, ("Crowmask Spy", "Reedrunner Rat", "Briartusk Boar"))
    assert opinion_of(spy, [boar] * 15).reasons[-1].words == "Needs cards that you are short of"
    assert min(reason.merit for picks in ([], [rat] * 4) for reason in opinion_of(spy, picks).fit) == 0
