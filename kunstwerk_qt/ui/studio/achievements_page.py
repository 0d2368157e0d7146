"""All achievements, with how far a profile has come."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from kunstwerk_qt.rules.achievements import ACHIEVEMENTS
from kunstwerk_qt.storage.records.profiles import Progress
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, SMOOTH, box, paragraph, pen, placed, text
from kunstwerk_qt.ui.art.medal import draw_medal
from kunstwerk_qt.ui.dialogs.style import heading
from kunstwerk_qt.ui.models.index import Index
from kunstwerk_qt.ui.services.language import translate
from kunstwerk_qt.ui.studio.tile_view import TileView
from kunstwerk_qt.ui.wording import solo
from kunstwerk_qt.ui.wording.achievements import achievement

CELL = QSize(388, 98)


class AchievementsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.progress: Mapping[str, Progress] = {}
        self.summary = heading("", "subheading")
        model = QStandardItemModel(self)
        for name in ACHIEVEMENTS:
            model.appendRow(QStandardItem(". ".join(achievement(name))))
        self.view = TileView(CELL)
        self.view.setModel(model)
        self.view.setItemDelegate(_Delegate(self))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.summary)
        column.addWidget(self.view)

    def show_progress(self, progress: Mapping[str, Progress]) -> None:
        self.progress = progress
        earned = sum(bool(progress.get(name, Progress()).earned) for name in ACHIEVEMENTS)
        words = translate("Studio", "{earned} of {all} earned. They are awarded when a game ends.")
        self.summary.setText(words.format(earned=earned, all=len(ACHIEVEMENTS)))
        self.view.viewport().update()


class _Delegate(QStyledItemDelegate):
    def __init__(self, page: AchievementsPage) -> None:
        super().__init__(page)
        self._page = page

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._page.view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        name = list(ACHIEVEMENTS)[index.row()]
        progress, wording = self._page.progress.get(name, Progress()), achievement(name)
        zoom = self._page.view.zoom
        width = option.rect.width() / zoom - 112
        with placed(painter, QPointF(option.rect.topLeft()), zoom):
            painter.setRenderHints(SMOOTH)
            fill = theme.faded(theme.PALE_GOLD, 0.7) if progress.earned else theme.PAPER
            box(painter, QRectF(6, 6, width + 102, 90), 10, fill, pen(theme.LINEN))
            draw_medal(painter, QRectF(14, 13, 76, 76), name, bool(progress.earned))
            text(
                painter, QRectF(100, 11, width, 24), wording.name, theme.serif(19), theme.INK, LEFT
            )
            paragraph(
                painter, QRectF(100, 35, width, 36), wording.task, theme.sans(13), theme.INK, LEFT
            )
            _draw_progress(
                painter, QRectF(100, 73, width - 2, 16), progress, ACHIEVEMENTS[name].goal
            )


def _draw_progress(painter: QPainter, rect: QRectF, progress: Progress, goal: int) -> None:
    if progress.earned:
        day = solo.day(progress.earned.astimezone().date())
        words = translate("Studio", "Earned on {day}").format(day=day)
        text(painter, rect, words, theme.sans(12, bold=True), theme.SOFT_INK, LEFT)
        return
    bar = QRectF(rect.left(), rect.center().y() - 4, rect.width() - 56, 8)
    box(painter, bar, 4, theme.LINEN)
    bar.setWidth(bar.width() * min(1, len(progress.marks) / goal))
    box(painter, bar, 4, theme.PLUM)
    text(painter, rect, f"{len(progress.marks)} / {goal}", theme.sans(12), theme.SOFT_INK, RIGHT)
