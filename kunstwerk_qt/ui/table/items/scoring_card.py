"""A scoring card on its field."""

import textwrap

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QTransform

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import (
    box,
    grown,
    pen,
)
from kunstwerk_qt.ui.art.scoring_card import (
    RADIUS,
    TABLE_TOP,
    draw_front,
    draw_point_table,
    table_rect,
)
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import Drawing
from kunstwerk_qt.ui.services.sound.effects import Effect
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.explanation import Explanation
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.scoring_cards import describe


class ScoringCardItem(TableItem):
    """A scoring card that marks the player's place in its point table, and turns on a click."""

    def __init__(self, index: int, snapshot: TableSnapshot, animator: Animator) -> None:
        super().__init__(layout.scoring_field(index), snapshot, overhang=6)
        self.index = index
        self.card = snapshot.state.setup.scoring[index]
        self.back = Explanation(index, self.card)
        self.turned = False
        self._animator = animator
        self._turn = 0.0
        self._halo = Drawing(self.rect, self._draw_halo, self)
        _PointTable(self)
        self.make_clickable()
        self.clicked.connect(self.turn_over)
        self.back.clicked.connect(self.turn_over)

    def place(self, snapshot: TableSnapshot) -> tuple[int, int]:
        """Returns the ribbons that the player holds, and would hold with the easel's painting."""
        held = snapshot.counted.players[snapshot.seat].ribbons[self.index]
        return held, held + snapshot.awards[self.index].ribbons

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return None

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        held, reached = self.place(snapshot)
        self._halo.setVisible(reached > held)

    def tip(self, point: QPointF) -> str:
        if point.y() > self.rect.top() + TABLE_TOP:
            return "\n".join(descriptions.point_table(self.card))
        turn = translate("Scoring", "Click to turn the card over")
        return "\n".join([*textwrap.wrap(describe(self.card.id).explanation, 56), turn])

    def words(self) -> str:
        return descriptions.scoring_card(self.card)

    def turn_over(self) -> None:
        self.turned = not self.turned
        self._animator.sound(Effect.FLIP)
        start, end = self._turn, float(self.turned)
        self._animator.tween(self, durations.FLIP, lambda t: self._flip(start + (end - start) * t))

    def draw(self, painter: QPainter) -> None:
        about = describe(self.card.id)
        draw_front(painter, self.rect, self.index, about.name, about.pictogram, about.line)

    def _draw_halo(self, painter: QPainter) -> None:
        box(painter, grown(self.rect, 1.25), RADIUS + 1, None, pen(theme.GOLD, 2.5))

    def _flip(self, turn: float) -> None:
        """Shows the turn from 0 to 1: the front narrows to an edge, then the larger back opens."""
        self._turn = turn
        opened = 2 * turn - 1
        axis = self.rect.center().x()
        self.setVisible(opened < 0)
        self.back.setVisible(opened > 0)
        side, width = (self, -opened) if opened < 0 else (self.back, opened)
        height = 1 if opened < 0 else 0.5 + opened / 2
        hinge = QTransform.fromTranslate(axis, self.rect.top())
        side.setTransform(hinge.scale(max(width, 0.01), height).translate(-axis, -self.rect.top()))


class _PointTable(TableItem):
    def __init__(self, front: ScoringCardItem) -> None:
        super().__init__(table_rect(front.rect), front.snapshot, 1, front)
        self._front = front

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return self._front.place(snapshot)

    def draw(self, painter: QPainter) -> None:
        front = self._front
        place = front.place(self.snapshot)
        draw_point_table(painter, self.rect, front.index, front.card.points, *place)
