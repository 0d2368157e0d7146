"""Works out where paintings hang: a player's three together, and all players' on one wall."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF

from kunstwerk_qt.rules.setup import PAINTINGS_PER_PLAYER
from kunstwerk_qt.ui.art.card import CARD, card_rect

# What a painting needs with its frame and some air, in picture widths.
_CELL_WIDTH, _CELL_HEIGHT = 1.2, CARD.height() / CARD.width() + 0.2


def grid(area: QRectF, count: int, columns: int, width: float, height: float) -> Iterator[QRectF]:
    """Yields cells of one size, centred in the area, as is a last row that is not full."""
    top = area.center().y() - math.ceil(count / columns) * height / 2
    for index in range(count):
        row, column = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        yield QRectF(
            area.center().x() + (column - in_row / 2) * width, top + row * height, width, height
        )


def hang_three(area: QRectF) -> list[QRectF]:
    """Returns places for three paintings, in one row or two, whichever makes them larger."""

    def width(columns: int) -> float:
        rows = math.ceil(PAINTINGS_PER_PLAYER / columns)
        return min(area.width() / columns / _CELL_WIDTH, area.height() / rows / _CELL_HEIGHT)

    columns = max((3, 2), key=width)
    size = width(columns)
    cells = grid(area, PAINTINGS_PER_PLAYER, columns, size * _CELL_WIDTH, size * _CELL_HEIGHT)
    corners = (cell.topLeft() + QPointF(size, size) * 0.1 for cell in cells)
    return [card_rect(corner.x(), corner.y(), size) for corner in corners]


def bays(wall: QRectF, players: int) -> list[QRectF]:
    """Returns each player's part of the exhibition wall, by seat."""
    columns = players if players < 3 else math.ceil(players / 2)
    width = wall.width() / columns
    height = min(wall.height() / math.ceil(players / columns), width * 0.62)
    return list(grid(wall, players, columns, min(width, height * 1.9), height))
