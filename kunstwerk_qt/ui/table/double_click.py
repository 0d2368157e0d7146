"""A double click on a market card, which takes it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QGraphicsSceneMouseEvent

from kunstwerk_qt.rules.cards import Card
from kunstwerk_qt.ui.scene.touch import WOBBLE
from kunstwerk_qt.ui.table import layout
from kunstwerk_qt.ui.table.snapshot import TableSnapshot


class DoubleClick:
    """Follows the table's presses, and says which release confirms the selected card.

    Both clicks must be on that card, in a turn that was in view before the first. Every move
    deselects, so a card that has slid under the pointer is never taken. Nor do further clicks of
    the same burst take another.
    """

    def __init__(self) -> None:
        self._first: Card | None = None
        self._second = False
        self._spent = False  # This burst of clicks has had its card.
        self._place, self._time = QPoint(), 0

    def press(self, event: QGraphicsSceneMouseEvent, seen: TableSnapshot) -> None:
        soon = event.timestamp() - self._time < QApplication.doubleClickInterval()
        self._spent &= soon and (event.screenPos() - self._place).manhattanLength() < WOBBLE
        self._first = None if self._spent or seen.waiting else _card_under(event, seen)
        self._second, self._place, self._time = False, event.screenPos(), event.timestamp()

    def press_again(self, event: QGraphicsSceneMouseEvent, seen: TableSnapshot) -> None:
        self._second, self._time = self._is_on_first(event, seen), event.timestamp()

    def release(self, event: QGraphicsSceneMouseEvent, seen: TableSnapshot) -> bool:
        """Whether this release takes the card. The second press cannot: it may begin a drag."""
        confirms, self._second = self._second and self._is_on_first(event, seen), False
        if confirms:
            self._first, self._spent = None, True
        return confirms

    def _is_on_first(self, event: QGraphicsSceneMouseEvent, seen: TableSnapshot) -> bool:
        card = _card_under(event, seen)
        return card is not None and card == self._first == seen.pointer.selected


def _card_under(event: QGraphicsSceneMouseEvent, seen: TableSnapshot) -> Card | None:
    if event.button() != Qt.MouseButton.LeftButton or seen.in_transit:
        return None
    for position, offer in enumerate(seen.state.market):
        if layout.market_slot(position).contains(event.scenePos()):
            return offer.card
    return None
