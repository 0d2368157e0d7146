"""A felt piano and a harp, partial by partial. A pitch is a MIDI number, and force is up to 1."""

from collections.abc import Iterator

import numpy as np

from tools.sound.waves import Chance, Wave, burst, clock, faded, mix, onset, ring

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
HAMMER_PLACE = 0.122  # Along the string. Partials with a node there stay silent.
DAMPER = 0.22  # Seconds that felt takes to stop a string.
# The resonances of each instrument's wood: frequency, gain, and width in octaves.
SOUNDBOARD = ((115, 0.5, 0.3), (240, 0.6, 0.25), (470, 0.35, 0.3), (1150, 0.25, 0.4))
SOUNDBOX = ((170, 0.7, 0.25), (330, 0.5, 0.25), (620, 0.3, 0.3), (1900, 0.2, 0.5))
FAINTEST = 0.001  # A weaker partial is left out.


def pitch(name: str) -> int:
    """Returns the MIDI number of a note such as F#4 or Bb3."""
    return 12 * (int(name[-1]) + 1) + STEPS[name[0]] + name.count("#") - name.count("b")


def hertz(note: int) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def piano(chance: Chance, note: int, force: float, held: float) -> Wave:
    """Plays a piano whose strings are muted with felt, so that its action can be heard."""
    seconds = held + DAMPER
    strings = ring(_piano_modes(chance, note, force), seconds)
    strings *= onset(clock(seconds), 0.011 - 0.006 * force)
    hammer = 0.05 * burst(chance, 0.016, 70, 650, attack=0.004)
    felt = 0.008 * burst(chance, 0.02, 600, 2400, attack=0.004)
    damper = 0.004 * burst(chance, 0.022, 120, 900, attack=0.02)
    parts = (0, faded(strings, DAMPER)), (0, hammer), (0, felt), (held, damper)
    return force**1.5 * mix(*parts)


def harp(chance: Chance, note: int, force: float, held: float) -> Wave:
    """Plays a gut string, plucked with a fingertip near its middle and stopped by the hand."""
    strings = ring(_harp_modes(chance, note, force), held) * onset(clock(held), 0.003)
    finger = 0.03 * burst(chance, 0.005, 500, 3200)
    box = 0.06 * ring(((own, gain, 0.03) for own, gain, _ in SOUNDBOX[:3]), 0.27)
    return force**1.5 * mix((0, faded(strings, held / 2)), (0, finger), (0, box))


def _piano_modes(chance: Chance, note: int, force: float) -> Iterator[tuple[float, float, float]]:
    stiffness = 1.2e-4 * 2 ** (max(0, note - 45) / 8.5)  # Short strings are the least harmonic.
    softness = (520 + 1100 * force) * 2 ** ((note - 60) / 30)  # Where the felt cuts off.
    sustain = 4.2 * 2 ** ((60 - note) / 22)
    for number, frequency in _partials(note, stiffness):
        strength = np.sin(np.pi * number * HAMMER_PLACE) / np.sin(np.pi * HAMMER_PLACE)
        strength *= _radiated(frequency, SOUNDBOARD) * chance.uniform(0.85, 1.15)
        strength /= number**1.35 * (1 + (frequency / softness) ** 2)
        decay = 1 / (1 / sustain + (frequency / 1900) ** 2)
        if abs(strength) > FAINTEST:
            # A key's strings first swing together and fade fast. Then they drift apart, and beat.
            yield frequency, 0.62 * strength, decay / 5
            for cents, share in ((-chance.uniform(0.4, 1.1), 0.25), (chance.uniform(0.3, 1), 0.13)):
                yield frequency * 2 ** (cents / 1200), share * strength, decay


def _harp_modes(chance: Chance, note: int, force: float) -> Iterator[tuple[float, float, float]]:
    place = chance.uniform(0.3, 0.38)
    sustain = 1.5 * 2 ** ((60 - note) / 19)
    for number, frequency in _partials(note, stiffness=4e-5):
        strength = np.sin(np.pi * number * place) * _radiated(frequency, SOUNDBOX)
        strength /= number**1.3 * (1 + (frequency / (1700 + 1800 * force)) ** 2)
        decay = sustain / (1 + 0.42 * (number - 1) + (frequency / 3200) ** 2)
        if abs(strength) > FAINTEST:
            # The string swings in two planes, and the soundboard drains one of them sooner.
            yield frequency, 0.6 * strength, decay / 2.5
            yield frequency + chance.uniform(0.2, 0.6), 0.3 * strength, decay


def _partials(note: int, stiffness: float) -> Iterator[tuple[int, float]]:
    for number in range(1, 33):
        stretch = np.sqrt((1 + stiffness * number**2) / (1 + stiffness))
        yield number, number * hertz(note) * stretch


def _radiated(frequency: float, body: tuple[tuple[float, float, float], ...]) -> float:
    """Returns how loudly wood gives off a frequency: more at its resonances, little when low."""
    peaks = sum(g * np.exp(-((np.log2(frequency / own) / width) ** 2)) for own, g, width in body)
    return float((1 + peaks) / (1 + (95 / frequency) ** 2))
