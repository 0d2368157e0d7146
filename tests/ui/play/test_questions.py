import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.progress.aids import Aid
from kunstwerk_qt.storage.game_file import save
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.with_qt.translators import Translators
from tests.scripted_games import painted
from tests.support import best_played, new_game, take
from tests.ui.driver import CTRL, LEFT, answering, breathe, pressing, until

Key = Qt.Key


def alone(rounds, seed=1):
    return best_played(1, seed, vincent=True).up_to(2 * rounds)


def undo(ui):
    ui.key(Key.Key_Z, CTRL)


AIDS = {
    "undo": (undo, "Undo the move", Aid.UNDO),
    "hint button": (lambda ui: ui.click(layout.HINT), "Show the hint", Aid.HINT),
    "hint key": (lambda ui: ui.key(Key.Key_T, CTRL), "Show the hint", Aid.HINT),
}


@pytest.mark.parametrize("name", AIDS)
def test_the_first_aid_of_a_game_asks_and_enter_declines(launch, name):
    (use, label, aid), texts = AIDS[name], []
    ui = launch(game := alone(3), asks=True)
    with answering(ui.window, lambda box: QTest.keyClick(box, Key.Key_Return)):
        use(ui)
    assert (ui.match.game, ui.match.status.aids, ui.engine.busy) == (game, set(), False)
    with answering(ui.window, pressing(label, texts)):
        use(ui)
    until(lambda: ui.match.status.aids == {aid})
    assert texts[0].endswith("This game then sets no best score.")
    with answering(ui.window):
        undo(ui)
    assert Aid.UNDO in ui.match.status.aids


@pytest.mark.parametrize(("name", "marked"), [("undo", 0), ("hint button", 1)])
def test_in_company_nothing_is_asked_and_only_one_player_is_marked(launch, name, marked):
    use, _, aid = AIDS[name]
    ui = launch(take(new_game(3), 0), asks=True)
    with answering(ui.window):
        use(ui)
    until(lambda: ui.match.status.aids_of(marked))
    assert ui.match.saved().own_aids == {(marked, aid)}
    assert not ui.match.status.aids


def test_a_free_undo_does_not_ask(launch):
    ui = launch(painted().up_to(4), asks=True)
    with answering(ui.window):
        undo(ui)
    assert (len(ui.match.game.steps), ui.match.status.aids) == (3, set())


def test_dont_ask_again_is_remembered_and_can_be_taken_back(launch):
    def never_again(box):
        QTest.keyClick(box.checkBox(), Key.Key_Space)
        pressing("Undo the move")(box)

    ui = launch(alone(1), asks=True)
    with answering(ui.window, never_again):
        undo(ui)
    assert not ui.window.menus.settings.ask_before_unranked.isChecked()
    ui = launch(alone(1, seed=2), asks=True)
    with answering(ui.window):
        undo(ui)
    settings = ui.window.menus.settings
    ui.menu(settings.menu, settings.ask_before_unranked)
    ui.begin(alone(1, seed=3))
    with answering(ui.window, pressing(QMessageBox.StandardButton.Cancel)):
        undo(ui)


def test_the_played_on_question_has_its_own_labels_right_after_the_start(launch, tmp_path):
    save(path := tmp_path / "game.json", SavedGame(take(new_game(), 0)))
    ui = launch()
    ui.drop_file(path)
    ui.drag(layout.market_slot(0), layout.HAND)
    ui.key(Key.Key_Q, CTRL)
    ui = launch(language="de")
    ui.window.menus.settings.languages["de"].trigger()  # Its event is still on the way.
    with answering(ui.window, pressing("Bei Zug 3 weiterspielen")):
        ui.window.document.open(path)
    assert (len(ui.match.game.steps), ui.match.status.aids) == (2, set())


def test_a_question_keeps_its_labels_through_a_change_of_language(launch):
    def switch_and_delete(box):
        Translators(box).switch_to("en")
        breathe()
        assert sorted(button.text() for button in box.buttons()) == ["Cancel", "Delete"]
        QTest.mouseClick(next(b for b in box.buttons() if b.text() == "Delete"), LEFT)

    ui = launch()
    with answering(ui.window, switch_and_delete):
        assert common.confirm_deletion(ui.window, "?")
