"""Checks the Linux download. Given a folder, it runs in the system that lies there."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tools.bundling import trial
from tools.bundling.card_trial import try_own_cards
from tools.bundling.names import FOLDER, LICENCES, download
from tools.bundling.table_trial import try_tables
from tools.bundling.trial import expect, until
from tools.sound import meter
from tools.sound.null_sink import RECORDING_RATE, null_sink

ABSENT = (
    "libpulse*",
    "libva*",
    "python*",
    "libpython*",
    "libxcb-[ciku]*",
    "libxkbcommon*",
    "libEGL*",
    "libfontconfig*",
)


def check(home: Path, system: Path | None) -> None:
    subprocess.run(["tar", "-xf", download("linux", ".tar.xz"), "-C", home], check=True)
    expect("it carries the licences", (home / FOLDER / LICENCES / "Qt-and-PySide6.txt").exists())
    within = _inside(system, home) if system else []
    program = [*within, home / FOLDER / "kunstwerk"]
    # No locale, and nothing that points to a Python.
    environment = {"HOME": str(home), "PATH": "/usr/bin:/bin"}
    environment |= {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY")}
    game = trial.Installation(program, program, home, environment)
    trial.try_command_line(game)
    trial.try_window(game)
    try_tables(game)
    try_own_cards(game)
    _try_sound(game)

    entry = Path(game.run("install-desktop").splitlines()[0]).read_text("utf-8")
    command = shlex.split(entry.partition("\nExec=")[2].splitlines()[0])
    from_menu = trial.Installation([*within, *command[:-1]], [], home, environment)
    game.run("new", "--seed", "8", "--out", "andere.json")  # The others have been played on.
    with from_menu.opened("andere.json", "andere.json"):
        expect("its menu entry opens a file", command[-1] == "%f")


def _try_sound(game: trial.Installation) -> None:
    """Starts the game with no sound server, and then plays effects and music into one."""
    settings = game.home / ".config" / "kunstwerk" / "settings.json"
    with tempfile.TemporaryFile() as printed:
        with game.opened("neu.json", "neu.json", output=printed):
            time.sleep(3)  # The sound is loaded after the start.
            trial.press("1", "Return")
        expect("with no sound server it prints nothing", printed.tell() == 0)
        for name, effects, music in (("effects", 100, 0), ("music", 0, 100)):
            settings.write_text(json.dumps({"effects_volume": effects, "music_volume": music}))
            with null_sink(game.home.parent) as sink, sink.recording() as recorded:

                def is_heard() -> bool:
                    trial.press("1", "Escape", "2", "Escape")
                    return meter.loudest(recorded(), RECORDING_RATE) > -40

                heard = replace(game, environment=game.environment | sink.environment)
                with heard.opened("Kunstwerk", output=printed):
                    trial.press("Return", "Return")  # The first shows the focus, on “Continue”.
                    until(f"the {name}", is_heard)
            expect(f"it plays its {name}, and prints nothing", printed.tell() == 0)
    settings.unlink()


def _inside(system: Path, home: Path) -> list[str | Path]:
    found = [
        file
        for name in ABSENT
        for file in system.glob(f"usr/*/**/{name}")
        if "share" not in file.parts
    ]
    expect("the system has no Python and none of Qt's libraries", not found)
    shared = home.parent, "/tmp/.X11-unix", os.environ["XAUTHORITY"]
    return [
        *("bwrap", "--die-with-parent", "--ro-bind", system, "/"),
        *("--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"),
        *(part for place in shared for part in ("--bind", place, place)),
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        (home := Path(scratch, "Jörg Müller")).mkdir()
        check(home, Path(sys.argv[1]).resolve() if sys.argv[1:] else None)
