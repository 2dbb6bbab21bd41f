"""How long frames take while two CPUs play a busy match on the real table."""

import gc
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.catalog.decks import Deck, starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.play.match import Match, Seat, Setup
from game.storage.folder import DataFolder
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.memory import peak_megabytes
from game.ui.scenes.match import MatchScene
from game.ui.scenes.title import TitleScene

SIZE = (1920, 1080)
_PAIRINGS = (("ember", "wild"), ("frost", "void"), ("storm", "stone"), ("shade", "tide"), ("dawn", "forge"))


def measure(seed: int, matches: int, rate: int | None = None) -> dict[str, float | str]:
    """Frames follow each other at once, `rate` of them to a second of game time: by default, as in play."""
    times: list[float] = []
    peaks = []
    with TemporaryDirectory() as home, closing(App(DataFolder(Path(home)), SIZE)) as app:
        app.worker.start()
        app.scenes.push(TitleScene(app))
        app.frame(0)
        # A player spends longer than this in the menus.
        app.window.canvas.pictures.prefetch_interface()
        app.window.canvas.pictures.wait()
        gc.freeze()  # as at launch
        for number in range(matches):
            times += _play(
                app, busy_match(seed + number, _PAIRINGS[number % len(_PAIRINGS)]), 1 / (rate or FRAMES_PER_SECOND)
            )
            if not app.scenes:
                raise KeyboardInterrupt  # the window was closed
            peaks.append(peak_megabytes())
        worker_peak = app.worker.submit(peak_megabytes).result()
        driver = pygame.display.get_driver()
    times.sort()
    return {
        "p50_ms": round(times[len(times) // 2], 2),
        "p99_ms": round(times[len(times) * 99 // 100], 2),
        "max_ms": round(times[-1], 2),
        "peak_mb": round(peaks[-1] + worker_peak, 1),
        "worker_mb": round(worker_peak, 1),
        "second_half_growth_mb": round(peaks[-1] - peaks[(matches - 1) // 2], 1),
        "frames": len(times),
        "video": driver,
    }


def busy_match(seed: int, deck_ids: tuple[str, str]) -> Match:
    """Both sides start with extra Health and their realm's World in hand, so the table fills and changes."""
    first, second = (next(deck for deck in starter_decks() if deck.id == each) for each in deck_ids)

    def head_start(deck: Deck) -> PlacedSide:
        worlds = [card.name for card in built_in() if card.type == "world" and card.realm == deck.realm]
        return PlacedSide(health=45, hand=worlds[:1])

    seats = (Seat("Player 1", first, "normal"), Seat("Player 2", second, "normal"))
    return Match(Setup(seats, seed, position=Position(p1=head_start(first), p2=head_start(second))), built_in())


def _play(app: App, match: Match, seconds: float) -> list[float]:
    started = time.perf_counter()
    scene = MatchScene(app, match)
    app.scenes.push(scene)
    app.frame(seconds)
    times = [(time.perf_counter() - started) * 1000]
    while app.scenes and app.scenes.top is scene:
        if scene.opponent.job:
            scene.opponent.job.result()  # otherwise idle frames would pile up meanwhile, and flatter the figures
        started = time.perf_counter()
        app.frame(seconds)
        times.append((time.perf_counter() - started) * 1000)
    return times[:-1]  # the last is the title screen's again
