"""Run as a program: opens a staged match in a real window, and prints each action as it is done."""

from contextlib import closing

from game.cli.notation import write_action
from game.storage.folder import DataFolder, default_root
from game.ui.app import App
from game.ui.scenes.match import MatchScene
from tests.matches import staged


class ReportingScene(MatchScene):
    def do(self, action):
        print(write_action(self.match.state, action), flush=True)
        super().do(action)

    def refuse(self, reason):
        print(reason, flush=True)


if __name__ == "__main__":
    with closing(App(DataFolder(default_root()), (1280, 720))) as app:
        app.settings.speed = "instant"
        app.scenes.push(ReportingScene(app, staged({"hand": ["2/2 Haste."]})))
        app.frame(0)
        print("ready", flush=True)
        app.run()
