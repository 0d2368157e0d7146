"""Decides what is heard, and how loud."""

import importlib.util
import random
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QLoggingCategory, QObject, QTimer, Signal

from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.sounds import RISING, Effect

if TYPE_CHECKING:
    from kunstwerk_qt.ui.services.speaker import Speaker

LOAD_DELAY = 700  # In milliseconds. By then the title screen has faded in.
SOFTEST = 0.84  # By chance, an effect is up to 1.5 dB softer.


class Silence(Enum):
    """Why nothing can be heard."""

    NOT_INSTALLED = auto()
    NO_LIBRARY = auto()
    NO_DEVICE = auto()


class SoundService(QObject):
    """It owns the Speaker, and keeps it to the settings. If there can be none, it stays silent.

    Loading QtMultimedia takes several frames. So it waits for `start`, for a setting that wants
    sound, and for a moment that is `calm`. An effect that comes earlier is dropped.
    """

    changed = Signal()  # In `silence`.

    def __init__(self, preferences: Preferences, calm: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self.silence: Silence | None = None
        self.speaker: Speaker | None = None
        self._preferences, self._calm = preferences, calm
        self._last: dict[Effect, tuple[int, int]] = {}  # Its take, and when.
        self._clock = QElapsedTimer()
        self._clock.start()
        self._load_timer = QTimer(self, singleShot=True, interval=LOAD_DELAY)
        self._load_timer.timeout.connect(self._load)

    def start(self) -> None:
        self._preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def play(self, effect: Effect) -> None:
        """A take that still sounds is never cut off, so there is a limit to any burst."""
        speaker, gain = self.speaker, self._gain(self._preferences.values.effects_volume)
        if not (speaker and gain):
            return
        free = (
            take for take in self._takes_in_turn(effect) if not speaker.is_playing(effect, take)
        )
        if (take := next(free, None)) is not None:
            self._last[effect] = take, self._clock.elapsed()
            speaker.play(effect, take, gain * random.uniform(SOFTEST, 1))

    def _takes_in_turn(self, effect: Effect) -> list[int]:
        takes = list(range(effect.takes))
        last, when = self._last.get(effect, (-1, 0))
        if effect not in RISING:
            return sorted(random.sample(takes, len(takes)), key=lambda take: take == last)
        first = last + 1 if self._clock.elapsed() - when < RISING[effect] else 0
        return takes[first:] + takes[:first]

    def _gain(self, volume: int) -> float:
        """The square makes equal steps of volume sound about equal."""
        return 0 if self._preferences.values.muted or self.silence else (volume / 100) ** 2

    def _follow_settings(self) -> None:
        values = self._preferences.values
        effects, music = self._gain(values.effects_volume), self._gain(values.music_volume)
        if self.speaker:
            self.speaker.set_music(music)
            if not effects:
                self.speaker.stop_effects()
        elif effects or music:
            self._load_timer.start()
        else:
            self._load_timer.stop()

    def _load(self) -> None:
        if not self._calm():
            self._load_timer.start()
            return
        # Before the import, which already tells of a missing PipeWire.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from kunstwerk_qt.ui.services.speaker import Speaker
        except ImportError:
            installed = importlib.util.find_spec("PySide6.QtMultimedia")
            self.silence = Silence.NO_LIBRARY if installed else Silence.NOT_INSTALLED
            self.changed.emit()
        else:
            self.speaker = Speaker(self)
            self.speaker.changed.connect(self._follow_device)
            self._follow_device()

    def _follow_device(self) -> None:
        self.silence = None if self.speaker and self.speaker.has_device else Silence.NO_DEVICE
        self._follow_settings()
        self.changed.emit()
