import sqlite3
from contextlib import closing
from itertools import permutations

from PySide6.QtCore import QPointF, Qt

from kunstwerk_qt.message import Message
from kunstwerk_qt.players.advice.advantages import Cause
from kunstwerk_qt.players.advice.findings import Advice
from kunstwerk_qt.players.advice.review import Decision
from kunstwerk_qt.players.baseline import best_stack
from kunstwerk_qt.players.solver.puzzle import solve
from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage import game_file
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.finale.results import ResultsScene
from kunstwerk_qt.ui.review.replay import ReplayScene
from kunstwerk_qt.ui.review.report import ReportScene
from kunstwerk_qt.ui.table.snapshot import Highlight
from kunstwerk_qt.wording.language import current_titles
from kunstwerk_qt.wording.learning.review import preference, verdict
from kunstwerk_qt.wording.play import ribbon_names
from tests.support import BOTH, best_played, new_game, play_randomly
from tests.ui.driver import CTRL, until


def button(ui, label):
    return next(button for button in ui.scene.buttons if button.label() == label)


def test_a_puzzle_ends_with_its_best_score_and_plays_the_best_line(launch):
    game = best_played(1, mode=Mode.PUZZLE)
    best = solve(Game(game.setup).state)
    ui = launch(game, speed=50)
    until(lambda: ui.scene.watch.available and ui.scene.animator.idle)
    assert (
        ui.scene.heading()[0] == f"Anna scores {game.state.points(0)} of a possible {best.points}"
    )
    ui.click(button(ui, "Watch the best line"))
    until(lambda: not ui.scene.playing)
    assert ui.scene.game.moves == best.moves
    assert ui.scene.snapshot.state.points(0) == best.points
    ui.click(ui.scene.back)
    assert isinstance(ui.scene, ResultsScene)
    assert ui.match.game == game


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
                ui.scene.snapshot.highlights[step.before.market[advised.position].card]
                is Highlight.ADVISED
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
    assert {ui.match.game.steps[card.number].before.seat for card in report.paintings} == {1}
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
    assert (ui.match.game, ui.match.status.aids) == (game, frozenset())


def test_the_masters_painting_is_never_worded_as_the_one_played(qapp):
    step = next(step for step in best_played().steps if isinstance(step.move, Paint))
    said = {}
    for cards in permutations([card.id for card in step.before.player.hand], 3):
        decision = Decision(0, step, Advice(Paint(cards), Message("")), 1, None, False)
        said[cards] = preference(decision)
    title = current_titles().title(step.event.painting.stack)
    assert not any(f"“{title}”" in words for words in said.values())
    assert "the same cards in another order" in said[step.move.cards[::-1]]
    assert "The master would paint it with other cards." in said.values()


def test_a_review_names_the_rival_the_best_move_and_the_accuracy(launch):
    ui = launch(best_played(2, 4))
    ui.key(Qt.Key.Key_R, CTRL)
    report, review = ui.scene, ui.scene.review
    assert not report.accuracy.isVisible()
    until(lambda: review.progress == 1)
    causes = set()
    for seat, rival in ((0, "Ben"), (1, "Anna")):
        ui.click(report.tabs[seat])
        assert report.accuracy.words() == f"Accuracy {int(100 * review.accuracy(seat))}%"
        for card in report.decisions:
            advantage, words = card.decision.advantage, card.words()
            causes.add(advantage.cause)
            assert any(name.lower() in words.lower() for name in ribbon_names(review.game.setup))
            if not advantage.contrast:
                assert "{} points on average, instead of {}.".format(*advantage.figures) in words
            assert (rival in words) == (advantage.cause is Cause.OPPONENT)
            if advantage.card:
                assert f"Without “{current_titles().title([advantage.card])}”, {rival}" in words
        best = report.best_move
        assert best.words().startswith(f"Best move: move {best.number + 1} gained about")
        ui.click(best)
        assert ui.scene.snapshot.state.seat == seat
        assert verdict(ui.scene.decision).startswith("Better than the")
        ui.key(Qt.Key.Key_Escape)
    assert Cause.OPPONENT in causes


def replay_at(ui, number):
    ui.key(Qt.Key.Key_R, CTRL)
    ui.click(ui.scene.stop)
    ui.click(ui.scene.step_through)
    for _ in range(number):
        ui.key(Qt.Key.Key_Right)


def test_the_smallest_chart_still_chooses_a_move(launch):
    ui = launch(best_played(3, vincent=True, variants=BOTH))
    replay_at(ui, 0)
    plot = ui.scene.chart._plot
    ui.click(plot.center() + QPointF(plot.width() * (20 / len(ui.match.game.steps) - 0.5), 0))
    assert ui.scene.number == 20


def test_playing_on_makes_an_unranked_game_and_leaves_the_file_as_it_was(launch, tmp_path):
    game, path = best_played(2), tmp_path / "game.kunstwerk.json"
    game_file.save(path, SavedGame(game, game_id="original"))
    written = path.read_bytes()
    ui = launch()
    ui.window.document.open(path)
    replay_at(ui, 7)
    ui.click(ui.scene.play_on)
    assert ui.scene is ui.table
    assert ui.notice == "You play on from move 8. The original is kept."
    assert (ui.match.game, ui.match.status.aids) == (game.up_to(7), {Aid.RETRY})
    assert ui.window.document.path is None
    ui.model.play(Take(0))
    assert ui.window.document.autosave_now()
    assert ui.match.saved().identity != "original"
    assert path.read_bytes() == written
    ui.window.document.open(path)
    assert (ui.match.game, ui.match.status.aids) == (game, frozenset())


def test_a_game_that_is_played_on_is_recorded_beside_the_original_and_sets_no_best(launch, paths):
    best = best_played(1, vincent=True)
    last = best.up_to(len(best.steps) - 1)
    worst = min(turns.legal_moves(last.state), key=lambda move: last.play(move).state.points(0))
    ui = launch(last)
    ui.model.play(worst)
    until(lambda: isinstance(ui.scene, ResultsScene))
    replay_at(ui, 0)
    ui.key(Qt.Key.Key_End)
    assert not ui.scene.play_on.available
    ui.key(Qt.Key.Key_Left)
    ui.key(Qt.Key.Key_Left)  # Vincent is to move.
    ui.click(ui.scene.play_on)
    assert ui.match.game == last
    ui.model.play(best.moves[-1])
    assert not ui.match.status.honours[0].new_best
    with closing(sqlite3.connect(paths.records)) as db:
        query = "SELECT points, aids FROM results JOIN games ON game = id ORDER BY points"
        assert db.execute(query).fetchall() == [
            (last.play(worst).state.points(0), ""),
            (best.state.points(0), "retry"),
        ]
