"""The album's easel, for free painting."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.rules.state import CARDS_PER_PAINTING, Painting
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, paragraph, text
from kunstwerk_qt.ui.export.poster import PICTURE_ONLY, Exhibit, draw_exhibit
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.scene.note import draw_paper
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import current_titles, translate

WIDTH = 274
PICTURE = around(
    QPointF(layout.SIDE.center().x(), 280),
    WIDTH,
    WIDTH * PICTURE_ONLY.height() / PICTURE_ONLY.width(),
)
PLAQUE = QRectF(layout.SIDE.left() + 8, 520, layout.SIDE.width() - 16, 76)


class FreeEasel(Item):
    """An easel that shows a painting of any three cards on any background, for no points."""

    changed = Signal()

    def __init__(self, background: str) -> None:
        super().__init__(QRectF(PICTURE.topLeft(), PLAQUE.bottomRight()), overhang=30)
        self.painting = Painting((), background, awards=())

    @property
    def full(self) -> bool:
        return len(self.painting.stack) == CARDS_PER_PAINTING

    def show_painting(self, stack: tuple[Card, ...], background: str | None = None) -> None:
        """Puts a stack on the easel. Without a `background`, the present one stays."""
        self.painting = Painting(stack, background or self.painting.background, awards=())
        self.update()
        self.changed.emit()

    def toggle(self, card: Card) -> None:
        """Lays a card on top, or takes it off if it is there. A fourth pushes the lowest off."""
        stack = self.painting.stack
        others = tuple(own for own in stack if own != card)
        self.show_painting(others if card in stack else (*stack, card)[-CARDS_PER_PAINTING:])

    def lines(self) -> tuple[str, str]:
        """Returns the plaque's title and the note below it."""
        stack = self.painting.stack
        title = current_titles().title(stack) if stack else translate("Album", "Free painting")
        if self.full:
            return title, translate("Album", "No rules and no points.")
        lacking = CARDS_PER_PAINTING - len(stack)
        if stack:
            return title, translate("Album", "Choose %n more card(s).", "", lacking)
        return title, translate("Album", "Choose any three cards.")

    def words(self) -> str:
        return sentences(*self.lines())

    def draw(self, painter: QPainter) -> None:
        draw_exhibit(painter, PICTURE, Exhibit(self.painting, ""), swatches=False)
        draw_paper(painter, PLAQUE)
        line = QRectF(PLAQUE.left() + 16, PLAQUE.top() + 10, PLAQUE.width() - 32, 32)
        title, note = self.lines()
        text(painter, line, title, theme.serif(24), theme.INK)
        paragraph(painter, line.adjusted(0, 32, 0, 24), note, theme.sans(15), theme.SOFT_INK)
