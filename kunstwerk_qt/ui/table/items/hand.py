"""The tray of the player to act, and a look at somebody else's."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from kunstwerk_qt.rules.state import HAND_LIMIT
from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.card import card_units, draw_card
from kunstwerk_qt.ui.art.drawing import LEFT, RIGHT, around, box, grown, pen, text
from kunstwerk_qt.ui.art.pictures import draw_rounded_picture
from kunstwerk_qt.ui.art.pieces import draw_token
from kunstwerk_qt.ui.scene.item import Drawing, FocusStop
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.items.market import within_reach
from kunstwerk_qt.ui.table.items.table_item import TableItem
from kunstwerk_qt.ui.table.snapshot import TableSnapshot
from kunstwerk_qt.wording import play
from kunstwerk_qt.wording.language import current_titles, translate


class HandTray(TableItem):
    """The tray under the hand in front, with its owner's name and tokens."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.HAND, snapshot)
        self._glow = Drawing(layout.HAND, self._draw_glow, self)
        _DropHint(layout.HAND_NOTE.adjusted(0, 0, -64, 0), snapshot, parent=self)

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.seat, snapshot.player.tokens, snapshot.counted.players[snapshot.seat].tokens

    def display(self, snapshot: TableSnapshot) -> None:
        if snapshot.seat != self.snapshot.seat:
            self._glow.update()
        super().display(snapshot)
        self._glow.setVisible(snapshot.pointer.over_hand and bool(_drop_hint(snapshot)))

    def tip(self, point: QPointF) -> str:
        use = translate("Hand", "They pay for skipping cards in the market, and break a tie.")
        tokens = play.tokens(self.snapshot.player.tokens)
        return f"{tokens}\n{use}" if layout.PURSE.contains(point) else ""

    def stops(self) -> list[FocusStop]:
        return [FocusStop(self, layout.PURSE, play.tokens(self.snapshot.player.tokens), acts=False)]

    def draw(self, painter: QPainter) -> None:
        _draw_tray(painter, self.snapshot, self.snapshot.seat)

    def _draw_glow(self, painter: QPainter) -> None:
        colour = self.snapshot.colour(self.snapshot.seat)
        box(painter, layout.HAND, 12, theme.faded(colour, 0.08), pen(colour, 4.5))


class _DropHint(TableItem):
    def depends_on(self, snapshot: TableSnapshot) -> object:
        return _drop_hint(snapshot)

    def draw(self, painter: QPainter) -> None:
        style = theme.sans(14, bold=True)
        text(painter, self.rect, _drop_hint(self.snapshot), style, theme.PALE_GOLD, RIGHT)


class OpponentsHand(TableItem):
    """Shows another player's hand over the tray while their panel is pointed at."""

    def __init__(self, snapshot: TableSnapshot) -> None:
        super().__init__(layout.HAND, snapshot)
        self.hide()

    def depends_on(self, snapshot: TableSnapshot) -> object:
        return snapshot.pointer.pointed_seat, snapshot.state

    def display(self, snapshot: TableSnapshot) -> None:
        super().display(snapshot)
        self.setVisible(snapshot.pointer.pointed_seat not in (None, snapshot.seat))

    def hides(self, point: QPointF) -> bool:
        return True

    def draw(self, painter: QPainter) -> None:
        seat = self.snapshot.pointer.pointed_seat or 0
        _draw_tray(painter, self.snapshot, seat)
        for index, card in enumerate(self.snapshot.state.players[seat].hand):
            with card_units(painter, layout.hand_slot(index)):
                draw_card(painter, card, current_titles())


def _drop_hint(snapshot: TableSnapshot) -> str:
    """Returns the words for what a drop on the tray would do, or "" if it would do nothing."""
    held = snapshot.pointer.held
    position = snapshot.state.position_of(held) if held else None
    if position is None:
        return translate("Hand", "Drop here to put it back") if held in snapshot.draft.stack else ""
    if snapshot.waiting or not within_reach(snapshot, position):
        return ""
    return play.dropping(position)


def _draw_tray(painter: QPainter, snapshot: TableSnapshot, seat: int) -> None:
    colour, player = snapshot.colour(seat), snapshot.state.players[seat]
    draw_rounded_picture(painter, "table/tray", layout.HAND, 12)
    box(painter, layout.HAND, 12, None, pen(colour, 2))
    title, names = play.cards_of(player.name), (player.name,)
    text(painter, layout.HAND_TITLE, title, theme.serif(18), colour, LEFT, names)
    for index in range(HAND_LIMIT):
        outline = pen(theme.faded(theme.MIST, 0.35), 1, dashed=True)
        box(painter, grown(layout.hand_slot(index), -1), 7, None, outline)
    # Paid tokens leave at once, and collected ones count when they have landed.
    _draw_purse(painter, min(player.tokens, snapshot.counted.players[seat].tokens))


def _draw_purse(painter: QPainter, tokens: int) -> None:
    purse = layout.PURSE
    box(painter, purse, 10, theme.faded(theme.NIGHT, 0.72))
    top = QPointF(purse.center().x(), purse.top())
    text(
        painter, around(top + QPointF(0, 22), 60, 30), str(tokens), theme.sans(24, True), theme.GOLD
    )
    words = translate("Hand", "token(s)", "", tokens)
    text(painter, around(top + QPointF(0, 44), 62, 16), words, theme.sans(12), theme.MIST)
    step = min(22, 102 / max(1, tokens - 1))
    for token in range(tokens):
        draw_token(painter, top + QPointF(7 if token % 2 else -7, 176 - token * step), 31)
