"""A recipe for each effect. What has a pitch is in D major, like the music."""

from collections.abc import Callable

import numpy as np

from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.services.sound.effects import Effect
from tools.sound import meter
from tools.sound.instruments import harp, piano, pitch
from tools.sound.materials import knock, pat, rustle, slide
from tools.sound.room import in_room
from tools.sound.waves import RATE, Chance, Wave, band, chance_for, clock, faded, mix, onset

SCALE = "D4 E4 F#4 A4 B4 D5 E5 F#5 A5 B5 D6".split()  # noqa: SIM905 (it reads as music)
TAIL = 10 ** (-50 / 20)  # Of its peak. There a take ends.


def win(chance: Chance, take: int) -> Wave:
    """A cadence from G over A to D, with the harp running up into the last chord."""
    return mix(
        (0, _spread(chance, piano, "G2 D3 B3 G4 B4", 0.02, 0.55, 0.45)),
        (0.45, _spread(chance, piano, "A2 E3 A3 E4 C#5", 0.02, 0.6, 0.5)),
        (0.5, _spread(chance, harp, "A3 C#4 E4 A4 B4 C#5 E5", 0.06, 0.5, 0.9)),
        (0.98, faded(_spread(chance, piano, "D2 A2 F#3 D4 A4 D5", 0.025, 0.72, 2.6), 1.8)),
        (1.02, _spread(chance, harp, "F#5 A5 D6", 0.16, 0.7, 2.2)),
    )


def achievement(chance: Chance, take: int) -> Wave:
    return mix(
        (0, _spread(chance, harp, "A4 D5 F#5", 0.1, 0.7, 1.2)),
        (0.36, _spread(chance, harp, "E5 B5", 0.02, 0.75, 1.3)),
        (0.36, faded(_spread(chance, piano, "D4 A4", 0.02, 0.5, 1.1), 0.9)),
    )


def unveiling(chance: Chance, take: int) -> Wave:
    """A cloth is drawn off, and the harp arrives with the painting."""
    run = ("D4 F#4 A4 B4 D5 E5 F#5 A5", "G3 D4 A4 B4 D5 F#5 A5 B5")[take]
    chord = ("D3 A3 F#4", "G2 D3 B3")[take]
    risen = durations.UNVEIL / 1000
    return mix(
        (0, 0.05 * slide(chance, risen, 600, 1800, peak=0.6)),
        (0.03, _spread(chance, harp, run, risen / 8, 0.55, 1.4)),
        (risen, faded(_spread(chance, piano, chord, 0.02, 0.5, 1.2), 1)),
    )


def card(chance: Chance, take: int) -> Wave:
    """Sounds like a card that slides over the mat and settles."""
    seconds = chance.uniform(0.2, 0.25)
    return mix((0, 0.4 * slide(chance, seconds, 2200, 900)), (seconds - 0.05, pat(chance, 170)))


def toss(chance: Chance, take: int) -> Wave:
    """Tokens rattle out of a hand, land together, and each bounces twice."""
    landing = durations.TOSS / 1000
    parts = [(0, 0.06 * slide(chance, 0.25, 700, 1400))]
    for lowest in chance.uniform(750, 1150, 4):
        parts.append((chance.uniform(0, 0.11), 0.4 * knock(chance, lowest, 0.01)))
        first, gap = landing + chance.uniform(-0.06, 0.05), chance.uniform(0.07, 0.1)
        for delay, force in ((0, 1), (gap, 0.45), (1.6 * gap, 0.2)):
            parts.append((first + delay, force * knock(chance, lowest, 0.014)))
    return mix(*parts, (landing - 0.03, 0.4 * pat(chance, 190)))


def ribbon(chance: Chance, take: int) -> Wave:
    silk = 0.025 * slide(chance, 0.09, 2500, 3500)
    return mix((0, silk), (0.008, harp(chance, pitch(SCALE[3 + take]), 0.6, 0.55)))


def token(chance: Chance, take: int) -> Wave:
    lowest = 820 + 70 * take
    bounce = chance.uniform(0.03, 0.045), 0.3 * knock(chance, lowest, 0.01)
    return mix((0, knock(chance, lowest, 0.016)), (0, 0.35 * pat(chance, 240)), bounce)


