"""Lays one painting out on white paper, for a PDF or a printer."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from PySide6.QtCore import QLocale, QRectF, QSizeF
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageSize, QPainter

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, around, box, grown, pen, placed
from kunstwerk_qt.ui.art.painting import frame_reach
from kunstwerk_qt.ui.export.poster import Exhibit, draw_caption, draw_exhibit, exhibit_rect

LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"  # As in Unicode's CLDR.
DPI = 300
WIDTH = 1240  # A sheet is laid out at this width, whatever its size.
MARGIN, CAPTION = 170, 150


class Sheet(Enum):
    """A size of paper for one painting."""

    PAGE = auto()
    POSTCARD = auto()


def size_of(sheet: Sheet, country: QLocale.Country | None = None) -> QPageSize:
    """Returns A4 or A6, or Letter or 4 by 6 inches in a country that uses those."""
    code = QLocale.territoryToCode(country or QLocale.system().territory())
    inches, sizes = code in LETTER_COUNTRIES.split(), QPageSize.PageSizeId
    if sheet is Sheet.PAGE:
        return QPageSize(sizes.Letter if inches else sizes.A4)
    return QPageSize(QSizeF(4, 6), QPageSize.Unit.Inch) if inches else QPageSize(sizes.A6)


def draw_sheet(painter: QPainter, sheet: QRectF, exhibit: Exhibit, swatches: bool) -> None:
    """Draws a framed painting with its caption, centred on a sheet."""
    with _laid_out(painter, sheet, exhibit, swatches) as rect:
        draw_exhibit(painter, rect, exhibit, swatches)


def print_sheet(
    painter: QPainter, sheet: QRectF, exhibit: Exhibit, swatches: bool, pixels: float
) -> None:
    """Draws as `draw_sheet` does, but flattens the picture, with so many `pixels` to a unit.

    That keeps the file small, and spares a printer the transparency.
    """
    with _laid_out(painter, sheet, exhibit, swatches) as rect:
        area, scale = grown(rect, rect.width() * 0.15), pixels * sheet.width() / WIDTH
        image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as flat:
            flat.setRenderHints(SMOOTH)
            flat.scale(scale, scale)
            flat.translate(-area.topLeft())
            draw_exhibit(flat, rect, exhibit, swatches)
        painter.drawImage(area, image)


def print_on(device: QPagedPaintDevice, exhibit: Exhibit, swatches: bool, sheet: Sheet) -> bool:
    """Prints one page, and returns whether that worked.

    A postcard keeps its size on larger paper, and gets a line to cut along.
    """
    painter, dpi = QPainter(), device.logicalDpiX()
    if not painter.begin(device):
        return False
    area = page = QRectF(0, 0, device.width(), device.height())
    card = size_of(sheet).sizePixels(dpi)
    if (
        sheet is Sheet.POSTCARD
        and min(page.width() / card.width(), page.height() / card.height()) > 1.1
    ):
        area = around(page.center(), card.width(), card.height())
        box(painter, area, 0, None, pen(theme.HAZE, dpi / 150, dashed=True))
    elif page.width() > page.height():
        area = around(page.center(), page.height() * card.width() / card.height(), page.height())
    print_sheet(painter, area, exhibit, swatches, DPI / dpi)
    return painter.end()


@contextmanager
def _laid_out(
    painter: QPainter, sheet: QRectF, exhibit: Exhibit, swatches: bool
) -> Iterator[QRectF]:
    """Yields the picture's place for the block to draw it, and then writes the caption below."""
    height = WIDTH * sheet.height() / sheet.width()
    room = QRectF(MARGIN, MARGIN, WIDTH - 2 * MARGIN, height - 2 * MARGIN - CAPTION)
    rect = exhibit_rect(room, swatches)
    with placed(painter, sheet.topLeft(), sheet.width() / WIDTH):
        yield rect
        top = rect.bottom() + frame_reach(rect, exhibit.frame) + 40
        draw_caption(painter, QRectF(90, top, WIDTH - 180, 130), exhibit, theme.INK)
