"""The window's end of the sound's process."""

import importlib.util

from PySide6.QtCore import QElapsedTimer, QObject, QProcess, QTimer, Signal

from kunstwerk_qt import installation
from kunstwerk_qt.ui.services import helper_process
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.services.sound.wire import Instruction, Report, Silence

COMMAND = installation.sound_command()
# All in milliseconds. The pause before a new process doubles for as long as they fail.
FIRST_PAUSE, LONGEST_PAUSE = 500, 64_000
PAUSE_WHEN_WANTED = 4000
PATIENCE_AT_START, PATIENCE = 30_000, 10_000  # The longest effect lasts under four seconds.


class Speaker(QObject):
    """Plays sound through a process of its own, and never waits for it.

    Audio libraries can hang or abort when the machine is busy or the sound server goes away. A
    process that ends or stops answering is replaced. A gain is a factor from 0 to 1.
    """

    changed = Signal()  # `silence` or `has_device` may have changed.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.silence: Silence | None = None
        self.has_device = False
        self._process: QProcess | None = None
        self._sounding: set[tuple[Effect, int]] = set()
        self._music = 0.0
        self._pause, self._since_failure = FIRST_PAUSE, QElapsedTimer()
        self._next_start = QTimer(self, singleShot=True)
        self._next_start.timeout.connect(self._start)
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._replace)
        self._next_start.start(0)

    def is_playing(self, effect: Effect, take: int) -> bool:
        return (effect, take) in self._sounding

    def play(self, effect: Effect, take: int, gain: float) -> None:
        if not self.has_device:
            if self._next_start.isActive() and self._since_failure.hasExpired(PAUSE_WHEN_WANTED):
                self._next_start.start(0)
            return
        if not self._sounding:
            self._patience.start(PATIENCE)
        self._sounding.add((effect, take))
        self._order(Instruction.EFFECT, effect.name, take, gain)

    def stop_effects(self) -> None:
        self._order(Instruction.HUSH)

    def set_music(self, gain: float) -> None:
        """Sets the music's gain. At 0 the music pauses."""
        if gain != self._music:
            self._music = gain
            self._order(Instruction.MUSIC, gain)
        if gain and self._next_start.remainingTime() > PAUSE_WHEN_WANTED:
            self._next_start.start(PAUSE_WHEN_WANTED)

    def close(self) -> None:
        self._next_start.stop()
        self._discard()
        helper_process.wait_for_discarded(self)

    def _order(self, *words: object) -> None:
        if self._process and self.has_device:
            self._process.write(f"{' '.join(map(str, words))}\n".encode())

    def _start(self) -> None:
        if not importlib.util.find_spec("PySide6.QtMultimedia"):
            self._note(Silence.NOT_INSTALLED)
            return
        process = self._process = helper_process.new_process(COMMAND, self)
        process.setStandardErrorFile(QProcess.nullDevice())  # FFmpeg is talkative.
        process.readyReadStandardOutput.connect(self._receive)
        process.stateChanged.connect(self._follow_process)
        self._patience.start(PATIENCE_AT_START)
        process.start()

    def _receive(self) -> None:
        while self._process and self._process.canReadLine():
            match bytes(self._process.readLine().data()).decode(errors="replace").split():
                case [Report.READY]:
                    self._patience.stop()
                    self.has_device = True
                    self._order(Instruction.MUSIC, self._music)
                    self._note(None)
                case [Report.DONE, name, take]:
                    self._sounding.discard((Effect[name], int(take)))
                    self._pause = FIRST_PAUSE
                    self._patience.stop()
                    if self._sounding:
                        self._patience.start(PATIENCE)
                case [Report.NO_LIBRARY]:
                    self._discard()
                    self._note(Silence.NO_LIBRARY)

    def _follow_process(self, state: QProcess.ProcessState) -> None:
        if state == QProcess.ProcessState.NotRunning:
            self._replace()

    def _replace(self) -> None:
        self._discard()
        self._next_start.start(min(self._pause, PAUSE_WHEN_WANTED) if self._music else self._pause)
        self._pause = min(2 * self._pause, LONGEST_PAUSE)
        self._since_failure.start()
        self._note(Silence.NO_DEVICE)

    def _discard(self) -> None:
        process, self._process, self.has_device = self._process, None, False
        self._patience.stop()
        self._sounding.clear()
        if process:
            process.readyReadStandardOutput.disconnect(self._receive)
            process.stateChanged.disconnect(self._follow_process)
            helper_process.discard(process)

    def _note(self, silence: Silence | None) -> None:
        self.silence = silence
        self.changed.emit()
