"""The profile: four pages, once the player's files have been read."""

from typing import Literal, get_args

from game.play.profile.achievements import Chapter, honours
from game.storage.profile import Reckoning
from game.ui.draw.canvas import Canvas, around
from game.ui.scene import Context
from game.ui.scenes.panels import CONTENT, FOOTER, LandscapeScene
from game.ui.scenes.profile.achievements import CHAPTER_BAR, draw_achievements
from game.ui.scenes.profile.champions import draw_champions, read_champions
from game.ui.scenes.profile.news import announce_achievements
from game.ui.scenes.profile.prizes import draw_prize_panels, prize_buttons
from game.ui.scenes.profile.records import draw_records, records_of
from game.ui.theme import SUBHEADING
from game.ui.widgets.pager import Pager
from game.ui.widgets.values import Choice, attribute

Tab = Literal["Achievements", "Records", "Champions", "Backs and Tables"]


class ProfileScene(LandscapeScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app, title="Profile")
        self.tab: Tab = "Achievements"
        self.reckoning: Reckoning | None = None
        tabs = {tab: tab for tab in get_args(Tab)}
        self._tabs = Choice(around(FOOTER, 1100, 66), tabs, attribute(self, "tab", self._lay_out))
        self._chapters = Pager[Chapter](CHAPTER_BAR, 1, lambda: None, caption=self._chapter_title, wraps=True)
        self._chapters.offer(honours().chapters)
        self._lay_out()
        self._knows_champions = False
        announce_achievements(app, self._show)
        app.errands.send(read_champions, lambda _: setattr(self, "_knows_champions", True))

    def _show(self, reckoning: Reckoning) -> None:
        self.reckoning = reckoning
        self._lay_out()

    def _lay_out(self) -> None:
        self.widgets, self.pager = [self._tabs], None
        if self.reckoning and self.tab == "Achievements":
            self.widgets += self._chapters.widgets
            self.page_with(self._chapters)
        elif self.reckoning and self.tab == "Backs and Tables":
            self.widgets += prize_buttons(self.app, self.reckoning.profile.earned)
        self.add_back_button()

    def _chapter_title(self) -> str:
        [chapter], earned = self._chapters.showing, self.reckoning.profile.earned if self.reckoning else {}
        count = sum(each.id in earned for each in chapter.achievements)
        return f"{chapter.name} · {count} of {len(chapter.achievements)} earned"

    def draw_content(self, canvas: Canvas) -> None:
        if (reckoning := self.reckoning) is None or (self.tab == "Champions" and not self._knows_champions):
            canvas.text("Reading…", CONTENT.center, SUBHEADING.sized(36))
            return
        match self.tab:
            case "Achievements":
                draw_achievements(canvas, reckoning.profile, self._chapters.showing[0])
            case "Records":
                draw_records(canvas, records_of(reckoning))
            case "Champions":
                draw_champions(canvas, reckoning.career.expeditions)
            case "Backs and Tables":
                draw_prize_panels(canvas)
