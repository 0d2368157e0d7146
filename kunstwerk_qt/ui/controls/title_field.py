"""The field in which a painter gives a painting a title of their own."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.moves import MAX_TITLE_LENGTH, own_title
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, pen, placed, use
from kunstwerk_qt.ui.controls.text_field import TextField
from kunstwerk_qt.wording.language import current_titles, translate


class TitleField(TextField):
    """Lies over a painting's title, and shows only a pencil until it is clicked.

    An empty field brings back the title of the cards.
    """

    titled = Signal(object)  # The painter's title, or None.

    def __init__(self, rect: QRectF, style: theme.Type, pencil: QPointF) -> None:
        super().__init__(rect, lambda: translate("Easel", "Title"), style)
        self._pencil, self.max_length = pencil, MAX_TITLE_LENGTH
        self._earlier = ""  # The text from before the editor opened.
        self.set_rect(rect.united(around(pencil, 20, 20)))
        self.edited.connect(lambda: self.titled.emit(own_title(self.text)))

    def show_title(self, stack: Sequence[Card], title: str | None) -> None:
        self.placeholder = lambda: current_titles().title(stack)
        if not self.editor:
            self.text = title or ""

    def edit(self, typed: str = "") -> None:
        self.finish()
        self._earlier = self.text
        super().edit(typed)

    def escape(self) -> None:
        """Drops what was typed."""
        if self.editor:
            self.editor.setText(self._earlier)  # It then counts as unmodified.
        self.finish()

    def tip(self, point: QPointF) -> str:
        return translate("Easel", "Give it a title of your own")

    def draw(self, painter: QPainter) -> None:
        use(painter, theme.GOLD if self.hovered else theme.CREAM, pen(theme.DARK_GOLD))
        painter.drawEllipse(self._pencil, 9.5, 9.5)
        with placed(painter, self._pencil):
            painter.rotate(45)
            use(painter, theme.INK)
            painter.drawRect(QRectF(-1.7, -6.5, 3.4, 8.6))
            painter.drawPolygon([QPointF(-1.7, 3), QPointF(1.7, 3), QPointF(0, 6.8)])
