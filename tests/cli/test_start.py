"""The window's start in a process of its own, on systems that are not in order."""

import os
import re
import subprocess
import sys
from configparser import ConfigParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from kunstwerk_qt import APP_ID
from kunstwerk_qt.cli import qt_check
from kunstwerk_qt.cli.main import main
from kunstwerk_qt.storage.game_file import load, save
from kunstwerk_qt.storage.saved_game import SavedGame
from tests.support import GAMES, ROOT, in_own_process, new_game, take

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is about Linux")

# The real command, which makes a move in place of its event loop.
ONE_MOVE = """
import sys
from PySide6.QtWidgets import QApplication
from kunstwerk_qt.cli.main import main
from kunstwerk_qt.rules.moves import Take

def play():
    (window,) = (w for w in QApplication.topLevelWidgets() if w.inherits("QMainWindow"))
    if window.document.match:
        window.document.match.model.play(Take(0))
        window.document.save()
    print(*sys.modules)
    return int(not window.close())

QApplication.exec = staticmethod(play)
sys.exit(main())
"""
LDD = """#!/bin/sh
echo "\tlibxcb-cursor.so.0 => not found"
echo "\tlibc.so.6 => /lib/libc.so.6 (0x00007f0000000000)"
echo "\tlibxcb-icccm.so.4 => not found"
echo "\tlibxcb-cursor.so.0 => not found"
"""


def start(*arguments, **variables):
    command = [sys.executable, "-c", ONE_MOVE, *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, timeout=60)


@on_linux
def test_without_a_display_the_user_gets_a_sentence():
    result = in_own_process(DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    assert result.returncode == 1
    assert result.stderr.startswith("kunstwerk: There is no display")


@on_linux
def test_a_platform_that_does_not_start_gives_a_sentence_and_no_abort():
    result = in_own_process(QT_QPA_PLATFORM="none-such", DISPLAY=None, WAYLAND_DISPLAY=None)
    advice = "start the game from a desktop, or check QT_QPA_PLATFORM=none-such"
    assert (result.returncode, result.stderr) == (
        1,
        f"kunstwerk: No window can be opened: {advice}.\n",
    )


@pytest.mark.parametrize(
    ("ldd", "named"),
    [
        (None, "libxcb-cursor.so.0 (libxcb-cursor0)"),
        (LDD, "libxcb-cursor.so.0 (libxcb-cursor0), libxcb-icccm.so.4 (libxcb-icccm4)"),
    ],
)
@on_linux
def test_the_missing_libraries_are_named(monkeypatch, tmp_path, ldd, named):
    def load_library(path):
        raise OSError("libxcb-cursor.so.0: cannot open shared object file")

    monkeypatch.setattr(qt_check.ctypes, "CDLL", load_library)
    monkeypatch.setenv("PATH", str(tmp_path))
    if ldd:
        (tmp_path / "ldd").write_text(ldd)
        (tmp_path / "ldd").chmod(0o755)
    sentence = f"Qt lacks these system libraries (Debian’s package in brackets): {named}."
    assert qt_check.missing_for_qt(window=True) == sentence
    assert qt_check.missing_for_qt(window=True, language="de").startswith("Qt fehlen ")


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({}, True),
        ({"QT_QPA_PLATFORM": "wayland", "DISPLAY": ":0"}, True),
        ({"DISPLAY": ":0"}, False),  # Qt goes on to Wayland's X server.
    ],
)
@on_linux
def test_a_missing_wayland_library_is_named_as_such(monkeypatch, tmp_path, variables, named):
    def load_library(path):
        if "wayland" in Path(path).name:
            raise OSError("libwayland-cursor.so.0: cannot open shared object file")

    monkeypatch.setattr(qt_check.ctypes, "CDLL", load_library)
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path), "WAYLAND_DISPLAY": "w"} | variables)
    sentence = (
        "For Wayland, Qt lacks these system libraries (Debian’s package in brackets):"
        " libwayland-cursor.so.0 (libwayland-cursor0)."
    )
    assert qt_check.missing_for_qt(window=True) == (sentence if named else None)


