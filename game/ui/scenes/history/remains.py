"""A match that does not replay as it was played: why, and the part of it that does."""

from game.storage.records import Replay, lend_pictures
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.history.replay import ReplayScene
from game.ui.scenes.history.viewing import PlayOn


def offer_remains(app: Context, replay: Replay, play_on: PlayOn) -> None:
    if (match := replay.match) is None:
        app.toasts.add(f"That match cannot be replayed, and is kept as it is. {replay.problem}")
        return

    def watch() -> None:
        lend_pictures(app.collection.library, match)
        app.scenes.push(ReplayScene(app, match, min(match.people, default=0), play_on))

    offer = "You can watch it up to there" if replay.certain else "You can watch how it goes now"
    text = f"{replay.problem} {offer}, and play on."
    app.scenes.push(Dialog(app, "This match does not replay", text, ("Watch", "Back"), watch, finish="blue"))
