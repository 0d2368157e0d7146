"""Replays a game on the table: one under review, or the one that it is measured against."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from kunstwerk_qt.match.local_seats import LocalSeats
from kunstwerk_qt.players.advice.review import Decision
from kunstwerk_qt.rules.backgrounds import dealt_backgrounds
from kunstwerk_qt.rules.draft import Draft
from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Game
from kunstwerk_qt.rules.moves import Move, Paint, Take
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, text
from kunstwerk_qt.ui.controls.arrow_buttons import StepButton
from kunstwerk_qt.ui.controls.button import Button, WrappedButton
from kunstwerk_qt.ui.models.review import Review
from kunstwerk_qt.ui.review.chart import Chart
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.base_table import BaseTable
from kunstwerk_qt.ui.table.items.card import CardItem
from kunstwerk_qt.ui.table.items.prompt import draw_actor
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.snapshot import Highlight, TableSnapshot
from kunstwerk_qt.wording import advice, descriptions, play
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.learning import review as words

PLAY_ON = layout.PROMPT.adjusted(layout.PROMPT.width() - 146, 0, 0, 0)


class ReplayScene(BaseTable):
    """A table that steps through a game. It rests before a move, and shows what is to be played."""

    closed = Signal()
    play_on_wanted = Signal(int)  # The number of steps to keep.

    def __init__(self, game: Game, review: Review | None, parent: QObject | None = None) -> None:
        super().__init__(_snapshot_before(game, 0), parent)
        self.game, self._review = game, review
        self.number = 0  # The number of steps played.
        self.playing = self._showing_advice = False
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.forward)
        line = layout.PROMPT.adjusted(0, 0, -PLAY_ON.width() - 6 if review else 0, 0)
        self._caption = self.add(Drawing(line, self._draw_caption, words=self._spoken_move))
        self._verdict = self.add(Drawing(layout.HAND_NOTE, self._draw_verdict))
        self.previous, self.next = (
            StepButton(_in_button_row(0, 52), -1),
            StepButton(_in_button_row(58, 52), 1),
        )
        self.play = Button(_in_button_row(116, 112), self._play_label, primary=True)
        self.back = Button(_in_button_row(234, 102), lambda: translate("Review", "Back"))
        self.compare = WrappedButton(layout.HINT, self._compare_label)
        self.play_on = Button(PLAY_ON, lambda: translate("Review", "Play on from here"))
        self.play_on.tooltip = lambda: translate(
            "Review", "Takes this position up as a new game. This game stays as it is."
        )
        self.play_on.setVisible(review is not None)
        for button, action in (
            (self.play_on, self._play_on),
            (self.previous, self.backward),
            (self.next, self.forward),
            (self.play, self.toggle_play),
            (self.back, self.closed.emit),
            (self.compare, self._compare),
        ):
            self.add(button, layout.Z.CONTROL).triggered.connect(action)
        self.chart = self.add(Chart(places.log(game.setup), review)) if review else None
        if review and self.chart:
            self.chart.chosen.connect(self.go_to)
            review.changed.connect(self._follow_review)
        self.parts.cards.item_added.connect(self._connect_card)
        for letter in self.parts.letters:
            letter.enlarge.connect(self.enlarge)
        for row in self.parts.rows:
            row.enlarge.connect(self.enlarge)
        self.escaped.connect(self.closed)
        self.presented.connect(self._rest)

    def go_to(self, number: int) -> None:
        """Jumps to the position after `number` steps, and stops playing."""
        self.playing = False
        self.animator.finish()
        self.number, self._showing_advice = min(max(number, 0), len(self.game.steps)), False
        self._rest()

    def backward(self) -> None:
        self.go_to(self.number - 1)

    def forward(self) -> None:
        self.animator.finish()
        if self.number < len(self.game.steps):
            before = _snapshot_before(self.game, self.number)
            step, self.number = self.game.steps[self.number], self.number + 1
            self._showing_advice = False
            self._pause.stop()
            self.notice.hide()
            draft = before.draft.within(step.after, before.seat)
            self.animator.sequence([*self.phases([step], before.seat, draft), self._rest])

    def toggle_play(self) -> None:
        if self.number == len(self.game.steps):
            self.go_to(0)
        self.playing = not self.playing
        self._rest()

    def settle(self) -> None:
        self.playing = False
        self._pause.stop()
        super().settle()

    def prepare_for_press(self, point: QPointF) -> bool:
        self.turn_back_scoring_cards(point)
        return super().prepare_for_press(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Left:
                self.backward()
            case Qt.Key.Key_Right:
                self.forward()
            case Qt.Key.Key_Home:
                self.go_to(0)
            case Qt.Key.Key_End:
                self.go_to(len(self.game.steps))
            case _:
                super().keyPressEvent(event)

    @property
    def decision(self) -> Decision | None:
        """The review's verdict on the move about to be played, if it has one."""
        return self._review.decision(self.number) if self._review else None

    def _rest(self) -> int:
        snapshot, decision = _snapshot_before(self.game, self.number), self.decision
        other = decision if decision and not words.agrees(decision) else None
        if other and isinstance(other.advice.move, Take):
            card = snapshot.state.market[other.advice.move.position].card
            snapshot = replace(
                snapshot, highlights={**snapshot.highlights, card: Highlight.ADVISED}
            )
        if other and self._showing_advice:
            snapshot = replace(
                snapshot, draft=_draft_for(snapshot.state, other.advice.move, snapshot.draft)
            )
            self.announce(lambda: advice.hint(snapshot.state, other.advice), lasting=True)
        else:
            self.notice.hide()
        self.show(snapshot)
        self.playing &= self.number < len(self.game.steps)
        self.compare.setVisible(bool(other))
        self.previous.set_available(self.number > 0)
        for button in (self.next, self.play_on):
            button.set_available(self.number < len(self.game.steps))
        if self.chart:
            self.chart.mark(self.number)
        for item in (self.play, self.compare):
            item.update()
        self.spoken.emit(self._spoken_move())
        self._pause.stop()
        if self.playing:
            speed = self.animator.speed
            self._pause.start(round(durations.REPLAY / speed) if speed else 2 * durations.REPLAY)
        return 0

    def show(self, snapshot: TableSnapshot) -> None:
        super().show(snapshot)
        self._caption.update()
        self._verdict.setVisible(not (self._review and snapshot.in_transit))
        self._verdict.update()

    def _follow_review(self) -> None:
        just_assessed = self._review and len(self._review.assessments) == self.number + 1
        if just_assessed and not self.animator.in_sequence:
            self._rest()

    def _play_on(self) -> None:
        """Asks to play on from this position. A move of Vincent's is kept, as nobody chose it."""
        self.settle()
        if self.number < len(self.game.steps):
            self.play_on_wanted.emit(
                self.number + self.game.steps[self.number].before.vincents_turn
            )

    def _compare(self) -> None:
        self.playing, self._showing_advice = False, not self._showing_advice
        self._rest()

    def _connect_card(self, item: CardItem) -> None:
        item.enlarge.connect(self.enlarge)
        item.chosen.connect(lambda: self.enlarge.emit(item.card))

    def _play_label(self) -> str:
        return translate("Review", "Pause") if self.playing else translate("Review", "Play")

    def _compare_label(self) -> str:
        if self._showing_advice:
            return translate("Review", "Move played")
        return translate("Review", "Master’s move")

    def _spoken_move(self) -> str:
        return descriptions.sentences(
            words.position(self.game, self.number),
            *map(play.log_line, self.game.steps[self.number :][:1]),
            words.verdict(self.decision) if self.decision else "",
        )

    def _draw_caption(self, painter: QPainter) -> None:
        number = self.number - self.snapshot.in_transit
        line, caption = self._caption.rect, play.headline(self.game.state)
        if number < len(self.game.steps):
            line = draw_actor(painter, line, self.snapshot)
            caption = words.caption(self.game, number)
        text(painter, line, caption, theme.serif(19), theme.CREAM, LEFT, self.game.setup.names)

    def _draw_verdict(self, painter: QPainter) -> None:
        verdict = words.verdict(self.decision) if self.decision else ""
        if not self._review:
            verdict = words.reference(self.game)
        text(painter, layout.HAND_NOTE, verdict, theme.sans(14, bold=True), theme.PALE_GOLD, RIGHT)


