"""The music on paper: a slow waltz in D major, of six phrases with eight bars each.

A bar is its chord and its tune. A note lasts one beat unless it says otherwise, and - is a rest.
"""

from typing import Literal, NamedTuple

Instrument = Literal["piano", "harp"]
BEATS, BEATS_A_MINUTE = 3, 63

CHORDS = {  # From the bass upwards.
    "D": "D3 A3 E4 F#4",
    "D/F#": "F#2 D3 A3 D4",
    "Em7": "E2 B2 G3 D4",
    "E7/G#": "G#2 E3 B3 D4",
    "F#m7": "F#2 C#3 A3 E4",
    "F#m/A": "A2 F#3 A3 C#4",
    "Gmaj7": "G2 D3 B3 F#4",
    "Gm6": "G2 D3 Bb3 E4",
    "Asus": "A2 E3 A3 D4",
    "A": "A2 E3 A3 C#4",
    "A7": "A2 E3 G3 C#4",
    "Bm7": "B2 F#3 A3 D4",
}
# How a chord is broken: on which beat each of its voices enters.
Figure = tuple[tuple[float, int], ...]
ROCKING: Figure = ((0, 0), (1, 1), (1.03, 2), (2, 3))
FLOWING: Figure = ((0, 0), (0.5, 1), (1, 2), (1.5, 3), (2, 2), (2.5, 1))
ROLLED: Figure = ((0, 0), (0.07, 1), (0.14, 2), (0.21, 3))
CLIMBING: Figure = ((0, 0), (0.5, 1), (1, 2), (1.5, 3))


class Phrase(NamedTuple):
    bars: tuple[tuple[str, str], ...]
    singer: Instrument
    accompanist: Instrument
    figure: Figure
    force: float


QUESTION = (
    ("D", "A4 D5 E5"),
    ("F#m7", "C#5:2 A4"),
    ("Gmaj7", "B4 D5 F#5"),
    ("D/F#", "E5:2 D5"),
    ("Em7", "G5:1.5 F#5:0.5 D5"),
    ("Bm7", "E5 D5 B4"),
    ("Gmaj7", "A4 B4 D5"),
    ("A", "E5:3"),
)
ANSWER = (
    ("D", "A4 D5 E5"),
    ("F#m7", "C#5:2 A5"),
    ("Gmaj7", "F#5:1.5 E5:0.5 D5"),
    ("D/F#", "A4:2 F#5"),
    ("Em7", "E5:1.5 D5:0.5 B4"),
    ("Gmaj7", "D5 B4 A4"),
    ("A7", "B4:1.5 C#5:0.5 E5"),
    ("D", "D5:3"),
)
MINOR = (
    ("Bm7", "F#5 B5:1.5 A5:0.5"),
    ("F#m/A", "F#5:2 E5:0.5 C#5:0.5"),
    ("Gmaj7", "D5 G5:1.5 F#5:0.5"),
    ("D/F#", "D5:2 A4"),
    ("Em7", "B4 E5:1.5 F#5:0.5"),
    ("Bm7", "D5 F#5 B5"),
    ("E7/G#", "G#5:1.5 F#5:0.5 E5"),
    ("A", "A5:3"),
)
HEIGHT = (
    ("Gmaj7", "B5:1.5 A5:0.5 F#5"),
    ("A", "A5 E5:2"),
    ("F#m7", "A5:1.5 F#5:0.5 E5"),
    ("Bm7", "F#5 D5:2"),
    ("Em7", "G5 F#5 D5"),
    ("Gm6", "E5:1.5 D5:0.5 Bb4"),
    ("Asus", "A4 D5:2"),
    ("A", "C#5:3"),
)
WAY_BACK = (  # It ends on the dominant, so the first bar is its resolution.
    ("Gmaj7", "-:2 B4"),
    ("D/F#", "A4:3"),
    ("Em7", "- G4 B4"),
    ("D/F#", "A4:2 D5"),
    ("Gmaj7", "B4:2 F#5"),
    ("Bm7", "D5:3"),
    ("Asus", "- E5 D5"),
    ("A7", "C#5:2 G4"),
)
FORM = (
    Phrase(QUESTION, "piano", "piano", ROCKING, 0.54),
    Phrase(ANSWER, "piano", "piano", FLOWING, 0.55),
    Phrase(MINOR, "harp", "piano", ROLLED, 0.58),
    Phrase(HEIGHT, "piano", "harp", FLOWING, 0.62),
    Phrase(ANSWER, "harp", "piano", FLOWING, 0.55),
    Phrase(WAY_BACK, "piano", "harp", CLIMBING, 0.54),
)
