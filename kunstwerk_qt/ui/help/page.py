"""A page of the manual: rich text, with figures that the game's own code draws."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QPainter, QTextDocument

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import SMOOTH
from kunstwerk_qt.ui.art.symbol_text import as_html

MARGIN, BORDER = 18, 14  # BORDER allows for the browser's padding and its scroll bar.


@dataclass(frozen=True)
class Illustration:
    """A figure for the manual: its size before any zoom, and the function that draws it."""

    width: int
    height: int
    draw: Callable[[QPainter], None]


class ManualPage:
    """Collects headings, paragraphs, tables and figures. It takes plain text and escapes it."""

    def __init__(
        self, document: QTextDocument, zoom: float, pixel_ratio: float, width: int
    ) -> None:
        """Figures shrink to fit a browser of that `width`."""
        self._room = width - 2 * (MARGIN + BORDER) * zoom
        self._document, self._zoom, self._pixel_ratio = document, zoom, pixel_ratio
        self._blocks: list[str] = []
        self._figures = 0

    def heading(self, words: str, size: int = 22) -> None:
        font = theme.serif(size).font()
        families = ", ".join(f"'{family}'" for family in font.families())
        style = f"font-family: {families}; font-size: {self._pixels(size)}px;"
        style += (
            f"font-style: {'italic' if font.italic() else 'normal'}; color: {theme.PLUM.name()};"
        )
        self._blocks.append(f'<p style="{style} margin-top: 16px">{escape(words)}</p>')

    def say(self, *paragraphs: str) -> None:
        self._blocks += (
            f"<p style='line-height: 120%'>{self._marked_up(words)}</p>" for words in paragraphs
        )

    def show(self, figure: Illustration) -> None:
        self._blocks.append(f"<p align='center'>{self._cell(figure)}</p>")

    def table(self, rows: Iterable[Iterable[str | Illustration]], first_width: int = 0) -> None:
        """Adds a table, in which a cell's first line is bold if more follow.

        `first_width` is the first column's width, in letters' heights.
        """
        cell = "<td valign='middle' style='padding: 4px 16px 4px 0'>{}</td>"
        lines = ("".join(cell.format(self._cell(content)) for content in row) for row in rows)
        table = f"<table><tr>{'</tr><tr>'.join(lines)}</tr></table>"
        if first_width:
            table = table.replace("<td", f"<td width='{self._pixels(16) * first_width}'", 1)
        self._blocks.append(table)

    def publish(self) -> None:
        """Writes all that has been added into the document."""
        font = theme.sans(16).font()
        font.setPixelSize(self._pixels(16))
        self._document.setDefaultFont(font)
        self._document.setDocumentMargin(MARGIN * self._zoom)
        self._document.setHtml("".join(self._blocks))

    def _marked_up(self, words: str) -> str:
        return as_html(words, self._pixels(18), self._pixel_ratio)

    def _pixels(self, size: int) -> int:
        return round(theme.sans(size).pixels * self._zoom)

    def _cell(self, content: str | Illustration) -> str:
        if isinstance(content, str):
            first, *others = map(escape, content.split("\n"))
            return "<br>".join([f"<b>{first}</b>", *others]) if others else first
        self._figures += 1
        zoom = min(self._zoom, self._room / content.width)
        name, size = f"figure-{self._figures}", QSize(content.width, content.height) * zoom
        image = QImage(size * self._pixel_ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(*[zoom * self._pixel_ratio] * 2)
            content.draw(painter)
        self._document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        return f"<img src='{name}' width='{size.width()}' height='{size.height()}'>"
