"""The career's overview of picture frames."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.progress import frames
from kunstwerk_qt.progress.frames import Frame
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, around, box, pen, text
from kunstwerk_qt.ui.art.hanging import grid
from kunstwerk_qt.ui.art.medal import draw_star
from kunstwerk_qt.ui.art.painting import draw_frame
from kunstwerk_qt.ui.art.vignette import draw_vignette
from kunstwerk_qt.ui.scene.item import Item
from kunstwerk_qt.wording import career
from kunstwerk_qt.wording.descriptions import sentences
from kunstwerk_qt.wording.language import translate

SAMPLES = {
    Frame.DRIFTWOOD: ("sea", "boat"),
    Frame.DELFT: ("canal", "teacup"),
    Frame.MOSAIC: ("reef", "seahorse"),
    Frame.IVY: ("forest", "fox"),
    Frame.STARLIGHT: ("night", "owl"),
    Frame.BAROQUE: ("theatre", "firebird"),
}


class FrameSheet(Item):
    """A sheet over the map that shows the frames that stars earn. Any click on it closes it."""

    modal = True

    def __init__(self, rect: QRectF) -> None:
        super().__init__(rect)
        self.stars = 0
        self.make_clickable()
        self.clicked.connect(self.hide)
        self.hide()

    def words(self) -> str:
        return sentences(_how(), *(f"{name}: {state}" for _, name, state in self._captions()))

    def draw(self, painter: QPainter) -> None:
        box(painter, self.rect, 12, theme.PANEL, pen(theme.GOLD, 1.5))
        head = QRectF(self.rect.left() + 20, self.rect.top() + 6, self.rect.width() - 40, 36)
        text(painter, head.adjusted(24, 0, -24, 0), _how(), theme.serif(20), theme.CREAM)
        text(painter, head, "×", theme.sans(26), theme.MIST, RIGHT)
        area = self.rect.adjusted(20, 44, -20, -4)
        cells = grid(area, len(SAMPLES), 3, area.width() / 3, area.height() / 2)
        for (frame, name, state), cell in zip(self._captions(), cells, strict=True):
            picture = around(cell.center() - QPointF(0, 24), 134, 158)
            draw_frame(painter, picture, frame)
            if frame in frames.earned(self.stars):
                background, motif = SAMPLES[frame]
                draw_vignette(painter, picture, 0, background, [motif])
            else:
                painter.fillRect(picture, theme.NIGHT)
                draw_star(painter, picture.center() - QPointF(0, 20), 48, False)
                needed, below = str(frames.STARS_NEEDED[frame]), picture.adjusted(0, 64, 0, 0)
                text(painter, below, needed, theme.sans(28, bold=True), theme.MIST)
            line = QRectF(cell.left(), picture.bottom() + 18, cell.width(), 26)
            text(painter, line, name, theme.serif(21), theme.PALE_GOLD)
            text(painter, line.translated(0, 22), state, theme.sans(14), theme.CREAM)

    def _captions(self) -> Iterator[tuple[Frame, str, str]]:
        for frame in SAMPLES:
            lacking = frames.STARS_NEEDED[frame] - self.stars
            state = translate("Career", "%n more star(s)", "", lacking)
            yield (
                frame,
                career.frame_name(frame),
                state if lacking > 0 else translate("Career", "Yours"),
            )


def _how() -> str:
    return translate("Career", "Stars earn frames. View a painting large to choose its frame.")
