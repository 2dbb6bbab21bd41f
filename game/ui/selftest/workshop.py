"""The tour's visit to the Workshop: a card is written, given a picture, tried, and made into a puzzle."""

from game.rules.actions import Attack
from game.storage.workshop import pictures
from game.ui.scenes.file_browser import FileBrowserScene
from game.ui.scenes.match import MatchScene
from game.ui.scenes.workshop.editor import CardEditorScene
from game.ui.scenes.workshop.framing import FramingScene
from game.ui.scenes.workshop.puzzle_saving import SavePuzzleScene
from game.ui.scenes.workshop.sandbox import SandboxOverScene
from game.ui.scenes.workshop.set_up import SetUpScene
from game.ui.scenes.workshop.slots import Slot
from game.ui.selftest.robot import Robot, require


def make_a_card(robot: Robot) -> None:
    from PIL import Image

    app = robot.app
    robot.press("Workshop", "Start From a Card", "Back", "New Card")
    editor = robot.reach(CardEditorScene)
    editor.text.box.type("Haste.")
    robot.until(lambda: editor.price.assay, "a fair cost")
    Image.radial_gradient("L").save(photo := app.folder.root / "photo.png")
    robot.open(
        FileBrowserScene(app, "Choose a Picture", pictures.SUFFIXES, editor.art.take_file, photo.parent)
    ).dropped(photo)
    robot.reach(FramingScene)
    robot.press("Use This", "Try It")
    robot.reach(MatchScene)
    robot.press("Set Up")
    set_up = robot.reach(SetUpScene)
    sandbox = set_up.sandbox
    require(sandbox.card.picture and sandbox.card.text == "Haste.", "the card was not saved as it was made")
    robot.press("Clear All")
    sandbox.position.p2.health = 1
    set_up.put(Slot(0, "unit"), sandbox.card.name)
    robot.press("Save as a Puzzle")
    saving = robot.reach(SavePuzzleScene)
    robot.until(lambda: saving.proof, "a proof")
    robot.press("Save")
    robot.reach(SetUpScene).back()
    table = robot.reach(MatchScene)
    you, enemy = table.match.state.players
    table.do(Attack(you.units[0].uid, enemy.hero.uid))
    robot.reach(SandboxOverScene)