def _snapshot_before(game: Game, number: int) -> TableSnapshot:
    """Returns the table after `number` steps, with the next move shown on it.

    During Vincent's turn, the hand of the player before him stays on the table.
    """
    state = game.up_to(number).state
    step = game.steps[number] if number < len(game.steps) else None
    seat = game.steps[number - 1].before.seat if state.vincents_turn else state.seat
    draft, highlights = Draft().within(state, seat), {}
    if step and isinstance(step.event, PaintingFinished):
        draft = Draft.showing(step.event.painting.stack, step.event.painting.background)
    elif step and not isinstance(step.event, PaintingFinished) and not state.vincents_turn:
        highlights = {step.event.card: Highlight.PLAYED}
    return TableSnapshot(
        state,
        LocalSeats.of_all_people(game.setup),
        seat,
        draft,
        state,
        highlights=highlights,
        replay=True,
    )


def _draft_for(state: State, move: Move, played: Draft) -> Draft:
    background = played.background or dealt_backgrounds(state, state.seat)[0]
    if isinstance(move, Paint):
        return Draft(state.stack_of(move.cards), move.background or background, move.mirrored)
    return Draft(background=background)


def _in_button_row(left: float, width: float) -> QRectF:
    """Returns a place in the row where the table has the easel's buttons."""
    row = layout.EASEL_BUTTONS
    return QRectF(row.left() + left, row.top(), width, row.height())
