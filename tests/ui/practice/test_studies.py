import random

import pytest
from PySide6.QtCore import QObject, Qt

from kunstwerk_qt.content import studies
from kunstwerk_qt.players.advice import review
from kunstwerk_qt.progress.practice import FIRST_RATING, MissedStack
from kunstwerk_qt.ui.exercise.answer_sheet import NEXT
from kunstwerk_qt.ui.practice.practice_scene import PracticeScene
from kunstwerk_qt.ui.practice.study_scene import StudyScene
from kunstwerk_qt.ui.review.report import ReportScene
from kunstwerk_qt.ui.screens.close_up import CardCloseUp, CloseUp
from kunstwerk_qt.ui.screens.title import TitleScene
from kunstwerk_qt.ui.table import layout
from tests.support import best_played, new_game, play_randomly, take
from tests.ui.driver import CTRL, RIGHT, answering, until
from tests.ui.monkey import KEYS, PLACES
from tests.ui.practice.practice_driver import (
    answer,
    next_best,
    number_of,
    open_practice,
    open_study,
)
from tests.ui.studio_driver import choose, record

Key = Qt.Key
KINDS = [(kind, variant) for kind in ("stack", "take") for variant in "-mc"]


def solve(ui):
    study = ui.scene.assignment
    answer(ui, study.study.answers[-1])
    assert ui.scene.sheet.answer().good
    ui.click(ui.scene.sheet.next)
    return study.id


def test_one_entry_on_the_title_leads_to_studies_whose_results_are_kept_by_name(launch, paths):
    paths.settings.write_text('{"tutorial_seen": true}')
    ui = launch()
    ui.click(ui.scene.practice)
    ui.type_into(ui.scene.painter, "Anna")
    ui.click(ui.scene.start)
    assert solve(ui) != solve(ui)
    ui.key(Key.Key_Escape)
    rating, tally = ui.scene.studies.lines()[2:]
    assert int(rating.split()[-1]) > FIRST_RATING and tally == "2 of 2 solved"
    ui.shut_down()

    ui = launch()
    ui.click(ui.scene.practice)
    assert ui.scene.studies.lines()[2:] == (rating, tally)
    ui.type_into(ui.scene.painter, "Ben")
    assert ui.scene.studies.lines()[2:] == (f"Your rating {FIRST_RATING}", "")


@pytest.mark.parametrize(("kind", "variant"), KINDS)
def test_a_right_answer_is_accepted_and_a_wrong_one_lies_beside_the_best(launch, kind, variant):
    ui = launch()
    scene = open_study(ui, number := number_of(kind, variant))
    study = scene.assignment.study
    assert not {"Hint", "Best arrangement"} & {*ui.words()}
    answer(ui, next_best(study))
    shown = scene.sheet.answer()
    assert [side.painting.points for side in shown.sides] == [
        study.points - study.lead,
        study.points,
    ]
    assert shown.heading == f"You could have earned {study.lead} more points" and not shown.good
    assert shown.foot.endswith("This study will come back")
    assert (
        scene.snapshot.points == study.points
        and scene.exercise.state.player == study.game.state.player
    )

    answer(ui, open_study(ui, number).assignment.study.answers[-1])
    assert ui.scene.sheet.answer()[:2] == (
        f"Solved: nothing earns more than {study.points} points",
        True,
    )
    assert ui.scene.sheet.answer().foot == ""  # A second answer is not rated.


def test_a_move_of_the_other_kind_is_no_answer_and_giving_up_is_a_failure(launch):
    ui = launch()
    wanted = (number for number, own in studies.installed().items() if own.kind == "take")
    number = next(
        n
        for n in wanted
        if studies.installed()[n].moves.isdigit() and len(studies.installed()[n].moves) == 4
    )
    scene = open_study(ui, number)
    ui.lay(0, 1, 2)
    ui.click(scene.parts.easel_buttons.finish)
    assert (ui.notice, scene.sheet.isVisible()) == (
        "Answer by taking a card from the market.",
        False,
    )
    ui.click(layout.hand_slot(3), RIGHT)
    assert isinstance(ui.scene, CardCloseUp)
    ui.key(Key.Key_Escape)
    ui.click(scene.give_up)
    ui.keys("12")
    ui.click(layout.layer_slot(1))
    assert scene.exercise.draft.full
    assert ui.scene is scene and len(scene.sheet.answer().sides) == 1
    ui.click(scene.back)
    assert ui.scene.studies.lines()[3] == "0 of 1 solved · 1 will come back"


def test_studies_can_be_done_with_the_keyboard_alone_and_for_one_scoring_card(launch):
    ui = launch()
    ui.click(open_practice(ui).card)
    ui.key(Key.Key_Escape)  # It only folds the list.
    choose(ui, ui.scene.card, "Hierarchy")
    ui.click(ui.scene.start)
    for _ in range(3):
        scene = ui.scene
        assert studies.installed()[scene.assignment.id].listing.card == "hierarchy"
        while ui.scene.focus.stop is None or ui.scene.focus.stop.item is not scene.give_up:
            ui.key(Key.Key_Tab)
        ui.key(Key.Key_Return)
        assert scene.focus.stop.item is scene.sheet.next
        ui.key(Key.Key_Return)
        assert ui.scene is not scene


