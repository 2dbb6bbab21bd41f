"""Runs brought to where a test needs them."""

from msgspec.structs import replace

from game.play.expedition import fights, steps
from game.play.expedition.content import expedition_content
from game.play.expedition.players import Sensible
from game.play.expedition.route import Stop
from game.rules.actions import Concede


def new_run(champion="ember", tier=1, seed="TEST"):
    """With its first treasure passed up."""
    run = steps.begin(champion, tier, seed, expedition_content())
    run.tasks.clear()
    return run


def at_a(kind, subject="", treasure="", **details):
    run = new_run(**details)
    stop = Stop(kind, subject, treasure, run.leg.rows[0][0].onward)
    run.legs = (replace(run.leg, rows=((stop,), *run.leg.rows[1:])), *run.legs[1:])
    steps.walk(run, 0, expedition_content())
    return run


def conceded(match, *, won=True):
    match.do(Concede(1 - match.people[0] if won else match.people[0]))
    return match


def step(run, player=Sensible):
    """Every opponent gives in at once."""
    content = expedition_content()
    if run.task and run.task.kind == "fight":
        fights.settle(run, conceded(fights.start_match(run, content)), content)
    else:
        player(run, content).step()
