"""A daily puzzle or a stage that has been begun is continued, and never dealt again unasked."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.progress.aids import Aid, Stake
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.played import proof
from tests.storage.records_driver import Records
from tests.support import new_game
from tests.ui.driver import CTRL, answering, pressing, until
from tests.ui.progress_driver import open_calendar, open_career

Answer = QMessageBox.StandardButton
either_screen = pytest.mark.parametrize("visit", [open_calendar, open_career])


@pytest.fixture(autouse=True)
def anna(paths):
    paths.settings.write_text('{"last_painter": "Anna"}')


def begin(ui, visit):
    """Takes one card, and returns the game's id."""
    ui.click(visit(ui).play)
    ui.keys("1")
    ui.key(Qt.Key.Key_Return)
    assert ui.match.game.moves[0] == Take(0)
    return ui.match.saved().identity


def assert_goes_on(ui, visit, identity):
    screen = visit(ui)
    assert screen.play.label() == "Continue"
    ui.click(screen.play)
    assert (ui.match.saved().identity, ui.match.status.aids) == (identity, set())


@either_screen
@pytest.mark.parametrize("closed", [True, False])
def test_after_a_rename(launch, paths, visit, closed):
    identity = begin(ui := launch(), visit)
    if closed:
        ui.close_game()
    with closing(Records(paths.records)) as records:
        records.write(lambda db: profiles.rename(db, "Anna", "Anne"))
    until(lambda: "Anne" in paths.settings.read_text())
    assert_goes_on(ui, visit, identity)


@either_screen
def test_a_new_profile_of_the_old_name_gets_a_deal_of_its_own(launch, paths, visit):
    identity = begin(ui := launch(), visit)
    ui.close_game()
    with closing(Records(paths.records)) as records:
        records.write(lambda db: profiles.rename(db, "Anna", "Anne"))
    until(lambda: "Anne" in paths.settings.read_text())
    ui.type_into(visit(ui).painter, "Anna")
    ui.click(ui.scene.play)
    assert ui.match.saved().identity != identity and not ui.match.status.aids


@either_screen
def test_after_many_other_games(launch, visit):
    identity = begin(ui := launch(), visit)
    for seed in range(14):
        ui.begin(new_game(seed=seed).play(Take(0)))
    assert_goes_on(ui, visit, identity)


@either_screen
def test_a_second_window_says_where_it_is(launch, paths, visit):
    identity = begin(first := launch(), visit)
    second, texts = launch(), []
    with answering(second.window, pressing(Answer.Ok, texts)):
        second.click(visit(second).play)
    assert (texts, second.model) == (["This game is open in another window."], None)
    first.close_game()
    assert_goes_on(second, visit, identity)


def test_a_move_in_a_copy_marks_only_the_copy(launch):
    identity = begin(ui := launch(), open_calendar)
    ui.begin(SavedGame(Game(ui.state.setup), game_id="copy"))
    ui.model.play(Take(0))
    assert ui.match.status.aids == {Aid.RETRY}
    ui.close_game()
    assert_goes_on(ui, open_calendar, identity)


def test_the_calendar_says_that_a_deleted_attempt_has_cost_the_medal(launch, paths):
    begin(ui := launch(), open_calendar)
    ui.close_game()
    for path in paths.autosaves.glob("*.json"):
        path.unlink()
    open_calendar(ui)
    assert "so it earns no medal" in " ".join(ui.words())


def test_starting_the_stage_in_play_over_asks_and_deletes_the_attempt(launch, paths):
    identity, texts = begin(ui := launch(), open_career), []
    with answering(ui.window, pressing(Answer.Cancel, texts)):
        ui.click(open_career(ui).restart)
    assert "attempt is deleted" in texts[0] and ui.match.saved().identity == identity
    with answering(ui.window, pressing("Start over")):
        ui.click(ui.scene.restart)
    (autosave,) = paths.autosaves.glob("*.json")
    assert identity not in autosave.name and not ui.match.game.steps


def test_a_retry_has_its_stars_at_stake_and_counts_in_the_history(launch):
    ui = launch(SavedGame(proof(1).undo(), aids=frozenset([Aid.RETRY])))
    assert ui.match.status.stake is Stake.STARS
    ui.key(Qt.Key.Key_Y, CTRL)
    ui.key(Qt.Key.Key_G, CTRL)
    ui.click(ui.scene.tabs[ui.scene.records])
    words = " ".join(ui.words())
    assert "Stage 1" in words and "unranked" not in words and "No best scores" not in words
