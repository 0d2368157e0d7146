import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.storage.game_file import SavedGame
from kunstwerk_qt.ui.application import configure
from kunstwerk_qt.ui.language import Translators
from kunstwerk_qt.ui.preferences import Preferences
from kunstwerk_qt.ui.window import MainWindow

pytest.register_assert_rewrite("tests.ui.driver")
from tests.ui.driver import Driver, breathe  # noqa: E402


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    configure(qapp)


@pytest.fixture
def launch(qtbot, tmp_path):
    """Opens a window, with a game if one is given, and without animation unless asked."""
    windows = []

    def launch(game=None, language="en", speed=0, size=(1280, 680)):
        window = MainWindow(
            Preferences(tmp_path / "settings.json"), tmp_path / "records.sqlite3", language, speed
        )
        windows.append(window)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        if game:
            window.document.begin(SavedGame(game) if isinstance(game, Game) else game)
        breathe()
        return Driver(window)

    yield launch
    for window in windows:
        window.thinker.stop()
        window.hide()
        window.deleteLater()
    breathe()
    QLocale.setDefault(QLocale.c())


@pytest.fixture(params=["de", "en"])
def language(request, qapp):
    translators = Translators()
    translators.switch_to(request.param)
    yield request.param
    translators.deleteLater()
    breathe()
    QLocale.setDefault(QLocale.c())
