"""The preview's last row in a game with commissions."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.ui.art.drawing import saved
from kunstwerk_qt.ui.art.subjects import draw_seal
from kunstwerk_qt.ui.table.builder.preview import PreviewRow, RowText
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.verdicts import without_marks


class CommissionRow(PreviewRow):
    """Shows the commission that the easel would win, or comes closest to."""

    def text_in(self, snapshot: TableSnapshot) -> RowText:
        if snapshot.in_transit and snapshot.open_commissions:
            return RowText(variants.name(Variant.COMMISSIONS))
        painting = snapshot.painting
        name, reason = variants.prospect(snapshot.open_commissions, painting, snapshot.subjects)
        won = painting.commission if snapshot.open_commissions else None
        return RowText(name, reason, points=won.points if won else None)

    def rule(self) -> str:
        return variants.rule()

    def spoken(self) -> str:
        own = self.text_in(self.snapshot)
        return ": ".join(filter(None, (own.name, without_marks(own.reason))))

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        with saved(painter):
            painter.setOpacity(0.4 if self.text_in(self.snapshot).points is None else 1)
            draw_seal(painter, QPointF(self.rect.left() + 16, self.rect.center().y()), 20)
