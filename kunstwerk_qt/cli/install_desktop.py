"""`kunstwerk install-desktop`: adds the game to the user's application menu on Linux."""

import argparse
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from kunstwerk_qt import APP_ID, installation
from kunstwerk_qt.installation import RESOURCES
from kunstwerk_qt.message import KunstwerkError
from kunstwerk_qt.storage import disk

ICONS = "icons/hicolor/256x256"
# Where each file of resources/desktop goes, below the user's data folder.
PLACES = {
    f"applications/{APP_ID}.desktop": f"{APP_ID}.desktop",
    f"metainfo/{APP_ID}.metainfo.xml": f"{APP_ID}.metainfo.xml",
    f"mime/packages/{APP_ID}.xml": f"{APP_ID}.mime.xml",
    f"{ICONS}/apps/{APP_ID}.png": f"{APP_ID}.png",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out again")


def run(options: argparse.Namespace) -> int:
    if sys.platform != "linux":
        raise KunstwerkError("Desktop entries exist only on Linux.")
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    data = chosen if chosen.is_absolute() else Path.home() / ".local" / "share"
    for place, name in PLACES.items():
        path = data / place
        if options.remove:
            path.unlink(missing_ok=True)
        else:
            disk.make_folder(path.parent)
            disk.write_atomically(path, _content(name))
        print(path)
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        if shutil.which(tool) and (data / folder).is_dir():
            environment = installation.environment_for_others()
            subprocess.run([tool, data / folder], env=environment, capture_output=True, check=False)
    return 0


def _content(name: str) -> bytes:
    """Returns a desktop file, set to start this installation, which need not be on the PATH."""
    content = (RESOURCES / "desktop" / name).read_bytes()
    executable, *arguments = installation.game_command()
    command = " ".join([f"Exec={_quoted(executable)}", *arguments, ""])
    return content.replace(b"Exec=kunstwerk ", os.fsencode(command))


def _quoted(argument: str) -> str:
    """Quotes an argument for a desktop entry, which is unescaped as a value and as an argument."""
    inner = re.sub(r'["`$\\]', r"\\\g<0>", argument)
    return '"{}"'.format(inner.replace("\\", "\\\\").replace("%", "%%"))
