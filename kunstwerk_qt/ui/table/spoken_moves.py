"""Tells a screen reader what happens at the table."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.play import log_line


class SpokenMoves(QObject):
    """Puts each move, the next turn and each change on the easel into words."""

    spoken = Signal(str)

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        model.advanced.connect(self._tell_of_moves)
        model.draft_changed.connect(self._tell_of_easel)

    def _tell_of_moves(self, steps: Sequence[Step]) -> None:
        state, lines = self._model.state, [log_line(step) for step in steps]
        if not (state.over or self._model.local_seats.are_waiting(state)):
            lines.append(translate("Prompt", "Your turn, {name}").format(name=state.player.name))
        self.spoken.emit(descriptions.sentences(*lines))

    def _tell_of_easel(self) -> None:
        model = self._model
        self.spoken.emit(descriptions.preview(model.state, model.seat, model.draft))
