"""Runs slow work, such as the computer's thinking, in a process: a thread would stall a drag."""

import logging
from collections import deque
from functools import partial

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from kunstwerk_qt import installation
from kunstwerk_qt.cutting.orders import ToCut, ToUnpack
from kunstwerk_qt.players.process import wire
from kunstwerk_qt.players.process.questions import Question
from kunstwerk_qt.ui.services import helper_process

COMMAND = installation.engine_command()
ATTEMPTS = 3  # A question fails once so many processes have died on it.


class EngineRequest(QObject):
    """Asks the engine one question at a time, whose outcome always comes from the event loop.

    A new question, or `cancel`, makes sure that the old one is never answered.
    """

    answered = Signal(object)
    failed = Signal()

    def __init__(self, engine: "EngineProcess", parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self.question: Question | ToCut | ToUnpack | None = None

    def ask(self, question: Question | ToCut | ToUnpack) -> None:
        self.cancel()
        self.question = question
        self._engine.enqueue(self)

    def cancel(self) -> None:
        self._engine.withdraw(self)
        self.question = None


class EngineProcess(QObject):
    """Has a helper process answer the requests, one after another.

    The process starts with the first question, and is killed to cancel one.
    """

    def __init__(self, parent: QObject | None = None, command: list[str] | None = None) -> None:
        """Without a `command`, it runs the process that thinks."""
        super().__init__(parent)
        self._command = command
        self._process: QProcess | None = None
        self._waiting: deque[EngineRequest] = deque()  # The first is being thought about.
        self._deaths = 0

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def enqueue(self, request: EngineRequest) -> None:
        self._waiting.append(request)
        if len(self._waiting) == 1:
            self._send()

    def withdraw(self, request: EngineRequest) -> None:
        if self._waiting and self._waiting[0] is request:
            self._end_process()
            self._move_on()
        elif request in self._waiting:
            self._waiting.remove(request)

    def cancel_all(self) -> None:
        while self._waiting:
            self._waiting[-1].cancel()

    def stop(self) -> None:
        self.cancel_all()
        self._end_process()
        helper_process.wait_for_discarded(self)

    def _send(self) -> None:
        if not self._waiting:
            return
        process = self._process or self._new_process()
        if process.state() == QProcess.ProcessState.NotRunning:
            process.start()
        if process.state() != QProcess.ProcessState.NotRunning:  # It may have failed to start.
            process.write(wire.packed(self._waiting[0].question))

    def _new_process(self) -> QProcess:
        process = self._process = helper_process.new_process(self._command or COMMAND, self)
        process.readyReadStandardOutput.connect(self._receive)
        process.finished.connect(self._recover)
        process.errorOccurred.connect(self._notice_failed_start)
        return process

    def _end_process(self) -> None:
        if not (process := self._process):
            return
        self._process = None
        process.readyReadStandardOutput.disconnect(self._receive)
        process.finished.disconnect(self._recover)
        process.errorOccurred.disconnect(self._notice_failed_start)
        helper_process.discard(process)

    def _receive(self) -> None:
        if self._process and self._process.canReadLine():
            answer = wire.unpacked(bytes(self._process.readLine().data()))
            self._move_on().answered.emit(answer)

    def _notice_failed_start(self, error: QProcess.ProcessError) -> None:
        """Recovers from a failed start, by way of the event loop.

        Windows reports it within `start`, when whoever asked may not be listening yet.
        """
        if error == QProcess.ProcessError.FailedToStart:
            QTimer.singleShot(0, self, partial(self._recover_if_current, self._process))

    def _recover_if_current(self, process: QProcess | None) -> None:
        if process is self._process:
            self._recover()

    def _recover(self) -> None:
        if process := self._process:
            written = bytes(process.readAllStandardError().data()) if process.isOpen() else b""
            last_words = written.decode(errors="replace") or process.errorString()
            logging.getLogger(__name__).warning("A helper process has ended. %s", last_words)
        self._end_process()
        self._deaths += bool(self._waiting)
        if self._deaths < ATTEMPTS:
            self._send()
        else:
            self._move_on().failed.emit()

    def _move_on(self) -> EngineRequest:
        done = self._waiting.popleft()
        done.question, self._deaths = None, 0
        self._send()
        return done
