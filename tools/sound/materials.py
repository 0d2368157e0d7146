"""Paper, film, cloth and wood: what is heard when pieces are handled."""

import numpy as np

from tools.sound.waves import Chance, Wave, burst, clock, mix, noise, onset, ring, swell

PLATE = (1, 1.59, 2.31, 2.92, 3.87)  # The modes of a small wooden disc, against its lowest.


def slide(chance: Chance, seconds: float, start: float, end: float, peak: float = 0.4) -> Wave:
    """One surface over another. Its colour moves from the frequency `start` to `end`."""
    progress = clock(seconds) / seconds
    first, last = (noise(chance, seconds, centre / 1.8, centre * 1.5) for centre in (start, end))
    grain = np.exp(0.3 * noise(chance, seconds, 25, 140))  # Fibres catch and let go.
    return (first * np.sqrt(1 - progress) + last * np.sqrt(progress)) * grain * swell(seconds, peak)


def rustle(chance: Chance, seconds: float, creases: int, centre: float) -> Wave:
    """A sheet that bends, as many tiny snaps."""

    def snap() -> Wave:
        own = centre * chance.uniform(0.6, 1.5)
        return chance.uniform(0.3, 1) * burst(chance, 0.004, own / 1.5, own * 1.3, attack=0.0015)

    return mix(*((seconds * chance.beta(2, 2.5), snap()) for _ in range(creases)))


def pat(chance: Chance, depth: float) -> Wave:
    """Sounds like something flat that lands on cloth and presses the air out from under it."""
    depth *= chance.uniform(0.92, 1.08)
    table = ring(((depth, 1, 0.022), (depth * 1.7, 0.6, 0.016), (depth * 2.9, 0.35, 0.01)), 0.2)
    air = burst(chance, 0.013, depth * 1.5, depth * 9, attack=0.003)
    return mix((0, table * onset(clock(0.2), 0.004)), (0, 0.7 * air))


def knock(chance: Chance, lowest: float, decay: float) -> Wave:
    """Sounds like wood on wood. Each knock hits another spot, and so stirs other modes."""
    modes = (
        (lowest * ratio * chance.uniform(0.98, 1.02), chance.uniform(0.5, 1) / ratio, decay / ratio)
        for ratio in PLATE
    )
    wood = ring(modes, seconds := 9 * decay) * onset(clock(seconds), 0.0015)
    return mix((0, wood), (0, 0.22 * burst(chance, 0.004, lowest / 2, lowest * 3)))
