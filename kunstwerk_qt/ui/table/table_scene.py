"""The table, bound to a game. It holds no game state: every sight comes from the model."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, Signal

from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.message import Message
from kunstwerk_qt.ui.language import translate, translated
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.log_model import LogModel
from kunstwerk_qt.ui.scene.stage import StageScene
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.choreography import Choreography
from kunstwerk_qt.ui.table.deal_note import DealNote
from kunstwerk_qt.ui.table.furniture import Furniture
from kunstwerk_qt.ui.table.gestures import Gestures
from kunstwerk_qt.ui.table.log_view import log_item
from kunstwerk_qt.ui.table.sight import Attention, Sight
from kunstwerk_qt.ui.table.unveiling import Unveiling
from kunstwerk_qt.ui.wording.play import log_line

NOTICE = QPointF(layout.HAND.center().x(), layout.HAND.top() + 52)


class TableScene(StageScene):
    results_wanted = Signal()
    enlarge = Signal(object)  # A Card, a PaintingPlace or a Draft.

    def __init__(self, model: GameModel, speed: float, parent: QObject | None = None) -> None:
        super().__init__(speed, parent)
        self._model = model
        self.sight = self._sight_of_model(Attention())
        self.furniture = Furniture(self, self.sight)
        self.log = LogModel(model, self)
        self.add(log_item(self.log, layout.log(model.game.setup)))
        self.deal_note = self.add(DealNote(model))
        self._gestures = Gestures(model, self.furniture, self)
        self._choreography = Choreography(self, self.furniture, self._show)

        model.advanced.connect(self._perform)
        model.rewound.connect(self._rewind)
        model.draft_changed.connect(self._refresh)
        model.refused.connect(self._explain)
        self._gestures.attention_changed.connect(self._refresh)
        self._gestures.objected.connect(self._explain)
        self._gestures.enlarge.connect(self.enlarge)
        self.furniture.easel_buttons.finish.clicked.connect(self._finish)
        self.escaped.connect(self._put_away)
        self._refresh()

    def retranslate(self) -> None:
        super().retranslate()
        self.log.retranslate()

    def prepare_for_press(self, point: QPointF) -> bool:
        blind = self.animator.in_sequence and self._is_about_to_change(point)
        super().prepare_for_press(point)
        self._put_away(point)
        return not blind

    def _is_about_to_change(self, point: QPointF) -> bool:
        """Whether a press here would hit something that the player has not seen yet."""
        if any(isinstance(item, Unveiling) and item.hides(point) for item in self.items()):
            return True
        next_player = self.sight.seat != self._model.state.seat
        own = (layout.HAND, layout.EASEL, layout.LAYERS, layout.BACKGROUNDS, layout.CLEAR)
        return any(area.contains(point) for area in (layout.FINISH, *(own if next_player else ())))

    def _put_away(self, pressed: QPointF | None = None) -> None:
        """Closes whatever is open or selected, unless the press is meant for it."""
        table = self.furniture
        under = [] if pressed is None else self.items(pressed)
        for card in table.scoring:
            if card.turned and card.back not in under:
                card.turn_over()
        if table.background_sheet not in under:
            table.background_sheet.hide()
        if not any(item.acceptHoverEvents() for item in under):
            self._gestures.deselect()

    def _finish(self) -> None:
        if self._model.state.over:
            self.results_wanted.emit()
        else:
            self._model.play(self.furniture.easel_buttons.move())

    def _perform(self, steps: Sequence[Step]) -> None:
        self._gestures.forget()
        seat = steps[0].before.seat
        draft = self._model.draft_of(seat)
        beats = [beat for step in steps for beat in self._choreography.beats(step, seat, draft)]
        self.animator.sequence([*beats, self._hand_over])

    def _hand_over(self) -> int:
        self._refresh()
        if self._model.state.over:
            self.results_wanted.emit()
        return 0

    def _rewind(self, undone: Step) -> None:
        self._gestures.forget()
        self._refresh()
        self.notice.announce(
            lambda: translate("Play", "Undone: {move}").format(move=log_line(undone)), NOTICE
        )

    def _refresh(self) -> None:
        if self.animator.in_sequence:
            self._show(replace(self.sight, attention=self._gestures.attention))
        else:
            self._show(self._sight_of_model(self._gestures.attention))

    def _sight_of_model(self, attention: Attention) -> Sight:
        state = self._model.state
        return Sight(state, state.seat, self._model.draft, state, attention)

    def _show(self, sight: Sight) -> None:
        self.sight = sight
        self.furniture.display(sight)
        self.deal_note.display(sight)
        self.log.show_up_to(sight.counted)

    def _explain(self, message: Message) -> None:
        self.notice.announce(lambda: translated(message), NOTICE)
