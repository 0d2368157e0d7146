"""The title screen's one suggestion, and the line under the player's painting."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.content import stages
from kunstwerk_qt.progress import career
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, box, pen, text
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.controls.button import Button
from kunstwerk_qt.ui.models.progress import PlayerProgress, Suggestion
from kunstwerk_qt.wording import career as stage_wording
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate
from kunstwerk_qt.wording.with_qt import daily


class NextStep(Button):
    """A button that suggests what to play next: the daily puzzle, a stage or free painting."""

    def __init__(self, rect: QRectF, progress: PlayerProgress) -> None:
        super().__init__(rect, lambda: ": ".join(self.lines()))
        self.progress = progress

    def lines(self) -> tuple[str, str]:
        """Returns the reason for the suggestion, and the suggestion itself."""
        progress = self.progress
        if progress.suggestion is Suggestion.DAILY:
            why = translate("Title", "The same for everyone")
            if progress.streak:
                why = translate("Title", "Keep up your streak of %n day(s)", "", progress.streak)
            return why, translate("Title", "Today’s puzzle is waiting")
        if not progress.stage:
            return translate("Title", "All stars are yours"), translate("Title", "Paint freely")
        why = translate("Title", "Your career goes on")
        if progress.stage in progress.stars:
            why = translate("Title", "A star is still missing")
        elif not progress.stars:
            why = translate("Title", "Begin your career")
        return why, stage_wording.full_title(progress.stage)

    def caption(self) -> str:
        """Returns the line under the title screen's painting: its painter, stars and streak."""
        painting, streak = self.progress.painting, self.progress.streak
        stars = career.count(self.progress.stars)
        return play.side_by_side(
            [
                play.by(painting.painter) if painting else "",
                stage_wording.stars(stars) if stars else "",
                daily.streak(streak) if streak > 1 else "",
            ]
        )

    def draw(self, painter: QPainter) -> None:
        fill = theme.PANEL.lighter(120 if self.hovered else 100)
        box(painter, self.rect, 12, fill, pen(theme.faded(theme.GOLD, 0.8), 1.2))
        picture = QRectF(self.rect.left() + 6, self.rect.top() + 6, 84, self.rect.height() - 12)
        background, motif = self._picture()
        draw_vignette(painter, picture, 8, background, [motif])
        why, what = self.lines()
        line = QRectF(picture.right() + 14, picture.top() + 2, self.rect.width() - 140, 20)
        text(painter, line, why, theme.sans(14), theme.CREAM, LEFT)
        line.setRect(line.left(), line.bottom(), line.width(), 32)
        text(painter, line, what, theme.serif(23), theme.PALE_GOLD, LEFT)
        text(
            painter, self.rect.adjusted(0, -4, -16, -4), "→", theme.sans(24), theme.PALE_GOLD, RIGHT
        )

    def _picture(self) -> tuple[str, str]:
        if self.progress.suggestion is Suggestion.DAILY:
            return "dawn", "sun"
        stage = self.progress.stage
        return stages.installed()[stage].picture if stage else ("meadow", "rainbow")
