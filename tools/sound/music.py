"""Plays the score. What rings on past its end is added to its start, so the loop has no seam."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from kunstwerk_qt.ui.services.sound.effects import MUSIC_LOUDNESS
from tools.sound import meter
from tools.sound.instruments import harp, piano, pitch
from tools.sound.room import in_room
from tools.sound.score import BEATS, BEATS_A_MINUTE, CHORDS, FORM, Instrument, Phrase
from tools.sound.waves import RATE, Chance, Wave, chance_for, mix, samples

PHRASE_BEATS = 8 * BEATS
PHRASE_SECONDS = PHRASE_BEATS * 60 / BEATS_A_MINUTE
SECONDS = len(FORM) * PHRASE_SECONDS
RUBATO = 0.07  # The tempo is so much faster in a phrase's middle, and slower at its ends.
LEAD_IN = 0.12  # Seconds. The file starts just before a note, not in its attack.
INSTRUMENTS = {"piano": piano, "harp": harp}
PLACES = {"piano": -0.15, "harp": 0.3}  # From -1 at the left to 1 at the right.
RINGS_ON = {"piano": 0.06, "harp": 1.2}  # Seconds. The piano's pedal changes with the chord.


class Note(NamedTuple):
    instrument: Instrument
    pitch: int
    beat: float  # Within its phrase, like the end.
    end: float
    force: float


def render() -> Wave:
    """One row for each ear."""
    chance = chance_for("music")
    played = [
        _play(chance, note, number * PHRASE_SECONDS)
        for number, phrase in enumerate(FORM)
        for note in (*_tune(phrase), *_accompaniment(phrase))
    ]
    ears = []
    for ear, side in (("left", -1), ("right", 1)):
        dry = mix(*((at, wave * np.sqrt(1 + side * place)) for at, wave, place in played))
        ears.append(_wrapped(in_room(dry, 2.1, 0.45, ear)))
    piece = np.array(ears)
    return piece * 10 ** ((MUSIC_LOUDNESS - meter.loudness(piece, RATE)) / 20)


def _tune(phrase: Phrase) -> Iterator[Note]:
    beat = 0.0
    for word in " ".join(tune for _, tune in phrase.bars).split():
        name, _, length = word.partition(":")
        end = beat + float(length or 1)
        stress = 1 if beat % BEATS == 0 else 0.93 if beat % 1 == 0 else 0.85
        if name != "-":
            force = phrase.force * stress * _arch(beat)
            yield Note(phrase.singer, pitch(name), beat, end + 0.15, force)
        beat = end


def _accompaniment(phrase: Phrase) -> Iterator[Note]:
    for bar, (chord, _) in enumerate(phrase.bars):
        voices, start = CHORDS[chord].split(), bar * BEATS
        for beat, voice in phrase.figure:
            force = phrase.force * (0.56 if voice else 0.68) * _arch(start + beat)
            yield Note(phrase.accompanist, pitch(voices[voice]), start + beat, start + BEATS, force)


def _arch(beat: float) -> float:
    """A phrase grows towards its middle, and ends softly."""
    return float(0.92 + 0.12 * np.sin(np.pi * beat / PHRASE_BEATS))


def _second_of(beat: float) -> float:
    share = beat / PHRASE_BEATS
    return float(PHRASE_SECONDS * (share + RUBATO * np.sin(2 * np.pi * share) / (2 * np.pi)))


def _play(chance: Chance, note: Note, phrase_start: float) -> tuple[float, Wave, float]:
    """Returns a note's start, sound and place, a little off in time and force as by a hand."""
    start = _second_of(note.beat) + chance.uniform(-0.012, 0.012)
    held = _second_of(note.end) - start + RINGS_ON[note.instrument]
    force = note.force * chance.uniform(0.95, 1.05)
    wave = INSTRUMENTS[note.instrument](chance, note.pitch, force, held)
    return LEAD_IN + phrase_start + start, wave, PLACES[note.instrument] + (note.pitch - 62) / 90


def _wrapped(wave: Wave) -> Wave:
    loop, overhang = np.split(wave, [samples(SECONDS)])
    loop[: len(overhang)] += overhang
    return loop
