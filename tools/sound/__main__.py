"""The command behind tools/bake-sound."""

import argparse

from kunstwerk_qt.ui.services.sound.effects import FOLDER, MUSIC, Effect
from tools.sound import effects, files, meter, music
from tools.sound.waves import RATE, Wave


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="tools/bake-sound", description="Bakes resources/sounds, and prints its figures."
    )
    parser.add_argument("--effects", action="store_true", help="leave the music as it is")
    options = parser.parse_args()
    for stale in FOLDER.rglob("*.wav"):
        stale.unlink()
    for effect in Effect:
        effect.file(0).parent.mkdir(parents=True, exist_ok=True)
        for take in range(effect.takes):
            files.write_wav(effect.file(take), wave := effects.render(effect, take))
            _report(f"{effect.stem} {take}", wave)
    if not options.effects:
        files.write_ogg(MUSIC, music.render())
        _report(MUSIC.name, files.read_ogg(MUSIC))
    print(f"{sum(file.stat().st_size for file in FOLDER.rglob('*.*')):,} bytes")


def _report(name: str, wave: Wave) -> None:
    seconds, loudest, peak = wave.shape[-1] / RATE, meter.loudest(wave, RATE), meter.peak(wave)
    print(f"{name:18} {seconds:6.2f} s, at most {loudest:5.1f} LUFS, peak {peak:5.1f} dBFS")


main()
