"""Writing a file for the player to take elsewhere, and saying where it is."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.storage import exports
from game.ui.file_manager import open_folder
from game.ui.scene import Context
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.refusal import attempt


def export(app: Context, name: str, suffix: str, make: Callable[[], bytes], then: Callable[[], object]) -> None:
    """`make` runs on another thread, and `then` comes before the player is told. No file is written over."""
    folder = app.folder.root / exports.FOLDER

    def tell(path: Path) -> None:
        then()
        words = f"{path.name}\nis in {folder}"
        show = partial(open_folder, app, folder)
        app.scenes.push(Dialog(app, "Saved", words, ("Open Folder", "Done"), show, finish="green"))

    attempt(
        app, lambda: exports.write_export(exports.free_path(folder, name, suffix), make()), tell, "Nothing Was Saved"
    )
