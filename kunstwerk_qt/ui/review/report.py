"""The review's first page, which fills in while the master goes through the game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.players.advice.review import DECISIONS_LISTED, Decision
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, text
from kunstwerk_qt.ui.controls.button import Button, Tab
from kunstwerk_qt.ui.models.review import Review
from kunstwerk_qt.ui.review.accuracy import Accuracy
from kunstwerk_qt.ui.review.chart import Chart, Ranked
from kunstwerk_qt.ui.review.findings import DecisionCard, PaintingCard
from kunstwerk_qt.ui.review.ledger import Ledger
from kunstwerk_qt.ui.scene.base_scene import BaseScene
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.wording import advice
from kunstwerk_qt.wording.language import translate

TITLE = QRectF(20, 6, 200, 44)
ACCURACY = QRectF(230, 12, 290, 32)
CHART = QRectF(16, 56, 636, 236)
LEDGER = QRectF(16, 297, 636, 54)
PAINTINGS = QRectF(16, 354, 636, 242)
DECISIONS = QRectF(668, 52, 596, 544)
PROGRESS = QRectF(16, 606, 250, 38)
HEADING_HEIGHT = 30
DECISION_HEIGHT, GAP = 124, 6


class ReportScene(BaseScene):
    """The screen with the chart, and one player's accuracy, paintings and notable decisions."""

    closed = Signal()
    table_wanted = Signal(int)  # The number of steps played.
    second_try_wanted = Signal(object)  # A list of Decisions.

    def __init__(self, review: Review, seat: int, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.review = review
        self.seat = seat
        self._ranked: Ranked = []
        self._cards: list[DecisionCard] = []
        self.paintings: list[PaintingCard] = []
        self.add(Drawing(TITLE, self._draw_title))
        self.accuracy = self.add(Accuracy(ACCURACY))
        self.add(Drawing(PAINTINGS, self._draw_paintings_heading))
        self._decisions_heading = self.add(Drawing(DECISIONS, self._draw_decisions_heading))
        self._progress = self.add(Drawing(PROGRESS, self._draw_progress))
        self.chart = self.add(Chart(CHART, review))
        self.chart.chosen.connect(self.table_wanted)
        self.ledger = self.add(Ledger(LEDGER, review))
        players = len(review.game.setup.seats)
        self.tabs = [self._add_tab(seat) for seat in range(players)] if players > 1 else []
        self.stop = self._add_button(276, 130, self._stop_label, self._stop_or_resume)
        self.back = self._add_button(
            540, 150, lambda: translate("Review", "Back"), self.closed.emit
        )
        self.step_through = self._add_button(
            702,
            250,
            lambda: translate("Review", "Step through the game"),
            lambda: self.table_wanted.emit(0),
        )
        self.try_again = self._add_button(
            964, 300, lambda: translate("Review", "Try the mistakes again"), self._try_again, True
        )
        self.escaped.connect(self.closed)
        review.changed.connect(self._follow)
        review.troubled.connect(self._tell_of_trouble)
        self._choose(self.seat)

    @property
    def decisions(self) -> list[DecisionCard]:
        """The cards of the costly decisions, without that of the best move."""
        return [card for card in self._cards if card.decision.cost]

    @property
    def best_move(self) -> DecisionCard | None:
        return next((card for card in self._cards if not card.decision.cost), None)

    def _add_button(
        self,
        left: float,
        width: float,
        label: Callable[[], str],
        action: Callable[[], None],
        primary: bool = False,
    ) -> Button:
        button = self.add(Button(QRectF(left, 606, width, 38), label, primary))
        button.triggered.connect(action)
        return button

    def _add_tab(self, seat: int) -> Tab:
        seats = self.review.game.setup.seats
        rect = QRectF(1272 - 148 * (len(seats) - seat), 12, 140, 32)
        tab = self.add(Tab(rect, lambda: seats[seat].name, theme.seat_colour(seats, seat)))
        tab.triggered.connect(partial(self._choose, seat))
        return tab

    def _choose(self, seat: int) -> None:
        self.seat = seat
        for number, tab in enumerate(self.tabs):
            tab.set_chosen(number == seat)
        for card in self.paintings:
            card.dispose()
        rect = QRectF(PAINTINGS.left(), PAINTINGS.top() + HEADING_HEIGHT, 205, 212)
        self.paintings = [
            self.add(PaintingCard(rect.translated(215.5 * index, 0), painting_review))
            for index, painting_review in enumerate(self.review.paintings(seat))
        ]
        for card in self.paintings:
            card.chosen.connect(self.table_wanted)
        self._follow()

    def _follow(self) -> None:
        ranked: Ranked = [*enumerate(self.review.costliest(self.seat), 1)]
        if best := self.review.best_move(self.seat):
            ranked.append((None, best))
        if ranked != self._ranked:
            self._ranked = ranked
            for card in self._cards:
                card.dispose()
            self._cards = [
                self.add(DecisionCard(_decision_place(rank), rank, own, self.review))
                for rank, own in ranked
            ]
            for card in self._cards:
                card.chosen.connect(self.table_wanted)
                card.again.triggered.connect(partial(self._try_again, card.decision))
        mistakes = self.review.mistakes(self.seat)
        self.chart.flag(ranked, mistakes)
        self.ledger.show_seat(self.seat)
        self.try_again.set_available(bool(mistakes))
        self.accuracy.show_share(self.review.accuracy(self.seat))
        for item in (self._progress, self.stop):
            item.setVisible(self.review.progress < 1)
        for part in (self._progress, self.stop, self._decisions_heading, *self._cards):
            part.update()
        self.focus.follow()

    def _try_again(self, only: Decision | None = None) -> None:
        """Goes through all mistakes, or only through the one that is given."""
        self.second_try_wanted.emit([only] if only else self.review.mistakes(self.seat))

    def _stop_label(self) -> str:
        return (
            translate("Review", "Cancel") if self.review.running else translate("Review", "Go on")
        )

    def _stop_or_resume(self) -> None:
        if self.review.running:
            self.review.cancel()
        else:
            self.review.resume()

    def _tell_of_trouble(self) -> None:
        self.announce(advice.trouble)

    def _draw_title(self, painter: QPainter) -> None:
        text(painter, TITLE, translate("Review", "Review"), theme.serif(32), theme.PALE_GOLD, LEFT)

    def _draw_paintings_heading(self, painter: QPainter) -> None:
        _draw_heading(
            painter, PAINTINGS, translate("Review", "Could the same hand have earned more?")
        )

    def _draw_decisions_heading(self, painter: QPainter) -> None:
        _draw_heading(
            painter, DECISIONS, translate("Review", "Biggest mistakes, best move (estimates)")
        )
        if self.review.progress < 1:
            return
        if len(self.decisions) < DECISIONS_LISTED:
            words = translate("Review", "The master finds nothing else worth changing.")
            if not self.decisions:
                words = translate("Review", "The master finds nothing worth changing.")
            first, last = map(_decision_place, (len(self.decisions) + 1, DECISIONS_LISTED))
            _draw_remark(painter, first.united(last), words)
        if not self.best_move:
            words = translate("Review", "No move stands out as the best.")
            _draw_remark(painter, _decision_place(None), words)

    def _draw_progress(self, painter: QPainter) -> None:
        words = translate("Review", "{percent}% of the moves assessed")
        line, bar = PROGRESS.adjusted(0, 0, 0, -16), PROGRESS.adjusted(0, 25, 0, -5)
        percent = int(100 * self.review.progress)
        text(painter, line, words.format(percent=percent), theme.sans(14), theme.CREAM, LEFT)
        box(painter, bar, 4, theme.PANEL)
        bar.setWidth(bar.width() * self.review.progress)
        box(painter, bar, 4, theme.GOLD)


def _decision_place(rank: int | None) -> QRectF:
    """Returns the place of a decision's card. The best move, with no rank, lies below the rest."""
    row = rank - 1 if rank else DECISIONS_LISTED
    top = DECISIONS.top() + HEADING_HEIGHT + row * (DECISION_HEIGHT + GAP)
    return QRectF(DECISIONS.left(), top, DECISIONS.width(), DECISION_HEIGHT)


def _draw_remark(painter: QPainter, area: QRectF, words: str) -> None:
    box(painter, area, 10, theme.faded(theme.PANEL, 0.6))
    paragraph(painter, area.adjusted(20, 0, -20, 0), words, theme.serif(22), theme.CREAM)


def _draw_heading(painter: QPainter, area: QRectF, words: str) -> None:
    line = QRectF(area.left() + 4, area.top(), area.width() - 8, HEADING_HEIGHT - 2)
    text(painter, line, words, theme.serif(20), theme.CREAM, LEFT)
