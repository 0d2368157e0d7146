import re

from PySide6.QtCore import Qt

from kunstwerk_qt.players.advice.hints import judge
from kunstwerk_qt.rules import turns
from kunstwerk_qt.rules.moves import Paint
from kunstwerk_qt.rules.setup import Mode
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.services.records import RecordsService
from tests.support import best_played
from tests.ui.driver import CTRL, finish_last_move, until
from tests.ui.every_screen import reviewed
from tests.ui.practice.practice_driver import answer
from tests.ui.studio_driver import enter, record


def puzzle():
    return best_played(1, mode=Mode.PUZZLE, scoring=("variety", "composition"))


def test_each_mistake_is_tried_again_until_a_move_is_as_good_as_the_masters(launch):
    ui = launch(game := puzzle())
    reviewed(ui)
    report, mistakes = ui.scene, ui.scene.review.mistakes(0)
    assert mistakes[:3] == [card.decision for card in report.decisions]
    ui.click(report.try_again)
    scene, (first, second, *others) = ui.scene, mistakes
    position = game.up_to(first.number)
    assert scene.exercise.state.player == position.state.player
    answer(ui, first.step.move)
    assert ui.notice == "That is the move that was played."
    tried = (own for own in turns.legal_moves(position.state) if own != first.step.move)
    poor, cost = next(
        (own, c) for own in tried if (c := judge(position, first.advantage, own).cost)
    )
    answer(ui, poor)
    until(lambda: not ui.engine.busy)
    assert f"about {round(cost)} point" in ui.notice and not scene.sheet.isVisible()
    answer(ui, first.advice.move)
    assert scene.sheet.answer().good and scene.sheet.answer().why
    ui.click(scene.sheet.next)

    # Another stack that comes to the same is right as well.
    position = game.up_to(second.number)
    wanted = position.play(second.advice.move).state.player
    alike = (own for own in turns.legal_moves(position.state) if own != second.advice.move)
    players = {own: position.play(own).state.player for own in alike}
    answer(
        ui,
        next(m for m, p in players.items() if (p.hand, p.ribbons) == (wanted.hand, wanted.ribbons)),
    )
    until(ui.scene.sheet.isVisible)
    assert ui.scene.sheet.answer().good
    for mistake in others:
        ui.click(ui.scene.sheet.next)
        ui.click(ui.scene.give_up)
        shown = ui.scene.sheet.answer()
        assert [side.move for side in shown.sides] == [mistake.step.move, mistake.advice.move]
        painted = isinstance(mistake.step.move, Paint)
        assert ("than painting" if painted else "than taking") in ui.scene.brief().task
        for side in shown.sides:
            unpainted = bool(side.painting) and not isinstance(side.move, Paint)
            assert side.caption.endswith("then at best") == unpainted
    ui.click(ui.scene.sheet.next)
    assert ui.scene is report and ui.match.game == game


def test_the_report_adds_the_score_up_from_error_and_luck_and_names_a_puzzles_optimum(launch):
    ui = launch(game := best_played(1, 5, mode=Mode.PUZZLE, scoring=("variety", "composition")))
    reviewed(ui)
    report = ui.scene
    until(lambda: report.review.optimum)
    *parts, final = (int(figure.replace("−", "-")) for _, figure in report.ledger.entries())
    assert sum(parts) == final == game.state.points(0) and parts[1] < 0
    assert str(report.review.optimum) in report.ledger.remark()
    report.review.set_optimum(parts[0] - 4)
    assert report.ledger.remark().startswith(f"An average box would give {parts[0]}.")
    assert all(
        re.fullmatch(r"Curve \S+: (all from this move|this move −\d+, .* [+−]\d+)", card.lines()[3])
        for card in report.decisions
    )


def test_accuracy_is_kept_from_a_review_and_worked_out_for_the_chart_of_other_games(launch):
    ui = finish_last_move(launch, puzzle(), game_id="reviewed")
    ui.key(Qt.Key.Key_R, CTRL)
    review = ui.scene.review
    until(lambda: review.progress == 1)
    wanted = int(100 * review.accuracy(0))
    records = ui.window.findChild(RecordsService)
    (result,) = records.read(lambda db: profiles.history(db, profiles.find(db, "Anna")))
    assert result.accuracy == wanted < 100
    record(ui, puzzle())
    page = enter(ui, "records")
    ui.click(page.by_accuracy)
    assert page.accuracy_chart.legend() == "The master is going through 1 more game…"
    until(lambda: not page.accuracy_chart.waiting)
    assert page.accuracy_chart.words() == f"Accuracy, game by game: {wanted}%, {wanted}%"
