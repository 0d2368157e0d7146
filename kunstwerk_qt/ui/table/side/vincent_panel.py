"""Vincent's place at the table, where his tokens are tossed and counted."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.state import VINCENT
from kunstwerk_qt.rules.vincent import Toss
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import LEFT, box, pen, placed, text, use
from kunstwerk_qt.ui.art.pictures import draw_picture
from kunstwerk_qt.ui.art.pieces import ORIGIN, draw_token
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.side import places
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import translate

TOKEN_SIZE, HALF_TURNS, TOSS_HEIGHT = 27, 6, 34


class VincentsPanel(TableItem):
    """Shows Vincent's portrait and tokens, and how many of them his toss has turned face up."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(places.vincents_panel(snapshot.state.setup), snapshot)
        self.purse = QPointF(self.rect.center().x(), self.rect.bottom() - 22)
        self.toss: Toss | None = None
        self._airborne = 0.0

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.counted.vincents_tokens, snapshot.counted.vincents_turn

    def display(self, snapshot: TableSnapshot) -> None:
        if not snapshot.counted.vincents_turn:
            self.toss = None
        super().display(snapshot)

    def show_toss(self, toss: Toss, share: float) -> None:
        """Shows the tokens in flight, from thrown at a `share` of 0 to landed at 1."""
        self.toss, self._airborne = toss, 1 - share
        self.update()

    def caption(self) -> str:
        if self.toss is None:
            return translate("Vincent", "%n token(s)", "", self.snapshot.counted.vincents_tokens)
        if self._airborne:
            return ""  # The tokens fly where it would stand.
        return translate("Vincent", "{count} face up").format(count=sum(self.toss))

    def words(self) -> str:
        return f"{VINCENT}: {play.tokens(self.snapshot.counted.vincents_tokens)}"

    def tip(self, point: QPointF) -> str:
        return translate(
            "Vincent",
            "After each round Vincent tosses his tokens and skips\n"
            "one card for each that lands face up. His card leaves the game.",
        )

    def draw(self, painter: QPainter) -> None:
        acting = self.snapshot.counted.vincents_turn
        box(painter, self.rect, 9, theme.PANEL, pen(theme.CREAM, 2.5) if acting else None)
        left, top = self.rect.left(), self.rect.top()
        draw_picture(painter, "table/vincent", QRectF(left + 5, top + 4, 58, 58))
        words = QRectF(left + 70, top + 8, self.rect.width() - 76, 24)
        text(painter, words, VINCENT, theme.serif(19, bold=acting), theme.CREAM, LEFT)
        style, ink = theme.sans(14, bold=acting), theme.PALE_GOLD if acting else theme.MIST
        text(painter, words.translated(0, 23), self.caption(), style, ink, LEFT)
        faces = self.toss or (True,) * self.snapshot.counted.vincents_tokens
        step = min(TOKEN_SIZE + 3, (self.rect.width() - 42) / max(1, len(faces) - 1))
        for index, face_up in enumerate(faces):
            centre = self.purse + QPointF((index - (len(faces) - 1) / 2) * step, 0)
            self._draw_token(painter, centre, face_up, 1 - index % 3 * 0.14)

    def _draw_token(self, painter: QPainter, centre: QPointF, face_up: bool, verve: float) -> None:
        airborne = self._airborne if self.toss else 0
        facing = math.cos(airborne * (HALF_TURNS * verve) * math.pi)
        height = TOSS_HEIGHT * verve * math.sin(math.pi * airborne)
        with placed(painter, centre - QPointF(0, height)):
            painter.scale(1, max(0.08, abs(facing)))
            if face_up == (facing > 0):
                draw_token(painter, ORIGIN, TOKEN_SIZE)
            else:
                use(painter, theme.NIGHT, pen(theme.DARK_GOLD, 2))
                painter.drawEllipse(ORIGIN, TOKEN_SIZE / 2 - 1, TOKEN_SIZE / 2 - 1)
