"""Freezes the game for this system with PyInstaller, and packs it into dist/."""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.bundling import packing
from tools.bundling.names import SYSTEM, SYSTEMS, build_folder

MOST_BYTES = 100_000_000


def freeze() -> None:
    folder = build_folder(SYSTEM)
    spec = Path(__file__).with_name("kunstwerk.spec")
    options = ["--clean", "--noconfirm", "--log-level", "WARN"]
    places = ["--workpath", folder / "work", "--distpath", folder]
    if subprocess.run([sys.executable, "-m", "PyInstaller", *options, *places, spec]).returncode:
        sys.exit("PyInstaller has failed.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    # With Wine, the one runs on Windows and the other on Linux.
    parser.add_argument("--freeze-only", action="store_true")
    parser.add_argument("--pack-only", choices=SYSTEMS.values())
    options = parser.parse_args()
    if not options.pack_only:
        freeze()
    for file in () if options.freeze_only else packing.pack(options.pack_only or SYSTEM):
        size = file.stat().st_size
        print(f"dist/{file.name}: {size / 1e6:.1f} MB")
        if size > MOST_BYTES:
            sys.exit(f"A download may have at most {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
