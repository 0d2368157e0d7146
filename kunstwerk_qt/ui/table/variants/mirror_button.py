"""The mirror's button in each layer's row."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.rules.variants import mirror
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, pen, saved, text, use
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.language import translate


class MirrorButton(Button):
    """Turns a layer's card over or back, shows the price, and is gold while the card is turned.

    Without a token, a card can still be tried that way.
    """

    def __init__(self, layer: int) -> None:
        super().__init__(layout.mirror_button(layer), str)
        self.layer, self.affordable = layer, True
        self.tooltip = self._tooltip

    def words(self) -> str:
        return descriptions.sentences(descriptions.layer_name(self.layer), self._tooltip())

    def display(self, snapshot: TableSnapshot) -> None:
        card = snapshot.easel.layers[self.layer]
        turned = bool(card and card.id == snapshot.easel.mirrored)
        affordable = mirror.can_turn(snapshot.state.setup, snapshot.player.tokens)
        self.setVisible(bool(card) and not (snapshot.hands_off or snapshot.pointer.held))
        if (turned, affordable) != (self.primary, self.affordable):
            self.primary, self.affordable = turned, affordable
            self.update()

    def draw_label(self, painter: QPainter, ink: QColor) -> None:
        centre = QPointF(self.rect.left() + 12, self.rect.center().y())
        for side, fill in ((-1, ink), (1, None)):
            use(painter, fill, pen(ink, 1.2))
            corners = ((2.5, -6), (2.5, 6), (8.5, 6))
            painter.drawPolygon([centre + QPointF(side * x, y) for x, y in corners])
        price = around(centre + QPointF(19, 0), 17, 17)
        with saved(painter):
            painter.setOpacity(1 if self.affordable else 0.45)
            draw_token(painter, price.center() + QPointF(4, 0), 12)
        number = QRectF(price.left() - 1, price.top(), 9, price.height())
        text(painter, number, str(mirror.PRICE), theme.Type(12, bold=True, largest=13), ink)
        if not self.affordable:
            painter.setPen(pen(ink, 1.5))
            painter.drawLine(price.bottomLeft(), price.topRight())

    def _tooltip(self) -> str:
        if self.primary:
            return translate("Variants", "Turn this card back")
        if self.affordable:
            return translate("Variants", "Turn this card over. It costs 1 token when you finish.")
        return translate("Variants", "Try this card turned over. You have no token to pay for it.")
