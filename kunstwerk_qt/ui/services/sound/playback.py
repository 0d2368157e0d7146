"""Plays what the window orders. It runs in the sound's process, and alone uses QtMultimedia.

Whatever goes wrong, the process ends and the window starts another. Nothing else helps, since Qt
connects to a sound server only once or twice, and does not tell when an output has gone.
"""

import ctypes
import os
import signal
import sys
import threading
import wave
from functools import cache
from typing import NoReturn

from PySide6.QtCore import (
    QCoreApplication,
    QMessageLogContext,
    QObject,
    QTimer,
    QtMsgType,
    QUrl,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtMultimedia import (
    QAudioFormat,
    QAudioOutput,
    QAudioSink,
    QMediaDevices,
    QMediaPlayer,
    QtAudio,
)

from kunstwerk_qt.ui.services.sound.effects import MUSIC, Effect
from kunstwerk_qt.ui.services.sound.wire import Instruction, Report

STALL_MILLISECONDS = 3000  # Music that stands still for so long has lost its output.


def run() -> NoReturn:
    if sys.platform == "linux":
        # libpulse aborts if Qt uses a server that has gone, and the desktop would report a crash.
        libc = ctypes.CDLL(None)
        libc.signal(signal.SIGABRT, libc._exit)
    sys.excepthook = lambda *error: _end()
    qInstallMessageHandler(_end_without_server)
    application = QCoreApplication(["Kunstwerk"])  # The name that a mixer shows.
    playback = Playback(application)
    threading.Thread(target=playback.take_orders, daemon=True).start()
    print(Report.READY, flush=True)
    application.exec()
    _end()


class Playback(QObject):
    """Plays the effects and the music that the window orders on standard input.

    Each effect has a stream of its own, whose buffer holds all of it, so a busy machine cannot tear
    it. QSoundEffect is no choice: it can hang its event loop.
    """

    _ordered = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices = QMediaDevices(self)
        self._sinks: dict[tuple[Effect, int], QAudioSink] = {}
        self._music: Music | None = None
        self._devices.audioOutputsChanged.connect(self._follow_device)
        self._ordered.connect(self._obey)
        self._follow_device()

    def take_orders(self) -> NoReturn:
        """Reads the input in a thread. It ends with the window, and so does this process."""
        for line in sys.stdin:
            self._ordered.emit(line)
        _end()

    def _obey(self, line: str) -> None:
        match line.split():
            case [Instruction.EFFECT, name, take, gain]:
                self._play(Effect[name], int(take), float(gain))
            case [Instruction.HUSH]:
                for effect, number in list(self._sinks):
                    self._finish(effect, number).reset()
            case [Instruction.MUSIC, gain] if self._music or float(gain):
                self._music = self._music or Music(self)
                self._music.set_gain(float(gain))

    def _play(self, effect: Effect, take: int, gain: float) -> None:
        form, samples = _read(effect, take)
        sink = self._sinks[effect, take] = QAudioSink(form, self)
        sink.setBufferSize(len(samples))
        sink.setVolume(gain)
        if not (stream := sink.start()):
            _end()
        stream.write(samples)
        # The slot takes no state, since PySide6 cannot pass its type on.
        sink.stateChanged.connect(lambda: self._follow_sink(sink, effect, take))

    def _follow_sink(self, sink: QAudioSink, effect: Effect, take: int) -> None:
        if sink.state() != QtAudio.State.ActiveState and self._sinks.get((effect, take)) is sink:
            self._finish(effect, take).stop()

    def _finish(self, effect: Effect, take: int) -> QAudioSink:
        print(Report.DONE, effect.name, take, flush=True)
        sink = self._sinks.pop((effect, take))
        sink.deleteLater()
        return sink

    def _follow_device(self) -> None:
        if (device := self._devices.defaultAudioOutput()).isNull():
            _end()
        if self._music:
            self._music.output.setDevice(device)


class Music(QObject):
    """Plays the music in a loop, and watches that it moves on."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._player, self.output = QMediaPlayer(self), QAudioOutput(self)
        self._player.setAudioOutput(self.output)
        self._player.setSource(QUrl.fromLocalFile(MUSIC))
        self._player.setLoops(QMediaPlayer.Loops.Infinite)
        self._watched = -1  # The position at the last look.
        self._watch = QTimer(self, interval=STALL_MILLISECONDS)
        self._watch.timeout.connect(self._end_if_stalled)

    def set_gain(self, gain: float) -> None:
        self.output.setVolume(gain)
        if gain:
            self._player.play()
            self._watched = -1
            self._watch.start()
        else:
            self._player.pause()
            self._watch.stop()

    def _end_if_stalled(self) -> None:
        if self._player.position() == self._watched:
            _end()
        self._watched = self._player.position()


@cache
def _read(effect: Effect, take: int) -> tuple[QAudioFormat, bytes]:
    form = QAudioFormat()
    with wave.open(str(effect.file(take))) as file:
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        form.setSampleRate(file.getframerate())
        form.setChannelCount(file.getnchannels())
        return form, file.readframes(file.getnframes())


def _end_without_server(_kind: QtMsgType, _context: QMessageLogContext, words: str) -> None:
    """Ends the process at the message that is Qt's only sign of having given up on PulseAudio."""
    if "pa_context_connect" in words:
        _end()


def _end() -> NoReturn:
    os._exit(0)  # Qt's own clean-up would wait for a server that may not answer.
