"""Handles errors that nobody has foreseen."""

import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from kunstwerk_qt.storage import error_log
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.ui.dialogs import common
from kunstwerk_qt.wording.language import translate


class CrashHandler(QObject):
    """On an uncaught error, saves the game, describes the error in a file, and says where."""

    _happened = Signal(str)

    def __init__(self, log: Path, keep_safe: Callable[[], bool], window: QWidget) -> None:
        """`keep_safe` saves the open game, and says whether there is one and it is safe."""
        super().__init__(window)
        self._log, self._keep_safe, self._window = log, keep_safe, window
        self._seen: set[object] = set()
        # Queued, as the error may have come up in the middle of painting.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def handle(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serves as `sys.excepthook`. An error that repeats, as in every frame, is told once."""
        try:
            safe = self._keep_safe()
        except Exception:  # Whatever is broken may be in the way of saving too.
            safe = False
        place = kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:]
        if place in self._seen:
            return
        self._seen.add(place)
        lines = [translate("Accident", "Kunstwerk has run into an unexpected error.")]
        if safe:
            lines.append(
                translate("Accident", "Your game is saved. If the table misbehaves, restart.")
            )
        try:
            error_log.append(self._log, error)
            where = translate("Accident", "For a bug report, the details are in:")
            lines.append(f"{where}\n{self._log}")
        except FileError:
            lines.append("".join(traceback.format_exception_only(error)).strip())
        self._happened.emit("\n\n".join(lines))

    def _tell(self, words: str) -> None:
        common.warn(QApplication.activeModalWidget() or self._window, words)
