"""Makes a process in which this installation runs a part of itself."""

import os
import sys

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment


def new_process(command: list[str], parent: QObject) -> QProcess:
    """Returns a process, not yet started, that finds the same modules as the window does."""
    process = QProcess(parent)
    environment = QProcessEnvironment.systemEnvironment()
    environment.insert("PYTHONPATH", os.pathsep.join(filter(None, sys.path)))
    process.setProcessEnvironment(environment)
    process.setProgram(command[0])
    process.setArguments(command[1:])
    return process


def discard(process: QProcess) -> None:
    """Kills a process without waiting, and deletes its object once it has ended."""
    if process.state() == QProcess.ProcessState.NotRunning:
        process.deleteLater()
    else:
        process.finished.connect(process.deleteLater)
        process.kill()


def wait_for_discarded(parent: QObject) -> None:
    for process in parent.findChildren(QProcess):
        process.waitForFinished()  # It has been killed, so this is short.
