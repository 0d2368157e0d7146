from functools import cache

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from kunstwerk_qt.network import links
from kunstwerk_qt.ui.art import pictures, theme
from kunstwerk_qt.ui.remote import addresses, photo_door
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.application import configure
from kunstwerk_qt.ui.shell.window import MainWindow
from kunstwerk_qt.wording.with_qt.translators import Translators

pytest.register_assert_rewrite("tests.ui.driver", "tests.ui.whole_game", "tests.ui.guest_driver")
from tests.ui.driver import Driver, breathe  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    configure(qapp)
    # The game keeps few pictures, to save memory. Here that would mean decoding them for each test.
    QPixmapCache.setCacheLimit(256 * 1024)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "_decode", cache(pictures._decode))
        yield


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Keeps every table that a test hosts off the real network, and off the usual port."""
    monkeypatch.setattr(addresses, "of_this_computer", lambda: addresses.ranked([]))
    monkeypatch.setattr(links, "DEFAULT_PORT", 0)
    monkeypatch.setattr(photo_door, "PORT", 0)


@pytest.fixture
def paths(tmp_path):
    return UserPaths(tmp_path, tmp_path)


@pytest.fixture
def launch(qtbot, paths):
    """Opens a window, with a game if one is given. By default it has no animation, and does not
    ask before an undo or a hint."""
    drivers = []

    def launch(game=None, language="en", speed=0, size=(1280, 680), asks=False, home=None):
        window = MainWindow(UserPaths(home, home) if home else paths, language)
        if not asks and window.menus.settings.ask_before_unranked.isChecked():
            window.menus.settings.ask_before_unranked.trigger()
        if speed is not None:
            window.view.set_speed(speed)
        drivers.append(ui := Driver(window))
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
            if game:  # As with a file on the command line, the title screen is never painted.
                ui.begin(game)
        breathe()
        return ui

    yield launch
    for ui in drivers:
        if isValid(ui.window):
            ui.shut_down()
    breathe()
    QLocale.setDefault(QLocale.c())
    theme.set_lettering(theme.Lettering())


@pytest.fixture(params=["de", "en"])
def language(request, qapp):
    translators = Translators()
    translators.switch_to(request.param)
    yield request.param
    translators.deleteLater()
    breathe()
    QLocale.setDefault(QLocale.c())
