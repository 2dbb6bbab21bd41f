"""Each event that no released card causes, made by hand."""

import pytest

from game.play.chronicle import Chronicle
from game.rules import events as ev
from game.rules.state import Changes
from game.ui.table.arranging import Handling
from game.ui.table.painting import draw_ground, draw_pieces
from tests.matches import staged
from tests.ui.table.test_choreography import frames, table_for


def a_match():
    return staged({"hand": ["2/2"], "units": ["1/5"]}, {"hand": ["7/7"], "units": ["3/3"]})


def events_of(match):
    (own, theirs), (held, secret) = zip(*((p.units[0], p.hand[0]) for p in match.state.players), strict=True)
    uid, card, hidden = own.uid, own.card.id, secret.card.id
    options = (ev.Offer(secret.card.name, hidden, hand=secret.uid), ev.Offer("Done"))
    return [
        ev.ArmourChanged(1, uid, 0, 5, 5),
        ev.DamagePrevented(2, theirs.uid, 0, 2, "armour"),
        ev.TraitsChanged(3, uid, uid, frozenset({"shield", "drains"})),
        ev.AbilitiesChanged(4, uid, uid, ("On Death: Draw a card.",)),
        ev.StatusRemoved(5, uid, uid, "burn"),
        ev.Readied(6, uid, uid),
        ev.CountersChanged(7, uid, "charge", 2, 2),
        ev.RefillChanged(8, uid, 0, -2, 0),
        ev.Promised(9, uid, 0, card, "your_next_turn"),
        ev.PromiseEnded(9, 0, card, "your_next_turn"),
        ev.ChanceRolled(10, uid, "chance", 1),
        ev.HandCardChanged(11, uid, 0, held.uid, Changes(-1, 1, 1)),
        ev.HandCardChanged(12, theirs.uid, 1, secret.uid, Changes(-1, 1, 1)),
        ev.CardsChecked(13, uid, 1, "hand"),
        ev.CardsShown(14, uid, 0, "hand", (held.card.id,)),
        ev.ChoiceOffered(15, 1, theirs.uid, theirs.card.id, "Choose a card", options, True),
        ev.ChoiceMade(16, 1, theirs.uid, 0, options[0], "play", True, False),
        ev.CardMoved(17, theirs.uid, hidden, secret.uid, 1, "hand", 1, "deck", (1,), False),
        ev.CardMoved(18, uid, held.card.id, held.uid, 0, "hand", 0, "fallen", (0, 1), False),
        ev.ControlChanged(19, uid, theirs.uid, 0, 1),
    ]


@pytest.mark.parametrize("calm", [False, True])
def test_they_move_the_board_and_can_be_drawn(driver, calm):
    driver.app.settings.reduced_motion = calm
    table, canvas = table_for(driver, a_match(), "normal"), driver.app.window.canvas
    table.director.add(events_of(table.match))
    for _ in frames(table, 0.15):
        draw_ground(canvas, table)
        draw_pieces(canvas, table, Handling())
    own, other = table.stage.board.sides
    assert (own.hero.armour, own.next_refill, len(own.units), len(own.fallen), other.deck) == (5, -2, 2, 1, 11)


def test_the_log_names_no_hidden_card():
    match = a_match()
    chronicle = Chronicle(["You", "The CPU"], match.library, match.start)
    for event in events_of(match):
        chronicle.record(event)
    secret, entry = match.state.players[1].hand[0].card.name, chronicle.entries[0]
    assert [secret in " ".join(entry.read_by(seat)) for seat in (0, 1, None)] == [False, True, False]
