"""A room with wooden walls and curtains, as its answer to a single click."""

import numpy as np

from tools.sound.waves import RATE, Wave, band, chance_for, clock, convolved, noise, onset, samples

# Each band, and how long it rings against the middle ones.
BANDS = ((90, 300, 1.1), (300, 900, 1), (900, 2400, 0.75), (2400, 6000, 0.4))
FIRST_WALL = 0.012  # Seconds.
WALLS = 9


def in_room(wave: Wave, seconds: float, share: float, ear: str = "both") -> Wave:
    """The echo dies by 60 dB in `seconds`. Each ear hears an echo of its own."""
    response = share * _echo(seconds, ear)
    response[0] += 1
    return convolved(wave, response)


def _echo(seconds: float, ear: str) -> Wave:
    chance, time = chance_for(f"room/{ear}"), clock(1.2 * seconds)
    tail = sum(
        noise(chance, 1.2 * seconds, low, high)
        * np.sqrt(high - low)
        * 1000 ** (-time / (seconds * length))
        for low, high, length in BANDS
    ) * onset(time - FIRST_WALL, 0.03)
    walls = np.zeros_like(time)
    for delay in chance.uniform(FIRST_WALL, 0.07, WALLS):
        walls[samples(delay)] = chance.choice((-1, 1)) * FIRST_WALL / delay
    echo = tail / np.linalg.norm(tail) + 0.4 * band(walls, 150, 3000)
    # As strong as the direct sound, where the instruments play.
    played = np.abs(np.fft.rfftfreq(len(echo), 1 / RATE) - 850) < 650
    return echo / np.sqrt(np.mean(np.abs(np.fft.rfft(echo)[played]) ** 2))
