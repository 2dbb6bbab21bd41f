"""Telling the player what they have just earned."""

from collections.abc import Callable
from functools import partial

from game.catalog.problems import capitalised
from game.storage.profile import Reckoning, reckon
from game.ui.scene import Context

_MOST_NAMED = 2


def announce_achievements(app: Context, then: Callable[[Reckoning], object] = lambda _: None) -> None:
    def tell(reckoning: Reckoning) -> None:
        earned, prizes = reckoning.new_achievements, reckoning.new_prizes
        if len(earned) > _MOST_NAMED:
            names = ", ".join(achievement.name for achievement in earned[:_MOST_NAMED])
            note = f"{names} and more. They are in your Profile."
            app.toasts.award(f"{len(earned)} achievements earned", note, f"icon/{earned[0].icon}")
        else:
            for achievement in earned:
                app.toasts.award(
                    achievement.name, f"Achievement earned. {achievement.about}", f"icon/{achievement.icon}"
                )
        if prizes:
            won = prizes[0].title if len(prizes) == 1 else f"{len(prizes)} prizes"
            picture = f"{prizes[0].kind}/{prizes[0].id}"
            app.toasts.award(capitalised(won), "Yours now. Choose what you play with in your Profile.", picture)
        if earned:
            app.audio.play("reveal")
        then(reckoning)

    app.errands.send(partial(reckon, app.folder), tell)
