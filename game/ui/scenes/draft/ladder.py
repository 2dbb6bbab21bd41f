"""Between a draft's matches: how it stands, who is next, and at the end what became of it."""

from msgspec.structs import replace
from pygame import FRect

from game.catalog.problems import counted
from game.play.draft.run import MOST_LOSSES, MOST_WINS
from game.play.match import Seat
from game.storage.drafts import DraftSlot, draft_results
from game.storage.records import lend_pictures
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import hero_token
from game.ui.layout import REST, Column, inset
from game.ui.scene import Context
from game.ui.scenes.draft.bout import BoutScene
from game.ui.scenes.draft.frame import MAIN, DraftScene
from game.ui.scenes.draft.standing import draw_ladder, draw_lives
from game.ui.scenes.panels import FOOTER
from game.ui.theme import BODY, BUTTON, CREAM, GOLD, HEADING, HURT, MUTED, SMALL, SUBHEADING, Colour, look_of
from game.ui.widgets.buttons import Button, button_row

_LADDER, _STAGE = Column(MAIN, 268, REST, gap=16)


class LadderScene(DraftScene):
    def __init__(self, app: Context, slot: DraftSlot) -> None:
        self._own = slot.draft.deck(app.collection.library).realm
        super().__init__(app, slot, self._own)
        self._rival: Seat | None = None
        self._missing = 0
        self._is_best = False

    def shown(self) -> None:
        draft, library = self.draft, self.library
        self._rival = None if draft.is_over else draft.rival(library)
        self._missing = 0 if self.slot.mid_fight else draft.missing(library)
        earlier = draft_results(self.app.folder)[:-1] if draft.is_over and draft.bouts else []
        self._is_best = bool(earlier) and draft.wins > max(result.wins for result in earlier)
        self.show_picks()
        first, second = button_row((MAIN.centerx + 110, FOOTER[1]), 380, 2, 78)
        keep = Button("Deck Kept" if draft.kept else "Keep the Deck", second, self._keep)
        keep.enabled = not draft.kept and not draft.missing(library)
        if draft.is_over:
            self.widgets = [Button("Finish", first, self._finish, "green"), keep, self.rows]
        else:
            fight = Button("Resume Match" if self.slot.mid_fight else "Fight", first, self.fight, "green")
            fight.enabled = not self._missing
            self.widgets = [fight, keep, self.rows, *[self.retire_button] * (not self.slot.mid_fight)]
        self.add_back_button()

    def fight(self) -> None:
        if not self.slot.mid_fight:
            match = self.draft.next_match(self.library)
            self.slot.begin_fight(self.draft.rung.title, match)
        elif unfinished := self.slot.unfinished_fight():
            match = unfinished.match
            lend_pictures(self.library, match)
        else:
            self.shown()
            return
        self.app.scenes.push(BoutScene(self.app, self.slot, match))

    def _keep(self) -> None:
        deck = self.draft.deck(self.library)
        kept = self.app.collection.shelf.add(replace(deck, name=f"{look_of(deck.realm).name} Draft"))
        self.draft.kept = True
        self.slot.save()
        self.app.toasts.add(f'"{kept.name}" is now among your decks.')
        self.shown()

    def _finish(self) -> None:
        self.slot.clear_away()
        self.app.scenes.leave(self)

    def moment(self) -> object:
        return len(self.draft.bouts), self.draft.is_over

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        self.draw_heading(canvas, "Your Draft")
        canvas.plate("panel/panel", _LADDER)
        draw_ladder(canvas, inset(_LADDER, 50, 40), self.draft, self._rival.deck.realm if self._rival else None)
        canvas.plate("panel/panel", _STAGE)
        self._draw_match(canvas, self._rival) if self._rival else self._draw_end(canvas)

    def _draw_match(self, canvas: Canvas, rival: Seat) -> None:
        draft, x, y = self.draft, _STAGE.centerx, _STAGE.top + 200
        for realm, across, about in (
            (self._own, x - 340, "You"),
            (rival.deck.realm, x + 340, f"{draft.rung.title} · {draft.rung.level.title()} CPU"),
        ):
            look = look_of(realm)
            canvas.draw("fx/glow", (across, y), 420, tint=look.glow, alpha=0.55)
            canvas.put(hero_token(canvas, realm, 1.25), (across, y))
            canvas.text(look.hero, (across, y + 172), SUBHEADING.sized(34), max_width=440)
            canvas.text(about, (across, y + 214), BODY.coloured(MUTED), max_width=440)
        canvas.text(f"Match {len(draft.bouts) + 1}", (x, y - 110), BUTTON)
        canvas.text(f"{draft.wins} – {draft.losses}", (x, y - 20), HEADING._replace(face="digits", size=84))
        draw_lives(canvas, (x, y + 80), draft.losses)
        words, colour = self._stakes()
        line = FRect(_STAGE.left + 60, _STAGE.bottom - 112, _STAGE.width - 120, 72)
        canvas.put(canvas.wrapped(words, BODY.coloured(colour), line.width, "center", line.height), line.center)

    def _stakes(self) -> tuple[str, Colour]:
        to_win, to_lose = MOST_WINS - self.draft.wins, MOST_LOSSES - self.draft.losses
        if self._missing:
            missing = counted(self._missing, "card")
            return f"The deck is missing {missing}. Switch its set on again in the Workshop, or retire.", HURT
        if to_win == 1:
            return "Win this, and the draft is yours." + " Lose, and it is over." * (to_lose == 1), GOLD
        if to_lose == 1:
            return f"{to_win} more wins to go, and one more loss ends the draft.", HURT
        return f"{to_win} more wins to go. Each rival drafts from your pool, and is a step up from the last.", CREAM

    def _draw_end(self, canvas: Canvas) -> None:
        draft, x, y = self.draft, _STAGE.centerx, _STAGE.top + 196
        won = draft.wins == MOST_WINS
        canvas.draw("panel/laurel", (x, y + 4), 340, tint=None if won else "#70708a")
        canvas.put(hero_token(canvas, self._own, 0.92), (x, y))
        title = "Draft Champion" if won else "Retired" if draft.retired else "The Draft Is Over"
        canvas.text(title, (x, y + 200), HEADING.sized(50))
        losses = f"{draft.losses} {'loss' if draft.losses == 1 else 'losses'}"
        score = f"{counted(draft.wins, 'win')} and {losses}." + " Your best yet!" * self._is_best
        canvas.text(score, (x, y + 256), BODY.sized(32))
        note = "The deck is among your own." if draft.kept else "Keep the deck before you finish, to play it again."
        canvas.text(note, (x, y + 302), SMALL)
