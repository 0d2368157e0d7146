"""Shows the achievements as medals on rails, and one of them large."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress.achievements import ACHIEVEMENTS
from kunstwerk_qt.storage.records.profiles import AchievementProgress
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import around, box, grown, paragraph, pen, placed, text, use
from kunstwerk_qt.ui.art.medal import draw_band, draw_medal, rank_of
from kunstwerk_qt.ui.controls.tile_view import TileView
from kunstwerk_qt.ui.models.worded_list import WordedList
from kunstwerk_qt.ui.scene import stamps
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.ui.scene.note import draw_paper
from kunstwerk_qt.ui.studio import layout
from kunstwerk_qt.ui.studio.page import draw_rail
from kunstwerk_qt.wording import descriptions
from kunstwerk_qt.wording.achievements import achievement
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import dates

COLUMNS, HEIGHT = 10, 162
DISC = around(QPointF(0, 68), 70, 70)  # Relative to the point that the medal hangs from.
NAME = theme.Type(13, least_scale=0.62, largest=14)


class AchievementMedal(NamedTuple):
    """An achievement, with one profile's progress towards it."""

    id: str
    progress: AchievementProgress

    @property
    def share(self) -> float:
        """The part of the goal that is reached, from 0 to 1."""
        return min(1, len(self.progress.marks) / ACHIEVEMENTS[self.id].goal)

    def standing(self) -> str:
        """Returns a line that says when the medal was earned, or how far the profile has come."""
        if earned := self.progress.earned:
            day = dates.day(earned.astimezone().date())
            return translate("Studio", "Earned on {day}").format(day=day)
        if (goal := ACHIEVEMENTS[self.id].goal) == 1:
            return translate("Studio", "Not yet earned")
        pattern = translate("Studio", "So far: {done} of {goal}")
        return pattern.format(done=len(self.progress.marks), goal=goal)

    def words(self) -> str:
        return descriptions.sentences(*achievement(self.id), self.standing())


def medals(progress: Mapping[str, AchievementProgress]) -> list[AchievementMedal]:
    return [
        AchievementMedal(name, progress.get(name, AchievementProgress())) for name in ACHIEVEMENTS
    ]


class MedalCase(TileView):
    """A grid of all achievements' medals, which hang from rails above their names."""

    def __init__(self, model: WordedList[AchievementMedal]) -> None:
        super().__init__(layout.MAIN, model, COLUMNS, HEIGHT)
        self.medals = model

    def tip(self, point: QPointF) -> str:
        row = self.row_at(point)
        return "" if row is None else achievement(self.medals.rows[row].id).task

    def draw_line(self, painter: QPainter) -> None:
        draw_rail(painter, QRectF(4, 6, self.inner.width() - 4, 8))

    def draw_tile(self, painter: QPainter, row: int) -> None:
        medal, lit = self.medals.rows[row], row == self.current
        name = "medal", medal.id, bool(medal.progress.earned), medal.share, lit
        stamps.stamp(painter, name, self.tile, partial(self._draw_medal, medal, lit))

    def _draw_medal(self, medal: AchievementMedal, lit: bool, painter: QPainter) -> None:
        label = QRectF(1, 117, self.tile.width() - 2, 40)
        with placed(painter, QPointF(self.tile.center().x(), 7)):
            _draw_hung(painter, medal)
        ink = theme.CREAM if medal.progress.earned else theme.MIST
        if lit:
            box(painter, label, 4, theme.GOLD.lighter(118))
        name = achievement(medal.id).name
        paragraph(painter, label.adjusted(2, 0, -2, 0), name, NAME, theme.INK if lit else ink)


class MedalCard(Item):
    """A panel that shows the chosen medal large, with its task and a progress bar."""

    def __init__(self) -> None:
        super().__init__(layout.SIDE.adjusted(0, layout.MAIN.top() - layout.SIDE.top(), 0, 0))
        self.medal = medals({})[0]

    def show_medal(self, medal: AchievementMedal) -> None:
        self.medal = medal
        self.update()

    def draw(self, painter: QPainter) -> None:
        medal, rect = self.medal, self.rect
        box(painter, rect, 10, theme.PANEL)
        with placed(painter, QPointF(rect.center().x(), rect.top()), 2.6):
            _draw_hung(painter, medal)
        card = rect.adjusted(14, 292, -14, -16)
        draw_paper(painter, card)
        wording = achievement(medal.id)
        line = QRectF(card.left() + 16, card.top() + 16, card.width() - 32, 32)
        text(painter, line, wording.name, theme.Type(26, serif=True, least_scale=0.6), theme.INK)
        paragraph(painter, card.adjusted(18, 50, -18, -56), wording.task, theme.sans(17), theme.INK)
        line.moveBottom(card.bottom() - 22)
        text(painter, line, medal.standing(), theme.sans(15, bold=True), theme.SOFT_INK)
        bar = QRectF(line.left() + 8, line.bottom() - 2, line.width() - 16, 8)
        box(painter, bar, 4, theme.LINEN)
        bar.setWidth(bar.width() * (1 if medal.progress.earned else medal.share))
        box(painter, bar, 4, theme.GOLD if medal.progress.earned else theme.PLUM)


def _draw_hung(painter: QPainter, medal: AchievementMedal) -> None:
    """Draws an earned medal on its ribbon, and any other in shadow with a ring of progress."""
    if medal.progress.earned:
        draw_band(painter, QPointF(), 38, rank_of(medal.id))
        draw_medal(painter, DISC, medal.id)
        return
    use(painter, theme.CLOTH, pen(theme.faded(theme.MIST, 0.45), 1, dashed=True))
    painter.drawEllipse(DISC)
    draw_medal(painter, face := grown(DISC, -5), medal.id)
    use(painter, theme.faded(theme.CLOTH, 0.58))
    painter.drawEllipse(grown(face, 1))
    use(painter, None, pen(theme.GOLD, 3))
    painter.drawArc(DISC, 90 * 16, -round(360 * 16 * medal.share))
