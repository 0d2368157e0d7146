"""The stages' markers on the career's map."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.career import Star, last_of
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, pen, text, use
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.wording import career
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

DISC, CLOSED_DISC = 36, 28


class Marker(Button):
    """A numbered disc that chooses a stage on the map, and shows the stars earned there."""

    def __init__(self, centre: QPointF, number: int) -> None:
        super().__init__(QRectF(centre.x() - 25, centre.y() - 25, 50, 60), self._name)
        self._centre, self._number = centre, number
        self.stars: Collection[Star] = ()
        self.open = self.chosen = False
        self.tooltip = self._name

    def show_state(self, is_open: bool, stars: Collection[Star], chosen: bool) -> None:
        self.open, self.stars, self.chosen = is_open, stars, chosen
        self.update()

    def words(self) -> str:
        state = career.stars(len(self.stars)) if self.open else translate("Career", "Not open yet")
        return sentences(self._name(), state, translate("Spoken", "chosen") if self.chosen else "")

    def draw(self, painter: QPainter) -> None:
        side = DISC if self.open else CLOSED_DISC
        disc = around(self._centre, side, side)
        if self.chosen or self.hovered:
            use(
                painter,
                theme.CREAM if self.chosen else theme.faded(theme.CREAM, 0.6),
                pen(theme.INK),
            )
            painter.drawEllipse(grown(disc, 6))
        fill = theme.PAPER if self.stars else theme.GOLD if self.open else theme.DUSK
        use(painter, fill, pen(theme.WINE, 3.5) if self.chosen else pen(theme.INK, 1.5))
        painter.drawEllipse(disc)
        ink, style = theme.INK if self.open else theme.CREAM, theme.sans(round(side / 2), self.open)
        text(painter, grown(disc, -4), str(self._number), style, ink)
        if self.open:
            strip = around(self._centre + QPointF(0, 25), 48, 18)
            box(painter, strip, 9, theme.INK)
            for place, star in enumerate(Star, -1):
                draw_star(painter, strip.center() + QPointF(14 * place, 0), 13, star in self.stars)

    def _name(self) -> str:
        return career.full_title(self._number)


class Banner(Button):
    """A chapter's name on the map. Once the chapter is complete, it shows its close again."""

    def __init__(self, centre: QPointF, chapter: int) -> None:
        super().__init__(around(centre, 170, 26), lambda: career.chapter_name(chapter))
        self.last_stage = last_of(chapter)

    def tip(self, point: QPointF) -> str:
        return translate("Career", "See the end of this chapter again") if self.available else ""

    def draw(self, painter: QPainter) -> None:
        fill = theme.GOLD.lighter(125 if self.hovered else 112) if self.available else theme.PAPER
        box(painter, self.rect, 4, fill, pen(theme.DARK_GOLD))
        text(
            painter, self.rect.adjusted(6, 0, -6, 0), self.label(), theme.serif(17, True), theme.INK
        )
