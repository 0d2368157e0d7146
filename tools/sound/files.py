"""Reads and writes sound files."""

import subprocess
import wave as wav
from pathlib import Path

import numpy as np

from tools.sound.waves import RATE, Wave

FULL_SCALE = 2**15
VORBIS_QUALITY = 4


def write_wav(path: Path, wave: Wave, rate: int = RATE) -> None:
    with wav.open(str(path), "wb") as file:
        file.setparams((len(np.atleast_2d(wave)), 2, rate, 0, "NONE", ""))
        file.writeframes(_packed(wave))


def read_wav(path: Path) -> Wave:
    with wav.open(str(path)) as file:
        return unpacked(file.readframes(file.getnframes()), file.getnchannels())


def write_ogg(path: Path, wave: Wave) -> None:
    """Writes an Ogg file with a fixed serial number, so the same sound gives the same bytes."""
    raw = ["--raw", f"--raw-chan={len(wave)}", f"--raw-rate={RATE}"]
    options = ["--quiet", "--serial=1", f"--quality={VORBIS_QUALITY}", f"--output={path}"]
    subprocess.run(["oggenc", *raw, *options, "-"], input=_packed(wave), check=True)


def read_ogg(path: Path) -> Wave:
    command = ["oggdec", "--quiet", "--raw", "--output=-", str(path)]
    return unpacked(subprocess.run(command, capture_output=True, check=True).stdout, channels=2)


def unpacked(data: bytes, channels: int) -> Wave:
    frames = np.frombuffer(data, "<i2", len(data) // (2 * channels) * channels)
    return np.squeeze(frames.reshape(-1, channels).T / FULL_SCALE)


def _packed(wave: Wave) -> bytes:
    if np.abs(wave).max() * FULL_SCALE > FULL_SCALE - 1:
        raise ValueError("The sound would clip.")
    return np.round(wave.T * FULL_SCALE).astype("<i2").tobytes()
