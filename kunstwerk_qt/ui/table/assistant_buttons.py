"""“Hint” below the box and “Best arrangement” below the easel."""

from PySide6.QtCore import QObject

from kunstwerk_qt.rules.setup import Assistance
from kunstwerk_qt.ui.controls.button import WrappedButton
from kunstwerk_qt.ui.models.assistant import Assistant
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.wording.language import translate


class AssistantButtons(QObject):
    """Keeps the assistant's two buttons up to date. The hint's says what asking would cost."""

    def __init__(self, scene: BaseScene, assistant: Assistant) -> None:
        super().__init__(scene)
        self._assistant, self._status = assistant, assistant.status
        self.hint = scene.add(WrappedButton(layout.HINT, self._hint_label), layout.Z.CONTROL)
        self.hint.tooltip = self._hint_tip
        self.hint.setVisible(assistant.offers(Assistance.HINT))
        self.hint.triggered.connect(assistant.hint)
        self.arrange = scene.add(
            WrappedButton(layout.ARRANGE, lambda: translate("Easel", "Best arrangement"))
        )
        self.arrange.tooltip = lambda: translate(
            "Easel", "Lays the three cards that earn the most points now. It costs no records."
        )
        self.arrange.setVisible(assistant.offers(Assistance.ARRANGEMENT))
        self.arrange.triggered.connect(assistant.arrange)
        assistant.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.hint.set_available(self._assistant.can_hint and not self._assistant.thinking)
        self.arrange.set_available(self._assistant.can_arrange)

    def _hint_label(self) -> str:
        if self._assistant.thinking:
            return "…"
        if self._status.can_earn_stars:
            return translate("Hint", "Hint\n(no stars)")
        if self._status.ranked:
            return translate("Hint", "Hint\n(unranked)")
        return translate("Hint", "Hint")

    def _hint_tip(self) -> str:
        lines = [translate("Hint", "Shows what the master would do, and why.")]
        if self._status.can_earn_stars:
            lines.append(
                translate("Career", "If you do this, this attempt at the stage earns no star.")
            )
        elif self._status.ranked:
            lines.append(translate("Hint", "The game then sets no best score or achievement."))
        return "\n".join(lines)
