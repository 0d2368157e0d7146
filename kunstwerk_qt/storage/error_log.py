"""The file in which unexpected errors are described, for a bug report."""

import traceback
from datetime import datetime
from pathlib import Path

from kunstwerk_qt import __version__
from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError

MOST_BYTES_KEPT = 200_000


def append(path: Path, error: BaseException) -> None:
    """Adds the error and its traceback to the log, and drops the oldest text. Raises FileError."""
    import platform  # It is slow to import, and rarely needed.

    system = f"Python {platform.python_version()}, {platform.platform()}"
    heading = (
        f"\n{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z} Kunstwerk {__version__}, {system}\n"
    )
    entry = heading + "".join(traceback.format_exception(error))
    try:
        earlier = disk.read_at_most(path, 2 * MOST_BYTES_KEPT)
    except FileError:
        earlier = b""
    disk.make_folder(path.parent)
    content = earlier + entry.encode(errors="backslashreplace")
    disk.write_atomically(path, content[-MOST_BYTES_KEPT:])
