"""The folder of hosted tables: a ticket for each, and all that this computer's server keeps."""

import secrets
from contextlib import suppress
from pathlib import Path

from kunstwerk_qt.storage import disk
from kunstwerk_qt.storage.errors import FileError
from kunstwerk_qt.ui.files.autosave_folder import identity_of, is_free, modified

LONGEST_LINK = 4096  # In bytes.


class TableFolder:
    """Lists the tickets, and remembers the host's server. It holds keys, so it is private."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._link_file = folder, folder / "server-link.txt"
        self.server_data = folder / "server"

    def new_ticket(self, table: str) -> Path:
        """Returns a path for a ticket. Two windows can have different seats at one table."""
        return self._folder / f"{table}.{secrets.token_hex(4)}.json"

    def waiting(self, table: str = "") -> list[Path]:
        """Returns the tickets that no window has open, newest first."""
        paths = self._folder.glob(f"{table}.*.json" if table else "*.json")
        return sorted(filter(is_free, paths), key=modified, reverse=True)

    def tables(self) -> set[str]:
        return {identity_of(path.name) for path in self._folder.glob("*.json")}

    def server_link(self) -> str:
        """Returns the link of the server that new tables open on, or "" for this computer."""
        with suppress(FileError):
            return disk.read_at_most(self._link_file, LONGEST_LINK).decode(errors="replace")
        return ""

    def remember_server_link(self, link: str) -> None:
        """If it cannot be stored, the ticket cannot either, and the player is told of that."""
        with suppress(FileError):
            disk.make_folder(self._folder, private=True)
            disk.write_atomically(self._link_file, link.encode())
