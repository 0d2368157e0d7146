from itertools import combinations

import numpy as np
import pytest

from kunstwerk_qt.ui.services.sound.effects import FOLDER, MUSIC, RISING, Effect
from tools.sound import effects, files, instruments, meter, music, score
from tools.sound.waves import RATE, chance_for, clock, samples


def takes(effect):
    return [files.read_wav(effect.file(take)) for take in range(effect.takes)]


def strongest_frequency(wave, low=0, high=RATE):
    hertz = np.fft.rfftfreq(size := 10 * RATE, 1 / RATE)
    spectrum = np.abs(np.fft.rfft(wave, size)) * (hertz > low) * (hertz < high)
    return hertz[spectrum.argmax()]


def test_the_folder_holds_what_the_table_lists_within_3_mb():
    listed = {effect.file(take) for effect in Effect for take in range(effect.takes)}
    assert set(FOLDER.rglob("*.*")) == {MUSIC, *listed}
    assert sum(file.stat().st_size for file in FOLDER.rglob("*.*")) <= 3_000_000


@pytest.mark.parametrize("effect", Effect)
def test_each_effect_is_baked_from_its_recipe_at_its_loudness_and_without_a_click(effect):
    waves = takes(effect)
    assert np.abs(waves[0] - effects.render(effect, 0)).max() < 1e-4
    for wave in waves:
        assert meter.loudest(wave, RATE) == pytest.approx(effect.loudness, abs=0.1)
        assert meter.peak(wave) < -6
        assert wave[0] == wave[-1] == 0
        assert meter.peak(wave[-samples(0.005) :]) < -70
    for one, other in combinations(waves, 2):
        size = min(len(one), len(other))
        assert abs(np.corrcoef(one[:size], other[:size])[0, 1]) < 0.9


@pytest.mark.parametrize("effect", RISING)
def test_the_takes_of_a_rising_effect_rise(effect):
    pitches = [strongest_frequency(wave) for wave in takes(effect)]
    assert all(np.diff(np.log2(pitches)) > 1 / 12)


def test_the_piano_is_in_tune_and_its_partials_are_stretched():
    wave = instruments.piano(chance_for("test"), instruments.pitch("A4"), 0.8, 2)
    assert strongest_frequency(wave) == pytest.approx(440, abs=0.5)
    assert 1.003 < strongest_frequency(wave, 1700, 1900) / (4 * 440) < 1.01


def test_each_bar_of_the_score_is_full():
    for chord, tune in (bar for phrase in score.FORM for bar in phrase.bars):
        assert chord in score.CHORDS
        assert sum(float(word.partition(":")[2] or 1) for word in tune.split()) == score.BEATS


def test_the_music_file_is_exactly_as_long_as_the_score_and_over_two_minutes():
    last_page = MUSIC.read_bytes().rpartition(b"OggS")[2]
    assert int.from_bytes(last_page[2:10], "little") == samples(music.SECONDS) > 120 * RATE


def test_the_meter_reads_the_standards_tone_and_finds_a_click_and_a_gap():
    tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 997 * np.arange(48_000) / 48_000)
    assert meter.loudness(tone, 48_000) == pytest.approx(-23, abs=0.05)
    slower = 10 ** (-23 / 20) * np.sin(2 * np.pi * 997 * clock(1))
    assert meter.loudest(slower, RATE) == pytest.approx(-23, abs=0.05)
    assert meter.sharpest_click(tone, 48_000) < -90
    tone[24_012:24_492] = 0
    assert meter.sharpest_click(tone, 48_000) > -45
    assert meter.longest_gap(tone, 48_000) == pytest.approx(0.01)
