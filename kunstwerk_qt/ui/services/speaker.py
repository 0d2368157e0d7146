"""The only module that uses QtMultimedia. Without the extra `sound` it cannot be imported."""

import os

from PySide6.QtCore import QObject, QUrl, Signal, qInstallMessageHandler
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices, QMediaPlayer, QSoundEffect

from kunstwerk_qt.ui.services.sounds import MUSIC, Effect


class Speaker(QObject):
    """It owns a player for each file, and keeps them on the system's default device.

    A gain is a factor from 0 to 1.
    """

    changed = Signal()  # In `has_device`.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        for way in ("DECODING", "ENCODING"):  # Or FFmpeg would try out the graphics drivers.
            os.environ.setdefault(f"QT_FFMPEG_{way}_HW_DEVICE_TYPES", ",")
        self._takes: dict[tuple[Effect, int], QSoundEffect] = {}
        self._music: QMediaPlayer | None = None
        self._music_output: QAudioOutput | None = None
        # That there is no sound server is printed outside any category.
        handler = qInstallMessageHandler(lambda *message: None)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow_device)
        self._device = self._devices.defaultAudioOutput()
        qInstallMessageHandler(handler)
        self._follow_device()

    @property
    def has_device(self) -> bool:
        return not self._device.isNull()

    def is_playing(self, effect: Effect, take: int) -> bool:
        return bool(self._takes[effect, take].isPlaying())

    def play(self, effect: Effect, take: int, gain: float) -> None:
        self._takes[effect, take].setVolume(gain)
        self._takes[effect, take].play()

    def stop_effects(self) -> None:
        for player in self._takes.values():
            player.stop()

    def set_music(self, gain: float) -> None:
        """At 0 it pauses. The file is opened when it is first heard."""
        if gain and not self._music:
            self._music, self._music_output = QMediaPlayer(self), QAudioOutput(self._device, self)
            self._music.setAudioOutput(self._music_output)
            self._music.setSource(QUrl.fromLocalFile(MUSIC))
            self._music.setLoops(QMediaPlayer.Loops.Infinite)
        if self._music and self._music_output:
            self._music_output.setVolume(gain)
            if gain:
                self._music.play()
            else:
                self._music.pause()

    def _follow_device(self) -> None:
        self._device = QMediaDevices.defaultAudioOutput()
        if self.has_device:
            for player in self._takes.values():
                player.setAudioDevice(self._device)
            self._takes = self._takes or self._load()
            if self._music_output:
                self._music_output.setDevice(self._device)
        self.changed.emit()

    def _load(self) -> dict[tuple[Effect, int], QSoundEffect]:
        """Qt reads the files in a thread of its own."""
        takes = [(effect, take) for effect in Effect for take in range(effect.takes)]
        players = {each: QSoundEffect(self._device, self) for each in takes}
        for (effect, take), player in players.items():
            player.setSource(QUrl.fromLocalFile(effect.file(take)))
        return players
