"""The table for a whole room."""

from collections import deque
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.events import PaintingFinished
from kunstwerk_qt.rules.game import Step
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.rules.state import VINCENT
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art import scoring_card, theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, placed, text, text_width
from kunstwerk_qt.ui.art.letter import LETTER, draw_letter, letter_units
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.models.game_model import GameModel
from kunstwerk_qt.ui.room.market import MAT, RoomMarket
from kunstwerk_qt.ui.room.standing import COUNTERS, HEADER, MOST_WALL, RoomStanding
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.game_scene import GameScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.unveiling import Unveiling
from kunstwerk_qt.wording import descriptions, play, tables, variants
from kunstwerk_qt.wording.language import translate, translated
from kunstwerk_qt.wording.scoring_cards import describe

HEADING, CODE = QRectF(12, 6, 730, 56), QRectF(752, 12, 190, 44)
SCORING, SCORING_SCALE, SCORING_STEP = QPointF(12, 70), MAT.width() / 700, 177
LAST_MOVE = QRectF(16, 602, 922, 52)
SIDE, GAP, VINCENTS_HEIGHT = QRectF(954, 6, 316, 644), 6, 34
NAME, PLAQUE_SCALE = theme.serif(38, bold=True), 1.55


class RoomScene(GameScene):
    """Shows the market, the scoring cards, whose turn it is and everybody's standing.

    Each finished painting is held up for a while, also with the animations switched off.
    """

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model, setup = model, model.game.setup
        self._to_unveil: deque[PaintingFinished] = deque()
        self.unveiling: Unveiling | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._go_on)

        self._heading = self.add(Drawing(HEADING, self._draw_heading, words=self.heading))
        for field in range(len(setup.scoring)):
            self._add_scoring_card(field)
        self.market = self.add(RoomMarket(model.state, self.animator), layout.Z.CARD)
        self._last_move = self.add(Drawing(LAST_MOVE, self._draw_last_move, words=self.last_move))
        self._side = self._add_side()
        self.code = self.add(Button(CODE, lambda: translate("Tables", "Show the QR code")))
        self.results = self.add(
            Button(CODE.translated(-CODE.width() - 8, 0), _final_scoring, primary=True)
        )
        self.results.triggered.connect(self.results_wanted)
        self.code.setZValue(layout.Z.PIECE)
        model.advanced.connect(self._perform)
        for signal in (model.retitled, model.seats_changed):
            signal.connect(self._refresh)
        self.escaped.connect(self._skip)
        self.presented.connect(self._resume)
        self._refresh()

    @property
    def busy(self) -> bool:
        return self._pause.isActive() or bool(self._to_unveil)

    def heading(self) -> str:
        return " ".join(filter(None, self._name_and_news()))

    def last_move(self) -> str:
        """Words the last player's move, with Vincent's answer."""
        steps = self._model.game.steps
        with_vincent = bool(steps) and steps[-1].event.seat is None
        return " ".join(map(play.log_line, steps[-1 - with_vincent :]))

    def prepare_for_press(self, point: QPointF) -> bool:
        """Lets a press on a painting that is held up only put it down."""
        if self.unveiling and not self.code.rect.contains(point):
            self._skip()
            return False
        return super().prepare_for_press(point)

    def _add_scoring_card(self, field: int) -> None:
        card, size = self._model.game.setup.scoring[field], scoring_card.SIZE
        corner = SCORING + QPointF(SCORING_STEP * SCORING_SCALE * field, 0)

        def draw(painter: QPainter) -> None:
            about, rect = describe(card.id), QRectF(QPointF(), size)
            with placed(painter, corner, SCORING_SCALE):
                scoring_card.draw_front(
                    painter, rect, field, about.name, about.pictogram, about.line
                )
                scoring_card.draw_point_table(
                    painter, scoring_card.table_rect(rect), field, card.points
                )

        words = partial(descriptions.scoring_card, card)
        self.add(Drawing(QRectF(corner, size * SCORING_SCALE), draw, overhang=8, words=words))

    def _add_side(self) -> list[Drawing | RoomStanding]:
        model, setup, left = self._model, self._model.game.setup, QRectF(SIDE)

        def next_place(height: float) -> QRectF:
            place = QRectF(left.left(), left.top(), left.width(), height)
            left.setTop(place.bottom() + GAP)
            return place

        items: list[Drawing | RoomStanding] = []
        for number in range(commissions.OPEN * bool(setup.commissions)):
            place = next_place(LETTER.height() * SIDE.width() / LETTER.width())
            draw, words = partial(self._draw_letter, place, number), partial(self._letter, number)
            items.append(Drawing(place, draw, overhang=8, words=words))
        room = left.height() + GAP - (VINCENTS_HEIGHT + GAP) * setup.vincent
        height = min(room / len(setup.seats) - GAP, HEADER + COUNTERS + MOST_WALL)
        self.standings = [
            RoomStanding(
                next_place(height), seat, lambda: model.state, lambda: model.local_seats.away
            )
            for seat in range(len(setup.seats))
        ]
        if setup.vincent:
            place = next_place(VINCENTS_HEIGHT)
            items.append(Drawing(place, partial(self._draw_vincent, place), words=self._vincent))
        return [self.add(item) for item in (*items, *self.standings)]

    def _perform(self, steps: Sequence[Step]) -> None:
        self.animator.finish()
        taker = self.standings[steps[0].event.seat or 0].rect.center()
        self.market.follow(self._model.state, taker)
        self._refresh()
        self.spoken.emit(descriptions.sentences(self.last_move(), self.heading()))
        events = (step.event for step in steps)
        self._to_unveil += (event for event in events if isinstance(event, PaintingFinished))
        if self._to_unveil:
            self._go_on()
        else:
            self.animator.sound(Effect.CARD)
            self._pause.start(2 * durations.FLIGHT)

    def _skip(self) -> None:
        if self.unveiling:
            self._go_on()

    def _resume(self) -> None:
        if self._to_unveil and not self._pause.isActive():
            self._go_on()

    def _go_on(self) -> None:
        """Puts down what is held up, and goes on to the next painting, move or result."""
        self._pause.stop()
        if self.unveiling:
            self.animator.stop(self.unveiling)
            self.unveiling.dispose()
            self.unveiling = None
        if not self._to_unveil:
            self._refresh()
            (self.results_wanted if self._model.state.over else self.shown).emit()
        elif self.views():
            self._unveil(self._to_unveil.popleft())

    def _unveil(self, event: PaintingFinished) -> None:
        setup = self._model.game.setup
        veil = Unveiling(event.painting, setup.names[event.seat], setup, PLAQUE_SCALE, shade=0.9)
        self.unveiling = self.add(veil, layout.Z.UNVEILING)
        start = layout.small_card_at(self.standings[event.seat].rect.center())
        self.animator.tween(veil, durations.UNVEIL, partial(veil.move_from, start))
        self.animator.sound(Effect.UNVEILING)
        by_computer = setup.seats[event.seat].computer
        self._pause.start(durations.GLANCE_FROM_AFAR if by_computer else durations.ADMIRE_FROM_AFAR)

    def _refresh(self) -> None:
        self.results.setVisible(self._model.state.over)
        for item in (self._heading, self._last_move, *self._side):
            item.repaint()
        self.focus.follow()

    def _name_and_news(self) -> tuple[str, str]:
        state, seats = self._model.state, self._model.local_seats
        if state.over:
            return "", translate("Message", "The game is over.")
        if seats.held_up:
            return "", translated(seats.held_up)
        return state.player.name, tables.awaited(state.seat in seats.away)

    def _open_commission(self, number: int) -> Commission | None:
        return next(iter(commissions.open_commissions(self._model.state)[number:]), None)

    def _letter(self, number: int) -> str:
        own = self._open_commission(number)
        return descriptions.sentences(*variants.letter(own)) if own else ""

    def _vincent(self) -> str:
        return f"{VINCENT}: {play.tokens(self._model.state.vincents_tokens)}"

    def _draw_heading(self, painter: QPainter) -> None:
        (name, news), state = self._name_and_news(), self._model.state
        line = HEADING.adjusted(0, 0, -(CODE.width() + 8) * state.over, 0)
        if name:
            pill = QRectF(line)
            pill.setWidth(min(340, text_width(name, NAME) + 56))
            box(painter, pill, 28, theme.seat_colour(state.setup.seats, state.seat))
            text(painter, pill.adjusted(22, 0, -22, 0), name, NAME, theme.INK)
            line.setLeft(pill.right() + 16)
        paragraph(painter, line, news, theme.Type(36, True, least_scale=0.5), theme.CREAM, LEFT)

    def _draw_last_move(self, painter: QPainter) -> None:
        style = theme.Type(28, serif=True, least_scale=0.55)
        paragraph(painter, LAST_MOVE, self.last_move(), style, theme.CREAM, LEFT)

    def _draw_letter(self, place: QRectF, number: int, painter: QPainter) -> None:
        if commission := self._open_commission(number):
            with letter_units(painter, place):
                draw_letter(painter, commission)

    def _draw_vincent(self, place: QRectF, painter: QPainter) -> None:
        box(painter, place, 10, theme.PANEL)
        text(painter, place.adjusted(11, 0, -70, 0), VINCENT, theme.serif(24), theme.CREAM, LEFT)
        draw_token(painter, QPointF(place.left() + 274, place.center().y()), 23)
        count, style = str(self._model.state.vincents_tokens), theme.sans(22, bold=True)
        text(painter, place.adjusted(287, 0, -3, 0), count, style, theme.CREAM, LEFT)


def _final_scoring() -> str:
    return translate("Easel", "Final scoring")
