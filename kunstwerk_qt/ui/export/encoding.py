"""Turns pictures into the bytes of a file, so that they can be written atomically."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageLayout, QPainter, QPdfWriter

from kunstwerk_qt.storage.own.sets import CardSet
from kunstwerk_qt.storage.saved_game import SavedGame
from kunstwerk_qt.ui.art.drawing import around
from kunstwerk_qt.ui.export import film, paper
from kunstwerk_qt.ui.export.paper import Sheet
from kunstwerk_qt.ui.export.poster import (
    Exhibit,
    exhibits,
)
from kunstwerk_qt.ui.export.wall import wall_picture
from kunstwerk_qt.wording import play

CATALOGUE_DPI = 200


def png(image: QImage, packed: bool = True) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png")
    writer.setQuality(-1 if packed else 100)
    writer.write(image)
    return bytes(buffer.data().data())


def sheet_pdf(exhibit: Exhibit, swatches: bool, sheet: Sheet) -> bytes:
    """Returns a PDF with one painting on white paper."""
    buffer = QBuffer()
    paper.print_on(_writer(buffer, exhibit.title, sheet, paper.DPI), exhibit, swatches, sheet)
    return bytes(buffer.data().data())


def film_pdf(own: CardSet, breathe: Callable[[], None]) -> bytes:
    """Returns a PDF with a set's cards, for overhead film."""
    buffer = QBuffer()
    film.print_on(_writer(buffer, own.name, Sheet.PAGE, paper.DPI), own, breathe)
    return bytes(buffer.data().data())


def catalogue_pdf(saved: SavedGame, day: date) -> bytes:
    """Returns a PDF with the whole wall, and then a page for each painting."""
    buffer = QBuffer()
    title = play.exhibition_heading(saved.game.state, None)
    writer = _writer(buffer, title, Sheet.PAGE, CATALOGUE_DPI)
    writer.setPageOrientation(QPageLayout.Orientation.Landscape)
    with QPainter(writer) as painter:
        wall, page = wall_picture(saved, day), QSizeF(writer.width(), writer.height())
        width = page.width() - 160
        centre = QPointF(page.width(), page.height()) / 2
        painter.drawImage(around(centre, width, width * wall.height() / wall.width()), wall)
        writer.setPageOrientation(QPageLayout.Orientation.Portrait)
        for exhibit in exhibits(saved).values():
            writer.newPage()
            sheet = QRectF(0, 0, writer.width(), writer.height())
            paper.print_sheet(painter, sheet, exhibit, swatches=True, pixels=1)
    return bytes(buffer.data().data())


def _writer(buffer: QBuffer, title: str, sheet: Sheet, dpi: int) -> QPdfWriter:
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Kunstwerk")
    writer.setTitle(title)
    writer.setResolution(dpi)
    writer.setPageSize(paper.size_of(sheet))
    writer.setPageMargins(QMarginsF())
    return writer
