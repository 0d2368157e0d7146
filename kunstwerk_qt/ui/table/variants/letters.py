"""The open commissions, with a tick for each subject that the easel shows."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneHoverEvent

from kunstwerk_qt.rules.cards import Subject
from kunstwerk_qt.rules.setup import Commission
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, text
from kunstwerk_qt.ui.art.letter import (
    LETTER,
    SUBJECT_SIZE,
    draw_letter,
    draw_ticks,
    letter_units,
    subject_centres,
)
from kunstwerk_qt.ui.art.subjects import draw_subject
from kunstwerk_qt.ui.scene import durations, stamps
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions, variants
from kunstwerk_qt.wording.language import translate

TARGET = 34  # The width of a subject's target, which is enough for a finger.


class Letter(TableItem):
    """One of the two places for an open commission. A new one slides in from below."""

    pointed_at_by_tap = True

    pointed = Signal(object)  # A Subject, or None.
    enlarge = Signal(object)  # The Commission.

    def __init__(self, place: int, snapshot: TableSnapshot, animator: Animator) -> None:
        super().__init__(layout.letter(place), snapshot, overhang=4)
        self._place, self._animator = place, animator
        self.make_clickable()
        self.clicked.connect(self._click)
        self.inspected.connect(self._enlarge)

    @property
    def commission(self) -> Commission | None:
        return self._commission_in(self.snapshot)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        if not (commission := self._commission_in(snapshot)):
            return None
        lit = snapshot.pointer.pointed_subject
        ticked = snapshot.subjects.intersection(commission.wants)
        return commission, ticked, lit in commission.wants and lit, self._is_won_in(snapshot)

    def display(self, snapshot: TableSnapshot) -> None:
        earlier = self.commission
        super().display(snapshot)
        if self.commission != earlier:
            self._animator.tween(self, durations.GLIDE, self._slide_in)

    def subject_rects(self) -> dict[Subject, QRectF]:
        centres = subject_centres(self.commission) if self.commission else {}
        corner = self.rect.topLeft()
        return {own: around(corner + centre, TARGET, TARGET - 6) for own, centre in centres.items()}

    def tip(self, point: QPointF) -> str:
        subject = self._subject_at(point)
        return variants.subject_tip(subject) if subject else ""

    def aim_at(self, point: QPointF) -> object:
        return self.commission

    def stops(self) -> Iterator[FocusStop]:
        if not self.commission:
            return
        words = descriptions.sentences(*variants.letter(self.commission, self.snapshot.subjects))
        yield FocusStop(self, self.rect.adjusted(0, 0, 0, -TARGET), words)
        for subject, rect in self.subject_rects().items():
            yield FocusStop(self, rect, variants.subject_tip(subject), acts=False)

    def point_at(self, point: QPointF | None) -> None:
        self.pointed.emit(None if point is None else self._subject_at(point))

    def hoverMoveEvent(self, event: QGraphicsSceneHoverEvent) -> None:
        self.point_at(event.pos())

    def draw(self, painter: QPainter) -> None:
        if not (commission := self.commission):
            box(painter, self.rect, 3, None, pen(theme.faded(theme.MIST, 0.4), dashed=True))
            words = translate("Variants", "No commission is left")
            text(painter, grown(self.rect, -8), words, theme.serif(15), theme.MIST)
            return
        with letter_units(painter, self.rect):
            draw = partial(draw_letter, commission=commission)
            stamps.stamp(painter, commission, grown(LETTER, 4), draw)
            if (lit := self.snapshot.pointer.pointed_subject) and lit in commission.wants:
                draw_subject(painter, lit, subject_centres(commission)[lit], SUBJECT_SIZE, lit=True)
            draw_ticks(painter, commission, self.snapshot.subjects)
        if self._is_won_in(self.snapshot):
            box(painter, self.rect, 3, None, pen(theme.GOLD, 4.5))

    def _commission_in(self, snapshot: TableSnapshot) -> Commission | None:
        return next(iter(snapshot.open_commissions[self._place :]), None)

    def _is_won_in(self, snapshot: TableSnapshot) -> bool:
        won = None if snapshot.in_transit else snapshot.painting.commission
        return won is not None and won == self._commission_in(snapshot)

    def _subject_at(self, point: QPointF) -> Subject | None:
        rects = self.subject_rects().items()
        return next((subject for subject, rect in rects if rect.contains(point)), None)

    def _click(self, point: QPointF) -> None:
        if not self._subject_at(point):
            self._enlarge()

    def _enlarge(self) -> None:
        if self.commission:
            self.enlarge.emit(self.commission)

    def _slide_in(self, share: float) -> None:
        self.setOpacity(share)
        self.setY((1 - share) * self.rect.height() / 2)
