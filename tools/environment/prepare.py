"""Makes a virtual environment under .venvs/ with the game in it. It needs only Python itself.

Usage: prepare.py NAME [EXTRA]. It is made again when pyproject.toml or the folder changes.
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = sys.platform == "win32"


def prepare(name: str, extra: str = "") -> None:
    # One clone can serve both Windows and Linux, as under Wine or WSL.
    folder = ROOT / ".venvs" / (f"{name}-windows" if WINDOWS else name)
    python = folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
    project = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = folder / "stamp"
    if python.exists() and stamp.exists() and stamp.read_bytes() == project.encode():
        return
    print(f"Preparing .venvs/{folder.name} (needed once)", file=sys.stderr, flush=True)
    venv.create(folder, clear=True, symlinks=not WINDOWS, with_pip=True)
    install = [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    game = f".[{extra}]" if extra else "."
    if subprocess.run([*install, "--editable", game], cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The game's packages could not be installed.")
    stamp.write_bytes(project.encode())


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (Windows starts it with whichever it has)
        sys.exit("Kunstwerk needs Python 3.11 or later. Set PYTHON to its path.")
    prepare(*sys.argv[1:])
