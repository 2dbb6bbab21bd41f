"""How long frames take while two CPUs play a busy match on the real table."""

import gc
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.catalog.decks import Deck, starter_decks
from game.catalog.library import built_in
from game.catalog.positions import PlacedSide, Position
from game.play.match import Match, Seat, Setup
from game.rules.limits import MAX_AETHER, MAX_UNITS
from game.storage.folder import DataFolder
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.draw.pictures import Pixels
from game.ui.memory import peak_megabytes
from game.ui.preloading import preload
from game.ui.scenes.match import MatchScene
from game.ui.scenes.title import TitleScene

Clock = Callable[[], float]

SIZE = (1920, 1080)
_WAITING_SECONDS = 5
_PAIRINGS = (("ember", "wild"), ("frost", "void"), ("storm", "stone"), ("shade", "tide"), ("dawn", "forge"))


@contextmanager
def warmed_up(size: Pixels) -> Iterator[App]:
    """The game at its title screen, with an empty data folder."""
    with TemporaryDirectory() as home, ExitStack() as afterwards:
        folder = DataFolder(Path(home))
        afterwards.callback(folder.flush)
        app = afterwards.enter_context(closing(App(folder, size)))
        app.worker.start()
        app.scenes.push(TitleScene(app))
        app.frame(0)
        # A player spends longer than this in the menus.
        app.window.canvas.pictures.prefetch_interface()
        preload(app.errands)
        app.errands.deliver(wait=True)
        app.window.canvas.pictures.wait()
        gc.freeze()  # as at launch
        yield app


def measure(
    seed: int, matches: int, rate: int | None = None, size: Pixels | None = None, clock: Clock = time.perf_counter
) -> dict[str, float | str]:
    """Frames follow each other at once, `rate` of them to a second of game time: by default, as in play."""
    os.environ["SDL_RENDER_VSYNC"] = "0"  # waiting for the display is not work
    times: list[float] = []
    peaks = []
    with warmed_up(size or SIZE) as app:
        for number in range(matches):
            match = busy_match(seed + number, _PAIRINGS[number % len(_PAIRINGS)])
            times += _play(app, match, 1 / (rate or FRAMES_PER_SECOND), clock)
            if not app.scenes:
                raise KeyboardInterrupt  # the window was closed
            peaks.append(peak_megabytes())
        worker_peak = app.worker.submit(peak_megabytes).result()
        driver, presenter = pygame.display.get_driver(), app.window.presenter.name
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
        "presenter": presenter,
    }


def measure_waiting(size: Pixels = SIZE) -> dict[str, float | str]:
    """The share of a core that the whole process takes, in real time, while a full table waits for the player."""
    own, other = starter_decks()[:2]

    def ready(deck: Deck) -> PlacedSide:
        names = list(dict.fromkeys(card.name for card in deck.cards if card.type == "unit"))
        return PlacedSide(units=[*names[:MAX_UNITS]], hand=names[:6], deck=names, aether=MAX_AETHER)

    position = Position(p1=ready(own), p2=ready(other))
    setup = Setup((Seat("You", own), Seat("CPU", other, "normal")), 1, position=position, dealt=False)
    with warmed_up(size) as app:
        app.scenes.push(MatchScene(app, Match(setup, built_in())))
        for _ in ("until the weather has filled the air", "measured"):
            began, used, frames = time.perf_counter(), time.process_time(), 0
            while app.scenes and time.perf_counter() - began < _WAITING_SECONDS:
                app.frame(app.window.wait_for_frame())
                frames += 1
        seconds = time.perf_counter() - began
        return {
            "core_percent": round(100 * (time.process_time() - used) / seconds, 1),
            "frames_per_s": round(frames / seconds, 1),
            "presenter": app.window.presenter.name,
        }


def busy_match(seed: int, deck_ids: tuple[str, str]) -> Match:
    """Both sides start with extra Health and their realm's World in hand, so the table fills and changes."""
    first, second = (next(deck for deck in starter_decks() if deck.id == each) for each in deck_ids)

    def head_start(deck: Deck) -> PlacedSide:
        worlds = [card.name for card in built_in() if card.type == "world" and card.realm == deck.realm]
        return PlacedSide(health=45, hand=worlds[:1])

    seats = (Seat("Player 1", first, "normal"), Seat("Player 2", second, "normal"))
    return Match(Setup(seats, seed, position=Position(p1=head_start(first), p2=head_start(second))), built_in())


def _play(app: App, match: Match, seconds: float, clock: Clock) -> list[float]:
    started = clock()
    scene = MatchScene(app, match)
    app.scenes.push(scene)
    app.frame(seconds)
    times = [(clock() - started) * 1000]
    while app.scenes and app.scenes.top is scene:
        if scene.opponent.job:
            scene.opponent.job.result()  # otherwise idle frames would pile up meanwhile, and flatter the figures
        started = clock()
        app.frame(seconds)
        times.append((clock() - started) * 1000)
    return times[:-1]  # the last is the title screen's again
