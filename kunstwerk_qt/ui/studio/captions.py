"""Words and draws what the gallery says about a painting."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.storage.records.gallery import GalleryEntry
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import RIGHT, text, text_width
from kunstwerk_qt.ui.art.pieces import draw_ribbon, ribbon_colours
from kunstwerk_qt.wording import descriptions, play, variants
from kunstwerk_qt.wording.language import current_titles, translate
from kunstwerk_qt.wording.with_qt import dates


def day(entry: GalleryEntry) -> str:
    return dates.day(entry.finished.astimezone().date())


def spoken(entry: GalleryEntry) -> str:
    facts = (
        f"{current_titles().of(entry.painting)} {play.by(entry.painter)}",
        day(entry),
        descriptions.ribbons(sum(entry.ribbons)) if entry.game else "",
        play.points(entry.points) if entry.game else translate("FreePainting", "Free painting"),
        variants.title(entry.commission) if entry.commission else "",
        translate("Studio", "audience award") if entry.audience_award else "",
        translate("Studio", "favourite") if entry.favourite else "",
    )
    return ", ".join(filter(None, facts))


def draw_earnings(painter: QPainter, line: QRectF, entry: GalleryEntry, size: int) -> float:
    """Draws a painting's ribbons and points at the line's right end, and returns their width."""
    if not entry.game:
        return 0
    points, style = f"{entry.points:+}", theme.sans(size, bold=True)
    text(painter, line, points, style, theme.INK, RIGHT)
    counts = zip(ribbon_colours(len(entry.ribbons) - 1), entry.ribbons, strict=True)
    ribbons = [colour for colour, count in counts for _ in range(count)]
    room = line.width() - text_width(points, style) - 4
    step = min(size + 1, room / max(1, len(ribbons)))
    left = line.left() + room - step * len(ribbons)
    for index, colour in enumerate(ribbons):
        centre = QPointF(left + step * (index + 0.5), line.center().y())
        draw_ribbon(painter, colour, centre, size * 0.92)
    return line.right() - left
