"""Telling the player what they have just earned."""

from collections.abc import Callable
from functools import partial

from game.storage.profile import Reckoning, reckon
from game.ui.scene import Context

_MOST_NAMED = 2


def announce_achievements(app: Context, then: Callable[[Reckoning], object] = lambda _: None) -> None:
    def tell(reckoning: Reckoning) -> None:
        earned, prizes = reckoning.new_achievements, reckoning.new_prizes
        if len(earned) > _MOST_NAMED:
            app.toasts.add(f"You have earned {len(earned)} achievements. They are in your Profile.")
        else:
            for achievement in earned:
                app.toasts.add(f"Achievement earned: {achievement.name}\n{achievement.about}")
        if prizes:
            won = prizes[0].title if len(prizes) == 1 else f"{len(prizes)} prizes"
            app.toasts.add(f"You have won {won}. Choose what you play with in your Profile.")
        if earned:
            app.audio.play("reveal")
        then(reckoning)

    app.errands.send(partial(reckon, app.folder), tell)
