"""Progress, fights and rewards, on a small map of the test's own."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.catalog.decks import copies_allowed
from game.catalog.problems import CatalogError
from game.play.campaign import rewards
from game.play.campaign.atlas import OVERWORLD, Place, RealmMap, Trail
from game.play.campaign.content import HeadStart, Rung, campaign_content
from game.play.campaign.fights import fight_at, settle, start_match
from game.play.campaign.journey import SHARD_REALMS, Journey
from game.play.campaign.story import beat_due
from game.play.campaign.suiting import is_supported, partners
from game.play.campaign.voices import lines_due
from game.rules.actions import END_TURN, Play
from game.rules.cards import REALMS
from game.rules.state import BALANCED_RULES, OFFICIAL_RULES, Piece

START = Place("start", "Start", "start")
DUEL = Place("duel", "Duel", "duel", opponent="Tod", deck="frost-1", level="easy", reward="frost")
TRADER = Place("trader", "Trader", "trader")
SHRINE = Place("shrine", "Shrine", "shrine")
BOSS = Place("boss", "Boss", "boss", opponent="Jarl", deck="frost-boss", world="The Long Night", twist="frost")


def in_a_row(map_id, *places):
    ids = [place.id for place in places]
    paths = tuple(Trail(ends, ((0, 0), (1, 0))) for ends in pairwise(ids))
    return RealmMap(map_id, "Land", "Hello", "Goodbye", dict(zip(ids, places, strict=True)), paths)


LAND = in_a_row("frost", START, DUEL, TRADER, SHRINE, BOSS)
WORLD = in_a_row(OVERWORLD, START, *(Place(realm, realm, "gate", realm=realm) for realm in REALMS))


@pytest.fixture
def content():
    return campaign_content()


@pytest.fixture
def library(content):
    return content.library


@pytest.fixture
def journey():
    journey = Journey.begin("ember", 7)
    journey.travel(LAND)
    return journey


def test_only_an_unbeaten_opponent_blocks_the_way(journey, library):
    assert [journey.status(LAND, place) for place in (DUEL, TRADER, BOSS)] == ["open", "locked", "locked"]
    settle(journey, DUEL, library, won=True)
    assert [journey.status(LAND, place) for place in (DUEL, TRADER, BOSS)] == ["done", "open", "open"]


def test_every_realm_is_open_at_once_and_the_veil_only_to_ten_shards(journey):
    journey.travel(WORLD)
    assert journey.at == "frost"
    assert {journey.status(WORLD, WORLD.places[realm]) for realm in SHARD_REALMS} == {"open"}
    journey.conquered = list(SHARD_REALMS[1:])
    assert journey.status(WORLD, WORLD.places["veil"]) == "locked"
    journey.conquered.append(SHARD_REALMS[0])
    assert journey.status(WORLD, WORLD.places["veil"]) == "open"


def test_a_loss_changes_nothing_but_the_count_and_the_shuffle(journey, content):
    fight = fight_at(DUEL, journey, content)
    seed = start_match(fight, journey, content).setup.seed
    assert start_match(fight, journey, content).setup.seed == seed

    assert settle(journey, DUEL, content.library, won=False) is None

    assert start_match(fight, journey, content).setup.seed != seed
    untouched = Journey.begin("ember", 7)
    untouched.travel(LAND)
    untouched.losses = 1
    assert journey == untouched


def test_the_rung_follows_the_number_of_shards_whichever_they_are(journey, content):
    content = replace(content, ladder=tuple(Rung(duel=HeadStart(shards)) for shards in range(3)))
    for conquered, health in (([], 30), (["tide"], 31), (["forge"], 31), (["void", "wild", "dawn"], 32)):
        journey.conquered = conquered
        assert fight_at(DUEL, journey, content).opponent.hero_health == health


@pytest.mark.parametrize("realm", REALMS)
def test_the_table_holds_just_what_the_briefing_showed_whoever_goes_first(journey, content, realm):
    journey.vigour, journey.conquered, seats = 4, ["tide", "ember"], set()
    fight = fight_at(replace(BOSS, twist=realm), journey, content)
    for journey.losses in range(8):
        match = start_match(fight, journey, content)
        seats.add(seat := match.people[0])
        extras = {match.start.world.card}
        sides = ((seat, fight.player, journey.playing_deck(content.library)), (1 - seat, fight.opponent, fight.deck))
        for index, start, deck in sides:
            player = match.start.players[index]
            held = (player.relic, player.weapon, *player.treasures, *player.units, *player.hand)
            pieces = [each.card for each in held if each]
            pieces += player.deck[len(deck.cards) :]
            assert [card.name for card in pieces] == start.card_names
            assert player.hero.health == start.hero_health
            extras.update(pieces)
        assert extras == {card for advantage in fight.advantages for card in advantage.cards} | {*fight.boons}
        assert match.start.players[seat].hero.health == 34
    assert seats == {0, 1}


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"deck": "frost-9"}, "no deck named"), ({"twist": "x"}, "no twist named"), ({"world": "Imp"}, "not a World")],
)
def test_a_place_that_names_what_is_not_there(journey, content, change, cause):
    with pytest.raises(CatalogError, match=cause):
        fight_at(replace(BOSS, **change), journey, content)


def test_a_first_win_offers_three_cards_of_which_one_is_kept(journey, library):
    deck = journey.deck.copy()
    settle(journey, DUEL, library, won=True)
    first, second, third = rewards.offered(journey, library)
    assert (first.realm, len({first, second, third})) == ("frost", 3)

    rewards.take(journey, second)

    assert journey.collection - deck == {second.id: copies_allowed(second)}
    assert (journey.deck, journey.new) == (deck, {second.id})
    with pytest.raises(ValueError, match="not on offer"):
        rewards.take(journey, first)


def test_a_rematch_pays_nothing_and_a_shard_is_won_once(journey, library):
    assert settle(journey, BOSS, library, won=True) == rewards.Prize(rewards.COINS["boss"], cards=True, shard=True)
    journey.offer = []
    assert settle(journey, BOSS, library, won=True) == rewards.Prize(0)
    assert (journey.conquered, journey.offer, journey.coins) == (["frost"], [], rewards.COINS["boss"])


def test_offers_hold_only_cards_that_are_lacking_until_none_is(journey, library):
    for number in range(1000):
        rewards.clear(journey, replace(DUEL, id=str(number)), library)
        if not (offer := rewards.offered(journey, library)):
            break
        assert all(rewards.copies_gained(journey, card) for card in offer)
        rewards.take(journey, offer[0])
    assert journey.owned(library) == {card: copies_allowed(card) for card in library if not card.token}


def test_a_trader_keeps_the_same_wares_and_gives_no_credit(journey, library):
    wares = rewards.wares(journey, TRADER, library)
    with pytest.raises(ValueError, match="more coins"):
        rewards.buy(journey, TRADER, wares[0])
    journey.wins, journey.coins = 3, 100

    rewards.buy(journey, TRADER, wares[0])

    assert journey.coins == 100 - rewards.PRICES[wares[0].rarity]
    assert rewards.wares(journey, TRADER, library) == wares
    with pytest.raises(ValueError, match="already"):
        rewards.buy(journey, TRADER, wares[0])


def test_a_shrine_blesses_once(journey, library):
    rewards.bless_with_cards(journey, SHRINE, library)
    assert {card.rarity for card in rewards.offered(journey, library)} <= {"legendary", "mythic"}
    with pytest.raises(ValueError, match="has given"):
        rewards.bless_with_health(journey, SHRINE)
    assert journey.vigour == 0


def test_editing_the_deck_keeps_a_card_that_this_release_lacks(journey, library):
    journey.deck["from-the-future"] = 2
    assert journey.deck_problem(library) is None
    journey.set_deck({library["soot-newt"]: 1}, library)
    assert journey.deck == {"from-the-future": 2, "soot-newt": 1}
    assert "at least 30" in journey.deck_problem(library)


def test_each_beat_of_the_story_is_told_once(journey, content):
    def told_on(land):
        keys = []
        while beat := beat_due(journey, land, content.story):
            journey.told.add(beat.key)
            keys.append(beat.key)
        return keys

    assert told_on(WORLD) == ["prologue", "overworld/intro"]
    assert told_on(LAND) == ["frost/intro"]
    journey.conquered = ["frost", "veil"]
    assert told_on(LAND) == ["frost/outro"]
    assert told_on(in_a_row("veil", START)) == ["veil/intro", "veil/outro", "ending"]
    assert told_on(WORLD) == ["overworld/outro"]


def test_a_rung_can_set_a_boss_s_health_by_the_starting_realm(journey, content):
    content = replace(content, ladder=(Rung(against={"ember": 5}),))
    boss = replace(BOSS, twist="")
    assert fight_at(boss, journey, content).opponent.hero_health == 35
    assert fight_at(DUEL, journey, content).opponent.hero_health == 30
    assert fight_at(boss, Journey.begin("tide", 1), content).opponent.hero_health == 30


@pytest.mark.parametrize("rules", [OFFICIAL_RULES, BALANCED_RULES])
def test_fights_are_under_the_journeys_rules(content, rules):
    journey = Journey.begin("ember", 7, rules)
    assert start_match(fight_at(DUEL, journey, content), journey, content).state.rules == rules


def test_each_shard_gives_its_boon_in_every_later_fight(journey, content):
    assert not fight_at(BOSS, journey, content).boons
    settle(journey, BOSS, content.library, won=True)
    match = start_match(fight_at(DUEL, journey, content), journey, content)
    assert [each.card for each in match.state.players[match.people[0]].treasures] == [content.boons["frost"]]


def test_a_boss_s_world_is_back_after_its_next_turn_however_often_it_is_replaced(journey, content):
    match = start_match(fight_at(BOSS, journey, content), journey, content)
    state, own = match.state, match.people[0]
    if state.active != own:
        match.do(END_TURN)
    for _ in range(2):
        state.players[own].aether = 10
        state.players[own].hand.append(piece := Piece(state.new_uid(), content.library.named("The Shattered Sky")))
        match.do(Play(piece.uid))
        match.do(END_TURN)
        assert state.world.card.name == "The Shattered Sky"
        match.do(END_TURN)
        assert state.world.card.name == BOSS.world


@pytest.mark.parametrize("home", SHARD_REALMS)
def test_offers_suit_the_deck_and_never_repeat(library, home):
    journey, shown = Journey.begin(home, 1), []
    for number in range(40):
        rewards.clear(journey, replace(DUEL if number % 5 else BOSS, id=str(number)), library)
        shown += rewards.offered(journey, library)
    assert len(set(shown)) == len(shown) == 120
    assert all(is_supported(card, journey.playing_deck(library).cards) for card in shown)


@pytest.mark.parametrize(
    ("card", "suits", "does_not"),
    [
        ("Fjord Raider", "frost", "ember"),
        ("Bellows Hound", "ember", "wild"),
        ("Kirrah Queen of Wings", "storm", "stone"),
        ("Aurel the Sun Mask", "dawn", "storm"),
    ],
)
def test_a_card_suits_a_deck_that_has_what_its_text_leans_on(library, card, suits, does_not):
    good, bad = (Journey.begin(home, 1).playing_deck(library).cards for home in (suits, does_not))
    card = library.named(card)
    assert is_supported(card, good)
    assert not is_supported(card, bad)
    assert partners(card, good) > partners(card, bad)


@pytest.mark.parametrize("realm", REALMS)
def test_every_boss_has_a_line_for_each_occasion(journey, content, realm):
    match, voice = start_match(fight_at(BOSS, journey, content), journey, content), content.story.voices[realm]
    state, boss = match.state, 1 - match.people[0]
    assert lines_due(voice, match.start, state, boss) == []
    state.world = Piece(state.new_uid(), content.library.named("The Shattered Sky"))
    state.players[boss].hero.health, state.players[1 - boss].hero.health = 5, 4
    assert lines_due(voice, match.start, state, boss) == [voice.displaced, voice.wounded, voice.winning]


@pytest.mark.parametrize("name", ["Blackthorn Stiletto", "Alley Prowler"])
def test_a_keyword_of_the_card_itself_or_of_its_foe_asks_nothing_of_the_deck(library, name):
    assert is_supported(library.named(name), [])
