"""A profile that is renamed or deleted, as seen from this window and from others."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.finale.results import ResultsScene
from tests.server.serving import ANNA, CEM
from tests.storage.records_driver import Records
from tests.support import best_played, new_game
from tests.ui.driver import CTRL, answering, breathe, pressing, until
from tests.ui.guest_driver import join, move
from tests.ui.progress_driver import open_career


@pytest.fixture
def records(paths):
    paths.settings.write_text('{"names": ["Anna", "Ben"], "colours": ["gold", null]}')
    with closing(Records(paths.records)) as records:
        records.record(best_played())
        yield records


def profile_page(ui):
    ui.key(Qt.Key.Key_G, CTRL)
    ui.click(ui.scene.tabs[ui.scene.records])
    return ui.scene.records.profile


def rename_anna(ui, name="Anne"):
    def type_name(dialog):
        QTest.keyClicks(dialog.findChild(QLineEdit), name)
        dialog.accept()

    with answering(ui.window, type_name):
        ui.click(profile_page(ui).rename)


def delete_anna(ui):
    with answering(ui.window, pressing("Delete")):
        ui.click(profile_page(ui).delete)


@pytest.mark.parametrize("screen", ["title", "new game", "career", "table"])
def test_another_window_plays_on_under_the_new_name(launch, records, screen):
    other = launch(new_game(seed=5) if screen == "table" else None)
    if screen == "title":
        until(lambda: other.scene.next_step)
    start = {"new game": lambda: other.set_up().start, "career": lambda: open_career(other).play}
    button = start[screen]() if screen in start else None
    rename_anna(launch())
    until(lambda: other.window.controller._preferences.values.names[0] == "Anne")
    other.window.activateWindow()
    breathe()
    if screen != "table":
        other.click(button or other.set_up().start)
    other.model.play(Take(0))
    assert records.read(profiles.names) == ["Anne", "Ben"]


def test_histories_and_unfinished_games_follow_a_rename(launch, records):
    ui = launch(new_game(seed=5))
    ui.model.play(Take(0))
    ui.close_game()
    rename_anna(ui)
    ui.key(Qt.Key.Key_Escape)
    assert [row.game.name() for row in ui.scene.rows] == ["Anne and Ben"]
    assert records.history("Ben")[0].opponents == ("Anne",)


@pytest.mark.parametrize("name", ["Anne", "Cem"])
def test_a_table_that_waits_for_its_guests_follows_a_rename(launch, records, server, name):
    table = server.open(ANNA, {})
    (ui := join(launch(), table.link(0))).close_game()
    rename_anna(ui, name)
    ui.key(Qt.Key.Key_Escape)
    table.sit_down("Cem")
    table.play()
    ui.click(ui.scene.rows[0])
    until(lambda: isinstance(ui.scene, ResultsScene))
    assert set(records.read(profiles.names)) == {name, "Ben"}
    assert len(records.history(name)) == 2


def test_a_rematch_at_a_hosted_table_follows_a_rename(launch, records, server):
    table = server.open(CEM, ANNA).play()
    ui = join(launch(), table.link(1))
    until(lambda: isinstance(ui.scene, ResultsScene))
    rename_anna(ui)
    ui.key(Qt.Key.Key_Escape)
    ui.click(ui.scene.buttons[-1])
    until(lambda: ui.match and not ui.state.over)
    move(ui)
    assert records.read(profiles.names) == ["Anne", "Ben"]
    seated = records.read(lambda db: profiles.names_by_seat(db, ui.match.saved().identity))
    assert seated == {0: "Anne"}


def test_a_deleted_name_is_gone_from_histories_and_from_continue(launch, records):
    ui = launch()
    for game in (new_game(1, 6, vincent=True), new_game(seed=5), new_game(1, 7, vincent=True)):
        ui.begin(game)
        ui.model.play(Take(0))
    delete_anna(ui)
    assert "Against Guest" in " ".join(ui.words())
    ui.key(Qt.Key.Key_Escape)
    assert [row.game.name() for row in ui.scene.rows] == ["Guest and Ben"]
    ui.click(ui.scene.go_on)
    ui.model.play(Take(0))
    assert ui.state.setup.names == ("Guest", "Ben")
    assert records.read(profiles.names) == ["Ben"]
    profile_page(ui)
    ui.click(ui.scene.records.open_game)
    assert ui.state.over and ui.state.setup.names == ("Guest", "Ben")
