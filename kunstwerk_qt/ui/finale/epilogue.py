"""How a stage's story ends."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content import stages
from kunstwerk_qt.progress.career import Stage
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, paragraph, shadow
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.pieces import draw_portrait
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import career
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

STORY, TIP, PICTURE, BUTTON = 86, 62, 74, 150


class Epilogue(Item):
    """The stage's closing line. After a lost attempt, it adds a tip and offers the review."""

    def __init__(self, area: QRectF, stage: Stage, won: bool) -> None:
        """It lies at the foot of `area`."""
        super().__init__(
            area.adjusted(0, area.height() - STORY - TIP * (not won), 0, 0), overhang=12
        )
        self._stage, self.won = stage, won
        place = QRectF(
            self.rect.right() - BUTTON - 12, self.rect.bottom() - TIP + 6, BUTTON, TIP - 20
        )
        self.review = Button(place, lambda: translate("Career", "See the review"), parent=self)
        self.review.setVisible(not won)

    def lines(self) -> tuple[str, str]:
        number = self._stage.number
        return career.ending(number, self.won), "" if self.won else career.tip(number)

    def words(self) -> str:
        return sentences(*self.lines())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        ending, tip = self.lines()
        picture = QRectF(self.rect.left() + 8, self.rect.top() + 6, PICTURE, PICTURE)
        self._draw_company(painter, picture)
        story = QRectF(
            picture.right() + 12, picture.top(), self.rect.width() - PICTURE - 34, PICTURE
        )
        paragraph(painter, story, ending, theme.serif(19), theme.INK, LEFT)
        if tip:
            band = self.rect.adjusted(6, STORY, -6, -6)
            box(painter, band, 8, theme.faded(theme.PALE_GOLD, 0.75))
            paragraph(
                painter,
                band.adjusted(10, 1, -BUTTON - 14, -1),
                tip,
                theme.sans(15),
                theme.INK,
                LEFT,
            )

    def _draw_company(self, painter: QPainter, rect: QRectF) -> None:
        if len(self._stage.rivals) == 1:
            draw_portrait(painter, rect, self._stage.rivals[0])
        elif self._stage.vincent:
            draw_picture(painter, "table/vincent", rect)
        else:
            background, motif = stages.installed()[self._stage.number].picture
            draw_vignette(painter, rect, 8, background, [motif])
