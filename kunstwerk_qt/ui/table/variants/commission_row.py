"""The preview's last row in a game with commissions."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import Variant
from kunstwerk_qt.rules.variants import commissions
from kunstwerk_qt.ui.art.drawing import saved
from kunstwerk_qt.ui.art.subjects import draw_seal
from kunstwerk_qt.ui.table.builder.preview import PreviewRow, RowText
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import variants
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.verdicts import without_marks


class CommissionRow(PreviewRow):
    """Shows the commission that the easel would win, or comes closest to."""

    def text_in(self, snapshot: TableSnapshot) -> RowText:
        name, shown = variants.name(Variant.COMMISSIONS), snapshot.subjects
        if not snapshot.open_commissions:
            return RowText(name, translate("Variants", "none is left"))
        if not snapshot.easel.stack or snapshot.in_transit:
            return RowText(name)
        won = snapshot.painting.commission
        closest = won or min(
            snapshot.open_commissions, key=lambda each: len(commissions.lacking(each, shown))
        )
        points = won.points if won else None
        return RowText(variants.title(closest), variants.lacking(closest, shown), points=points)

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
