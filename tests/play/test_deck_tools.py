from collections import Counter
from random import Random

import pytest

from game.catalog.decks import UnknownCard, copies_allowed, deck_problems, starter_decks
from game.catalog.library import built_in
from game.cpu.worker import Job
from game.play import deck_trial
from game.play.deck_completion import completed
from game.play.deck_trial import Trial, play_pair
from game.rules.cards import Card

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
    def __init__(self):
        self.jobs, self.seeds = [], {}

    def submit(self, function, cards, rival, seed):
        self.jobs.append(job := Job(b""))
        self.seeds[job] = seed
        return job

    @property
    def waiting(self):
        return [job for job in self.jobs if not job.done()]


def test_a_trial_keeps_few_jobs_waiting_and_survives_a_pause_and_a_failure(monkeypatch):
    monkeypatch.setattr(deck_trial, "GAMES_A_ROUND", 4)
    worker = SlowWorker()
    trial = Trial(starter_decks()[0].cards, worker)
    trial.advance()
    trial.pause()
    assert not worker.waiting
    trial.advance()
    worker.waiting[0].settle("Traceback\nIt broke")
    trial.advance()
    assert (trial.failure, trial.running, worker.waiting) == ("It broke", False, [])

    trial.play_more()
    trial.advance()
    seeds = []
    while trial.running:
        assert len(worker.waiting) <= 2
        seeds.append(worker.seeds[worker.waiting[0]])
        worker.waiting[0].settle(None, [1.0, 0.5])
        trial.advance()
    assert seeds == list(range(2 * len(trial.rivals)))
    assert {trial.against(rival).games for rival in trial.rivals} == {4}
    assert trial.overall().rate == 0.75
