"""The sheet that ends a stage of the career."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content import stages
from kunstwerk_qt.progress import career
from kunstwerk_qt.progress.career import STAGES, Stage, Star
from kunstwerk_qt.rules.state import State
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, paragraph, shadow, text
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.models.record_status import RecordStatus
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import career as wording
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

HEIGHT, ROW = 262, 46  # Any more height goes to the stage's picture.


class StageSheet(Item):
    """Shows a stage's three stars, what each asks for, and which the game has earned."""

    def __init__(self, rect: QRectF, stage: Stage, state: State, status: RecordStatus) -> None:
        super().__init__(rect, overhang=12)
        self._stage, self._status, self._state = stage, status, state
        self.earned = career.stars(stage, state, status.aids)
        self._unveiled = 0.0  # The stars appear one by one.
        status.changed.connect(self.repaint)

    def unveil(self, share: float) -> None:
        """Reveals the earned stars one by one, as `share` runs from 0 to 1."""
        self._unveiled = share
        self.update()

    def verdict(self) -> str:
        """Returns the closing line: why there is no star, or what the stars lead to."""
        if not self._unveiled:
            return ""
        if aids := career.forfeits(self._status.aids):
            return wording.forfeited(aids)
        honours = (self._status.honours or {}).get(career.SEAT)
        if not self.earned:
            return wording.way_on(self._stage.number, honours.lost_attempts if honours else 0)
        if honours and honours.frames:
            pattern = translate("Career", "A new frame for your gallery: {frame}")
            return pattern.format(frame=wording.frame_name(honours.frames[-1]))
        if self._stage.number == STAGES:
            return translate("Career", "The museum opens its doors for you!")
        following = stages.installed()[self._stage.number + 1].stage
        pattern = translate("Career", "Next: {title}")
        if following.chapter > self._stage.chapter:
            complete = translate("Career", "The chapter is complete!")
            return f"{complete}\n{pattern.format(title=wording.chapter_name(following.chapter))}"
        return pattern.format(title=wording.title(following.number))

    def words(self) -> str:
        terms = (wording.spoken_terms(self._stage, star, star in self.earned) for star in Star)
        return sentences(wording.full_title(self._stage.number), *terms, self.verdict())

    def draw(self, painter: QPainter) -> None:
        shadow(painter, self.rect, 12, 6)
        box(painter, self.rect, 12, theme.PAPER)
        if self.rect.height() > HEIGHT:
            background, motif = stages.installed()[self._stage.number].picture
            draw_vignette(painter, self.rect.adjusted(10, 10, -10, -HEIGHT), 8, background, [motif])
        top = self.rect.bottom() - HEIGHT + 10
        line = QRectF(self.rect.left() + 20, top, self.rect.width() - 40, ROW)
        text(painter, line, wording.title(self._stage.number), theme.serif(28), theme.INK)
        for number, star in enumerate(Star):
            line.translate(0, ROW)
            grown = min(1, max(0, self._unveiled * len(Star) - number))
            self._draw_row(painter, line, star, grown * (star in self.earned))
        foot = QRectF(line.left(), line.bottom() + 6, line.width(), 52)
        paragraph(painter, foot, self.verdict(), theme.sans(16, bold=True), theme.PLUM)

    def _draw_row(self, painter: QPainter, line: QRectF, star: Star, size: float) -> None:
        centre = QPointF(line.left() + 20, line.center().y())
        draw_star(painter, centre, 36, False, on_paper=True)
        if size:
            draw_star(painter, centre, 40 * size, True)
        terms, style = wording.terms(self._stage, star), theme.sans(17, bold=size == 1)
        paragraph(painter, line.adjusted(50, 0, -62, 0), terms, style, theme.INK, LEFT)
        if self._unveiled:
            progress = wording.progress(self._stage, star, self._state)
            figure = line.adjusted(line.width() - 60, 0, 0, 0)
            text(painter, figure, progress, theme.sans(17), theme.SOFT_INK, RIGHT)
