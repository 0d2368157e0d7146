from itertools import permutations

from PySide6.QtCore import Qt

from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.players.questions import Advice
from kunstwerk_qt.players.review import Decision
from kunstwerk_qt.players.solver import solve
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.message import Message
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.ui.review.replay import ReplayScene
from kunstwerk_qt.ui.review.report import ReportScene
from kunstwerk_qt.ui.screens.results import ResultsScene
from kunstwerk_qt.ui.services.language import current_titles
from kunstwerk_qt.ui.table.snapshot import Mark
from kunstwerk_qt.ui.wording.review import preference
from tests.support import best_played, new_game, play_randomly
from tests.ui.driver import CTRL, until


def button(ui, label):
    return next(button for button in ui.scene.buttons if button.label() == label)


def test_a_puzzle_ends_with_its_best_score_and_plays_the_best_line(launch):
    game = best_played(1, mode=Mode.PUZZLE)
    best = solve(Game(game.setup).state)
    ui = launch(game, speed=50)
    until(lambda: ui.scene.best_line.available and ui.scene.animator.idle)
    assert (
        ui.scene.heading()[0] == f"Anna scores {game.state.points(0)} of a possible {best.points}"
    )
    ui.click(button(ui, "Watch the best line"))
    until(lambda: not ui.scene.playing)
    assert ui.scene.game.moves == best.moves
    assert ui.scene.snapshot.state.points(0) == best.points
    ui.click(ui.scene.back)
    assert isinstance(ui.scene, ResultsScene)
    assert ui.model.game == game


def test_a_review_finds_the_costliest_decisions_and_shows_them_on_the_table(launch):
    game = play_randomly(new_game(1, vincent=True), seed=2)
    ui = launch(game)
    ui.click(button(ui, "Review"))
    report, review = ui.scene, ui.scene.review
    until(lambda: review.progress == 1)
    assert not report.stop.isVisible()
    assert review.assessments[-1].expected == (game.state.points(0),)
    costs = sorted((own.cost for own in review.assessments), reverse=True)
    assert [card.decision.cost for card in report.decisions] == costs[:3]

    for card in report.paintings:
        before = game.steps[card.number].before
        _, painting, richer = card.painting_review
        assert (richer or painting).points == best_stack(before, before.player.hand)[0]
    assert any(card.painting_review.richer for card in report.paintings)

    for card in report.decisions:
        step, advised = card.decision.step, card.decision.advice.move
        ui.click(card)
        assert ui.scene.snapshot.state == step.before
        ui.click(ui.scene.compare)
        assert ui.notice
        if isinstance(advised, Paint):
            assert ui.scene.snapshot.draft.as_move().cards == advised.cards
        else:
            assert (
                ui.scene.snapshot.marks[step.before.market[advised.position].card] is Mark.ADVISED
            )
        ui.key(Qt.Key.Key_Escape)
        assert ui.scene is report


def test_a_review_can_be_cancelled_and_taken_up_again(launch):
    ui = launch(best_played(2))
    ui.key(Qt.Key.Key_R, CTRL)
    report, review = ui.scene, ui.scene.review
    until(lambda: review.progress > 0)
    ui.click(report.stop)
    done = len(review.assessments)
    assert (ui.engine.busy, report.stop.label()) == (False, "Go on")
    ui.click(report.tabs[1])
    assert {ui.model.game.steps[card.number].before.seat for card in report.paintings} == {1}
    ui.click(report.stop)
    until(lambda: len(review.assessments) > done)
    ui.click(report.back)
    assert not ui.engine.busy
    assert isinstance(ui.scene, ResultsScene)


def test_stepping_shows_every_position_and_changes_nothing(launch):
    game = best_played(2, vincent=True)
    ui = launch(game, speed=1)
    ui.key(Qt.Key.Key_R, CTRL)
    ui.click(ui.scene.stop)
    ui.click(ui.scene.step_through)
    replay = ui.scene
    assert isinstance(replay, ReplayScene)
    for step in game.steps:
        ui.key(Qt.Key.Key_Right)
        replay.animator.finish()
        assert replay.snapshot.state == step.after
    assert not replay.next.available
    ui.click(replay.previous)
    assert replay.snapshot.draft.stack == game.steps[-1].event.painting.stack
    ui.key(Qt.Key.Key_Home)
    assert (replay.number, replay.previous.available) == (0, False)
    ui.click(replay.chart)
    assert 0 < replay.number < len(game.steps)
    ui.click(replay.back)
    assert isinstance(ui.scene, ReportScene)
    assert (ui.model.game, ui.model.aids) == (game, frozenset())


def test_the_masters_painting_is_never_worded_as_the_one_played(qapp):
    step = next(step for step in best_played().steps if isinstance(step.move, Paint))
    said = {}
    for cards in permutations([card.id for card in step.before.player.hand], 3):
        decision = Decision(0, step, Advice(Paint(cards), Message("")), 1)
        said[cards] = preference(decision)
    title = current_titles().title(step.event.painting.stack)
    assert not any(f"“{title}”" in words for words in said.values())
    assert "the same cards in another order" in said[step.move.cards[::-1]]
    assert "The master would paint it with other cards." in said.values()
