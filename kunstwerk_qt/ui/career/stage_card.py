"""The card beside the career's map."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content import stages
from kunstwerk_qt.progress.career import Stage, Star
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, around, box, paragraph, pen, shadow, text
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.pieces import draw_portrait, draw_ribbon
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import career, play, solo, variants
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import listed, translate
from kunstwerk_qt.wording.scoring_cards import describe

PICTURE_HEIGHT, PORTRAIT = 124, 108


class StageCard(Item):
    """A card that shows the chosen stage's story, company, scoring cards and stars."""

    def __init__(self, rect: QRectF, stage: Stage) -> None:
        super().__init__(rect, overhang=12)
        self.stage, self._open = stage, False
        self._stars: Collection[Star] = ()
        self._best: int | None = None
        self.lost_before = False  # Then a tip takes the story's place.

    def show_stage(
        self, stage: Stage, is_open: bool, stars: Collection[Star], best: int | None
    ) -> None:
        self.stage, self._open, self._stars, self._best = stage, is_open, stars, best
        self.update()

    def story(self) -> str:
        if self._open and self.lost_before:
            return career.tip(self.stage.number)
        if self._open:
            return career.story(self.stage.number)
        pattern = translate(
            "Career", "It opens with a star in stage {number}, or after three attempts there."
        )
        return pattern.format(number=self.stage.number - 1)

    def words(self) -> str:
        stage = self.stage
        return sentences(
            *(career.full_title(stage.number), self.story(), self._company()),
            listed([describe(card).name for card in stage.scoring]),
            *(career.spoken_terms(stage, star, star in self._stars) for star in Star),
        )

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        left, top, width = self.rect.left() + 18, self.rect.top(), self.rect.width() - 36

        def strip(down: float, height: float) -> QRectF:
            return QRectF(left, top + down, width, height)

        self._draw_picture(painter, strip(10, PICTURE_HEIGHT).adjusted(-8, 0, 8, 0))
        best = (
            translate("NewGame", "Best: {points}").format(points=self._best) if self._best else ""
        )
        above = play.side_by_side([solo.stage_name(self.stage.number), best])
        text(painter, strip(140, 20), above, theme.sans(14), theme.SOFT_INK)
        text(painter, strip(158, 36), career.title(self.stage.number), theme.serif(27), theme.INK)
        paragraph(painter, strip(196, 140), self.story(), theme.serif(17), theme.INK)
        painter.setPen(pen(theme.LINEN, 2))
        for down in (342, 432):
            painter.drawLine(strip(down, 0).topLeft(), strip(down, 0).topRight())
        text(painter, strip(347, 26), self._company(), theme.sans(15, bold=True), theme.PLUM)
        for field, card in enumerate(self.stage.scoring):
            cell = QRectF(left + field % 2 * width / 2, top + 375 + field // 2 * 27, width / 2, 26)
            draw_ribbon(painter, field, QPointF(cell.left() + 15, cell.center().y()), 16)
            name = describe(card).name
            text(painter, cell.adjusted(38, 0, 0, 0), name, theme.sans(15), theme.INK, LEFT)
        for number, star in enumerate(Star):
            line, earned = strip(438 + 34 * number, 34), star in self._stars
            draw_star(painter, QPointF(left + 15, line.center().y()), 28, earned, on_paper=True)
            terms = career.terms(self.stage, star)
            text(painter, line.adjusted(38, 0, 0, 0), terms, theme.sans(16), theme.INK, LEFT)

    def _company(self) -> str:
        return play.side_by_side([career.company(self.stage), variants.names(self.stage.variants)])

    def _draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        """Draws the stage's motif, and beside it whoever joins the table."""
        stage, (background, motif) = self.stage, stages.installed()[self.stage.number].picture
        places = 1 + len(stage.rivals) + stage.vincent
        draw_vignette(painter, rect, 8, background, [motif, *[""] * (places - 1)])
        for place, rival in enumerate([*stage.rivals, *[None] * stage.vincent], 1):
            centre = QPointF(rect.left() + (place + 0.5) * rect.width() / places, rect.center().y())
            if rival:
                draw_portrait(painter, around(centre, PORTRAIT, PORTRAIT), rival)
            else:
                draw_picture(painter, "table/vincent", around(centre, PORTRAIT, PORTRAIT))
