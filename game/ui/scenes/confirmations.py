"""The questions asked before a move that throws something away."""

from collections.abc import Callable

from game.rules.legal import stranded_by_attacking
from game.rules.state import State
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.table.options import Options
from game.ui.widgets.values import attribute


def before_attacking(app: Context, state: State, go_ahead: Callable[[], None]) -> Dialog:
    stranded = Options(stranded_by_attacking(state))
    counts = ((len(stranded.plays), "play", "a card", "cards"), (len(stranded.uses), "use", "an Ability", "Abilities"))
    left = " or ".join(
        f"{verb} {one if count == 1 else f'one of {count} {many}'}" for count, verb, one, many in counts if count
    )
    text = f"You can still {left}. Your first attack ends the Play Phase: no more cards or Abilities this turn."
    asking = attribute(app.settings, "confirm_attack", app.save_settings)
    return Dialog(app, "Attack now?", text, ("Attack", "Not Yet"), go_ahead, keep_asking=asking)


def before_ending(app: Context, go_ahead: Callable[[], None]) -> Dialog:
    asking = attribute(app.settings, "confirm_end_turn", app.save_settings)
    text = "You still have a card, an Ability or an attack that you could use."
    return Dialog(app, "End your turn?", text, ("End Turn", "Not Yet"), go_ahead, keep_asking=asking)
