"""Routes, stops, fights and the score."""

from copy import deepcopy
from datetime import date
from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.play.campaign.journey import SHARD_REALMS
from game.play.campaign.suiting import is_supported
from game.play.expedition import events, fights, offers, seeds, steps
from game.play.expedition.content import expedition_content
from game.play.expedition.players import Careless, Reckless, Sensible
from game.play.expedition.route import deal_route
from game.play.expedition.run import Result, highest_tier, result_of, score_lines
from game.play.expedition.simulation import Entrant, play_out, play_run
from game.play.expedition.tables import Strength
from game.play.expedition.upgrades import gains
from game.rules.actions import Attack
from game.rules.legal import legal_actions
from game.rules.state import BALANCED_RULES
from game.storage.records import match_from, record_of
from tests.play.expedition.runs import at_a, conceded, new_run, step


@pytest.fixture
def content():
    return expedition_content()


@pytest.mark.parametrize("seed", [str(number) for number in range(30)])
def test_a_route_reaches_every_stop_by_paths_that_do_not_cross(content, seed):
    legs = deal_route(seed, content)
    assert (len({leg.realm for leg in legs}), legs[-1].realm) == (4, "veil")
    for leg in legs:
        assert [stop.kind for stop in leg.rows[-1]] == ["boss"]
        for row, following in pairwise(leg.rows):
            lanes = [lane for stop in row for lane in stop.onward]
            assert all(stop.onward for stop in row)
            assert lanes == sorted(lanes)
            assert set(lanes) == set(range(len(following)))
    met = [stop.subject for leg in legs for row in leg.rows for stop in row if stop.kind == "event"]
    assert len(met) == len(set(met))


def test_a_seed_gives_everyone_the_same_routes():
    assert new_run("ember", 1, "A").legs == new_run("tide", 4, "A").legs != new_run("ember", 1, "B").legs
    assert seeds.tidy_seed(" day-2027 01 31\n") == seeds.daily_seed(date(2027, 1, 31))
    assert {seeds.daily_champion(date(2027, 1, day)) for day in range(1, 11)} == set(SHARD_REALMS)


def test_only_the_open_ways_can_be_walked(content):
    run = new_run()
    with pytest.raises(ValueError, match="not open"):
        steps.walk(run, 7, content)
    steps.walk(run, 0, content)
    with pytest.raises(ValueError, match="not open"):
        steps.walk(run, run.ways[0], content)
    with pytest.raises(ValueError, match="No camp"):
        steps.rest(run, content)


def test_health_and_treasures_go_into_a_fight_and_wounds_come_out(content):
    run = at_a("fight", "ember-1")
    run.health, run.treasures = 17, ["tinderbox"]
    match = fights.start_match(run, content)
    player = match.state.players[match.people[0]]
    assert (player.hero.health, player.hero.max_health, match.state.rules) == (17, run.max_health, BALANCED_RULES)
    assert [piece.card.name for piece in (player.power, *player.treasures)] == ["Stoke", "Tinderbox"]
    player.hero.health = 9
    fights.settle(run, conceded(match), content)
    assert (run.health, run.coins, run.task.kind) == (9, steps.STARTING_COINS + fights.COINS["fight"], "bundle")


def test_a_defeat_ends_the_run(content):
    run = at_a("fight", "ember-1")
    assert fights.settle(run, conceded(fights.start_match(run, content), won=False), content) is None
    assert (run.outcome, run.ways, run.tasks) == ("lost", (), [])
    assert score_lines(run) == {"Coins left": 6}


def test_an_elite_gives_up_the_treasure_that_it_fought_with(content):
    run = at_a("elite", "ember-4", "jar-of-wasps")
    assert [card.id for card in fights.foe_at(run.stop, run, content).treasures] == ["jar-of-wasps"]
    step(run)
    steps.take(run, 0)
    assert (run.treasures, run.task.kind) == (["jar-of-wasps"], "bundle")


def test_a_fight_with_upgrades_and_treasures_replays_from_its_record(content):
    run = at_a("boss", "ember-boss")
    run.deck = ["soot-newt^haunted", "flarewing-firebird^twin", "wickskull^learned"] * 5
    run.treasures = ["twinning-glass", "makers-mark"]
    match = play_out(fights.start_match(run, content), Sensible(run, content))
    assert match_from(record_of(match)).events == match.events


def test_the_face_player_never_passes_up_the_hero(content):
    run = at_a("fight", "ember-1")
    match = play_out(fights.start_match(run, content), Reckless(run, content))
    seat = match.people[0]
    attacks = [move for move in match.moves if move.before.active == seat and isinstance(move.action, Attack)]
    assert attacks
    for move in attacks:
        assert move.action.target == 1 - seat or Attack(move.action.attacker, 1 - seat) not in legal_actions(
            move.before
        )


def test_a_camp_heals_or_upgrades_every_copy(content):
    run = at_a("camp")
    run.health = 5
    rested, newt = deepcopy(run), content.card("soot-newt")
    steps.rest(rested, content)
    better = offers.upgrades_for(run, newt, content)[0]
    steps.upgrade(run, newt, better, content)
    assert rested.health == 5 + round(run.max_health * 0.35)
    assert (run.health, run.deck.count(better.id), run.deck.count(newt.id)) == (5, 2, 0)
    assert run.tasks == rested.tasks == []


