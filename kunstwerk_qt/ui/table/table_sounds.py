"""The sounds of handling cards. Those of a move are part of its animation."""

from PySide6.QtCore import QObject

from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table.gestures import Gestures


class TableSounds(QObject):
    """Plays sounds for changes in model and gestures, so mouse, finger and keys sound alike."""

    def __init__(self, model: GameModel, gestures: Gestures, animator: Animator) -> None:
        super().__init__(animator)
        self._model, self._gestures, self._sound = model, gestures, animator.sound
        self._draft, self._pointer = model.draft, gestures.pointer
        model.draft_changed.connect(self._follow_draft)
        model.advanced.connect(self._catch_up)
        model.rewound.connect(self._undo)
        model.refused.connect(self._refuse)
        gestures.objected.connect(self._refuse)
        gestures.pointer_changed.connect(self._follow_pointer)

    def _follow_draft(self) -> None:
        earlier, draft = self._draft, self._model.draft
        self._catch_up()
        if set(draft.stack) < set(earlier.stack):
            self._sound(Effect.PEEL)
        elif draft.layers != earlier.layers:
            self._sound(Effect.FILM)
        elif draft.mirrored != earlier.mirrored:
            self._sound(Effect.FLIP)
        elif draft.background != earlier.background:
            self._sound(Effect.BRUSH)

    def _follow_pointer(self) -> None:
        earlier, self._pointer = self._pointer, self._gestures.pointer
        card = self._pointer.held or self._pointer.selected
        if card and card not in (earlier.held, earlier.selected):
            self._sound(Effect.LIFT)

    def _undo(self) -> None:
        self._catch_up()
        self._sound(Effect.PEEL)

    def _refuse(self) -> None:
        self._sound(Effect.REFUSAL)

    def _catch_up(self) -> None:
        self._draft, self._pointer = self._model.draft, self._gestures.pointer
