"""A scoring card on its field, and its back with the explanation."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QTransform

from kunstwerk_qt.rules.cards import Element
from kunstwerk_qt.rules.scoring import ScoringCard
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import CARD, SWATCHES, draw_swatches, swatch_rect
from kunstwerk_qt.ui.art.drawing import (
    LEFT,
    box,
    grown,
    paragraph,
    pen,
    placed,
    saved,
    shadow,
    text,
)
from kunstwerk_qt.ui.art.pictogram import draw_pictogram
from kunstwerk_qt.ui.art.pieces import draw_ribbon
from kunstwerk_qt.ui.art.symbols import draw_glyph
from kunstwerk_qt.ui.language import translate
from kunstwerk_qt.ui.scene import durations
from kunstwerk_qt.ui.scene.animator import Animator
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.sight import Sight, TableItem
from kunstwerk_qt.ui.wording.scoring_cards import describe, example_face
from kunstwerk_qt.ui.wording.verdicts import element_name, reason

RADIUS = 9


class ScoringCardItem(TableItem):
    def __init__(self, index: int, sight: Sight, animator: Animator) -> None:
        super().__init__(layout.scoring_field(index), sight, overhang=6)
        self.index = index
        self.card = sight.state.setup.scoring[index]
        self.back = Explanation(index, self.card)
        self.turned = False
        self._animator = animator
        self._turn = 0.0
        self.make_clickable()
        self.clicked.connect(self.turn_over)
        self.back.clicked.connect(self.turn_over)

    def place(self, sight: Sight) -> tuple[int, int]:
        """The ribbons that the player holds, and would hold with the painting on the easel."""
        held = sight.counted.players[sight.seat].ribbons[self.index]
        return held, held + sight.awards[self.index].ribbons

    def depends_on(self, sight: Sight) -> object:
        return self.place(sight)

    def tip(self, point: QPointF) -> str:
        return translate("Scoring", "Click to turn the card over")

    def turn_over(self) -> None:
        self.turned = not self.turned
        start, end = self._turn, float(self.turned)
        self._animator.tween(self, durations.FLIP, lambda t: self._flip(start + (end - start) * t))

    def draw(self, painter: QPainter) -> None:
        held, reached = self.place(self.sight)
        about, rect = describe(self.card.id), self.rect
        shadow(painter, rect, RADIUS, 3)
        if reached > held:
            box(painter, grown(rect, 2.5), RADIUS + 2, theme.GOLD)
        _draw_blank(painter, rect, self.index, about.name, 27)
        inner = rect.adjusted(6, 0, -6, 0)
        draw_pictogram(painter, _row(inner, 31, 26), about.pictogram)
        text(painter, _row(inner, 60, 17), about.line, theme.sans(13), theme.INK)
        self._draw_table(painter, _row(inner, 80, 35), held, reached)

    def _draw_table(self, painter: QPainter, rect: QRectF, held: int, reached: int) -> None:
        step = min(42, (rect.width() + 4) / len(self.card.points))
        left = rect.center().x() - (step * len(self.card.points) - 4) / 2
        for ribbons, points in enumerate(self.card.points, 1):
            cell = QRectF(left + step * (ribbons - 1), rect.top(), step - 4, rect.height())
            ink = theme.PAPER if ribbons == held else theme.INK
            if ribbons == held:
                box(painter, cell, 6, theme.RIBBONS[self.index])
            elif ribbons == reached:
                box(painter, cell, 6, theme.PALE_GOLD, pen(theme.DARK_GOLD, 1.4))
            else:
                box(painter, cell, 6, theme.faded(theme.LINEN, 0.7))
            text(painter, _row(cell, 2, 13), f"{ribbons}×", theme.sans(11), ink)
            text(painter, _row(cell, 15, 19), str(points), theme.sans(16, bold=True), ink)

    def _flip(self, turn: float) -> None:
        """The front narrows to an edge, and from there the larger back opens."""
        self._turn = turn
        opened = 2 * turn - 1
        axis = self.rect.center().x()
        self.setVisible(opened < 0)
        self.back.setVisible(opened > 0)
        side, width = (self, -opened) if opened < 0 else (self.back, opened)
        height = 1 if opened < 0 else 0.5 + opened / 2
        hinge = QTransform.fromTranslate(axis, self.rect.top())
        side.setTransform(hinge.scale(max(width, 0.01), height).translate(-axis, -self.rect.top()))


class Explanation(Item):
    def __init__(self, index: int, card: ScoringCard) -> None:
        field = layout.scoring_field(index)
        rect = QRectF(0, field.top(), 400, 290)
        rect.moveLeft(min(max(field.center().x() - 200, 12), layout.MAT.right() - 400))
        super().__init__(rect, overhang=20)
        self._index, self._card = index, card
        self.make_clickable()
        self.hide()

    def draw(self, painter: QPainter) -> None:
        about = describe(self._card.id)
        shadow(painter, self.rect, RADIUS, 12)
        _draw_blank(painter, self.rect, self._index, about.name, 34)
        inner = self.rect.adjusted(16, 0, -16, 0)
        paragraph(painter, _row(inner, 40, 56), about.explanation, theme.sans(15), theme.INK)
        for column, swatches in enumerate((about.hit, about.miss)):
            space = QRectF(inner.left() + column * 190, self.rect.top() + 100, 178, 130)
            self._draw_example(painter, space, swatches)
        note = translate("Scoring", "Each symbol counts once per card, in the best pairing.")
        text(painter, _row(inner, 236, 20), note, theme.sans(12), theme.SOFT_INK)
        for column, element in enumerate(Element):
            entry = QRectF(inner.left() + 12 + column * 92, self.rect.top() + 260, 84, 20)
            draw_glyph(painter, element, QPointF(entry.left() + 8, entry.center().y()), 16)
            text(
                painter,
                entry.adjusted(22, 0, 0, 0),
                element_name(element),
                theme.sans(13),
                theme.INK,
                LEFT,
            )

    def _draw_example(self, painter: QPainter, rect: QRectF, swatches: str) -> None:
        face = example_face(swatches)
        verdict = self._card.judge(face)
        ribbons = len(verdict.groups)
        box(painter, rect, 8, theme.PALE_GOLD if ribbons else theme.faded(theme.LINEN, 0.6))
        heading = translate("Scoring", "No ribbon")
        if ribbons:
            heading = translate("Scoring", "%n ribbon(s)", "", ribbons)
        text(painter, _row(rect, 4, 22), heading, theme.sans(14, bold=True), theme.INK)
        scale = (rect.width() - 8) / CARD.width()
        with placed(painter, rect.topLeft() + QPointF(4, 28 - SWATCHES.top() * scale), scale):
            for position in (at for at, swatch in enumerate(face) if not swatch):
                box(
                    painter,
                    grown(swatch_rect(position), -6),
                    22,
                    None,
                    pen(theme.SOFT_INK, 2, True),
                )
            draw_swatches(painter, face, verdict.spots or None)
        caption = _row(rect, 94, 34).adjusted(4, 0, -4, 0)
        paragraph(painter, caption, reason(verdict, face), theme.sans(13), theme.INK)


def _row(rect: QRectF, top: float, height: float) -> QRectF:
    return QRectF(rect.left(), rect.top() + top, rect.width(), height)


def _draw_blank(painter: QPainter, rect: QRectF, index: int, name: str, header: float) -> None:
    box(painter, rect, RADIUS, theme.PAPER)
    band = _row(rect, 0, header)
    with saved(painter):
        painter.setClipRect(band.adjusted(-1, -1, 1, 0), Qt.ClipOperation.IntersectClip)
        box(painter, rect, RADIUS, theme.RIBBONS[index])
    draw_ribbon(
        painter, index, QPointF(band.left() + header * 0.6, band.center().y()), header * 0.6
    )
    style = theme.serif(round(header * 0.66), bold=True)
    text(painter, band.adjusted(header * 1.15, 0, -6, 0), name, style, theme.PAPER, LEFT)
