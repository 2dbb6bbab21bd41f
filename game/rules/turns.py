"""The opening deal, and the phases that run by themselves (R1-R4)."""

from game.rules import statuses
from game.rules.actions import Mulligan
from game.rules.chance import shuffle
from game.rules.characters import give_stats
from game.rules.effects import settle
from game.rules.events import CardPutBack, MulliganOffered, PhaseChanged, TurnStarted
from game.rules.limits import STARTING_HANDS, TURNS_WITHOUT_FATIGUE
from game.rules.resolution import Resolution
from game.rules.state import DRAW, SEATS, Phase
from game.rules.zones import draw, set_aether


def enter_phase(run: Resolution, phase: Phase) -> None:
    run.state.phase = phase
    run.events.append(PhaseChanged(run.step, phase))


def deal(run: Resolution) -> None:
    for seat in SEATS:
        shuffle(run.state, run.state.players[seat].deck)
        for _ in range(STARTING_HANDS[seat]):
            draw(run, seat)
    settle(run)
    if run.state.rules.mulligan:
        enter_phase(run, "mulligan")
        run.events.append(MulliganOffered(run.step, 0))
    else:
        start_turn(run, 0)


def mulligan(run: Resolution, action: Mulligan) -> None:
    """The new cards are drawn before the old go back, so none is drawn again at once."""
    state = run.state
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
    state.active, player = seat, state.players[seat]
    player.turns += 1
    player.hero.attacked = False
    for unit in player.units:
        unit.attacked = unit.fresh = unit.used_ability = False
    run.events.append(TurnStarted(run.step, seat, player.turns))
    enter_phase(run, "draw")
    set_aether(run, seat, player.full_aether, "refill")
    run.step += 1
    draw(run, seat)
    settle(run)
    run.notice("turn_starts", player.hero)
    settle(run)
    enter_phase(run, "play")


def end_turn(run: Resolution) -> None:
    state = run.state
    seat, player = state.active, state.players[state.active]
    enter_phase(run, "end")
    run.notice("turn_ends", player.hero)
    settle(run)
    for side in (player, state.players[1 - seat]) if state.rules.statuses_every_turn else (player,):
        for character in (side.hero, *side.units):
            if character.burn or character.void:
                statuses.smoulder(run, character)
    settle(run)
    _expire(run)
    settle(run)
    if state.rules.no_fatigue and all(each.turns >= TURNS_WITHOUT_FATIGUE for each in state.players):
        raise run.finish(DRAW)
    start_turn(run, 1 - seat)


def _expire(run: Resolution) -> None:
    """Freeze thaws, buffs for this turn end, and unspent Aether is lost."""
    state = run.state
    player = state.players[state.active]
    for character in (player.hero, *player.units):
        if character.frozen:
            statuses.thaw(run, character)
    for unit in state.players[0].units + state.players[1].units:
        if unit.turn_attack:
            give_stats(run, None, unit, -unit.turn_attack, 0)
            unit.turn_attack = 0
    set_aether(run, state.active, 0, "lost")
