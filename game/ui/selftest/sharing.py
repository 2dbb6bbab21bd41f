"""The tour's round trip: a workbook is imported, made into a set, the set installed, and the cards exported."""

from game.storage import exports
from game.ui.scenes.decks.importing import import_file
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.sharing.set_making import MakeSetScene
from game.ui.scenes.sharing.set_preview import InstallScene, SetScene
from game.ui.scenes.sharing.sets import SetsScene
from game.ui.scenes.sharing.sheet_preview import SheetPreviewScene
from game.ui.selftest.robot import Robot, require


def share_cards(robot: Robot) -> None:
    from openpyxl import Workbook

    app, book = robot.app, Workbook()
    for row in (("Name", "Cost", "Attack", "Health"), ("Sheet Newt", 1, 1, 1)):
        book.active.append(row)
    book.save(sheet := app.folder.root / "sheet.xlsx")
    robot.frame()  # so that the benchmark does not charge the next screen with this
    sets = robot.open(SetsScene(app))
    import_file(app, sheet)
    robot.reach(SheetPreviewScene)
    robot.press("Import 1 Card")
    robot.reach(SetsScene)
    robot.press("Make a Set")
    robot.reach(MakeSetScene).name = "Tour"
    robot.frame()
    robot.press("Save the Set")
    robot.reach(Dialog).back()
    import_file(app, next((app.folder.root / exports.FOLDER).iterdir()))
    robot.reach(InstallScene)
    robot.press("Install")
    robot.until(lambda: sets.sets and not app.errands.busy, "an installed set")
    robot.press("Look Inside")
    robot.reach(SetScene).back()
    robot.press("Export as CSV")
    robot.reach(Dialog)
    written = [path.read_bytes() for path in (app.folder.root / exports.FOLDER).glob("*.csv")]
    require(any(b"Sheet Newt" in each for each in written), "the exported sheet lacks the imported card")
