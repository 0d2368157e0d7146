"""The tiles at the top of the set-up screen."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.setup import Kind
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, grown, paragraph, text
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.option_buttons import OptionButton
from kunstwerk_qt.ui.setup.choices import Choices
from kunstwerk_qt.wording import solo
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import dates

SCENES = {
    Kind.GROUP: ("meadow", ("fox", "frog")),
    Kind.VINCENT: ("lavender", ()),
    Kind.PUZZLE: ("attic", ("chess",)),
    Kind.DAILY: ("dawn", ("sun",)),
}


class KindTile(OptionButton):
    """An illustrated button that chooses a way to play, such as the daily puzzle."""

    def __init__(self, rect: QRectF, kind: Kind, choices: Choices) -> None:
        super().__init__(rect, partial(solo.kind_name, kind), lambda: choices.kind is kind)
        self._kind, self._choices = kind, choices
        self.about = self.tooltip = partial(solo.kind_line, kind)
        self.triggered.connect(lambda: choices.set_kind(kind))

    def draw(self, painter: QPainter) -> None:
        chosen, inner = self.chosen(), grown(self.rect, -6)
        box(painter, self.rect, 12, theme.PAPER if chosen else theme.PANEL)
        picture = QRectF(inner.left(), inner.top(), inner.width() * 0.45, inner.height())
        draw_vignette(painter, picture, 8, *SCENES[self._kind])
        if self._kind is Kind.VINCENT:
            side = picture.height() - 8
            draw_picture(painter, "table/vincent", around(picture.center(), side, side))
        words = QRectF(picture.topRight() + QPointF(10, 6), inner.bottomRight() - QPointF(18, 24))
        ink, soft = (theme.INK, theme.SOFT_INK) if chosen else (theme.CREAM, theme.MIST)
        paragraph(painter, words, self.label(), theme.serif(21, chosen), ink, LEFT)
        line = QRectF(words.left(), words.bottom(), words.width(), 20)
        text(painter, line, self._caption(), theme.sans(13), soft, LEFT)
        self.draw_outline(painter, self.rect, 12)

    def _caption(self) -> str:
        if self._kind is Kind.DAILY:
            return dates.day(self._choices.today)
        if self._kind is Kind.GROUP:
            return translate("NewGame", "2 to 5 players")
        return translate("NewGame", "For one")
