"""What making cards needs, and what outlasts the studio's scene."""

from pathlib import Path

from PySide6.QtCore import QObject

from kunstwerk_qt import installation
from kunstwerk_qt.storage.own.sets import SetFolder
from kunstwerk_qt.ui.remote.photo_door import PhotoDoor
from kunstwerk_qt.ui.services.engine import EngineProcess


class Workshop(QObject):
    """Owns the folder of own pictures and two helper processes, which start when needed."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = SetFolder(folder)
        self.cutter = EngineProcess(self, installation.cutter_command())
        self.door = PhotoDoor(self)

    def stop(self) -> None:
        self.cutter.stop()
        self.door.shut_down()
