"""What the window lends to each open game."""

from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from kunstwerk_qt.ui.scene.view import SceneView
from kunstwerk_qt.ui.services.engine import EngineProcess
from kunstwerk_qt.ui.services.preferences import Preferences
from kunstwerk_qt.ui.services.records import RecordsService


@dataclass(frozen=True)
class Context:
    """The window, the view and the services, which a game uses and does not own."""

    window: QWidget
    view: SceneView
    preferences: Preferences
    records: RecordsService
    engine: EngineProcess
