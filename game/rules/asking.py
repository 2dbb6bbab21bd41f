"""Putting a question to the active player, or leaving the other player's to chance (R30)."""

from collections.abc import Sequence
from typing import Final

from game.rules.act import Act
from game.rules.choice import Choice, Option
from game.rules.continuation import Continuation
from game.rules.events import ChoiceMade, ChoiceOffered, Offer
from game.rules.pending import Pending, counterpart
from game.rules.resolution import PausedError, Resolution

DONE: Final = Option("Done")


class QuestionError(Exception):
    """Unwinds a sentence that needs an answer. It has changed nothing yet."""

    def __init__(self, prompt: str, options: tuple[Option, ...], secret: bool, news: bool) -> None:
        self.prompt = prompt
        self.options = options
        self.secret = secret
        self.news = news


def ask(
    act: Act,
    prompt: str,
    options: Sequence[Option],
    *,
    sensible: Sequence[int] = (),
    secret: bool = False,
    news: bool = False,
) -> int:
    """The index of the answer. Chance keeps to the `sensible` ones, if there are any."""

    def first_time() -> int:
        if act.may_ask:
            raise QuestionError(prompt, tuple(options), secret, news)
        run, among = act.run, sensible or range(len(options))
        index = among[run.dice(run.state, len(among))] if len(among) > 1 else among[0]
        offer = _offer(options[index])
        run.events.append(ChoiceMade(run.step, act.seat, act.source, index, offer, run.state.phase, secret, True))
        return index

    return act.settled(first_time) if len(options) > 1 else 0


def _offer(option: Option) -> Offer:
    return Offer(option.label, option.card.id if option.card else None, option.character, option.hand)


def pause(act: Act, question: QuestionError) -> PausedError:
    run, state, card = act.run, act.run.state, act.pending.source.card
    rest = Continuation(
        phase=state.phase,
        stage=run.stage,
        queue=tuple(pending.detached() for pending in (act.pending, *run.queue)),
        notes=act.notes,
        secret=question.secret,
        combatants=tuple(character.__copy__() for character in run.combatants),
        resolved=run.resolved,
        work=run.work,
    )
    state.phase, state.choice = "choose", Choice(act.source, card, question.prompt, question.options, rest)
    offers = tuple(map(_offer, question.options))
    run.events.append(ChoiceOffered(run.step, act.seat, act.source, card.id, question.prompt, offers, question.news))
    return PausedError()


def take_answer(run: Resolution, index: int) -> tuple[Pending, tuple[object, ...]]:
    """Puts the action back as it stood. Gives the ability that asked, and its sentence's notes with the answer."""
    state, choice = run.state, run.state.choice
    assert choice
    assert choice.continuation
    rest = choice.continuation
    state.phase, state.choice = rest.phase, None
    run.stage, run.resolved, run.work = rest.stage, rest.resolved, rest.work
    if rest.combatants:
        run.attacker, run.defender = (counterpart(state, character) for character in rest.combatants)
    run.queue.extend(pending.attached(state) for pending in rest.queue)
    offer = _offer(choice.options[index])
    run.events.append(ChoiceMade(run.step, state.active, choice.source, index, offer, rest.phase, rest.secret, False))
    run.step += 1
    return run.queue.popleft(), (*rest.notes, index)
