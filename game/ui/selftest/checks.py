"""The checks in order, and the report."""

import time
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from game.catalog.problems import CatalogError
from game.ui.maps import MapError
from game.ui.selftest import loading, playing, printing, tour
from game.ui.selftest.robot import SelfTestError

Check = Callable[[Path], str]  # given an empty data folder, it says what it has proved, or raises

CHECKS: Mapping[str, Check] = {
    "cards": loading.cards,
    "pictures": loading.pictures,
    "sounds": loading.sounds,
    "fonts": loading.fonts,
    "maps": loading.maps,
    "scenes": tour.scenes,
    "print": printing.pages_and_pictures,
    "match": playing.whole_match,
    "resume": playing.save_and_resume,
}


def run(checks: Mapping[str, Check]) -> bool:
    """Runs them all, whatever fails. Gives whether every one passed."""
    failed = [name for name, check in checks.items() if not _passes(name, check)]
    print(f"Failed: {', '.join(failed)}." if failed else "Everything works.")
    return not failed


def _passes(name: str, check: Check) -> bool:
    started = time.monotonic()
    try:
        with TemporaryDirectory(prefix="aetherion-selftest-", ignore_cleanup_errors=True) as home:
            proved = check(Path(home))
    except Exception as error:
        explains_itself = isinstance(error, SelfTestError | CatalogError | MapError)
        print(f"FAILED  {name:9} {error if explains_itself else traceback.format_exc()}", flush=True)
        return False
    print(f"ok      {name:9} {proved} ({time.monotonic() - started:.1f} s)", flush=True)
    return True
