import pygame
import pytest
from msgspec.structs import replace

from game.catalog.positions import PlacedSide
from game.play.puzzles.files import Puzzle, built_in_puzzles
from game.play.puzzles.solver import Solver
from game.rules.actions import END_TURN, Attack
from game.storage.learning import Solved, load_learning
from game.ui.scenes.puzzles.listing import PuzzlesScene
from game.ui.scenes.puzzles.solving import PuzzleScene

WIN = Puzzle(
    id="win", title="Win", nudge="A nudge.", idea="The idea.",
    p1=PlacedSide(units=["Sapling"]), p2=PlacedSide(health=1, units=["Sapling"]),
)  # fmt: skip
SURVIVE = replace(WIN, goal="survive", p1=PlacedSide(health=1, units=["Sapling"]), p2=PlacedSide(units=["Sapling"]))


def make(driver, action):
    scene = driver.scene
    driver.perform(action)
    driver.until(lambda: driver.scene is not scene or (scene.table.may_act and scene.table.director.idle))
    driver.tick()


def solve(driver):
    scene = driver.scene
    solver = Solver(scene.puzzle.goal, scene.match.state)
    while driver.scene is scene:
        make(driver, solver.shortest(scene.match.state)[0].action)


def trade(scene):
    return Attack(*(player.units[0].uid for player in scene.match.state.players))


def test_a_puzzle_from_the_list_is_solved_saved_and_followed_by_the_next(driver):
    first, second, *_ = built_in_puzzles().values()
    listing = driver.open(PuzzlesScene(driver.app))
    driver.draw()
    driver.push_button(first.title)
    driver.draw()
    solve(driver)
    driver.draw()

    driver.push_button("Next Puzzle")

    assert driver.scene.puzzle is second
    driver.key(pygame.K_ESCAPE)
    driver.push_button("Leave")
    assert driver.scene is listing
    assert (driver.widget(first.title).solved, driver.widget(second.title).solved) == (Solved(0), None)


def test_the_second_book_lists_its_own_puzzles(driver):
    listing = driver.open(PuzzlesScene(driver.app))
    driver.click(listing.books.stops()[1].center)
    driver.draw()
    driver.push_button(built_in_puzzles()["forge-6"].title)
    assert driver.scene.puzzle.id == "forge-6"


@pytest.mark.parametrize("puzzle_id", built_in_puzzles())
def test_every_built_in_puzzle_can_be_solved_by_mouse(driver, puzzle_id):
    driver.open(PuzzleScene(driver.app, built_in_puzzles()[puzzle_id]))
    solve(driver)
    assert driver.scene.title == "Solved"


def test_ending_the_turn_without_a_win_fails_before_the_enemy_moves(driver):
    scene = driver.open(PuzzleScene(driver.app, WIN))
    make(driver, END_TURN)
    assert (driver.scene.won, len(scene.match.moves)) == (False, 1)
    driver.push_button("Retry with a Hint")
    assert scene.caption == "Hint 1 of 3: A nudge."
    solve(driver)
    assert load_learning(driver.app.folder).puzzles == {"win": Solved(1)}


def test_the_enemy_punishes_a_wrong_answer_and_a_right_one_survives(driver):
    scene = driver.open(PuzzleScene(driver.app, SURVIVE))
    make(driver, END_TURN)
    assert driver.scene.text == "Your hero has fallen."
    driver.push_button("Retry")
    make(driver, trade(scene))
    make(driver, END_TURN)
    assert driver.scene.title == "Solved"


def test_a_lucky_win_does_not_count(driver):
    gamble = replace(WIN, p1=PlacedSide(units=["Static Wasp"]), p2=PlacedSide(health=1, units=["Rubble Guard"]))
    scene = driver.open(PuzzleScene(driver.app, gamble))
    titles = set()
    for seed in range(6):
        scene.match.state.rng = seed
        make(driver, trade(scene))
        if driver.scene is not scene:
            titles.add(driver.scene.title)
        scene.restart()
        driver.tick()
    assert titles == {"Lucky!"}
    assert not load_learning(driver.app.folder).puzzles


def test_hints_go_from_a_nudge_to_the_next_move_on_the_table(driver):
    scene = driver.open(PuzzleScene(driver.app, WIN))
    captions = []
    for _ in range(3):
        driver.push_button("Hint")
        driver.draw()
        captions.append(scene.caption)
    assert captions == ["Hint 1 of 3: A nudge.", "Hint 2 of 3: The idea.", "Attack the enemy hero with your Sapling."]
    assert scene.advice.hint.actions == (Attack(trade(scene).attacker, 1),)

    make(driver, trade(scene))
    driver.push_button("Hint")
    assert scene.caption.startswith("No sure way is left")
    driver.key(pygame.K_r)
    assert scene.match.state == scene.match.start


def test_a_caller_is_told_of_the_solution_once_the_table_has_closed(driver):
    below, seen = driver.open(PuzzlesScene(driver.app)), []
    driver.open(PuzzleScene(driver.app, WIN, lambda: seen.append(driver.scene)))
    solve(driver)
    assert seen == [below]


def test_a_player_adds_the_example_plays_it_and_hears_of_a_broken_file(driver):
    driver.open(PuzzlesScene(driver.app))
    driver.push_button("Your Own")
    own = driver.scene
    driver.push_button("Write an Example")
    (driver.app.folder.root / "puzzles/broken.toml").write_text("title = ")
    driver.push_button("Reload")
    driver.draw()
    assert [problem.partition(":")[0] for problem in own.shelf.problems] == ["broken.toml"]

    driver.push_button("My First Puzzle")
    solve(driver)
    driver.push_button("All Puzzles")
    assert driver.widget("My First Puzzle").solved == Solved(0)
