import pickle
from collections import Counter
from random import Random

import pytest

from game.catalog.decks import UnknownCard, copies_allowed, deck_problems, starter_decks
from game.catalog.library import built_in
from game.cpu.selfplay import play_game
from game.cpu.worker import Job
from game.play import deck_trial
from game.play.deck_completion import completed
from game.play.deck_trial import Trial, play_pair
from game.play.sample_hands import LAST_TURN, SampleHand
from game.rules.cards import Card
from game.rules.state import OFFICIAL_RULES, HouseRules

EVERY_CARD = {card: copies_allowed(card) for card in built_in()}


@pytest.mark.parametrize("seed", range(8))
def test_completing_gives_a_legal_deck_with_all_that_was_chosen(seed):
    chance = Random(seed)
    chosen = Counter(chance.sample([card for card in EVERY_CARD if not card.token], seed * 4))
    deck = completed(chosen, EVERY_CARD, chance)
    assert (deck.total(), deck_problems(list(deck.elements()))) == (30, [])
    assert chosen <= deck


def test_completing_follows_the_realms_chosen_and_keeps_a_curve():
    chosen = Counter([built_in().named("Soot Newt"), built_in().named("Hoarfrost Fox")])
    cards = list(completed(chosen, EVERY_CARD, Random(1)).elements())
    assert {card.realm for card in cards} <= {"ember", "frost", "veil"}
    assert sum(card.cost <= 2 for card in cards) >= 6
    assert sum(card.cost >= 5 for card in cards) >= 4


def test_completing_uses_only_what_is_owned_and_keeps_unknown_cards():
    owned, unknown = Counter(starter_decks()[0].cards[:12]), Counter([UnknownCard("", "Lost")])
    assert completed(unknown, owned, Random(1)) == owned + unknown


def test_a_pair_of_games_is_scored_for_the_deck_under_test():
    giant = Card(id="giant", name="Giant", type="unit", cost=0, attack=30, health=99)
    dud = Card(id="dud", name="Dud", type="unit", cost=99, attack=0, health=1)
    assert (play_pair([giant] * 30, [dud] * 30, 1), play_pair([dud] * 30, [giant] * 30, 1)) == ([1, 1], [0, 0])


class SlowWorker:
    """Copies what it is given, as the real one does, and works only when told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, function, *arguments):
        self.jobs.append(job := Job(pickle.dumps((function, arguments))))
        return job

    @property
    def waiting(self):
        return [job for job in self.jobs if not job.done()]

    def work(self):
        job = self.waiting[0]
        function, arguments = pickle.loads(job.request)
        job.settle(None, function(*arguments))


def finish(trial, worker):
    trial.advance()
    while trial.running:
        assert len(worker.waiting) <= 2
        worker.work()
        trial.advance()


def test_a_trial_keeps_few_jobs_waiting_and_survives_a_pause_and_a_failure(monkeypatch):
    monkeypatch.setattr(deck_trial, "GAMES_A_ROUND", 4)
    worker, (deck, *rivals) = SlowWorker(), starter_decks()[:3]
    trial = Trial(deck.cards, worker, rivals)
    trial.advance()
    trial.pause()
    assert not worker.waiting
    trial.advance()
    worker.waiting[0].settle("Traceback\nIt broke")
    trial.advance()
    assert (trial.failure, trial.running, worker.waiting) == ("It broke", False, [])

    trial.play_more()
    finish(trial, worker)
    for first_seed, rival in enumerate(rivals):
        scores = [score for seed in (first_seed, first_seed + 2) for score in play_pair(deck.cards, rival.cards, seed)]
        assert (trial.against(rival).games, trial.against(rival).rate) == (4, sum(scores) / 4)


def test_games_played_a_move_at_a_time_give_each_card_the_rate_of_whole_games(monkeypatch):
    monkeypatch.setattr(deck_trial, "GAMES_A_ROUND", 2)
    monkeypatch.setattr(deck_trial, "_SECONDS_A_JOB", 0)
    worker, (deck, rival) = SlowWorker(), starter_decks()[:2]
    trial = Trial(deck.cards, worker, [rival], "easy")
    finish(trial, worker)
    orders = ((deck.cards, rival.cards), (rival.cards, deck.cards))
    games = [play_game(decks, ("easy", "easy"), 0) for decks in orders]
    for card in deck.cards:
        wins = [game.winner == seat for seat, game in enumerate(games) if card.id in game.drawn[seat]]
        found = trial.when_drawn(card)
        assert (found and (found.games, found.rate)) == ((len(wins), sum(wins) / len(wins)) if wins else None)


@pytest.mark.parametrize(("seat", "even_start", "dealt"), [(0, False, 3), (1, False, 4), (1, True, 5)])
def test_a_sample_hand_is_dealt_by_the_rules_and_grows_a_card_a_turn(seat, even_start, dealt):
    deck = starter_decks()[0].cards
    hand = SampleHand(deck, seat, 1, HouseRules(mulligan=True, even_start=even_start))
    opening, hand.turn = hand.cards, LAST_TURN
    assert (len(opening), len(hand.cards), hand.cards[:dealt]) == (dealt, dealt + LAST_TURN, opening)
    assert Counter(hand.cards) <= Counter(deck)


def test_the_chance_of_a_play_counts_the_turns_draw():
    cheap, dear = (Card(id=f"c{cost}", name="Card", type="unit", cost=cost, health=1) for cost in (2, 9))
    hand = SampleHand([cheap] + [dear] * 9, 0, 1, OFFICIAL_RULES)
    assert [hand.chance_of_a_play(turn) for turn in (1, 2, 3)] == pytest.approx([0, 0.5, 0.6])
