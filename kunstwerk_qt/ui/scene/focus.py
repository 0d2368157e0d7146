"""The keyboard's focus in a scene.

It remembers a place, not an item: cards come and go, and the focus is on whatever lies nearest.
"""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene
from shiboken6 import isValid

from kunstwerk_qt.ui.art import theme
from kunstwerk_qt.ui.art.drawing import box, grown, pen
from kunstwerk_qt.ui.scene.item import FocusStop, Item

ROW_HEIGHT = 24  # Stops whose tops are about this close are read from left to right.
SIDEWAYS_PENALTY = 3


class Focus(QObject):
    """Moves the keyboard's focus among a scene's stops, and marks it with a ring."""

    moved = Signal()

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._place: QPointF | None = None
        self.stop: FocusStop | None = None  # None while the mouse is in use.
        self.regions: Sequence[QRectF] = ()  # In the order in which Tab visits them.
        self.ring = FocusRing()
        scene.addItem(self.ring)

    def stops(self) -> list[FocusStop]:
        """Returns the visible stops in reading order, or only a modal item's if one shows."""
        items = [modal] if (modal := self.modal_item()) else self._visible_items()
        stops = [stop for item in items for stop in item.stops()]
        for cover in (item for item in items if item.covering):
            stops = [
                s for s in stops if s.item is cover or not cover.rect.contains(s.rect.center())
            ]
        return sorted(stops, key=self._reading_order)

    def modal_item(self) -> Item | None:
        return next((item for item in self._visible_items() if item.modal), None)

    def show(self) -> None:
        """Shows the focus where it last was, or else where a player would begin."""
        self._show_among(self.stops())

    def hide(self) -> None:
        self._rest_on(None)

    def follow(self) -> None:
        """Moves a visible focus to the nearest stop, after the scene has changed."""
        if self.stop:
            self.show()

    def begin_at(self, place: QPointF) -> None:
        """Moves the focus like `go_to`, but leaves it hidden while the mouse is in use."""
        self._place = place
        self.follow()

    def go_to(self, place: QPointF) -> None:
        self._place = place
        self.show()

    def step(self, way: int) -> None:
        """Moves to the next stop (1) or the previous one (-1). A hidden focus only appears."""
        shown = self.stop
        self._show_among(stops := self.stops())
        if shown and self.stop:
            self._place = stops[(stops.index(self.stop) + way) % len(stops)].rect.center()
            self._show_among(stops)

    def head(self, way: QPointF) -> None:
        """Moves to the nearest stop in a direction. A hidden focus only appears."""
        shown = self.stop
        self._show_among(stops := self.stops())
        if shown and (own := self.stop):
            costs = [(_cost(own.rect, stop.rect, way), stop.rect) for stop in stops]
            if ahead := [(cost, rect) for cost, rect in costs if cost is not None]:
                self._place = min(ahead, key=lambda entry: entry[0])[1].center()
                self._show_among(stops)

    def _visible_items(self) -> list[Item]:
        return [i for i in self._scene.items() if isinstance(i, Item) and i.isVisible()]

    def _show_among(self, stops: list[FocusStop]) -> None:
        if self._place is None and stops:
            self._place = self._beginning(stops).rect.center()
        place = self._place or QPointF()
        likely = [stop for stop in stops if stop.acts or stop.rect.contains(place)] or stops
        self._rest_on(min(likely, key=lambda stop: _distance(stop, place), default=None))

    def _beginning(self, stops: list[FocusStop]) -> FocusStop:
        primary = [s for s in stops if s.item.primary]
        acting = [stop for stop in stops if stop.acts]
        return ((acting if self.regions else primary) or acting or stops)[0]

    def _reading_order(self, stop: FocusStop) -> tuple[int, int, float]:
        centre = stop.rect.center()
        within = (n for n, area in enumerate(self.regions) if area.contains(centre))
        return next(within, len(self.regions)), int(stop.rect.top() / ROW_HEIGHT), stop.rect.left()

    def _rest_on(self, stop: FocusStop | None) -> None:
        earlier, self.stop = self.stop, stop
        if stop == earlier:
            return
        self.ring.surround(stop.rect if stop else None)
        if earlier and isValid(earlier.item) and not (stop and stop.item is earlier.item):
            earlier.item.point_at(None)
        if stop:
            stop.item.point_at(stop.item.mapFromScene(stop.rect.center()))
        self.moved.emit()


class FocusRing(Item):
    """The ring around the focused stop: light on dark, so that it shows on cloth and paper."""

    def __init__(self) -> None:
        super().__init__(QRectF(), overhang=8)
        self.setZValue(900)
        self.hide()

    def surround(self, rect: QRectF | None) -> None:
        self.setVisible(rect is not None)
        if rect is not None:
            self.set_rect(rect)

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((theme.INK, 6.5), (theme.FOCUS, 3.2)):
            box(painter, grown(self.rect, 3), 9, None, pen(colour, width))


def _distance(stop: FocusStop, place: QPointF) -> float:
    return QLineF(stop.rect.center(), place).length()


def _cost(start: QRectF, end: QRectF, way: QPointF) -> float | None:
    """Returns how far off `end` counts for an arrow key, or None if it does not lie that way."""
    offset = end.center() - start.center()
    ahead = QPointF.dotProduct(offset, way)
    aside = abs(offset.y() if way.x() else offset.x())
    reach = (start.height() + end.height() if way.x() else start.width() + end.width()) / 2
    cost = ahead + aside / 2 + SIDEWAYS_PENALTY * max(0, aside - reach)
    return cost if ahead > ROW_HEIGHT / 2 and aside - reach < ahead else None