def test_a_trader_sells_each_thing_once_to_those_who_can_pay(content):
    run = at_a("trader")
    stall, run.coins = run.task.offers, 0
    with pytest.raises(ValueError, match="more coins"):
        steps.buy(run, 0, content)
    run.coins = 500
    steps.buy(run, 0, content)
    steps.buy(run, 4, content)
    steps.remove(run, content.card("lost-penguin"))
    for again in (lambda: steps.buy(run, 0, content), lambda: steps.remove(run, content.card("soot-newt"))):
        with pytest.raises(ValueError, match="sold"):
            again()
    assert run.coins == 500 - sum(stall[index].price for index in (0, 4, 6))
    assert (run.deck[-1], run.treasures, "lost-penguin" in run.deck) == (*stall[0].cards, [*stall[4].cards], False)


def test_bundles_keep_to_their_themes_and_treasures_suit_the_deck(content):
    themes = {theme.name: theme for theme in content.themes}
    for seed in map(str, range(20)):
        run = new_run(seed=seed)
        run.treasures = ["jar-of-wasps"]
        for offer in offers.bundles(run, content).offers:
            assert [themes[offer.title].fits(card) for card in content.cards(offer.cards)] == [True] * 3
        offered = {offer.cards[0] for offer in offers.treasures(run, content).offers}
        assert len(offered - {"jar-of-wasps", "ice-pick", "oiled-scabbard"}) == 3


def test_an_events_text_is_resolved_by_the_rules(content):
    run = at_a("event", "an-egg-still-warm")
    full = run.health
    result = events.choose(run, 0, content)
    assert (run.health, run.deck[-1], run.tasks) == (full - 5, "hand-reared-drake", [])
    assert (result.health, [card.name for card in result.gained]) == (-5, ["Hand-Reared Drake"])


def test_an_event_cannot_kill_or_put_in_debt(content):
    run = at_a("event", "the-travelling-smith")
    run.health, run.coins = 6, 44
    for index, why in enumerate(("45 coins", "survive")):
        with pytest.raises(ValueError, match=why):
            events.choose(run, index, content)


@pytest.mark.parametrize("key", expedition_content().events)
def test_every_option_does_what_it_says(content, key):
    for index, option in enumerate(content.events[key].option):
        run = at_a("event", key)
        run.health, run.coins = 20, 100
        before = deepcopy(run)
        events.choose(run, index, content)
        changed = (run.health, run.max_health, run.deck) != (before.health, before.max_health, before.deck)
        assert changed == bool(option.effect)
        assert run.coins == 100 + option.coins
        assert len(run.tasks) == option.treasure + option.bundle + option.upgrade + option.remove


def test_each_tier_adds_a_burden(content):
    def hardships(tier):
        run = at_a("fight", "ember-1", tier=tier)
        foes = [fights.foe_at(stop, run, content) for stop in (run.stop, run.leg.rows[-1][0])]
        run.health = 1
        return run.max_health, run.deck, run.treasures, steps.healing(run, 50, content), foes

    assert all(easier != harder for easier, harder in pairwise(map(hardships, range(1, 11))))


def test_a_win_opens_the_next_tier():
    won, lost = Result("ember", 3, True, 1, ""), Result("ember", 7, False, 1, "")
    assert [highest_tier(results, 10) for results in ([], [lost], [won, lost])] == [1, 1, 4]
    assert highest_tier([won], 3) == 3


@pytest.mark.parametrize(("champion", "player"), [("ember", Sensible), ("tide", Careless), ("forge", Careless)])
def test_a_run_that_wins_every_fight_mends_the_veil(champion, player):
    run = new_run(champion, 2, champion)
    while run.outcome is None:
        step(run, player)
    lines = score_lines(run)
    assert (len(run.visited), lines["Bosses beaten"], lines["The Veil mended"]) == (20, 400, 300)
    assert lines["Tier 2 bonus"] == (sum(lines.values()) - lines["Tier 2 bonus"]) // 5
    assert result_of(run) == Result(champion, 2, True, sum(lines.values()), champion)


def test_a_whole_run_is_won_in_fights_that_are_played_out(content, monkeypatch):
    """Against opponents with little Health, to be quick."""
    frail = Strength(health=4, rabble=30)
    plans = tuple(replace(plan, fight=frail, elite=frail, boss=frail) for plan in content.road.leg)
    monkeypatch.setattr(content, "road", replace(content.road, leg=plans))
    run = play_run(Entrant("storm", 1, "PLAYED"))
    assert (run.outcome, len(run.visited)) == ("won", 20)


def test_every_opponent_but_an_elite_has_a_trick_and_neighbours_differ(content):
    run = new_run()
    stops = [stop for leg in run.legs for row in leg.rows for stop in row if stop.kind in ("fight", "boss")]
    assert all(fights.foe_at(stop, run, content).treasures[0] in content.tricks for stop in stops)
    assert len({stop.treasure for stop in run.leg.rows[0]}) == len(run.leg.rows[0])


def test_nothing_is_offered_that_the_deck_could_not_use(content):
    for seed in map(str, range(20)):
        run = new_run(seed=seed)
        offered = content.cards(card for offer in offers.wares(run, content).offers for card in offer.cards)
        assert all(is_supported(card, content.cards(run.deck)) for card in offered[:2])
        assert "makers-mark" not in [card.id for card in offered]


def test_an_upgrade_says_what_it_adds(content):
    def said(plain, upgrade):
        return gains(content.card(plain), content.card(f"{plain}^{upgrade}"), content.upgrades)

    assert [said("soot-newt", "stalwart"), said("pack-camel", "nimble")] == ["+0/+3. Guard.", "Costs 2 less."]