def frame(chance: Chance, take: int) -> Wave:
    """Sounds like a frame that meets the wall with one corner, and then with the other."""
    lowest = chance.uniform(230, 270)
    second = chance.uniform(0.07, 0.09), 0.5 * knock(chance, lowest * 1.12, 0.022)
    return mix((0, knock(chance, lowest, 0.03)), (0, 0.4 * pat(chance, 130)), second)


def count(chance: Chance, take: int) -> Wave:
    note = faded(piano(chance, pitch(SCALE[take]), 0.7, 0.2), 0.3)
    return mix((0, note), (0, 0.12 * knock(chance, 700, 0.01)))


def turn(chance: Chance, take: int) -> Wave:
    """Plays two notes that rise, as a question does."""
    return faded(_spread(chance, piano, ("A4 D5", "F#4 A4", "B4 E5")[take], 0.13, 0.5, 0.4), 0.5)


def refusal(chance: Chance, take: int) -> Wave:
    """Plays two low notes that fall, with a hand on the strings."""
    notes = _spread(chance, piano, ("B3 F#3", "A3 E3")[take], 0.13, 0.6, 0.02)
    return mix((0, notes), (0, 0.08 * pat(chance, 150)), (0.13, 0.08 * pat(chance, 130)))


def film(chance: Chance, take: int) -> Wave:
    """A clear sheet floats down on another: smoother and lighter than a card."""
    seconds = chance.uniform(0.11, 0.15)
    return mix(
        (0, 0.3 * slide(chance, seconds, 3200, 1700, peak=0.6)),
        (seconds - 0.04, 0.8 * pat(chance, 270)),
        (seconds - 0.04, 0.25 * rustle(chance, 0.05, 3, 2600)),
    )


def peel(chance: Chance, take: int) -> Wave:
    seconds = chance.uniform(0.16, 0.2)
    return mix(
        (0, 0.5 * slide(chance, seconds, 1100, 3000, peak=0.3)),
        (0, 0.5 * rustle(chance, seconds / 2, 7, 2200)),
    )


def brush(chance: Chance, take: int) -> Wave:
    """Bristles over canvas, there and back."""
    there = chance.uniform(0.2, 0.25)
    return mix(
        (0, slide(chance, there, 900, 2300, peak=0.35)),
        (0, 0.4 * rustle(chance, there, 30, 3000)),
        (there - 0.04, 0.65 * slide(chance, 0.22, 2000, 800, peak=0.3)),
    )


def flip(chance: Chance, take: int) -> Wave:
    over = durations.FLIP / 1000 - chance.uniform(0.04, 0.07)
    return mix(
        (0, 0.6 * rustle(chance, 0.05, 4, 1700)),
        (0.01, 0.3 * slide(chance, over, 600, 1500, peak=0.55)),
        (over, 0.8 * pat(chance, 220)),
    )


def lift(chance: Chance, take: int) -> Wave:
    return mix(
        (0, 0.5 * slide(chance, chance.uniform(0.08, 0.1), 1200, 2400, peak=0.3)),
        (0, 0.35 * pat(chance, 330)),
    )


RECIPES: dict[str, Callable[[Chance, int], Wave]] = {
    recipe.__name__: recipe
    for recipe in (
        *(win, achievement, unveiling, card, toss, ribbon, token, frame),
        *(count, turn, refusal, film, peel, brush, flip, lift),
    )
}


def render(effect: Effect, take: int) -> Wave:
    """Renders one take of an effect at its loudness, from silence to silence."""
    dry = RECIPES[effect.stem](chance_for(f"{effect.stem}/{take}"), take)
    seconds, share = (1.2, 0.35) if len(dry) > 1.5 * RATE else (0.45, 0.22)
    wave = band(in_room(dry, seconds, share), 50, 7500)
    wave = wave[: np.flatnonzero(np.abs(wave) > TAIL * np.abs(wave).max())[-1]]
    wave = faded(wave, 0.04) * onset(clock(len(wave) / RATE), 0.001)
    return wave * 10 ** ((effect.loudness - meter.loudest(wave, RATE)) / 20)


def _spread(
    chance: Chance,
    instrument: Callable[[Chance, int, float, float], Wave],
    notes: str,
    gap: float,
    force: float,
    held: float,
) -> Wave:
    """One note after the other, `gap` seconds apart."""
    return mix(
        *(
            (number * gap, instrument(chance, pitch(name), force * chance.uniform(0.9, 1.05), held))
            for number, name in enumerate(notes.split())
        )
    )