def test_the_keys_choose_a_scoring_card_and_escape_only_folds_the_list(launch):
    ui = launch()
    home = open_practice(ui)
    ui.click(home.card)
    for key in (Key.Key_End, Key.Key_Up, Key.Key_Return):
        ui.key(key)
    assert home.trainer.card == home.card.options[-2]
    for key in (Key.Key_Return, Key.Key_Up, Key.Key_Escape):
        ui.key(key)
    assert (ui.scene, home.focus.modal_item()) == (home, None)
    assert home.trainer.card == home.card.options[-2]


def test_a_stack_that_was_missed_in_a_game_comes_back_as_a_study_once(launch):
    game = play_randomly(new_game(3), seed=4)
    missed = [
        n for n, own, best in review.paintings(game, 1) if best and best.points >= own.points + 2
    ]
    ui = launch()
    record(ui, game)
    for _ in range(2):
        home = open_practice(ui, "Ben")
        until(lambda home=home: len(home.trainer.record.returning) == len(missed) > 0)
    assert home.studies.lines()[3] == f"{len(missed)} from your games to solve"
    ui.click(home.start)
    assert all(isinstance(solve(ui), int) for _ in range(2))
    assert ui.scene.exercise.state.player == game.steps[missed[0]].before.player
    assert solve(ui) == MissedStack("game-0", missed[0])
    ui.key(Key.Key_Escape)
    assert len(home.trainer.record.returning) == len(missed) - 1


def test_practice_leads_to_the_last_games_review_and_to_the_advice(launch):
    ui = launch()
    assert not open_practice(ui).review.button.available
    record(ui, best_played(), last := best_played(1, vincent=True))
    home, titles = open_practice(ui), []
    with answering(
        ui.window, lambda manual: (titles.append(manual.text.toPlainText()), manual.reject())
    ):
        ui.click(home.habits.button)
    assert titles[0].strip().startswith("Playing well") and "Fill your hand" in titles[0]
    ui.click(home.tutorial)
    assert ui.coach.task.heading()
    ui.click(open_practice(ui).review.button)
    assert isinstance(ui.scene, ReportScene) and ui.scene.review.game.moves == last.moves


def test_the_review_leads_back_to_the_practice_of_whoever_opened_it(launch):
    ui = launch()
    record(ui, best_played())
    ui.type_into(open_practice(ui).painter, "Ben")
    for leave in (lambda: ui.click(ui.scene.back), lambda: ui.key(Key.Key_Escape)):
        ui.click(ui.scene.review.button)
        assert isinstance(ui.scene, ReportScene) and ui.scene.seat == 1
        leave()
        assert isinstance(ui.scene, PracticeScene) and ui.scene.painter.name == "Ben"
    ui.key(Key.Key_Escape)
    assert isinstance(ui.scene, TitleScene)


def test_a_game_on_the_table_waits_while_somebody_practises(launch):
    ui = launch(game := take(new_game(), 1))
    ui.key(Key.Key_U, CTRL)
    ui.click(ui.scene.start)
    solve(ui)
    ui.key(Key.Key_Z, CTRL)
    ui.key(Key.Key_Escape)
    assert isinstance(ui.scene, PracticeScene)
    ui.key(Key.Key_Escape)
    assert ui.scene is ui.table and ui.match.game == game


def test_random_input_answers_each_study_at_most_once(launch):
    ui, chance = launch(speed=20), random.Random(1)
    home, answered = open_practice(ui), []
    for _ in range(500):
        if ui.scene is home:
            ui.click(home.start)
        scene, stops = ui.scene, ui.scene.focus.stops()
        if isinstance(scene, StudyScene) and not scene.findChild(QObject, "followed"):
            QObject(scene, objectName="followed")
            answered.append(answers := [])
            for signal in (scene.exercise.answered, scene.give_up.triggered):
                signal.connect(lambda *_, answers=answers: answers.append(1))
        give_up = scene.give_up.rect if isinstance(scene, StudyScene) else NEXT
        places = [*PLACES, *(stop.rect for stop in stops), *[NEXT, give_up] * 3]
        match chance.randrange(4):
            case 0:
                ui.key(chance.choice(KEYS))
            case 1:
                ui.drag(*chance.sample(places, 2))
            case _:
                chance.choice([ui.click, ui.click, ui.double_click])(chance.choice(places))
        if not isinstance(ui.scene, StudyScene | CloseUp):
            home = open_practice(ui)
    assert max(map(len, answered)) == 1
    assert open_practice(ui).trainer.record.answers == sum(map(len, answered)) > 5
