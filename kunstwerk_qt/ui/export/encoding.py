"""Turns pictures into the bytes of a file, so that they can be written atomically."""

from datetime import date

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPageSize, QPainter, QPdfWriter

from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH, around, grown
from kunstwerk_qt.ui.export.poster import (
    Exhibit,
    draw_caption,
    draw_exhibit,
    exhibit_rect,
    exhibits,
)
from kunstwerk_qt.ui.export.wall import wall_picture
from kunstwerk_qt.wording import play

# At this resolution A4 is 1654×2339 units, and a painting's pixels are one to a unit.
PDF_DPI, A4 = 200, QSizeF(1654, 2339)
LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"  # As in Unicode's CLDR.
PAGE_PICTURE = QRectF(327, 230, 1000, 1680)


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def paper_for(country: QLocale.Country) -> QPageSize:
    letter = QLocale.territoryToCode(country) in LETTER_COUNTRIES.split()
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


def catalogue_pdf(saved: SavedGame, day: date) -> bytes:
    """Returns a PDF with the whole wall, and then a page for each painting."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Kunstwerk")
    writer.setTitle(play.exhibition_heading(saved.game.state, None))
    writer.setResolution(PDF_DPI)
    writer.setPageSize(paper_for(QLocale.system().territory()))
    writer.setPageMargins(QMarginsF())
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    with QPainter(writer) as painter:
        wall, page = wall_picture(saved, day), QSizeF(writer.width(), writer.height())
        width = page.width() - 160
        centre = QPointF(page.width(), page.height()) / 2
        painter.drawImage(around(centre, width, width * wall.height() / wall.width()), wall)
        writer.setPageOrientation(QPageLayout.Orientation.Portrait)
        for exhibit in exhibits(saved).values():
            writer.newPage()
            painter.resetTransform()  # The layout is for A4, and is centred on other paper.
            painter.translate(
                (writer.width() - A4.width()) / 2, (writer.height() - A4.height()) / 2
            )
            _draw_page(painter, exhibit)
    return bytes(buffer.data().data())


def _draw_page(page: QPainter, exhibit: Exhibit) -> None:
    """Draws a painting's page: the picture flattened, for a small file, the caption as text."""
    rect = exhibit_rect(PAGE_PICTURE, swatches=True)
    area = grown(rect, 150).toRect()
    image = QImage(area.size(), QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setRenderHints(SMOOTH)
        painter.translate(-area.topLeft())
        draw_exhibit(painter, rect, exhibit, swatches=True)
    page.drawImage(area, image)
    draw_caption(page, QRectF(150, rect.bottom() + 130, 1354, 130), exhibit, theme.INK)