def test_the_packages_are_those_that_the_scripts_install():
    script = (ROOT / "tools" / "environment" / "prepare.sh").read_text()
    packages = dict(re.findall(r"(lib[\w.-]+\.so\.\d+):([\w.-]+)", script))
    assert len(packages) > 15
    assert {library: qt_check.debian_package(library) for library in packages} == packages


@pytest.mark.parametrize(
    ("arguments", "variables", "start"),
    [
        ([], {"LANG": "de_AT.UTF-8"}, "Es gibt keinen Bildschirm"),
        ([], {"LANG": "de_DE.UTF-8", "LC_ALL": "C.UTF-8"}, "There is no display"),
        ([], {"LANGUAGE": "fr:de", "QT_QPA_PLATFORM": "none-such"}, "Es lässt sich kein Fenster"),
        (["--lang", "de"], {}, "Es gibt keinen Bildschirm"),
    ],
)
@on_linux
def test_the_messages_follow_the_systems_language(arguments, variables, start):
    unset = [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "QT_QPA_PLATFORM",
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "LANG",
    ]
    result = in_own_process(*arguments, **dict.fromkeys(unset) | variables)
    assert result.stderr.startswith(f"kunstwerk: {start}")


@on_linux
def test_an_ascii_locale_works_in_a_folder_with_umlauts(tmp_path):
    home = tmp_path / "Jörg Müller"
    home.mkdir()
    save(home / "Zoë.json", SavedGame(take(new_game(), 1)))
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    result = start(
        home / "Zoë.json", XDG_CONFIG_HOME=str(home), XDG_DATA_HOME=str(home), **ascii_only
    )
    assert result.returncode == 0, result.stderr
    assert [path.name for path in tmp_path.iterdir() if "ller" in path.name] == [home.name]
    for file in (home / "Zoë.json", next(home.glob("kunstwerk/autosaves/*.json"))):
        assert len(load(file).game.steps) == 2
    assert {"settings.json", "records.sqlite3"} <= {path.name for path in home.glob("kunstwerk/*")}


@on_linux
def test_with_no_font_it_says_so_rather_than_drawing_boxes(tmp_path):
    (settings := tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    export = "export", GAMES / "five-players.json", "--out", tmp_path / "out"
    for result in (
        start(FONTCONFIG_FILE=str(settings)),
        start(*export, FONTCONFIG_FILE=str(settings)),
    ):
        assert (result.returncode, b"There is no font" in result.stderr) == (1, True)


def test_the_title_screen_loads_neither_the_table_nor_numpy():
    modules = start().stdout.decode().split()
    assert "kunstwerk_qt.ui.screens.title" in modules
    assert not {"kunstwerk_qt.ui.table", "kunstwerk_qt.ui.studio", "numpy"} & {*modules}
    assert not {"kunstwerk_qt.cli.simulate", "bs4", "pydantic"} & {*modules}
    assert not {"kunstwerk_qt.network", "PySide6.QtNetwork", "aiohttp", "segno"} & {*modules}


def test_loading_pyside_leaves_the_import_statement_as_it_was():
    program = (
        "from kunstwerk_qt.cli.qt_check import load_pyside; load_pyside();"
        "import PySide6.QtWidgets; print(__import__.__name__)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "__import__\n"


@on_linux
def test_the_desktop_files_are_installed_and_removed(capsys, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/opt/Jörg's $5 100%/python")
    assert main(["install-desktop"]) == 0
    entry, metainfo, mime, icon = map(Path, capsys.readouterr().out.splitlines())
    assert entry.is_relative_to(os.environ["XDG_DATA_HOME"])
    parser = ConfigParser(interpolation=None)
    parser.read(entry, "utf-8")
    fields = parser["Desktop Entry"]
    assert fields["Exec"] == r""""/opt/Jörg's \\$5 100%%/python" -P -m kunstwerk_qt %f"""
    assert fields["Icon"] == icon.stem == APP_ID
    assert icon.read_bytes().startswith(b"\x89PNG")
    assert ElementTree.parse(metainfo).findtext("launchable") == entry.name
    assert fields["MimeType"] == f"{ElementTree.parse(mime).getroot()[0].get('type')};"
    assert main(["install-desktop", "--remove"]) == 0
    assert not any(path.exists() for path in (entry, metainfo, mime, icon))
