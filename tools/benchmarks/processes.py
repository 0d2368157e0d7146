"""Starts a bare window or the real game in a process of its own, as an installed one would run."""

import os
import subprocess
import sys
from pathlib import Path

# Replaces the event loop: it waits until the window is painted, runs WORK, and leaves at once.
_HARNESS = """
import os
from PySide6.QtWidgets import QApplication, QLabel, QMainWindow

def until_painted(*_):
    (window,) = (w for w in QApplication.topLevelWidgets() if w.inherits("QMainWindow"))
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    for _ in range(3):
        QApplication.processEvents()
    {work}
    os._exit(0)

QApplication.exec = until_painted
"""
BARE = """
application, window = QApplication([]), QMainWindow()
window.setCentralWidget(QLabel("Kunstwerk"))
window.resize(window.screen().availableSize() * 0.85)
window.show()
application.exec()
"""
GAME = "from kunstwerk_qt.cli.main import main; raise SystemExit(main([]))"
# The harness is the first to import Qt, so it has to load it as the command would.
_BEFORE_QT = {BARE: "", GAME: "from kunstwerk_qt.cli.qt_check import load_pyside; load_pyside()"}


def launch(program: str, home: Path, work: str = "pass") -> str:
    """Returns what it prints. Its bytecode is cached, as pip would have done."""
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    environment |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(home))
    environment["PYTHONPYCACHEPREFIX"] = str(home.parent / "bytecode")
    command = [sys.executable, "-c", _BEFORE_QT[program] + _HARNESS.format(work=work) + program]
    return subprocess.run(
        command, env=environment, check=True, capture_output=True, text=True, timeout=1800
    ).stdout
