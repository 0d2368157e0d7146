"""Checks the zip and the installer for Windows under Wine."""

import shutil
import struct
import subprocess
from pathlib import Path

from tools.bundling import trial
from tools.bundling.card_trial import try_own_cards
from tools.bundling.names import FOLDER, LICENCES, ROOT, download
from tools.bundling.table_trial import try_tables
from tools.bundling.trial import expect, until

WINE = [ROOT / "tools" / "wine", "--without-python"]
HOME = ROOT / "build" / "wine" / "prefix" / "drive_c" / "users" / "Jörg Müller"
DATA = HOME / "AppData" / "Local" / "kunstwerk"
INSTALLED = HOME / "AppData" / "Local" / "Programs" / FOLDER
MENU_ENTRY = HOME / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Kunstwerk.lnk"
STAND_INS = {"icuuc.dll", "icuuc78.dll", "bcryptprimitives.dll", "mscms.dll", "ucrtbase.dll"}
WITHOUT_CONSOLE, WITH_CONSOLE = 2, 3


def check_zip() -> None:
    shutil.rmtree(folder := HOME / "Meine Spiele", ignore_errors=True)
    shutil.unpack_archive(download("windows", ".zip"), folder)
    _try(folder / FOLDER)


def check_installer() -> None:
    installer = download("windows", "-setup.exe")
    expect(
        "the installer asks for no administrator", b'level="asInvoker"' in installer.read_bytes()
    )
    subprocess.run([*WINE, installer, "/S"], check=True)
    expect("it adds a Start menu entry", MENU_ENTRY.exists())
    _try(INSTALLED)

    (beside := INSTALLED / "beside the program.json").write_bytes(b"{}")
    stored = _stored()
    subprocess.run([*WINE, installer, "/S"], check=True)
    subprocess.run([*WINE, INSTALLED / "Uninstall.exe", "/S"], check=True)
    until("the uninstaller", lambda: not MENU_ENTRY.exists())  # It goes on as a copy of itself.
    expect("the uninstaller removes the program alone", list(INSTALLED.iterdir()) == [beside])
    expect("games and records stay", _stored() == stored and DATA / "records.sqlite3" in stored)
    shutil.rmtree(INSTALLED)


def _try(folder: Path) -> None:
    window, command_line = folder / "Kunstwerk.exe", folder / "kunstwerk-cli.exe"
    kinds = _subsystem(window), _subsystem(command_line)
    expect("only the command line has a console", kinds == (WITHOUT_CONSOLE, WITH_CONSOLE))
    expect("it carries the licences", (folder / LICENCES / "Qt-and-PySide6.txt").exists())
    expect(
        "nothing of Wine's is in it", not STAND_INS & {f.name.lower() for f in folder.rglob("*")}
    )
    for earlier in (DATA, HOME / "Bilder", HOME / "Pictures", HOME / "Temp"):
        shutil.rmtree(earlier, ignore_errors=True)
        earlier.mkdir()
    game = trial.Installation([*WINE, window], [*WINE, command_line], HOME)
    trial.try_command_line(game)
    trial.try_window(game)
    try_tables(game)
    try_own_cards(game)


def _stored() -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in DATA.rglob("*") if file.is_file()}


def _subsystem(program: Path) -> int:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return struct.unpack_from("<H", content, header + 0x5C)[0]


if __name__ == "__main__":
    check_zip()
    check_installer()
