"""Measures sound: loudness after ITU-R BS.1770 without its gate, peaks, clicks and gaps.

A wave is one row of samples, or one row for each ear. A single row plays into both ears.
"""

import numpy as np

from tools.sound.waves import Wave

MOMENT = 0.2  # Seconds. The ear sums up a short sound over about this long.
# The standard's two filters at 48 kHz, each as numerator and denominator.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)
CLICKS_ABOVE = 13_000  # In hertz. No sound has anything there, but a jump in the wave has.


def decibels(ratio: float) -> float:
    return float(20 * np.log10(max(ratio, 1e-10)))


def peak(wave: Wave) -> float:
    return decibels(np.abs(wave).max())


def loudness(wave: Wave, rate: int) -> float:
    return decibels(np.sqrt(_power(wave, rate)[: wave.shape[-1]].mean()))


def loudness_over_time(wave: Wave, rate: int, seconds: float) -> Wave:
    """Returns the loudness of a stretch of that length for every 10 ms."""
    size = round(seconds * rate)
    energy = np.cumsum(np.pad(_power(wave, rate)[: max(size, wave.shape[-1])], (1, 0)))
    return 10 * np.log10(np.maximum((energy[size:] - energy[:-size])[:: rate // 100] / size, 1e-20))


def loudest(wave: Wave, rate: int) -> float:
    return float(loudness_over_time(wave, rate, MOMENT).max())


def sharpest_click(wave: Wave, rate: int) -> float:
    """The peak of what lies above all sounds, in a recording. Its own two ends do not count."""
    size = _padded(wave, rate)
    slope = np.clip((np.fft.rfftfreq(size, 1 / rate) - CLICKS_ABOVE) / 2000, 0, 1)
    above = np.fft.irfft(np.fft.rfft(wave, size) * np.sin(np.pi / 2 * slope) ** 2, size)
    return peak(above[..., rate // 10 : wave.shape[-1] - rate // 10])


def longest_gap(wave: Wave, rate: int) -> float:
    """Returns the longest digital silence between the first sound and the last, in seconds."""
    sounding = np.flatnonzero(np.atleast_2d(wave).any(axis=0))
    return float(np.diff(sounding).max() - 1) / rate


def _power(wave: Wave, rate: int) -> Wave:
    size = _padded(wave, rate)
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(size, 1 / rate) / 48_000)
    spectrum = np.fft.rfft(np.atleast_2d(wave), size)
    for above, below in K_WEIGHTING:
        spectrum *= np.polyval(above[::-1], delay) / np.polyval(below[::-1], delay)
    return 2 * (np.fft.irfft(spectrum, size) ** 2).mean(axis=0) * 10 ** (-0.691 / 10)


def _padded(wave: Wave, rate: int) -> int:
    return 1 << (wave.shape[-1] + rate // 4).bit_length()
