"""What every sound is made of: noise, filters, envelopes and ringing modes."""

import hashlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 24_000  # Felt and paper have little to say above 12 kHz.
Wave = NDArray[np.float64]
Chance = np.random.Generator
SILENT_AFTER = 9  # Time constants, which is 78 dB.


def chance_for(name: str) -> Chance:
    return np.random.default_rng(list(hashlib.sha256(name.encode()).digest()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Adds up waves, each given with the second at which it starts."""
    whole = np.zeros(max(samples(start) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[samples(start) :][: len(wave)] += wave
    return whole


def band(wave: Wave, low: float, high: float) -> Wave:
    """Filters with slopes of 12 dB an octave below and 24 above, which keeps hiss out."""
    size = 2 * len(wave)  # So that the end does not ring into the start.
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    gain = hertz**2 / np.hypot(hertz**2, low**2) / np.hypot(1, (hertz / high) ** 4)
    return np.fft.irfft(np.fft.rfft(wave, size) * gain, size)[: len(wave)]


def noise(chance: Chance, seconds: float, low: float, high: float) -> Wave:
    wave = band(chance.standard_normal(samples(seconds)), low, high)
    return wave / wave.std()


def onset(time: Wave, seconds: float) -> Wave:
    """Rises from 0 to 1 without a corner, which would click."""
    return np.sin(np.pi / 2 * np.clip(time / seconds, 0, 1)) ** 2


def swell(seconds: float, peak: float) -> Wave:
    """Swells from nothing and back. `peak` is a share of its length."""
    time = clock(seconds)
    return onset(time, peak * seconds) * onset(seconds - time, (1 - peak) * seconds)


def faded(wave: Wave, seconds: float) -> Wave:
    """Returns the wave faded out over its last seconds."""
    return wave * onset(np.arange(len(wave))[::-1] / RATE, seconds)


def ring(modes: Iterable[tuple[float, float, float]], seconds: float) -> Wave:
    """Adds up decaying sines, each given as its frequency, strength and time constant."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for hertz, strength, decay in modes:
        if hertz < 0.45 * RATE:
            heard = time[: samples(SILENT_AFTER * decay)]
            sine = np.sin(2 * np.pi * hertz * heard)
            wave[: len(heard)] += strength * sine * np.exp(-heard / decay)
    return wave


def burst(chance: Chance, decay: float, low: float, high: float, attack: float = 0.002) -> Wave:
    """Returns noise that is struck and dies away."""
    seconds = attack + SILENT_AFTER * decay
    time = clock(seconds)
    return noise(chance, seconds, low, high) * onset(time, attack) * np.exp(-time / decay)


def convolved(wave: Wave, response: Wave) -> Wave:
    length = len(wave) + len(response) - 1
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(response, size), size)[:length]
