"""The table of a running game."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGraphicsSceneMouseEvent
from shiboken6 import isValid

from kunstwerk_qt.message import Message
from kunstwerk_qt.players.advice.findings import Advice
from kunstwerk_qt.rules.draft import TOP
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.moves import Paint, Take
from kunstwerk_qt.ui.models.assistant import Assistant
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.models.log_model import LogModel
from kunstwerk_qt.ui.table import keys, layout
from kunstwerk_qt.ui.table.assistant_buttons import AssistantButtons
from kunstwerk_qt.ui.table.base_table import BaseTable
from kunstwerk_qt.ui.table.double_click import DoubleClick
from kunstwerk_qt.ui.table.gestures import Gestures
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.items.unveiling import Unveiling
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.side.log_view import LogItem
from kunstwerk_qt.ui.table.snapshot import PointerState, TableSnapshot
from kunstwerk_qt.ui.table.spoken_moves import SpokenMoves
from kunstwerk_qt.ui.table.table_sounds import TableSounds
from kunstwerk_qt.wording import advice as advice_wording
from kunstwerk_qt.wording.language import translate, translated
from kunstwerk_qt.wording.play import log_line

ONE_TURN = 2  # A player's step and Vincent's. More come only after an absence, and are not shown.


class TableScene(BaseTable):
    """The table, bound to a game. It holds no game state: every snapshot comes from the model."""

    def __init__(
        self, model: GameModel, assistant: Assistant | None, parent: QObject | None = None
    ) -> None:
        super().__init__(_snapshot_of(model, PointerState()), parent)
        self._model = model
        self.log = LogModel(model, self)
        self.log_item = self.add(LogItem(self.log, places.log(model.game.setup)))
        self.assistant_buttons = AssistantButtons(self, assistant) if assistant else None
        self._gestures = Gestures(model, self.parts, self)
        self._double_click = DoubleClick()

        TableSounds(model, self._gestures, self.animator)
        SpokenMoves(model, self).spoken.connect(self.spoken)
        self.parts.forecast.spoken.connect(self.spoken)
        model.advanced.connect(self._perform)
        model.rewound.connect(self._rewind)
        model.draft_changed.connect(self._refresh)
        model.retitled.connect(self._refresh)
        model.seats_changed.connect(self._follow_seats)
        model.refused.connect(self._explain)
        model.refused.connect(self._let_go)
        if assistant:
            assistant.advised.connect(self._advise)
            assistant.unimproved.connect(self._tell_of_nothing_better)
        self._gestures.pointer_changed.connect(self._refresh)
        self._gestures.objected.connect(self._explain)
        self._gestures.enlarge.connect(self.enlarge)
        self.parts.easel_buttons.finish.clicked.connect(self._finish)
        self.escaped.connect(self._put_away)
        self._refresh()

    @property
    def calm(self) -> bool:
        """Whether a computer could move now without being missed or taking a card out of a hand."""
        in_view = bool(self.views())
        return in_view and not (self.animator.in_sequence or self.snapshot.pointer.held)

    def show(self, snapshot: TableSnapshot) -> None:
        super().show(snapshot)
        if self.assistant_buttons:
            self.assistant_buttons.show_for(snapshot.state.setup.seats[snapshot.seat])
        self.log.show_up_to(snapshot.counted)
        self.shown.emit()

    def retranslate(self) -> None:
        super().retranslate()
        self.log_item.retranslate()

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self._double_click.press(event, self.snapshot)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self.pressed:  # Otherwise the first click only skipped, or was in another scene.
            self._double_click.press_again(event, self.snapshot)
        super().mouseDoubleClickEvent(event)

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        confirms = self._double_click.release(event, self.snapshot)
        super().mouseReleaseEvent(event)
        if confirms:
            self._gestures.take_selected()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        place = keys.target(event, self.parts, self.snapshot.player)
        typing = self.focus.stop and self.focus.stop.item is self.parts.title_field
        if place is None or self.mouseGrabberItem() or (typing and event.text().strip()):
            super().keyPressEvent(event)
        elif self.animator.in_sequence:
            self.animator.finish()
        elif not event.isAutoRepeat():
            self.turn_back_scoring_cards()
            self.parts.background_sheet.hide()
            self.animator.finish()
            self.focus.go_to(place.center())
            self.press_focused()

    def press_focused(self, inspect: bool = False) -> None:
        """Presses the focused stop. If a card then awaits a second press, the focus goes there."""
        earlier, pressed = self.snapshot.pointer.selected, self.focus.stop
        super().press_focused(inspect)
        if isValid(self) and not inspect and pressed and (card := self.snapshot.pointer.selected):
            position = self.snapshot.state.position_of(card)
            if position is not None and isinstance(pressed.item, CardItem):
                buttons = self.parts.market_buttons
                button = buttons.try_out if self._model.objection(Take(position)) else buttons.take
                self.focus.go_to(button.mapToScene(button.rect.center()))
            elif card != earlier:
                self.focus.go_to(layout.layer_slot(TOP).center())

    def prepare_for_press(self, point: QPointF) -> bool:
        self.parts.title_field.finish()
        blind = self.animator.in_sequence and self._is_about_to_change(point)
        super().prepare_for_press(point)
        self._put_away(point)
        return not blind

    def _is_about_to_change(self, point: QPointF) -> bool:
        """Whether a press here would hit something that the player has not seen yet."""
        if any(isinstance(item, Unveiling) and item.hides(point) for item in self.items()):
            return True
        next_player = self.snapshot.seat != self._model.seat
        own = (layout.HAND, layout.EASEL, layout.LAYERS, layout.BACKGROUNDS, layout.EASEL_BUTTONS)
        areas = (self.parts.easel_buttons.finish.rect, layout.HINT, *(own if next_player else ()))
        return any(area.contains(point) for area in areas)

    def _put_away(self, pressed: QPointF | None = None) -> None:
        """Closes whatever is open or selected, unless the press is meant for it."""
        self.turn_back_scoring_cards(pressed)
        under = [] if pressed is None else self.items(pressed)
        if self.parts.background_sheet not in under:
            self.parts.background_sheet.hide()
        if not any(item.acceptHoverEvents() for item in under):
            self.notice.hide()
            self._gestures.deselect()

    def _finish(self) -> None:
        if self._model.state.over:
            self.results_wanted.emit()
        else:
            self._model.play(self.parts.easel_buttons.move())

    def _perform(self, steps: Sequence[Step]) -> None:
        self._gestures.forget()
        self.notice.withdraw_lasting()
        seat = self._model.local_seats.in_front(steps[0].before)
        phases = self.phases(
            steps if len(steps) <= ONE_TURN else (), seat, self._model.drafts[seat]
        )
        self.animator.sequence([*phases, self._hand_over])

    def _hand_over(self) -> int:
        self._refresh()
        if self._model.state.over:
            self.results_wanted.emit()
        return 0

    def _follow_seats(self) -> None:
        if self._model.local_seats.held_up:
            self._let_go()
        self._refresh()

    def _let_go(self) -> None:
        """Puts back a card that was dropped for a move which has not come about."""
        if self._gestures.pointer.held and not self.mouseGrabberItem():
            self._gestures.put_back()

    def _rewind(self, undone: Step) -> None:
        self._gestures.forget()
        self._refresh()
        self.announce(lambda: translate("Play", "Undone: {move}").format(move=log_line(undone)))

    def _advise(self, advice: Advice) -> None:
        state = self._model.state
        self.settle()
        self._gestures.prepare(advice.move)
        move = advice.move
        confirmation = layout.FINISH if isinstance(move, Paint) else layout.price_tag(move.position)
        self.focus.begin_at(confirmation.center())
        self.announce(lambda: advice_wording.hint(state, advice), lasting=True)

    def _tell_of_nothing_better(self, points: int) -> None:
        self.announce(lambda: advice_wording.nothing_better(points))

    def _refresh(self) -> None:
        if self.animator.in_sequence:
            self.show(replace(self.snapshot, pointer=self._gestures.pointer))
        else:
            self.show(_snapshot_of(self._model, self._gestures.pointer))

    def _explain(self, message: Message) -> None:
        self.announce(lambda: translated(message))


def _snapshot_of(model: GameModel, pointer: PointerState) -> TableSnapshot:
    return TableSnapshot(
        model.state, model.local_seats, model.seat, model.draft, model.state, pointer
    )
