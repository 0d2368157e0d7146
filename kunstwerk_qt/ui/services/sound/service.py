"""Decides what is heard, and how loud."""

import random
from typing import TYPE_CHECKING

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.sound.effects import RISING, Effect
from kunstwerk_qt.ui.services.sound.wire import Silence

if TYPE_CHECKING:
    from kunstwerk_qt.ui.services.sound.speaker import Speaker

LOAD_DELAY = 700  # In milliseconds. By then the title screen has faded in.
SOFTEST = 0.84  # By chance, an effect is up to 1.5 dB softer.


class SoundService(QObject):
    """Plays effects and music through the Speaker, as loud as the settings say.

    The Speaker is made after `start`, once a setting wants sound. Earlier effects are dropped.
    """

    changed = Signal()  # `silence` may have changed.

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.speaker: Speaker | None = None
        self._preferences, self._minimised = preferences, False
        self._last: dict[Effect, tuple[int, int]] = {}  # Each effect's last take, and when.
        self._clock = QElapsedTimer()
        self._clock.start()
        self._load_timer = QTimer(self, singleShot=True, interval=LOAD_DELAY)
        self._load_timer.timeout.connect(self._load)

    @property
    def silence(self) -> Silence | None:
        return self.speaker.silence if self.speaker else None

    def start(self) -> None:
        self._preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def close(self) -> None:
        self._load_timer.stop()
        if self.speaker:
            self.speaker.close()

    def set_minimised(self, minimised: bool) -> None:
        """Notes whether the window is minimised. While it is, the music pauses."""
        self._minimised = minimised
        if self.speaker:
            self._follow_settings()

    def play(self, effect: Effect) -> None:
        """Plays a free take of the effect, if any. None is cut off, so every burst has a limit."""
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
        """Returns the gain for a volume of 0 to 100. Squared, equal steps sound about equal."""
        return 0 if self._preferences.values.muted else (volume / 100) ** 2

    def _follow_settings(self) -> None:
        values = self._preferences.values
        effects, music = self._gain(values.effects_volume), self._gain(values.music_volume)
        if self.speaker:
            self.speaker.set_music(0 if self._minimised else music)
            if not effects:
                self.speaker.stop_effects()
        elif effects or music:
            self._load_timer.start()
        else:
            self._load_timer.stop()

    def _load(self) -> None:
        # The import is late to keep the launch quick.
        from kunstwerk_qt.ui.services.sound.speaker import Speaker

        self.speaker = Speaker(self)
        self.speaker.changed.connect(self.changed)
        self._follow_settings()
