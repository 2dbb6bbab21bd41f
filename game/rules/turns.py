"""The opening deal, and the phases that run by themselves (R1-R4)."""

from game.rules import statuses
from game.rules.actions import Mulligan
from game.rules.chance import shuffle
from game.rules.characters import give_stats
from game.rules.compound_effects import queue_delayed
from game.rules.effects import settle
from game.rules.events import CardPutBack, MulliganOffered, PhaseChanged, RefillChanged, TurnStarted
from game.rules.limits import EVEN_STARTING_HANDS, MAX_AETHER, STARTING_HANDS, TURNS_WITHOUT_FATIGUE
from game.rules.loans import call_in
from game.rules.prices import expire_vouchers
from game.rules.resolution import Resolution
from game.rules.state import DRAW, SEATS, Phase
from game.rules.steps import end_step
from game.rules.zones import draw, set_aether


def enter_phase(run: Resolution, phase: Phase) -> None:
    run.state.phase = phase
    run.events.append(PhaseChanged(run.step, phase))


def deal(run: Resolution) -> None:
    run.dealing = True
    for seat in SEATS:
        shuffle(run.state, run.state.players[seat].deck)
        for _ in range((EVEN_STARTING_HANDS if run.state.rules.even_start else STARTING_HANDS)[seat]):
            draw(run, seat)
    settle(run)
    if run.state.rules.mulligan:
        enter_phase(run, "mulligan")
        run.events.append(MulliganOffered(run.step, 0))
    else:
        start_turn(run, 0)


def mulligan(run: Resolution, action: Mulligan) -> None:
    """The new cards are drawn before the old go back, so none is drawn again at once."""
    state, run.dealing = run.state, True
    seat, player = state.active, state.players[state.active]
    unwanted = [piece for piece in player.hand if piece.uid in action.cards]
    for piece in unwanted:
        player.hand.remove(piece)
        run.events.append(CardPutBack(run.step, seat, piece.uid, piece.card.id))
    run.step += 1
    for _ in unwanted:
        draw(run, seat)
    if unwanted:
        player.deck += [piece.card for piece in unwanted]
        shuffle(state, player.deck)
    settle(run)
    if seat == 0:
        state.active = 1
        run.events.append(MulliganOffered(run.step, 1))
    else:
        start_turn(run, 0)


def start_turn(run: Resolution, seat: int) -> None:
    state = run.state
    state.active, player, run.speakers = seat, state.players[seat], None
    player.turns += 1
    _forget_last_turn(run)
    run.events.append(TurnStarted(run.step, seat, player.turns))
    enter_phase(run, "draw")
    if state.intricate:
        call_in(run, seat)
        expire_vouchers(run)
    aether = player.full_aether
    if player.next_refill:
        aether, player.next_refill = max(0, min(MAX_AETHER, aether + player.next_refill)), 0
        run.events.append(RefillChanged(run.step, None, seat, 0, player.every_refill))
    set_aether(run, seat, aether, "refill")
    if state.intricate:
        end_step(run)
    else:
        run.step += 1
    draw(run, seat)
    settle(run, "start_of_turn")
    announce_turn(run)


def _forget_last_turn(run: Resolution) -> None:
    state = run.state
    player, waiting = state.players[state.active], state.players[1 - state.active]
    if run.dealing:
        run.dealing = False
    else:
        state.earlier_deeds += (state.deeds,)
    state.deeds = ()
    player.hero.attacked, player.hero.extra_attacks = False, 0
    for unit in player.units:
        unit.attacked = unit.fresh = unit.used_ability = unit.new = False
        unit.extra_attacks = 0
    for unit in waiting.units:
        unit.new = False
    player.older_fallen, waiting.older_fallen = len(player.fallen), len(waiting.fallen)
    if state.spent:
        state.spent = tuple(spent for spent in state.spent if spent.ability.once == "match")


def announce_turn(run: Resolution) -> None:
    state = run.state
    if state.delayed:
        queue_delayed(run, at_end=False)
    if "turn_starts" in state.watched:
        run.notice("turn_starts", state.players[state.active].hero)
    settle(run, "play_phase")
    enter_phase(run, "play")


def end_turn(run: Resolution) -> None:
    state = run.state
    enter_phase(run, "end")
    if state.delayed:
        queue_delayed(run, at_end=True)
    if "turn_ends" in state.watched:
        run.notice("turn_ends", state.players[state.active].hero)
    settle(run, "statuses")
    suffer_statuses(run)


def suffer_statuses(run: Resolution) -> None:
    state = run.state
    player = state.players[state.active]
    for side in (player, state.players[1 - state.active]) if state.rules.statuses_every_turn else (player,):
        for character in (side.hero, *side.units):
            if character.burn or character.void:
                statuses.smoulder(run, character)
    settle(run, "expiry")
    expire(run)


def expire(run: Resolution) -> None:
    """Freeze thaws, what was given for this turn ends, and unspent Aether is lost."""
    state = run.state
    player = state.players[state.active]
    for character in (player.hero, *player.units):
        if character.frozen:
            statuses.thaw(run, character)
    for unit in state.players[0].units + state.players[1].units:
        if unit.turn_attack:
            give_stats(run, None, unit, -unit.turn_attack, 0)
            unit.turn_attack = 0
    if state.intricate:
        call_in(run, None)
    set_aether(run, state.active, 0, "lost")
    settle(run, "next_turn")
    pass_turn(run)


def pass_turn(run: Resolution) -> None:
    state = run.state
    if state.rules.no_fatigue and all(each.turns >= TURNS_WITHOUT_FATIGUE for each in state.players):
        raise run.finish(DRAW)
    start_turn(run, 1 - state.active)
