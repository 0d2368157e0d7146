"""Files that another program has open. On Windows that is real; elsewhere it is acted."""

import errno
import sys
from pathlib import Path

import pytest

from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "game.json").write_bytes(b"earlier")
    return path


@pytest.fixture
def scanner(path, monkeypatch):
    """Stands in for a virus scanner, which reads the file for a number of our pauses."""

    def refusing(action):
        def act(*paths):
            if path in paths and not file.closed:
                raise PermissionError(errno.EACCES, "Access is denied", str(path))
            return action(*paths)

        return act

    def read_for(pauses):
        def pause(seconds):
            waited.append(seconds)
            if len(waited) == pauses:
                file.close()

        waited = []
        monkeypatch.setattr(disk.time, "sleep", pause)
        return waited

    if sys.platform != "win32":
        monkeypatch.setattr(disk, "READERS_HOLD_FILES", True)
        for name in ("replace", "unlink"):
            monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))
    with path.open("rb") as file:
        yield read_for


def test_saving_waits_for_a_reader(path, scanner):
    waited = scanner(3)
    disk.write_atomically(path, b"later")
    assert (path.read_bytes(), len(waited)) == (b"later", 3)


def test_so_does_deleting(path, scanner):
    scanner(3)
    disk.discard(path)
    assert not path.exists()


def test_a_reader_that_stays_is_named_and_nothing_is_lost(path, scanner):
    waited = scanner(None)
    with pytest.raises(FileError, match="Another program is using this file"):
        disk.write_atomically(path, b"later")
    assert 1 <= sum(waited) <= 2
    assert [(file, file.read_bytes()) for file in path.parent.iterdir()] == [(path, b"earlier")]


@pytest.mark.parametrize(
    "action",
    [lambda path: disk.read_at_most(path, 1), lambda path: disk.write_atomically(path, b"")],
    ids=["read", "write"],
)
def test_a_folder_is_called_a_folder(tmp_path, action):
    (folder := tmp_path / "folder").mkdir()
    with pytest.raises(FileError, match="This is a folder"):
        action(folder)
    assert list(tmp_path.iterdir()) == [folder]


def test_a_name_that_the_system_forbids_is_named_as_such(tmp_path):
    with pytest.raises(FileError, match="does not allow such a file name"):
        disk.write_atomically(tmp_path / ("why?" if sys.platform == "win32" else "x" * 300), b"")
