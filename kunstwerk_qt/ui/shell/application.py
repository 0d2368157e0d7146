"""Starts Qt and opens the window."""

import gc
import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QColor, QIcon, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QToolTip

from kunstwerk_qt import APP_ID, __version__
from kunstwerk_qt.message import Message
from kunstwerk_qt.ui.art import pictures, theme
from kunstwerk_qt.ui.art.pictures import ART
from kunstwerk_qt.ui.art.pieces import CLOTH
from kunstwerk_qt.ui.screens.title_painting import title_painting
from kunstwerk_qt.ui.services.paths import UserPaths
from kunstwerk_qt.ui.shell.file_open_events import Application
from kunstwerk_qt.ui.shell.garbage import collect_garbage_between_events
from kunstwerk_qt.ui.shell.held_keys import HeldKeys
from kunstwerk_qt.wording import startup

# Scaled pictures and cached items share the pixmap cache. Qt's default would not hold one table.
PIXMAP_CACHE_SCREENS, LEAST_PIXMAP_CACHE_KB = 7, 56 * 1024


def run_window(file: Path | None, language: str | None) -> int:
    """Runs the game until its window closes, and returns the exit code."""
    application = _start_qt(language)
    configure(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The title screen's pictures are decoded while the window's modules load.
    shown = title_painting()
    pictures.prepare([CLOTH, f"backgrounds/{shown.background}"])
    pictures.prepare(pictures.motif_picture(card.id) for card in shown.stack)
    from kunstwerk_qt.ui.shell.crash_handler import CrashHandler
    from kunstwerk_qt.ui.shell.window import MainWindow

    paths = UserPaths.of_user()
    window = MainWindow(paths, language)
    sys.excepthook = CrashHandler(paths.error_log, window.document.autosave_now, window).handle
    window.show_as_remembered()
    window.sound.start()
    if file:
        window.controller.open(file)
    gc.freeze()
    return application.exec()


def configure(application: QApplication) -> None:
    # Waking threads to blend a small area takes longer than blending it.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    application.setApplicationName("Kunstwerk")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    application.setWindowIcon(QIcon(str(ART / "table" / "icon.webp")))
    application.setStyle("Fusion")
    application.setPalette(_paper_palette())
    QToolTip.setPalette(_paper_palette())
    collect_garbage_between_events()
    HeldKeys(application)
    _size_pixmap_cache()
    application.screenAdded.connect(_size_pixmap_cache)


def _size_pixmap_cache() -> None:
    sizes = (screen.size() * screen.devicePixelRatio() for screen in QApplication.screens())
    kilobytes = max((size.width() * size.height() * 4 // 1024 for size in sizes), default=0)
    QPixmapCache.setCacheLimit(max(LEAST_PIXMAP_CACHE_KB, PIXMAP_CACHE_SCREENS * kilobytes))


def _start_qt(language: str | None) -> Application:
    """Creates the application, or exits with a message if there is no screen or no font.

    Qt aborts if it can reach no screen, but first it passes its last words to the handler.
    """

    def hear(kind: QtMsgType, context: QMessageLogContext, words: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            names = ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
            settings = ", ".join(f"{n}={os.environ[n]}" for n in names if n in os.environ)
            _give_up(Message(startup.NO_WINDOW, {"settings": settings or "DISPLAY"}), language)

    qInstallMessageHandler(hear)
    # macOS also passes the arguments as opened files, and Qt drops those that it knows of.
    application = Application(["kunstwerk", *(sys.argv if sys.platform == "darwin" else ())])
    qInstallMessageHandler(None)
    if not theme.can_write():
        _give_up(Message(startup.NO_FONT), language)
    return application


def _give_up(why: Message, language: str | None) -> NoReturn:
    startup.tell(startup.worded(why, language))
    os._exit(1)


def _paper_palette() -> QPalette:
    """Returns a palette that makes dialogs match the table, on a light or a dark desktop."""
    role = QPalette.ColorRole
    palette = QPalette(theme.PAPER, theme.PAPER)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.INK),
        ((role.Base, role.ToolTipBase), QColor("#fffdf6")),
        ((role.PlaceholderText,), QColor("#6c6688")),
        ((role.Highlight, role.Accent, role.Link, role.LinkVisited), theme.PLUM),
        ((role.HighlightedText,), theme.CREAM),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#6c6688"))
    return palette
