import json
import shutil
import zipfile
from contextlib import closing
from functools import partial

import pytest
from PySide6.QtWidgets import QMessageBox

from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.rules.moves import Take
from kunstwerk_qt.storage import backup, folders
from kunstwerk_qt.storage.records import profiles
from kunstwerk_qt.ui.services.paths import UserPaths
from tests.storage.records_driver import Records
from tests.support import GAMES, RECORDS, best_played, new_game
from tests.ui.driver import answering, choosing, pressing

Answer = QMessageBox.StandardButton
OWN = ["Anna", "Ben", "Cem", "Dora"]
RELEASED = RECORDS / "backup-v1.kunstwerk-backup"


def restore(ui, file, *answers):
    with answering(ui.window, choosing(file), *answers):
        ui.menu(ui.window.menus.game, ui.window.menus.restore)


def names(paths):
    with closing(Records(paths.records)) as records:
        return records.read(profiles.names)


@pytest.fixture
def here(launch, paths):
    """A computer with records, settings and an unfinished game of its own."""
    paths.settings.write_text('{"animation": "fast", "games_folder": "here"}')
    with closing(Records(paths.records)) as records:
        records.record(best_played(3))
    ui = launch(new_game(4))
    ui.model.play(Take(0))
    return ui


def test_a_backup_holds_all_and_restoring_keeps_what_it_replaces(here, paths, tmp_path):
    ui, texts = here, []
    with answering(ui.window, choosing(tmp_path / "Umzug 29.12")):
        ui.menu(ui.window.menus.game, ui.window.menus.back_up)
    assert ui.notice == "The backup is saved."
    restore(ui, RELEASED, pressing("Restore", texts), pressing(Answer.Ok, texts))
    assert texts[0].startswith("Restore the backup of 29 Dec 2026?\n\nAnna and Ben: 2 games")
    assert texts[1].startswith("Die Sicherung ist wiederhergestellt.")
    assert [row.game.name() for row in ui.scene.rows] == ["Anna und Ben"]
    settings = json.loads(paths.settings.read_text())
    assert (settings["games_folder"], settings.get("animation")) == ("here", None)
    assert names(paths) == ["Anna", "Ben"]

    (kept,) = paths.backups.iterdir()
    made, _ = backup.load(tmp_path / "Umzug 29.12.kunstwerk-backup")
    assert backup.load(kept)[0].games == made.games != {}
    restore(ui, kept, pressing("Wiederherstellen"), pressing(Answer.Ok))
    assert names(paths) == OWN
    ui.click(ui.scene.go_on)
    assert (len(ui.state.players), ui.match.game.moves) == (4, (Take(0),))
    assert json.loads(paths.settings.read_text())["animation"] == "fast"


def test_cancelling_changes_nothing(here, paths):
    restore(here, RELEASED, pressing(Answer.Cancel))
    assert here.model and names(paths) == OWN and not paths.backups.exists()


def test_nothing_is_restored_while_another_window_has_a_game(here, launch, paths):
    texts = []
    restore(launch(), RELEASED, pressing("Restore"), pressing(Answer.Ok, texts))
    assert "other window" in texts[0] and names(paths) == OWN


def test_nothing_is_restored_unless_the_present_state_can_be_kept(here, paths):
    paths.backups.write_text("A file is in the way.")
    texts = []
    restore(here, RELEASED, pressing("Restore"), pressing(Answer.Ok, texts))
    assert texts[0].startswith("Nothing was restored.") and names(paths) == OWN


def repacked(path, **changes):
    with zipfile.ZipFile(RELEASED) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name, content in ({n: old.read(n) for n in old.namelist()} | changes).items():
            if content is not None:
                new.writestr(name, content)


def with_member(name, content):
    return partial(repacked, **{name: content})


BAD = {
    "not a Kunstwerk backup": [
        lambda path: path.write_bytes(b""),
        partial(shutil.copy, GAMES / "last-move.json"),
        with_member("backup.json", None),
        with_member("backup.json", "[]"),
    ],
    "damaged or incomplete": [
        lambda path: path.write_bytes(RELEASED.read_bytes()[:-200]),
        lambda path: path.write_bytes(
            (data := RELEASED.read_bytes())[:900] + bytes(9) + data[909:]
        ),
        with_member("records.sqlite3", None),
        with_member("records.sqlite3", ""),
        with_member("records.sqlite3", (RECORDS / "bit-in-a-date.sqlite3").read_bytes()),
        with_member("settings.json", "[1]"),
    ],
    "newer Kunstwerk": [with_member("backup.json", '{"format":"kunstwerk-backup","version":2}')],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_backup_is_refused_with_its_cause(here, paths, tmp_path, cause):
    for make in BAD[cause]:
        make(file := tmp_path / "bad.kunstwerk-backup")
        texts = []
        restore(here, file, pressing(Answer.Ok, texts))
        assert texts[0].startswith("Nothing was restored.") and cause in texts[0]
    assert here.model and names(paths) == OWN


def test_a_backup_past_the_limit_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(backup, "MOST_BYTES", RELEASED.stat().st_size)
    with pytest.raises(KunstwerkError, match="at most"):
        backup.load(RELEASED)


def test_no_name_in_a_backup_leads_out_of_its_folder(tmp_path):
    strays = ["../a", "autosaves/../../a", "autosaves/..\\a", "/autosaves/a", "autosaves/c:a"]
    repacked(file := tmp_path / "stray", **{f"{name}.kunstwerk.json": "{}" for name in strays})
    assert backup.load(file)[0].games == backup.load(RELEASED)[0].games


def test_the_command_line_finds_the_windows_data_folder(monkeypatch):
    monkeypatch.undo()  # It only compares paths.
    assert folders.user_data() == UserPaths.of_user().data
