"""“Hint” below the box and “Best arrangement” below the easel."""

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.seats import Assistance, Seat
from kunstwerk_qt.ui.controls.button import Button, WrappedButton
from kunstwerk_qt.ui.models.assistant import Assistant
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import translate


class AssistantButtons(QObject):
    """Keeps the assistant's two buttons up to date. They show for a player who has that help."""

    def __init__(self, scene: BaseScene, assistant: Assistant) -> None:
        super().__init__(scene)
        self._assistant = assistant
        self.hint = scene.add(Button(layout.HINT, self._hint_label), layout.Z.CONTROL)
        self.hint.tooltip = lambda: translate("Hint", "Shows what the master would do, and why.")
        self.hint.triggered.connect(assistant.hint)
        self.arrange = scene.add(
            WrappedButton(layout.ARRANGE, lambda: translate("Easel", "Best arrangement"))
        )
        self.arrange.tooltip = lambda: translate(
            "Easel", "Lays the three cards that earn the most points now."
        )
        self.arrange.triggered.connect(assistant.arrange)
        assistant.changed.connect(self._follow)
        self._follow()

    def show_for(self, seat: Seat) -> None:
        self.hint.setVisible(seat.offers(Assistance.HINT))
        self.arrange.setVisible(seat.offers(Assistance.ARRANGEMENT))

    def _follow(self) -> None:
        self.hint.set_available(self._assistant.can_hint and not self._assistant.thinking)
        self.arrange.set_available(self._assistant.can_arrange)

    def _hint_label(self) -> str:
        return "…" if self._assistant.thinking else translate("Hint", "Hint")
