"""Contact sheets of the baked art, drawn by the game's own code."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from kunstwerk_qt.content.deck import components
from kunstwerk_qt.content.titles import titles
from kunstwerk_qt.rules.state import Painting
from kunstwerk_qt.ui.art.card import card_rect, card_units, draw_card
from kunstwerk_qt.ui.art.painting import draw_background, draw_painting
from tools.art.pixels import blank, painting_on

COLUMNS, PER_SHEET, CELL_WIDTH, GAP = 5, 10, 320, 10
PAINTINGS = 60

Cell = Callable[[QPainter], None]


def draw_sheets(folder: Path, seed: int) -> Iterator[Path]:
    cards, backgrounds = components().cards, components().backgrounds
    chance = random.Random(seed)
    kinds: dict[str, list[Cell]] = {
        "cards": [partial(draw_card, card=card, words=titles("en")) for card in cards],
        "backgrounds": [partial(draw_background, name=name) for name in backgrounds],
        "paintings": [
            partial(
                draw_painting,
                painting=Painting(
                    tuple(chance.sample(cards, 3)), backgrounds[number % len(backgrounds)], ()
                ),
                words=titles("de" if number % 2 else "en"),
            )
            for number in range(PAINTINGS)
        ],
    }
    for kind, cells in kinds.items():
        for start in range(0, len(cells), PER_SHEET):
            file = folder / f"{kind}-{start // PER_SHEET + 1}.png"
            _draw_sheet(cells[start : start + PER_SHEET], file)
            yield file


def _draw_sheet(cells: Sequence[Cell], file: Path) -> None:
    first = card_rect(GAP, GAP, CELL_WIDTH)
    step_x, step_y = first.right(), first.bottom()
    image = blank(COLUMNS * step_x + GAP, math.ceil(len(cells) / COLUMNS) * step_y + GAP)
    image.fill(QColor("#e9e2d3"))
    with painting_on(image) as painter:
        for number, draw in enumerate(cells):
            row, column = divmod(number, COLUMNS)
            with card_units(painter, QRectF(first).translated(column * step_x, row * step_y)):
                draw(painter)
    image.save(str(file))
