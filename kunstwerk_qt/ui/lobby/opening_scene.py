"""What the host sees while a table is being opened."""

from functools import partial

from PySide6.QtCore import QRectF, Signal

from kunstwerk_qt.ui.art.drawing import around
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.base_scene import SCENE_RECT, BaseScene
from kunstwerk_qt.ui.scene.note import Note
from kunstwerk_qt.wording.language import translate


class OpeningScene(BaseScene):
    """A note that the table is being laid, and a way back."""

    closed = Signal()

    def __init__(self, here: bool) -> None:
        super().__init__()
        self.add(Note(around(SCENE_RECT.center(), 560, 150), partial(_lines, here)))
        self.back = self.add(Button(QRectF(16, 606, 140, 40), lambda: translate("Review", "Back")))
        for signal in (self.back.triggered, self.escaped):
            signal.connect(self.closed)


def _lines(here: bool) -> tuple[str, str]:
    firewall = translate("Tables", "If a firewall asks, let Kunstwerk into your home network.")
    asking = translate("Tables", "Waiting for the server’s answer.")
    return translate("Tables", "Laying the table…"), firewall if here else asking
