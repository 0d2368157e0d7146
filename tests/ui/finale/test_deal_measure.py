"""A solo result is measured against what its deal allowed."""

from kunstwerk_qt.players import levels
from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.progress import medals
from kunstwerk_qt.rules import solo
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.seats import Level
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.wording.solo import rating_name
from tests.support import BOTH, best_played, new_game
from tests.ui.driver import until

HARD = {"mode": Mode.PUZZLE, "scoring": ("movement", "symmetry", "space", "emphasis")}


def measured(launch, game):
    ui = launch(game)
    until(lambda: ui.scene.watch.available)
    return ui


def test_a_puzzle_marks_the_ratings_and_the_goal_that_it_cannot_reach(launch):
    game = new_game(1, 2, goal=44, **HARD)
    best = solve(game.state)
    assert best.points < 40
    for move in best.moves:
        game = game.play(move)
    sheet = measured(launch, game).scene.rating
    assert sheet.out_of_reach()[-2:] == ["master", "genius"]
    assert sheet.highlighted() == solo.rating(game.state) not in sheet.out_of_reach()
    assert sheet.lines() == [
        "This deal allows no higher rating.",
        "The goal (44) is out of reach here.",
    ]
    assert sheet.measure() == f"Gold: 100% of the {best.points} possible points"
    assert sheet.words().startswith(rating_name(sheet.highlighted()))


def test_a_puzzle_with_variants_has_no_rating_but_a_medal(launch):
    game = best_played(1, mode=Mode.PUZZLE, variants=BOTH)
    points, possible = game.state.points(0), solve(Game(game.setup).state).points
    sheet = measured(launch, game).scene.rating
    assert sheet.highlighted() is None
    assert sheet.measure().endswith(
        f"{100 * points // possible}% of the {possible} possible points"
    )
    assert ":" in sheet.measure() if medals.medal(points, possible) else ":" not in sheet.measure()


def test_after_a_game_with_vincent_the_master_plays_the_same_deal(launch):
    game = best_played(1, vincent=True)
    ui = launch(game)
    assert ui.scene.rating.measure() == "The master is playing this deal…"
    masters = Game(game.setup)
    while not masters.state.over:
        masters = masters.play(levels.choose(masters, Level.MASTER)).after_vincent()
    until(lambda: ui.scene.watch.available)
    assert ui.scene.rating.measure() == f"The master scores {masters.state.points(0)} on this deal"
    assert not ui.scene.rating.out_of_reach()
    assert "possible" not in ui.scene.heading()[0]
    ui.click(ui.scene.watch)
    assert ui.scene.game.moves == masters.moves
    assert not ui.scene.play_on.isVisible()
